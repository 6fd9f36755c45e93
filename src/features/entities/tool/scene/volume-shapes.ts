import type { Pen, Viewport } from 'midplay/editor/viewport';
import type { Volume } from 'midplay/world';
import { Box3, type Camera, type Matrix4, Quaternion, Vector3 } from 'three';
import { strengths } from '../looks';
import type { Strength } from '../view';

type Shape = Volume['shape'];

export const unitBox = (): Box3 => new Box3(new Vector3(-0.5, -0.5, -0.5), new Vector3(0.5, 0.5, 0.5));

const around = (at: (cos: number, sin: number) => Vector3): Vector3[] =>
  Array.from({ length: 41 }, (_, step) => at(Math.cos((step * Math.PI) / 20), Math.sin((step * Math.PI) / 20)));

const levelRing = (y: number) => around((cos, sin) => new Vector3(cos / 2, y, sin / 2));

/** Where lines of sight from `eye` graze the unit sphere. From inside, there are none. */
function rimFrom(eye: Vector3): Vector3[] {
  const sine = 0.5 / eye.length();
  if (sine >= 1) return [];
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), eye.clone().normalize());
  const radius = Math.sqrt(1 - sine * sine) / 2;
  return around((cos, sin) => new Vector3(cos * radius, sin * radius, sine / 2).applyQuaternion(turn));
}

/** The lines of a unit shape that is seen from `eye`. For a box, they are only enough to hold its corners. */
function linesOf(shape: Shape, eye: Vector3): Vector3[][] {
  if (shape === 'sphere') return [rimFrom(eye), levelRing(0)];
  const upright = (x: number, z: number) => [new Vector3(x, -0.5, z), new Vector3(x, 0.5, z)];
  if (shape === 'cylinder') {
    const facing = Math.atan2(eye.z, eye.x);
    const aside = Math.acos(Math.min(0.5 / Math.hypot(eye.x, eye.z), 1));
    const sides = [facing - aside, facing + aside].map((angle) => upright(Math.cos(angle) / 2, Math.sin(angle) / 2));
    return [levelRing(-0.5), levelRing(0.5), ...sides];
  }
  return [-0.5, 0.5].flatMap((x) => [upright(x, -0.5), upright(x, 0.5)]);
}

/** Those of some points that make their outline on screen, in order. It has none if one is behind the camera. */
function silhouette({ matrixWorldInverse, projectionMatrix }: Camera, points: readonly Vector3[]): Vector3[] {
  const seen = points.flatMap((point) => {
    const ahead = point.clone().applyMatrix4(matrixWorldInverse);
    if (ahead.z >= 0) return [];
    const { x, y } = ahead.applyMatrix4(projectionMatrix);
    return { point, x, y };
  });
  if (seen.length < points.length) return [];
  const halfOf = (sorted: typeof seen) => {
    const chain: typeof seen = [];
    const turnsBack = ({ x, y }: { x: number; y: number }) => {
      const [a, b] = chain.slice(-2);
      return a && b && (b.x - a.x) * (y - a.y) <= (b.y - a.y) * (x - a.x);
    };
    for (const next of sorted) {
      while (turnsBack(next)) chain.pop();
      chain.push(next);
    }
    return chain.map(({ point }) => point);
  };
  seen.sort((a, b) => a.x - b.x || a.y - b.y);
  return [...halfOf(seen), ...halfOf(seen.toReversed())];
}

/** Draws a volume as tinted glass. `matrix` takes the unit shape to the world. */
export function paintVolume(
  pen: Pen,
  viewport: Viewport,
  { shape, matrix, color, strength }: { shape: Shape; matrix: Matrix4; color: string; strength: Strength },
): void {
  const { camera } = viewport;
  const back = 'isOrthographicCamera' in camera ? 1e6 : 0;
  const eye = new Vector3(0, 0, back).applyMatrix4(camera.matrixWorld).applyMatrix4(matrix.clone().invert());
  const lines = linesOf(shape, eye).map((line) => line.map((point) => point.applyMatrix4(matrix)));
  const { fill, edge, width } = strengths[strength];
  pen.line(silhouette(camera, lines.flat()), { width: 0, fill: color + fill });
  const stroke = { color: color + edge, width };
  if (shape === 'box') pen.box(unitBox(), matrix, stroke);
  else for (const line of lines) pen.line(line, stroke);
}
