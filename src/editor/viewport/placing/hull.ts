import { Matrix4, Vector3 } from 'three';
import { cornerCount, forEachCorner } from '../../../scene/shapes';
import { type Bodies, cornersOf, type Posed } from '../bodies';
import { meshesIn, piecesOfInstance, piecesOfMesh } from '../pieces';

/** Shared among all that is placed at once. A thing with more than its share is taken as its box. */
const mostVertices = 60_000;
const fewestVertices = 100;

/** The points of the world that say how far a thing reaches, as one of `count` that are being placed. */
export function hullOf(bodies: Bodies, { item, pose }: Posed, count = 1): Vector3[] {
  const body = bodies.kinds.get(item.kind);
  const object = body?.object?.(item);
  // The bounds of what draws its own outline, such as a curve or a knot, are only a frame for the camera.
  const bounds = body?.outline === false && !object ? undefined : body?.bounds?.(item);
  if (!bounds || bounds.box.isEmpty()) return [new Vector3(...pose.position)];

  const share = mostVertices / count;
  const findPieces = () =>
    object
      ? meshesIn(object).flatMap(piecesOfMesh)
      : bodies.placedBy(item).flatMap((placed) => placed.batch.models.flatMap((_, at) => piecesOfInstance(placed, at)));
  const pieces = share < fewestVertices ? [] : findPieces();
  const size = pieces.reduce((sum, { geometry }) => sum + cornerCount(geometry), 0);
  // Its own bounds may be tighter than it is, as a planet's are.
  const mustMeasure = body?.outline === false;
  if (size === 0 || (size > share && !mustMeasure)) {
    return cornersOf(bounds.box).map((corner) => corner.applyMatrix4(bounds.matrix ?? new Matrix4()));
  }
  const points: Vector3[] = [];
  const stride = Math.ceil(size / share);
  let seen = 0;
  for (const { geometry, matrix } of pieces) {
    forEachCorner(geometry, (vertex) => seen++ % stride === 0 && points.push(vertex.clone().applyMatrix4(matrix)));
  }
  return points;
}

/** The least and the greatest of some points' distances along a direction. */
export function spanOf(points: readonly Vector3[], direction: Vector3): { min: number; max: number } {
  const span = { min: Infinity, max: -Infinity };
  for (const point of points) {
    const along = point.dot(direction);
    span.min = Math.min(span.min, along);
    span.max = Math.max(span.max, along);
  }
  return span;
}

/** The one for which `measure` gives least. */
export function leastBy<Each>(all: readonly Each[], measure: (each: Each) => number): Each | undefined {
  let best: Each | undefined;
  let least = Infinity;
  for (const each of all) {
    const size = measure(each);
    if (size >= least) continue;
    best = each;
    least = size;
  }
  return best;
}
