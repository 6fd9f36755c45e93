import type { LayeredDocument } from '../../document/document';
import type { Action } from '../command';
import type { Edits } from '../edits';
import { icons } from '../icons';
import { cannotAdd } from '../permissions';
import { isShared } from '../references/links';
import type { Item } from '../selection/selection';

export interface LevelOnlyNeeds {
  readonly document: LayeredDocument;
  readonly edits: Edits;
}

/** The action that copies records of the shared file into the level. It shows only while there is one to copy. */
export function levelOnly({ document, edits }: LevelOnlyNeeds, records: () => readonly Item[]): Action {
  const canCopy = (item: Item) => isShared(document, item) && !cannotAdd(document, item.kind);
  return {
    label: 'This level only',
    icon: icons.level,
    hint: 'Every level shares this now. Give this one its own copy, which takes later edits.',
    when: () => records().some(canCopy),
    run: () =>
      edits.edit('This level only', (tx) => {
        for (const { kind, id } of records().filter(canCopy)) tx.copyToLevel(kind, id);
      }),
  };
}
