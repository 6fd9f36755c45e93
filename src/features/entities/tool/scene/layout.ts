import { type Point, type Pointer, snapLevel, type Viewport } from 'midplay/editor/viewport';
import { Line3, Plane, type Ray, Vector3 } from 'three';
import type { SceneEnsemble } from '../../scene/ensemble';
import { type PlacedEntry, pointSpaceOf } from '../../scene/placed-entry';
import { snapped } from '../drawing/dragging';
import type { Layout } from '../view';
import type { Sight } from './sight';

const vectorOf = (point: Point): Vector3 => ('x' in point ? new Vector3().copy(point) : new Vector3(...point));

/** How far along a line a ray passes it, unless the line is seen end on. `direction` is a unit vector. */
export function distanceAlong(origin: Vector3, direction: Vector3, ray: Ray): number | undefined {
  const cosine = direction.dot(ray.direction);
  const toRay = ray.origin.clone().sub(origin);
  const sineSquared = 1 - cosine * cosine;
  return sineSquared < 1e-4 ? undefined : (toRay.dot(direction) - cosine * toRay.dot(ray.direction)) / sineSquared;
}

function nearestOn(line: readonly Point[], to: Vector3): Vector3 | undefined {
  const points = line.map(vectorOf);
  const nearests = points.map((point, at) => {
    const next = points[at + 1];
    return next && !next.equals(point) ? new Line3(point, next).closestPointToPoint(to, true, new Vector3()) : point;
  });
  return nearests.sort((a, b) => a.distanceToSquared(to) - b.distanceToSquared(to))[0];
}

/** On the level, or with Shift up and down. */
function movedPoint(viewport: Viewport, point: Vector3, { ray, shiftKey }: Pointer): Vector3 | undefined {
  const { up, snap, isSnapping } = viewport;
  if (shiftKey) {
    const level = point.dot(up);
    const height = level + (distanceAlong(point, up, ray) ?? 0);
    return point.clone().addScaledVector(up, (isSnapping ? snapped(height, snap.grid) : height) - level);
  }
  const normal = Math.abs(ray.direction.dot(up)) < 1e-3 ? ray.direction : up;
  const hit = ray.intersectPlane(new Plane().setFromNormalAndCoplanarPoint(normal, point), new Vector3());
  // Near the horizon, a pixel is a mile.
  if (!hit || hit.distanceTo(ray.origin) > 1e4) return undefined;
  return isSnapping ? snapLevel(hit, snap.grid, normal) : hit;
}

/** The tool's geometry in a three.js world. */
export function createLayout(viewport: Viewport, ensemble: SceneEnsemble, sight: Sight): Layout {
  const spaceOf = (entry: PlacedEntry) => pointSpaceOf(entry).premultiply(sight.toWorld);
  return {
    pointAdvice: 'Drag it, or with Shift up and down',
    badgeSide: -1,
    pointUnder: ({ ray }: Pointer, near: Vector3) => ray.closestPointToPoint(near, new Vector3()),
    between: (from: Vector3, to: Vector3, share, bow = 0) =>
      from
        .clone()
        .lerp(to, share)
        .addScaledVector(viewport.up, from.distanceTo(to) * bow),
    aimAt(item, from: Vector3) {
      const line = viewport.lineOf(item);
      if (line) return nearestOn(line, from);
      const box = viewport.boundsOf(item);
      return box.isEmpty() ? undefined : box.getCenter(new Vector3());
    },
    pointOf: (entry: PlacedEntry, stored) => new Vector3(...stored).applyMatrix4(spaceOf(entry)),
    dragPoint(entry: PlacedEntry, stored) {
      const fromWorld = spaceOf(entry).invert();
      let point = new Vector3(...stored).applyMatrix4(spaceOf(entry));
      return {
        reach(pointer: Pointer) {
          const moved = movedPoint(viewport, point, pointer);
          point = moved ?? point;
          return moved?.clone().applyMatrix4(fromWorld).toArray();
        },
      };
    },
    ringOf(entry: PlacedEntry, radius) {
      const centre = new Vector3().setFromMatrixPosition(sight.matrixOf(entry));
      const unit = sight.toWorld.getMaxScaleOnAxis();
      // To the left, clear of the gizmo's arrows and the wire's handle.
      const outward = new Vector3(-1, 0, 0)
        .transformDirection(viewport.camera.matrixWorld)
        .projectOnPlane(viewport.up)
        .normalize();
      return {
        centre,
        radius: radius * unit,
        handle: centre.clone().addScaledVector(outward, radius * unit),
        reach({ ray }: Pointer) {
          const reached = distanceAlong(centre, outward, ray);
          if (reached === undefined) return undefined;
          return viewport.isSnapping ? snapped(reached / unit, viewport.snap.grid) : reached / unit;
        },
      };
    },
    strayOf({ id, matrix }: PlacedEntry) {
      const pose = ensemble.actors.get(id)?.figure.pose ?? matrix;
      const [home, now] = [matrix, pose].map((each) =>
        new Vector3().setFromMatrixPosition(each).applyMatrix4(sight.toWorld),
      );
      return home && now && home.distanceTo(now) >= 0.5 ? [home, now] : undefined;
    },
  };
}
