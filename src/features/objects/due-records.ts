import { ancestryOf, splitSignedId } from './ids';
import { formKey } from './tree-index';

/** A record that has found no object this often is tried with others like it, a few in each frame. */
const promptTries = 8;
const lateTriesPerFrame = 50;

/** Which records to look at next. A change in the scene leads straight to those that it may concern. */
export class DueRecords {
  readonly #due = new Set<string>();
  readonly #dueLater = new Set<string>();
  /** By a path, a form key or a copy's token. */
  readonly #waiting = new Map<string, Set<string>>();
  readonly #keys = new Map<string, string[]>();
  readonly #misses = new Map<string, number>();

  /** Whether some are put off to a later frame. */
  get hasMore(): boolean {
    return this.#dueLater.size > 0;
  }

  /** Whether some are due in this frame. */
  get hasPrompt(): boolean {
    return this.#due.size > 0;
  }

  add(id: string): void {
    this.#due.add(id);
  }

  /** Makes due the records that wait on a key. */
  wake(key: string): void {
    for (const id of this.#waiting.get(key) ?? []) {
      ((this.#misses.get(id) ?? 0) < promptTries ? this.#due : this.#dueLater).add(id);
    }
  }

  /** Makes a few of those that have been put off due in this frame. */
  admitLate(): void {
    for (const id of this.#dueLater) {
      if (this.#due.size >= lateTriesPerFrame) break;
      this.#due.add(id);
    }
  }

  take(): string[] {
    const ids = [...this.#due];
    this.#due.clear();
    for (const id of ids) this.#dueLater.delete(id);
    return ids;
  }

  /** Says how a record's search went. A certain match waits on no arrival, so that bullets never wake it. */
  note(id: string, outcome: 'certain' | 'found' | 'missed' | 'gone'): void {
    for (const key of this.#keys.get(id) ?? []) {
      const ids = this.#waiting.get(key);
      if (ids?.delete(id) && ids.size === 0) this.#waiting.delete(key);
    }
    this.#keys.delete(id);
    if (outcome === 'missed') this.#misses.set(id, (this.#misses.get(id) ?? 0) + 1);
    else this.#misses.delete(id);
    if (outcome === 'gone') return;

    const { tokens, root } = ancestryOf(id);
    const { path, signature } = splitSignedId(root);
    const keys = [...tokens];
    if (outcome !== 'certain') keys.push(signature ? formKey(path, signature.form) : path);
    for (const key of keys) this.#waiting.set(key, (this.#waiting.get(key) ?? new Set<string>()).add(id));
    this.#keys.set(id, keys);
  }
}
