import { parseHex, spaces } from '../color-spaces';
import { type Key, withoutConstantSteps } from '../keys';
import type { Gradient } from '../kind';
import { blend, sampleGradient } from '../sample';
import { fitKeys, type Mix, traceSpans } from './fit';
import { mixStraight } from './source';

/** Keys from 0 to 1 that give the same colours when `mix` blends them, with no steps. */
function bake({ keys, space }: Gradient, mix: Mix): Key[] {
  const sorted = withoutConstantSteps(keys);
  const ends = [...sorted.slice(0, 1).map((key) => ({ ...key, time: 0 })), ...sorted];
  return ends
    .flatMap((from, index) => {
      const to = ends[index + 1] ?? { ...from, time: 1 };
      const pair = {
        space,
        keys: [
          { ...from, time: 0 },
          { ...to, time: 1 },
        ],
      };
      const span = { start: from.time, end: to.time, colorAt: (amount: number) => sampleGradient(pair, amount) };
      return fitKeys(traceSpans([span]), mix);
    })
    .filter(({ time, color }, index, all) => time !== all[index - 1]?.time || color !== all[index - 1]?.color);
}

/** A rule with the gradient as its background. */
export function toCss(gradient: Gradient): string {
  const { name, space } = gradient;
  const keys = bake(gradient, (from, to, amount) => blend(from, to, amount, spaces[space]));
  const stops = keys.map(({ time, color }) => `${color} ${Number((time * 100).toFixed(4))}%`);
  const method = { srgb: '', linear: ' in srgb-linear', oklab: ' in oklab' }[space];
  const selector = name.replace(/[^\p{L}\p{N}\p{M}_]+/gu, '-').replace(/^(?![\p{L}_])/u, '_');
  return `.${selector} {\n  background: linear-gradient(90deg${method}, ${stops.join(', ')});\n}\n`;
}

export function toGgr(gradient: Gradient): string {
  const segments = bake(gradient, mixStraight).flatMap((from, index, keys) => {
    const to = keys[index + 1];
    if (!to || to.time === from.time) return [];
    const numbers = [from.time, (from.time + to.time) / 2, to.time, ...parseHex(from.color), ...parseHex(to.color)];
    return `${numbers.map((number) => number.toFixed(6)).join(' ')} 0 0`;
  });
  return ['GIMP Gradient', `Name: ${gradient.name.replace(/\s/g, ' ')}`, segments.length, ...segments, ''].join('\n');
}
