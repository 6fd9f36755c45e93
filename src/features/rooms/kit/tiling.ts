import type { Vec3 } from 'midplay';
import { add, apart, atHeight, rounded, turned } from '../pose';
import type { Box } from '../shape';

/** A kit's grid. */
export interface Tile {
  /** From one side of a cell to the side across from it. */
  readonly size: number;
  /** A `hex` has a corner to the north, which is −z, and a `flatHex` a side. By default it is a square. */
  readonly shape?: 'square' | 'hex' | 'flatHex';
  /** A storey's. A piece that is taller takes the nearest whole number of them, so that trim doesn't block the floor above. */
  readonly height?: number;
}

/** Steps along a grid's two axes, which on hexagons are 60° apart. */
export type Cell = readonly [number, number];

export interface Side {
  readonly name: string;
  /** To the next cell on that side. */
  readonly step: Cell;
  readonly direction: Vec3;
}

const rise = Math.sqrt(3) / 2;
// biome-ignore format: a table
const hexSteps = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]] as const;
// biome-ignore format: a table
const lattices = {
  square: { first: [1, 0, 0], second: [0, 0, 1], steps: [[0, -1], [1, 0], [0, 1], [-1, 0]], names: 'north east south west' },
  hex: { first: [1, 0, 0], second: [0.5, 0, rise], steps: hexSteps, names: 'east southeast southwest west northwest northeast' },
  flatHex: { first: [rise, 0, 0.5], second: [0, 0, 1], steps: hexSteps, names: 'southeast south southwest northwest north northeast' },
} as const;

export const keyOfCell = ([i, j]: Cell): string => `${i},${j}`;

export const stepped = ([i, j]: Cell, [di, dj]: Cell): Cell => [i + di, j + dj];

/** The cells of a grid, with the middle of cell 0, 0 at the origin. */
export class Tiling {
  readonly size: number;
  readonly shape: NonNullable<Tile['shape']>;
  readonly height: number | undefined;
  /** Clockwise, seen from above. */
  readonly sides: readonly Side[];

  /** Throws for a grid that is none. */
  constructor(tile: number | Tile) {
    const { size, shape = 'square', height } = typeof tile === 'object' && tile ? tile : { size: tile };
    for (const [name, value] of Object.entries({ size, height: height ?? 1 })) {
      const isSound = typeof value === 'number' && value > 0 && value < Infinity;
      if (!isSound) throw new RangeError(`The tile’s ${name} is ${JSON.stringify(value)}; use a number above 0.`);
    }
    if (!Object.hasOwn(lattices, shape)) {
      throw new RangeError(`The tile’s shape is "${shape}"; use one of ${Object.keys(lattices).join(', ')}.`);
    }
    this.size = size;
    this.shape = shape;
    this.height = height;
    const { steps, names, first, second } = lattices[shape];
    this.sides = steps.map((step, index) => ({
      step,
      name: names.split(' ')[index] ?? '',
      direction: add(add([0, 0, 0], first, step[0]), second, step[1]),
    }));
  }

  get tile(): Tile {
    return {
      size: this.size,
      ...(this.shape !== 'square' && { shape: this.shape }),
      ...(this.height && { height: this.height }),
    };
  }

  /** The least turn that brings a cell onto itself, in degrees. */
  get turn(): number {
    return 360 / this.sides.length;
  }

  /** Whether pieces of both lie on one grid. */
  matches(other: Tile | undefined): boolean {
    return this.size === other?.size && this.shape === (other.shape ?? 'square');
  }

  centreOf([i, j]: Cell): Vec3 {
    const { first, second } = lattices[this.shape];
    return add(add([0, 0, 0], first, i * this.size), second, j * this.size);
  }

  cellAt(point: Vec3): Cell {
    const { first, second } = lattices[this.shape];
    const area = (first[0] * second[2] - first[2] * second[0]) * this.size;
    const i = Math.floor((point[0] * second[2] - point[2] * second[0]) / area);
    const j = Math.floor((point[2] * first[0] - point[0] * first[2]) / area);
    const gapTo = (cell: Cell) => apart(this.centreOf(cell), atHeight(point, 0));
    const around = [0, 1].flatMap((di) => [0, 1].map((dj): Cell => [i + di, j + dj]));
    return around.reduce((nearest, cell) => (gapTo(cell) < gapTo(nearest) ? cell : nearest));
  }

  /** Round the cell at the origin, `share` of the way out to them. */
  corners(share = 1): Vec3[] {
    const radius = (share * this.size) / (this.shape === 'square' ? Math.SQRT2 : 2 * rise);
    return this.sides.map(({ direction }) => add([0, 0, 0], turned(direction, this.turn / 2), radius));
  }

  /** The boxes that fill a cell whose middle is at a point. A hexagon is three, each between two of its sides. */
  boxesAt(centre: Vec3, top: number): Box[] {
    const half = this.size / 2;
    const flank = half / (2 * rise);
    const yaws = this.shape === 'square' ? [0] : [0, 60, 120];
    const reach: Vec3 = [this.shape === 'flatHex' ? flank : half, 0, this.shape === 'hex' ? flank : half];
    return yaws.map((yaw) => {
      const middle = turned(centre, -yaw);
      return {
        min: rounded(add(middle, reach, -1)),
        max: rounded(atHeight(add(middle, reach), top)),
        ...(yaw && { yaw }),
      };
    });
  }

  /** The cells from one to another, each beside the last. The first is left out. */
  cellsTo(from: Cell, to: Cell): Cell[] {
    const start = this.centreOf(from);
    const goal = this.centreOf(to);
    const way = add(goal, start, -1);
    const offLine = (cell: Cell) => {
      const [x, , z] = add(this.centreOf(cell), start, -1);
      return Math.abs(x * way[2] - z * way[0]);
    };
    const cells: Cell[] = [];
    for (let cell = from; keyOfCell(cell) !== keyOfCell(to); cells.push(cell)) {
      const gap = apart(this.centreOf(cell), goal) - this.size / 100;
      const nearer = this.sides
        .map(({ step }) => stepped(cell, step))
        .filter((next) => apart(this.centreOf(next), goal) < gap);
      cell = nearer.reduce((best, next) => (offLine(next) < offLine(best) ? next : best));
    }
    return cells;
  }
}
