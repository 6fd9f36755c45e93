import type { Vec3 } from 'midplay';
import type { Knot, Shape } from '../../kind';
import { bezier, segmentsOf } from '../../shape/trace';
import { type Affine, transformed } from '../../shape/transform';
import { minus, plus, tripleOf } from '../../shape/triples';
import type { CurvePoint } from '../editing';
import { withAutoHandles, withHandleAt, withKnotAt, withoutJunction } from './knots';

export function positionOf({ knots }: Shape, { index, handle }: CurvePoint): Vec3 | undefined {
  const knot = knots[index];
  return knot && (handle ? plus(knot.position, knot[handle]) : knot.position);
}

export function withPointAt(shape: Shape, { index, handle }: CurvePoint, position: Vec3): Knot[] {
  if (!handle) return withKnotAt(shape, index, position);
  return withHandleAt(shape, index, handle, minus(position, shape.knots[index]?.position ?? position));
}

/** Carries some of a curve's points along, which frees an end. A handle whose knot is among them simply goes with it. */
export function withPointsCarried(shape: Shape, points: readonly CurvePoint[], transform: Affine): Knot[] {
  const indices = points.flatMap(({ index, handle }) => (handle ? [] : index));
  const carried = transformed(shape, transform);
  const knots = shape.knots.map((knot, index) =>
    indices.includes(index) ? withoutJunction(carried[index] ?? knot) : knot,
  );
  return points
    .filter(({ index }) => !indices.includes(index))
    .reduce(
      (knots, point) =>
        withPointAt({ ...shape, knots }, point, positionOf({ ...shape, knots: carried }, point) ?? [0, 0, 0]),
      withAutoHandles({ ...shape, knots }, indices),
    );
}

/** A curve as a line of short steps. */
export function pointsAlong(shape: Shape): Vec3[] {
  const steps = Math.min(24, Math.ceil(2000 / shape.knots.length));
  return segmentsOf(shape).flatMap(({ from, to }, segment) => {
    const at = bezier(from, to);
    return Array.from({ length: steps + 1 }, (_, step) => tripleOf(at(step / steps))).slice(segment && 1);
  });
}
