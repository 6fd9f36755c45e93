import { isEqual, type Json } from '../document/json';
import { type Layer, type LiveValue, lifting, Stack, stackAt, stacksOf } from './stack';

export type { LiveValue };

/** Who edits, weakest first. An object's edit is one level's own, where a tuned value is often shared by all. */
const sources = ['values', 'objects', 'deletion', 'editor'] as const;
export type OverrideSource = (typeof sources)[number];

/** What a field read as after Midplay last wrote to it, while any edit of it is in effect. */
export const lastWritten = (owner: object, key: string): Json | undefined => stackAt(owner, key)?.written;

/** The game's own value, whatever edits are in effect. */
export const ownValue = (live: LiveValue): Json => stackAt(live.owner, live.key)?.own ?? live.read();

/** Runs `look` while every field of these owners has the game's own value again. */
export const withoutOverrides = <Result>(owners: readonly object[], look: () => Result): Result =>
  lifting(owners.flatMap(stacksOf), look);

/** One record's edit of one of the game's values. The game's own value is back once the last edit of it is dropped. */
export class Override implements Layer {
  readonly rank: number;
  value: Json = null;
  #stack?: Stack;

  /** `id` settles which of several wins, so that the result doesn't depend on who came first. */
  constructor(
    readonly live: LiveValue,
    source: OverrideSource,
    readonly id: string,
  ) {
    this.rank = sources.indexOf(source);
  }

  /** Whose edit shows in place of this one, if another source's does. */
  get outrankedBy(): OverrideSource | undefined {
    const { rank = this.rank } = this.#stack?.top ?? {};
    return rank > this.rank ? sources[rank] : undefined;
  }

  /** Whether the game has changed the value since it was written. */
  get isOverwritten(): boolean {
    return this.#stack !== undefined && !isEqual(this.live.read(), this.#stack.written);
  }

  /** Whether the game has put its own value back. */
  get isUndone(): boolean {
    return this.isOverwritten && isEqual(this.live.read(), this.#stack?.own);
  }

  set(value: Json): void {
    this.value = value;
    if (!this.#stack) {
      this.#stack = Stack.of(this.live);
      this.#stack.add(this);
    }
    this.#stack.show();
  }

  /** With `keepsChange`, a value that the game has changed since is left as it is. */
  drop({ keepsChange = false } = {}): void {
    const stack = this.#stack;
    const isKept = keepsChange && this.isOverwritten;
    this.#stack = undefined;
    stack?.remove(this);
    if (!isKept) stack?.show();
  }
}
