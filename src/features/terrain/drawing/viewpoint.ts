import { type Camera, Matrix4, type Object3D, Vector3 } from 'three';
import type { Viewpoint } from '../chunks/detail';
import { clamp } from '../shape/grid';
import type { Heightfield } from '../shape/heightfield';

/** Until a camera has drawn a terrain, it is built for someone who stands at its middle. */
export const middle: Viewpoint = { i: 0, j: 0, height: 0, radius: 0 };

/** A camera that moves less than this many cells needs nothing else. */
const slack = 4;

export const isAbout = (a: Viewpoint, b: Viewpoint): boolean =>
  Math.hypot(a.i - b.i, a.j - b.j, a.height - b.height, a.radius - b.radius) < slack;

/** `object` is in the terrain's space. */
export function viewpointOf(camera: Camera, object: Object3D, field: Heightfield): Viewpoint {
  const { cell, half } = field.relief.grid;
  const toTerrain = new Matrix4().copy(object.matrixWorld).invert().multiply(camera.matrixWorld);
  const eye = new Vector3().setFromMatrixPosition(toTerrain);
  const within = (value: number) => clamp(value || 0, -half * cell, half * cell);
  const above = eye.y - (field.groundAt(within(eye.x), within(eye.z)) ?? 0);
  if (!('isOrthographicCamera' in camera)) {
    return { i: eye.x / cell, j: eye.z / cell, height: Math.abs(above) / cell, radius: 0 };
  }

  const { elements } = camera.projectionMatrix;
  const reach = Math.hypot(1 / (elements[0] ?? 1), 1 / (elements[5] ?? 1)) * toTerrain.getMaxScaleOnAxis();
  const ahead = new Vector3(0, 0, -1).transformDirection(toTerrain);
  // The lower that it looks from, the further its picture stretches over the ground.
  const descent = Math.max(-ahead.y, 0.3);
  const centre = eye.addScaledVector(ahead, above / descent);
  return { i: centre.x / cell, j: centre.z / cell, height: reach / cell / 2, radius: reach / descent / cell };
}
