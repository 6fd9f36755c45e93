import type { Vec3 } from '../document/schema';

/** A number as a person would type it, so that files stay readable. It is never −0. */
export const round = (value: number, decimals = 4): number => Number(value.toFixed(decimals)) + 0;

export const roundPoint = ([x, y, z]: Vec3, decimals?: number): Vec3 => [
  round(x, decimals),
  round(y, decimals),
  round(z, decimals),
];

/** A point moved by a step, without the noise that adding leaves in the last digits. */
export const stepped = ([x, y, z]: Vec3, [dx, dy, dz]: Vec3): Vec3 => roundPoint([x + dx, y + dy, z + dz], 9);

/** The name for a copy, with room for a number within the 200 letters that names may have. */
export const copyName = (name: string): string => `${name.replace(/ copy( \d+)?$/, '').slice(0, 185)} copy`;

/** The order of a list, with "Hills 2" before "Hills 10". */
export const compareNames = /* @__PURE__ */ new Intl.Collator(undefined, { numeric: true }).compare;
