import type { Vec3 } from 'midplay';
import { round, roundPoint } from 'midplay/editor/shell';
import type { FlatPosed, Stand } from 'midplay/world/pixi';

/** The fields of a pose, with null for those that have their default. */
export type PoseChange = { readonly position: Vec3 } & Readonly<Record<'rotation' | 'scale' | 'shear', Vec3 | null>>;

const toDegrees = 180 / Math.PI;

/** In degrees, clockwise on screen. */
export const angleOf = ({ a, b }: Stand['matrix']): number => Math.atan2(b, a) * toDegrees;

/** Along its own axes. The second is below 0 for what is mirrored. */
export function scaleOf({ a, b, c, d }: Stand['matrix']): [number, number] {
  const width = Math.hypot(a, b);
  return [width, (a * d - b * c) / width];
}

/** The pose that stands a record so. It keeps its scale in height, and an angle near the one that it had. */
export function poseAt(
  { matrix, height }: Omit<Stand, 'isTilted'>,
  { rotation: before, scale: sized }: FlatPosed,
): PoseChange {
  const { a, b, c, d, tx, ty } = matrix;
  const [width, depth] = scaleOf(matrix);
  // A record has no negative scale, so what is mirrored is turned over.
  const yaw = depth < 0 ? angleOf(matrix) : -angleOf(matrix);
  const turns = Math.round(((before?.[1] ?? 0) - yaw) / 360);
  const rotation = roundPoint([depth < 0 ? 180 : 0, yaw + turns * 360, 0]);
  const scale = roundPoint([Math.max(width, 0.001), sized?.[1] ?? 1, Math.max(Math.abs(depth), 0.001)]);
  const shear = round((a * c + b * d) / (width * Math.abs(depth)), 6);
  return {
    position: roundPoint([tx, height, ty], 6),
    rotation: rotation.some(Boolean) ? rotation : null,
    scale: scale.some((factor) => factor !== 1) ? scale : null,
    shear: shear ? [0, shear, 0] : null,
  };
}

/** A stand of the level, as one inside a frame. */
export const inFrame = (stand: Stand, frame: Stand | undefined): Omit<Stand, 'isTilted'> =>
  frame
    ? { matrix: stand.matrix.clone().prepend(frame.matrix.clone().invert()), height: stand.height - frame.height }
    : stand;
