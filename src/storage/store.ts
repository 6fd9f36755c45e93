import { createStore, promisifyRequest } from 'idb-keyval';
import type { Problem } from '../document/problem';
import { messageOf } from '../plumbing/errors';

/** A change to the rows. It may hand `onceStored` a job, which runs only if the transaction goes through. */
type Write = (rows: IDBObjectStore, onceStored: (job: () => void) => void) => unknown;

export interface StoredRow {
  /** What the row is, and then its address: `['mod', id]`. */
  readonly key: readonly string[];
  readonly value: unknown;
}

/** A game's rows in IndexedDB. Without it, nothing is read and nothing kept. A failure is reported, never thrown. */
export class Store {
  readonly #use;
  readonly #due = new Map<string, Write>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    game: string,
    isPersistent: boolean,
    /** Is given the failure, and nothing once a write has gone through. */
    private readonly report: (problem?: Problem) => void,
  ) {
    this.#use = isPersistent ? createStore(`midplay:${game}`, 'rows') : undefined;
  }

  /** The names of the changes that aren't in the store yet. */
  get due(): string[] {
    return [...this.#due.keys()];
  }

  /** The rows whose keys start with these parts. */
  async read(...start: string[]): Promise<StoredRow[]> {
    const readAll = (rows: IDBObjectStore) => {
      // A list sorts after any text.
      const range = IDBKeyRange.bound(start, [...start, []]);
      return Promise.all([promisifyRequest(rows.getAllKeys(range)), promisifyRequest(rows.getAll(range))]);
    };
    const [keys = [], rows = []] = (await this.#attempt(async () => this.#use?.('readonly', readAll))) ?? [];
    return keys.map((key, index) => ({ key: [key].flat().map(String), value: rows[index] }));
  }

  /**
   * Makes a change, in place of any of its name that is still due. One that fails stays due and shares the next one's
   * transaction, so that a draft is never dropped while the mod that took it over isn't stored.
   */
  async write(name: string, change: Write): Promise<void> {
    this.#due.set(name, change);
    await this.#attempt(async () => {
      const due = [...this.#due];
      if (due.length === 0) return;
      const jobs: (() => void)[] = [];
      await this.#use?.('readwrite', (rows) =>
        Promise.all([
          promisifyRequest(rows.transaction),
          ...due.map(async ([, run]) => run(rows, (job) => jobs.push(job))),
        ]),
      );
      for (const [key, done] of due) if (this.#due.get(key) === done) this.#due.delete(key);
      for (const job of jobs) job();
      this.report();
    });
  }

  /** Runs a job in its turn. Unlike a write, one that fails rejects, and isn't tried again. */
  transact<Result>(mode: IDBTransactionMode, job: (rows: IDBObjectStore) => Promise<Result>) {
    const done = this.#queue.then(() => this.#use?.(mode, job));
    this.#queue = Promise.allSettled([done]);
    return done;
  }

  async close(): Promise<void> {
    await this.#attempt(async () => this.#use?.('readonly', (rows) => rows.transaction.db.close()));
  }

  #attempt<T>(job: () => Promise<T>): Promise<T | undefined> {
    const attempt = this.#queue.then(async () => {
      try {
        return await job();
      } catch (error) {
        const message = `The browser’s storage is full or blocked, so changes won’t survive a reload. (${messageOf(error)})`;
        this.report({ code: 'storage', message });
        return undefined;
      }
    });
    this.#queue = attempt;
    return attempt;
  }
}
