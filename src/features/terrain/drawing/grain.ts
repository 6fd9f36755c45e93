import { createGrainTexture, grainSide, mottleAt } from 'midplay/chunks';
import { type DataTexture, MathUtils } from 'three';

const periods = [16, 32, 64, 128, 256];

/** A fine mottle that darkens the ground here and there, by up to `strength`. */
export function createGrain(strength: number): DataTexture {
  const texels = new Uint8Array(4 * grainSide ** 2).fill(255);
  for (let texel = 0; texel < grainSide ** 2; texel++) {
    const darkness = strength * MathUtils.smoothstep(mottleAt(texel, periods), 0.35, 0.85);
    texels.fill(255 * (1 - darkness), 4 * texel, 4 * texel + 3);
  }
  return createGrainTexture('Terrain grain', texels);
}
