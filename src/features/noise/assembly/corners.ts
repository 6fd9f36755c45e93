// Fetches the gradients at the corners of Perlin noise's cells, and blends them for each point.
import { CORNER, CORNERS } from './octave';
import { KEYS, STARTS } from './runs';
import { along, VALUES } from './step';

/** Each point's x, y and z within its cell, eased. */
export const EASED = memory.data(3 * VALUES, 64);
/** For each of a cell's four edges along x, the offsets of its two ends into their tables. */
const NEAR = memory.data(VALUES, 64);
const NEAR_ABOVE = memory.data(VALUES, 64);
const FAR = memory.data(VALUES, 64);
const FAR_ABOVE = memory.data(VALUES, 64);
/** Each point's blend of its corners' entries. */
export const SLOPES = memory.data(4 * VALUES, 64);

/** Only a key's low 16 bits matter, so one vector hashes both ends of an edge for four cells. */
@inline function hash(keys: v128, offsets: v128): v128 {
  return v128.and(i16x8.shr_u(v128.xor(keys, i16x8.shl(keys, 8)), 4), offsets);
}

export function hashCorners(seed: i32, size: usize): void {
  const seeded = i16x8.add(i16x8.splat(<i16>(seed * 1013)), i32x4.splat(1619 << 16));
  const up = i16x8.splat(31337);
  const back = i16x8.splat(6971);
  const offsets = i16x8.splat(0xff0);
  let at: usize = 0;
  do {
    const keys = v128.load(at, KEYS);
    const near = i16x8.add(v128.or(keys, i32x4.shl(keys, 16)), seeded);
    const far = i16x8.add(near, back);
    v128.store(at, hash(near, offsets), NEAR);
    v128.store(at, hash(far, offsets), FAR);
    v128.store(at, hash(i16x8.add(near, up), offsets), NEAR_ABOVE);
    v128.store(at, hash(i16x8.add(far, up), offsets), FAR_ABOVE);
  } while ((at += 16) < size);
}

export function blendSolid(size: usize): void {
  for (let at: usize = 0; at < size; at += 4) blendCube(at, at, 0);
}

export function blendSolidRuns(size: usize): void {
  for (let run: usize = 0; run < size; run += 4) blendCube(run, load<u32>(run, STARTS), load<u32>(run, STARTS + 4));
}

export function blendFlat(size: usize): void {
  for (let at: usize = 0; at < size; at += 4) blendSquare(at, at, 0);
}

export function blendFlatRuns(size: usize): void {
  for (let run: usize = 0; run < size; run += 4) blendSquare(run, load<u32>(run, STARTS), load<u32>(run, STARTS + 4));
}

/**
 * Blends one cell's corners for the points from `at` up to `end`, and at least for the first. The blend stays in
 * registers as a polynomial, each term named for its factors. A point gets the same bits in a run as alone.
 */
@inline function blendCube(cell: usize, at: usize, end: usize): void {
  const base = v128.load(load<u16>(cell, NEAR), CORNERS);
  const ofX = f32x4.sub(v128.load(load<u16>(cell, NEAR + 2), CORNERS + CORNER), base);
  const above = v128.load(load<u16>(cell, NEAR_ABOVE), CORNERS + 2 * CORNER);
  const aboveX = f32x4.sub(v128.load(load<u16>(cell, NEAR_ABOVE + 2), CORNERS + 3 * CORNER), above);
  const far = v128.load(load<u16>(cell, FAR), CORNERS + 4 * CORNER);
  const farX = f32x4.sub(v128.load(load<u16>(cell, FAR + 2), CORNERS + 5 * CORNER), far);
  const farAbove = v128.load(load<u16>(cell, FAR_ABOVE), CORNERS + 6 * CORNER);
  const farAboveX = f32x4.sub(v128.load(load<u16>(cell, FAR_ABOVE + 2), CORNERS + 7 * CORNER), farAbove);
  const ofY = f32x4.sub(above, base);
  const ofXY = f32x4.sub(aboveX, ofX);
  const ofZ = f32x4.sub(far, base);
  const ofXZ = f32x4.sub(farX, ofX);
  const ofYZ = f32x4.sub(f32x4.sub(farAbove, far), ofY);
  const ofXYZ = f32x4.sub(f32x4.sub(farAboveX, farX), ofXY);
  do {
    const x = v128.load32_splat(at, EASED);
    const y = v128.load32_splat(at, EASED + VALUES);
    const near = along(along(base, ofX, x), along(ofY, ofXY, x), y);
    const change = along(along(ofZ, ofXZ, x), along(ofYZ, ofXYZ, x), y);
    v128.store(at * 4, along(near, change, v128.load32_splat(at, EASED + 2 * VALUES)), SLOPES);
  } while ((at += 4) < end);
}

/** As `blendCube`, and with the same results, where y is 0. */
@inline function blendSquare(cell: usize, at: usize, end: usize): void {
  const base = v128.load(load<u16>(cell, NEAR), CORNERS);
  const ofX = f32x4.sub(v128.load(load<u16>(cell, NEAR + 2), CORNERS + CORNER), base);
  const far = v128.load(load<u16>(cell, FAR), CORNERS + 4 * CORNER);
  const farX = f32x4.sub(v128.load(load<u16>(cell, FAR + 2), CORNERS + 5 * CORNER), far);
  const ofZ = f32x4.sub(far, base);
  const ofXZ = f32x4.sub(farX, ofX);
  do {
    const x = v128.load32_splat(at, EASED);
    const z = v128.load32_splat(at, EASED + 2 * VALUES);
    v128.store(at * 4, along(along(base, ofX, x), along(ofZ, ofXZ, x), z), SLOPES);
  } while ((at += 4) < end);
}
