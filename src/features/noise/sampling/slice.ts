import type { Field, NoiseField } from '../evaluation/field';
import type { Plan } from '../graph/plan';
import {
  type CubeArea,
  checkArea,
  countPoints,
  type MapArea,
  type NoiseArea,
  type NoiseSamples,
  noisePoints,
  type SphereArea,
} from './area';
import { seamBlender } from './tile';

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
  return sampleRun(area.shape === 'points' && area.isExact ? field.fillExactly : field.fill, area, start, count);
}

/** What `sample` gives for a grid, tiling included, but at once and on the calling thread. Throws for an invalid area. */
export function sampleField(field: NoiseField, area: MapArea | SphereArea | CubeArea): NoiseSamples {
  checkArea(area);
  return { area, ...sampleRun((points, out) => field.fill(points, out), area, 0, countPoints(area)) };
}

/** Points take six times the memory of their values, so only this many are made at a time. */
const batch = 8192;

function sampleRun(fill: NoiseField['fill'], area: NoiseArea, start: number, count: number): SliceResult {
  const values = new Float32Array(count);
  const blendSeams = area.shape === 'map' && area.tile ? seamBlender(fill, area) : undefined;
  let faults = 0;
  for (let done = 0; done < count; done += batch) {
    const out = values.subarray(done, done + batch);
    const points = noisePoints(area, start + done, out.length);
    faults += fill(points, out);
    blendSeams?.(points, out, start + done);
  }
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  for (const value of values) {
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { values, min, max, faults };
}
