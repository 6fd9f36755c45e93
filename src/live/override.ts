import { isEqual, type Json } from '../document/json';

/** A value that the game holds in `owner[key]`, read and written as a record would hold it. */
export interface LiveValue {
  readonly owner: object;
  readonly key: string;
  /** The colour or vector that is changed in place, which other owners may hold too. */
  readonly held?: object;
  /** Whether `write` builds on the game's own value, which must then be put back first. */
  readonly buildsOnOwn?: boolean;
  read(): Json;
  write(value: Json): void;
  /** Returns what puts back today's value exactly. */
  snapshot(): () => void;
}

/** Who edits, weakest first. An object's edit is one level's own, where a tuned value is often shared by all. */
const sources = ['values', 'objects', 'deletion', 'editor'] as const;
export type OverrideSource = (typeof sources)[number];

/** Every override of one value, and the game's own value beneath them. */
interface Stack {
  readonly overrides: Override[];
  readonly own: Json;
  readonly snapshot: () => () => void;
  readonly restore: () => void;
  readonly forget: () => void;
  /** What the value read as after the last write. */
  written?: Json;
}

// By the game's objects rather than by feature, so that two features that reach one value find each other.
const byField = new WeakMap<object, Map<string, Stack>>();
const byHeld = new WeakMap<object, Stack>();

function stackOf(live: LiveValue): Stack {
  const { owner, key, held } = live;
  const fields = byField.get(owner) ?? new Map<string, Stack>();
  const known = fields.get(key) ?? (held && byHeld.get(held));
  if (known) return known;
  const forget = () => {
    fields.delete(key);
    if (held) byHeld.delete(held);
  };
  const stack = { overrides: [], own: live.read(), snapshot: () => live.snapshot(), restore: live.snapshot(), forget };
  byField.set(owner, fields.set(key, stack));
  if (held) byHeld.set(held, stack);
  return stack;
}

/** What a field read as after Midplay last wrote to it, while any edit of it is in effect. */
export const lastWritten = (owner: object, key: string): Json | undefined => byField.get(owner)?.get(key)?.written;

/** Runs `look` while every field of these owners has the game's own value again. */
export function withoutOverrides<Result>(owners: readonly object[], look: () => Result): Result {
  const stacks = owners.flatMap((owner) => [...(byField.get(owner)?.values() ?? [])]);
  const putBacks = stacks.map((stack) => stack.snapshot());
  for (const stack of stacks) stack.restore();
  try {
    return look();
  } finally {
    for (const putBack of putBacks) putBack();
  }
}

/** One record's edit of one of the game's values. The game's own value is back once the last edit of it is dropped. */
export class Override {
  #stack?: Stack;
  #value: Json = null;

  /** `id` settles which of several wins, so that the result doesn't depend on who came first. */
  constructor(
    readonly live: LiveValue,
    private readonly source: OverrideSource,
    private readonly id: string,
  ) {}

  get value(): Json {
    return this.#value;
  }

  /** Whose edit shows in place of this one, if another's does. */
  get outrankedBy(): OverrideSource | undefined {
    const winner = this.#stack?.overrides.at(-1);
    return winner && winner.source !== this.source ? winner.source : undefined;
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
    this.#value = value;
    if (!this.#stack) {
      this.#stack = stackOf(this.live);
      this.#stack.overrides.push(this);
      this.#stack.overrides.sort(Override.#weakerFirst);
    }
    Override.#show(this.#stack);
  }

  /** With `keepsChange`, a value that the game has changed since is left as it is. */
  drop({ keepsChange = false } = {}): void {
    const stack = this.#stack;
    if (!stack) return;
    const isKept = keepsChange && this.isOverwritten;
    this.#stack = undefined;
    stack.overrides.splice(stack.overrides.indexOf(this), 1);
    if (stack.overrides.length === 0) stack.forget();
    if (!isKept) Override.#show(stack);
  }

  static #show(stack: Stack): void {
    const winner = stack.overrides.at(-1);
    if (!winner || winner.live.buildsOnOwn) stack.restore();
    if (!winner) return;
    winner.live.write(winner.#value);
    stack.written = winner.live.read();
  }

  static #weakerFirst(a: Override, b: Override): number {
    return sources.indexOf(a.source) - sources.indexOf(b.source) || Number(a.id > b.id) - Number(a.id < b.id);
  }
}
