import { forEachCorner } from 'midplay/scene';
import type { Model } from 'midplay/world';
import { Vector3 } from 'three';

/** The area of a model's faces, as seen along x and along z. */
function facingOf({ shapes }: Model): { x: number; z: number } {
  const facing = { x: 0, z: 0 };
  for (const { geometry, matrices } of shapes) {
    for (const matrix of matrices) {
      const corners: Vector3[] = [];
      forEachCorner(geometry, (vertex) => {
        if (corners.push(vertex.clone().applyMatrix4(matrix)) < 3) return;
        const [first = vertex, second = vertex, third = vertex] = corners.splice(0);
        const { x, z } = second.sub(first).cross(third.sub(first));
        facing.x += Math.abs(x);
        facing.z += Math.abs(z);
      });
    }
  }
  return facing;
}

/** Whether a square tile runs along z. Its bounds don't tell, but its kerbs and barriers face across its way. */
export function isTileAlongZ(model: Model): boolean {
  const size = model.bounds.getSize(new Vector3());
  if (Math.abs(size.x - size.z) > 0.1 * size.x) return false;
  const { x, z } = facingOf(model);
  return x > 1.3 * z;
}
