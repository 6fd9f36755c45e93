import {
  Box3,
  type BufferGeometry,
  type InstancedMesh,
  type Light,
  type Material,
  Matrix4,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
} from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';

/** One draw call of a model: a mesh of the game's, and each place where the model has one like it. */
export interface Part {
  readonly mesh: Mesh;
  readonly matrices: Matrix4[];
  readonly mirrored: boolean;
}

/** A prefab, or some of its nodes, measured around its pivot. The geometry and materials stay the game's. */
export interface Model {
  readonly source: Object3D;
  readonly nodes: ReadonlySet<Object3D>;
  readonly bounds: Box3;
  readonly parts: readonly Part[];
  /** False when it holds something that only a clone can show, such as a light or a skinned mesh. */
  readonly instanced: boolean;
}

// By flag, not by class: a game may hold two copies of three.js.
const isMesh = (node: Object3D): node is Mesh => 'isMesh' in node;
export const hasGeometry = (node: Object3D): node is Object3D & { geometry: BufferGeometry } => 'geometry' in node;
const isLight = (node: Object3D): node is Light & { target?: Object3D } => 'isLight' in node;
const isSkinned = (node: Object3D): node is SkinnedMesh => 'isSkinnedMesh' in node;
const isInstanced = (node: Object3D): node is InstancedMesh => 'isInstancedMesh' in node;

const cloneFlags = ['isLight', 'isSkinnedMesh', 'isInstancedMesh', 'isBatchedMesh', 'isLOD'];
const needsClone = (node: Object3D) =>
  cloneFlags.some((flag) => flag in node) || (isMesh(node) ? !!node.morphTargetInfluences?.length : hasGeometry(node));

/** A node's transform in its prefab. The prefab's own turn and scale count; where it happens to stand doesn't. */
export function matrixInPrefab(node: Object3D, prefab: Object3D): Matrix4 {
  const own = node.matrixAutoUpdate
    ? new Matrix4().compose(node.position, node.quaternion, node.scale)
    : node.matrix.clone();
  return node === prefab || !node.parent
    ? own.setPosition(0, 0, 0)
    : own.premultiply(matrixInPrefab(node.parent, prefab));
}

/** A node, even a hidden one, and what is visible under it, apart from the branches that `skip` names. */
export function shownNodes(node: Object3D, skip?: (node: Object3D) => boolean): Object3D[] {
  return [node, ...node.children.flatMap((child) => (child.visible && !skip?.(child) ? shownNodes(child, skip) : []))];
}

/** Measures a prefab, or only the given nodes of it, without changing it. */
export function measureModel(source: Object3D, nodes = shownNodes(source)): Model {
  const bounds = new Box3();
  const parts = new Map<string, Part>();
  for (const node of nodes.filter(hasGeometry)) {
    const matrix = matrixInPrefab(node, source);
    bounds.union(boundsOf(node.geometry, matrix));
    if (!isMesh(node)) continue;
    const mirrored = matrix.determinant() < 0;
    const materials = [node.material].flat().map((material: Material) => material.uuid);
    const look = [node.geometry.id, materials, mirrored, node.castShadow, node.receiveShadow, node.layers.mask].join();
    const part = parts.get(look) ?? { mesh: node, matrices: [], mirrored };
    part.matrices.push(matrix);
    parts.set(look, part);
  }
  if (bounds.isEmpty()) bounds.set(bounds.min.setScalar(0), bounds.max.setScalar(0));
  return { source, nodes: new Set(nodes), bounds, parts: [...parts.values()], instanced: !nodes.some(needsClone) };
}

/** From the vertices, since the box of a turned box is too large and would leave gaps in a fence. */
export function boundsOf(geometry: BufferGeometry, matrix: Matrix4): Box3 {
  const bounds = new Box3();
  const vertex = bounds.min.clone();
  const { position } = geometry.attributes;
  for (let index = 0; position && index < position.count; index++) {
    bounds.expandByPoint(vertex.fromBufferAttribute(position, index).applyMatrix4(matrix));
  }
  return bounds;
}

const allNodes = (root: Object3D) => root.getObjectsByProperty('isObject3D', true);

/** A copy that shows the model's nodes, and what frees the parts of it that aren't shared with the game's prefab. */
export function cloneModel({ source, nodes }: Model): { object: Object3D; dispose(): void } {
  const object = clone(source);
  object.position.setScalar(0);
  object.matrix.setPosition(0, 0, 0);
  const [originals, copies] = [allNodes(source), allNodes(object)];
  copies.forEach((copy, index) => {
    const original = originals[index];
    if (!original) return;
    copy.visible = true;
    // Layers leave out one node, where `visible` would take its children too.
    if (!nodes.has(original)) copy.layers.disableAll();
    // A cloned spotlight would aim at a target that is no part of the copy.
    if (isLight(copy) && isLight(original) && original.target) {
      copy.target = copies[originals.indexOf(original.target)] ?? copy.target;
    }
  });
  const dispose = () => {
    for (const copy of copies) {
      if (isLight(copy) || isInstanced(copy)) copy.dispose();
      if (isSkinned(copy)) copy.skeleton.dispose();
    }
  };
  return { object, dispose };
}
