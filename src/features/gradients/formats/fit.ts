import { parseHex, type Rgba, spaces, toHex } from '../color-spaces';
import type { Key } from '../keys';
import { blend } from '../sample';

/** A stretch of time over which a colour changes without a jump. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** `amount` runs from 0 at the start to 1 at the end. */
  colorAt(amount: number): Rgba;
}

/** How whatever reads the keys will blend two of them. */
export type Mix = (from: Rgba, to: Rgba, amount: number) => Rgba;

export interface Point {
  readonly time: number;
  readonly color: Rgba;
  /** The colours on either side, where the point stands for a step too faint to keep. */
  readonly sides?: readonly Rgba[];
}

// In 255ths. The two add up to less than the 2 that is promised.
const traceError = 0.25;
const keyError = 1.6;
const faintStep = 2.01;
/** With no more spans than this, someone placed each by hand, and each keeps its keys. */
const handPlaced = 24;

export const mixInSrgb: Mix = (from, to, amount) => blend(from, to, amount, spaces.srgb);

/** The largest difference in a premultiplied channel, in 255ths. */
export function distance(a: Rgba, b: Rgba): number {
  const apart = (channel: 0 | 1 | 2) => Math.abs(a[channel] * a[3] - b[channel] * b[3]);
  return 255 * Math.max(apart(0), apart(1), apart(2), Math.abs(a[3] - b[3]));
}

/** Samples spans that follow one another, closely enough for `fitKeys`. */
export const traceSpans = (spans: readonly Span[]): Point[][] =>
  spans.filter(({ start, end }) => end > start).map(trace);

/** Few keys that stay within 2/255 of the spans that were traced. */
export function fitKeys(traces: readonly Point[][], mix: Mix): Key[] {
  const runs = traces.length > handPlaced ? joinFaintSteps(traces) : traces;
  return runs
    .flatMap((points) => simplify(points, mix))
    .map(({ time, color }) => ({ time: Number(time.toFixed(6)), color: toHex(color) }))
    .filter(({ time, color }, index, keys) => time !== keys[index - 1]?.time || color !== keys[index - 1]?.color);
}

/** Points so close that straight lines between them follow the span. */
function trace({ start, end, colorAt }: Span): Point[] {
  const points: Point[] = [{ time: start, color: colorAt(0) }];
  function cover(from: number, fromColor: Rgba, to: number, toColor: Rgba) {
    const middle = (from + to) / 2;
    const color = colorAt(middle);
    const isOnChord = (amount: number, found = colorAt(from + (to - from) * amount)) =>
      distance(found, mixInSrgb(fromColor, toColor, amount)) < traceError;
    // An S-bend passes through the middle of its chord, and a wide stretch may hide a whole wave.
    const isStraight = to - from < 1 / 16 && isOnChord(0.5, color) && isOnChord(0.25) && isOnChord(0.75);
    if (isStraight || (to - from) * (end - start) < 2e-6) {
      points.push({ time: start + to * (end - start), color: toColor });
    } else {
      cover(from, fromColor, middle, color);
      cover(middle, color, to, toColor);
    }
  }
  cover(0, colorAt(0), 1, colorAt(1));
  return points;
}

/** Tables of 256 flat slices stand for smooth ramps, and would otherwise take a key for each slice. */
function joinFaintSteps(traces: readonly Point[][]): Point[][] {
  const runs: Point[][] = [];
  for (const points of traces) {
    const run = runs.at(-1) ?? [];
    const left = run.at(-1);
    const right = points[0];
    if (left && right && distance(left.color, right.color) < faintStep) {
      const joint = { ...right, color: mixInSrgb(left.color, right.color, 0.5), sides: [left.color, right.color] };
      run.splice(-1, 1, joint, ...points.slice(1));
    } else runs.push(points);
  }
  return runs;
}

/** Keeps the first point, then again and again the furthest that can be blended to. */
function simplify(points: readonly Point[], mix: Mix): Point[] {
  function fits(first: number, last: number): boolean {
    const from = points[first];
    const to = points[last];
    if (!from || !to) return false;
    const fromColor = parseHex(toHex(from.color));
    const toColor = parseHex(toHex(to.color));
    for (let at = first + 1; at < last; at++) {
      const { time, color, sides = [color] } = points[at] ?? from;
      const mixed = mix(fromColor, toColor, (time - from.time) / (to.time - from.time));
      if (sides.some((side) => distance(mixed, side) > keyError)) return false;
    }
    return true;
  }

  const kept = points.slice(0, 1);
  for (let first = 0; first < points.length - 1; ) {
    let last = fits(first, points.length - 1) ? points.length - 1 : first + 1;
    // Strides that double and then halve keep a long ramp from costing its length squared.
    let stride = 1;
    for (; fits(first, last + stride); stride *= 2) last += stride;
    for (; stride >= 1; stride /= 2) if (fits(first, last + stride)) last += stride;
    kept.push(...points.slice(last, last + 1));
    first = last;
  }
  return kept;
}
