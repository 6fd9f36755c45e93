import type { Vec3 } from '../document/schema';

/** A number as a person would type it, so that files stay readable. It is never −0. */
export const round = (value: number, decimals = 4): number => Number(value.toFixed(decimals)) + 0;

export const roundPoint = ([x, y, z]: Vec3, decimals?: number): Vec3 => [
  round(x, decimals),
  round(y, decimals),
  round(z, decimals),
];

/** The name for a copy, within the 200 letters that names may have. */
export const copyName = (name: string): string => `${name.slice(0, 195)} copy`;

/** The order of a list, with "Hills 2" before "Hills 10". */
export const compareNames = /* @__PURE__ */ new Intl.Collator(undefined, { numeric: true }).compare;
