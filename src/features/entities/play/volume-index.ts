import type { Volume } from 'midplay/world';
import { Box3, Matrix4, Vector3, type Vector3Like } from 'three';
import { CellLists } from './cell-lists';

type Shape = Volume['shape'];

/** The cells of each grid are this many times as wide as those of the one before. */
const growth = 4;
/** So that a point on a face is inside, however the inverse was rounded. */
const half = 0.5 + 1e-9;
/** A volume is in at most this many cells, and has a node for each. */
const mostCells = 8;

/** Far cells may share a key, which only costs a test. */
const cellAt = (x: number, y: number, z: number) =>
  (Math.imul(x, 73856093) + Math.imul(y, 19349663) + Math.imul(z, 83492791)) & 0x3fffffff;

function holds(shape: Shape | undefined, { x, y, z }: Vector3): boolean {
  if (shape === 'sphere') return x * x + y * y + z * z <= half * half;
  const isAcross = shape === 'box' ? Math.abs(x) <= half && Math.abs(z) <= half : x * x + z * z <= half * half;
  return isAcross && Math.abs(y) <= half;
}

interface Grid {
  readonly width: number;
  readonly lists: CellLists;
  count: number;
}

const local = /* @__PURE__ */ new Vector3();
const inverse = /* @__PURE__ */ new Matrix4();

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

  set(item: Item, shape: Shape, matrix: Matrix4): void {
    this.delete(item);
    const box = new Box3(new Vector3().setScalar(-half), new Vector3().setScalar(half)).applyMatrix4(matrix);
    const longest = Math.max(...box.getSize(local).toArray(), 1);
    // The game may have scaled it to nothing, or sent it nowhere.
    if (!Number.isFinite(longest) || !matrix.determinant()) return;
    const grid = this.#gridOf(growth ** Math.ceil(Math.log(longest * 1.001) / Math.log(growth)));
    const low = box.min.divideScalar(grid.width).floor();
    const high = box.max.divideScalar(grid.width).floor();
    const corners = [low.x, high.x].flatMap((x) =>
      [low.y, high.y].flatMap((y) => [low.z, high.z].map((z) => cellAt(x, y, z))),
    );
    const cells = [...new Set(corners)];
    const slot = this.#freeSlots.pop() ?? this.#items.length;
    this.#items[slot] = item;
    this.#ids[slot] = item.id;
    this.#shapes[slot] = shape;
    inverse
      .copy(matrix)
      .invert()
      .toArray(this.#inverses, slot * 16);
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
  at(point: Vector3Like): Item[] {
    const slots: number[] = [];
    for (const { width, lists, count } of this.#grids) {
      if (count === 0) continue;
      const cell = cellAt(Math.floor(point.x / width), Math.floor(point.y / width), Math.floor(point.z / width));
      for (let node = lists.firstIn(cell); node >= 0; node = lists.after(node)) {
        const slot = Math.floor(node / mostCells);
        local.copy(point).applyMatrix4(inverse.fromArray(this.#inverses, slot * 16));
        if (holds(this.#shapes[slot], local)) slots.push(slot);
      }
    }
    const ids = this.#ids;
    slots.sort((a, b) => ((ids[a] ?? '') < (ids[b] ?? '') ? -1 : 1));
    return slots.map((slot) => this.#items[slot]).filter((item) => item !== undefined);
  }

  #gridOf(width: number): Grid {
    const known = this.#grids.find((grid) => grid.width === width);
    const grid = known ?? { width, lists: new CellLists(), count: 0 };
    if (!known) this.#grids.push(grid);
    return grid;
  }
}
