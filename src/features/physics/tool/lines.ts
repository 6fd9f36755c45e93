import type { Stroke } from 'midplay/editor/viewport';
import { type Camera, Vector3 } from 'three';
import { distanceTo } from '../grid';
import { edgesOf } from './edges';
import type { Sight } from './sights';
import { createWalls } from './walls';

const colors = { solid: '#5cff9d', sensor: '#ffb340' };
/** So that one dense mesh leaves some for the rest. */
const mostEdgesOfOne = 2000;
const mostEdges = 40_000;
/** How many points along the edges may be tested for being hidden. */
const mostTests = 12_000;
/** A share of the view's height. Edges are tested this far apart, and a gentle crease that is shorter is left out. */
const step = 0.025;

export interface Line {
  readonly points: readonly Vector3[];
  readonly stroke: Stroke;
}

interface View {
  readonly eye: Vector3;
  /** How much of the view's height a length takes, at a distance. */
  spanOf(length: number, distance: number): number;
}

/** The edges worth drawing, in the world. An outline or a sharp edge is bold, and a gentle crease is not. */
function edgesInView({ collider: { isSensor, shape }, matrix }: Sight, view: View) {
  const eye = view.eye.clone().applyMatrix4(matrix.clone().invert());
  const toEye = new Vector3();
  return edgesOf(shape)
    .slice(0, mostEdgesOfOne)
    .flatMap(({ from, to, normals, isSharp }) => {
      toEye.subVectors(eye, from);
      const facing = normals.filter((normal) => normal.dot(toEye) > 0).length;
      const isBold = normals.length === 1 || (facing > 0 && (isSharp || facing < normals.length));
      const span = view.spanOf(from.distanceTo(to), toEye.length());
      if (!isBold && !(facing > 0 ? span > step : isSensor && isSharp)) return [];
      const pieces = Math.min(Math.ceil(span / step), 24) || 1;
      return { from: from.clone().applyMatrix4(matrix), to: to.clone().applyMatrix4(matrix), isBold, pieces };
    });
}

/** Cuts a line where it goes behind something or comes out. */
function runsOf(from: Vector3, to: Vector3, pieces: number, isHiddenAt: (point: Vector3) => boolean) {
  const runs: { points: Vector3[]; isHidden: boolean }[] = [];
  const middle = new Vector3();
  for (let piece = 0; piece < pieces; piece++) {
    const isHidden = isHiddenAt(middle.lerpVectors(from, to, (piece + 0.5) / pieces));
    const last = runs.at(-1);
    if (last?.isHidden === isHidden) continue;
    const start = from.clone().lerp(to, piece / pieces);
    if (last) last.points[1] = start;
    runs.push({ points: [start, to], isHidden });
  }
  return runs;
}

function strokeOf(isSensor: boolean, opacity: number): Stroke {
  const alpha = Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');
  return { color: (isSensor ? colors.sensor : colors.solid) + alpha, width: opacity > 0.7 ? 1.5 : 1 };
}

/** The lines that show some colliders, the furthest and faintest first. A hidden sensor still shows, faintly. */
export function linesOf(nearestFirst: readonly Sight[], camera: Camera): Line[] {
  const isOrthographic = 'isOrthographicCamera' in camera;
  const zoom = Math.abs(camera.projectionMatrix.elements[5]) / 2;
  const view: View = {
    // An orthographic camera sees as if from far behind itself.
    eye: new Vector3(0, 0, isOrthographic ? 1e6 : 0).applyMatrix4(camera.matrixWorld),
    spanOf: (length, distance) => (length * zoom) / (isOrthographic ? 1 : distance),
  };
  const isHiddenAt = createWalls(nearestFirst, camera, view.eye);
  const position = new Vector3().setFromMatrixPosition(camera.matrixWorld);
  const distances = nearestFirst.map(({ bounds }) => distanceTo(bounds, position));
  const [nearest = 0] = distances;
  const depth = Math.max((distances.at(-1) ?? 0) - nearest, nearest, 10);

  const lines: Line[] = [];
  let testsLeft = mostTests;
  let edgesLeft = mostEdges;
  for (const [rank, sight] of nearestFirst.entries()) {
    if (testsLeft <= 0 || edgesLeft <= 0) break;
    const { isSensor, shape } = sight.collider;
    const opacity = 1 - (isSensor ? 0.3 : 0.6) * (((distances[rank] ?? 0) - nearest) / depth);
    const bold = strokeOf(isSensor, opacity);
    const faint = strokeOf(isSensor, opacity * 0.45);
    edgesLeft -= Math.min(edgesOf(shape).length, mostEdgesOfOne);
    for (const { from, to, isBold, pieces } of edgesInView(sight, view)) {
      testsLeft -= pieces;
      for (const { points, isHidden } of runsOf(from, to, pieces, isHiddenAt)) {
        if (!isHidden || (isSensor && isBold)) lines.push({ points, stroke: isBold && !isHidden ? bold : faint });
      }
    }
  }
  return lines.reverse();
}
