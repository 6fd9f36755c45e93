import { tooLarge } from './refusal';
import type { Weight } from './types';

export const megabyte = 1e6;

/** For any one file. A model's pictures count together. */
export const fileLimits: Weight = { bytes: 100 * megabyte, pixels: 8192 * 8192, vertices: 5_000_000, nodes: 20_000 };

/** In pixels. Few graphics cards take a longer side. */
export const longestSide = 16_384;

export const noWeight: Weight = { bytes: 0, pixels: 0, vertices: 0, nodes: 0 };

export const addWeights = (a: Weight, b: Weight): Weight => ({
  bytes: a.bytes + b.bytes,
  pixels: a.pixels + b.pixels,
  vertices: a.vertices + b.vertices,
  nodes: a.nodes + b.nodes,
});

export const spellCount = (count: number): string => count.toLocaleString('en-US', { maximumFractionDigits: 3 });

/** Throws a `MidplayError` of the code "size" for the first limit that is passed. `what` begins its message. */
export function assertWithin(weight: Weight, limits: Weight, what: string): void {
  if (weight.bytes > limits.bytes) {
    // Rounded up, so that a byte too many doesn't read as the limit itself.
    const taken = spellCount(Math.ceil((weight.bytes / megabyte) * 10) / 10);
    throw tooLarge(`${what} takes ${taken} MB, and may take ${spellCount(limits.bytes / megabyte)} MB.`);
  }
  for (const measure of ['pixels', 'vertices', 'nodes'] as const) {
    if (weight[measure] <= limits[measure]) continue;
    throw tooLarge(
      `${what} has ${spellCount(weight[measure])} ${measure}, and may have ${spellCount(limits[measure])}.`,
    );
  }
}

/** Refuses more bytes than any one file may have. */
export function assertFileSize(bytes: number, what: string): void {
  assertWithin({ ...noWeight, bytes }, fileLimits, what);
}
