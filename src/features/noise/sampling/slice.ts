import type { Field } from '../evaluation/field';
import type { Plan } from '../graph/plan';
import { type NoiseArea, noisePoints } from './area';

/** A worker's first message. It is sent these, so that the bundle holds each only once. */
export interface Setup {
  readonly module: WebAssembly.Module | undefined;
  readonly gradients: Float64Array;
}

/** A run of a job's points: a few milliseconds of work. */
export interface Slice {
  readonly plan: Plan;
  readonly area: NoiseArea;
  readonly start: number;
  readonly count: number;
}

export interface SliceResult {
  readonly values: Float32Array<ArrayBuffer>;
  readonly min: number;
  readonly max: number;
  readonly faults: number;
}

export function runSlice({ area, start, count }: Slice, field: Field): SliceResult {
  const values = new Float32Array(count);
  const points = noisePoints(area, start, count);
  const faults =
    area.shape === 'points' && area.isExact ? field.fillExactly(points, values) : field.fill(points, values);
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  for (const value of values) {
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { values, min, max, faults };
}
