import { type Color, hsv } from 'culori';
import type { Span } from './fit';
import { Fault, fromInks, type Line, lerp, linesOf, mixStraight, numberAt, quote, type Source, toRgba } from './source';
import { x11Color } from './x11';

/** A `#` that doesn't start a colour, or the `;` before a label. */
const comment = /^\s*#.*|#(?![\da-f]{6}\b).*|;.*/is;

/** B, F and N give the colours below the table, above it and of missing data. */
const slicesOf = (text: string) => linesOf(text, comment).filter((each) => !/^[bfn]\s/i.test(each.text));

export const isCpt = (text: string): boolean =>
  /^(?![\da-f]{6}\b)[-+]?[\d.][\d.e+-]*[\s,]+\S+[\s,]+\S+[\s,]+\S/i.test(slicesOf(text)[0]?.text ?? '');

/** A GMT colour table: a line for each slice, with the value and the colour at each of its ends. */
export function findCpt(text: string): Source[] {
  const model = text.match(/COLOR_MODEL[ \t]*=[ \t]*(\+?\w+)/i)?.[1] ?? 'RGB';
  // Plain "HSV" says only how the colours are written.
  const mix = model === 'hsv' || model.toUpperCase() === '+HSV' ? mixHues : mixChannels;
  const slices = slicesOf(text).map((each, index) => readSlice(each, index, /hsv/i.test(model)));
  const first = slices[0];
  const last = slices.at(-1);
  if (!first || !last) throw new Fault(1, 'this colour table has no slices.');
  const range = last.high - first.low;
  if (!(range > 0 && Number.isFinite(range))) throw new Fault(last.line, 'the table must end above where it starts.');

  const timeOf = stretchOf(text, first.low, last.high);
  let start = 0;
  const spans = slices.map(({ line, low, high, from, to }, index): Span => {
    const reached = slices[index - 1]?.high ?? low;
    if (high < low || Math.abs(low - reached) > range * 1e-4)
      throw new Fault(line, `this slice runs from ${low} to ${high}; it must start at ${reached} and rise.`);
    const end = Math.min(Math.max(timeOf(high), start), 1);
    const span = { start, end, colorAt: (amount: number) => mix(from, to, amount) };
    start = end;
    return span;
  });
  return [{ line: first.line, read: () => ({ spans }) }];
}

/** From a table's values to times. Each side of a hinge is stretched by itself over the table's own range. */
function stretchOf(text: string, low: number, high: number): (value: number) => number {
  const hinge = text.match(/^[ \t]*#[ \t]*(?:HARD_HINGE|HINGE[ \t]*=[ \t]*(\S+))/im);
  const [, min, max] = text.match(/^[ \t]*#[ \t]*RANGE[ \t]*=[ \t]*([^\s/]+)\/(\S+)/im) ?? [];
  const middle = (Number(hinge?.[1] ?? 0) - Number(min)) / (Number(max) - Number(min));
  if (!(hinge && low < 0 && high > 0 && middle > 0 && middle < 1)) return (value) => (value - low) / (high - low);
  return (value) => (value < 0 ? lerp(middle, 0, value / low) : lerp(middle, 1, value / high));
}

const mixChannels = (from: Color, to: Color, amount: number) => mixStraight(toRgba(from), toRgba(to), amount);

function mixHues(from: Color, to: Color, amount: number) {
  const start = hsv(from);
  const end = hsv(to);
  const channel = (name: 'h' | 's' | 'v') => lerp(start[name] ?? 0, end[name] ?? 0, amount);
  const alpha = lerp(from.alpha ?? 1, to.alpha ?? 1, amount);
  return toRgba({ mode: 'hsv', h: channel('h'), s: channel('s'), v: channel('v'), alpha });
}

function readSlice({ line, text }: Line, index: number, isHsv: boolean) {
  // A last letter says which end to annotate.
  const words = text
    .replace(/\s[lub]$/i, '')
    .trim()
    .split(/[\s,]+/);
  // A table of categories has one colour to a line.
  if (words.length === 2) {
    const color = readColor(line, words[1] ?? '');
    return { line, low: index, high: index + 1, from: color, to: color };
  }
  if (![4, 8, 10].includes(words.length))
    throw new Fault(line, 'a slice has a value and a colour for each end, such as "0 0/0/255 100 255/0/0".');
  const [low = '', ...from] = words.slice(0, words.length / 2);
  const [high = '', ...to] = words.slice(words.length / 2);
  const colorOf = (parts: string[]) => readColor(line, parts.join(isHsv && parts.length === 3 ? '-' : '/'));
  const ends = { from: colorOf(from), to: colorOf(from[0] === '-' || to[0] === '-' ? from : to) };
  return { line, low: numberAt(line, low), high: numberAt(line, high), ...ends };
}

function readColor(line: number, word: string): Color {
  // A slice that isn't painted.
  if (/^-(\/?-)*$/.test(word)) return { mode: 'rgb', r: 0, g: 0, b: 0, alpha: 0 };
  const [paint = '', transparency = '0'] = word.toLowerCase().split('@');
  const color = /^[\d.]/.test(paint) ? numericColor(line, paint) : x11Color(paint);
  if (!color)
    throw new Fault(line, `${quote(word)} isn’t a colour. Use r/g/b from 0 to 255, h-s-v, #rrggbb or a name.`);
  return { ...color, alpha: 1 - numberAt(line, transparency) / 100 };
}

function numericColor(line: number, paint: string): Color | undefined {
  const hasDashes = /\d-/.test(paint);
  const parts = paint.split(hasDashes ? /(?<!e)-/ : '/').map((part) => numberAt(line, part));
  const [a = 0, b = a, c = a, black = 0] = parts;
  const areWithin = (...limits: number[]) =>
    parts.length === limits.length && parts.every((part, index) => part >= 0 && part <= (limits[index] ?? 0));
  if (parts.length === 3 && hasDashes) return areWithin(360, 1, 1) ? { mode: 'hsv', h: a, s: b, v: c } : undefined;
  if (areWithin(255) || areWithin(255, 255, 255)) return { mode: 'rgb', r: a / 255, g: b / 255, b: c / 255 };
  return areWithin(100, 100, 100, 100) ? fromInks(a / 100, b / 100, c / 100, black / 100) : undefined;
}
