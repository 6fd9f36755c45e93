import type { GradientInput } from './kind';
import { sampleGradient } from './sample';

/** The texels of a gradient's texture. */
export const stripLength = 1024;

/** Fills a row of sRGB pixels with straight alpha. Each takes the time at its centre, so a texture's `u` is the time. */
export function paintStrip(gradient: GradientInput, pixels: Uint8Array | Uint8ClampedArray): void {
  const length = pixels.length / 4;
  for (let pixel = 0; pixel < length; pixel++) {
    const color = sampleGradient(gradient, (pixel + 0.5) / length);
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
