// Finds the cell of Perlin noise that each point lies in, and its place there.
import { EASED } from './corners';
import { cellsOf, FIXER, fixedPoint, Octave, placesOf, TICK } from './octave';
import { KEYS } from './runs';
import { along, AXIS, VALUES } from './step';

/** Each point's x, y and z within its cell, in ticks. */
export const PLACES = memory.data(3 * VALUES, 64);

/** Fills `KEYS`, `PLACES` and `EASED`. */
export function locate(octave: Octave): void {
  (octave.isFlat ? locateFlat : isPowerOfTwo(octave.frequency) ? locateShifted : locateScaled)(octave);
  if (octave.quality == 0) easeAgain(octave.size, false);
  else if (octave.quality == 2) easeAgain(octave.size, true);
}

/** Fractions don't count, since the fixer for a tiny one would overflow. */
@inline function isPowerOfTwo(value: f64): bool {
  return value >= 1 && reinterpret<u64>(value) << 12 == 0;
}

function locateFlat(octave: Octave): void {
  locateAll(octave, true, false);
}

function locateScaled(octave: Octave): void {
  locateAll(octave, false, false);
}

/** A power of two needs no multiplying: adding a fixer that is smaller by as much leaves the same bits. */
function locateShifted(octave: Octave): void {
  locateAll(octave, false, true);
}

@inline function locateAll(octave: Octave, isFlat: bool, isShifted: bool): void {
  const by = f64x2.splat(isShifted ? FIXER / octave.frequency : octave.frequency);
  const size = octave.size;
  let points = octave.points;
  let at: usize = 0;
  do {
    let keys = split(points, at, by, isShifted, 1619);
    if (!isFlat) keys = i16x8.add(keys, split(points + AXIS, at + VALUES, by, isShifted, 31337));
    v128.store(at, i16x8.add(keys, split(points + 2 * AXIS, at + 2 * VALUES, by, isShifted, 6971)), KEYS);
    points += 32;
  } while ((at += 16) < size);
}

/** Stores four points' places along one axis, and returns that axis's share of their keys. */
@inline function split(points: usize, at: usize, by: v128, isShifted: bool, stride: i32): v128 {
  const low = isShifted ? f64x2.add(v128.load(points), by) : fixedPoint(v128.load(points), by);
  const high = isShifted ? f64x2.add(v128.load(points, 16), by) : fixedPoint(v128.load(points, 16), by);
  const place = placesOf(low, high);
  v128.store(at, place, PLACES);
  // 3t² − 2t³, of t in ticks.
  const rise = along(f32x4.splat(3 * TICK * TICK), f32x4.splat(-2 * TICK * TICK * TICK), place);
  v128.store(at, f32x4.mul(f32x4.mul(place, place), rise), EASED);
  return i16x8.mul(cellsOf(low, high), i32x4.splat(stride));
}

/** For the qualities other than the standard one: t itself, or 10t³ − 15t⁴ + 6t⁵. */
@inline function easeAgain(size: usize, isBest: bool): void {
  for (let axis: usize = 0; axis < <usize>(3 * VALUES); axis += VALUES) {
    let at = axis;
    do {
      const t = f32x4.mul(v128.load(at, PLACES), f32x4.splat(TICK));
      const inner = along(f32x4.splat(10), along(f32x4.splat(-15), f32x4.splat(6), t), t);
      v128.store(at, isBest ? f32x4.mul(f32x4.mul(f32x4.mul(t, t), t), inner) : t, EASED);
    } while ((at += 16) < axis + size);
  }
}
