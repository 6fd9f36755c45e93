import type { Grid } from '../shape/grid';
import { boxOf, childrenOf, isOn, keyOf, neighboursOf, type Place, parentOf, rootsOf, widthOf } from './place';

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

/** The places that a viewpoint would have drawn by their children. No two that are then drawn side by side differ by more than a level. */
export function splitsFor(grid: Grid, viewpoint: Viewpoint): Map<number, Place> {
  const roots = rootsOf(grid);
  const splits = new Map<number, Place>();
  function split(place: Place): void {
    if (splits.has(keyOf(place))) return;
    splits.set(keyOf(place), place);
    if (place.level === roots[0]?.level) return;
    for (const neighbour of neighboursOf(place)) if (isOn(neighbour, grid)) split(parentOf(neighbour));
  }
  function visit(place: Place): void {
    if (place.level === 0 || distanceTo(place, grid, viewpoint) >= splitsWithin * widthOf(place.level)) return;
    split(place);
    childrenOf(place, grid).forEach(visit);
  }
  roots.forEach(visit);
  return splits;
}

export interface Leaf {
  readonly place: Place;
  /** A bit for each side on which its neighbour is finer. */
  readonly finerSides: number;
}

/** What to draw: as near to the wanted splits as the chunks that are built allow, and still with no cracks. */
export function leavesOf(grid: Grid, wanted: ReadonlyMap<number, Place>, isBuilt: (place: Place) => boolean): Leaf[] {
  const leaves: Leaf[] = [];
  for (let places = rootsOf(grid).filter(isBuilt); places.length > 0; ) {
    const present = new Set(places.map(keyOf));
    const canSplit = (place: Place) =>
      wanted.has(keyOf(place)) &&
      childrenOf(place, grid).every(isBuilt) &&
      neighboursOf(place).every((neighbour) => present.has(keyOf(neighbour)) || !isOn(neighbour, grid));
    const splitting = places.filter(canSplit);
    const splits = new Set(splitting.map(keyOf));
    for (const place of places.filter((each) => !splits.has(keyOf(each)))) {
      const finerSides = neighboursOf(place).reduce(
        (bits, other, side) => bits | (Number(splits.has(keyOf(other))) << side),
        0,
      );
      leaves.push({ place, finerSides });
    }
    places = splitting.flatMap((place) => childrenOf(place, grid));
  }
  return leaves;
}
