import { splitsOf } from 'midplay/chunks';
import type { Grid } from '../shape/grid';
import { boxOf, type Place, treeOf, widthOf } from './place';

/** What a camera needs of a terrain. Lengths are in cells. */
export interface Viewpoint {
  readonly i: number;
  readonly j: number;
  /** It sees the ground as if from at least this far, as a camera does that is high above it. */
  readonly height: number;
  /** It sees all the ground within this radius equally large, as an orthographic camera does. */
  readonly radius: number;
}

/** A place is drawn by its children while it is nearer than this many of its own widths. */
const splitsWithin = 1.25;

export function distanceTo(place: Place, grid: Grid, { i, j, height, radius }: Viewpoint): number {
  const { minI, minJ, maxI, maxJ } = boxOf(place, grid);
  const level = Math.hypot(Math.max(minI - i, 0, i - maxI), Math.max(minJ - j, 0, j - maxJ));
  return Math.hypot(Math.max(level - radius, 0), height);
}

/** The places that a viewpoint would have drawn by their children. */
export const splitsFor = (grid: Grid, viewpoint: Viewpoint): Map<number, Place> =>
  splitsOf(treeOf(grid), (place) =>
    place.level === 0 ? 0 : (splitsWithin * widthOf(place.level)) / distanceTo(place, grid, viewpoint),
  );
