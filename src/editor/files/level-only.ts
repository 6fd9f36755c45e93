import type { Kind } from '../../document/kind';
import type { Action } from '../command';
import { icons } from '../icons';
import type { Session } from '../session';

/** The action that copies records of the shared file into the level. It shows only while there is one to copy. */
export function levelOnly(session: Session, records: () => readonly { kind: Kind; id: string }[]): Action {
  const { document } = session;
  const isShared = ({ kind, id }: { kind: Kind; id: string }) => {
    const file = document.table(kind).top.fileOf(id);
    return file !== undefined && file !== document.files[0] && !session.cannotAdd(kind);
  };
  return {
    label: 'This level only',
    icon: icons.level,
    hint: 'Every level shares this now. Give this one its own copy, which takes later edits.',
    when: () => records().some(isShared),
    run: () =>
      session.edit('This level only', (tx) => {
        for (const { kind, id } of records().filter(isShared)) tx.copyToLevel(kind, id);
      }),
  };
}
