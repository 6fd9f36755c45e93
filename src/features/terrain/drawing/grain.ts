import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from 'three';

const side = 256;

/** From 0 to 1. */
function hash(x: number, y: number, period: number): number {
  let bits = Math.imul(x % period, 0x27d4eb2d) ^ Math.imul((y % period) + period, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >>> 8) / 2 ** 24;
}

/** Smooth noise that repeats with the texture, with `period` bumps across it. */
function bumpsAt(pixel: number, period: number): number {
  const x = ((pixel % side) * period) / side;
  const y = (Math.floor(pixel / side) * period) / side;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const along = (at: number) =>
    MathUtils.lerp(hash(column, at, period), hash(column + 1, at, period), MathUtils.smoothstep(x - column, 0, 1));
  return MathUtils.lerp(along(row), along(row + 1), MathUtils.smoothstep(y - row, 0, 1));
}

/** A fine mottle that darkens the ground here and there, by up to `strength`. Colours alone blur between grid points. */
export function createGrain(strength: number): DataTexture {
  const pixels = new Uint8Array(4 * side * side).fill(255);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const mottle = [16, 32, 64, 128, 256].reduce((sum, period) => sum + bumpsAt(pixel, period) / 5, 0);
    pixels.fill(255 * (1 - strength * MathUtils.smoothstep(mottle, 0.35, 0.85)), 4 * pixel, 4 * pixel + 3);
  }
  return Object.assign(new DataTexture(pixels, side, side), {
    name: 'Terrain grain',
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
    needsUpdate: true,
  });
}
