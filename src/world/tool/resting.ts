import { snapLevel, type Viewport } from 'midplay/editor/viewport';
import { type Box3, type Matrix4, type Ray, Vector3 } from 'three';

/** How far apart, in world units, the rays are that tell which way a surface faces. */
const spread = 1e-3;

/**
 * Where in the world a model's pivot goes for a click along a ray: on a floor, or clear of a wall or a ceiling, and on
 * the grid while snapping. `turn` takes its `bounds` to the world's axes, and any move in it is ignored.
 */
export function restingPoint(viewport: Viewport, ray: Ray, bounds: Box3, turn: Matrix4): Vector3 | undefined {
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
