import type { Vec3 } from 'midplay';
import type { Curve } from '../../kind';
import { bezier, segmentsOf } from '../../shape/trace';
import { tripleOf } from '../../shape/triples';
import { type CurveEditing, type CurvePen, colorOf, itemOf } from '../editing';
import { withKnotInserted } from './knots';
import { positionOf } from './points';

/** How near, in CSS pixels, the pointer must be to a curve's line. */
export const lineReach = 8;

export const lineColors = { selected: '#ffd166', other: '#dfe6ff' };

/** With more knots than this, only the selected ones show their handles and numbers. */
const fewKnots = 24;

/** `drop` gives where a point shows, if the line doesn't lie where the curve is. */
export function paintPoints(
  state: CurveEditing,
  pen: CurvePen,
  id: string,
  curve: Curve,
  drop?: (point: Vec3) => Vec3,
): void {
  const { tool, viewport } = state;
  const isIdle = !viewport.mode && !state.cannotShape();
  const hasFewKnots = curve.knots.length <= fewKnots;
  const gapOnScreen = (...points: [Vec3, Vec3]) => {
    const [a, b] = points.map((point) => state.project(point));
    return a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) : 0;
  };

  (isIdle ? segmentsOf(curve) : []).forEach(({ from, to }, segment) => {
    if (gapOnScreen(from.position, to.position) < 90) return;
    const click = () => {
      state.reshape('Insert knot', (shape) => withKnotInserted(shape, segment, 0.5));
      tool.selection.set([itemOf(id, { index: segment + 1 })]);
    };
    const middle = tripleOf(bezier(from, to)(0.5));
    pen.dot(drop?.(middle) ?? middle, { label: '+', size: 5.5, color: '#f4f6ff', click });
  });

  curve.knots.forEach(({ position }, index) => {
    const color = colorOf(index);
    const handles = (['in', 'out'] as const).map((handle) => ({ index, handle }));
    const isSelected = [{ index }, ...handles].some((point) => tool.selection.has(itemOf(id, point)));
    for (const point of isIdle && isSelected ? handles : []) {
      const tip = positionOf(curve, point) ?? position;
      const isUnused = !curve.closed && index === (point.handle === 'in' ? 0 : curve.knots.length - 1);
      // A handle under its knot would take the knot's clicks.
      if (isUnused || gapOnScreen(tip, position) < 6) continue;
      pen.line([position, tip], { color, width: 1.5 });
      pen.dot(tip, { color, size: 5, shape: 'diamond', item: itemOf(id, point) });
    }
    // A knot that is off the ground is tied to its place on the line.
    if (drop) pen.line([position, drop(position)], { color, width: 1 });
    const label = hasFewKnots || isSelected ? `${index + 1}` : undefined;
    pen.dot(position, { color, label, item: itemOf(id, { index }) });
  });
}
