import { type Rgba, toHex } from '../color-spaces';
import type { Key } from '../keys';
import { mixInSrgb } from './fit';
import { limitStops, type Source } from './source';

/** Whether a palette's colours fade into each other, or each has a flat band. */
export type PaletteStyle = 'blended' | 'steps';

/** Colours that have no places of their own. They blend, evenly spaced, unless steps are asked for. */
export function paletteSource(colors: readonly Rgba[], line: number, name?: string): Source[] {
  limitStops(colors.length, line);
  const count = Math.max(colors.length - 1, 1);
  const read = () => ({
    palette: colors.map(toHex),
    spans: colors.slice(0, count).map((from, index) => ({
      start: index / count,
      end: (index + 1) / count,
      colorAt: (amount: number) => mixInSrgb(from, colors[index + 1] ?? from, amount),
    })),
  });
  return colors.length > 0 ? [{ name, line, read }] : [];
}

/** A key for each colour. */
export function paletteKeys(colors: readonly string[], style: PaletteStyle): Key[] {
  const gaps = style === 'steps' ? colors.length : Math.max(colors.length - 1, 1);
  const step = style === 'steps' ? 'constant' : 'linear';
  return colors.map((color, index) => ({ time: Number((index / gaps).toFixed(6)), color, step }));
}
