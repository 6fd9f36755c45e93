import { MathUtils, type Vector3 } from 'three';
import { findRoot } from '../shape/root';
import type { End } from './junctions';
import type { MainRoad } from './main-road';
import type { Run } from './runs';
import type { Section } from './section';

/** What each end of a curve branches from, if anything. */
export type MainRoads = Readonly<Partial<Record<End, MainRoad>>>;

/** Where a lane opens onto the road that it branches from. */
export interface Mouth {
  readonly end: End;
  readonly road: MainRoad;
  /** How far from that road's middle the lane stops, in half widths. With 0 it goes all the way. */
  readonly stopsAt: number;
  /** A mesh lies just over that road, so that the two don't flicker. The ground must stay under both. */
  readonly isOver: boolean;
}

const clearance = 0.04;
/** A lane lies in the road's surface up to the first of these, in half widths from its middle, and goes its own way from the second. */
const apron = [1.8, 5] as const;
/** The sine of the sharpest angle at which a lane can be cut off along the road's edge. */
const sharpestCut = 0.3;
const searchSteps = 32;

/** Those at the ends of a run, with a key for them. */
export function mouthsOf(
  run: Run,
  roads: MainRoads,
  how: Pick<Mouth, 'stopsAt' | 'isOver'>,
): { mouths: Mouth[]; key: string } {
  const mouths: Mouth[] = [];
  if (roads.start && !run.before) mouths.push({ ...how, end: 'start', road: roads.start });
  if (roads.end && !run.after) mouths.push({ ...how, end: 'end', road: roads.end });
  return { mouths, key: mouths.map(({ end, road }) => `${end} ${road.key}`).join() };
}

/**
 * Where a lane should stop, looking from the distance `from` towards `to`, and the level direction across the road there.
 * Undefined if it doesn't come out through that road's side, or does so at a glancing angle.
 */
export function findStop(
  { road, stopsAt }: Mouth,
  from: number,
  to: number,
  laneAt: (distance: number) => { readonly centre: Vector3; readonly ahead: Vector3 },
): { distance: number; across: Vector3 } | undefined {
  const distanceAt = (share: number) => from + (to - from) * share * share;
  const past = (share: number) => (road.sight(laneAt(distanceAt(share)).centre)?.aside ?? Infinity) - stopsAt;
  let below = past(0);
  for (let step = 1; step <= searchSteps && below < 0; step++) {
    const above = past(step / searchSteps);
    if (above >= 0) {
      const distance = distanceAt(findRoot(past, (step - 1) / searchSteps, below, step / searchSteps, above, 1e-3));
      const { centre, ahead } = laneAt(distance);
      const sighting = road.sight(centre);
      const isClean = sighting?.isBeside && Math.abs(sighting.across.dot(ahead)) > sharpestCut;
      return isClean ? { distance, across: sighting.across } : undefined;
    }
    below = above;
  }
  return undefined;
}

/** Leans and raises a section into the road's surface, as far as it is near that. `share` fades it, from 1 to 0. */
export function meetSurface({ centre, right }: Section, { road }: Mouth, halfWidth: number, share: number): void {
  const [left = 0, middle = 0, further = 0] = [-halfWidth, 0, halfWidth].map((across) => {
    const point = centre.clone().addScaledVector(right, across);
    const sighting = road.sight(point);
    return sighting ? (sighting.height - point.y) * (1 - MathUtils.smoothstep(sighting.aside, ...apron)) * share : 0;
  });
  // A section is straight, and the road may have a crest or a dip across it.
  centre.y += Math.max(middle, (left + further) / 2);
  if (halfWidth > 0) right.y += (further - left) / (2 * halfWidth);
}

/** How far a lane with some lift of its own must rise to lie over the road. */
export const riseOver = ({ road, isOver }: Mouth, lift: number): number =>
  isOver ? clearance + Math.max(road.lift - lift, 0) : 0;
