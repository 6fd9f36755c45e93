import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import { mayRefer } from '../../document/references';
import type { Document } from '../../document/types';
import { asWords } from '../names';
import type { Item } from '../selection';
import type { Session } from '../session';
import type { ToolContext } from '../tool';
import { hidesShared, isShared, linksTo, RecordSet, titleOf } from './links';
import type { OtherLevels } from './other-levels';

/** Something that uses a record. */
export interface Use {
  readonly target: Item;
  readonly label: string;
  /** The record that holds the use. The game's code has none. */
  readonly user?: Item;
  /** The id of the file that holds `user`, if that isn't the open level's own. */
  readonly file?: string;
  /** Whether the open level doesn't show `user`. */
  readonly isElsewhere?: boolean;
}

/** Finds the uses of a record that no schema marks as references. `level` is the open document, or another level. */
export type UseFinder = (id: string, level: Document, isOpen: boolean) => Pick<Use, 'label' | 'user'>[];

const declared = new WeakMap<Document, Set<{ kind: Kind; find: UseFinder }>>();

export function declareUses({ document, onDispose }: ToolContext, kind: Kind, find: UseFinder): void {
  const all = declared.get(document) ?? new Set();
  const entry = { kind, find };
  declared.set(document, all.add(entry));
  onDispose(() => all.delete(entry));
}

/** Two tools may declare the same finder. */
function findersOf(document: Document, kind: Kind): UseFinder[] {
  return [...new Set([...(declared.get(document) ?? [])].flatMap((entry) => (entry.kind === kind ? entry.find : [])))];
}

/** Whether a level that isn't open could use one of these. */
export function mayBeUsedElsewhere({ document, host }: Session, items: readonly Item[]): boolean {
  const kinds = new Set(items.filter((item) => isShared(document, item)).map(({ kind }) => kind));
  return [...kinds].some(
    (kind) =>
      findersOf(host.publicDocument, kind).length > 0 ||
      document.kinds.some((user) => mayRefer(user, (to) => to.kind === kind.name)),
  );
}

/** What uses these records: in the open level, and in `others` if they are given. */
export function findUses({ document, arranger, host }: Session, targets: readonly Item[], others?: OtherLevels): Use[] {
  function usesIn(level: LayeredDocument, wanted: readonly Item[]): Use[] {
    const marked = linksTo(level, new RecordSet(wanted), document.kinds).map(({ user, target }) => {
      const noun = asWords(arranger.kinds.get(user.kind)?.noun ?? user.kind.name);
      return { user, target, label: `${noun} “${titleOf(level, user)}”` };
    });
    const unmarked = wanted.flatMap((target) =>
      findersOf(host.publicDocument, target.kind)
        .flatMap((find) =>
          level === document ? find(target.id, host.publicDocument, true) : find(target.id, level, false),
        )
        .map((use) => ({ ...use, target })),
    );
    return [...marked, ...unmarked];
  }

  const here = usesIn(document, targets).map((use) =>
    use.user && isShared(document, use.user) ? { ...use, file: document.files[1]?.id } : use,
  );
  const shared = targets.filter((target) => isShared(document, target));
  const elsewhere = (level: LayeredDocument, wanted: readonly Item[], isNew: (user: Item) => boolean) =>
    usesIn(level, wanted)
      .filter(({ user }) => user && isNew(user))
      .map((use) => ({ ...use, file: level.files[0].id, isElsewhere: true }));
  return [
    ...here,
    // What the open level has its own copy of still stands in the shared file for the rest.
    ...(others?.shared ? elsewhere(others.shared, shared, (user) => hidesShared(document, user)) : []),
    ...(others?.levels ?? []).flatMap((level) =>
      elsewhere(
        level,
        shared.filter((target) => !hidesShared(level, target)),
        (user) => !isShared(level, user),
      ),
    ),
  ];
}
