import { calc } from '@csstools/css-calc';
import type { Color, Mode } from 'culori';
import { type Gradient, maxKeys } from '../../kind';
import type { Span } from '../fit';
import { Fault, lerp, quote, type Source, toRgba } from '../source';
import { clip } from '../stops';
import { createMix, cssColor, hueWays, maxFormula } from './colors';
import type { Word } from './variables';

/** Without a colour, it is a hint: where the blend of its neighbours is half done. */
interface Stop {
  readonly color?: Color;
  readonly place?: Word;
}

const modes = new Map<string, Mode>([
  ['srgb', 'rgb'],
  ['srgb-linear', 'lrgb'],
  ['display-p3', 'p3'],
  ['a98-rgb', 'a98'],
  ['prophoto-rgb', 'prophoto'],
  ['xyz', 'xyz65'],
  ['xyz-d65', 'xyz65'],
  ['xyz-d50', 'xyz50'],
  ...(['rec2020', 'lab', 'lch', 'oklab', 'oklch', 'hsl', 'hwb'] as const).map((mode) => [mode, mode] as const),
]);
const nativeSpaces: Partial<Record<Mode, Gradient['space']>> = { lrgb: 'linear', oklab: 'oklab' };
/** How many of each unit make the whole gradient. */
const wholes = new Map(Object.entries({ '%': 100, deg: 360, grad: 400, rad: 2 * Math.PI, turn: 1 }));

const dimension = /^([-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d{1,2})?)(%|[a-z]*)$/i;
const layoutWord =
  /^(to|at|from|in|top|bottom|left|right|center|circle|ellipse|(closest|farthest)-\w+|(calc|var)\(.*)$/i;

/** Reads the arguments of a CSS gradient. Its direction and shape are passed over: only the colours are wanted. */
export function readStops(parts: readonly Word[][], line: number, repeats: boolean): ReturnType<Source['read']> {
  const [opening = '', ...more] = (parts[0] ?? []).map(({ text }) => text.toLowerCase());
  const isLayout = (layoutWord.test(opening) || dimension.test(opening)) && !more.some(cssColor);
  const layout = isLayout ? [opening, ...more] : [];
  // A variable that stands first could as well be a colour.
  const listed = parts.slice(isLayout && !opening.startsWith('var(') ? 1 : 0);
  if (listed.length > maxKeys) throw new Fault(line, `this gradient has over ${maxKeys} stops.`);
  const stops = listed.flatMap((part) => readStop(part, line));
  if (stops.length === 0 || stops.some((stop, at) => !stop.color && !(stops[at - 1]?.color && stops[at + 1]?.color)))
    throw new Fault(line, 'a gradient needs colours, with one on each side of any lone position.');

  // CSS blends in Oklab unless every colour is written in one of the older ways.
  const isModern = listed.flat().some(({ text }) => /^((ok)?l(ab|ch)|color|color-mix)\(|^\w+\(from /i.test(text));
  const spaceName = layout.includes('in') ? (layout[layout.indexOf('in') + 1] ?? '') : isModern ? 'oklab' : 'srgb';
  const mode = modes.get(spaceName);
  if (!mode) throw new Fault(line, `${quote(spaceName)} isn’t a colour space of CSS.`);
  const way = Object.entries(hueWays).find(([name]) => layout.includes(name))?.[1];

  const times = timesOf(stops);
  const spans = stops.flatMap(({ color: from }, index): Span[] => {
    const next = stops[index + 1]?.color ? index + 1 : index + 2;
    const to = stops[next]?.color;
    const start = times[index] ?? 0;
    const hint = times[index + 1] ?? 0;
    const end = times[next] ?? 0;
    if (!from || !to || end <= start) return [];
    const mix = createMix(from, to, mode, way);
    const middle = next === index + 1 ? 0.5 : (hint - start) / (end - start);
    const power = Math.log(0.5) / Math.log(middle);
    return [{ start, end, colorAt: (amount) => mix(middle <= 0 ? 1 : middle >= 1 ? 0 : amount ** power) }];
  });

  const flat = (start: number, end: number, stop?: Stop) => ({
    start,
    end,
    colorAt: () => toRgba(stop?.color ?? clear),
  });
  const first = times[0] ?? 0;
  const last = times.at(-1) ?? 0;
  const all = repeats
    ? repeat(spans, first, last - first, line)
    : [flat(0, first, stops[0]), ...spans, flat(last, 1, stops.at(-1))];
  return { spans: all.flatMap(clip), space: nativeSpaces[mode] };
}

const clear: Color = { mode: 'rgb', r: 0, g: 0, b: 0, alpha: 0 };

function readStop(given: readonly Word[], line: number): Stop[] {
  const words = given.map((word) =>
    /^(calc|min|max|clamp)\(/i.test(word.text) && word.text.length <= maxFormula
      ? { ...word, text: calc(word.text) }
      : word,
  );
  const places = words.filter(({ text }) => dimension.test(text));
  const others = words.filter((word) => !dimension.test(word.text));
  const stranger = others.find(({ text }) => !cssColor(text));
  if (stranger)
    throw new Fault(stranger.line, `${quote(stranger.text)} isn’t a colour or a position that can be read.`);
  const color = others[0] && cssColor(others[0].text);
  if (others.length > 1 || places.length > (color ? 2 : 1) || words.length === 0)
    throw new Fault(words[0]?.line ?? line, 'a stop is one colour and up to two positions. Check the commas.');
  return places.length > 0 ? places.map((place) => ({ color, place })) : [{ color }];
}

/** As CSS has it: no stop comes before an earlier one, and those without a position share the room evenly. */
function timesOf(stops: readonly Stop[]): number[] {
  const measure = (place?: Word) => {
    const [, amount, unit = ''] = place?.text.toLowerCase().match(dimension) ?? [];
    return { amount: Number(amount), unit };
  };
  // There is no box to measure a length against, so a last stop that has one stands for the end.
  const end = measure(stops.at(-1)?.place);
  let reached = -Infinity;
  const placed = stops.map(({ place }, index) => {
    if (!place && index > 0 && index < stops.length - 1) return undefined;
    const { amount, unit } = measure(place);
    const whole = wholes.get(unit) ?? (unit && unit === end.unit && end.amount > 0 ? end.amount : undefined);
    if (place && !(amount === 0 || (whole && Number.isFinite(amount))))
      throw new Fault(place.line, `${quote(place.text)} depends on the size of a box. Use a percentage.`);
    reached = Math.max(reached, place ? amount / (whole ?? 1) : Math.min(index, 1));
    return reached;
  });
  return placed.map((time, index) => {
    if (time !== undefined) return time;
    const before = placed.findLastIndex((other, at) => at < index && other !== undefined);
    const after = placed.findIndex((other, at) => at > index && other !== undefined);
    return lerp(placed[before] ?? 0, placed[after] ?? 1, (index - before) / (after - before));
  });
}

function repeat(spans: readonly Span[], first: number, period: number, line: number): Span[] {
  const count = Math.ceil(1 / period) + 1;
  if (!(count * spans.length <= maxKeys)) throw new Fault(line, 'this gradient repeats too often to be kept as keys.');
  const turns = Array.from({ length: count }, (_, turn) => (turn - Math.ceil(first / period)) * period);
  return turns.flatMap((shift) => spans.map((span) => ({ ...span, start: span.start + shift, end: span.end + shift })));
}
