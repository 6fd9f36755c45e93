import type { Vec3 } from 'midplay';
import { angleOf, sineAndCosine } from './angles';

/** Where something stands, and its yaw in degrees. */
export interface Pose {
  readonly position: Vec3;
  readonly yaw: number;
  /** Its own x is flipped, before it is turned. */
  readonly mirrored?: boolean;
}

export const add = (a: Vec3, b: Vec3, times = 1): Vec3 => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const lengthOf = (vector: Vec3): number => Math.sqrt(dot(vector, vector));

export const apart = (a: Vec3, b: Vec3): number => lengthOf(add(a, b, -1));

export const unit = (direction: Vec3): Vec3 => add([0, 0, 0], direction, 1 / lengthOf(direction));

export const atHeight = ([x, , z]: Vec3, y: number): Vec3 => [x, y, z];

export const flipped = ([x, y, z]: Vec3): Vec3 => [0 - x, y, z];

/** The yaw that turns +z to a direction. */
export const headingOf = ([x, , z]: Vec3): number => angleOf(x, z);

export function turned([x, y, z]: Vec3, yaw: number): Vec3 {
  const { sin, cos } = sineAndCosine(yaw);
  return [x * cos + z * sin + 0, y, z * cos - x * sin + 0];
}

/** A direction of something that stands at a pose, in the world. */
export const oriented = ({ yaw, mirrored }: Omit<Pose, 'position'>, direction: Vec3): Vec3 =>
  turned(mirrored ? flipped(direction) : direction, yaw);

export const toWorld = (pose: Pose, point: Vec3): Vec3 => add(pose.position, oriented(pose, point));

export function fromWorld({ position, yaw, mirrored }: Pose, point: Vec3): Vec3 {
  const own = turned(add(point, position, -1), -yaw);
  return mirrored ? flipped(own) : own;
}

/** Adding 0 turns -0 into the 0 that a file would give back. */
const round = (value: number, scale: number) => Math.round(value * scale) / scale + 0;

export const rounded = ([x, y, z]: Vec3, scale = 1e9): Vec3 => [round(x, scale), round(y, scale), round(z, scale)];

/** A place and a yaw as they are stored: without the dust that a turn leaves, and from 0 up to 360. */
export function tidy({ position, yaw }: Pose): Pose {
  return { position: rounded(position), yaw: round((yaw % 360) + 360, 1e9) % 360 };
}
