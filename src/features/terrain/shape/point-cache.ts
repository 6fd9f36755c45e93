import type { GridBox } from 'midplay/land';
import { pairKey } from './grid';

const side = 16;
/** 16 MB. */
const mostBlocks = 16_384;

/** Remembers a value for each grid point that has been asked for. */
export class PointCache {
  readonly #blocks = new Map<number, Float32Array>();

  constructor(private readonly compute: (i: number, j: number) => number) {}

  readonly at = (i: number, j: number): number => {
    const key = pairKey(Math.floor(i / side), Math.floor(j / side));
    const block = this.#blocks.get(key) ?? this.#add(key);
    const index = (j & (side - 1)) * side + (i & (side - 1));
    if (Number.isNaN(block[index])) block[index] = this.compute(i, j);
    return block[index] ?? 0;
  };

  /** Forgets at least the points in a box, or all. */
  forget(box?: GridBox): void {
    const block = (index: number) => Math.floor(index / side);
    const count = box ? (block(box.maxI) - block(box.minI) + 1) * (block(box.maxJ) - block(box.minJ) + 1) : Infinity;
    if (!box || count > mostBlocks) {
      this.#blocks.clear();
      return;
    }
    for (let row = block(box.minJ); row <= block(box.maxJ); row++) {
      for (let column = block(box.minI); column <= block(box.maxI); column++) this.#blocks.delete(pairKey(column, row));
    }
  }

  #add(key: number): Float32Array {
    if (this.#blocks.size >= mostBlocks) this.#blocks.clear();
    const block = new Float32Array(side * side).fill(Number.NaN);
    this.#blocks.set(key, block);
    return block;
  }
}
