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
  /** The keys whose rows this page answers for. */
  #held: string[] = [];

  constructor(game: string) {
    this.#prefix = `midplay:unstored:${JSON.stringify(game)}:`;
    this.#key = this.#prefix + newId();
  }

  get isKeeping(): boolean {
    return this.#held.length > 0;
  }

  /** Keeps these in place of all that this page has kept or inherited. Returns whether they are safe. */
  keep(rows: readonly Unstored[]): boolean {
    const kept = rows.length > 0 ? [this.#key] : [];
    try {
      for (const key of kept) localStorage.setItem(key, JSON.stringify(rows));
      for (const key of this.#held) if (!kept.includes(key)) localStorage.removeItem(key);
      this.#held = kept;
      return true;
    } catch {
      return rows.length === 0;
    }
  }

  /** What earlier pages left. */
  inherit(): Unstored[] {
    this.#held = unlessRefused(() => Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix)));
    return this.#held.flatMap((key) => unlessRefused(() => readRows(JSON.parse(localStorage.getItem(key) ?? '[]'))));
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
    const row = readRow(rows.row);
    const ancestor = readRow(rows.ancestor);
    return row && ancestor ? [{ file: String(file), kind: String(kind), id: String(id), row, ancestor }] : [];
  });
}
