import type { Patch } from 'midplay/land';
import type { Meter } from '../limit';

/** Things on the level, sorted into bands along z, so that a search looks only at those beside a point. */
export class Bands<Thing extends Patch> {
  readonly #bands: Thing[][] = [];
  readonly #start: number;
  readonly #depth: number;

  constructor(things: readonly Thing[]) {
    const start = things.reduce((least, { minZ }) => Math.min(least, minZ), Infinity);
    const end = things.reduce((most, { maxZ }) => Math.max(most, maxZ), -Infinity);
    const depths = things.reduce((sum, { minZ, maxZ }) => sum + maxZ - minZ, 0);
    this.#start = start;
    // So deep that the things lie in two bands each on average, whatever their sizes.
    this.#depth = Math.max(depths, end - start) / things.length || 1;
    for (const thing of things) {
      for (let band = this.#bandOf(thing.minZ); band <= this.#bandOf(thing.maxZ); band++) {
        if (!this.#bands[band]?.push(thing)) this.#bands[band] = [thing];
      }
    }
  }

  /** Has every thing that reaches this z, once. */
  at(z: number): readonly Thing[] {
    return this.#bands[this.#bandOf(z)] ?? [];
  }

  /** Whether a thing is nearer to a point than `within`, or touches it. */
  hasWithin(
    x: number,
    z: number,
    within: number,
    distanceTo: (thing: Thing, x: number, z: number) => number,
    meter: Meter,
  ): boolean {
    const last = Math.min(this.#bandOf(z + within), this.#bands.length - 1);
    for (let band = Math.max(this.#bandOf(z - within), 0); band <= last; band++) {
      const things = this.#bands[band] ?? [];
      meter.spend((things.length + 1) / 8);
      for (const thing of things) {
        if (thing.minX - x <= within && x - thing.maxX <= within && distanceTo(thing, x, z) <= within) return true;
      }
    }
    return false;
  }

  #bandOf(z: number): number {
    return Math.floor((z - this.#start) / this.#depth);
  }
}
