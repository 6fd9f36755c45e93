import { promisifyRequest } from 'idb-keyval';
import { type Address, type Change, Changes, keyOf } from '../document/changes';
import type { LayeredDocument } from '../document/document';
import { type Entry, isEntry } from '../document/entries';
import { isEqual } from '../document/json';
import type { Reports } from '../reports';
import type { Disk } from './disk';
import type { Store } from './store';

/**
 * Keeps the draft in the store, a row for each record, as it differs from the disk. Tabs that edit different records
 * therefore share a draft, and a row that another tab has changed is left alone until someone chooses.
 */
export class Autosave {
  /** Given by the editor, since until a file is written the draft is already relative to the disk. */
  disk?: Disk;
  /** The rows as this tab last read or wrote them. */
  readonly #known = new Changes();
  readonly #unstored = new Map<string, Change>();
  /** The other tab's version of each record that both changed. */
  readonly #contested = new Map<string, Change>();

  constructor(
    document: LayeredDocument,
    private readonly store: Store,
    private readonly reports: Reports,
    rows: readonly [string[], unknown][],
  ) {
    for (const [[type, file = '', kind = '', id = ''], entries] of rows) {
      if (type !== 'draft') continue;
      if (isEntries(entries)) this.#known.set({ file, kind, id, entries });
      else
        reports.set(`draft ${file} ${kind} ${id}`, {
          message: `The stored draft of ${kind}.${id} is damaged.`,
          kind,
          id,
        });
    }
    document.rewrite(this.#known.all());
    document.events.on('draft', (changes) => this.keep(changes));
  }

  /** Stores these records' unsaved entries, and any that failed before. */
  async keep(changes: readonly Change[]): Promise<void> {
    for (const change of changes) this.#unstored.set(keyOf(change), this.disk?.unsaved(change) ?? change);
    if (this.#unstored.size > 0) await this.store.write('draft', (rows) => this.#write(rows));
  }

  /** Accepts the other tab's rows as the ones to write over, and returns them. */
  settle(): Change[] {
    const theirs = [...this.#contested.values()];
    for (const change of theirs) this.#known.set(change);
    return theirs;
  }

  async #write(rows: IDBObjectStore): Promise<void> {
    const due = [...this.#unstored.values()];
    const found = await Promise.all(due.map((change) => promisifyRequest(rows.get(rowKey(change)))));
    const ours = due.filter((change, index) => this.#claim(change, found[index] ?? []));
    for (const change of ours) {
      if (change.entries.length > 0) rows.put(change.entries, rowKey(change));
      else rows.delete(rowKey(change));
    }
    rows.transaction.addEventListener('complete', () => {
      for (const change of ours) {
        this.#known.set(change);
        if (this.#unstored.get(keyOf(change)) === change) this.#unstored.delete(keyOf(change));
      }
      this.#reportContest();
    });
  }

  /** Whether the row is ours to write: as we left it, or already as we want it. */
  #claim(change: Change, found: unknown): boolean {
    const isTheirs =
      isEntries(found) && !isEqual(found, this.#known.entries(change)) && !isEqual(found, change.entries);
    if (isTheirs) this.#contested.set(keyOf(change), { ...change, entries: found });
    else this.#contested.delete(keyOf(change));
    return !isTheirs;
  }

  #reportContest(): void {
    const names = [...this.#contested.values()].slice(0, 3).map(({ kind, id }) => `${kind}.${id}`);
    const message = `Another tab has also changed ${names.join(', ')}. This tab’s version isn’t stored until you choose.`;
    this.reports.set('tabs', names.length > 0 ? { message } : undefined);
  }
}

const rowKey = ({ file, kind, id }: Address) => ['draft', file, kind, id];
const isEntries = (row: unknown): row is Entry[] => Array.isArray(row) && row.every(isEntry);
