import type { Volume } from 'midplay/world';
import { Box3, type Matrix4, Vector3, type Vector3Like } from 'three';

type Shape = Volume['shape'];

/** The cells of each grid are this many times as wide as those of the one before. */
const growth = 4;
/** So that a point on a face is inside, however the inverse was rounded. */
const half = 0.5 + 1e-9;

interface Indexed<Item> {
  readonly item: Item;
  readonly shape: Shape;
  readonly inverse: Matrix4;
  readonly width: number;
  readonly cells: ReadonlySet<number>;
}

/** Far cells may share a number, which only costs a test. */
const cellAt = (x: number, y: number, z: number) =>
  (Math.imul(x, 73856093) + Math.imul(y, 19349663) + Math.imul(z, 83492791)) & 0x3fffffff;

function holds(shape: Shape, { x, y, z }: Vector3): boolean {
  if (shape === 'sphere') return x * x + y * y + z * z <= half * half;
  const isAcross = shape === 'box' ? Math.abs(x) <= half && Math.abs(z) <= half : x * x + z * z <= half * half;
  return isAcross && Math.abs(y) <= half;
}

const local = /* @__PURE__ */ new Vector3();

/** Finds the volumes that hold a point. Each is in the finest grid where it spans at most two cells each way, however huge. */
export class VolumeIndex<Item> {
  /** By the width of their cells. */
  readonly #grids = new Map<number, Map<number, Set<Indexed<Item>>>>();
  readonly #indexed = new Map<Item, Indexed<Item>>();

  set(item: Item, shape: Shape, matrix: Matrix4): void {
    this.delete(item);
    const box = new Box3(new Vector3().setScalar(-half), new Vector3().setScalar(half)).applyMatrix4(matrix);
    const longest = Math.max(...box.getSize(local).toArray(), 1);
    // The game may have scaled it to nothing, or sent it nowhere.
    if (!Number.isFinite(longest) || !matrix.determinant()) return;
    const width = growth ** Math.ceil(Math.log(longest * 1.001) / Math.log(growth));
    const [low, high] = [box.min.divideScalar(width).floor(), box.max.divideScalar(width).floor()];
    const cells = new Set<number>();
    for (const x of [low.x, high.x])
      for (const y of [low.y, high.y]) for (const z of [low.z, high.z]) cells.add(cellAt(x, y, z));
    const indexed = { item, shape, inverse: matrix.clone().invert(), width, cells };
    const grid = this.#grids.get(width) ?? new Map<number, Set<Indexed<Item>>>();
    for (const cell of cells) grid.set(cell, (grid.get(cell) ?? new Set<Indexed<Item>>()).add(indexed));
    this.#grids.set(width, grid);
    this.#indexed.set(item, indexed);
  }

  delete(item: Item): void {
    const indexed = this.#indexed.get(item);
    const grid = indexed && this.#grids.get(indexed.width);
    if (!indexed || !grid) return;
    for (const cell of indexed.cells) {
      const others = grid.get(cell);
      if (others?.delete(indexed) && others.size === 0) grid.delete(cell);
    }
    if (grid.size === 0) this.#grids.delete(indexed.width);
    this.#indexed.delete(item);
  }

  at(point: Vector3Like): Item[] {
    const found: Item[] = [];
    for (const [width, grid] of this.#grids) {
      const near = grid.get(
        cellAt(Math.floor(point.x / width), Math.floor(point.y / width), Math.floor(point.z / width)),
      );
      if (!near) continue;
      for (const { item, shape, inverse } of near)
        if (holds(shape, local.copy(point).applyMatrix4(inverse))) found.push(item);
    }
    return found;
  }
}
