import { compareNames, type Panel, type Row } from 'midplay/editor/shell';
import { titleOf } from '../judge';
import { roomKind } from '../kind';
import type { Layout } from '../layout';
import { explore } from '../routes';
import { itemOf, type RoomsToolState, remember } from './state';

/** A room of the largest building, which is most likely where the game starts. */
function likelyStart(layout: Layout): string | undefined {
  const seen = new Set<string>();
  let start: string | undefined;
  let most = 0;
  for (const id of [...layout.rooms.keys()].sort()) {
    if (seen.has(id)) continue;
    const reached = explore(layout, [id]);
    for (const other of reached.keys()) seen.add(other);
    if (reached.size > most) {
      start = id;
      most = reached.size;
    }
  }
  return start;
}

/** Where a room stands, and what is wrong with it, for its row. */
export function describeRoom({ tool, runtime }: RoomsToolState, id: string): Pick<Row, 'detail' | 'warning'> {
  const { layout, placements } = runtime;
  const room = tool.document.get(roomKind, id);
  const standing = layout.rooms.get(id);
  const isMissing = room && !placements.prefabs.find(room.prefab);
  const overlaps = standing && layout.overlapping(standing).length > 0;
  return {
    detail: room?.position.map(Math.round).join(', '),
    warning: isMissing ? 'Its prefab is missing.' : overlaps ? 'It overlaps another room.' : undefined,
  };
}

/** Returns what lists the rooms that can't be reached from a chosen start. */
export function addSurvey(state: RoomsToolState): (panel: Panel) => void {
  const { tool, runtime } = state;
  const { layout } = runtime;
  let chosen = '';
  const survey = remember(
    () => [layout.version, chosen],
    () => {
      const start = layout.rooms.get(chosen) ?? layout.rooms.get(likelyStart(layout) ?? '');
      const reached = explore(layout, start ? [start.id] : []);
      return { start, cutOff: [...layout.rooms.keys()].filter((id) => !reached.has(id)) };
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
        section.readout('Start', () => [survey().start ?? []].flat().map(({ room }) => titleOf(room, runtime))[0]);
        section.actions({
          label: 'Start at the selected room',
          when: () => state.selected.length === 1,
          run() {
            chosen = state.selected[0] ?? '';
          },
        });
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
