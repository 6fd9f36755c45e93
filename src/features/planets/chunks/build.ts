import { directionsOf, pointsAcross } from './lattice';
import type { Place } from './place';

export interface Shape {
  readonly relief: number;
  readonly seaLevel: number;
}

/** How far above the sea a noise value stands, in radii. No graph can raise land by more than one. */
export const heightOf = (value: number, { relief, seaLevel }: Shape): number =>
  Math.min(Math.max((value - seaLevel) * relief, -1), 1);

/** How often the ground's grain repeats across a face. */
export const grainsAcross = 32;

export interface ChunkJob extends Shape {
  readonly place: Place;
  /** Along each side. */
  readonly cells: number;
  /** The noise at each of `directionsOf`. */
  readonly values: Float32Array;
}

/** A part of a globe of radius 1 whose sea is flat. Its vertices are by rows. */
export interface BuiltChunk {
  readonly positions: Float32Array<ArrayBuffer>;
  /** What rounding to binary32 took from each position. Without it, ground that is underfoot would shake. */
  readonly residues: Float32Array<ArrayBuffer>;
  readonly normals: Float32Array<ArrayBuffer>;
  /** The noise's values, under the sea too. */
  readonly elevations: Float32Array<ArrayBuffer>;
  readonly uvs: Float32Array<ArrayBuffer>;
  /** No vertex is further from the centre than this. */
  readonly top: number;
}

export const vertexCountOf = (cells: number): number => (cells + 1) ** 2;

export function buildChunk(job: ChunkJob): BuiltChunk {
  const { place, cells, values } = job;
  const across = pointsAcross(cells);
  const points = directionsOf(place, cells);
  let top = 1;
  for (let point = 0; point < values.length; point++) {
    const radius = 1 + Math.max(heightOf(values[point] ?? 0, job), 0);
    for (let at = 3 * point; at < 3 * point + 3; at++) points[at] = (points[at] ?? 0) * radius;
    if (radius > top) top = radius;
  }
  const slopes = sumCellNormals(points, across);

  const count = vertexCountOf(cells);
  const positions = new Float32Array(3 * count);
  const residues = new Float32Array(3 * count);
  const normals = new Float32Array(3 * count);
  const elevations = new Float32Array(count);
  const uvs = new Float32Array(2 * count);
  const grains = grainsAcross / 2 ** place.level;
  // Whole repeats are left out, so that a small chunk keeps its precision.
  const firstU = (place.column * grains) % 1;
  const firstV = (place.row * grains) % 1;
  for (let vertex = 0; vertex < count; vertex++) {
    const column = vertex % (cells + 1);
    const row = (vertex - column) / (cells + 1);
    const point = (row + 1) * across + column + 1;
    const x = slopes[3 * point] ?? 0;
    const y = slopes[3 * point + 1] ?? 0;
    const z = slopes[3 * point + 2] ?? 0;
    const length = Math.sqrt(x * x + y * y + z * z);
    for (let axis = 0; axis < 3; axis++) {
      const exact = points[3 * point + axis] ?? 0;
      positions[3 * vertex + axis] = exact;
      residues[3 * vertex + axis] = exact - Math.fround(exact);
      normals[3 * vertex + axis] = (slopes[3 * point + axis] ?? 0) / length;
    }
    elevations[vertex] = values[point] ?? 0;
    uvs[2 * vertex] = firstU + (column / cells) * grains;
    uvs[2 * vertex + 1] = firstV + (row / cells) * grains;
  }
  return { positions, residues, normals, elevations, uvs, top };
}

/** For each point, the sum over the cells round it of the cross products of their diagonals. */
function sumCellNormals(points: Float64Array, across: number): Float64Array {
  const sums = new Float64Array(points.length);
  const up = across * 3;
  const apart = (from: number, to: number) => (points[to] ?? 0) - (points[from] ?? 0);
  const add = (at: number, x: number, y: number, z: number) => {
    sums[at] = (sums[at] ?? 0) + x;
    sums[at + 1] = (sums[at + 1] ?? 0) + y;
    sums[at + 2] = (sums[at + 2] ?? 0) + z;
  };
  for (let row = 0; row < across - 1; row++) {
    for (let column = 0, at = row * up; column < across - 1; column++, at += 3) {
      const ax = apart(at, at + up + 3);
      const ay = apart(at + 1, at + up + 4);
      const az = apart(at + 2, at + up + 5);
      const bx = apart(at + 3, at + up);
      const by = apart(at + 4, at + up + 1);
      const bz = apart(at + 5, at + up + 2);
      const x = ay * bz - az * by;
      const y = az * bx - ax * bz;
      const z = ax * by - ay * bx;
      add(at, x, y, z);
      add(at + 3, x, y, z);
      add(at + up, x, y, z);
      add(at + up + 3, x, y, z);
    }
  }
  return sums;
}
