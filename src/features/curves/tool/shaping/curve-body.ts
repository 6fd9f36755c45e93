import type { Vec3 } from 'midplay';
import type { Item } from 'midplay/editor/shell';
import { pickRecord } from 'midplay/world/tool';
import { Box3, type Matrix4, Quaternion, type Ray, Vector3 } from 'three';
import { type Curve, curveKind, type Knot, type Shape } from '../../kind';
import { transformed } from '../../shape/transform';
import { tuple, vector } from '../../shape/vectors';
import { freeFollowers } from '../roads/keep-junctions';
import { snapEnd } from '../roads/snap-end';
import { type CurvePoint, type CurvesToolState, itemOf, pointOf } from '../state';
import { copyKnots, copyStep, pasteKnots } from './knot-copies';
import { withAutoHandles, withHandleAt, withKnotAt, withoutJunction, withoutKnots } from './knots';
import { type LinePoint, lineOf, nearestInSight } from './outline';
import { centreOf, movedBy } from './reshape';

export function positionOf({ knots }: Shape, { index, handle }: CurvePoint): Vec3 | undefined {
  const knot = knots[index];
  return knot && (handle ? tuple(vector(knot.position).add(vector(knot[handle]))) : knot.position);
}

export function withPointAt(shape: Shape, { index, handle }: CurvePoint, position: Vec3): Knot[] {
  if (!handle) return withKnotAt(shape, index, position);
  return withHandleAt(
    shape,
    index,
    handle,
    tuple(vector(position).sub(vector(shape.knots[index]?.position ?? position))),
  );
}

/** Carries some of a curve's points along, which frees an end. A handle whose knot is among them simply goes with it. */
function withPointsCarried(shape: Shape, points: readonly CurvePoint[], transform: Matrix4): Knot[] {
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

/** How near, in CSS pixels, the pointer must be to a curve's line. */
const lineReach = 8;

/** The point of a curve's line that is under a world ray, if one is. */
export function lineUnder(state: CurvesToolState, id: string, ray: Ray): LinePoint | undefined {
  const { viewport, space, runtime } = state;
  const curve = state.runtime.framed.get(id);
  const point = curve && nearestInSight(lineOf(runtime, id, curve), space.ray(ray));
  const world = point && vector(space.toWorld(point.shown));
  const [a, b] = world
    ? [viewport.project(world), viewport.project(ray.closestPointToPoint(world, new Vector3()))]
    : [];
  return a && b && Math.hypot(a[0] - b[0], a[1] - b[1]) <= lineReach ? point : undefined;
}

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

  /** Each curve among some items, with its points, or with none if it is there whole. */
  function byCurve(items: readonly Item[]): { id: string; curve: Curve; points?: CurvePoint[] }[] {
    return [...new Set(items.map(({ id }) => id))].flatMap((id) => {
      const curve = get(id);
      const own = items.filter((item) => item.id === id);
      const points = own.flatMap(({ part }) => (part === undefined ? [] : pointOf(part)));
      return curve ? { id, curve, points: points.length === own.length ? points : undefined } : [];
    });
  }

  tool.selectable(curveKind, {
    ...state.parents.selectable,
    noun: 'curve',
    hide: (id, isHidden) => runtime.placements.hide(curveKind, id, isHidden),
    exists: ({ id, part }) => (part === undefined ? !!get(id) : !!get(id)?.knots[pointOf(part).index]),
    step: () => copyStep,
    copy: (items) => copyKnots(state, items),
    paste: (tx, content) => pasteKnots(state, tx, content),
    vary: (curve, step) => ({ knots: movedBy(curve, step) }),
    remove(tx, items) {
      const next: Item[] = [];
      const removed: string[] = [];
      for (const { id, curve, points } of byCurve(items)) {
        const indices = points?.flatMap(({ index, handle }) => (handle ? [] : index)) ?? [];
        if (!points || indices.length === curve.knots.length) {
          tx.remove(curveKind, id);
          removed.push(id);
          continue;
        }
        const left = curve.knots.length - indices.length;
        if (indices.length > 0 && left < 2)
          throw new Error('A curve needs two knots. To delete all of it, press Escape and then Delete.');
        // A knot stays selected, or a second Delete would take the curve.
        next.push(itemOf(id, { index: Math.min(left - 1, ...points.map(({ index }) => index)) }));
        const retract = (knots: readonly Knot[], { index, handle }: CurvePoint) =>
          knots.map((knot, at) =>
            handle && at === index ? { ...knot, handles: 'free' as const, [handle]: [0, 0, 0] } : knot,
          );
        state.writeKnots(tx, id, withoutKnots({ ...curve, knots: points.reduce(retract, curve.knots) }, indices));
      }
      freeFollowers(state, tx, removed, new Set(items.map(({ id }) => id)));
      if (next.length > 0) tool.selection.set(next);
    },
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
      const curves = byCurve(items);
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
