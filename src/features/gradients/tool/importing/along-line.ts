import { type Rgba, toHex } from '../../color-spaces';
import { distance, mixInSrgb } from '../../formats/fit';
import type { PaletteStyle } from '../../formats/palette';
import type { Key } from '../../keys';

/** In a picture, from 0 to 1 each way. */
export type Spot = readonly [x: number, y: number];

type Pixels = Pick<ImageData, 'width' | 'height' | 'data'>;

const samples = 512;
/** In 255ths: colours this near need no key between them. */
const sameness = 2;

export function colorIn({ width, height, data }: Pixels, [x, y]: Spot): Rgba {
  const cell = (share: number, count: number) => Math.min(Math.max(Math.floor(share * count), 0), count - 1);
  const start = (cell(y, height) * width + cell(x, width)) * 4;
  const [r = 0, g = 0, b = 0, a = 0] = data.subarray(start, start + 4);
  return [r / 255, g / 255, b / 255, a / 255];
}

/** Keys that follow the colours along a line: the ends, then again and again the place that is furthest off. */
export function keysAlong(pixels: Pixels, from: Spot, to: Spot, style: PaletteStyle, most: number): Key[] {
  const points = Array.from({ length: samples + 1 }, (_, index) => {
    const time = index / samples;
    return { time, color: colorIn(pixels, [from[0] + (to[0] - from[0]) * time, from[1] + (to[1] - from[1]) * time]) };
  });
  const isSteps = style === 'steps';
  let kept = isSteps ? points.slice(0, 1) : points.filter(({ time }) => time === 0 || time === 1);
  while (kept.length < most) {
    const errors = points.map(({ time, color }) => {
      const next = kept.findIndex((other) => other.time > time);
      const before = kept.at(next < 0 ? -1 : next - 1) ?? { time, color };
      const after = isSteps ? undefined : kept[next];
      const amount = after ? (time - before.time) / (after.time - before.time) : 0;
      return distance(color, mixInSrgb(before.color, (after ?? before).color, amount));
    });
    const worst = Math.max(...errors);
    if (worst <= sameness) break;
    kept = [...kept, ...points.slice(errors.indexOf(worst)).slice(0, 1)].sort((a, b) => a.time - b.time);
  }
  const step = isSteps ? 'constant' : 'linear';
  return kept.map(({ time, color }) => ({ time: Number(time.toFixed(4)), color: toHex(color), step }));
}
