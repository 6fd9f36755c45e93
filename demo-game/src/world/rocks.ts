import type { Terrains } from 'midplay/terrain';
import {
  type BufferGeometry,
  ConeGeometry,
  DodecahedronGeometry,
  InstancedMesh,
  type Material,
  MathUtils,
  Object3D,
  OctahedronGeometry,
  type Vector3,
} from 'three';
import { group, paint, solid } from '../art/parts';
import { basinRadius, type Clearing } from './clearings';

/** Where a rock goes that has no ground under it. */
const outOfSight = -1000;

function instances(name: string, geometry: BufferGeometry, material: Material, count: number) {
  const mesh = new InstancedMesh(geometry, material, count);
  mesh.name = name;
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** Boulders, pebbles and glowing crystals, strewn the same way every time. */
export function createRocks(clearings: readonly Clearing[], isInTheWay: (point: Vector3) => boolean) {
  const crystal = paint('#5fe0d6');
  crystal.emissive.set('#137c8c');
  const shardsPerCluster = 4;
  const boulders = instances('Boulders', new DodecahedronGeometry(1).scale(1, 0.7, 0.85), paint('#7a6fae'), 170);
  const crystals = instances(
    'Crystals',
    new ConeGeometry(0.3, 2, 5).translate(0, 0.8, 0),
    crystal,
    45 * shardsPerCluster,
  );
  const pebbles = instances('Pebbles', new OctahedronGeometry(1).scale(1, 0.55, 0.8), paint('#c9b3dc'), 900);
  pebbles.castShadow = false;
  const between = (least: number, most: number) => MathUtils.lerp(least, most, MathUtils.seededRandom());
  const pose = new Object3D();

  function moveToOpenGround(heightAt: Terrains['heightAt']) {
    const { position } = pose;
    do position.setFromCylindricalCoords(Math.sqrt(between(0, 1)) * (basinRadius + 10), between(0, Math.PI * 2), 0);
    while (clearings.some(({ x, z, radius }) => Math.hypot(position.x - x, position.z - z) < radius));
    position.y = heightAt(position.x, position.z) ?? outOfSight;
  }

  function place(mesh: InstancedMesh, index: number, size: number, lean: number) {
    // One that is in the way shrinks to nothing, so that the others stay where they are.
    pose.scale.setScalar(isInTheWay(pose.position) ? 1e-3 : size);
    pose.rotation.set(lean, between(0, Math.PI * 2), 0, 'YXZ');
    pose.updateMatrix();
    mesh.setMatrixAt(index, pose.matrix);
  }

  return {
    object: group('Rocks', [solid(boulders), pebbles, crystals]),
    /** Sets them on the ground. */
    strew(heightAt: Terrains['heightAt']) {
      MathUtils.seededRandom(7);
      for (let index = 0; index < boulders.count; index++) {
        moveToOpenGround(heightAt);
        place(boulders, index, 0.3 + between(0, 1) ** 5 * 2.6, between(0, 0.3));
      }
      for (let index = 0; index < pebbles.count; index++) {
        moveToOpenGround(heightAt);
        place(pebbles, index, between(0.12, 0.4), between(0, 0.5));
      }
      for (let index = 0; index < crystals.count; index++) {
        const isTallest = index % shardsPerCluster === 0;
        if (isTallest) moveToOpenGround(heightAt);
        place(crystals, index, isTallest ? between(1, 1.9) : between(0.5, 1), isTallest ? 0.1 : between(0.4, 0.9));
      }
      for (const mesh of [boulders, pebbles, crystals]) {
        mesh.instanceMatrix.needsUpdate = true;
        mesh.computeBoundingSphere();
      }
    },
  };
}
