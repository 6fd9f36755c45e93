import { glyphs } from '../looks';
import type { EntitiesToolState } from '../state';
import type { WireEditing } from './editing';

/** Puts wiring in the keymap and in the menu of an entity. */
export function addWireCommands({ tool, alone }: EntitiesToolState, wiring: WireEditing): void {
  const source = () => [alone() ?? []].flat().filter(({ type }) => type?.events.length);
  tool.command({
    name: 'entities.wire',
    label: 'Wire to…',
    icon: glyphs.wire,
    when: () => source().length > 0,
    disabled: () => source().map((entry) => wiring.refusal(entry))[0],
    run() {
      for (const entry of source()) wiring.pickTarget(entry);
    },
  });
  tool.command({
    name: 'entities.deleteWire',
    label: 'Delete the open wire',
    keys: ['Delete', 'Backspace'],
    when: () => wiring.discard !== undefined,
    run: () => wiring.discard?.(),
  });
}
