// One octave of simplex noise, as `simplexNoise` in evaluation/lattice.ts.
import { AXIS } from './step';

/** The gradient that a corner's hash picks, times the offset from that corner, and faded with the distance. */
@inline function bump(gradients: usize, ij: v128, kSeed: v128, u: v128, v: v128, w: v128): v128 {
  const key = v128.xor(i32x4.mul(ij, i32x4.splat(0x9e3779b1)), i32x4.mul(kSeed, i32x4.splat(0x85ebca6b)));
  const picks = i32x4.shl(i32x4.shr_u(i32x4.mul(v128.xor(key, i32x4.shr_u(key, 15)), i32x4.splat(0x2c1b3c6d)), 24), 4);
  const a = v128.load(gradients + i32x4.extract_lane(picks, 0));
  const b = v128.load(gradients + i32x4.extract_lane(picks, 1));
  const c = v128.load(gradients + i32x4.extract_lane(picks, 2));
  const d = v128.load(gradients + i32x4.extract_lane(picks, 3));
  const ab = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
  const cd = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
  const ofZ = v128.shuffle<f64>(v128.shuffle<f32>(a, b, 2, 6, 3, 7), v128.shuffle<f32>(c, d, 2, 6, 3, 7), 0, 2);

  const unskew = f32x4.mul(f32x4.add(f32x4.add(u, v), w), f32x4.splat(1 / <f32>6));
  const x = f32x4.sub(u, unskew);
  const y = f32x4.sub(v, unskew);
  const z = f32x4.sub(w, unskew);
  const fade = f32x4.pmax(f32x4.sub(f32x4.splat(0.5), dot(x, y, z, x, y, z)), f32x4.splat(0));
  const slope = dot(x, y, z, v128.shuffle<f64>(ab, cd, 0, 2), v128.shuffle<f64>(ab, cd, 1, 3), ofZ);
  return f32x4.mul(f32x4.mul(fade, fade), f32x4.mul(fade, slope));
}

@inline function dot(x: v128, y: v128, z: v128, ofX: v128, ofY: v128, ofZ: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(x, ofX), f32x4.mul(y, ofY)), f32x4.mul(z, ofZ));
}

@inline function fixedPoint(points: usize): v128 {
  return f64x2.add(v128.load(points), f64x2.splat(1572864));
}

@inline function cellsOf(points: usize): v128 {
  return v128.and(v128.shuffle<u32>(fixedPoint(points), fixedPoint(points + 16), 1, 3, 5, 7), i32x4.splat(0xffff));
}

@inline function placesOf(points: usize): v128 {
  const one = f32x4.splat(1);
  const bits = v128.shuffle<u32>(fixedPoint(points), fixedPoint(points + 16), 0, 2, 4, 6);
  return f32x4.sub(v128.or(i32x4.shr_u(bits, 9), one), one);
}

export function simplexOctave(points: usize, count: usize, seed: i32, gradients: usize, out: usize): void {
  const one = f32x4.splat(1);
  for (const end = out + count * 16; out < end; out += 16, points += 32) {
    const ij = v128.or(cellsOf(points), i32x4.shl(cellsOf(points + AXIS), 16));
    const kSeed = v128.or(cellsOf(points + 2 * AXIS), i32x4.splat(seed << 16));
    const x = placesOf(points);
    const y = placesOf(points + AXIS);
    const z = placesOf(points + 2 * AXIS);
    // A comparison that holds is −1.
    const rankX = i32x4.add(f32x4.ge(x, y), f32x4.ge(x, z));
    const rankY = i32x4.add(f32x4.gt(y, x), f32x4.ge(y, z));
    const rankZ = i32x4.add(f32x4.gt(z, x), f32x4.gt(z, y));
    let sum = f32x4.splat(0);
    for (let rank = -2; rank <= 1; rank++) {
      const di = i32x4.lt_s(rankX, i32x4.splat(rank));
      const dj = i32x4.lt_s(rankY, i32x4.splat(rank));
      const dk = i32x4.lt_s(rankZ, i32x4.splat(rank));
      sum = f32x4.add(sum, bump(
        gradients,
        i16x8.sub(ij, v128.or(i32x4.shr_u(di, 16), i32x4.shl(dj, 16))),
        i16x8.sub(kSeed, i32x4.shr_u(dk, 16)),
        f32x4.sub(x, v128.and(di, one)),
        f32x4.sub(y, v128.and(dj, one)),
        f32x4.sub(z, v128.and(dk, one)),
      ));
    }
    v128.store(out, f32x4.mul(sum, f32x4.splat(18.6)));
  }
}
