import { Matrix4, Vector3 } from 'three';
import type { Page } from '../instances/page';
import type { PrefabLight } from '../prefabs/prefab-light';
import type { CameraView } from './camera-view';

/** One of a prefab's lights, and the pages of that prefab's instances. */
export interface LightSource {
  readonly light: PrefabLight;
  readonly pages: readonly Page[];
}

export interface PlacedLight {
  readonly light: PrefabLight;
  /** That of its instance. */
  readonly matrix: Matrix4;
  readonly distance: number;
}

/** The `most` lights that are nearest to a camera, nearest first. Blocks are searched until none could hold a nearer. */
export function nearestLights(sources: readonly LightSource[], cameraView: CameraView, most: number): PlacedLight[] {
  const blocks = sources.flatMap(({ light, pages }) =>
    pages.flatMap((page) =>
      page.blocks.map((block) => ({ light, page, block, least: block.box.distanceToPoint(cameraView.position) })),
    ),
  );
  const nearest: PlacedLight[] = [];
  const matrix = new Matrix4();
  const position = new Vector3();
  const limit = () => nearest[most - 1]?.distance ?? Infinity;
  for (const { light, page, block, least } of blocks.sort((a, b) => a.least - b.least)) {
    if (least >= limit()) break;
    for (let slot = block.start; slot < block.end; slot++) {
      position.setFromMatrixPosition(light.matrix).applyMatrix4(matrix.fromArray(page.matrices, slot * 16));
      const distance = position.distanceTo(cameraView.position);
      if (distance >= limit() || !cameraView.isInRange(page.matrices, slot, light)) continue;
      const rank = nearest.findLastIndex((other) => other.distance <= distance) + 1;
      nearest.splice(rank, 0, { light, matrix: matrix.clone(), distance });
      nearest.splice(most);
    }
  }
  return nearest;
}
