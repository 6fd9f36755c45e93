import type { Vec3 } from 'midplay';
import { exactBounds, isDrawable } from 'midplay/scene';
import { matrixInPrefab } from 'midplay/world';
import { Box3, Matrix4, type Object3D, Vector3 } from 'three';
import { box3Of, turnOf } from '../matrix';
import { headingOf, rounded } from '../pose';
import type { Box } from '../shape';
import { markOf } from './marks';

/** A glTF file holds Float32s, whose last digits would end up in every room's position. */
export const clean = (vector: Vector3): Vec3 => rounded(vector.toArray(), 1e5);
export const boxOf = ({ min, max }: Box3): Box => ({ min: clean(min), max: clean(max) });

/** A marker and the nodes under it that aren't markers too, shown or not. One with several materials is a group. */
const markerNodes = (node: Object3D): Object3D[] => [
  node,
  ...node.children.flatMap((child) => (markOf(child) ? [] : markerNodes(child))),
];

/** The bounds of a marker's mesh, or the cube from -1 to 1 that Blender draws for an empty. */
export function measureBox(node: Object3D, prefab: Object3D): Box {
  const matrix = matrixInPrefab(node, prefab);
  const yaw = Math.round(headingOf(new Vector3().setFromMatrixColumn(matrix, 2).toArray()) * 1e4) / 1e4;
  const unturn = turnOf(-yaw);
  const bounds = new Box3();
  for (const mesh of isDrawable(node) ? [node] : markerNodes(node).filter(isDrawable)) {
    bounds.union(exactBounds(mesh, matrixInPrefab(mesh, prefab).premultiply(unturn)));
  }
  if (bounds.isEmpty()) bounds.expandByPoint(new Vector3()).expandByScalar(1).applyMatrix4(matrix.premultiply(unturn));
  return { ...boxOf(bounds), yaw };
}

/** What takes a unit cube about the origin to a box. */
export function cubeMatrixOf(box: Box): Matrix4 {
  const bounds = box3Of(box);
  const upright = new Matrix4().scale(bounds.getSize(new Vector3())).setPosition(bounds.getCenter(new Vector3()));
  return turnOf(box.yaw ?? 0).multiply(upright);
}
