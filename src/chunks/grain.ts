import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MathUtils, RepeatWrapping } from 'three';

/** The texels along each side of a grain. */
export const grainSide = 256;

/** From 0 to 1. */
function hash(x: number, y: number, period: number): number {
  let bits = Math.imul(x % period, 0x27d4eb2d) ^ Math.imul((y % period) + period, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >>> 8) / 2 ** 24;
}

function bumpsAt(texel: number, period: number): number {
  const x = ((texel % grainSide) * period) / grainSide;
  const y = (Math.floor(texel / grainSide) * period) / grainSide;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const along = (at: number) =>
    MathUtils.lerp(hash(column, at, period), hash(column + 1, at, period), MathUtils.smoothstep(x - column, 0, 1));
  return MathUtils.lerp(along(row), along(row + 1), MathUtils.smoothstep(y - row, 0, 1));
}

/** Noise from 0 to 1 that repeats with a grain. It is the mean of layers with so many bumps across. */
export const mottleAt = (texel: number, periods: readonly number[]): number =>
  periods.reduce((sum, period) => sum + bumpsAt(texel, period) / periods.length, 0);

/** A texture of RGBA texels that repeats over the ground, whose colours alone blur between vertices. */
export const createGrainTexture = (name: string, texels: Uint8Array): DataTexture =>
  Object.assign(new DataTexture(texels, grainSide, grainSide), {
    name,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
    needsUpdate: true,
  });
