import RAPIER, { type Collider, type ColliderDesc, type RigidBody } from '@dimforge/rapier3d-compat';
import type { Midplay } from 'midplay';
import { rapierColliders } from 'midplay/physics/rapier';
import { type BufferGeometry, InstancedMesh, Matrix4, Mesh, type Object3D, type Ray } from 'three';

const { ColliderDesc: Describe, RigidBodyDesc } = RAPIER;

export type Physics = Awaited<ReturnType<typeof createPhysics>>;

const verticesOf = (geometry: BufferGeometry, matrix: Matrix4) =>
  Float32Array.from(geometry.getAttribute('position').clone().applyMatrix4(matrix).array);

/** A hull for each part that is shown and marked as solid, or for each of its instances. */
export function hullsIn(root: Object3D): ColliderDesc[] {
  const hulls: ColliderDesc[] = [];
  root.updateWorldMatrix(true, true);
  root.traverseVisible((part) => {
    if (!(part instanceof Mesh && part.userData.solid && part.layers.mask)) return;
    for (let index = 0; index < part.count; index++) {
      const matrix = new Matrix4();
      if (part instanceof InstancedMesh) part.getMatrixAt(index, matrix);
      const size = Math.abs(matrix.premultiply(part.matrixWorld).determinant());
      const hull = size > 1e-6 && size < 1e9 && Describe.convexHull(verticesOf(part.geometry, matrix));
      if (hull) hulls.push(hull);
    }
  });
  return hulls;
}

/** A Rapier world. Midplay fills it with the terrain and all that the level places, and the game adds the scenery that it builds itself. */
export async function createPhysics({ use }: Pick<Midplay, 'use'>) {
  await RAPIER.init();
  // Nothing falls but the courier, who has a gravity to tune.
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  const level = use(rapierColliders(RAPIER, world));
  const scenery = new Map<string, RigidBody>();
  const stale = new Map<string, () => ColliderDesc[]>();

  return {
    world,
    /** Replaces some of the game's own scenery. That waits for the next step, so a designer's drag costs nothing. */
    replace: (name: string, describe: () => ColliderDesc[]) => void stale.set(name, describe),

    step() {
      for (const [name, describe] of stale) {
        const before = scenery.get(name);
        if (before) world.removeRigidBody(before);
        const body = world.createRigidBody(RigidBodyDesc.fixed());
        scenery.set(name, body);
        for (const description of describe()) world.createCollider(description, body);
      }
      stale.clear();
      world.step();
    },

    /** How far a ray gets before it meets a room. */
    distanceToRoom({ origin, direction }: Ray, most: number): number {
      const isRoom = (collider: Collider) => level.sourceOf(collider)?.kind === 'rooms';
      const hit = world.castRay(
        new RAPIER.Ray(origin, direction),
        most,
        true,
        undefined,
        undefined,
        undefined,
        undefined,
        isRoom,
      );
      return hit?.timeOfImpact ?? Infinity;
    },
  };
}
