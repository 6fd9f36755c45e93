import { hsv } from 'culori';
import type { Rgba } from '../color-spaces';
import type { Span } from './fit';
import { clamp, Fault, type Line, lerp, linesOf, mixStraight, numberAt, quote, type Source, toRgba } from './source';

/** Reaches a half at the segment's middle. */
const bent = (amount: number, middle: number) =>
  amount < middle ? amount / middle / 2 : 0.5 + (amount - middle) / (1 - middle) / 2;

/** By the number that a file gives: linear, curved, sinusoidal, spherical rising and falling, and step. */
const easings: readonly ((amount: number, middle: number) => number)[] = [
  bent,
  (amount, middle) => amount ** (Math.log(0.5) / Math.log(middle)),
  (amount, middle) => (1 - Math.cos(Math.PI * bent(amount, middle))) / 2,
  (amount, middle) => Math.sqrt(1 - (1 - bent(amount, middle)) ** 2),
  (amount, middle) => 1 - Math.sqrt(1 - bent(amount, middle) ** 2),
  (amount, middle) => Number(amount >= middle),
];
const linear = 0;
const step = 5;

/** Goes round the hues one way. Between equal hues that is a whole turn. */
const mixHues = (direction: 1 | -1) => (from: Rgba, to: Rgba, amount: number) => {
  const toHsv = ([r, g, b]: Rgba) => hsv({ mode: 'rgb', r, g, b });
  const start = toHsv(from);
  const end = toHsv(to);
  const turn = ((end.h ?? 0) - (start.h ?? 0)) * direction;
  return toRgba({
    mode: 'hsv',
    h: (start.h ?? 0) + (turn > 0 ? turn : turn + 360) * direction * amount,
    s: lerp(start.s, end.s, amount),
    v: lerp(start.v, end.v, amount),
    alpha: lerp(from[3], to[3], amount),
  });
};

/** An end may follow GIMP's foreground or background colour, opaque or not. They start as black and white. */
function endColor([r = 0, g = 0, b = 0, a = 0]: number[], type: number): Rgba | undefined {
  const colors: Rgba[] = [
    [clamp(r), clamp(g), clamp(b), clamp(a)],
    [0, 0, 0, 1],
    [0, 0, 0, 0],
    [1, 1, 1, 1],
    [1, 1, 1, 0],
  ];
  return colors[type];
}

export const isGgr = (text: string): boolean => /^[ \t]*gimp[ \t]+gradient[ \t]*$/im.test(text);

/** A GIMP gradient: a header, perhaps a name, the number of segments, and a line for each. */
export function findGgr(text: string): Source[] {
  const [header, ...rest] = linesOf(text, /^\s*#.*/);
  const line = header?.line ?? 1;
  if (!header || !isGgr(header.text)) throw new Fault(line, 'a .ggr file starts with "GIMP Gradient".');
  const name = rest[0]?.text.match(/^name\s*:(.*)/is)?.[1]?.trim();
  const [count, ...segments] = rest
    .slice(name === undefined ? 0 : 1)
    .map((each) => ({ ...each, text: each.text.replace(/#.*/s, '').trim() }));
  if (!count) throw new Fault(rest.at(-1)?.line ?? line, 'the file ends before the number of segments.');
  if (numberAt(count.line, count.text) !== segments.length || segments.length === 0)
    throw new Fault(count.line, `it promises ${quote(count.text)} segments, and ${segments.length} follow.`);

  const spans: Span[] = [];
  for (const segment of segments) spans.push(...readSegment(segment, spans.at(-1)?.end ?? 0));
  if (Math.abs((spans.at(-1)?.end ?? 0) - 1) > 1e-3)
    throw new Fault(segments.at(-1)?.line ?? line, 'the last segment must end at 1.');
  return [{ name, line, read: () => ({ spans }) }];
}

function readSegment({ line, text }: Line, start: number): Span[] {
  // Some programs write the decimal comma of their language.
  const numbers = text.split(/\s+/).map((word) => numberAt(line, word.replace(',', '.')));
  if (![11, 13, 15].includes(numbers.length))
    throw new Fault(line, `a segment has 13 or 15 numbers, and this has ${numbers.length}.`);
  const [left = 0, centre = 0, right = 0] = numbers;
  const [blend = 0, coloring = 0, fromType = 0, toType = 0] = numbers.slice(11);
  if (Math.abs(left - start) > 1e-3 || right < left || right > 1.001)
    throw new Fault(line, `this segment runs from ${left} to ${right}; it must start at ${start} and end by 1.`);

  const ease = easings[blend];
  const mix = [mixStraight, mixHues(1), mixHues(-1)][coloring];
  const from = endColor(numbers.slice(3, 7), fromType);
  const to = endColor(numbers.slice(7, 11), toType);
  if (!ease) throw new Fault(line, `the blend type is ${blend}; GIMP has 0 to 5.`);
  if (!mix) throw new Fault(line, `the colour type is ${coloring}; GIMP has 0 to 2.`);
  if (!from || !to) throw new Fault(line, `the ends have the types ${fromType} and ${toType}; GIMP has 0 to 4.`);

  const end = Math.max(clamp(right), start);
  const middle = Math.min(Math.max(clamp((centre - left) / (right - left)), 1e-9), 1 - 1e-9);
  const hasCorner = blend === step || (blend === linear && Math.abs(middle - 0.5) > 1e-3);
  if (!hasCorner) return [{ start, end, colorAt: (amount) => mix(from, to, clamp(ease(amount, middle))) }];
  const corner = lerp(start, end, middle);
  return [
    { start, end: corner, colorAt: (amount) => mix(from, to, blend === step ? 0 : amount / 2) },
    { start: corner, end, colorAt: (amount) => mix(from, to, blend === step ? 1 : 0.5 + amount / 2) },
  ];
}
