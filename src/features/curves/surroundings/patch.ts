import type { Patch } from 'midplay/land';
import type { Knot, Rule, Shape } from '../kind';

/** Tells whether a change reaches a rule whose spots all lie in an area. */
export type Disturbance = (rule: Rule, area: Patch) => boolean;

export const overlap = (a: Patch, b: Patch): boolean =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minZ <= b.maxZ && b.minZ <= a.maxZ;

export const widened = ({ minX, minZ, maxX, maxZ }: Patch, margin: number): Patch => ({
  minX: minX - margin,
  minZ: minZ - margin,
  maxX: maxX + margin,
  maxZ: maxZ + margin,
});

export function patchAround(points: Iterable<{ readonly x: number; readonly z: number }>): Patch {
  const patch = { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity };
  for (const { x, z } of points) {
    patch.minX = Math.min(patch.minX, x);
    patch.minZ = Math.min(patch.minZ, z);
    patch.maxX = Math.max(patch.maxX, x);
    patch.maxZ = Math.max(patch.maxZ, z);
  }
  return patch;
}

/** How far from a spot a rule may look at the ground: its props stray, and a slope is measured beside each. */
export const strayOf = ({ random }: Rule): number => random.horizontal + 0.1;

/** A mitre at a sharp knot reaches up to this many offsets from the curve. */
const longestMitre = 5;

const patches = new WeakMap<Shape, Patch>();

/** A Bezier curve keeps within its handles. */
function patchOfCurve(shape: Shape): Patch {
  const withHandles = ({ position: [x, , z], in: back, out }: Knot) => [
    { x, z },
    { x: x + back[0], z: z + back[2] },
    { x: x + out[0], z: z + out[2] },
  ];
  const patch = patches.get(shape) ?? patchAround(shape.knots.flatMap(withHandles));
  patches.set(shape, patch);
  return patch;
}

/** The most that a curve's knots multiply an offset by. */
export const widestOf = ({ knots }: Shape): number =>
  knots.reduce((most, { width = 1 }) => Math.max(most, width), 0) || 1;

/** All the ground that a rule along or inside a curve may look at. */
export function areaOf(shape: Shape, rule: Rule): Patch {
  const aside = rule.mode === 'fill' ? 0 : Math.abs(rule.offset) * widestOf(shape) * longestMitre;
  return widened(patchOfCurve(shape), aside + strayOf(rule));
}

/** Whether a curve that a rule keeps so far from may leave out or fade a spot of an area. */
export const reachesInto = (curve: Shape, distance: number, { fade = 0 }: Rule, area: Patch): boolean =>
  overlap(patchOfCurve(curve), widened(area, distance + fade));
