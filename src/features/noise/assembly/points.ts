// Steps that read points, which are binary64 throughout.
import { AXIS, firstOf, fold, Step } from './step';

export function transform(step: Step, groups: u64): void {
  for (let row = 0; row < 3; row++) {
    const first = 4 * row;
    const isAxisKept = step.number(first + (row + 1) % 3) == 0 && step.number(first + (row + 2) % 3) == 0;
    if (isAxisKept) stretchAxis(step, groups, row);
    else turnAxis(step, groups, row);
  }
}

/** All that a translation or a stretch needs. */
function stretchAxis(step: Step, groups: u64, row: i32): void {
  const points = step.a.out + row * AXIS;
  const out = step.out + row * AXIS;
  const scale = f64x2.splat(step.number(5 * row));
  const shift = f64x2.splat(step.number(4 * row + 3));
  do {
    const at = firstOf(groups) * 2;
    v128.store(out + at, f64x2.add(f64x2.mul(scale, v128.load(points + at)), shift));
    v128.store(out + at, f64x2.add(f64x2.mul(scale, v128.load(points + at, 16)), shift), 16);
  } while (groups &= groups - 1);
}

function turnAxis(step: Step, groups: u64, row: i32): void {
  const points = step.a.out;
  const out = step.out + row * AXIS;
  const ofX = f64x2.splat(step.number(4 * row));
  const ofY = f64x2.splat(step.number(4 * row + 1));
  const ofZ = f64x2.splat(step.number(4 * row + 2));
  const shift = f64x2.splat(step.number(4 * row + 3));
  do {
    let at = firstOf(groups) * 2;
    do {
      const xy = f64x2.add(f64x2.mul(ofX, v128.load(points + at)), f64x2.mul(ofY, v128.load(points + at, AXIS)));
      v128.store(out + at, f64x2.add(f64x2.add(xy, f64x2.mul(ofZ, v128.load(points + at, 2 * AXIS))), shift));
    } while ((at += 16) & 16);
  } while (groups &= groups - 1);
}

export function displace(step: Step, groups: u64): void {
  const factor = f64x2.splat(step.number(0));
  for (let axis = 0; axis < 3; axis++) {
    const points = step.a.out + axis * AXIS;
    const out = step.out + axis * AXIS;
    const shifts = (axis == 0 ? step.b : axis == 1 ? step.c : step.d).out;
    let left = groups;
    do {
      const at = firstOf(left);
      const low = f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(shifts + at)), factor);
      const high = f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(shifts + at, 8)), factor);
      v128.store(out + at * 2, f64x2.add(v128.load(points + at * 2), low));
      v128.store(out + at * 2, f64x2.add(v128.load(points + at * 2, 16), high), 16);
    } while (left &= left - 1);
  }
}

export function checkerboard(step: Step, groups: u64): void {
  for (; groups; groups &= groups - 1) {
    for (let at = firstOf(groups), end = at + 16; at < end; at += 4) {
      let cells = 0;
      for (let axis = 0; axis < 3; axis++) cells ^= <i32>floor(fold(load<f64>(step.a.out + axis * AXIS + 2 * at)));
      store<f32>(step.out + at, cells & 1 ? -1 : 1);
    }
  }
}

export function shells(step: Step, groups: u64): void {
  const across = f64x2.splat(step.number(0));
  const up = f64x2.splat(step.number(1));
  const one = f32x4.splat(1);
  const four = f32x4.splat(4);
  for (; groups; groups &= groups - 1) {
    for (let at = firstOf(groups), end = at + 16; at < end; at += 8) {
      const point = step.a.out + 2 * at;
      const x = f64x2.mul(v128.load(point), across);
      const y = f64x2.mul(v128.load(point, AXIS), up);
      const z = f64x2.mul(v128.load(point, 2 * AXIS), across);
      const radius = f64x2.sqrt(f64x2.add(f64x2.add(f64x2.mul(x, x), f64x2.mul(y, y)), f64x2.mul(z, z)));
      const away = f32x4.abs(f32x4.demote_f64x2_zero(f64x2.sub(radius, f64x2.nearest(radius))));
      v128.store64_lane(step.out + at, f32x4.sub(one, f32x4.mul(four, away)), 0);
    }
  }
}
