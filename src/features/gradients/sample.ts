import { parseHex, type Rgba, spaces } from './color-spaces';
import type { GradientInput } from './kind';

const clamp = (value: number) => Math.min(Math.max(value, 0), 1);

/**
 * The colour at a time, as sRGB and straight alpha from 0 to 1. Beyond the first and last keys it is theirs, and
 * exactly on a hard edge it is the right-hand one. Blending is premultiplied, as in CSS, so a transparent key lends
 * no colour to its neighbours.
 */
export function sampleGradient({ keys, space = 'srgb' }: GradientInput, time: number): Rgba {
  let before: GradientInput['keys'][number] | undefined;
  let after: typeof before;
  for (const key of keys) {
    if (key.time <= time) {
      if (!before || key.time >= before.time) before = key;
    } else if (!after || key.time < after.time) after = key;
  }
  if (!before || !after || before.step === 'constant' || before.time === time) {
    const key = before ?? after;
    if (!key) throw new Error('A gradient needs at least one key.');
    return parseHex(key.color);
  }
  const along = (time - before.time) / (after.time - before.time);
  const eased = before.step === 'smooth' ? along * along * (3 - 2 * along) : along;
  return blend(parseHex(before.color), parseHex(after.color), eased, spaces[space]);
}

export function blend(from: Rgba, to: Rgba, amount: number, { enter, leave }: typeof spaces.srgb): Rgba {
  const alpha = from[3] + (to[3] - from[3]) * amount;
  // Premultiplying, blending and dividing again comes to this one weight.
  const weight = alpha > 0 ? (to[3] * amount) / alpha : amount;
  const start = enter([from[0], from[1], from[2]]);
  const end = enter([to[0], to[1], to[2]]);
  const mix = (channel: 0 | 1 | 2) => start[channel] + (end[channel] - start[channel]) * weight;
  const [r, g, b] = leave([mix(0), mix(1), mix(2)]);
  return [clamp(r), clamp(g), clamp(b), alpha];
}
