import type { Vec3 } from 'midplay';
import type { Quadtree } from 'midplay/chunks';

/** One square of a face of the cube that is blown up into a globe. At level 0 it is the whole face. */
export interface Place {
  readonly face: number;
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

/** Seen from outside, a face's columns run right and its rows run up. */
export interface Face {
  readonly out: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
}

const faces = [
  { out: [1, 0, 0], right: [0, 0, -1], up: [0, 1, 0] },
  { out: [-1, 0, 0], right: [0, 0, 1], up: [0, 1, 0] },
  { out: [0, 1, 0], right: [1, 0, 0], up: [0, 0, -1] },
  { out: [0, -1, 0], right: [-1, 0, 0], up: [0, 0, -1] },
  { out: [0, 0, 1], right: [1, 0, 0], up: [0, 1, 0] },
  { out: [0, 0, -1], right: [-1, 0, 0], up: [0, 1, 0] },
] as const satisfies Face[];

export const faceOf = ({ face }: Pick<Place, 'face'>): Face => faces[face] ?? faces[0];

/** Left, right, down and up. A side's index is its bit in a set of sides. */
const sides = [
  { across: -1, along: 0 },
  { across: 1, along: 0 },
  { across: 0, along: -1 },
  { across: 0, along: 1 },
];

export const deepestLevel = 20;

/** In radians, and so in radii. */
export const widthOf = (level: number): number => Math.PI / 2 / 2 ** level;

const dot = (a: Vec3, b: Vec3) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function pointOn({ out, right, up }: Face, outwards: number, rightwards: number, upwards: number): Vec3 {
  const part = (axis: 0 | 1 | 2) => out[axis] * outwards + right[axis] * rightwards + up[axis] * upwards;
  return [part(0), part(1), part(2)];
}

/** The face that a point lies over, and where on the cube: from −1 to 1 each way. */
export function ontoCube(point: Vec3): { face: number; rightwards: number; upwards: number } {
  const reaches = faces.map(({ out }) => dot(out, point));
  const reach = Math.max(...reaches);
  const face = reaches.indexOf(reach);
  const { right, up } = faceOf({ face });
  return { face, rightwards: dot(right, point) / reach, upwards: dot(up, point) / reach };
}

function neighbourOf(place: Place, across: number, along: number): Place {
  const { face, level } = place;
  const count = 2 ** level;
  const column = place.column + across;
  const row = place.row + along;
  if (Math.min(column, row) >= 0 && Math.max(column, row) < count) return { face, level, column, row };
  // Its middle, folded over the edge, on a cube that reaches `count` from its centre.
  const folded = (index: number) => Math.min(Math.max(2 * index + 1 - count, -count), count);
  const other = ontoCube(pointOn(faceOf(place), count - 1, folded(column), folded(row)));
  const indexOf = (along: number) => Math.floor(((along + 1) / 2) * count);
  return { face: other.face, level, column: indexOf(other.rightwards), row: indexOf(other.upwards) };
}

export const keyOf = ({ face, level, column, row }: Place): number =>
  ((column * 2 ** deepestLevel + row) * (deepestLevel + 1) + level) * faces.length + face;

export const cubeTree: Quadtree<Place> = {
  roots: [0, 1, 2, 3, 4, 5].map((face) => ({ face, level: 0, column: 0, row: 0 })),
  keyOf,
  parentOf: ({ face, level, column, row }) =>
    level === 0 ? undefined : { face, level: level - 1, column: column >> 1, row: row >> 1 },
  childrenOf: ({ face, level, column, row }) =>
    [0, 1, 2, 3].map((index) => ({
      face,
      level: level + 1,
      column: 2 * column + (index & 1),
      row: 2 * row + (index >> 1),
    })),
  neighboursOf: (place) => sides.map(({ across, along }) => neighbourOf(place, across, along)),
};
