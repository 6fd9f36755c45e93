import type { Vec3 } from '../document/schema';

/** A number as a person would type it, so that files stay readable. It is never −0. */
export const round = (value: number, decimals = 4): number => Number(value.toFixed(decimals)) + 0;

/** Each of a point's numbers, rounded as by `round`. */
export const roundPoint = ([x, y, z]: Vec3, decimals?: number): Vec3 => [
  round(x, decimals),
  round(y, decimals),
  round(z, decimals),
];

/** A point moved by a step, without the noise that adding leaves in the last digits. */
export const stepped = ([x, y, z]: Vec3, [dx, dy, dz]: Vec3): Vec3 => roundPoint([x + dx, y + dy, z + dz], 9);
