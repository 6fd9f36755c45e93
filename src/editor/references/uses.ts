import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import { createPublicDocument } from '../../document/public-document';
import { mayRefer } from '../../document/references';
import type { Document } from '../../document/types';
import { asWords } from '../names';
import type { Selectables } from '../selection/selectables';
import type { Item } from '../selection/selection';
import { hidesShared, isShared, linksTo, RecordSet, titleOf } from './links';
import type { OtherLevels } from './other-levels';

/** Something that uses a record. */
export interface FoundUse {
  readonly label: string;
  /** The record that holds the use. The game's code has none. */
  readonly user?: Item;
}

/** A use, with what it is of and where it is. */
export interface Use extends FoundUse {
  readonly target: Item;
  /** The id of the file that holds `user`, if that isn't the open level's own. */
  readonly file?: string;
  /** Whether the open level doesn't show `user`. */
  readonly isElsewhere?: boolean;
}

/** Finds the uses of a record that no schema marks as references. `level` is the open document, or another level. */
export type UseFinder = (id: string, level: Document, isOpen: boolean) => FoundUse[];

export interface UsesNeeds {
  readonly document: LayeredDocument;
  readonly publicDocument: Document;
  readonly selectables: Selectables;
}

/** Finds what uses a record: by the schemas, and by what the tools have declared. */
export class Uses {
  readonly #declared = new Set<{ kind: Kind; find: UseFinder }>();

  constructor(private readonly needs: UsesNeeds) {}

  /** Returns what takes the finder out again. */
  declare(kind: Kind, find: UseFinder): () => void {
    const entry = { kind, find };
    this.#declared.add(entry);
    return () => this.#declared.delete(entry);
  }

  /** Whether a level that isn't open could use one of these. */
  mayBeUsedElsewhere(items: readonly Item[]): boolean {
    const { document } = this.needs;
    const kinds = new Set(items.filter((item) => isShared(document, item)).map(({ kind }) => kind));
    return [...kinds].some(
      (kind) =>
        this.#findersOf(kind).length > 0 ||
        document.kinds.some((user) => mayRefer(user, (to) => to.kind === kind.name)),
    );
  }

  /** What uses these records: in the open level, and in `others` if they are given. */
  find(targets: readonly Item[], others?: OtherLevels): Use[] {
    const { document } = this.needs;
    const here = this.#usesIn(document, targets).map((use) =>
      use.user && isShared(document, use.user) ? { ...use, file: document.files[1]?.id } : use,
    );
    const shared = targets.filter((target) => isShared(document, target));
    const elsewhere = (level: LayeredDocument, wanted: readonly Item[], isNew: (user: Item) => boolean) =>
      this.#usesIn(level, wanted)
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

  #usesIn(level: LayeredDocument, wanted: readonly Item[]): Use[] {
    const { document, publicDocument, selectables } = this.needs;
    const isOpen = level === document;
    const forTools = isOpen ? publicDocument : createPublicDocument(level);
    const marked = linksTo(level, new RecordSet(wanted), document.kinds).map(({ user, target }) => {
      const noun = asWords(selectables.nounOf(user.kind) ?? user.kind.name);
      return { user, target, label: `${noun} “${titleOf(level, user)}”` };
    });
    const unmarked = wanted.flatMap((target) =>
      this.#findersOf(target.kind)
        .flatMap((find) => find(target.id, forTools, isOpen))
        .map((use) => ({ ...use, target })),
    );
    return [...marked, ...unmarked];
  }

  /** Two tools may declare the same finder. */
  #findersOf(kind: Kind): UseFinder[] {
    return [...new Set([...this.#declared].flatMap((entry) => (entry.kind === kind ? entry.find : [])))];
  }
}
