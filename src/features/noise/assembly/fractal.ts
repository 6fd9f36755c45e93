// Perlin, billow, ridged and simplex noise: packs the wanted points, and sums octaves over them.
import { Op } from '../op';
import { Octave, REACH, SUMS, WEIGHTS } from './octave';
import { perlinOctave } from './perlin';
import { simplexOctave } from './simplex';
import { AXIS, CHUNK, fold, Step } from './step';
import { isFull, listed, listTodo } from './wanted';

const PACKED = memory.data(<i32>(3 * AXIS), 64);
const WRAPPED = memory.data(<i32>(3 * AXIS), 64);
const OCTAVE = memory.data(offsetof<Octave>(), 8);
/** Coordinates below this are never folded. */
const FAR: f64 = 1e9;

export function fractal(step: Step, groups: u64): void {
  const isWhole = isFull(step.todo);
  const count = isWhole ? <usize>CHUNK : listTodo(step, groups);
  const size = ((count + 3) & ~3) * 4;
  const hasGaps = !isWhole && (count * 4 != size || listed(count - 1) != size - 4);
  const points = hasGaps ? pack(step.a.out, count, size) : step.a.out;
  sumOctaves(step, points, size);

  const out = step.out;
  const gain = f32x4.splat(step.op == Op.Ridged ? 1.25 : 1);
  const bias = f32x4.splat(step.op == Op.Ridged ? -1 : step.op == Op.Billow ? 0.5 : 0);
  for (let at: usize = 0, to = hasGaps ? SUMS : out; at < size; at += 16) {
    v128.store(to + at, f32x4.add(f32x4.mul(v128.load(at, SUMS), gain), bias));
  }
  if (!hasGaps) return;
  for (let index: usize = 0; index < count; index++) store<f32>(out + listed(index), load<f32>(index * 4, SUMS));
}

function sumOctaves(step: Step, points: usize, size: usize): void {
  const height = reachOf(points + AXIS, size);
  const reach = max(height, max(reachOf(points, size), reachOf(points + 2 * AXIS, size)));
  setAll(SUMS, size, 0);
  if (step.op == Op.Ridged) setAll(WEIGHTS, size, 1);

  const octave = changetype<Octave>(OCTAVE);
  octave.op = step.op;
  octave.size = size;
  octave.isFlat = height < f64.MIN_NORMAL_VALUE;
  octave.isScattered = false;
  octave.quality = <i32>step.number(4);
  octave.seed = <i32>step.number(5);
  octave.amplitude = 1;
  let frequency = step.number(0);
  for (let index = 0, octaves = <i32>step.number(2); index < octaves; index++) {
    const scaledReach = reach * abs(frequency);
    const isNear = scaledReach < REACH;
    if (!(scaledReach < FAR)) {
      foldFar(step, index, points, size, frequency);
      wrap(WRAPPED, size, 1);
    } else if (!isNear) wrap(points, size, frequency);
    octave.points = isNear ? points : WRAPPED;
    octave.frequency = isNear ? frequency : 1;
    if (step.op == Op.Simplex) simplexOctave(octave);
    else perlinOctave(octave);
    frequency *= step.number(1);
    octave.seed++;
    octave.amplitude *= step.number(3);
  }
}

@inline function setAll(values: usize, size: usize, value: f32): void {
  let at: usize = 0;
  do v128.store(values + at, f32x4.splat(value));
  while ((at += 16) < size);
}

/** Closes the gaps between the listed points, and fills up the last group with copies of the last. */
function pack(points: usize, count: usize, size: usize): usize {
  for (let index: usize = 0; index * 4 < size; index++) {
    const from = points + listed(min(index, count - 1)) * 2;
    store<u64>(index * 8, load<u64>(from), PACKED);
    store<u64>(index * 8, load<u64>(from, AXIS), PACKED + AXIS);
    store<u64>(index * 8, load<u64>(from, 2 * AXIS), PACKED + 2 * AXIS);
  }
  return PACKED;
}

/** A close bound on the magnitudes along one axis, from their high words alone. It is NaN unless all are finite. */
function reachOf(axis: usize, size: usize): f64 {
  let most = i32x4.splat(0);
  for (const end = axis + size * 2; axis < end; axis += 32) {
    most = i32x4.max_u(most, i32x4.shl(v128.shuffle<u32>(v128.load(axis), v128.load(axis, 16), 1, 3, 5, 7), 1));
  }
  most = i32x4.max_u(most, v128.shuffle<u32>(most, most, 2, 3, 0, 1));
  const unsigned = max(<u32>i32x4.extract_lane(most, 0), <u32>i32x4.extract_lane(most, 1));
  return reinterpret<f64>((<u64>unsigned << 31) | 0xffffffff);
}

/** Scales points and brings them near. The noise repeats every 65,536 cells. */
function wrap(points: usize, size: usize, frequency: f64): void {
  const scale = f64x2.splat(frequency);
  // Adding 1.5 × 2^68 and taking it away again rounds to a whole period.
  const rounder = f64x2.splat(1.5 * 2 ** 68);
  for (let axis: usize = 0; axis < 3 * AXIS; axis += AXIS) {
    let at = axis;
    do {
      const pair = f64x2.mul(v128.load(points + at), scale);
      v128.store(at, f64x2.sub(pair, f64x2.sub(f64x2.add(pair, rounder), rounder)), WRAPPED);
    } while ((at += 16) < axis + size * 2);
  }
}

/** Scales points into `WRAPPED`. So far out each rounding shows, so this goes an octave at a time, as libnoise does. */
function foldFar(step: Step, octave: i32, points: usize, size: usize, frequency: f64): void {
  const lacunarity = step.number(1);
  for (let axis: usize = 0; axis < 3 * AXIS; axis += AXIS) {
    for (let at: usize = 0; at < size; at += 4) {
      const coordinate = load<f64>(points + axis + at * 2);
      let scaled = coordinate * frequency;
      if (!(abs(scaled) < FAR)) {
        scaled = coordinate * step.number(0);
        for (let index = 0; index < octave; index++) scaled *= lacunarity;
        scaled = fold(scaled);
        // A point that isn't finite spoils its sum, which the bits of its fraction wouldn't.
        if (!isFinite(scaled)) store<f32>(at, NaN, SUMS);
      }
      store<f64>(axis + at * 2, scaled, WRAPPED);
    }
  }
}
