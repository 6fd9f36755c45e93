import type { Vec3 } from 'midplay';
import { norm, type Point } from './span';

// Arithmetic on a record's three numbers, for a game with no three.js. Each rounds exactly as three's Vector3 does,
// since saved levels rely on where a snapped end lands. Adding 0 turns -0 into the 0 that a file would give back.

export const tripleOf = ({ x, y, z }: Point): Vec3 => [x + 0, y + 0, z + 0];

export const plus = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0] + 0, a[1] + b[1] + 0, a[2] + b[2] + 0];

export const minus = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0] + 0, a[1] - b[1] + 0, a[2] - b[2] + 0];

export const times = ([x, y, z]: Vec3, factor: number): Vec3 => [x * factor + 0, y * factor + 0, z * factor + 0];

export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = ([ax, ay, az]: Vec3, [bx, by, bz]: Vec3): Vec3 => [
  ay * bz - az * by,
  az * bx - ax * bz,
  ax * by - ay * bx,
];

export const lengthOf = (vector: Vec3): number => norm(...vector);

/** One of no length stays so. */
export const unit = (vector: Vec3): Vec3 => times(vector, 1 / (lengthOf(vector) || 1));

export const lerp = (from: Vec3, to: Vec3, share: number): Vec3 => plus(from, times(minus(to, from), share));

/** About a unit axis, by radians. */
export function turned([x, y, z]: Vec3, axis: Vec3, angle: number): Vec3 {
  const [qx, qy, qz] = times(axis, Math.sin(angle / 2));
  const qw = Math.cos(angle / 2);
  const [tx, ty, tz] = times(cross([qx, qy, qz], [x, y, z]), 2);
  return [x + qw * tx + qy * tz - qz * ty, y + qw * ty + qz * tx - qx * tz, z + qw * tz + qx * ty - qy * tx];
}
