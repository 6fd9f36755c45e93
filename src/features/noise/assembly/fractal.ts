// Perlin, billow and ridged noise. Each octave makes three short passes over a chunk, since one long pass would run out
// of registers: `locate` finds cells and hashes their corners, `blend` gives the noise, and `gather` sums it.
import { Op } from '../op';
import { simplexOctave } from './simplex';
import { AXIS, firstOf, fold, mix, smooth, Step, VALUES } from './step';

/**
 * For each of a cell's corners, 256 × (gx, gy, gz, −g·corner). With the corner folded in, eight of these can be blended
 * first and multiplied by (x, y, z, 1) once.
 */
const CORNERS = memory.data(8 * 4096, 64);
/** The wanted groups' points, packed and scaled for this octave. */
const POINTS = memory.data(<i32>(3 * AXIS), 64);
const WRAPPED = memory.data(<i32>(3 * AXIS), 64);
/** For each group: x, y and z within the cell, the same eased, and the corners' offsets into their tables. */
const CELL: usize = 160;
const EASED = 48;
const HASHES = 96;
const CELLS = memory.data(<i32>(64 * CELL), 64);
const NOISE = memory.data(VALUES, 64);
const SUMS = memory.data(VALUES, 64);
const WEIGHTS = memory.data(VALUES, 64);

/** V8 rebuilds a vector constant at each use, which costs more than loading it. */
const CONSTANTS = memory.data(16 * 9, 16);
enum Constant { Magic, One, Three, StepX, StepY, StepZ, NextY, NextZ, Offsets }

@inline function constant(which: Constant): v128 {
  return v128.load(CONSTANTS + <usize>which * 16);
}

function setConstant(which: Constant, value: v128): void {
  v128.store(CONSTANTS + <usize>which * 16, value);
}

/** Adding 1.5 × 2^20 leaves a coordinate's fraction in its low 32 bits and its cell above, up to this size. */
const MAGIC_REACH: f64 = 500000;

export function prepareFractals(gradients: usize): void {
  for (let corner = 0; corner < 8; corner++) {
    for (let index = 0; index < 256; index++) {
      const entry = CORNERS + corner * 4096 + index * 16;
      let offset: f64 = 0;
      for (let axis = 0; axis < 3; axis++) {
        const slope = load<f64>(gradients + index * 24 + axis * 8) * 2.12;
        store<f32>(entry + axis * 4, <f32>slope);
        if ((corner >> axis) & 1) offset -= slope;
      }
      store<f32>(entry, <f32>offset, 12);
    }
  }
  setConstant(Constant.Magic, f64x2.splat(1572864));
  setConstant(Constant.One, f32x4.splat(1));
  setConstant(Constant.Three, f32x4.splat(3));
  setConstant(Constant.StepX, i32x4.splat(1619));
  setConstant(Constant.StepY, i32x4.splat(31337));
  setConstant(Constant.StepZ, i32x4.splat(6971));
  setConstant(Constant.NextY, i16x8.splat(31337));
  setConstant(Constant.NextZ, i16x8.splat(6971));
  setConstant(Constant.Offsets, i16x8.splat(0xff0));
}

/** Stores four points' places within their cells along one axis, and returns that axis's share of their keys. */
@inline function split(points: usize, cell: usize, quality: i32, step: Constant): v128 {
  const low = f64x2.add(v128.load(points), constant(Constant.Magic));
  const high = f64x2.add(v128.load(points, 16), constant(Constant.Magic));
  const one = constant(Constant.One);
  const t = f32x4.sub(v128.or(i32x4.shr_u(v128.shuffle<u32>(low, high, 0, 2, 4, 6), 9), one), one);
  v128.store(cell, t);
  v128.store(cell, quality == 1 ? smooth(t, constant(Constant.Three)) : quality == 0 ? t : smoother(t), EASED);
  return i16x8.mul(v128.shuffle<u32>(low, high, 1, 3, 5, 7), constant(step));
}

@inline function smoother(t: v128): v128 {
  const inner = f32x4.add(f32x4.mul(t, f32x4.sub(f32x4.mul(t, f32x4.splat(6)), f32x4.splat(15))), f32x4.splat(10));
  return f32x4.mul(f32x4.mul(t, t), f32x4.mul(t, inner));
}

/** Only a key's low 16 bits matter, so one vector hashes both ends of an edge for four points. */
@inline function hash(keys: v128): v128 {
  return v128.and(i16x8.shr_u(v128.xor(keys, i16x8.shl(keys, 8)), 4), constant(Constant.Offsets));
}

