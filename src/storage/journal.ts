import { newId } from '../document/id';
import { isList, isObject } from '../document/json';
import { readRow } from './draft-row';
import type { Unstored } from './drafts';

/**
 * Where a page that is closing leaves the edits that IndexedDB hasn't taken yet. Only localStorage can be written in
 * the time that is left. The next page merges them in.
 */
export class Journal {
  readonly #prefix;
  readonly #key;

  constructor(game: string) {
    this.#prefix = `midplay:unstored:${JSON.stringify(game)}:`;
    this.#key = this.#prefix + newId();
  }

  /** Returns whether they are safe. Keeping none takes back what this page kept before. */
  keep(rows: readonly Unstored[]): boolean {
    try {
      if (rows.length > 0) localStorage.setItem(this.#key, JSON.stringify(rows));
      else localStorage.removeItem(this.#key);
      return true;
    } catch {
      return rows.length === 0;
    }
  }

  /** What earlier pages left, and a way to forget it once it is stored. */
  read(): { rows: Unstored[]; forget(): void } {
    const keys = unlessRefused(() => Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix)));
    return {
      rows: keys.flatMap((key) => unlessRefused(() => readRows(JSON.parse(localStorage.getItem(key) ?? '[]')))),
      forget() {
        for (const key of keys) localStorage.removeItem(key);
      },
    };
  }
}

/** Storage that is blocked or damaged holds nothing. */
function unlessRefused<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function readRows(json: unknown): Unstored[] {
  return (isList(json) ? json : []).filter(isObject).flatMap(({ file, kind, id, ...rows }) => {
    const [row, ancestor] = [readRow(rows.row), readRow(rows.ancestor)];
    return row && ancestor ? [{ file: String(file), kind: String(kind), id: String(id), row, ancestor }] : [];
  });
}
