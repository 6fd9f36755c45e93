import { grainSide, mottleAt } from 'midplay/chunks';
import { MathUtils, type Vector3 } from 'three';
import { grainsAcross } from '../chunks/build';
import { amongCells } from '../chunks/lattice';
import { ontoCube } from '../chunks/place';

const periods = [4, 8, 16, 32, 64, 128];
/** A mean of so many layers keeps near the middle. */
const contrast = 1.6;

let texels: Uint8Array | undefined;

/** Four mottles: one, and the same turned three ways, which is as good as unrelated and a quarter of the work. */
export function grainTexels(): Uint8Array {
  if (texels) return texels;
  const mottle = Float32Array.from({ length: grainSide ** 2 }, (_, texel) => mottleAt(texel, periods));
  const mean = mottle.reduce((sum, value) => sum + value / mottle.length, 0);
  const last = grainSide - 1;
  texels = new Uint8Array(4 * mottle.length);
  for (const [texel, value] of mottle.entries()) {
    const byte = Math.round(255 * MathUtils.clamp(0.5 + (value - mean) * contrast, 0, 1));
    let x = texel % grainSide;
    let y = (texel - x) / grainSide;
    for (let channel = 0; channel < 4; channel++, [x, y] = [last - y, x])
      texels[4 * (y * grainSide + x) + channel] = byte;
  }
  return texels;
}

/** The first of the grain's noises, about 0, as it is laid at a scale in a direction of the globe's own space. */
export function grainAt(direction: Vector3, scale: number): number {
  const { rightwards, upwards } = ontoCube(direction.toArray());
  const texelOf = (onFace: number) => ((amongCells(onFace) + 1) / 2) * grainsAcross * scale * grainSide - 0.5;
  const x = texelOf(rightwards);
  const y = texelOf(upwards);
  const all = grainTexels();
  const wrapped = (at: number) => MathUtils.euclideanModulo(Math.floor(at), grainSide);
  const read = (column: number, row: number) => all[4 * (wrapped(row) * grainSide + wrapped(column))] ?? 0;
  const along = (row: number) => MathUtils.lerp(read(x, row), read(x + 1, row), x - Math.floor(x));
  return MathUtils.lerp(along(y), along(y + 1), y - Math.floor(y)) / 255 - 0.5;
}
