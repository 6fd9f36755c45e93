import type { Plan } from '../graph/plan';
import { Op } from '../op';

/** What one step has worked out: by a hash of a chunk's points, the bytes that the module keeps for it. */
export type Results = Map<number, Uint8Array>;

/** A thread keeps about this many chunks' results, of a kilobyte each, and this many steps. */
const mostResults = 24_000;
const mostSteps = 20_000;

/** The noises. Other steps take less time to work out again than to copy. */
const isCostly = (op: Op) => [Op.Perlin, Op.Billow, Op.Ridged, Op.Simplex, Op.Voronoi].includes(op);

/** 53 bits of two hashes. */
export function hashOf(points: Float64Array): number {
  let low = points.length;
  let high = 0;
  for (const word of new Int32Array(points.buffer, points.byteOffset, 2 * points.length)) {
    low = Math.imul(low ^ word, 0x9e3779b1) ^ (low >>> 15);
    high = Math.imul(high ^ word, 0x85ebca6b) ^ (high >>> 13);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/**
 * Remembers noises from one plan to the next. A step is known by what it does and by all that feeds it, so an edit
 * leaves only those downstream of it unknown, and the previews of one graph share what they have in common.
 */
export class Memo {
  /** From the least recently planned. */
  readonly #known = new Map<string, { readonly id: number; readonly results: Results }>();
  #nextId = 0;

  /** The results so far of a plan's costly steps, by their places in it. What is added to them is kept. */
  resultsOf({ steps }: Plan): Map<number, Results> {
    this.#forgetOldest();
    const ids: number[] = [];
    const costly = new Map<number, Results>();
    for (const { op, inputs, numbers } of steps) {
      const key = `${op} ${numbers} ${inputs.map((input) => ids[input])}`;
      const known = this.#known.get(key) ?? { id: this.#nextId++, results: new Map() };
      this.#known.delete(key);
      this.#known.set(key, known);
      if (isCostly(op)) costly.set(ids.length, known.results);
      ids.push(known.id);
    }
    return costly;
  }

  #forgetOldest(): void {
    let count = 0;
    for (const { results } of this.#known.values()) count += results.size;
    for (const [key, { results }] of this.#known) {
      if (count <= mostResults && this.#known.size <= mostSteps) return;
      count -= results.size;
      this.#known.delete(key);
    }
  }
}
