// Steps that read only other steps' values.
import { Op } from '../op';
import { firstOf, mix, smooth, Step } from './step';
import { clear, listed, listTodo } from './wanted';

/** The steps that are one or two instructions. Inlined with a constant `op`, it leaves a loop with no branch. */
@inline export function arithmetic(op: Op, step: Step, groups: u64): void {
  const first = step.splat(0);
  const second = step.splat(1);
  const half = f32x4.splat(0.5);
  const out = step.out;
  const aOut = step.a.out;
  const bOut = step.b.out;
  const cOut = step.c.out;
  do {
    const at = firstOf(groups);
    const a = v128.load(aOut + at);
    let value = first;
    if (op == Op.Abs) value = f32x4.abs(a);
    if (op == Op.Linear) value = f32x4.add(f32x4.mul(a, first), second);
    if (op == Op.Clamp) value = f32x4.pmin(f32x4.pmax(a, first), second);
    if (op == Op.Add) value = f32x4.add(a, v128.load(bOut + at));
    if (op == Op.Multiply) value = f32x4.mul(a, v128.load(bOut + at));
    if (op == Op.Min) value = f32x4.pmin(v128.load(bOut + at), a);
    if (op == Op.Max) value = f32x4.pmax(v128.load(bOut + at), a);
    if (op == Op.Blend) value = mix(a, v128.load(bOut + at), f32x4.add(f32x4.mul(v128.load(cOut + at), half), half));
    v128.store(out + at, value);
  } while (groups &= groups - 1);
}

/** The steps that search a list or call the maths library, a value at a time. */
export function oneByOne(step: Step, groups: u64): void {
  for (let index: usize = 0, count = listTodo(step, groups); index < count; index++) {
    const at = listed(index);
    const a = load<f32>(step.a.out + at);
    if (step.op == Op.Power) store<f32>(step.out + at, Mathf.pow(a, load<f32>(step.b.out + at)));
    else store<f32>(step.out + at, <f32>(step.op == Op.Curve ? curve(step, a) : terrace(step, a)));
  }
}

@inline function curve(step: Step, value: f64): f64 {
  const last = step.count - 2;
  if (value < step.number(0)) return step.number(1);
  if (value >= step.number(last)) return step.number(last + 1);
  let at = 0;
  while (value >= step.number(at + 2)) at += 2;
  const t = (value - step.number(at)) / (step.number(at + 2) - step.number(at));
  const before = step.number(max(at - 1, 1));
  const from = step.number(at + 1);
  const to = step.number(at + 3);
  const cubic = step.number(min(at + 5, last + 1)) - to - (before - from);
  return ((cubic * t + before - from - cubic) * t + to - before) * t + from;
}

@inline function terrace(step: Step, value: f64): f64 {
  if (value < step.number(1)) return step.number(1);
  if (value >= step.number(step.count - 1)) return step.number(step.count - 1);
  let at = 1;
  while (value >= step.number(at + 1)) at++;
  const rise = step.number(at + 1) - step.number(at);
  const t = (value - step.number(at)) / rise;
  return step.number(at) + rise * t * (step.number(0) ? 2 - t : t);
}

/** Leaves the inside's share of each value in the step's own output, and finds where each branch has a share. */
export function weighSelect(step: Step, groups: u64): void {
  const lower = step.splat(0);
  const upper = step.splat(1);
  const falloff = step.splat(2);
  const isHard = <f32>step.number(2) == 0;
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const three = f32x4.splat(3);
  clear(step.outside);
  clear(step.inside);
  for (; groups; groups &= groups - 1) {
    const at = firstOf(groups);
    const control = v128.load(step.c.out + at);
    const depth = f32x4.pmin(f32x4.sub(control, lower), f32x4.sub(upper, control));
    const ramp = f32x4.div(f32x4.add(depth, falloff), f32x4.add(falloff, falloff));
    const share = isHard ? v128.and(f32x4.ge(depth, zero), one) : smooth(f32x4.pmin(f32x4.pmax(zero, ramp), one), three);
    v128.store(step.out + at, share);
    const group = at >> 4;
    const todo = <i32>load<u8>(step.todo + group);
    store<u8>(step.outside + group, todo & i32x4.bitmask(f32x4.lt(share, one)));
    store<u8>(step.inside + group, todo & i32x4.bitmask(f32x4.gt(share, zero)));
  }
}

/** A branch that has no share may hold anything, so it is masked rather than multiplied by 0. */
export function finishSelect(step: Step, groups: u64): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  for (; groups; groups &= groups - 1) {
    const at = firstOf(groups);
    const share = v128.load(step.out + at);
    const outside = v128.and(f32x4.mul(v128.load(step.a.out + at), f32x4.sub(one, share)), f32x4.lt(share, one));
    const inside = v128.and(f32x4.mul(v128.load(step.b.out + at), share), f32x4.gt(share, zero));
    v128.store(step.out + at, f32x4.add(outside, inside));
  }
}
