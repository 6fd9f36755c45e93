import type { Json } from '../document/json';

/** A value that the game holds in `owner[key]`, read and written as a record would hold it. */
export interface LiveValue {
  readonly owner: object;
  readonly key: string;
  /** The colour or vector that is changed in place, which other owners may hold too. */
  readonly held?: object;
  /** Whether `write` changes more than the value, or builds on the game's own, which must then be put back first. */
  readonly buildsOnOwn?: boolean;
  read(): Json;
  write(value: Json): void;
  /** Returns what puts back today's value exactly. */
  snapshot(): () => void;
}

/** One edit in a stack. Of several, the one with the highest `rank` shows, and of those the one with the last `id`. */
export interface Layer {
  readonly live: LiveValue;
  readonly rank: number;
  readonly id: string;
  value: Json;
}

// By the game's objects rather than by feature, so that two features that reach one value find each other.
const byField = new WeakMap<object, Map<string, Stack>>();
const byHeld = new WeakMap<object, Stack>();

export const stacksOf = (owner: object): Stack[] => [...(byField.get(owner)?.values() ?? [])];
export const stackAt = (owner: object, key: string): Stack | undefined => byField.get(owner)?.get(key);

/** Runs `look` while these values are the game's own again. */
export function withOwnValues<Result>(stacks: readonly Stack[], look: () => Result): Result {
  const putBacks = stacks.map((stack) => stack.snapshot());
  for (const stack of stacks) stack.restore();
  try {
    return look();
  } finally {
    for (const putBack of putBacks) putBack();
  }
}

const weakerFirst = (a?: Layer, b?: Layer) =>
  a && b ? a.rank - b.rank || Number(a.id > b.id) - Number(a.id < b.id) : Number(Boolean(a)) - Number(Boolean(b));

/** Every edit of one value, and the game's own value beneath them. */
export class Stack {
  readonly own: Json;
  /** What the value read as after the last write. */
  written?: Json;
  readonly #layers: Layer[] = [];
  /** By rank, since each feature knows best what its writes change. */
  readonly #ways = new Map<number, { readonly live: LiveValue; readonly restore: () => void }>();
  #shown?: Layer;

  private constructor(private readonly live: LiveValue) {
    this.own = withOwnValues(this.#overlapping(), () => live.read());
    byField.set(live.owner, (byField.get(live.owner) ?? new Map<string, Stack>()).set(live.key, this));
    if (live.held) byHeld.set(live.held, this);
  }

  static of(live: LiveValue): Stack {
    return stackAt(live.owner, live.key) ?? (live.held && byHeld.get(live.held)) ?? new Stack(live);
  }

  get top(): Layer | undefined {
    return this.#layers.at(-1);
  }

  add(layer: Layer): void {
    const { rank, live } = layer;
    const snapshot = () => withOwnValues([this, ...this.#overlapping()], () => live.snapshot());
    if (!this.#ways.has(rank)) this.#ways.set(rank, { live, restore: snapshot() });
    this.#layers.push(layer);
    this.#layers.sort(weakerFirst);
  }

  remove(layer: Layer): void {
    this.#layers.splice(this.#layers.indexOf(layer), 1);
    if (this.#layers.length > 0) return;
    byField.get(this.live.owner)?.delete(this.live.key);
    if (this.live.held) byHeld.delete(this.live.held);
  }

  show(): void {
    for (const stack of [this, ...this.#overlapping()].sort((a, b) => weakerFirst(a.top, b.top))) stack.#write();
  }

  snapshot(): () => void {
    const putBacks = [...this.#ways.values()].map(({ live }) => live.snapshot());
    return () => {
      for (const putBack of putBacks) putBack();
    };
  }

  restore(): void {
    for (const { restore } of [...this.#ways.values()].reverse()) restore();
  }

  #write(): void {
    const { top } = this;
    if (!top || top.live.buildsOnOwn || this.#shown?.live.buildsOnOwn) this.restore();
    this.#shown = top;
    top?.live.write(top.value);
    this.written = top?.live.read();
  }

  /** A vector's stack and its axes' are of the same numbers. */
  #overlapping(): Stack[] {
    const { owner, held } = this.live;
    const whole = byHeld.get(owner);
    return [...(whole ? [whole] : []), ...(held ? stacksOf(held) : [])];
  }
}
