import type { Vec3 } from 'midplay';
import type { Pen } from 'midplay/editor/viewport';
import { heightAt } from '../../ground';
import { type Curve, curveKind } from '../../kind';
import { bezier, segmentsOf } from '../../shape/trace';
import { vector } from '../../shape/vectors';
import { type CurvesToolState, colorOf, itemOf } from '../state';
import { positionOf } from './curve-body';
import { withKnotInserted } from './knots';
import { lineOf } from './outline';
import type { Sight, Stretch } from './sight';

export const lineColors = { selected: '#ffd166', other: '#dfe6ff' };

/** With more knots than this, only the selected ones show their handles and numbers. */
const fewKnots = 24;

function paintPoints(state: CurvesToolState, pen: Pen, id: string, curve: Curve): void {
  const { tool, viewport, space } = state;
  const { drop } = lineOf(state.runtime, id, curve);
  const isIdle = !viewport.mode && !state.cannotShape();
  const hasFewKnots = curve.knots.length <= fewKnots;
  const gapOnScreen = (...points: [Vec3, Vec3]) => {
    const [a, b] = points.map((point) => viewport.project(space.toWorld(point)));
    return a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) : 0;
  };

  (isIdle ? segmentsOf(curve) : []).forEach(({ from, to }, segment) => {
    if (gapOnScreen(from.position, to.position) < 90) return;
    const click = () => {
      state.reshape('Insert knot', (shape) => withKnotInserted(shape, segment, 0.5));
      tool.selection.set([itemOf(id, { index: segment + 1 })]);
    };
    const middle = bezier(from, to)(0.5);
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
    if (drop) pen.line([position, drop(vector(position))], { color, width: 1 });
    const label = hasFewKnots || isSelected ? `${index + 1}` : undefined;
    pen.dot(position, { color, label, item: itemOf(id, { index }) });
  });
}

/** The aim is always in the middle of the screen, so a plumb line to the ground shows how far away it is. */
function paintAim({ viewport, space, runtime }: CurvesToolState, pen: Pen): void {
  const aim = space.fromWorld(viewport.aim.point);
  const foot = [aim[0], (runtime.ground && heightAt(runtime.ground, aim[0], aim[2])) ?? 0, aim[2]] as const;
  const stroke = { color: '#ffffffb0', width: 1 };
  pen.line([aim, foot], { ...stroke, dashed: true });
  pen.ring(foot, viewport.aim.distance / 50, stroke);
  pen.dot(aim, { color: '#ffffff', size: 2.5, shape: 'diamond' });
  pen.text(aim, 'Aim');
}

function paintLine(pen: Pen, stretches: readonly Stretch[], isSelected: boolean): void {
  const seen = isSelected ? { color: lineColors.selected, width: 3 } : { color: `${lineColors.other}b0`, width: 1.5 };
  const hidden = { color: isSelected ? `${lineColors.selected}90` : `${lineColors.other}48`, width: 1, dashed: true };
  for (const { points, isHidden } of stretches) pen.line(points, isHidden ? hidden : seen);
}

/** Draws every curve's line, and the points of the one being worked on. */
export function paintCurves(state: CurvesToolState, sight: Sight, pen: Pen): void {
  const { tool, runtime, id: current, curve } = state;
  const selected = new Set(tool.selection.ids(curveKind));
  const lines = tool.ids(curveKind).flatMap((id) => {
    const shape = state.runtime.framed.get(id);
    return shape && !tool.selection.isHidden(itemOf(id)) ? { id, points: lineOf(runtime, id, shape).shown } : [];
  });
  sight.update(lines.map(({ points }) => points));
  for (const { id, points } of lines) paintLine(pen, sight.stretchesOf(points), selected.has(id));
  if (current === undefined || !curve || tool.selection.isHidden(itemOf(current))) return;
  if (state.point) paintAim(state, pen);
  paintPoints(state, pen, current, curve);
}
