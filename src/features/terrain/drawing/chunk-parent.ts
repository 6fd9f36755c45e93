import { createCameraHook, isInShadowPass } from 'midplay/scene';
import { type Camera, Group, type Intersection, type LOD, type Mesh, type Raycaster, Triangle, Vector3 } from 'three';
import { castAtGround } from '../shape/cast';
import type { Heightfield } from '../shape/heightfield';

/**
 * The parent of a terrain's meshes. A camera that draws it finds the ones for its own place. Shadow cameras and the
 * game's code find the resting ones, and a ray meets the finest triangles, whatever is drawn there.
 */
export class ChunkParent {
  readonly object: LOD;
  #resting: readonly Mesh[] = [];

  constructor(
    private readonly field: Heightfield,
    meshesFor: (camera: Camera) => readonly Mesh[],
  ) {
    // The renderer has taken the camera's list by the time that it reaches this, its first member.
    const restorer = createCameraHook(() => this.rest(this.#resting));
    this.object = createCameraHook((camera) => {
      if (!isInShadowPass(this.object)) this.object.children = [restorer, ...this.#adopt(meshesFor(camera))];
    });
    this.object.userData.midplayRaycast = true;
    this.object.raycast = (raycaster, hits) => {
      this.#raycast(raycaster, hits);
      return false;
    };
    // An LOD would copy only its levels, and this has none.
    Object.assign(this.object, {
      clone: () => this.#resting.reduce((copy, mesh) => copy.add(mesh.clone()), new Group()),
    });
  }

  rest(meshes: readonly Mesh[]): void {
    this.#resting = meshes;
    this.object.children = this.#adopt(meshes);
  }

  #adopt(meshes: readonly Mesh[]): Mesh[] {
    const { object } = this;
    for (const mesh of meshes) {
      mesh.parent = object;
      mesh.matrixAutoUpdate = false;
      mesh.matrixWorld.copy(object.matrixWorld);
      mesh.layers.mask = object.parent?.layers.mask ?? 1;
    }
    return [...meshes];
  }

  #raycast({ ray, near, far, layers }: Raycaster, hits: Intersection[]): void {
    const { object, field } = this;
    if (object.parent && !object.parent.layers.test(layers)) return;
    const { matrixWorld } = object;
    const toTerrain = matrixWorld.clone().invert();
    const { grid, holes } = field.relief;
    const ground = { grid, pointAt: field.pointAt, isHole: (i: number, j: number) => holes.at(i, j) !== 0 };
    const hit = castAtGround(ground, ray.clone().applyMatrix4(toTerrain), far * toTerrain.getMaxScaleOnAxis());
    const point = hit?.point.applyMatrix4(matrixWorld);
    const distance = point?.distanceTo(ray.origin) ?? Number.NaN;
    if (!hit || !point || !(distance >= near && distance <= far)) return;
    const normal = Triangle.getNormal(...hit.corners, new Vector3());
    hits.push({ object, point, distance, normal, face: { a: 0, b: 0, c: 0, normal, materialIndex: 0 } });
  }
}
