// What one octave of any fractal is given, how it finds its points' cells, and where it leaves its values.
import { Op } from '../op';
import { VALUES } from './step';

@unmanaged
export class Octave {
  op: Op;
  /** Three axes with no gaps, in whole groups. Times the frequency, each coordinate is within `REACH`. */
  points: usize;
  /** The bytes that their values take. */
  size: usize;
  /** Whether every y is 0, where a cell's upper four corners have no weight. */
  isFlat: bool;
  /** Whether an earlier octave found that few neighbours share a cell. Finer ones needn't look. */
  isScattered: bool;
  quality: i32;
  seed: i32;
  frequency: f64;
  amplitude: f64;
}

/** Places within a cell are counted in these, 2^−23, which spares scaling each one. */
export const TICK: f32 = 1 / <f32>(1 << 23);

/**
 * For each of a cell's corners, 256 × (gx, gy, gz, −g·corner), with g per tick. With the corner folded in, eight of
 * these can be blended first and multiplied by (x, y, z, 1) once.
 */
export const CORNER = 256 * 16;
export const CORNERS = memory.data(8 * CORNER, 64);

export function prepareCorners(gradients: usize): void {
  for (let corner = 0; corner < 8; corner++) {
    for (let index = 0; index < 256; index++) {
      const entry = CORNERS + corner * CORNER + index * 16;
      let offset: f64 = 0;
      for (let axis = 0; axis < 3; axis++) {
        const slope = load<f64>(gradients + index * 24 + axis * 8) * 2.12;
        store<f32>(entry + axis * 4, <f32>slope * TICK);
        if ((corner >> axis) & 1) offset -= slope;
      }
      store<f32>(entry, <f32>offset, 12);
    }
  }
}

/** How far from the origin `fixedPoint` works. */
export const REACH: f64 = 500000;

/** Adding this, 1.5 × 2^20, leaves a coordinate's fraction in its low 32 bits, and its cell above. */
export const FIXER: f64 = 1572864;

/** Scales two coordinates, and puts them in fixed point. */
@inline export function fixedPoint(pair: v128, frequency: v128): v128 {
  return f64x2.add(f64x2.mul(pair, frequency), f64x2.splat(FIXER));
}

/** Four coordinates' cells, from two pairs in fixed point. Only the low 16 bits of each count. */
@inline export function cellsOf(low: v128, high: v128): v128 {
  return v128.shuffle<u32>(low, high, 1, 3, 5, 7);
}

/** Four coordinates' places within their cells, in ticks. */
@inline export function placesOf(low: v128, high: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.shr_u(v128.shuffle<u32>(low, high, 0, 2, 4, 6), 9));
}

export const SUMS = memory.data(VALUES, 64);
/** How much of the next octave ridged noise lets through. */
export const WEIGHTS = memory.data(VALUES, 64);
/** Under a branch, V8 would build a constant afresh for every group. */
const ONE = memory.data<f32>([1, 1, 1, 1], 16);

@inline export function addToSums(op: Op, at: usize, noise: v128, amplitude: v128): void {
  let value = noise;
  if (op == Op.Billow) value = f32x4.sub(f32x4.abs(f32x4.add(noise, noise)), v128.load(ONE));
  else if (op == Op.Ridged) {
    const one = v128.load(ONE);
    const crest = f32x4.sub(one, f32x4.abs(noise));
    value = f32x4.mul(f32x4.mul(crest, crest), v128.load(at, WEIGHTS));
    v128.store(at, f32x4.pmin(f32x4.add(value, value), one), WEIGHTS);
  }
  v128.store(at, f32x4.add(v128.load(at, SUMS), f32x4.mul(value, amplitude)), SUMS);
}
