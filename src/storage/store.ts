import { createStore, promisifyRequest } from 'idb-keyval';
import { messageOf } from '../errors';
import type { Reports } from '../reports';

/** A game's rows in IndexedDB. Without it, nothing is read and nothing kept. A failure is reported, never thrown. */
export class Store {
  readonly #use;
  readonly #due = new Map<string, (rows: IDBObjectStore) => unknown>();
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

  /**
   * Makes a change, in place of any of its name that is still due. One that fails stays due and shares the next one's
   * transaction, so that a draft is never dropped while the mod that took it over isn't stored.
   */
  async write(name: string, change: (rows: IDBObjectStore) => unknown): Promise<void> {
    this.#due.set(name, change);
    await this.#attempt(async () => {
      const due = [...this.#due];
      if (due.length === 0) return;
      await this.#use?.('readwrite', (rows) =>
        Promise.all([promisifyRequest(rows.transaction), ...due.map(([, run]) => run(rows))]),
      );
      for (const [key, done] of due) if (this.#due.get(key) === done) this.#due.delete(key);
      this.reports.set('storage');
    });
  }

  close(): void {
    this.#attempt(async () => this.#use?.('readonly', (rows) => rows.transaction.db.close()));
  }

  #attempt<T>(job: () => Promise<T>): Promise<T | undefined> {
    const attempt = this.#queue.then(async () => {
      try {
        return await job();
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
