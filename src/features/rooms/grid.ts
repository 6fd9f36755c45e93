import type { Box } from './shape';

const axes = [0, 1, 2] as const;

export const boxesMeet = (a: Box, b: Box): boolean =>
  axes.every((axis) => a.min[axis] <= b.max[axis] && b.min[axis] <= a.max[axis]);

// Cells that share a key only cost a few more box tests.
const keyOf = (x: number, y: number, z: number) =>
  (Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca6b) + Math.imul(z, 0xc2b2ae35)) >> 2;

/**
 * Finds what is near a box, in a time that doesn't grow with the level. Each thing is in one cell, that of its lowest
 * corner, in the grid whose cells are the power of two just above its size. So a hangar and a closet both cost one cell.
 */
export class Grid<Thing extends { readonly reach: Box }> {
  readonly #cellsBySize = new Map<number, Map<number, Set<Thing>>>();

  add(thing: Thing): void {
    const { cells, key } = this.#homeOf(thing.reach);
    cells.set(key, (cells.get(key) ?? new Set<Thing>()).add(thing));
  }

  remove(thing: Thing): void {
    const { cells, key } = this.#homeOf(thing.reach);
    cells.get(key)?.delete(thing);
    if (!cells.get(key)?.size) cells.delete(key);
  }

  near(box: Box): Thing[] {
    const found = new Set<Thing>();
    const search = (cell: Iterable<Thing> = []) => {
      for (const thing of cell) if (boxesMeet(thing.reach, box)) found.add(thing);
    };
    for (const [size, cells] of this.#cellsBySize) {
      const range = (axis: 0 | 1 | 2) =>
        [Math.floor(box.min[axis] / size) - 1, Math.floor(box.max[axis] / size)] as const;
      const [[x0, x1], [y0, y1], [z0, z1]] = [range(0), range(1), range(2)];
      if (
        (x1 - x0 + 1) * (y1 - y0 + 1) * (z1 - z0 + 1) > cells.size ||
        !Number.isSafeInteger(x0 * x0 + y0 * y0 + z0 * z0)
      ) {
        for (const cell of cells.values()) search(cell);
        continue;
      }
      for (let x = x0; x <= x1; x++) {
        for (let y = y0; y <= y1; y++) for (let z = z0; z <= z1; z++) search(cells.get(keyOf(x, y, z)));
      }
    }
    return [...found];
  }

  #homeOf({ min, max }: Box) {
    const size = 2 ** Math.ceil(Math.log2(Math.max(0.25, ...axes.map((axis) => max[axis] - min[axis]))));
    const cells = this.#cellsBySize.get(size) ?? new Map<number, Set<Thing>>();
    this.#cellsBySize.set(size, cells);
    return { cells, key: keyOf(Math.floor(min[0] / size), Math.floor(min[1] / size), Math.floor(min[2] / size)) };
  }
}
