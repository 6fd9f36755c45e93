import type { Command, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { roomKind } from '../../kind';
import type { RoomsToolState } from '../state';
import { Marking } from './marking';
import { paintMarkup } from './paint';
import { listMarkup } from './panel';
import { whyNotMarkable } from './writing';

export const doorIcon = 'M4 14V2.5h8V14M2 14h12M9.8 8.3v.4';

/** Starts marking up the prefab of a placed room. */
export function markUp(state: RoomsToolState, id: string): void {
  const room = state.tool.document.get(roomKind, id);
  if (!room) return;
  // So that Delete is for the chosen door, and never for the room.
  state.tool.selection.set([]);
  state.viewport.mode = new Marking(state, id, room.prefab);
}

/** Registers the editing of prefabs' doors and boxes. Gives the command that starts it, and what lists its panel. */
export function addMarkup(state: RoomsToolState): { start: Command; list(marking: Marking, panel: Panel): void } {
  const { tool, viewport, runtime } = state;
  const marking = () => (viewport.mode instanceof Marking ? viewport.mode : undefined);
  const start = tool.command({
    name: 'rooms.editDoors',
    label: 'Edit doors and boxes',
    hint: 'Of this room’s prefab, and so of every room like it',
    icon: doorIcon,
    when: () => state.selected.length === 1,
    disabled: () =>
      whyNotMarkable(tool) ??
      (state.roomsOf(state.selected).some(({ prefab }) => !runtime.placements.prefabs.find(prefab)) &&
        'Its prefab is missing.'),
    run: () => markUp(state, state.selected[0] ?? ''),
  });
  const remove = tool.command({
    name: 'rooms.removeDoor',
    label: 'Remove',
    hint: 'The chosen door or box',
    icon: icons.delete,
    keys: ['Delete', 'Backspace'],
    when: () => (marking()?.door ?? marking()?.box) !== undefined,
    run() {
      const { door, box } = marking() ?? {};
      if (door !== undefined) marking()?.removeDoor(door);
      else if (box !== undefined) marking()?.removeBox(box);
    },
  });
  tool.onUpdate(() => marking()?.update());
  viewport.draw((pen) => {
    const active = marking();
    if (active) paintMarkup(active, state.space.pen(pen));
  });
  return { start, list: (active, panel) => listMarkup(active, panel, remove) };
}
