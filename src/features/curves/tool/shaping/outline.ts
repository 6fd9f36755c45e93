import { type Ray, Vector3 } from 'three';
import type { Shape } from '../../kind';
import { bezier, segmentsOf } from '../../shape/trace';

const outlines = new WeakMap<Shape, Vector3[]>();

/** A curve as a line to draw and to click. */
export function outlineOf(shape: Shape): Vector3[] {
  const steps = Math.min(24, Math.ceil(2000 / shape.knots.length));
  const outline =
    outlines.get(shape) ??
    segmentsOf(shape).flatMap(({ from, to }, segment) => {
      const at = bezier(from, to);
      return Array.from({ length: steps + 1 }, (_, step) => new Vector3().copy(at(step / steps))).slice(segment && 1);
    });
  outlines.set(shape, outline);
  return outline;
}

/** The point of a curve that looks nearest to a ray. */
export function nearestInSight(shape: Shape, ray: Ray): Vector3 | undefined {
  const outline = outlineOf(shape);
  const onRay = new Vector3();
  const onCurve = new Vector3();
  let found: Vector3 | undefined;
  let least = Infinity;
  outline.forEach((point, index) => {
    const miss = ray.distanceSqToSegment(outline[index - 1] ?? point, point, onRay, onCurve);
    const angle = miss / onRay.distanceToSquared(ray.origin);
    if (angle < least) {
      found = onCurve.clone();
      least = angle;
    }
  });
  return found;
}
