import {
  type BatchedMesh,
  type InstancedMesh,
  type Light,
  type LightShadow,
  type Line,
  type LOD,
  Matrix4,
  type Mesh,
  type Object3D,
  type Points,
  type SkinnedMesh,
  type Sprite,
  type Vector3,
} from 'three';

/** A node with a geometry and a material. */
export type Drawable = Mesh | Line | Points | Sprite;

/** This and the other tests go by three's flags and not by class, since a game may hold two copies of three.js. */
export const isMesh = (node: Object3D): node is Mesh => 'isMesh' in node;
export const isSkinned = (node: Object3D): node is SkinnedMesh => 'isSkinnedMesh' in node;
export const isInstanced = (node: Object3D): node is InstancedMesh => 'isInstancedMesh' in node;
export const isBatched = (node: Object3D): node is BatchedMesh => 'isBatchedMesh' in node;
export const isSprite = (node: Object3D): node is Sprite => 'isSprite' in node;
export const isLight = (node: Object3D): node is Light & { target?: Object3D; shadow?: LightShadow } =>
  'isLight' in node;
export const isLod = (node: Object3D): node is LOD => 'isLOD' in node;
/** Whether it is a mesh, a line, points or a sprite. */
export const isDrawable = (node: Object3D): node is Drawable =>
  isMesh(node) || isSprite(node) || 'isLine' in node || 'isPoints' in node;

/** Whether any of its materials is visible. */
export const hasPaint = ({ material }: Drawable): boolean => [material].flat().some((each) => each?.visible);

/** Whether some camera would draw the node itself, were it visible. */
export const isDrawn = (node: Object3D): node is Drawable =>
  isDrawable(node) && node.layers.mask !== 0 && hasPaint(node);

/** A level's `visible` says only how far away the last camera was. */
const isLevel = (child: Object3D, parent: Object3D) =>
  isLod(parent) && parent.autoUpdate && parent.levels.some(({ object }) => object === child);

/** A node, even a hidden one, and what is visible under it from any distance, apart from the branches to `skip`. */
export function shownNodes(root: Object3D, skip?: (node: Object3D) => boolean): Object3D[] {
  const nodes: Object3D[] = [];
  (function visit(node: Object3D) {
    nodes.push(node);
    for (const child of node.children) if ((child.visible || isLevel(child, node)) && !skip?.(child)) visit(child);
  })(root);
  return nodes;
}

/** A node's transform in its parent, as the next frame will have it. The node's own matrices are left as they are. */
export function localMatrix(node: Object3D): Matrix4 {
  if (!node.matrixWorldAutoUpdate) {
    return (node.parent?.matrixWorld.clone().invert() ?? new Matrix4()).multiply(node.matrixWorld);
  }
  if (!node.matrixAutoUpdate) return node.matrix.clone();
  const matrix = new Matrix4().compose(node.position, node.quaternion, node.scale);
  // Older versions of three.js have no pivot.
  const pivot: Vector3 | null | undefined = node.pivot;
  return pivot ? matrix.setPosition(pivot.clone().negate().applyMatrix4(matrix).add(pivot)) : matrix;
}

/** A node's transform in the axes of another, which needn't be above it, or in the world. */
export function matrixIn(node: Object3D, space?: Object3D): Matrix4 {
  const matrix = new Matrix4();
  for (let step: Object3D | null = node; step; step = step.parent) {
    if (step === space) return matrix;
    matrix.premultiply(localMatrix(step));
  }
  return space ? matrix.premultiply(matrixIn(space).invert()) : matrix;
}
