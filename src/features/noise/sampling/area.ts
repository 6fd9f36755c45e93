import type { Vec3 } from 'midplay';
import { maxPoints } from '../limits';

/** A grid on the plane y = 0, row by row. Its first point is at `from` and its last at `to`, each an x and a z. */
export interface MapArea {
  readonly shape: 'map';
  readonly columns: number;
  readonly rows: number;
  readonly from: readonly [x: number, z: number];
  readonly to: readonly [x: number, z: number];
  /**
   * Makes the map repeat with no seam, every `to` − `from`. Its last column and row then stop one step short of `to`,
   * where the next copy starts, and the last quarter each way is blended into that copy. It takes 1.6 times the work.
   */
  readonly tile?: boolean;
}

/** Where a sphere lies. */
export interface SphereBounds {
  /** 1 unless given. */
  readonly radius?: number;
  /** The origin unless given. Another centre gives another world from the same graph. */
  readonly center?: Vec3;
}

/** A sphere by latitude and longitude: rows from the north pole (+y) to the south, columns from −180° to 180°. */
export interface SphereArea extends SphereBounds {
  readonly shape: 'sphere';
  readonly columns: number;
  readonly rows: number;
}

/** A sphere as the six faces of a cube, each `size` × `size` points. `noisePoints` gives their order. */
export interface CubeArea extends SphereBounds {
  readonly shape: 'cube';
  readonly size: number;
}

/** Any xyz triples. They are read while the request runs, so leave them as they are. */
export interface PointsArea {
  readonly shape: 'points';
  readonly points: Float64Array;
  /** Gives just what a field's `at` does, rounded to binary32. It takes several times as long. */
  readonly isExact?: boolean;
}

export type NoiseArea = MapArea | SphereArea | CubeArea | PointsArea;

/** A graph's values over an area. */
export interface NoiseSamples {
  readonly area: NoiseArea;
  /** One for each point, in the area's order. They are yours to keep. */
  readonly values: Float32Array;
  readonly min: number;
  readonly max: number;
  /** How many results weren't finite. They are 0 in `values`. */
  readonly faults: number;
}

export function countPoints(area: NoiseArea): number {
  if (area.shape === 'points') return area.points.length / 3;
  return area.shape === 'cube' ? 6 * area.size ** 2 : area.columns * area.rows;
}

/** Throws unless an area is one that the pool takes. */
export function checkArea(area: NoiseArea): void {
  const sides = area.shape === 'points' ? [] : area.shape === 'cube' ? [area.size] : [area.columns, area.rows];
  const count = countPoints(area);
  if (![...sides, count].every((side) => Number.isInteger(side) && side >= 0) || count > maxPoints) {
    throw new Error(`A noise area must have whole sides and at most ${maxPoints} points; this one has ${count}.`);
  }
}

/** The same area with a sixteenth of the points, if it is a grid and large enough to gain by that. */
export function coarsen(area: NoiseArea): NoiseArea | undefined {
  if (area.shape === 'points' || countPoints(area) < 64 * 64) return undefined;
  const fewer = (count: number) => Math.ceil((count - 1) / 4) + 1;
  if (area.shape === 'cube') return { ...area, size: fewer(area.size) };
  return { ...area, columns: fewer(area.columns), rows: fewer(area.rows) };
}

const along = (index: number, count: number) => index / Math.max(count - 1, 1);

/**
 * The xyz triples of an area, or of a run of its points. A cube's faces come in the order +x, −x, +y, −y, +z, −z. Seen
 * from outside, a face's columns run right and its rows run up, and faces share their edges' points to the last bit.
 */
export function noisePoints(area: NoiseArea, start = 0, count = countPoints(area) - start): Float64Array {
  if (area.shape === 'points') return area.points.slice(3 * start, 3 * (start + count));
  const points = new Float64Array(3 * count);
  if (area.shape === 'map') {
    const { columns, rows, from, to } = area;
    const unseen = area.tile ? 1 : 0;
    for (let index = 0; index < count; index++) {
      points[3 * index] = from[0] + (to[0] - from[0]) * along((start + index) % columns, columns + unseen);
      points[3 * index + 2] = from[1] + (to[1] - from[1]) * along(Math.floor((start + index) / columns), rows + unseen);
    }
    return points;
  }
  const { radius = 1, center = [0, 0, 0] } = area;
  const towards = area.shape === 'cube' ? onCube(area) : onSphere(area);
  for (let index = 0; index < count; index++) {
    const [x, y, z] = towards(start + index);
    const scale = radius / Math.sqrt(x * x + y * y + z * z);
    points[3 * index] = center[0] + x * scale;
    points[3 * index + 1] = center[1] + y * scale;
    points[3 * index + 2] = center[2] + z * scale;
  }
  return points;
}

function onSphere({ columns, rows }: SphereArea): (index: number) => Vec3 {
  return (index) => {
    const longitude = (2 * along(index % columns, columns) - 1) * Math.PI;
    const latitude = (0.5 - along(Math.floor(index / columns), rows)) * Math.PI;
    const ring = Math.cos(latitude);
    return [ring * Math.cos(longitude), Math.sin(latitude), ring * Math.sin(longitude)];
  };
}

function onCube({ size }: CubeArea): (index: number) => Vec3 {
  // Equal angles rather than equal lengths, so that cells are nearly one size on the sphere.
  const ticks = Array.from({ length: size }, (_, tick) => {
    const offset = (2 * tick - (size - 1)) / Math.max(size - 1, 1);
    return Math.abs(offset) === 1 ? offset : Math.sign(offset) * Math.tan((Math.abs(offset) * Math.PI) / 4);
  });
  return (index) => {
    const face = Math.floor(index / (size * size));
    const side = face % 2 ? -1 : 1;
    const right = (ticks[index % size] ?? 0) * side;
    const up = ticks[Math.floor(index / size) % size] ?? 0;
    return face < 2 ? [side, up, -right] : face < 4 ? [right, side, -up] : [right, up, side];
  };
}
