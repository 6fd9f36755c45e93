// Runs a plan over chunks of points. A step is worked out on demand, for the points that need it and
// that it hasn't done, so `select` skips the branch that it doesn't take and a step that feeds several runs once.
// Hot loops here and in the other files test at their ends: only then does V8 lift vector constants out of them.
import { Op } from '../op';
import { fractal } from './fractal';
import { prepareCorners } from './octave';
import { checkerboard, displace, shells, transform } from './points';
import { AXIS, SET, Step, VALUES } from './step';
import { arithmetic, finishSelect, oneByOne, weighSelect } from './values';
import { prepareVoronoi, voronoi } from './voronoi';
import { claim, clear, setFirst } from './wanted';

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
  prepareCorners(INBOX);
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
  const size = op <= Op.Displace ? 3 * AXIS : <usize>VALUES;
  step.out = heap.alloc(size + SET);
  step.done = step.out + size;
  step.todo = heap.alloc(SET);
  if (op != Op.Select) return;
  step.outside = heap.alloc(SET);
  step.inside = heap.alloc(SET);
}

/** Where a step keeps its values, followed by the set of the points that it has done. */
export function stateOf(index: i32): usize {
  return stepAt(index).out;
}

/** Starts on another chunk. The host may then put back the state that a noise had for the same points. */
export function begin(): void {
  for (let index = 0; index < stepCount; index++) clear(stepAt(index).done);
}

/** Runs the plan on the triples in the inbox. Returns how many results weren't finite; they are 0 in the outbox. */
export function run(result: i32, count: i32): i32 {
  const groupCount = (count + 3) >> 2;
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
  const asked = stepAt(0).done;
  setFirst(asked, groupCount);
  need(stepAt(result), asked);

  return deliver(stepAt(result).out, count);
}

function deliver(values: usize, count: i32): i32 {
  for (let index = count; index & 3; index++) store<f32>(values + index * 4, 0);
  let faults = i32x4.splat(0);
  for (let at = 0; at < count * 4; at += 16) {
    const value = v128.load(values + at);
    const spread = f32x4.sub(value, value);
    const isFault = f32x4.ne(spread, spread);
    v128.store(at, v128.andnot(value, isFault), OUTBOX);
    faults = i32x4.sub(faults, isFault);
  }
  faults = i32x4.add(faults, v128.shuffle<i32>(faults, faults, 2, 3, 0, 1));
  return i32x4.extract_lane(faults, 0) + i32x4.extract_lane(faults, 1);
}

function need(step: Step, wanted: usize): void {
  const groups = step.op == Op.Points ? 0 : claim(step, wanted);
  if (!groups) return;
  need(step.c, step.todo);
  if (step.op == Op.Select) {
    weighSelect(step, groups);
    need(step.a, step.outside);
    need(step.b, step.inside);
  } else {
    need(step.a, step.todo);
    need(step.b, step.todo);
    need(step.d, step.todo);
  }
  work(step, groups);
}

/** Cheap steps do whole groups, and leave anything at the points that aren't wanted. Costly ones list their points. */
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
