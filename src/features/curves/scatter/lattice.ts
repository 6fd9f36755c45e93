import type { Rule } from '../kind';
import { attempts, cellSizeOf, spotOfCell } from '../placement/fill';
import { chance, diceFor } from '../placement/random';
import * as stream from '../placement/streams';

interface Place {
  readonly x: number;
  readonly z: number;
}

/** No two cells that touch have the same turn. */
const turnOf = (column: number, row: number) => (column & 1) + 2 * (row & 1);

/**
 * An endless scatter, with at most one point in each cell of a grid. A cell gives way only to the neighbours whose turn
 * is earlier, so its point is the same wherever the work begins, and more paint never moves a prop.
 */
export class Lattice {
  readonly size: number;
  readonly #seed: number;
  readonly #least: number;
  readonly #found = new Map<number, Place | undefined>();

  constructor(rule: Rule) {
    this.size = cellSizeOf(rule);
    this.#seed = rule.seed;
    this.#least = rule.minDistance ** 2;
  }

  pointIn(column: number, row: number): Place | undefined {
    if (this.#least === 0) return this.#search(column, row, []);
    const spot = spotOfCell(column, row);
    if (!this.#found.has(spot)) this.#found.set(spot, this.#search(column, row, this.#earlierThan(column, row)));
    return this.#found.get(spot);
  }

  #earlierThan(column: number, row: number): Place[] {
    const turn = turnOf(column, row);
    const points: Place[] = [];
    for (let j = row - 1; j <= row + 1; j++) {
      for (let i = column - 1; i <= column + 1; i++) {
        const point = turnOf(i, j) < turn && this.pointIn(i, j);
        if (point) points.push(point);
      }
    }
    return points;
  }

  #search(column: number, row: number, others: readonly Place[]): Place | undefined {
    const dice = diceFor(this.#seed, spotOfCell(column, row));
    for (let attempt = 0; attempt < attempts; attempt++) {
      const x = (column + chance(dice, stream.scatter + attempt * 2)) * this.size;
      const z = (row + chance(dice, stream.scatter + attempt * 2 + 1)) * this.size;
      if (others.every((other) => (other.x - x) ** 2 + (other.z - z) ** 2 >= this.#least)) return { x, z };
    }
    return undefined;
  }
}
