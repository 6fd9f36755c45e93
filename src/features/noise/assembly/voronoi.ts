import { AXIS, Step } from './step';
import { listed, listTodo } from './wanted';

/** The 125 cells around a point, padded to whole vectors. */
const COLUMN: usize = 128 * 4;
/** Each neighbour's x, y and z from the middle cell as f32, and the difference of its key. */
const NEIGHBOURS = memory.data(<i32>(4 * COLUMN), 16);
/** The sites around the last cell asked for. Points come in rows, so the next is usually in it too. */
const SITES = memory.data(<i32>(3 * COLUMN), 16);
let sitesKey = 0;

@inline function keyOf(i: i32, j: i32, k: i32): i32 {
  return 1619 * i + 31337 * j + 6971 * k;
}

export function prepareVoronoi(): void {
  for (let index = 0; index < 128; index++) {
    const i = (index % 5) - 2;
    const j = ((index / 5) % 5) - 2;
    const k = index < 125 ? index / 25 - 2 : 99;
    const at = NEIGHBOURS + index * 4;
    store<f32>(at, <f32>i);
    store<f32>(at, <f32>j, COLUMN);
    store<f32>(at, <f32>k, 2 * COLUMN);
    store<i32>(at, keyOf(i, j, k), 3 * COLUMN);
  }
  placeSites(0);
}

/** A lattice point's own number, above −1 and up to 1. */
function random(key: i32): f64 {
  const low = key & 0x7fffffff;
  const n = low ^ (low >> 13);
  return 1 - <f64>((n * (n * n * 60493 + 19990303) + 1376312589) & 0x7fffffff) / <f64>(1 << 30);
}

/** As `random`, for three axes of every neighbour. */
function placeSites(key: i32): void {
  sitesKey = key;
  const bits = i32x4.splat(0x7fffffff);
  const cubic = i32x4.splat(60493);
  const linear = i32x4.splat(19990303);
  const constant = i32x4.splat(1376312589);
  const one = f32x4.splat(1);
  const unit = f32x4.splat(1 / <f32>(1 << 30));
  for (let axis: usize = 0; axis < 3 * COLUMN; axis += COLUMN, key += 1013) {
    const middle = i32x4.splat(key);
    for (let at: usize = 0; at < COLUMN; at += 16) {
      const low = v128.and(i32x4.add(middle, v128.load(at, NEIGHBOURS + 3 * COLUMN)), bits);
      const n = v128.xor(low, i32x4.shr_u(low, 13));
      const r = i32x4.add(i32x4.mul(n, i32x4.add(i32x4.mul(i32x4.mul(n, n), cubic), linear)), constant);
      const shift = f32x4.sub(one, f32x4.mul(f32x4.convert_i32x4_s(v128.and(r, bits)), unit));
      v128.store(axis + at, f32x4.add(v128.load(axis + at, NEIGHBOURS), shift), SITES);
    }
  }
}

/** The offset in `SITES` of the one nearest to a place, measured from the middle cell. */
function nearestSite(x: v128, y: v128, z: v128): usize {
  let least = f32x4.splat(Infinity);
  let nearest = i32x4.splat(0);
  let offsets = i32x4(0, 4, 8, 12);
  const stride = i32x4.splat(16);
  for (let at: usize = 0; at < COLUMN; at += 16) {
    const dx = f32x4.sub(v128.load(at, SITES), x);
    const dy = f32x4.sub(v128.load(at, SITES + COLUMN), y);
    const dz = f32x4.sub(v128.load(at, SITES + 2 * COLUMN), z);
    const distance = f32x4.add(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)), f32x4.mul(dz, dz));
    // Offsets only grow, so the larger is the later.
    nearest = i32x4.max_s(nearest, v128.and(offsets, f32x4.lt(distance, least)));
    least = f32x4.pmin(least, distance);
    offsets = i32x4.add(offsets, stride);
  }
  let best = f32x4.pmin(least, v128.shuffle<f32>(least, least, 2, 3, 0, 1));
  best = f32x4.pmin(best, v128.shuffle<f32>(best, best, 1, 0, 3, 2));
  nearest = v128.and(nearest, f32x4.eq(least, best));
  nearest = i32x4.max_s(nearest, v128.shuffle<i32>(nearest, nearest, 2, 3, 0, 1));
  return max(i32x4.extract_lane(nearest, 0), i32x4.extract_lane(nearest, 1));
}

/** As floor, but one less at 0 and the negative whole numbers, as libnoise has it. */
@inline function cellOf(value: f64): i32 {
  return value > 0 ? <i32>value : <i32>value - 1;
}

export function voronoi(step: Step, groups: u64): void {
  const frequency = step.number(0);
  const seed = <i32>step.number(3) * 1013;
  for (let index: usize = 0, count = listTodo(step, groups); index < count; index++) {
    const at = listed(index);
    const point = step.a.out + 2 * at;
    let x = load<f64>(point) * frequency;
    let y = load<f64>(point, AXIS) * frequency;
    let z = load<f64>(point, 2 * AXIS) * frequency;
    const cell = keyOf(cellOf(x), cellOf(y), cellOf(z));
    x -= cellOf(x);
    y -= cellOf(y);
    z -= cellOf(z);
    if (cell + seed != sitesKey) placeSites(cell + seed);
    const site = nearestSite(f32x4.splat(<f32>x), f32x4.splat(<f32>y), f32x4.splat(<f32>z));

    // The winner again in binary64, since the cube that it lands in picks the value.
    const key = sitesKey + load<i32>(site, NEIGHBOURS + 3 * COLUMN);
    const siteX = random(key) + load<f32>(site, NEIGHBOURS);
    const siteY = random(key + 1013) + load<f32>(site, NEIGHBOURS + COLUMN);
    const siteZ = random(key + 2026) + load<f32>(site, NEIGHBOURS + 2 * COLUMN);
    const distance = (siteX - x) * (siteX - x) + (siteY - y) * (siteY - y) + (siteZ - z) * (siteZ - z);
    const own = random(cell + keyOf(<i32>floor(siteX), <i32>floor(siteY), <i32>floor(siteZ)));
    const base = step.number(2) ? sqrt(3 * distance) - 1 : 0;
    store<f32>(step.out + at, <f32>(base + step.number(1) * own));
  }
}
