// Runs a plan over chunks of points. A step is worked out on demand, for the groups of four points that need it and
// that it hasn't done, so `select` skips most of each branch and a step that feeds several others runs once.
import { Op } from '../op';
import { fractal, prepareFractals } from './fractal';
import { checkerboard, displace, shells, transform } from './points';
import { AXIS, Step, VALUES } from './step';
import { arithmetic, finishSelect, insideGroups, oneByOne, outsideGroups, weighSelect } from './values';
import { prepareVoronoi, voronoi } from './voronoi';

/** What the host writes before a call: the gradients, a step's numbers, or a chunk's xyz triples. */
const INBOX = memory.data(<i32>(3 * AXIS), 64);
const OUTBOX = memory.data(VALUES, 64);

let steps: usize = 0;
let stepCount = 0;

@inline function stepAt(index: i32): Step {
  return changetype<Step>(steps + <usize>index * offsetof<Step>());
}

export function inbox(): usize {
  return INBOX;
}

export function outbox(): usize {
  return OUTBOX;
}

export function setGradients(): void {
  prepareFractals(INBOX);
  prepareVoronoi();
}

/** Forgets the plan, and makes room for the next. */
export function reset(capacity: i32): void {
  heap.reset();
  steps = heap.alloc(<usize>capacity * offsetof<Step>());
  stepCount = 0;
}

/** An input that the step lacks is 0, the points that were asked for, which are always done. */
export function addStep(op: Op, count: i32, a: i32, b: i32, c: i32, d: i32): void {
  const step = stepAt(stepCount++);
  step.op = op;
  step.a = stepAt(a);
  step.b = stepAt(b);
  step.c = stepAt(c);
  step.d = stepAt(d);
  step.count = count;
  step.numbers = heap.alloc(<usize>max(count, 2) * 8);
  memory.copy(step.numbers, INBOX, <usize>count * 8);
  step.out = heap.alloc(op <= Op.Displace ? 3 * AXIS : VALUES);
}

/** Runs the plan on the triples in the inbox. Returns how many results weren't finite; they are 0 in the outbox. */
export function run(result: i32, count: i32): i32 {
  for (let index = 0; index < stepCount; index++) stepAt(index).done = 0;
  const groupCount = (count + 3) >> 2;
  const groups = <u64>-1 >> (64 - groupCount);
  // The last group is filled up with copies of the last point.
  for (let index = count; index < 4 * groupCount; index++) memory.copy(INBOX + index * 24, INBOX + (count - 1) * 24, 24);
  for (let from = INBOX, to = stepAt(0).out; from < INBOX + groupCount * 96; from += 48, to += 16) {
    const xy = v128.load(from);
    const zx = v128.load(from, 16);
    const yz = v128.load(from, 32);
    v128.store(to, v128.shuffle<f64>(xy, zx, 0, 3));
    v128.store(to, v128.shuffle<f64>(xy, yz, 1, 2), AXIS);
    v128.store(to, v128.shuffle<f64>(zx, yz, 0, 3), 2 * AXIS);
  }
  stepAt(0).done = groups;
  need(stepAt(result), groups);

  let faults = 0;
  for (let first = 0, values = stepAt(result).out; first < count; first += 4) {
    const value = v128.load(values + first * 4);
    const spread = f32x4.sub(value, value);
    const isFinite = f32x4.eq(spread, spread);
    v128.store(first * 4, v128.and(value, isFinite), OUTBOX);
    faults += popcnt(~i32x4.bitmask(isFinite) & ((1 << min(count - first, 4)) - 1));
  }
  return faults;
}

function need(step: Step, wanted: u64): void {
  const groups = wanted & ~step.done;
  if (!groups) return;
  step.done |= groups;
  need(step.c, groups);
  if (step.op == Op.Select) {
    weighSelect(step, groups);
    const inside = insideGroups;
    need(step.a, outsideGroups);
    need(step.b, inside);
  } else {
    need(step.a, groups);
    need(step.b, groups);
    need(step.d, groups);
  }
  work(step, groups);
}

function work(step: Step, groups: u64): void {
  switch (step.op) {
    case Op.Transform: return transform(step, groups);
    case Op.Displace: return displace(step, groups);
    case Op.Perlin: case Op.Billow: case Op.Ridged: case Op.Simplex: return fractal(step, groups);
    case Op.Voronoi: return voronoi(step, groups);
    case Op.Checkerboard: return checkerboard(step, groups);
    case Op.Shells: return shells(step, groups);
    case Op.Constant: return arithmetic(Op.Constant, step, groups);
    case Op.Abs: return arithmetic(Op.Abs, step, groups);
    case Op.Linear: return arithmetic(Op.Linear, step, groups);
    case Op.Clamp: return arithmetic(Op.Clamp, step, groups);
    case Op.Add: return arithmetic(Op.Add, step, groups);
    case Op.Multiply: return arithmetic(Op.Multiply, step, groups);
    case Op.Min: return arithmetic(Op.Min, step, groups);
    case Op.Max: return arithmetic(Op.Max, step, groups);
    case Op.Blend: return arithmetic(Op.Blend, step, groups);
    case Op.Curve: case Op.Terrace: case Op.Power: return oneByOne(step, groups);
    case Op.Select: return finishSelect(step, groups);
  }
}
