import { createStore, promisifyRequest } from 'idb-keyval';
import { messageOf } from '../errors';
import type { Reports } from '../reports';

/** A game's rows in IndexedDB. Without it, nothing is read and nothing kept. A failure is reported, never thrown. */
export class Store {
  readonly #use;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    game: string,
    isPersistent: boolean,
    private readonly reports: Reports,
  ) {
    this.#use = isPersistent ? createStore(`midplay:${game}`, 'rows') : undefined;
  }

  /** Every row. A key's first part says what the row is. */
  async read(): Promise<[key: string[], row: unknown][]> {
    const readAll = (rows: IDBObjectStore) =>
      Promise.all([promisifyRequest(rows.getAllKeys()), promisifyRequest(rows.getAll())]);
    const [keys = [], rows = []] = (await this.#attempt(async () => this.#use?.('readonly', readAll))) ?? [];
    return keys.map((key, index) => [[key].flat().map(String), rows[index]]);
  }

  /** Runs one transaction, after those asked for before it. Resolves to whether it was stored. */
  async write(change: (rows: IDBObjectStore) => unknown): Promise<boolean> {
    const stored = await this.#attempt(async () => {
      await this.#use?.('readwrite', (rows) => Promise.all([promisifyRequest(rows.transaction), change(rows)]));
      return true;
    });
    return stored ?? !this.#use;
  }

  close(): void {
    this.#attempt(async () => this.#use?.('readonly', (rows) => rows.transaction.db.close()));
  }

  #attempt<T>(job: () => Promise<T>): Promise<T | undefined> {
    const attempt = this.#queue.then(async () => {
      try {
        const result = this.#use && (await job());
        this.reports.set('storage');
        return result;
      } catch (error) {
        const message = `The browser’s storage is full or blocked, so changes won’t survive a reload. (${messageOf(error)})`;
        this.reports.set('storage', { message });
        return undefined;
      }
    });
    this.#queue = attempt;
    return attempt;
  }
}
