import type { GridBox, Patch } from 'midplay/land';

/** The most cells along a side. */
export const maxCells = 4096;

/** No grid point stands higher or lower than this, whatever its graph gives. */
export const maxHeight = 1e6;

/** The point in column `i` and row `j` is at x = i × cell and z = j × cell. Both run from `-half` to `half`. */
export interface Grid {
  readonly cell: number;
  readonly half: number;
}

/** A size that isn't an even number of cells is rounded up to one. */
export function gridOf({ size, cell }: { readonly size: number; readonly cell: number }): Grid {
  return { cell, half: Math.max(1, Math.ceil(size / cell / 2 - 1e-9)) };
}

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** Not three.js's, which would bring all of that into the worker. */
export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const wholeOf = ({ half }: Grid): GridBox => ({ minI: -half, minJ: -half, maxI: half, maxJ: half });

export const overlaps = (a: GridBox, b: GridBox): boolean =>
  a.minI <= b.maxI && b.minI <= a.maxI && a.minJ <= b.maxJ && b.minJ <= a.maxJ;

export function grown({ minI, minJ, maxI, maxJ }: GridBox, by: number): GridBox {
  return { minI: minI - by, minJ: minJ - by, maxI: maxI + by, maxJ: maxJ + by };
}

export function boxAround(boxes: readonly GridBox[]): GridBox {
  return boxes.reduce((a, b) => ({
    minI: Math.min(a.minI, b.minI),
    minJ: Math.min(a.minJ, b.minJ),
    maxI: Math.max(a.maxI, b.maxI),
    maxJ: Math.max(a.maxJ, b.maxJ),
  }));
}

/** Covers every cell that has a corner in the box. */
export function patchOf({ cell }: Grid, box: GridBox): Patch {
  const { minI, minJ, maxI, maxJ } = grown(box, 1);
  return { minX: minI * cell, minZ: minJ * cell, maxX: maxI * cell, maxZ: maxJ * cell };
}

/** A number for a pair of small whole numbers, which a Map finds faster than text. */
export const pairKey = (column: number, row: number): number => (row + 4096) * 8192 + column + 4096;

/** The height in a cell, which is cut in two from its corner at (i, j + 1) to that at (i + 1, j). */
export function heightInCell(heightAt: (i: number, j: number) => number, i: number, j: number, u: number, v: number) {
  const right = heightAt(i + 1, j);
  const below = heightAt(i, j + 1);
  if (u + v <= 1) return heightAt(i, j) * (1 - u - v) + right * u + below * v;
  return heightAt(i + 1, j + 1) * (u + v - 1) + right * (1 - v) + below * (1 - u);
}
