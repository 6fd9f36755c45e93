import { toHex } from '../color-spaces';
import type { GradientInput } from '../kind';
import { sampleGradient } from '../sample';

const samples = 128;
const checkerboard = 'repeating-conic-gradient(#9096a8 0 25%, #5b6073 0 50%) 0 0 / 10px 10px';

const made = new WeakMap<GradientInput, string>();

/** A CSS background that shows a gradient, with its alpha over a checkerboard. */
export function swatchOf(gradient: GradientInput): string {
  const known = made.get(gradient);
  if (known) return known;
  const even = Array.from({ length: samples + 1 }, (_, index) => index / samples);
  // A sample on each side of every key keeps hard edges hard.
  const times = [...even, ...gradient.keys.flatMap(({ time }) => [time - 1e-6, time])].sort((a, b) => a - b);
  const stops = times.map((time) => `${toHex(sampleGradient(gradient, time))} ${(time * 100).toFixed(2)}%`);
  const swatch = `linear-gradient(90deg, ${stops.join()}), ${checkerboard}`;
  made.set(gradient, swatch);
  return swatch;
}
