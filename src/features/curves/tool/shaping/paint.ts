import type { Pen } from 'midplay/editor/viewport';
import { heightAt } from '../../ground';
import { curveKind } from '../../kind';
import { tuple, vector } from '../../shape/vectors';
import { itemOf } from '../editing';
import type { CurvesToolState } from '../state';
import { lineOf } from './outline';
import { lineColors, paintPoints } from './paint-points';
import type { Sight, Stretch } from './sight';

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
  const { drop } = lineOf(runtime, current, curve);
  paintPoints(state, pen, current, curve, drop && ((point) => tuple(drop(vector(point)))));
}
