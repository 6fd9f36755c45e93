import type { Plan } from '../graph/plan';
import { Op } from '../op';
import type { Kernel } from './kernel';
import { scalarOf } from './scalar';

/** A graph, ready to be asked. A result that isn't finite in binary32 comes out as 0. */
export interface NoiseField {
  /** The value at one point, in binary64. */
  at(x: number, y: number, z: number): number;
  /** Writes a value to `out` for each xyz triple, on the calling thread. Returns how many weren't finite. */
  fill(points: Float64Array, out: Float32Array): number;
  /** What one point costs, in octaves of Perlin noise. */
  readonly work?: number;
}

export interface Field extends NoiseField {
  /** As `fill`, in binary64 throughout. */
  fillExactly(points: Float64Array, out: Float32Array): number;
}

/**
 * A graph that ends by scaling up, to metres say, magnifies binary32's rounding with it. That shows only near 0, so the
 * results below this size are worked out again in binary64.
 */
function impreciseBelow({ steps, result }: Plan): number {
  const last = steps[result];
  const gain = last?.op === Op.Linear ? Math.abs(last.numbers[0] ?? 0) : 0;
  return gain > 250 ? gain / 250 : 0;
}

/** What one thread evaluates with. */
export interface Engine {
  readonly gradients: Float64Array;
  /** Absent while WebAssembly is loading, or where it is forbidden. */
  kernel?: Kernel;
}

export function fieldOf(plan: Plan, engine: Engine): Field {
  let scalar: ReturnType<typeof scalarOf> | undefined;
  const raw = (x = 0, y = 0, z = 0) => {
    scalar ??= scalarOf(plan, engine.gradients);
    return scalar(x, y, z);
  };
  const isUsable = (value: number) => Number.isFinite(Math.fround(value));
  const imprecise = impreciseBelow(plan);

  function fillWith(fast: Kernel | undefined, points: Float64Array, out: Float32Array): number {
    const count = points.length / 3;
    if (!Number.isInteger(count)) throw new Error(`fill takes xyz triples, but was given ${points.length} numbers.`);
    if (out.length < count) throw new Error(`fill was given ${count} points, but room for ${out.length} values.`);
    let faults = fast ? fast(plan, points, out) : 0;
    if (fast && imprecise === 0) return faults;
    for (let index = 0; index < count; index++) {
      if (fast && !(out[index] && Math.abs(out[index] ?? 0) < imprecise)) continue;
      const value = raw(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
      out[index] = isUsable(value) ? value : 0;
      if (!isUsable(value)) faults++;
    }
    return faults;
  }

  return {
    work: plan.work,
    at(x, y, z) {
      const value = raw(x, y, z);
      return isUsable(value) ? value : 0;
    },
    fill: (points, out) => fillWith(engine.kernel, points, out),
    fillExactly: (points, out) => fillWith(undefined, points, out),
  };
}
