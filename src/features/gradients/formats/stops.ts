import { type Rgba, spaces } from '../color-spaces';
import type { Gradient } from '../kind';
import { blend } from '../sample';
import type { Span } from './fit';
import { clamp, lerp } from './source';

export interface Stop {
  readonly time: number;
  readonly color: Rgba;
}

/** The part of a span between 0 and 1. */
export function clip(span: Span): Span[] {
  const start = clamp(span.start);
  const end = clamp(span.end);
  const colorAt = (amount: number) =>
    span.colorAt(clamp((lerp(start, end, amount) - span.start) / (span.end - span.start)));
  return end > start ? [{ start, end, colorAt }] : [];
}

/** Spans from 0 to 1 through stops that are in order, and flat beyond them. `index` is that of the stop `from`. */
export function spansThrough(
  stops: readonly Stop[],
  mix: (from: Rgba, to: Rgba, amount: number, index: number) => Rgba,
): Span[] {
  const flat = (start: number, end: number, { color }: Stop) => ({ start, end, colorAt: () => color });
  return stops
    .flatMap((from, index): Span[] => {
      const to = stops[index + 1];
      const colorAt = (amount: number) => mix(from.color, (to ?? from).color, amount, index);
      const own = to ? { start: from.time, end: to.time, colorAt } : flat(from.time, 1, from);
      return index === 0 ? [flat(0, from.time, from), own] : [own];
    })
    .flatMap(clip);
}

/** Blends colour and alpha apart, without premultiplying, as SVG does. */
export const mixStraightIn =
  (space: Gradient['space']) =>
  (from: Rgba, to: Rgba, amount: number): Rgba => {
    const opaque = ([r, g, b]: Rgba): Rgba => [r, g, b, 1];
    const [r, g, b] = blend(opaque(from), opaque(to), amount, spaces[space]);
    return [r, g, b, lerp(from[3], to[3], amount)];
  };
