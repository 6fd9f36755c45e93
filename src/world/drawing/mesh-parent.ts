import { createCameraHook, isInShadowPass } from 'midplay/scene';
import {
  type Box3,
  type Camera,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Intersection,
  type LOD,
  Matrix4,
  type Object3D,
  type Raycaster,
  Sphere,
} from 'three';
import type { Part } from '../prefabs/model';
import { padForOldNodeRenderers } from './old-node-renderers';
import { PartLook } from './part-look';
import { RetiredMeshes } from './retired-meshes';

export interface MeshParentNeeds {
  /** The meshes to draw for a camera. */
  meshesFor(camera: Camera): readonly Object3D[];
  /** The meshes that a traversal visits. They must stay the same from one draw to the next. */
  traversed(): readonly InstancedMesh[];
  raycast(raycaster: Raycaster, hits: Intersection[]): void;
}

/** three.js turns the faces of a mirrored object round, but not those of a mirrored instance. */
export const mirror = /* @__PURE__ */ new Matrix4().makeScale(-1, 1, 1);

/** Ordinary instanced meshes, which go where their group is put. */
function plainCopyOf(meshes: readonly InstancedMesh[]): Group {
  const group = new Group();
  for (const mesh of meshes.filter(({ count }) => count > 0))
    group.add(Object.assign(mesh.clone(), { matrixWorldAutoUpdate: true, matrixWorldNeedsUpdate: true }));
  return group;
}

/**
 * The parent of every instanced mesh. A camera that draws it finds just the meshes that it needs. All others find the
 * resting meshes, which cover the level in small blocks: so a shadow camera, which three.js tells nobody about, culls
 * them by itself, and a game that measures or exports its scene sees ordinary instanced meshes. Resting meshes
 * may come and go as a camera moves, so `traverse` visits ones that don't: a game can undo after a draw what it did before.
 */
export class MeshParent {
  readonly object: LOD;
  readonly #mirroredWorld = new Matrix4();
  readonly #retired = new RetiredMeshes();
  readonly #looks = new WeakMap<Part, PartLook>();
  readonly #partOf = new WeakMap<InstancedMesh, Part>();
  #resting: Object3D[] = [];

  constructor({ meshesFor, traversed, raycast }: MeshParentNeeds) {
    // The renderer has taken the camera's list by the time that it reaches this, its first member.
    const restorer = createCameraHook(() => this.setResting(this.#resting));
    const object = createCameraHook((camera) => {
      if (isInShadowPass(object)) return;
      object.children = [restorer, ...meshesFor(camera)];
      this.#retired.noteDraw();
    });
    object.raycast = (raycaster, hits) => {
      raycast(raycaster, hits);
      return false;
    };
    object.traverse = (visit) => {
      visit(object);
      for (const mesh of traversed()) mesh.traverse(visit);
    };
    object.traverseVisible = (visit) => {
      if (!object.visible) return;
      visit(object);
      for (const mesh of traversed()) mesh.traverseVisible(visit);
    };
    // An LOD would copy only its levels, and this has none.
    Object.assign(object, { clone: (isDeep = true) => plainCopyOf(isDeep ? traversed() : []) });
    // The meshes share these two world matrices, so a frame needn't visit them.
    object.updateMatrixWorld = () => {
      if (object.parent) object.matrixWorld.copy(object.parent.matrixWorld);
      this.#mirroredWorld.multiplyMatrices(object.matrixWorld, mirror);
    };
    object.updateWorldMatrix = (updatesParents) => {
      if (updatesParents) object.parent?.updateWorldMatrix(true, false);
      object.updateMatrixWorld();
      return true;
    };
    this.object = object;
  }

  setResting(meshes: Object3D[]): void {
    this.#resting = meshes;
    this.object.children = meshes;
  }

  lookOf(part: Part): PartLook {
    const look = this.#looks.get(part) ?? new PartLook(part.mesh);
    this.#looks.set(part, look);
    return look;
  }

  /** A mesh that draws a part once for each of some matrices, which lie within `box`. */
  createMesh(part: Part, matrices: Float32Array, box: Box3): InstancedMesh {
    const { name, material, frustumCulled } = part.mesh;
    const mesh = new InstancedMesh(part.geometry, material, 0);
    Object.assign(mesh, { name, frustumCulled });
    this.lookOf(part).add(mesh);
    this.#partOf.set(mesh, part);
    mesh.instanceMatrix = new InstancedBufferAttribute(matrices, 16);
    mesh.count = matrices.length / 16;
    mesh.boundingSphere = box.getBoundingSphere(new Sphere());
    mesh.parent = this.object;
    mesh.matrixAutoUpdate = false;
    mesh.matrixWorldAutoUpdate = false;
    mesh.matrixWorld = part.isMirrored ? this.#mirroredWorld : this.object.matrixWorld;
    if (part.isMirrored) {
      mesh.scale.x = -1;
      mesh.matrix.copy(mirror);
      mesh.boundingSphere.applyMatrix4(mirror);
    }
    padForOldNodeRenderers(mesh);
    this.#retired.noteNew(mesh);
    return mesh;
  }

  /** Frees a mesh that is no longer wanted, once what replaces it has been drawn. */
  retire(mesh: InstancedMesh): void {
    const part = this.#partOf.get(mesh);
    if (part) this.lookOf(part).delete(mesh);
    this.#retired.add(mesh);
  }

  dispose(): void {
    this.#retired.dispose();
  }
}
