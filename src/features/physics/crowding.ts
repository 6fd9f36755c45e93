import { Box3 } from 'three';
import { cellOf } from './grid';
import type { Thing } from './thing';

interface Cell<Owner> {
  readonly key: string;
  readonly counts: Map<Owner, number>;
  total: number;
}

/** Smaller colliders count as this wide, since an engine pads their boxes. */
const leastWidth = 0.25;

/**
 * Estimates how many pairs of colliders overlap. An engine keeps each such pair, even of fixed ones, so a heap costs
 * the square of its size.
 */
export class Crowding<Owner> {
  readonly #cells = new Map<string, Cell<Owner>>();
  readonly #cellsByOwner = new Map<Owner, Set<Cell<Owner>>>();
  readonly #changed = new Set<Cell<Owner>>();

  set(owner: Owner, things: Iterable<Thing>): void {
    for (const cell of this.#cellsByOwner.get(owner) ?? []) {
      cell.total -= cell.counts.get(owner) ?? 0;
      cell.counts.delete(owner);
      this.#changed.add(cell);
    }
    this.#cellsByOwner.delete(owner);
    const box = new Box3();
    for (const { solids, matrix } of things) {
      for (const solid of solids.list) {
        box.copy(solid.bounds).applyMatrix4(solid.matrix ? matrix.clone().multiply(solid.matrix) : matrix);
        const { width, hash } = cellOf(box, leastWidth);
        const key = `${width} ${hash}`;
        const cell = this.#cells.get(key) ?? { key, counts: new Map<Owner, number>(), total: 0 };
        cell.counts.set(owner, (cell.counts.get(owner) ?? 0) + 1);
        cell.total++;
        this.#cells.set(key, cell);
        this.#changed.add(cell);
        this.#cellsByOwner.set(owner, (this.#cellsByOwner.get(owner) ?? new Set<Cell<Owner>>()).add(cell));
      }
    }
  }

  /** For each of its colliders, the others of about that size in about that place. */
  overlapsOf(owner: Owner): number {
    const cells = [...(this.#cellsByOwner.get(owner) ?? [])];
    return cells.reduce((sum, { counts, total }) => sum + (counts.get(owner) ?? 0) * (total - 1), 0);
  }

  /** Those whose overlaps may have changed since the last call. */
  takeChanged(): Set<Owner> {
    const owners = new Set<Owner>();
    for (const { key, counts } of this.#changed) {
      for (const owner of counts.keys()) owners.add(owner);
      if (counts.size === 0) this.#cells.delete(key);
    }
    this.#changed.clear();
    return owners;
  }
}
