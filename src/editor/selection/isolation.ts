import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import type { CreateButton } from '../button';
import type { Command } from '../command';
import type { Hint } from '../frame/messages';
import { icons } from '../icons';
import type { Keymap } from '../input/keymap';
import { withParts } from '../references/parts';
import type { Selectables } from './selectables';
import type { Item, SharedSelection } from './selection';

export interface IsolationNeeds {
  readonly document: LayeredDocument;
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
  readonly keymap: Keymap;
  readonly hints: Hint[];
  readonly createButton: CreateButton;
  isInWorld(kind: Kind): boolean;
}

/** Adds the command that hides everything in the world but the selection, and brings it back. */
export function addIsolation(needs: IsolationNeeds): void {
  const { document, selection, selectables, keymap, hints, createButton, isInWorld } = needs;
  const isOn = () => selection.isIsolating;

  function others(): Item[] {
    const shown = [...withParts(document, selection.items)];
    return [...selectables.kinds].flatMap(([kind, how]) => {
      if (!how.hide || !isInWorld(kind)) return [];
      const kept = new Set(shown.flatMap((item) => (item.kind === kind ? item.id : [])));
      const ids = how.others?.([...kept]) ?? document.ids(kind).filter((id) => !kept.has(id));
      return ids.map((id) => ({ kind, id }));
    });
  }

  const isolate: Command = {
    name: 'isolate',
    label: 'Show only the selection',
    keys: ['Shift+KeyI', 'Slash', 'NumpadDivide'],
    icon: icons.isolate,
    disabled: () =>
      !isOn() && !selection.items.some(({ kind }) => isInWorld(kind)) && 'Select something in the world first.',
    pressed: isOn,
    run: () => selection.isolate(isOn() ? undefined : others()),
  };
  keymap.add(isolate, { label: 'Visibility', menu: 'inline' });
  hints.push({
    text: () => isOn() && 'Only what you chose is showing.',
    button: createButton({ label: 'Show the rest', run: () => selection.isolate(undefined) }),
  });
}
