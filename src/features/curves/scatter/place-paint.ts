import { type GridBox, tileSide } from 'midplay/land';
import { type Matrix4, Vector3 } from 'three';
import type { Ground } from '../ground';
import type { Rule } from '../kind';
import type { BoundsOf } from '../placement/axes';
import { spotOfCell } from '../placement/fill';
import type { Meter } from '../placement/limit';
import { type Placement, Placer } from '../placement/placer';
import { chance, diceFor } from '../placement/random';
import { SpotFilter } from '../placement/spot-filter';
import * as stream from '../placement/streams';
import type { IsNearEdge, Surroundings } from '../placement/surroundings';
import { Lattice } from './lattice';
import { coverOf, fullCover, heightOf, isOnPlaced, type Paint, riseOf } from './paint';

/** What placing a rule over some tiles of paint takes. */
export interface PaintJob {
  readonly rule: Rule;
  readonly paint: Paint;
  readonly isRaised: boolean;
  readonly tiles: readonly GridBox[];
  readonly cell: number;
  /** From the paint's space to the scene's. */
  readonly matrix: Matrix4;
  readonly boundsOf: BoundsOf;
  readonly around: Surroundings;
  readonly meter: Meter;
  /** A preview takes one of the lattice's rows and columns in so many. */
  readonly stride: number;
}

/** The ground of a game that has none. */
export const level: Ground = () => 0;

/** About how many of the lattice's cells a tile touches. */
export const cellsInTile = (cell: number, size: number): number => ((tileSide * cell) / size + 1) ** 2;

const diagonal = Math.SQRT1_2;
// biome-ignore format: a table
const compass = [[1, 0], [diagonal, diagonal], [0, 1], [-diagonal, diagonal], [-1, 0], [-diagonal, -diagonal], [0, -1], [diagonal, -diagonal]] as const;

const heightIfPainted = (paint: number) => (paint ? heightOf(paint) : Number.NaN);

/** Scatters a rule over paint. A spot belongs to the tile of its nearest grid point, and stays as often as it is covered. */
export function placePaint(job: PaintJob): Placement {
  const { rule, paint, cell, matrix, around, meter, stride } = job;
  const lattice = new Lattice(rule);
  const { size } = lattice;
  const rise = riseOf(cell);
  const inverse = matrix.clone().invert();
  const local = new Vector3();
  /** The spot being placed, in the scene's space, and the paint that it is on. */
  const at = new Vector3();
  let under = 0;

  const raisedGround: Ground = (x, z) => {
    if (isOnPlaced(under)) {
      const height = around.heightBelow?.(x, at.y + rise, z);
      return height !== undefined && height >= at.y - rise ? height : undefined;
    }
    // The game's meshes aren't records, so only the paint itself tells where they are.
    local.set(x, at.y, z).applyMatrix4(inverse);
    local.y = paint.between(local.x / cell, local.z / cell, heightOf(under), rise, heightIfPainted);
    return local.applyMatrix4(matrix).y;
  };
  const isNearEdge: IsNearEdge = (x, z, within) =>
    compass.some(([east, south]) => {
      local.set(x + east * within, at.y, z + south * within).applyMatrix4(inverse);
      return !paint.isPainted(Math.round(local.x / cell), Math.round(local.z / cell));
    });

  const ground = job.isRaised ? raisedGround : (around.ground ?? level);
  const spots = (job.tiles.length * cellsInTile(cell, size)) / stride ** 2;
  const filter = new SpotFilter(rule, { ...around, ground, heightBelow: undefined }, meter, spots, isNearEdge);
  const placer = new Placer(rule, filter, meter, job.boundsOf);

  function placeCell(column: number, row: number, { minI, minJ, maxI, maxJ }: GridBox): void {
    const point = lattice.pointIn(column, row);
    if (!point) return;
    const i = Math.round(point.x / cell);
    const j = Math.round(point.z / cell);
    if (i < minI || i > maxI || j < minJ || j > maxJ) return;
    const spot = spotOfCell(column, row);
    const needed = chance(diceFor(rule.seed, spot), stream.paint) * fullCover;
    for (const sheet of paint.sheets) {
      under = sheet.at(i, j);
      if (coverOf(under) === 0) continue;
      if (paint.between(point.x / cell, point.z / cell, heightOf(under), rise, coverOf) <= needed) continue;
      at.set(point.x, heightOf(under), point.z).applyMatrix4(matrix);
      placer.frame.x = at.x;
      placer.frame.y = at.y;
      placer.frame.z = at.z;
      placer.reserve(1);
      placer.put(placer.choose(Math.abs(row + column), spot), spot);
    }
  }

  const firstAt = (point: number) => Math.ceil(Math.floor(((point - 0.5) * cell) / size) / stride) * stride;
  const lastAt = (point: number) => Math.floor(((point + 0.5) * cell) / size);
  for (const tile of job.tiles) {
    for (let row = firstAt(tile.minJ); row <= lastAt(tile.maxJ); row += stride) {
      for (let column = firstAt(tile.minI); column <= lastAt(tile.maxI); column += stride) placeCell(column, row, tile);
    }
  }
  return placer.finish();
}
