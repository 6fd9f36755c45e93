/** Sums of frame times fall a hair short of the round numbers that they stand for. */
const slack = 1e-9;

/** What waits on game time. Things that are due together come in the order in which they were added. */
export class Delays<Item> {
  /** Seconds of game time. */
  now = 0;
  /** Soonest first. */
  #waiting: { readonly due: number; readonly item: Item }[] = [];
  /** What a new delay counts from: while something runs late, the time that it was due, so that a timer doesn't drift. */
  #start = 0;

  get size(): number {
    return this.#waiting.length;
  }

  add(item: Item, seconds: number): void {
    const due = this.#start + seconds;
    this.#waiting.splice(this.#countBy(due), 0, { due, item });
  }

  /** Drops some, or all. */
  drop(isDropped: (item: Item) => boolean = () => true): void {
    this.#waiting = this.#waiting.filter(({ item }) => !isDropped(item));
  }

  /** Moves time on, and runs what is due. What that adds waits for a later call, however short its delay. */
  advance(seconds: number, run: (item: Item) => void): void {
    const before = this.now;
    this.now += seconds;
    for (const { due, item } of this.#waiting.splice(0, this.#countBy(this.now + slack))) {
      this.#start = Math.max(due, before);
      run(item);
    }
    this.#start = this.now;
  }

  #countBy(time: number): number {
    let low = 0;
    let high = this.#waiting.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#waiting[middle]?.due ?? Infinity) <= time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
