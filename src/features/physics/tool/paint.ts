import type { Pen, Stroke } from 'midplay/editor/viewport';
import { type Camera, Vector3 } from 'three';
import { distanceTo } from '../grid';
import { edgesOf } from './edges';
import type { Sight, Sights } from './sights';

const colors = { solid: '#5cff9d', sensor: '#ffb340' };
const mostColliders = 400;
const mostLines = 4000;
/** So that one dense mesh leaves some for the rest. */
const mostEdgesOfOne = 2000;
const mostEdgesLookedAt = 40_000;
/** A gentle crease is left out while it spans less of the view's height than this. */
const shortestCrease = 0.025;

interface Line {
  readonly points: readonly Vector3[];
  /** Its outline or a sharp edge, as against a gentle crease or the far side of a volume. */
  readonly isBold: boolean;
}

function linesOf({ collider, matrix }: Sight, camera: Camera): Line[] {
  const { isSensor, shape } = collider;
  const isOrthographic = 'isOrthographicCamera' in camera;
  // An orthographic camera sees as if from far behind itself.
  const eye = new Vector3(0, 0, isOrthographic ? 1e6 : 0).applyMatrix4(camera.matrixWorld);
  eye.applyMatrix4(matrix.clone().invert());
  const zoom = Math.abs(camera.projectionMatrix.elements[5]) / 2;
  const toEye = new Vector3();
  const lines: Line[] = [];
  for (const { from, to, normals, isSharp } of edgesOf(shape).slice(0, mostEdgesOfOne)) {
    toEye.subVectors(eye, from);
    const facing = normals.filter((normal) => normal.dot(toEye) > 0).length;
    const isBold = normals.length === 1 || (facing > 0 && (isSharp || facing < normals.length));
    const span = (from.distanceTo(to) * zoom) / (isOrthographic ? 1 : toEye.length());
    const isFaint = facing > 0 ? span > shortestCrease : isSensor && isSharp;
    if (isBold || isFaint) lines.push({ points: [from, to].map((end) => end.clone().applyMatrix4(matrix)), isBold });
  }
  return lines;
}

function strokeOf(isSensor: boolean, opacity: number): Stroke {
  const alpha = Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');
  return { color: (isSensor ? colors.sensor : colors.solid) + alpha, width: opacity > 0.75 ? 1.5 : 1 };
}

/** Draws the nearest colliders in view. Nothing hides a line, so the further ones are fainter. */
export function paintColliders(pen: Pen, sights: Sights, camera: Camera): void {
  const eye = new Vector3().setFromMatrixPosition(camera.matrixWorld);
  const shown: { isSensor: boolean; distance: number; lines: Line[] }[] = [];
  let linesLeft = mostLines;
  let edgesLeft = mostEdgesLookedAt;
  for (const sight of sights.nearest(camera, mostColliders)) {
    if (linesLeft <= 0 || edgesLeft <= 0) break;
    const lines = linesOf(sight, camera);
    linesLeft -= lines.length;
    edgesLeft -= Math.min(edgesOf(sight.collider.shape).length, mostEdgesOfOne);
    shown.push({ isSensor: sight.collider.isSensor, distance: distanceTo(sight.bounds, eye), lines });
  }
  const nearest = shown[0]?.distance ?? 0;
  const depth = Math.max((shown.at(-1)?.distance ?? 0) - nearest, nearest, 10);
  for (const { isSensor, distance, lines } of shown.reverse()) {
    const nearness = (1 - (distance - nearest) / depth) ** 2;
    const opacity = isSensor ? 0.7 + 0.3 * nearness : 0.25 + 0.75 * nearness;
    const bold = strokeOf(isSensor, opacity);
    const faint = strokeOf(isSensor, opacity * 0.45);
    for (const { points, isBold } of lines) pen.line(points, isBold ? bold : faint);
  }
}
