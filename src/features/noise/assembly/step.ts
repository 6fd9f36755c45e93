import { Op } from '../op';

/** Points are taken in chunks of 64 groups of four, so that one u64 can say which groups are wanted. */
export const CHUNK = 256;
/** A chunk's values are f32, and its points are three arrays of f64. These are in bytes. */
export const VALUES = CHUNK * 4;
export const AXIS: usize = CHUNK * 8;
/** The bytes of a set of points: see wanted.ts. */
export const SET: usize = CHUNK / 4;

@unmanaged
export class Step {
  op: Op;
  a: Step;
  b: Step;
  c: Step;
  d: Step;
  numbers: usize;
  count: i32;
  /** Where its values or its points are. */
  out: usize;
  /** The sets of this chunk's points that it has taken on so far, and that it is working on now. */
  done: usize;
  todo: usize;
  /** The sets that a select wants of its branches. */
  outside: usize;
  inside: usize;

  @inline number(index: i32): f64 {
    return load<f64>(this.numbers + <usize>index * 8);
  }

  @inline splat(index: i32): v128 {
    return f32x4.splat(<f32>this.number(index));
  }
}

/** The offset of the first wanted group among a chunk's values. Among its points it is twice that. */
@inline export function firstOf(groups: u64): usize {
  return <usize>ctz(groups) << 4;
}

@inline export function along(from: v128, change: v128, amount: v128): v128 {
  return f32x4.add(from, f32x4.mul(amount, change));
}

@inline export function mix(from: v128, to: v128, amount: v128): v128 {
  return along(from, f32x4.sub(to, from), amount);
}

@inline export function smooth(t: v128, three: v128): v128 {
  return f32x4.mul(f32x4.mul(t, t), f32x4.sub(three, f32x4.add(t, t)));
}

/** Brings a coordinate within the reach of 32-bit integers. */
export function fold(value: f64): f64 {
  const limit: f64 = 1073741824;
  return abs(value) < limit ? value : 2 * (value - trunc(value / limit) * limit) - copysign(limit, value);
}
