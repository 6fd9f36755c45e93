import { inTimeOrder } from './keys';
import type { GradientInput } from './kind';
import { sampleGradient } from './sample';

/** The texels of a gradient's texture. */
export const stripLength = 1024;

/** Fills a row of sRGB pixels with straight alpha. Each takes the time at its centre, so a texture's `u` is the time. */
export function paintStrip({ keys, space }: GradientInput, pixels: Uint8Array | Uint8ClampedArray): void {
  const length = pixels.length / 4;
  const sorted = inTimeOrder(keys);
  for (let pixel = 0, next = 1; pixel < length; pixel++) {
    const time = (pixel + 0.5) / length;
    // Only the two keys around it, so that the cost doesn't grow as keys times pixels.
    while ((sorted[next]?.time ?? 2) <= time) next++;
    const color = sampleGradient({ space, keys: sorted.slice(next - 1, next + 1) }, time);
    pixels.set(
      color.map((channel) => Math.round(channel * 255)),
      pixel * 4,
    );
  }
  // Filtering mixes in the colour of an invisible texel, so one beside a visible texel takes that one's colour.
  for (let start = 0; start < pixels.length; start += 4) {
    if (pixels[start + 3]) continue;
    const visible = [start - 4, start + 4].find((neighbour) => pixels[neighbour + 3]);
    if (visible !== undefined) pixels.copyWithin(start, visible, visible + 3);
  }
}
