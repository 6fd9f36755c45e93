import { axes, type Box } from './shape';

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
      const along = (axis: 0 | 1 | 2) => {
        const first = Math.floor(box.min[axis] / size) - 1;
        const last = Math.floor(box.max[axis] / size);
        return { first, last, count: last - first + 1 };
      };
      const xs = along(0);
      const ys = along(1);
      const zs = along(2);
      const isCountable = Number.isSafeInteger(xs.first ** 2 + ys.first ** 2 + zs.first ** 2);
      if (xs.count * ys.count * zs.count > cells.size || !isCountable) {
        for (const cell of cells.values()) search(cell);
        continue;
      }
      for (let x = xs.first; x <= xs.last; x++) {
        for (let y = ys.first; y <= ys.last; y++) {
          for (let z = zs.first; z <= zs.last; z++) search(cells.get(keyOf(x, y, z)));
        }
      }
    }
    return [...found];
  }

  #homeOf({ min, max }: Box) {
    const longest = Math.max(...axes.map((axis) => max[axis] - min[axis]));
    let size = 0.25;
    while (size < longest) size *= 2;
    const cells = this.#cellsBySize.get(size) ?? new Map<number, Set<Thing>>();
    this.#cellsBySize.set(size, cells);
    return { cells, key: keyOf(Math.floor(min[0] / size), Math.floor(min[1] / size), Math.floor(min[2] / size)) };
  }
}
