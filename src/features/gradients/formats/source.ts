import { type Color, parse, rgb } from 'culori';
import type { Rgba } from '../color-spaces';
import type { Gradient } from '../kind';
import type { Span } from './fit';

/** A gradient found in a file. It is read apart from the others, so that a bad one needn't take them with it. */
export interface Source {
  readonly name?: string;
  /** Where it starts. */
  readonly line: number;
  /** Its spans cover the time from 0 to 1, in order. */
  read(): { spans: Span[]; space?: Gradient['space']; palette?: readonly string[] };
}

/** Something that can't be read, and where. The line is 0 in a file that has none. */
export class Fault extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** Stops, colours, segments or slices in one file. */
const maxStops = 10_000;

export function limitStops(count: number, line: number): void {
  if (count > maxStops) throw new Fault(line, `the file has over ${maxStops} stops. Split it up.`);
}

export interface Line {
  readonly line: number;
  readonly text: string;
}

/** The lines that hold anything once `comment` is taken out, trimmed and numbered from 1. */
export function linesOf(text: string, comment: RegExp): Line[] {
  return text
    .split('\n')
    .map((each, index) => ({ line: index + 1, text: each.replace(comment, '').trim() }))
    .filter((each) => each.text);
}

/** Returns what tells the line of a place in a text. */
export function lineFinder(text: string): (index: number) => number {
  const breaks = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (index) => {
    let before = 0;
    for (let stride = 2 ** 21; stride >= 1; stride /= 2)
      if ((breaks[before + stride - 1] ?? Infinity) < index) before += stride;
    return before + 1;
  };
}

/** A piece of the file, for a message. */
export const quote = (text: string): string => `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

export const clamp = (value: number): number => Math.min(Math.max(value || 0, 0), 1);
export const lerp = (from: number, to: number, amount: number): number => from + (to - from) * amount;

export function numberAt(line: number, word: string): number {
  const value = Number(word || Number.NaN);
  if (!Number.isFinite(value)) throw new Fault(line, `${quote(word)} isn’t a number.`);
  return value;
}

/** Any CSS colour, in any letter case. */
export function parseColor(text: string): Color | undefined {
  try {
    return parse(text.trim().toLowerCase());
  } catch {
    // culori throws on some unfinished functions.
    return undefined;
  }
}

/** Inks from 0 to 1, with no press's profile. */
export function fromInks(cyan: number, magenta: number, yellow: number, black: number): Color {
  const left = (ink: number) => (1 - ink) * (1 - black);
  return { mode: 'rgb', r: left(cyan), g: left(magenta), b: left(yellow) };
}

/** A colour beyond sRGB is clipped, as browsers clip it. */
export function toRgba(color: Color): Rgba {
  const { r, g, b, alpha = 1 } = rgb(color);
  return [clamp(r), clamp(g), clamp(b), clamp(alpha)];
}

/** Blends each channel on its own, without premultiplying, as GIMP and GMT do. */
export function mixStraight(from: Rgba, to: Rgba, amount: number): Rgba {
  const channel = (index: 0 | 1 | 2 | 3) => lerp(from[index], to[index], amount);
  return [channel(0), channel(1), channel(2), channel(3)];
}
