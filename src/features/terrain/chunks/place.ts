import type { Quadtree } from 'midplay/chunks';
import type { GridBox } from 'midplay/land';
import { type Grid, pairKey } from '../shape/grid';

/** How many cells a chunk draws along each side, at any level. */
export const chunkSide = 32;

/** One square of the quadtree. At level 0 it draws every grid point, and at each level above, every other of those. */
export interface Place {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

/** Towards −x, +x, −z and +z. A side's index is its bit in a set of sides. */
export const sides = [
  { across: -1, down: 0 },
  { across: 1, down: 0 },
  { across: 0, down: -1 },
  { across: 0, down: 1 },
] as const;

export const keyOf = ({ level, column, row }: Place): number => pairKey(column, row) * 8 + level;

/** In cells of the grid. */
export const widthOf = (level: number): number => chunkSide * 2 ** level;

/** Its grid points, as far as the terrain goes. */
export function boxOf({ level, column, row }: Place, { half }: Grid): GridBox {
  const width = widthOf(level);
  return {
    minI: Math.max(column * width, -half),
    minJ: Math.max(row * width, -half),
    maxI: Math.min((column + 1) * width, half),
    maxJ: Math.min((row + 1) * width, half),
  };
}

export function isOn(place: Place, grid: Grid): boolean {
  const { minI, minJ, maxI, maxJ } = boxOf(place, grid);
  return minI < maxI && minJ < maxJ;
}

/** Every place of a level. */
export function placesAt(level: number, { half }: Grid): Place[] {
  const reach = Math.ceil(half / widthOf(level));
  const indices = Array.from({ length: 2 * reach }, (_, index) => index - reach);
  return indices.flatMap((row) => indices.map((column) => ({ level, column, row })));
}

/** The four coarsest, which meet at the origin. */
export const rootsOf = (grid: Grid): Place[] =>
  placesAt(Math.max(0, Math.ceil(Math.log2(grid.half / chunkSide))), grid);

export function childrenOf({ level, column, row }: Place, grid: Grid): Place[] {
  return [0, 1, 2, 3]
    .map((index) => ({ level: level - 1, column: 2 * column + (index & 1), row: 2 * row + (index >> 1) }))
    .filter((child) => isOn(child, grid));
}

/** Its neighbours are in the order of `sides`. */
export function treeOf(grid: Grid): Quadtree<Place> {
  const roots = rootsOf(grid);
  return {
    roots,
    keyOf,
    parentOf: ({ level, column, row }) =>
      level === roots[0]?.level ? undefined : { level: level + 1, column: column >> 1, row: row >> 1 },
    childrenOf: (place) => childrenOf(place, grid),
    neighboursOf: ({ level, column, row }) =>
      sides
        .map(({ across, down }) => ({ level, column: column + across, row: row + down }))
        .map((neighbour) => (isOn(neighbour, grid) ? neighbour : undefined)),
  };
}
