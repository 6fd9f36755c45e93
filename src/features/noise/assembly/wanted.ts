// Sets of a chunk's points. A set is a byte for each group of four, with a bit for each point.
import { CHUNK, SET, Step } from './step';

/** Leaves in the step's `todo` what is wanted and wasn't done, marks it as done, and returns the groups that it touches. */
export function claim(step: Step, wanted: usize): u64 {
  let idle: u64 = 0;
  for (let at: usize = 0; at < SET; at += 16) {
    const done = v128.load(step.done + at);
    const todo = v128.andnot(v128.load(wanted + at), done);
    v128.store(step.todo + at, todo);
    v128.store(step.done + at, v128.or(done, todo));
    idle |= <u64>i8x16.bitmask(i8x16.eq(todo, i8x16.splat(0))) << at;
  }
  return ~idle;
}

export function clear(set: usize): void {
  for (let at: usize = 0; at < SET; at += 16) v128.store(set + at, i8x16.splat(0));
}

export function isFull(set: usize): bool {
  const shared = v128.and(v128.and(v128.load(set), v128.load(set, 16)), v128.and(v128.load(set, 32), v128.load(set, 48)));
  return i8x16.all_true(i8x16.eq(shared, i8x16.splat(0b1111)));
}

/** Puts every point of the first groups in a set, and no other. */
export function setFirst(set: usize, groupCount: i32): void {
  let groups = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let at: usize = 0; at < SET; at += 16, groups = i8x16.add(groups, i8x16.splat(16))) {
    v128.store(set + at, v128.and(i8x16.lt_s(groups, i8x16.splat(<i8>groupCount)), i8x16.splat(0b1111)));
  }
}

/** For each group's byte, the offsets of its points among its four values, packed to the front. */
const LANES = memory.data<u16>([
  0, 0, 0, 0,   0, 0, 0, 0,    4, 0, 0, 0,    0, 4, 0, 0,
  8, 0, 0, 0,   0, 8, 0, 0,    4, 8, 0, 0,    0, 4, 8, 0,
  12, 0, 0, 0,  0, 12, 0, 0,   4, 12, 0, 0,   0, 4, 12, 0,
  8, 12, 0, 0,  0, 8, 12, 0,   4, 8, 12, 0,   0, 4, 8, 12,
], 8);
const LIST = memory.data(2 * CHUNK, 8);

/** Lists the points that a step has to do, for `listed`, and returns how many there are. */
export function listTodo(step: Step, groups: u64): usize {
  let count: usize = 0;
  for (const todo = step.todo; groups; groups &= groups - 1) {
    const group = ctz(groups);
    const lanes = <usize>load<u8>(todo + <usize>group);
    store<u64>(count * 2, load<u64>(lanes * 8, LANES) + group * 0x0010_0010_0010_0010, LIST);
    count += popcnt(lanes);
  }
  return count;
}

/** A listed point's offset among a chunk's values. Among its points it is twice that. */
@inline export function listed(index: usize): usize {
  return load<u16>(index * 2, LIST);
}
