import type { Vec3 } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import type { Space, Viewport } from 'midplay/editor/viewport';
import { Line3, Vector3 } from 'three';
import { type Curve, curveKind, type Knot, shapesLand } from '../../kind';
import type { CurvesRuntime } from '../../link';
import { type End, endAt, endMet, ends, indexOfEnd, type Junction, junctionAt } from '../../roads/junctions';
import { Snapping } from '../../roads/snapping';
import { tuple, vector } from '../../shape/vectors';
import { itemOf } from '../editing';
import { withKnotAt } from '../shaping/knots';
import { outlineOf } from '../shaping/outline';
import { nearestAt } from './keep-junctions';

/** How near, in CSS pixels, an end must come to a curve to snap to it. */
const reach = 10;
/** A road that is further above or below than this is passed over or under. */
const headroom = 3;
/** How far inside an end that is taken a second curve is snapped, so that it lies over the first as a branch does. */
const forkInset = 0.01;

interface SnapNeeds {
  readonly tool: ToolContext;
  readonly viewport: Viewport;
  readonly space: Space;
  readonly runtime: CurvesRuntime;
}

/** Whether anything is bent along a curve, or it shapes the terrain. */
export const isRoad = ({ rules, terrain }: Curve): boolean =>
  shapesLand(terrain) || Object.values(rules).some(({ mode }) => mode === 'bend');

function nearestOnOutline(curve: Curve, point: Vector3): Vector3 {
  const edge = new Line3();
  const onEdge = new Vector3();
  const nearest = new Vector3(Infinity, 0, 0);
  outlineOf(curve).forEach((to, index, outline) => {
    edge.set(outline[index - 1] ?? to, to).closestPointToPoint(point, true, onEdge);
    if (onEdge.distanceTo(point) < nearest.distanceTo(point)) nearest.copy(onEdge);
  });
  return nearest;
}

/** An end snaps to what it is next to on the screen, and that of a road to any road that it is on. */
function isWithinReach(
  { viewport, space, runtime }: SnapNeeds,
  own: Curve,
  point: Vector3,
  target: Curve,
  spot: Vector3,
): boolean {
  const rise = Math.abs(spot.y - point.y);
  const halfWidth = isRoad(own) && isRoad(target) ? runtime.roads.stripOf(target) / 2 : 0;
  if (rise > headroom) return false;
  if (Math.hypot(spot.x - point.x, spot.z - point.z) < halfWidth) return true;
  const [a, b] = [point, spot].map((each) => viewport.project(space.toWorld(each)));
  // Towards the horizon, things that are far apart meet on the screen.
  return !!a && !!b && Math.hypot(a[0] - b[0], a[1] - b[1]) < reach && point.distanceTo(spot) < headroom;
}

function isTaken({ runtime: { framed } }: SnapNeeds, id: string, target: Curve, end: End, ownId?: string): boolean {
  const meetsIt = (junction: Junction | undefined) => junction?.curve === id && endMet(target, junction.at) === end;
  const others = framed.followersOf(id).flatMap((other) => (other === ownId ? [] : (framed.get(other) ?? [])));
  return !!junctionAt(target, end) || others.some((other) => ends.some((own) => meetsIt(junctionAt(other, own))));
}

function junctionNear(state: SnapNeeds, own: Curve, position: Vec3, ownId?: string): Junction | undefined {
  const { tool, runtime } = state;
  const point = vector(position);
  const [nearest] = tool.document
    .ids(curveKind)
    .flatMap((id) => {
      const target = id === ownId || tool.selection.isHidden(itemOf(id)) ? undefined : runtime.framed.get(id);
      if (!target || target.knots.length < 2) return [];
      const spot = nearestOnOutline(target, point);
      return isWithinReach(state, own, point, target, spot) ? { id, target, spot } : [];
    })
    .sort((a, b) => a.spot.distanceTo(point) - b.spot.distanceTo(point));
  if (!nearest) return undefined;

  const { id, target, spot } = nearest;
  const end = ends.find((each) => {
    const knot = target.closed ? undefined : target.knots[indexOfEnd(target, each)];
    return knot && isWithinReach(state, own, point, target, vector(knot.position));
  });
  if (!end) return { curve: id, at: nearestAt(target, tuple(spot)) ?? 0 };
  const inset = isTaken(state, id, target, end, ownId) ? forkInset : 0;
  return { curve: id, at: end === 'start' ? inset : indexOfEnd(target, end) - inset };
}

/** A curve's knots with one of its ends snapped to the curve that it has come near, if it is an end and there is one. */
export function snapEnd(
  state: SnapNeeds,
  own: Curve,
  index: number,
  ownId?: string,
): { knots: Knot[]; target: string } | undefined {
  const knot = own.knots[index];
  // The first knot of a new curve will be its start.
  const isLone = own.knots.length === 1;
  const end = isLone ? 'start' : endAt(own, index);
  const junction = knot && end && junctionNear(state, own, knot.position, ownId);
  if (!end || !junction) return undefined;

  const id = ownId ?? '';
  const joined = own.knots.with(index, { ...knot, junction });
  const shape = { closed: false, knots: isLone ? [...joined, knot] : joined };
  const snapped = new Snapping((other) => (other === id ? shape : state.runtime.framed.get(other))).knotAt({ id, end });
  if (!snapped) return undefined;
  const knots = withKnotAt(own, index, snapped.position).map((each, at) =>
    at === index ? { ...each, junction } : each,
  );
  return { knots, target: junction.curve };
}
