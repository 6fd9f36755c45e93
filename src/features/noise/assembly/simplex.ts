// One octave of simplex noise, as `simplexNoise` in evaluation/lattice.ts, in passes short enough to stay in registers.
import { Op } from '../op';
import { addToSums, cellsOf, CORNERS, fixedPoint, Octave, placesOf, TICK } from './octave';
import { AXIS, VALUES } from './step';

/** Each point's skewed x, y and z within its cube, and the cube's own. */
const PLACES = memory.data(3 * VALUES, 64);
const CELLS = memory.data(3 * VALUES, 64);
/** For the corner in hand: each point's skewed offset from it, and its gradient's offset in the table. */
const OFFSETS = memory.data(3 * VALUES, 64);
const PICKS = memory.data(VALUES, 64);
const NOISE = memory.data(VALUES, 64);

export function simplexOctave(octave: Octave): void {
  const size = octave.size;
  for (let axis: usize = 0; axis < 3; axis++) locate(octave, axis);
  for (let rank = 3; rank >= 0; rank--) {
    findCorners(size, rank, octave.seed);
    addBumps(size);
  }
  const amplitude = f32x4.splat(<f32>(18.6 * octave.amplitude / TICK));
  for (let at: usize = 0; at < size; at += 16) addToSums(Op.Simplex, at, v128.load(at, NOISE), amplitude);
}

function locate(octave: Octave, axis: usize): void {
  const frequency = f64x2.splat(octave.frequency);
  const points = octave.points + axis * AXIS;
  const size = octave.size;
  let at: usize = 0;
  do {
    const low = fixedPoint(v128.load(points + at * 2), frequency);
    const high = fixedPoint(v128.load(points + at * 2, 16), frequency);
    v128.store(axis * VALUES + at, f32x4.mul(placesOf(low, high), f32x4.splat(TICK)), PLACES);
    v128.store(axis * VALUES + at, v128.and(cellsOf(low, high), i32x4.splat(0xffff)), CELLS);
    v128.store(at, f32x4.splat(0), NOISE);
  } while ((at += 16) < size);
}

/** Finds the corner that lies across each axis along which the point is further than along `rank` of the others. */
function findCorners(size: usize, rank: i32, seed: i32): void {
  // A comparison that holds is −1, so adding two counts down, and taking one away steps up.
  const limit = i32x4.splat(1 - rank);
  const seeded = i32x4.splat(seed << 16);
  const one = f32x4.splat(1);
  let at: usize = 0;
  do {
    const x = v128.load(at, PLACES);
    const y = v128.load(at, PLACES + VALUES);
    const z = v128.load(at, PLACES + 2 * VALUES);
    const di = i32x4.lt_s(i32x4.add(f32x4.ge(x, y), f32x4.ge(x, z)), limit);
    const dj = i32x4.lt_s(i32x4.add(f32x4.gt(y, x), f32x4.ge(y, z)), limit);
    const dk = i32x4.lt_s(i32x4.add(f32x4.gt(z, x), f32x4.gt(z, y)), limit);
    v128.store(at, f32x4.sub(x, v128.and(di, one)), OFFSETS);
    v128.store(at, f32x4.sub(y, v128.and(dj, one)), OFFSETS + VALUES);
    v128.store(at, f32x4.sub(z, v128.and(dk, one)), OFFSETS + 2 * VALUES);
    const i = i16x8.sub(v128.load(at, CELLS), i32x4.shr_u(di, 16));
    const j = i32x4.sub(v128.load(at, CELLS + VALUES), dj);
    const k = i16x8.sub(v128.load(at, CELLS + 2 * VALUES), i32x4.shr_u(dk, 16));
    v128.store(at, i32x4.shl(gradientOf(v128.or(i, i32x4.shl(j, 16)), v128.or(k, seeded)), 4), PICKS);
  } while ((at += 16) < size);
}

@inline function gradientOf(ij: v128, kSeed: v128): v128 {
  const key = v128.xor(i32x4.mul(ij, i32x4.splat(0x9e3779b1)), i32x4.mul(kSeed, i32x4.splat(0x85ebca6b)));
  return i32x4.shr_u(i32x4.mul(v128.xor(key, i32x4.shr_u(key, 15)), i32x4.splat(0x2c1b3c6d)), 24);
}

/** Adds each corner's gradient times the offset from it, faded with the distance. */
function addBumps(size: usize): void {
  let at: usize = 0;
  do {
    const a = v128.load(load<u32>(at, PICKS), CORNERS);
    const b = v128.load(load<u32>(at, PICKS + 4), CORNERS);
    const c = v128.load(load<u32>(at, PICKS + 8), CORNERS);
    const d = v128.load(load<u32>(at, PICKS + 12), CORNERS);
    const ab = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
    const cd = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
    const ofZ = v128.shuffle<f64>(v128.shuffle<f32>(a, b, 2, 6, 3, 7), v128.shuffle<f32>(c, d, 2, 6, 3, 7), 0, 2);

    const u = v128.load(at, OFFSETS);
    const v = v128.load(at, OFFSETS + VALUES);
    const w = v128.load(at, OFFSETS + 2 * VALUES);
    const unskew = f32x4.mul(f32x4.add(f32x4.add(u, v), w), f32x4.splat(1 / <f32>6));
    const x = f32x4.sub(u, unskew);
    const y = f32x4.sub(v, unskew);
    const z = f32x4.sub(w, unskew);
    const fade = f32x4.pmax(f32x4.sub(f32x4.splat(0.5), dot(x, y, z, x, y, z)), f32x4.splat(0));
    const slope = dot(x, y, z, v128.shuffle<f64>(ab, cd, 0, 2), v128.shuffle<f64>(ab, cd, 1, 3), ofZ);
    v128.store(at, f32x4.add(v128.load(at, NOISE), f32x4.mul(f32x4.mul(fade, fade), f32x4.mul(fade, slope))), NOISE);
  } while ((at += 16) < size);
}

@inline function dot(x: v128, y: v128, z: v128, ofX: v128, ofY: v128, ofZ: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(x, ofX), f32x4.mul(y, ofY)), f32x4.mul(z, ofZ));
}
