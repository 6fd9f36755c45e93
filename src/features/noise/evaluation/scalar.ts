import type { Plan, Step } from '../graph/plan';
import { Op } from '../op';
import { fold, gradientNoise, mix, simplexNoise, smooth, voronoi } from './lattice';

/** Works a step out for the current point. */
type Read = () => number;
type Point = { x: number; y: number; z: number };

/** A plan as a function of one point, in binary64. The result may be anything, NaN included. */
export function scalarOf(
  { steps, result }: Plan,
  gradients: Float64Array,
): (x: number, y: number, z: number) => number {
  const asked = { x: 0, y: 0, z: 0 };
  const reads: Read[] = [];
  const places: (() => Point)[] = [];
  let turn = 0;

  /** Steps run when they are first wanted, so that `select` skips a branch, and then not again for that point. */
  function once<Value>(work: () => Value): () => Value {
    let doneAt = -1;
    let value: Value;
    return () => {
      if (doneAt !== turn) value = work();
      doneAt = turn;
      return value;
    };
  }

  steps.forEach((step, index) => {
    const place = places[step.inputs[0] ?? 0] ?? (() => asked);
    const inputs = step.inputs.map((input) => reads[input] ?? zero);
    if (step.op === Op.Points) return;
    if (step.op <= Op.Displace) places[index] = once(warp(step, place, inputs));
    else reads[index] = once(step.op <= Op.Shells ? generator(step, place, gradients) : operator(step, inputs));
  });

  const read = reads[result] ?? zero;
  return (x, y, z) => {
    asked.x = x;
    asked.y = y;
    asked.z = z;
    turn++;
    return read();
  };
}

const zero: Read = () => 0;

function warp({ op, numbers }: Step, place: () => Point, [, dx = zero, dy = zero, dz = zero]: Read[]): () => Point {
  const n = (index: number) => numbers[index] ?? 0;
  const row = ({ x, y, z }: Point, at: number) => n(at) * x + n(at + 1) * y + n(at + 2) * z + n(at + 3);
  return () => {
    const from = place();
    if (op === Op.Transform) return { x: row(from, 0), y: row(from, 4), z: row(from, 8) };
    return { x: from.x + dx() * n(0), y: from.y + dy() * n(0), z: from.z + dz() * n(0) };
  };
}

function generator(step: Step, place: () => Point, gradients: Float64Array): Read {
  const [first = 0, second = 0, third = 0, fourth = 0] = step.numbers;
  switch (step.op) {
    case Op.Constant:
      return () => first;
    case Op.Voronoi:
      return () => {
        const { x, y, z } = place();
        return voronoi(x * first, y * first, z * first, fourth, second, third === 1);
      };
    case Op.Checkerboard:
      return () => {
        const { x, y, z } = place();
        return (Math.floor(fold(x)) ^ Math.floor(fold(y)) ^ Math.floor(fold(z))) & 1 ? -1 : 1;
      };
    case Op.Shells:
      return () => {
        const { x, y, z } = place();
        const part = Math.sqrt((x * first) ** 2 + (y * second) ** 2 + (z * first) ** 2) % 1;
        return 1 - 4 * Math.min(part, 1 - part);
      };
    default:
      return fractal(step, place, gradients);
  }
}

function fractal({ op, numbers }: Step, place: () => Point, gradients: Float64Array): Read {
  const [frequency = 0, lacunarity = 0, octaves = 0, persistence = 0, quality = 0, seed = 0] = numbers;
  const noise = op === Op.Simplex ? simplexNoise : gradientNoise;
  return () => {
    let { x, y, z } = place();
    let sum = 0;
    let amplitude = 1;
    let weight = 1;
    for (let octave = 0; octave < octaves; octave++) {
      const finer = octave === 0 ? frequency : lacunarity;
      x *= finer;
      y *= finer;
      z *= finer;
      let value = noise(gradients, fold(x), fold(y), fold(z), seed + octave, quality);
      if (op === Op.Billow) value = 2 * Math.abs(value) - 1;
      else if (op === Op.Ridged) {
        value = (1 - Math.abs(value)) ** 2 * weight;
        weight = Math.min(2 * value, 1);
      }
      sum += value * amplitude;
      amplitude *= persistence;
    }
    return op === Op.Ridged ? sum * 1.25 - 1 : op === Op.Billow ? sum + 0.5 : sum;
  };
}

function operator({ op, numbers }: Step, [a = zero, b = zero, control = zero]: Read[]): Read {
  const [first = 0, second = 0, third = 0] = numbers;
  switch (op) {
    case Op.Abs:
      return () => Math.abs(a());
    case Op.Linear:
      return () => a() * first + second;
    case Op.Clamp:
      return () => Math.min(Math.max(a(), first), second);
    case Op.Curve:
      return () => curveAt(numbers, a());
    case Op.Terrace:
      return () => terraceAt(numbers, a());
    case Op.Add:
      return () => a() + b();
    case Op.Multiply:
      return () => a() * b();
    case Op.Min:
      return () => either(a(), b(), a() < b());
    case Op.Max:
      return () => either(a(), b(), a() > b());
    case Op.Power:
      return () => a() ** b();
    case Op.Blend:
      return () => mix(a(), b(), (control() + 1) / 2);
    default:
      return () => select(a, b, control(), first, second, third);
  }
}

/** Unlike Math.min and Math.max, this gives b when a is NaN, as libnoise does. */
const either = (a: number, b: number, prefersA: boolean) => (prefersA ? a : b);

function select(outside: Read, inside: Read, control: number, lower: number, upper: number, falloff: number): number {
  if (falloff === 0) return lower <= control && control <= upper ? inside() : outside();
  if (!(control >= lower - falloff && control < upper + falloff)) return outside();
  const depth = Math.min(control - lower, upper - control);
  return depth >= falloff ? inside() : mix(outside(), inside(), smooth((depth + falloff) / (2 * falloff)));
}

/** `pairs` holds each point's in and out, sorted. */
function curveAt(pairs: readonly number[], value: number): number {
  const last = pairs.length / 2 - 1;
  const input = (point: number) => pairs[2 * point] ?? 0;
  const output = (point: number) => pairs[2 * Math.min(Math.max(point, 0), last) + 1] ?? 0;
  if (value < input(0)) return output(0);
  if (value >= input(last)) return output(last);
  let span = 0;
  while (value >= input(span + 1)) span++;
  const t = (value - input(span)) / (input(span + 1) - input(span));
  const before = output(span - 1) - output(span);
  const cubic = output(span + 2) - output(span + 1) - before;
  return ((cubic * t + before - cubic) * t + output(span + 1) - output(span - 1)) * t + output(span);
}

/** `numbers` holds whether to invert, then the sorted levels. */
function terraceAt(numbers: readonly number[], value: number): number {
  const level = (index: number) => numbers[index] ?? 0;
  if (value < level(1)) return level(1);
  if (value >= level(numbers.length - 1)) return level(numbers.length - 1);
  let span = 1;
  while (value >= level(span + 1)) span++;
  const t = (value - level(span)) / (level(span + 1) - level(span));
  return mix(level(span), level(span + 1), numbers[0] ? 1 - (1 - t) ** 2 : t * t);
}
