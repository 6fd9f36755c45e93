import { Box3, type BufferGeometry, type Matrix4, type Mesh, type Object3D } from 'three';
import { asMade } from '../scene/as-made';
import { type CopiedObject, copyObject } from '../scene/copy';
import { exactBounds } from '../scene/measure';
import { hasPaint, isDrawable, isMesh, localMatrix, matrixIn, shownNodes } from '../scene/nodes';
import { shapesOf } from '../scene/shapes';

/** One draw call of a model: a mesh of the game's, its vertices as posed, and each place where the model has them. */
export interface Part {
  readonly mesh: Mesh;
  readonly geometry: BufferGeometry;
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

const cloneFlags = ['isLight', 'isSkinnedMesh', 'isInstancedMesh', 'isBatchedMesh', 'isLOD'];
const needsClone = (node: Object3D) =>
  cloneFlags.some((flag) => flag in node) || (isMesh(node) ? !!node.morphTargetInfluences?.length : isDrawable(node));

/** A node's transform in its prefab. The prefab's own turn and scale count; where it happens to stand doesn't. */
export const matrixInPrefab = (node: Object3D, prefab: Object3D): Matrix4 =>
  localMatrix(prefab).setPosition(0, 0, 0).multiply(matrixIn(node, prefab));

/** A prefab may be one of the scene's own objects, which is on no layer while a level deletes it. */
export const layersOf = ({ layers }: Object3D): number => layers.mask || 1;

/** Measures a prefab, or only the given nodes of it, without changing it. */
export function measureModel(source: Object3D, shown = shownNodes(source)): Model {
  const nodes = source.layers.mask ? shown.filter(({ layers }) => layers.mask) : shown;
  const bounds = new Box3();
  const parts = new Map<string, Part>();
  for (const node of nodes.filter(isDrawable).filter(hasPaint)) {
    const nodeMatrix = matrixInPrefab(node, source);
    bounds.union(exactBounds(node, nodeMatrix));
    if (!isMesh(node)) continue;
    const materials = [node.material].flat().map((material) => material?.uuid);
    const look = [materials, node.castShadow, node.receiveShadow, node.layers.mask].join();
    for (const { geometry, matrices } of shapesOf(node)) {
      for (const matrix of matrices.map((own) => nodeMatrix.clone().multiply(own))) {
        const mirrored = matrix.determinant() < 0;
        const key = `${geometry.id} ${mirrored} ${look}`;
        const part = parts.get(key) ?? { mesh: node, geometry, matrices: [], mirrored };
        part.matrices.push(matrix);
        parts.set(key, part);
      }
    }
  }
  if (bounds.isEmpty()) bounds.set(bounds.min.setScalar(0), bounds.max.setScalar(0));
  return { source, nodes: new Set(nodes), bounds, parts: [...parts.values()], instanced: !nodes.some(needsClone) };
}

/** A copy of the prefab, at its pivot, that shows only the model's nodes. */
export const cloneModel = (model: Model): CopiedObject => asMade(model.source, () => copyModel(model));

function copyModel({ source, nodes }: Model): CopiedObject {
  const copy = copyObject(source, { keepsClasses: true });
  copy.object.matrix.copy(matrixInPrefab(source, source));
  copy.object.matrixAutoUpdate = false;
  for (const [original, node] of copy.copies) {
    node.visible = true;
    // Layers leave out one node, where `visible` would take its children too.
    node.layers.mask = nodes.has(original) ? layersOf(original) : 0;
  }
  return copy;
}
