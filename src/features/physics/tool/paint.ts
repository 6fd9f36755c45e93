import type { Pen } from 'midplay/editor/viewport';
import { type Camera, Vector3 } from 'three';
import { edgesOf } from './edges';
import type { Sight, Sights } from './sights';

const colors = { solid: '#5cff9d', sensor: '#ffb340' };
const mostColliders = 400;
const mostEdges = 5000;
/** So that one dense mesh leaves some for the rest. */
const mostEdgesOfOne = 1500;

const withOpacity = (color: string, opacity: number) =>
  color +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');

function paintOne(pen: Pen, { collider, matrix }: Sight, camera: Camera, opacity: number): void {
  const { isSensor, shape } = collider;
  const color = isSensor ? colors.sensor : colors.solid;
  const front = { color: withOpacity(color, opacity), width: opacity > 0.6 ? 1.5 : 1 };
  const back = { color: withOpacity(color, opacity * (isSensor ? 0.5 : 0.22)), width: 1 };
  const toShape = matrix.clone().invert().multiply(camera.matrixWorld);
  // An orthographic camera sees as if from far behind itself.
  const eye = new Vector3(0, 0, 'isOrthographicCamera' in camera ? 1e6 : 0).applyMatrix4(toShape);
  const toEye = new Vector3();
  for (const { from, to, normals } of edgesOf(shape).slice(0, mostEdgesOfOne)) {
    toEye.subVectors(eye, from);
    const isInFront = normals.length === 1 || normals.some((normal) => normal.dot(toEye) > 0);
    if (!isInFront && shape.type !== 'box') continue;
    pen.line([from.clone().applyMatrix4(matrix), to.clone().applyMatrix4(matrix)], isInFront ? front : back);
  }
}

/** Draws the nearest colliders in view. The further ones are fainter, since nothing hides them. */
export function paintColliders(pen: Pen, sights: Sights, camera: Camera): void {
  const shown: Sight[] = [];
  let edges = 0;
  for (const sight of sights.nearest(camera, mostColliders)) {
    edges += Math.min(edgesOf(sight.collider.shape).length, mostEdgesOfOne);
    if (edges > mostEdges) break;
    shown.push(sight);
  }
  let drawnAfter = edges;
  for (const sight of shown.reverse()) {
    drawnAfter -= Math.min(edgesOf(sight.collider.shape).length, mostEdgesOfOne);
    paintOne(
      pen,
      sight,
      camera,
      sight.collider.isSensor ? 1 : 0.2 + 0.8 * (1 - Math.min(drawnAfter / mostEdges, 1)) ** 3,
    );
  }
}
