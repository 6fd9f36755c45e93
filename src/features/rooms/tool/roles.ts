import type { Command } from 'midplay/editor/shell';
import { roomKind } from '../kind';
import type { RoomsToolState } from './state';

export const pinIcon = 'M6 2.5h4M7 2.5v4L4.5 9.5h7L9 6.5v-4M8 9.5V14';
export const startIcon = 'M4 14V2.5M4 3h8l-2 2.7 2 2.8H4';

/** Registers the commands that pin rooms, and that choose the start. */
export function addRoles(state: RoomsToolState): { pin: Command; start: Command } {
  const { tool, runtime } = state;
  const areAll = (role: 'pinned' | 'start') =>
    state.selected.length > 0 && state.roomsOf(state.selected).every((room) => room[role]);
  return {
    pin: tool.command({
      name: 'rooms.pin',
      label: 'Pin',
      hint: 'It stays as it is when the rest are generated again',
      icon: pinIcon,
      keys: 'KeyK',
      when: () => state.selected.length > 0,
      pressed: () => areAll('pinned'),
      run() {
        const pinned = !areAll('pinned');
        tool.edit(pinned ? 'Pin rooms' : 'Unpin rooms', (tx) => {
          for (const id of state.selected) tx.change(roomKind, id, { pinned: pinned || null });
        });
      },
    }),
    start: tool.command({
      name: 'rooms.start',
      label: 'Start here',
      hint: 'Distances are counted from this room, and every other should be in reach of it',
      icon: startIcon,
      when: () => state.selected.length === 1,
      pressed: () => areAll('start'),
      run() {
        const [chosen] = areAll('start') ? [] : state.selected;
        tool.edit(chosen === undefined ? 'Clear the start' : 'Choose the start', (tx) => {
          for (const id of runtime.starts)
            if (tool.document.get(roomKind, id)) tx.change(roomKind, id, { start: null });
          if (chosen !== undefined) tx.change(roomKind, chosen, { start: true });
        });
      },
    }),
  };
}
