import type { Box, Pointer, Vec2 } from 'midplay/editor/viewport-2d';
import { curveKind } from '../../kind';
import { onLevel, transformed } from '../../shape/transform';
import { itemOf, pointOf } from '../editing';
import { lineColors, paintPoints } from '../shaping/paint-points';
import { positionOf, withPointsCarried } from '../shaping/points';
import { centreOf } from '../shaping/reshape';
import { byCurve, outlineOfCurves, selectableCurves } from '../shaping/selectable';
import type { StageCurveEditing } from './state';

function boxAround(points: readonly Vec2[]): Box | undefined {
  if (points.length === 0) return undefined;
  const extreme = (pick: (a: number, b: number) => number, axis: 0 | 1) =>
    points.map((point) => point[axis]).reduce((a, b) => pick(a, b));
  const x = extreme(Math.min, 0);
  const y = extreme(Math.min, 1);
  return { x, y, width: extreme(Math.max, 0) - x, height: extreme(Math.max, 1) - y };
}

/** The curve that the pointer is on: by its line, which is drawn over everything, or by a sprite that it placed. */
export function curveUnder(state: StageCurveEditing, pointer: Pointer, showsLines = state.tool.isActive) {
  const { tool } = state;
  const isFree = (id: string) =>
    tool.mayChange(curveKind, id) && !tool.selection.isLocked(itemOf(id)) && !tool.selection.isHidden(itemOf(id));
  const lined = (showsLines ? tool.ids(curveKind) : []).find((id) => isFree(id) && state.pointOnLine(id, pointer));
  return lined === undefined ? state.spriteUnder(pointer, isFree) : { id: lined, ruleId: undefined, object: undefined };
}

/** Lets curves, knots and handles be listed, drawn, picked, moved, copied and deleted. */
export function addCurveBody(state: StageCurveEditing): void {
  const { tool, viewport, runtime, poses, unit, onStage } = state;
  const get = (id: string) => runtime.framed.get(id);

  tool.selectable(curveKind, {
    withoutOwner: poses.selectable.withoutOwner,
    ...selectableCurves(state),
    hide: (id, isHidden) => runtime.hide(id, isHidden),
  });
  tool.outline(curveKind, { ...poses.outline, ...outlineOfCurves(state, [0, 2]) });

  state.draw((pen) => {
    const { id: current, curve } = state;
    const selected = new Set(tool.selection.ids(curveKind));
    for (const id of tool.ids(curveKind).filter((id) => !tool.selection.isHidden(itemOf(id)))) {
      pen.line(
        state.lineOf(id),
        selected.has(id) ? { color: lineColors.selected, width: 3 } : { color: `${lineColors.other}b0`, width: 1.5 },
      );
    }
    if (current !== undefined && curve && !tool.selection.isHidden(itemOf(current)))
      paintPoints(state, pen, current, curve);
  });

  // Picking serves hovering too, so it is the press that shows a sprite's rule.
  tool.stage.addEventListener('pointerdown', (press) => {
    const hit = press.button === 0 && !viewport.mode ? curveUnder(state, viewport.pointerAt(press)) : undefined;
    state.chosenRule = hit?.ruleId ?? state.chosenRule;
  });

  viewport.add(curveKind, {
    outline: false,
    items: () => tool.ids(curveKind).map((id) => itemOf(id)),
    pick(pointer) {
      const hit = curveUnder(state, pointer);
      return hit && { id: hit.id, object: hit.object };
    },
    bounds({ id, part }) {
      const curve = get(id);
      const position = curve && part !== undefined && positionOf(curve, pointOf(part));
      const box = boxAround((position ? [position] : state.lineOf(id)).map(onStage));
      return box && { box };
    },
    line: ({ id, part }) => (part === undefined ? state.lineOf(id).map(onStage) : undefined),
    pose({ id, part }) {
      const curve = get(id);
      if (!curve?.knots.length || poses.isCarried(id)) return undefined;
      if (part === undefined) return { position: onStage(centreOf(curve)), angle: 0, scale: [1, 1] };
      const position = positionOf(curve, pointOf(part));
      return position && { position: onStage(position) };
    },
    drag(items) {
      // From the starting knots each time, so that snapping can't drift.
      const curves = byCurve(state, items);
      return (tx, _, moved) => {
        const transform = onLevel(moved, 0, unit);
        for (const { id, curve, points } of curves) {
          state.writeKnots(
            tx,
            id,
            points ? withPointsCarried(curve, points, transform) : transformed(curve, transform),
          );
        }
      };
    },
  });
}
