import { noisePoints } from 'midplay/noise';
import { BufferAttribute, BufferGeometry, Sphere, Vector3 } from 'three';
import type { Terrain } from './kind';

/** Work that pauses after each face, so that no task holds up a frame. */
export type Steps<Result> = Generator<void, Result>;

/** What every cube-sphere of one size shares. Its vertices are in the order of a noise `cube` area. */
export interface Lattice {
  readonly size: number;
  readonly directions: Float32Array;
  readonly triangles: Uint32Array;
  /** The sets of vertices that are one point, where two or three faces meet. */
  readonly seams: readonly number[][];
}

export function* createLattice(size: number): Steps<Lattice> {
  const directions = new Float32Array(6 * size * size * 3);
  const triangles = new Uint32Array(6 * (size - 1) ** 2 * 6);
  const seams = new Map<string, number[]>();
  let written = 0;
  for (let face = 0; face < 6; face++) {
    const first = face * size * size;
    directions.set(noisePoints({ shape: 'cube', size }, first, size * size), first * 3);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const vertex = first + row * size + column;
        if (row % (size - 1) === 0 || column % (size - 1) === 0) {
          const point = directions.subarray(vertex * 3, vertex * 3 + 3).join();
          seams.set(point, [...(seams.get(point) ?? []), vertex]);
        }
        if (row === size - 1 || column === size - 1) continue;
        triangles[written] = triangles[written + 3] = vertex;
        triangles[written + 1] = vertex + 1;
        triangles[written + 2] = triangles[written + 4] = vertex + size + 1;
        triangles[written + 5] = vertex + size;
        written += 6;
      }
    }
    yield;
  }
  return { size, directions, triangles, seams: [...seams.values()] };
}

export type Shape = Pick<Terrain, 'relief' | 'seaLevel'>;

/** How far above the sea a noise value stands, in radii. No graph can raise land by more than one. */
export const heightOf = (value: number, { relief, seaLevel }: Shape): number =>
  Math.min(Math.max((value - seaLevel) * relief, -1), 1);

/** A planet of radius 1 whose sea is flat. Its `elevation` attribute keeps the noise values, under the sea too. */
export function* shapeGlobe(
  { size, directions, triangles, seams }: Lattice,
  values: Float32Array,
  shape: Shape,
): Steps<BufferGeometry> {
  const positions = new Float32Array(directions.length);
  const normals = new Float32Array(directions.length);
  for (const [first = 0, ...others] of seams) for (const other of others) values[other] = values[first] ?? 0;

  let reach = 1;
  for (let first = 0; first < values.length; first += size * size) {
    for (let vertex = first; vertex < first + size * size; vertex++) {
      const radius = 1 + Math.max(heightOf(values[vertex] ?? 0, shape), 0);
      reach = Math.max(reach, radius);
      for (let at = vertex * 3; at < vertex * 3 + 3; at++) positions[at] = (directions[at] ?? 0) * radius;
    }
    addCellNormals(positions, normals, first, size);
    yield;
  }

  // Each face has given a seam only the cells on its own side.
  for (const seam of seams) {
    for (let axis = 0; axis < 3; axis++) {
      const sum = seam.reduce((all, vertex) => all + (normals[vertex * 3 + axis] ?? 0), 0);
      for (const vertex of seam) normals[vertex * 3 + axis] = sum;
    }
  }
  normalise(normals);

  const geometry = new BufferGeometry()
    .setIndex(new BufferAttribute(triangles, 1))
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('elevation', new BufferAttribute(values, 1));
  geometry.boundingSphere = new Sphere(new Vector3(), reach);
  return geometry;
}

/** Adds to the corners of each of a face's cells the cross product of its diagonals. */
function addCellNormals(positions: Float32Array, normals: Float32Array, first: number, size: number): void {
  const up = size * 3;
  const apart = (from: number, to: number) => (positions[to] ?? 0) - (positions[from] ?? 0);
  const add = (at: number, x: number, y: number, z: number) => {
    normals[at] = (normals[at] ?? 0) + x;
    normals[at + 1] = (normals[at + 1] ?? 0) + y;
    normals[at + 2] = (normals[at + 2] ?? 0) + z;
  };
  for (let row = 0; row < size - 1; row++) {
    for (let column = 0, at = (first + row * size) * 3; column < size - 1; column++, at += 3) {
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
}

function normalise(normals: Float32Array): void {
  const normal = new Vector3();
  for (let at = 0; at < normals.length; at += 3) normal.fromArray(normals, at).normalize().toArray(normals, at);
}
