import type { Command } from '../command';
import type { Fold } from '../frame/fold';
import { icons } from '../icons';
import type { Keymap } from '../input/keymap';
import type { Selection } from '../selection/selection';
import type { Outliner } from './outliner';

export interface OutlinerCommandsNeeds {
  readonly keymap: Keymap;
  readonly selection: Selection;
  readonly outliner: Outliner;
  readonly fold: Fold;
  /** Brings the overlay up to date at once. */
  refresh(): void;
}

/** Puts in the keymap what is done through the outliner: finding, renaming and selecting all. */
export function addOutlinerCommands({ keymap, selection, outliner, fold, refresh }: OutlinerCommandsNeeds): void {
  const unfolded = (run: () => void) => () => {
    fold.isOpen = true;
    refresh();
    run();
  };
  const find: Command = {
    name: 'find',
    label: 'Find in the level',
    keys: 'Mod+KeyF',
    icon: icons.search,
    run: unfolded(() => outliner.focusSearch()),
  };
  const rename: Command = {
    name: 'rename',
    label: 'Rename',
    keys: 'F2',
    icon: icons.rename,
    disabled: () =>
      selection.items.length === 0 ? 'Select something first.' : !outliner.canRename && 'This has no name to change.',
    run: unfolded(() => outliner.rename()),
  };
  const selectAll: Command = {
    name: 'selectAll',
    label: 'Select all',
    hint: 'All that the search has found, or all beside the selected thing, or all of the tool’s',
    keys: 'Mod+KeyA',
    run: () => selection.set(outliner.everything.filter((it) => !selection.isLocked(it) && !selection.isHidden(it))),
  };
  keymap.worksInFields.add(keymap.add(find, { label: 'Editor' }));
  for (const command of [rename, selectAll]) keymap.add(command, { label: 'Selection', menu: 'inline' });
}
