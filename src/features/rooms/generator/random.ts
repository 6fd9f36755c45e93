/** Numbers from a seed, the same on every machine. Games rely on these bits for their dungeons. */
export class Random {
  #state = 0x811c9dc5;

  constructor(seed: string) {
    for (let at = 0; at < seed.length; at++) this.#state = Math.imul(this.#state ^ seed.charCodeAt(at), 0x01000193);
  }

  /** From 0 up to 1. */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 0x100000000;
  }

  /** A whole number from 0 up to `count`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** Gives each item once. The heavier one is, the sooner it is likely to come. */
  *shuffled<Item>(items: readonly Item[], weightOf: (item: Item) => number = () => 1): Generator<Item> {
    const left = [...items];
    while (left.length > 0) {
      let mark = this.next() * left.reduce((sum, item) => sum + weightOf(item), 0);
      const index = left.findIndex((item) => {
        mark -= weightOf(item);
        return mark < 0;
      });
      yield* left.splice(index, 1);
    }
  }
}
