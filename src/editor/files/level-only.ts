import type { Action } from '../command';
import { icons } from '../icons';
import { isShared } from '../references/links';
import type { Item } from '../selection';
import type { Session } from '../session';

/** The action that copies records of the shared file into the level. It shows only while there is one to copy. */
export function levelOnly(session: Session, records: () => readonly Item[]): Action {
  const canCopy = (item: Item) => isShared(session.document, item) && !session.cannotAdd(item.kind);
  return {
    label: 'This level only',
    icon: icons.level,
    hint: 'Every level shares this now. Give this one its own copy, which takes later edits.',
    when: () => records().some(canCopy),
    run: () =>
      session.edit('This level only', (tx) => {
        for (const { kind, id } of records().filter(canCopy)) tx.copyToLevel(kind, id);
      }),
  };
}
