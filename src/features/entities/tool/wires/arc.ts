import type { Pen, Stroke, Viewport } from 'midplay/editor/viewport';
import type { Vector3 } from 'three';

export const wireColor = '#ffe28a';

/** A wire's way through the world. Those between the same two entities each have a `lane`. */
export interface Arc {
  readonly from: Vector3;
  readonly to: Vector3;
  readonly lane?: number;
}

const steps = 16;
/** Where the arrowhead is, clear of the icon at the end and of the handle in the middle. */
const headStep = 12;

/** The point at a fraction of the way. */
export function pointOn({ up }: Viewport, { from, to, lane = 0 }: Arc, fraction: number): Vector3 {
  const height = from.distanceTo(to) * (0.18 + 0.1 * lane);
  return from
    .clone()
    .lerp(to, fraction)
    .addScaledVector(up, 4 * fraction * (1 - fraction) * height);
}

export function paintArc(pen: Pen, viewport: Viewport, arc: Arc, stroke: Stroke): void {
  const points = Array.from({ length: steps + 1 }, (_, step) => pointOn(viewport, arc, step / steps));
  pen.line(points.slice(headStep), stroke);
  pen.line(points.slice(0, headStep + 1), { ...stroke, arrow: true });
}
