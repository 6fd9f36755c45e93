import type { Box3, Vector3Like } from 'three';

const hashOf = (x: number, y: number, z: number) =>
  (Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663) ^ Math.imul(z, 83_492_791)) & 0x3fffffff;

/** Where a box is filed: by its middle, in the smallest cell that is as wide as it is. */
export function cellOf({ min, max }: Box3, leastWidth: number): { width: number; hash: number } {
  const size = Math.max(max.x - min.x, max.y - min.y, max.z - min.z, leastWidth);
  const width = leastWidth * 2 ** Math.ceil(Math.log2(size / leastWidth));
  const indexOf = (from: number, to: number) => Math.floor((from + to) / 2 / width);
  return { width, hash: hashOf(indexOf(min.x, max.x), indexOf(min.y, max.y), indexOf(min.z, max.z)) };
}

export function distanceTo({ min, max }: Box3, { x, y, z }: Vector3Like): number {
  const gapX = Math.max(min.x - x, 0, x - max.x);
  const gapY = Math.max(min.y - y, 0, y - max.y);
  const gapZ = Math.max(min.z - z, 0, z - max.z);
  return Math.sqrt(gapX * gapX + gapY * gapY + gapZ * gapZ);
}

/** Finds things of any size by place. A thing's bounds must not change while it is here. */
export class Grid<Thing extends { readonly bounds: Box3 }> {
  /** By the width of their cells, and then by a cell's hash. */
  readonly #levels = new Map<number, Map<number, Set<Thing>>>();

  constructor(private readonly leastWidth: number) {}

  add(thing: Thing): void {
    const { width, hash } = cellOf(thing.bounds, this.leastWidth);
    const cells = this.#levels.get(width) ?? new Map<number, Set<Thing>>();
    this.#levels.set(width, cells.set(hash, (cells.get(hash) ?? new Set<Thing>()).add(thing)));
  }

  delete(thing: Thing): void {
    const { width, hash } = cellOf(thing.bounds, this.leastWidth);
    const cells = this.#levels.get(width);
    const cell = cells?.get(hash);
    cell?.delete(thing);
    if (cell?.size === 0) cells?.delete(hash);
    if (cells?.size === 0) this.#levels.delete(width);
  }

  within(point: Vector3Like, radius: number): Thing[] {
    const found: Thing[] = [];
    for (const [width, cells] of this.#levels) {
      for (const hash of hashesAround(point, radius + width / 2, width, cells.size) ?? cells.keys()) {
        for (const thing of cells.get(hash) ?? []) if (distanceTo(thing.bounds, point) <= radius) found.push(thing);
      }
    }
    return found;
  }
}

/** Undefined if there would be more than `most`. */
function hashesAround(point: Vector3Like, reach: number, width: number, most: number): Set<number> | undefined {
  const span = Math.floor((2 * reach) / width) + 2;
  if (span ** 3 > most) return undefined;
  const firstOf = (middle: number) => Math.floor((middle - reach) / width);
  const hashes = new Set<number>();
  for (let x = 0; x < span; x++) {
    for (let y = 0; y < span; y++) {
      for (let z = 0; z < span; z++)
        hashes.add(hashOf(firstOf(point.x) + x, firstOf(point.y) + y, firstOf(point.z) + z));
    }
  }
  return hashes;
}
