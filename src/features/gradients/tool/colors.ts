import { differenceEuclidean, nearest, oklab } from 'culori';
import { toHex } from '../color-spaces';
import { parseColor, toRgba } from '../formats/source';
import type { Key } from '../keys';

export function cssColorToHex(text: string): string | undefined {
  const color = parseColor(text);
  return color && toHex(toRgba(color));
}

export const darkToLight = (colors: readonly string[]): string[] =>
  colors.toSorted((a, b) => (oklab(a)?.l ?? 0) - (oklab(b)?.l ?? 0));

/** A palette's colour for a key, which keeps its own alpha. */
export const withAlphaOf = (own: string, color: string): string => color.slice(0, 7) + own.slice(7);

/** The same keys, each with the colour of a palette that looks most like its own, and with its own alpha. */
export function inPalette(keys: readonly Key[], colors: readonly string[]): Key[] {
  const findNearest = nearest([...colors], differenceEuclidean('oklab'));
  return keys.map((key) => ({
    ...key,
    color: withAlphaOf(key.color, findNearest(key.color)[0] ?? key.color),
  }));
}
