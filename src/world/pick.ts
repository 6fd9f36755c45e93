import { Matrix4, type Ray, Sphere, type Vector3 } from 'three';
import { castAt } from '../scene/raycast';
import type { Instances, Pool } from './instances';
import type { Model } from './model';

/** One instance: what owns its batch, and its index there. */
export interface Picked<Owner> {
  readonly owner: Owner;
  readonly index: number;
}

function instanceAt<Owner>({ members, indices }: Pool<Owner>, slot: number): Picked<Owner> | undefined {
  const member = members[slot];
  return member && { owner: member.owner, index: indices[slot] ?? 0 };
}

/**
 * The nearest drawn instance that a world ray hits. Triangles are tested only where the ray meets an instance's
 * bounds, nearest first. A model with no mesh, such as a light, is hit within half a unit of its pivot.
 */
export function pickInstance<Owner>(
  { pools, root }: Instances<Owner>,
  ray: Ray,
  accepts: (owner: Owner) => boolean = () => true,
): (Picked<Owner> & { distance: number; point: Vector3 }) | undefined {
  const [matrix, sphere] = [new Matrix4(), new Sphere()];
  const local = ray.clone().applyMatrix4(matrix.copy(root.matrixWorld).invert());
  const candidates: { pool: Pool<Owner>; model: Model; slot: number; near: number }[] = [];
  for (const [model, pool] of pools) {
    const around = model.bounds.getBoundingSphere(new Sphere());
    // Half as much again allows for shear.
    around.radius = model.parts.length ? around.radius * 1.5 : Math.max(around.radius, 0.5);
    pool.members.forEach(({ owner }, slot) => {
      sphere.copy(around).applyMatrix4(matrix.fromArray(pool.matrices, slot * 16));
      if (!local.intersectsSphere(sphere) || !accepts(owner)) return;
      candidates.push({ pool, model, slot, near: Math.max(0, sphere.distanceToPoint(local.origin)) });
    });
  }

  let [nearest, picked]: [number, Picked<Owner> | undefined] = [Infinity, undefined];
  for (const { pool, model, slot, near } of candidates.sort((a, b) => a.near - b.near)) {
    if (near > nearest) break;
    const distance = model.parts.length ? hitDistance(model, matrix.fromArray(pool.matrices, slot * 16), local) : near;
    if (distance < nearest) [nearest, picked] = [distance, instanceAt(pool, slot)];
  }
  if (!picked) return undefined;
  const point = local.at(nearest, sphere.center).applyMatrix4(root.matrixWorld);
  return { ...picked, point, distance: point.distanceTo(ray.origin) };
}

function hitDistance({ parts }: Model, placed: Matrix4, ray: Ray): number {
  const product = new Matrix4();
  let least = Infinity;
  for (const { mesh, geometry, matrices } of parts) {
    for (const matrix of matrices) {
      const point = castAt(ray, geometry, mesh.material, product.multiplyMatrices(placed, matrix));
      if (point) least = Math.min(least, point.distanceTo(ray.origin));
    }
  }
  return least;
}