@inline function locate(points: usize, count: usize, seed: i32, quality: i32, isFlat: bool): void {
  const seeded = i16x8.add(i16x8.splat(<i16>(seed * 1013)), i32x4.splat(1619 << 16));
  for (let cell = CELLS, end = CELLS + count * CELL; cell < end; cell += CELL, points += 32) {
    let keys = split(points, cell, quality, Constant.StepX);
    keys = i16x8.add(keys, split(points + 2 * AXIS, cell + 32, quality, Constant.StepZ));
    if (!isFlat) keys = i16x8.add(keys, split(points + AXIS, cell + 16, quality, Constant.StepY));
    const near = i16x8.add(v128.or(keys, i32x4.shl(keys, 16)), seeded);
    const far = i16x8.add(near, constant(Constant.NextZ));
    v128.store(cell, hash(near), HASHES);
    v128.store(cell, hash(far), HASHES + 32);
    if (isFlat) continue;
    v128.store(cell, hash(i16x8.add(near, constant(Constant.NextY))), HASHES + 16);
    v128.store(cell, hash(i16x8.add(far, constant(Constant.NextY))), HASHES + 48);
  }
}

/** One point's blend of its corners' entries. On the plane y = 0 the upper four have no weight. */
@inline function slopeAt<Lane>(cell: usize, isFlat: bool): v128 {
  const x = v128.load32_splat(cell, EASED + offsetof<Lane>());
  let near = mix(
    v128.load(load<u16>(cell, HASHES + offsetof<Lane>()), CORNERS),
    v128.load(load<u16>(cell, HASHES + offsetof<Lane>() + 2), CORNERS + 0x1000),
    x,
  );
  let far = mix(
    v128.load(load<u16>(cell, HASHES + offsetof<Lane>() + 32), CORNERS + 0x4000),
    v128.load(load<u16>(cell, HASHES + offsetof<Lane>() + 34), CORNERS + 0x5000),
    x,
  );
  if (!isFlat) {
    const y = v128.load32_splat(cell, EASED + 16 + offsetof<Lane>());
    const nearAbove = mix(
      v128.load(load<u16>(cell, HASHES + offsetof<Lane>() + 16), CORNERS + 0x2000),
      v128.load(load<u16>(cell, HASHES + offsetof<Lane>() + 18), CORNERS + 0x3000),
      x,
    );
    near = mix(near, nearAbove, y);
    const farAbove = mix(
      v128.load(load<u16>(cell, HASHES + offsetof<Lane>() + 48), CORNERS + 0x6000),
      v128.load(load<u16>(cell, HASHES + offsetof<Lane>() + 50), CORNERS + 0x7000),
      x,
    );
    far = mix(far, farAbove, y);
  }
  return mix(near, far, v128.load32_splat(cell, EASED + 32 + offsetof<Lane>()));
}

// A lane's offset is the size of one of these. Only as a type can it reach a load's constant offset.
@unmanaged class First {}
@unmanaged class Second extends First { first: u32; }
@unmanaged class Third extends Second { second: u32; }
@unmanaged class Fourth extends Third { third: u32; }

@inline function blend(count: usize, isFlat: bool): void {
  for (let cell = CELLS, at: usize = 0; at < count * 16; cell += CELL, at += 16) {
    const a = slopeAt<First>(cell, isFlat);
    const b = slopeAt<Second>(cell, isFlat);
    const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
    const abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
    const c = slopeAt<Third>(cell, isFlat);
    const d = slopeAt<Fourth>(cell, isFlat);
    const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
    const cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
    let value = f32x4.mul(v128.shuffle<f64>(abLow, cdLow, 0, 2), v128.load(cell));
    value = f32x4.add(value, v128.shuffle<f64>(abHigh, cdHigh, 1, 3));
    value = f32x4.add(value, f32x4.mul(v128.shuffle<f64>(abHigh, cdHigh, 0, 2), v128.load(cell, 32)));
    if (!isFlat) value = f32x4.add(value, f32x4.mul(v128.shuffle<f64>(abLow, cdLow, 1, 3), v128.load(cell, 16)));
    v128.store(at, value, NOISE);
  }
}

function octave(points: usize, count: usize, seed: i32, quality: i32, isFlat: bool): void {
  // Spelled out, so that each copy is compiled with its branches gone.
  if (quality != 1) locate(points, count, seed, quality, isFlat);
  else if (isFlat) locate(points, count, seed, 1, true);
  else locate(points, count, seed, 1, false);
  if (isFlat) blend(count, true);
  else blend(count, false);
}

@inline function gather(op: Op, count: usize, amplitude: v128): void {
  const one = constant(Constant.One);
  const magnitude = i32x4.shr_u(i32x4.eq(one, one), 1);
  for (let at: usize = 0; at < count * 16; at += 16) {
    let value = v128.load(at, NOISE);
    if (op == Op.Billow) {
      value = v128.and(value, magnitude);
      value = f32x4.sub(f32x4.add(value, value), one);
    } else if (op == Op.Ridged) {
      value = f32x4.sub(one, v128.and(value, magnitude));
      value = f32x4.mul(f32x4.mul(value, value), v128.load(at, WEIGHTS));
      v128.store(at, f32x4.pmin(f32x4.add(value, value), one), WEIGHTS);
    }
    v128.store(at, f32x4.add(v128.load(at, SUMS), f32x4.mul(value, amplitude)), SUMS);
  }
}

