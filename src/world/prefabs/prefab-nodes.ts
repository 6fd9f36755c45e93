import { isLod, localMatrix, matrixIn } from 'midplay/scene';
import type { Matrix4, Object3D } from 'three';

/** The distances from a camera at which something is drawn: from `near`, up to but not at `far`. */
export interface DistanceRange {
  readonly near: number;
  readonly far: number;
}

/** A node's transform in its prefab. The prefab's own turn and scale count; where it happens to stand doesn't. */
export const matrixInPrefab = (node: Object3D, prefab: Object3D): Matrix4 =>
  localMatrix(prefab).setPosition(0, 0, 0).multiply(matrixIn(node, prefab));

/** A prefab may be one of the scene's own objects, which is on no layer while a level deletes it. */
export const layersOf = ({ layers }: Object3D): number => layers.mask || 1;

/** When the LODs above a node in its prefab show it. */
export function rangeOf(node: Object3D, prefab: Object3D, drawDistance = Infinity): DistanceRange {
  let near = 0;
  let far = drawDistance;
  for (let child = node; child !== prefab && child.parent; child = child.parent) {
    const levels = isLod(child.parent) && child.parent.autoUpdate ? child.parent.levels : [];
    const index = levels.findIndex(({ object }) => object === child);
    if (index < 0) continue;
    // The first level also shows from nearer than its own distance.
    if (index > 0) near = Math.max(near, levels[index]?.distance ?? 0);
    far = Math.min(far, levels[index + 1]?.distance ?? Infinity);
  }
  return { near, far };
}
