import type { Space, Viewport } from 'midplay/editor/viewport';
import { type Ray, Vector3, type Vector3Like } from 'three';
import { heightAt } from '../../ground';
import { type Curve, isStacked, type Shape } from '../../kind';
import type { CurvesRuntime } from '../../link';
import { vector } from '../../shape/vectors';
import { lineReach } from './paint-points';
import { pointsAlong } from './points';

const outlines = new WeakMap<Shape, Vector3[]>();

/** A curve as a line of short steps. */
export function outlineOf(shape: Shape): Vector3[] {
  const outline = outlines.get(shape) ?? pointsAlong(shape).map(vector);
  outlines.set(shape, outline);
  return outline;
}

/** A curve's line as it is drawn and clicked. */
export interface Line {
  readonly shown: Vector3[];
  /** For each of those, the point of the curve itself. */
  readonly own: Vector3[];
  /** Where a point of the curve shows. It is absent if they all show where they are. */
  drop?(point: Vector3Like): Vector3;
}

export interface LinePoint {
  readonly shown: Vector3;
  readonly own: Vector3;
}

/** About the most points that a line needs to follow the hills between its knots. */
const mostPoints = 400;

function inEvenSteps(outline: readonly Vector3[]): Vector3[] {
  const gaps = outline.map((point, index) => point.distanceTo(outline[index - 1] ?? point));
  const step = gaps.reduce((sum, gap) => sum + gap, 0) / mostPoints;
  return outline.flatMap((point, index) => {
    const count = Math.floor((gaps[index] ?? 0) / Math.max(step, 0.5)) || 1;
    const from = outline[index - 1] ?? point;
    return Array.from({ length: count }, (_, part) => from.clone().lerp(point, (part + 1) / count));
  });
}

/** By the placement of a rule that drops, which is made afresh whenever the curve or the ground changes. */
const dropped = new WeakMap<object, { curve: Curve; line: Line }>();

/** The line of a curve with a rule that drops lies on the ground, where that rule's props are. */
export function lineOf(runtime: CurvesRuntime, id: string, curve: Curve): Line {
  const { ground } = runtime;
  const dropping = Object.entries(curve.rules).filter(([, rule]) => rule.ground !== 'none');
  const placement = dropping.map(([ruleId]) => runtime.placementOf(id, ruleId)).find((each) => each?.count);
  if (!ground || !placement) return { shown: outlineOf(curve), own: outlineOf(curve) };
  const known = dropped.get(placement);
  if (known?.curve === curve) return known.line;

  // A curve on an upper floor stays up there.
  const staysUp = dropping.some(([, rule]) => isStacked(rule));
  function drop({ x, y, z }: Vector3Like): Vector3 {
    const height = (ground && heightAt(ground, x, z)) ?? y;
    return new Vector3(x, staysUp ? Math.max(y, height) : height, z);
  }
  const own = inEvenSteps(outlineOf(curve));
  const line = { shown: own.map(drop), own, drop };
  dropped.set(placement, { curve, line });
  return line;
}

/** The point of a line that looks nearest to a ray. */
export function nearestInSight({ shown, own }: Line, ray: Ray): LinePoint | undefined {
  const onRay = new Vector3();
  const onLine = new Vector3();
  let found: LinePoint | undefined;
  let least = Infinity;
  shown.forEach((to, index) => {
    const from = shown[index - 1] ?? to;
    const angle = ray.distanceSqToSegment(from, to, onRay, onLine) / onRay.distanceToSquared(ray.origin);
    if (!(angle < least)) return;
    const along = from.distanceTo(onLine) / from.distanceTo(to) || 0;
    const end = own[index] ?? to;
    found = { shown: onLine.clone(), own: (own[index - 1] ?? end).clone().lerp(end, along) };
    least = angle;
  });
  return found;
}

/** The point of a curve's line that is under a world ray, if one is. */
export function lineUnder(
  { viewport, space, runtime }: { viewport: Viewport; space: Space; runtime: CurvesRuntime },
  id: string,
  ray: Ray,
): LinePoint | undefined {
  const curve = runtime.framed.get(id);
  const point = curve && nearestInSight(lineOf(runtime, id, curve), space.ray(ray));
  const world = point && vector(space.toWorld(point.shown));
  const [a, b] = world
    ? [viewport.project(world), viewport.project(ray.closestPointToPoint(world, new Vector3()))]
    : [];
  return a && b && Math.hypot(a[0] - b[0], a[1] - b[1]) <= lineReach ? point : undefined;
}
