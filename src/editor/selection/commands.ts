import type { Command } from '../command';
import type { Clipboard } from '../copies/clipboard';
import { icons } from '../icons';
import type { Keymap } from '../input/keymap';
import type { DeleteRecords } from '../references/deletion';
import type { Selectables } from './selectables';
import { type Item, type SharedSelection, wholeOf } from './selection';

export interface SelectionCommandsNeeds {
  readonly selection: SharedSelection;
  readonly selectables: Selectables;
  readonly keymap: Keymap;
  readonly clipboard: Clipboard;
  readonly deleteRecords: DeleteRecords;
}

export interface SelectionCommands {
  /** Those that have a button in a panel. */
  readonly buttons: readonly Command[];
  /** Whether the key that inverts every snap is down. */
  invertsSnap(): boolean;
}

/** Puts in the keymap what can be done to the selection, whichever tools it belongs to. */
export function addSelectionCommands(needs: SelectionCommandsNeeds): SelectionCommands {
  const { selection, selectables, keymap, clipboard, deleteRecords } = needs;

  function deleteSelection(): unknown {
    const groups = selectables.groups();
    return deleteRecords(`Delete ${selectables.describeSelection()}`, selection.items, (tx) => {
      for (const { kind, how, items } of groups) {
        if (how.remove) how.remove(tx, items);
        else for (const id of new Set(items.map((item) => item.id))) tx.remove(kind, id);
      }
    });
  }

  const none = () => selection.items.length === 0 && 'Select something first.';
  const toolless = () =>
    selection.items.some(({ kind }) => !selectables.kinds.has(kind)) && 'No tool of this game can copy or delete it.';
  const fixed = () => none() || toolless() || clipboard.whyFixed();
  const locked = () => selection.items.some((item) => selection.isLocked(item)) && 'Unlock it first.';
  const areAll = (test: (item: Item) => boolean) => selection.items.length > 0 && selection.items.every(test);
  const isHidden = () => areAll((item) => selection.isHidden(item));
  const isLocked = () => areAll((item) => selection.isLocked(item));
  const hideable = () => selection.items.filter((item) => selectables.canHide(item));

  const cannotDelete = () => fixed() || locked();

  /** Nothing is deleted unless the copy was made. */
  async function cut(): Promise<void> {
    const { items } = selection;
    await clipboard.copy('Cut');
    if (selection.items === items) await deleteSelection();
  }

  /** From parts to their records, from those to nothing, and then out of isolation. */
  function backOut(): void {
    const { items } = selection;
    if (items.length === 0) selection.isolate(undefined);
    else selection.set(items.some(({ part }) => part !== undefined) ? items.map(wholeOf) : []);
  }

  /** Its button and its menu entry then act on the smallest thing that is highlighted, as its key does. */
  const yielding = (command: Command): Command => ({
    ...command,
    disabled: () => (keymap.standInFor(command) ?? command).disabled?.(),
    run: () => (keymap.standInFor(command) ?? command).run(),
  });

  const duplicate = yielding({
    name: 'duplicate',
    label: 'Duplicate',
    keys: 'Mod+KeyD',
    icon: icons.duplicate,
    disabled: fixed,
    run: () => clipboard.duplicate(),
  });
  const copy: Command = {
    name: 'copy',
    label: 'Copy',
    keys: 'Mod+KeyC',
    icon: icons.copy,
    disabled: fixed,
    run: () => clipboard.copy(),
  };
  const paste: Command = {
    name: 'paste',
    label: 'Paste',
    keys: 'Mod+KeyV',
    icon: icons.paste,
    disabled: () => clipboard.isEmpty && 'Copy something first.',
    run: () => clipboard.paste(),
  };
  const remove = yielding({
    name: 'delete',
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    icon: icons.delete,
    disabled: cannotDelete,
    run: deleteSelection,
  });
  const hide: Command = {
    name: 'hide',
    label: 'Hide',
    keys: 'KeyH',
    icon: icons.hidden,
    hint: 'Only while the editor is open',
    disabled: () => none() || (hideable().length === 0 && 'This has nothing to hide.'),
    pressed: isHidden,
    run: () => selection.mark('hidden', hideable(), !isHidden()),
  };
  const lock: Command = {
    name: 'lock',
    label: 'Lock',
    keys: 'KeyL',
    icon: icons.locked,
    hint: 'Clicks in the game pass through it',
    disabled: none,
    pressed: isLocked,
    run: () => selection.mark('locked', selection.items, !isLocked()),
  };
  const showAll: Command = {
    name: 'showAll',
    label: 'Show all',
    keys: 'Shift+KeyH',
    icon: icons.shown,
    run() {
      selection.isolate(undefined);
      selection.mark('hidden', [...selection.marks.hidden.values()], false);
    },
  };
  const cutting = { name: 'cut', label: 'Cut', keys: 'Mod+KeyX', icon: icons.cut, disabled: cannotDelete, run: cut };

  const group = { label: 'Selection' };
  for (const command of [cutting, copy, paste, duplicate, remove]) keymap.add(command, { ...group, menu: 'inline' });
  for (const command of [hide, lock, showAll]) keymap.add(command, { label: 'Visibility', menu: 'inline' });
  keymap.add({ name: 'deselect', label: 'Deselect', keys: 'Escape', run: backOut }, group);
  const invertsSnap = keymap.hold({ name: 'invertSnap', label: 'Invert snapping, while held', keys: 'KeyX' }, group);
  return { buttons: [duplicate, copy, paste, hide, lock, remove], invertsSnap };
}
