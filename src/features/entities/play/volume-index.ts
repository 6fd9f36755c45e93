import type { CommonEntityType } from '../common-api';
import { CellLists } from './cell-lists';

export type Shape = NonNullable<CommonEntityType['volume']>;

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Where a volume is. */
export interface Extent {
  /** The corners of the upright box round it. */
  readonly min: Point;
  readonly max: Point;
  /** 16 column-major numbers that take a point to the unit shape. */
  readonly inverse: readonly number[];
}

/** The cells of each grid are this many times as wide as those of the one before. */
const growth = 4;
/** So that a point on a face is inside, however the inverse was rounded. */
export const half = 0.5 + 1e-9;
/** A volume is in at most this many cells, and has a node for each. */
const mostCells = 8;

/** Far cells may share a key, which only costs a test. */
const cellAt = (x: number, y: number, z: number) =>
  (Math.imul(x, 73856093) + Math.imul(y, 19349663) + Math.imul(z, 83492791)) & 0x3fffffff;

function holds(shape: Shape | undefined, x: number, y: number, z: number): boolean {
  if (shape === 'sphere') return x * x + y * y + z * z <= half * half;
  const isAcross = shape === 'box' ? Math.abs(x) <= half && Math.abs(z) <= half : x * x + z * z <= half * half;
  return isAcross && Math.abs(y) <= half;
}

interface Grid {
  readonly width: number;
  readonly lists: CellLists;
  count: number;
}

/** Finds the volumes that hold a point. Each is in the finest grid where it spans at most two cells each way, however huge. */
export class VolumeIndex<Item extends { readonly id: string }> {
  readonly #grids: Grid[] = [];
  readonly #places = new Map<Item, { slot: number; grid: Grid; cells: readonly number[] }>();
  readonly #freeSlots: number[] = [];
  // By slot. A query reads only these.
  readonly #items: (Item | undefined)[] = [];
  readonly #ids: string[] = [];
  readonly #shapes: Shape[] = [];
  /** 16 numbers for each. */
  readonly #inverses: number[] = [];

  set(item: Item, shape: Shape, { min, max, inverse }: Extent): void {
    this.delete(item);
    const longest = Math.max(max.x - min.x, max.y - min.y, max.z - min.z, 1);
    // The game may have sent it nowhere.
    if (!Number.isFinite(longest)) return;
    const grid = this.#gridOf(growth ** Math.ceil(Math.log(longest * 1.001) / Math.log(growth)));
    const cellOf = ({ x, y, z }: Point) => ({
      x: Math.floor(x / grid.width),
      y: Math.floor(y / grid.width),
      z: Math.floor(z / grid.width),
    });
    const low = cellOf(min);
    const high = cellOf(max);
    const corners = [low.x, high.x].flatMap((x) =>
      [low.y, high.y].flatMap((y) => [low.z, high.z].map((z) => cellAt(x, y, z))),
    );
    const cells = [...new Set(corners)];
    const slot = this.#freeSlots.pop() ?? this.#items.length;
    this.#items[slot] = item;
    this.#ids[slot] = item.id;
    this.#shapes[slot] = shape;
    for (let at = 0; at < 16; at++) this.#inverses[slot * 16 + at] = inverse[at] ?? 0;
    for (const [index, cell] of cells.entries()) grid.lists.add(cell, slot * mostCells + index);
    grid.count++;
    this.#places.set(item, { slot, grid, cells });
  }

  delete(item: Item): void {
    const place = this.#places.get(item);
    if (!place) return;
    const { slot, grid, cells } = place;
    for (const [index, cell] of cells.entries()) grid.lists.remove(cell, slot * mostCells + index);
    grid.count--;
    this.#items[slot] = undefined;
    this.#freeSlots.push(slot);
    this.#places.delete(item);
  }

  /** In the order of their ids. */
  at(point: Point): Item[] {
    const slots: number[] = [];
    for (const { width, lists, count } of this.#grids) {
      if (count === 0) continue;
      const cell = cellAt(Math.floor(point.x / width), Math.floor(point.y / width), Math.floor(point.z / width));
      for (let node = lists.firstIn(cell); node >= 0; node = lists.after(node)) {
        const slot = Math.floor(node / mostCells);
        const at = slot * 16;
        if (holds(this.#shapes[slot], this.#along(at, point), this.#along(at + 1, point), this.#along(at + 2, point)))
          slots.push(slot);
      }
    }
    const ids = this.#ids;
    slots.sort((a, b) => ((ids[a] ?? '') < (ids[b] ?? '') ? -1 : 1));
    return slots.map((slot) => this.#items[slot]).filter((item) => item !== undefined);
  }

  /** One number of a point in a unit shape's space, by the row of its inverse that starts at `row`. */
  #along(row: number, { x, y, z }: Point): number {
    const all = this.#inverses;
    return (all[row] ?? 0) * x + (all[row + 4] ?? 0) * y + (all[row + 8] ?? 0) * z + (all[row + 12] ?? 0);
  }

  #gridOf(width: number): Grid {
    const known = this.#grids.find((grid) => grid.width === width);
    const grid = known ?? { width, lists: new CellLists(), count: 0 };
    if (!known) this.#grids.push(grid);
    return grid;
  }
}
