// One octave of gradient noise, as `gradientNoise` in evaluation/lattice.ts. It is made in short passes over the chunk,
// since one long pass would run out of registers.
import { blendFlat, blendFlatRuns, blendSolid, blendSolidRuns, EASED, hashCorners, SLOPES } from './corners';
import { addToSums, cellsOf, fixedPoint, Octave, placesOf, TICK } from './octave';
import { countRuns, KEYS, listRuns } from './runs';
import { along, AXIS, VALUES } from './step';

/** Each point's x, y and z within its cell, in ticks. */
const PLACES = memory.data(3 * VALUES, 64);
/** A run's end is a branch that can't be foreseen, so runs must average over 2¼ points. This is in bytes of values. */
const RUN_THAT_PAYS: usize = 9;

export function perlinOctave(octave: Octave): void {
  const size = octave.size;
  const isFlat = octave.isFlat;
  // Choosing among functions, rather than within one, keeps each loop free of branches and in registers of its own.
  (isFlat ? locateFlat : locateSolid)(octave);
  if (octave.quality != 1) easeAgain(size, octave.quality);
  const runs = octave.isScattered ? size / 4 : countRuns(size);
  if (runs * RUN_THAT_PAYS < size) {
    listRuns(size);
    hashCorners(octave.seed, runs * 4);
    (isFlat ? blendFlatRuns : blendSolidRuns)(runs * 4);
  } else {
    octave.isScattered = true;
    hashCorners(octave.seed, size);
    (isFlat ? blendFlat : blendSolid)(size);
  }
  applySlopes(octave);
}

function locateFlat(octave: Octave): void {
  locate(octave, true);
}

function locateSolid(octave: Octave): void {
  locate(octave, false);
}

/** Stores four points' places along one axis, and returns that axis's share of their keys. */
@inline function split(points: usize, at: usize, frequency: v128, stride: i32): v128 {
  const low = fixedPoint(v128.load(points), frequency);
  const high = fixedPoint(v128.load(points, 16), frequency);
  const place = placesOf(low, high);
  v128.store(at, place, PLACES);
  // 3t² − 2t³, of t in ticks.
  const rise = along(f32x4.splat(3 * TICK * TICK), f32x4.splat(-2 * TICK * TICK * TICK), place);
  v128.store(at, f32x4.mul(f32x4.mul(place, place), rise), EASED);
  return i16x8.mul(cellsOf(low, high), i32x4.splat(stride));
}

@inline function locate(octave: Octave, isFlat: bool): void {
  const frequency = f64x2.splat(octave.frequency);
  const size = octave.size;
  let points = octave.points;
  let at: usize = 0;
  do {
    let keys = split(points, at, frequency, 1619);
    if (!isFlat) keys = i16x8.add(keys, split(points + AXIS, at + VALUES, frequency, 31337));
    v128.store(at, i16x8.add(keys, split(points + 2 * AXIS, at + 2 * VALUES, frequency, 6971)), KEYS);
    points += 32;
  } while ((at += 16) < size);
}

/** For the qualities other than the standard one. */
function easeAgain(size: usize, quality: i32): void {
  const isFast = i32x4.splat(quality == 0 ? -1 : 0);
  const six = f32x4.splat(6);
  const fifteen = f32x4.splat(15);
  const ten = f32x4.splat(10);
  for (let axis: usize = 0; axis < <usize>(3 * VALUES); axis += VALUES) {
    let at = axis;
    do {
      const t = f32x4.mul(v128.load(at, PLACES), f32x4.splat(TICK));
      const inner = f32x4.add(f32x4.mul(t, f32x4.sub(f32x4.mul(t, six), fifteen)), ten);
      v128.store(at, v128.bitselect(t, f32x4.mul(f32x4.mul(t, t), f32x4.mul(t, inner)), isFast), EASED);
    } while ((at += 16) < axis + size);
  }
}

/** Turns four points' slopes on their side, to multiply each by (x, y, z, 1). */
function applySlopes(octave: Octave): void {
  const amplitude = f32x4.splat(<f32>octave.amplitude);
  const isFlat = octave.isFlat;
  const size = octave.size;
  const op = octave.op;
  let at: usize = 0;
  do {
    const a = v128.load(at * 4, SLOPES);
    const b = v128.load(at * 4, SLOPES + 16);
    const c = v128.load(at * 4, SLOPES + 32);
    const d = v128.load(at * 4, SLOPES + 48);
    const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
    const abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
    const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
    const cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
    let noise = v128.shuffle<f64>(abHigh, cdHigh, 1, 3);
    noise = along(noise, v128.shuffle<f64>(abLow, cdLow, 0, 2), v128.load(at, PLACES));
    noise = along(noise, v128.shuffle<f64>(abHigh, cdHigh, 0, 2), v128.load(at, PLACES + 2 * VALUES));
    if (!isFlat) noise = along(noise, v128.shuffle<f64>(abLow, cdLow, 1, 3), v128.load(at, PLACES + VALUES));
    addToSums(op, at, noise, amplitude);
  } while ((at += 16) < size);
}
