import { color as computeColor, serializeOKLCH } from '@csstools/css-color-parser';
import { type Color, converter, interpolate, type Mode, rgb } from 'culori';
import type { Rgba } from '../../color-spaces';
import { lerp, parseColor, toRgba } from '../source';
import { parseValues } from './sheet';

/** Channels that differ by less than this differ only by the rounding of a conversion. */
const greyness = 3e-5;

/** In characters: the longest `calc()` or `color-mix()` that is worked out. */
export const maxFormula = 1000;

/** How far a blend turns, given how far the second hue lies past the first. */
export const hueWays = {
  shorter: (turn: number) => (Math.abs(turn) > 180 ? turn - 360 * Math.sign(turn) : turn),
  longer: (turn: number) => (Math.abs(turn) >= 180 ? turn : turn > 0 ? turn - 360 : turn + 360),
  increasing: (turn: number) => (turn < 0 ? turn + 360 : turn),
  decreasing: (turn: number) => (turn > 0 ? turn - 360 : turn),
};

/** A colour as CSS has it, be it mixed or made from another. */
export function cssColor(text: string): Color | undefined {
  // culori also takes hex digits without their `#`, which CSS doesn't.
  if (/^[\da-f]+$/i.test(text)) return undefined;
  const plain = parseColor(text);
  const [node] = plain || text.length > maxFormula ? [] : parseValues(text);
  const computed = node && computeColor(node);
  return computed ? parseColor(serializeOKLCH(computed).toString()) : plain;
}

const hueOf = (color: Color) => ('h' in color ? color.h : undefined);
const hasHues = (mode: Mode) => ['hsl', 'hwb', 'lch', 'oklch'].includes(mode);

/** A colour in the space of a blend. A grey that is brought there has no hue, and one that was `none` stays so. */
function enter(color: Color, mode: Mode): { color: Color; hue?: number } {
  const { r, g, b } = rgb(color);
  const isGrey = color.mode !== mode && Math.max(r, g, b) - Math.min(r, g, b) < greyness;
  const entered = converter(mode)(isGrey && hasHues(mode) ? { mode: 'rgb', r: g, g, b: g, alpha: color.alpha } : color);
  const hue = isGrey || (hasHues(color.mode) && hueOf(color) === undefined) ? undefined : hueOf(entered);
  return { color: entered, hue: hue && ((hue % 360) + 360) % 360 };
}

/** culori's own premultiplied blend multiplies hues as well, and never goes a whole turn, where CSS differs. */
export function createMix(from: Color, to: Color, mode: Mode, way = hueWays.shorter): (amount: number) => Rgba {
  const start = enter(from, mode);
  const end = enter(to, mode);
  const firstHue = start.hue ?? end.hue ?? 0;
  const turn = way((end.hue ?? firstHue) - firstHue);
  const mix = interpolate([start.color, end.color], mode);
  return (amount) => {
    const alpha = lerp(from.alpha ?? 1, to.alpha ?? 1, amount);
    const weight = alpha > 0 ? ((to.alpha ?? 1) * amount) / alpha : amount;
    return toRgba(Object.assign({}, mix(weight), { alpha, h: firstHue + turn * amount }));
  };
}
