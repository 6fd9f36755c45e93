import { isEqual, type Json } from '../document/json';
import { type Layer, type LiveValue, Stack, stackAt, stacksOf, withOwnValues } from './stack';

export type { LiveValue };

/** Who edits, weakest first. An object's edit is one level's own, where a tuned value is often shared by all. */
export type OverrideSource = 'values' | 'objects' | 'deletion' | 'editor';

const sources: readonly OverrideSource[] = ['values', 'objects', 'deletion', 'editor'];

/** What a field read as after Midplay last wrote to it, while any edit of it is in effect. */
export const lastWritten = (owner: object, key: string): Json | undefined => stackAt(owner, key)?.written;

/** The game's own value, whatever edits are in effect. */
export const ownValue = (live: LiveValue): Json => stackAt(live.owner, live.key)?.own ?? live.read();

/** Runs `look` while every field of these owners has the game's own value again. */
export const withoutOverrides = <Result>(owners: readonly object[], look: () => Result): Result =>
  withOwnValues(owners.flatMap(stacksOf), look);

/** One record's edit of one of the game's values. The game's own value is back once the last edit of it is dropped. */
export class Override {
  readonly #layer: Layer;
  #stack?: Stack;

  /** `id` settles which of one source's edits wins, so that the result doesn't depend on who came first. */
  constructor(
    readonly live: LiveValue,
    source: OverrideSource,
    id: string,
  ) {
    this.#layer = { live, id, rank: sources.indexOf(source), value: null };
  }

  /** What it was last set to. */
  get value(): Json {
    return this.#layer.value;
  }

  /** Whose edit shows in place of this one, if another source's does. */
  get outrankedBy(): OverrideSource | undefined {
    const top = this.#stack?.top;
    return top && top.rank > this.#layer.rank ? sources[top.rank] : undefined;
  }

  /** Whether the game has changed the value since it was written. */
  get isOverwritten(): boolean {
    return this.#stack !== undefined && !isEqual(this.live.read(), this.#stack.written);
  }

  /** Whether the game has put its own value back. */
  get isUndone(): boolean {
    return this.isOverwritten && isEqual(this.live.read(), this.#stack?.own);
  }

  /** Writes a value into the game's object, unless a stronger edit shows there. */
  set(value: Json): void {
    this.#layer.value = value;
    if (!this.#stack) {
      this.#stack = Stack.of(this.live);
      this.#stack.add(this.#layer);
    }
    this.#stack.show();
  }

  /** With `keepsChange`, a value that the game has changed since is left as it is. */
  drop({ keepsChange = false } = {}): void {
    const stack = this.#stack;
    const isKept = keepsChange && this.isOverwritten;
    this.#stack = undefined;
    stack?.remove(this.#layer);
    if (!isKept) stack?.show();
  }
}