function scale(count: usize, factor: f64, isFlat: bool): void {
  const by = f64x2.splat(factor);
  for (let axis = POINTS; axis < POINTS + 3 * AXIS; axis += isFlat ? 2 * AXIS : AXIS) {
    for (let at = axis; at < axis + count * 32; at += 32) {
      v128.store(at, f64x2.mul(v128.load(at), by));
      v128.store(at, f64x2.mul(v128.load(at, 16), by), 16);
    }
  }
}

/** Brings far points near. The noise repeats every 65,536 cells. */
function wrap(count: usize, mayFold: bool): void {
  const period = f64x2.splat(65536);
  const inverse = f64x2.splat(1.0 / 65536);
  for (let axis: usize = 0; axis < 3 * AXIS; axis += AXIS) {
    for (let at = axis; at < axis + count * 32; at += 16) {
      let pair = v128.load(at, POINTS);
      if (mayFold) {
        pair = f64x2(fold(load<f64>(at, POINTS)), fold(load<f64>(at, POINTS + 8)));
        // A point that isn't finite spoils its sum, which the bits of its fraction wouldn't.
        const spoil = f32x4.demote_f64x2_zero(f64x2.sub(pair, pair));
        const sums = SUMS + (at - axis) / 2;
        v128.store64_lane(sums, f32x4.add(v128.load64_zero(sums), spoil), 0);
      }
      v128.store(at, f64x2.sub(pair, f64x2.mul(f64x2.floor(f64x2.mul(pair, inverse)), period)), WRAPPED);
    }
  }
}

/** Packs one axis of the wanted groups, and returns a bound on its magnitudes: NaN if any is. */
function pack(from: usize, to: usize, groups: u64): f64 {
  let squares = f64x2.splat(0);
  let largest = squares;
  for (; groups; groups &= groups - 1, to += 32) {
    const at = from + 2 * firstOf(groups);
    const low = v128.load(at);
    const high = v128.load(at, 16);
    v128.store(to, low);
    v128.store(to, high, 16);
    const both = f64x2.add(f64x2.mul(low, low), f64x2.mul(high, high));
    largest = f64x2.pmax(largest, both);
    squares = f64x2.add(squares, both);
  }
  if (isNaN(f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1))) return NaN;
  return sqrt(max(f64x2.extract_lane(largest, 0), f64x2.extract_lane(largest, 1)));
}

export function fractal(step: Step, groups: u64): void {
  const op = step.op;
  const count = <usize>popcnt(groups);
  const points = step.a.out;
  const height = pack(points + AXIS, POINTS + AXIS, groups);
  let reach = max(height, max(pack(points, POINTS, groups), pack(points + 2 * AXIS, POINTS + 2 * AXIS, groups)));
  memory.fill(SUMS, 0, count * 16);
  if (op == Op.Ridged) for (let at: usize = 0; at < count * 16; at += 16) v128.store(at, constant(Constant.One), WEIGHTS);

  let amplitude: f64 = 1;
  for (let index = 0, octaves = <i32>step.number(2); index < octaves; index++) {
    const finer = step.number(index == 0 ? 0 : 1);
    scale(count, finer, height == 0);
    reach *= abs(finer);
    const isNear = reach < MAGIC_REACH;
    if (!isNear) wrap(count, !(reach < 1e9));
    const seed = <i32>step.number(5) + index;
    if (op == Op.Simplex) simplexOctave(isNear ? POINTS : WRAPPED, count, seed, CORNERS, NOISE);
    else octave(isNear ? POINTS : WRAPPED, count, seed, <i32>step.number(4), height == 0);
    const strength = f32x4.splat(<f32>amplitude);
    if (op == Op.Perlin || op == Op.Simplex) gather(Op.Perlin, count, strength);
    else if (op == Op.Billow) gather(Op.Billow, count, strength);
    else gather(Op.Ridged, count, strength);
    amplitude *= step.number(3);
  }

  const gain = f32x4.splat(op == Op.Ridged ? 1.25 : 1);
  const bias = f32x4.splat(op == Op.Ridged ? -1 : op == Op.Billow ? 0.5 : 0);
  for (let sums = SUMS, out = step.out; groups; groups &= groups - 1, sums += 16) {
    v128.store(out + firstOf(groups), f32x4.add(f32x4.mul(v128.load(sums), gain), bias));
  }
}
