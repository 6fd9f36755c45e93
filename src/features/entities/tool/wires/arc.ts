import type { Stroke } from 'midplay/editor/viewport';
import type { Layout, Pen, Point } from '../view';

export const wireColor = '#ffe28a';

/** A wire's way through the world. Those between the same two entities each have a `lane`. */
export interface Arc {
  readonly from: Point;
  readonly to: Point;
  readonly lane?: number;
}

const steps = 16;
/** Where the arrowhead is, clear of the icon at the end and of the handle in the middle. */
const headStep = 12;

/** The point at a fraction of the way. */
export const pointOn = (layout: Layout, { from, to, lane = 0 }: Arc, fraction: number): Point =>
  layout.between(from, to, fraction, 4 * fraction * (1 - fraction) * (0.18 + 0.1 * lane));

export function paintArc(pen: Pen, layout: Layout, arc: Arc, stroke: Stroke): void {
  const points = Array.from({ length: steps + 1 }, (_, step) => pointOn(layout, arc, step / steps));
  pen.line(points.slice(headStep), stroke);
  pen.line(points.slice(0, headStep + 1), { ...stroke, arrow: true });
}
