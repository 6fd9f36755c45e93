import { type Action, compareNames, type Panel, type Row } from 'midplay/editor/shell';
import { titleOf } from '../judge';
import { roomKind } from '../kind';
import { remember } from '../remember';
import { buildingsAmong, explore } from '../routes';
import { itemOf, type RoomsToolState } from './state';

/** Where a room stands, and what is wrong with it, for its row. */
export function describeRoom({ tool, runtime }: RoomsToolState, id: string): Pick<Row, 'detail' | 'warning'> {
  const { layout, placements } = runtime;
  const room = tool.document.get(roomKind, id);
  const standing = layout.rooms.get(id);
  const isMissing = room && !placements.prefabs.find(room.prefab);
  const overlaps = standing && layout.overlapping(standing).length > 0;
  return {
    detail:
      [room?.start && 'start', room?.pinned && 'pinned'].filter(Boolean).join(', ') ||
      room?.position.map(Math.round).join(', '),
    warning: isMissing ? 'Its prefab is missing.' : overlaps ? 'It overlaps another room.' : undefined,
  };
}

/** Returns what lists the rooms that can't be reached from the start. `chooseStart` makes the selected room that. */
export function addSurvey(state: RoomsToolState, chooseStart: Action): (panel: Panel) => void {
  const { tool, runtime } = state;
  const { layout } = runtime;
  const survey = remember(
    () => [layout.version],
    () => {
      const { starts } = runtime;
      const rooms = [...layout.rooms.keys()].filter((id) => !state.isWall(id)).sort();
      // Until there is a start, the largest building most likely holds it.
      const largest = () => buildingsAmong(layout, rooms).sort((a, b) => b.length - a.length)[0] ?? [];
      const reached = new Set(starts.length > 0 ? explore(layout, starts).keys() : largest());
      return { start: layout.rooms.get(starts[0] ?? ''), cutOff: rooms.filter((id) => !reached.has(id)) };
    },
  );

  const cutOffRows = remember(
    () => [survey()],
    () =>
      Object.freeze(
        survey()
          .cutOff.flatMap((id): Row[] => {
            const room = tool.document.get(roomKind, id);
            return room ? [{ item: itemOf(id), label: titleOf(room, runtime), ...describeRoom(state, id) }] : [];
          })
          .sort((a, b) => compareNames(a.label, b.label)),
      ),
  );

  return (panel) => {
    panel.section(
      'Out of reach',
      (section) => {
        section.readout('Start', () => {
          const { start } = survey();
          return start && titleOf(start.room, runtime);
        });
        section.note(() => !survey().start && 'No room is the start yet, so this goes by the largest building.');
        section.actions({ ...chooseStart, label: 'Start at the selected room' });
        section.list({
          label: 'Rooms out of reach',
          empty: 'Every room can be reached.',
          height: 4,
          frames: true,
          rows: cutOffRows,
        });
      },
      { when: () => layout.rooms.size > 0 },
    );
  };
}
