import { roundPoint } from 'midplay/editor/shell';
import { snapLevel, type Viewport } from 'midplay/editor/viewport';
import { type Box3, Matrix4, Quaternion, type Ray, Vector3 } from 'three';

/** How far apart, in world units, the rays are that tell which way a surface faces. */
const spread = 1e-3;

/**
 * Where in the world a model's pivot goes for a click along a ray: on a floor, or clear of a wall or a ceiling, and on
 * the grid while snapping. `turn` takes its `bounds` to the world's axes, and any move in it is ignored.
 */
function restingPoint(viewport: Viewport, ray: Ray, bounds: Box3, turn: Matrix4): Vector3 | undefined {
  const hit = viewport.groundAt(ray);
  if (!hit) return undefined;
  const normal = normalAt(viewport, ray, hit);
  const point = viewport.isSnapping ? snapLevel(hit.clone(), viewport.snap.grid, viewport.up) : hit.clone();
  if (!normal || normal.dot(viewport.up) > 0.5) return point;
  const placed = bounds.clone().applyMatrix4(turn.clone().setPosition(point));
  const half = placed.getSize(new Vector3()).multiplyScalar(0.5);
  const reach = half.dot(new Vector3(Math.abs(normal.x), Math.abs(normal.y), Math.abs(normal.z)));
  return point.addScaledVector(normal, reach - placed.getCenter(half).sub(hit).dot(normal));
}

/**
 * Where a click along a ray stands a model, in the space that `toWorld` takes to the world: on a floor or clear of a wall, with
 * the turn and the scale of `own`, and upright on a planet. Undefined if there is no ground there.
 */
export function restingMatrix(
  viewport: Viewport,
  ray: Ray,
  bounds: Box3,
  own: Matrix4,
  toWorld: Matrix4,
): Matrix4 | undefined {
  const up = viewport.footingOn(ray)?.up;
  const point = up ? viewport.groundAt(ray) : restingPoint(viewport, ray, bounds, own.clone().premultiply(toWorld));
  // Near the horizon, a pixel is a mile.
  if (!point || (!up && point.distanceTo(ray.origin) > 1e4)) return undefined;
  const fromWorld = toWorld.clone().invert();
  const y = new Vector3(0, 1, 0);
  const lean = new Quaternion().setFromUnitVectors(y, up?.clone().transformDirection(fromWorld) ?? y);
  const position = roundPoint(point.applyMatrix4(fromWorld).toArray(), 3);
  return new Matrix4()
    .makeRotationFromQuaternion(lean)
    .multiply(own)
    .setPosition(...position);
}

function normalAt(viewport: Viewport, ray: Ray, hit: Vector3): Vector3 | undefined {
  const { direction } = ray;
  const across = new Vector3().setComponent(Math.abs(direction.x) < 0.9 ? 0 : 1, 1).cross(direction);
  const [first, second] = [across, across.clone().cross(direction)].map((aside) => {
    const beside = ray.clone();
    beside.origin.add(aside.clone().setLength(spread));
    return viewport.groundAt(beside)?.sub(hit);
  });
  const normal = second && first?.cross(second).normalize();
  return normal && normal.dot(direction) > 0 ? normal.negate() : normal;
}
