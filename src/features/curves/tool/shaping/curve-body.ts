import { pickRecord } from 'midplay/world/tool';
import { Box3, Quaternion, type Ray } from 'three';
import { curveKind, type Shape } from '../../kind';
import { transformed } from '../../shape/transform';
import { vector } from '../../shape/vectors';
import { itemOf, pointOf } from '../editing';
import { snapEnd } from '../roads/snap-end';
import type { CurvesToolState } from '../state';
import { lineOf, lineUnder } from './outline';
import { positionOf, withPointsCarried } from './points';
import { centreOf } from './reshape';
import { byCurve, selectableCurves } from './selectable';

/** The curve that a ray points at: by its line, which is drawn over everything, or by something that it placed. */
export function curveUnder(
  state: CurvesToolState,
  ray: Ray,
  showsLines = state.tool.isActive,
): { id: string; rule?: string; distance: number } | undefined {
  const { tool, runtime } = state;
  const isFree = (id: string) => !tool.selection.isLocked(itemOf(id)) && !tool.selection.isHidden(itemOf(id));
  const hit = pickRecord(tool, runtime.placements, curveKind, ray);
  const lined = (showsLines ? tool.ids(curveKind) : []).find((id) => isFree(id) && lineUnder(state, id, ray));
  if (lined === undefined) return hit && { id: hit.id, rule: hit.placedBy, distance: hit.distance };
  return { id: lined, rule: hit?.id === lined ? hit.placedBy : undefined, distance: 0 };
}

/** Lets curves, knots and handles be picked, moved, copied and deleted. */
export function addCurveBody(state: CurvesToolState): void {
  const { tool, viewport, space, runtime } = state;
  const get = (id: string) => state.runtime.framed.get(id);

  tool.selectable(curveKind, {
    ...state.parents.selectable,
    ...selectableCurves(state),
    hide: (id, isHidden) => runtime.placements.hide(curveKind, id, isHidden),
  });

  viewport.add(curveKind, {
    outline: false,
    items: () => tool.ids(curveKind).map((id) => itemOf(id)),
    pick(ray) {
      const hit = curveUnder(state, ray);
      if (hit?.rule !== undefined) state.chosenRule = hit.rule;
      return hit;
    },
    bounds({ id, part }) {
      const curve = get(id);
      const position = curve && part !== undefined && positionOf(curve, pointOf(part));
      const points = position ? [vector(position)] : curve && lineOf(state.runtime, id, curve).shown;
      return points && { box: new Box3().setFromPoints(points).expandByScalar(2), matrix: space.matrix };
    },
    line({ id }) {
      const curve = get(id);
      return curve && lineOf(runtime, id, curve).shown.map((point) => space.toWorld(point));
    },
    pose({ id, part }) {
      const curve = get(id);
      if (!curve?.knots.length || state.parents.isCarried(id)) return undefined;
      if (part === undefined)
        return { position: space.toWorld(centreOf(curve)), quaternion: new Quaternion(), scale: [1, 1, 1] };
      const position = positionOf(curve, pointOf(part));
      return position && { position: space.toWorld(position) };
    },
    drag(items) {
      // From the starting knots each time, so that snapping can't drift.
      const curves = byCurve(state, items);
      return (tx, _, moved) => {
        const transform = space.transform(moved);
        // Any other move says where the height is to be, as one that snaps to a surface does.
        const isLevel = Math.abs(transform.elements[13]) < 1e-6;
        for (const { id, curve, points } of curves) {
          const carry = (shape: Shape) =>
            points ? withPointsCarried(shape, points, transform) : transformed(shape, transform);
          const knots = isLevel ? state.overLand(curve, carry) : carry(curve);
          const [only] = curves.length === 1 && points?.length === 1 ? points : [];
          const snapped = only && !only.handle && snapEnd(state, { ...curve, knots }, only.index, id);
          state.writeKnots(tx, id, snapped ? snapped.knots : knots);
        }
      };
    },
  });
}
