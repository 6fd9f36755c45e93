import type { Vec3 } from 'midplay';

/** Where something stands, and its yaw in degrees. */
export interface Pose {
  readonly position: Vec3;
  readonly yaw: number;
}

export const add = (a: Vec3, b: Vec3, times = 1): Vec3 => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

export const apart = (a: Vec3, b: Vec3): number => Math.hypot(...add(a, b, -1));

export const unit = (direction: Vec3): Vec3 => add([0, 0, 0], direction, 1 / Math.hypot(...direction));

/** The yaw that turns +z to a direction. */
export const headingOf = ([x, , z]: Vec3): number => (Math.atan2(x, z) * 180) / Math.PI;

export function turned([x, y, z]: Vec3, yaw: number): Vec3 {
  const angle = ((yaw % 360) * Math.PI) / 180;
  const sin = Math.sin(angle);
  const cos = Math.cos(angle);
  return [x * cos + z * sin, y, z * cos - x * sin];
}

export const toWorld = ({ position, yaw }: Pose, point: Vec3): Vec3 => add(position, turned(point, yaw));

/** Adding 0 turns -0 into the 0 that a file would give back. */
const round = (value: number, scale: number) => Math.round(value * scale) / scale + 0;

export const rounded = ([x, y, z]: Vec3, scale = 1e9): Vec3 => [round(x, scale), round(y, scale), round(z, scale)];

/** A pose as it is stored: without the dust that a quarter turn leaves, and with its yaw from 0 up to 360. */
export function tidy({ position, yaw }: Pose): Pose {
  return { position: rounded(position), yaw: round((yaw % 360) + 360, 1e9) % 360 };
}
