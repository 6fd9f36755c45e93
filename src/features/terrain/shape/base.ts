import type { Noise, NoiseField, NoiseGraph } from 'midplay/noise';
import { clamp, type Grid } from './grid';

/** What a terrain's graph or height map gives, before `height` scales it. It never changes. */
export interface Base {
  at(i: number, j: number): number;
  /** The same for pairs of a column and a row, off this thread where that pays. */
  sample(points: Int32Array): Promise<Float32Array>;
}

/** A picture's brightness, row by row, from 0 to 65,535. */
export interface HeightMap {
  readonly width: number;
  readonly height: number;
  readonly values: Uint16Array;
}

export function sampleNow(at: Base['at'], points: Int32Array): Float32Array {
  const values = new Float32Array(points.length / 2);
  for (let index = 0; index < values.length; index++) {
    values[index] = at(points[2 * index] ?? 0, points[2 * index + 1] ?? 0);
  }
  return values;
}

const baseOf = (at: Base['at']): Base => ({ at, sample: async (points) => sampleNow(at, points) });

export const flatBase: Base = /* @__PURE__ */ baseOf(() => 0);

export interface GraphBaseParts {
  readonly noise: Noise;
  readonly graph: NoiseGraph;
  readonly field: NoiseField;
  readonly cell: number;
  readonly featureSize: number;
}

export function graphBase({ noise, graph, field, cell, featureSize }: GraphBaseParts): Base {
  const placeOf = (index: number) => (index * cell) / featureSize;
  return {
    at: (i, j) => field.at(placeOf(i), 0, placeOf(j)),
    async sample(pairs) {
      const points = new Float64Array((pairs.length / 2) * 3);
      for (let index = 0; index < pairs.length / 2; index++) {
        points[3 * index] = placeOf(pairs[2 * index] ?? 0);
        points[3 * index + 2] = placeOf(pairs[2 * index + 1] ?? 0);
      }
      const { values } = await noise.sample(graph, { shape: 'points', points, isExact: true });
      return values;
    },
  };
}

/** The picture's corner pixels lie on the terrain's corners, with its top towards −z. */
export function mapBase({ width, height, values }: HeightMap, { half }: Grid): Base {
  const pixelAt = (column: number, row: number) =>
    values[Math.min(row, height - 1) * width + Math.min(column, width - 1)] ?? 0;
  return baseOf((i, j) => {
    const across = clamp((i + half) / (2 * half), 0, 1) * (width - 1);
    const down = clamp((j + half) / (2 * half), 0, 1) * (height - 1);
    const column = Math.floor(across);
    const row = Math.floor(down);
    const along = (at: number) =>
      pixelAt(column, at) + (pixelAt(column + 1, at) - pixelAt(column, at)) * (across - column);
    return (along(row) + (along(row + 1) - along(row)) * (down - row)) / 65_535;
  });
}
