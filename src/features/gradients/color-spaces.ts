import type { Vec3 } from 'midplay';
import type { Gradient } from './kind';

/** sRGB and straight alpha, each from 0 to 1. */
export type Rgba = [r: number, g: number, b: number, a: number];

export function parseHex(color: string): Rgba {
  const channel = (index: number) => Number.parseInt(color.slice(1 + index * 2, 3 + index * 2) || 'ff', 16) / 255;
  return [channel(0), channel(1), channel(2), channel(3)];
}

/** `#rrggbb`, or `#rrggbbaa` for a colour that isn't opaque. */
export function toHex(color: Readonly<Rgba>): string {
  const digits = color.map((channel) => `0${Math.round(channel * 255).toString(16)}`.slice(-2));
  return `#${digits.slice(0, digits[3] === 'ff' ? 3 : 4).join('')}`;
}

const each = ([x, y, z]: Vec3, convert: (channel: number) => number): Vec3 => [convert(x), convert(y), convert(z)];
const decode = (channel: number) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
const encode = (channel: number) => (channel <= 0.0031308 ? channel * 12.92 : 1.055 * channel ** (1 / 2.4) - 0.055);

// The coefficients are those of Björn Ottosson's definition of Oklab.
const toCones = ([r, g, b]: Vec3): Vec3 => [
  0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b,
  0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b,
  0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b,
];
const fromCones = ([l, m, s]: Vec3): Vec3 => [
  4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
  -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
  -0.0041960863 * l - 0.7034186147 * m + 1.707614701 * s,
];

/** From sRGB into the space where colours are blended, and back. */
export const spaces: Record<Gradient['space'], { enter(srgb: Vec3): Vec3; leave(blended: Vec3): Vec3 }> = {
  srgb: { enter: (srgb) => srgb, leave: (blended) => blended },
  linear: { enter: (srgb) => each(srgb, decode), leave: (blended) => each(blended, encode) },
  // Oklab's last step is a matrix, which commutes with blending, so it is left out both ways.
  oklab: {
    enter: (srgb) => each(toCones(each(srgb, decode)), Math.cbrt),
    leave: (blended) => each(fromCones(each(blended, (root) => root ** 3)), encode),
  },
};
