import { clamp, type Grid, pairKey } from '../shape/grid';
import { boxOf, chunkSide, type Place, sides, widthOf } from './place';

const across = chunkSide + 1;

/** A chunk's vertices: its own grid row by row, then for each side those that a finer neighbour has between them. */
export const cornerIndex = (column: number, row: number): number => row * across + column;
export const midpointIndex = (side: number, along: number): number => across * across + side * chunkSide + along;

/** A vertex's own point, then the next ones towards −x, +x, −z and +z. */
export const stencilSize = 5;

/**
 * The grid points that a chunk is built from. Every vertex takes its slope from the points next to it on the finest
 * grid, so it is lit and coloured the same in every chunk that has it.
 */
export interface Layout {
  /** Pairs of a column and a row. */
  readonly points: Int32Array;
  /** For each vertex, `stencilSize` indices of points. */
  readonly stencils: Uint16Array;
}

/** In a chunk's own cells, from its first corner. */
function verticesOf(level: number): { column: number; row: number }[] {
  const corners = Array.from({ length: across * across }, (_, index) => ({
    column: index % across,
    row: Math.floor(index / across),
  }));
  const onSide = (towards: number, along: number) => (towards === 0 ? along + 0.5 : towards < 0 ? 0 : chunkSide);
  const midpoints = sides.flatMap((side) =>
    Array.from({ length: chunkSide }, (_, along) => ({
      column: onSide(side.across, along),
      row: onSide(side.down, along),
    })),
  );
  return level > 0 ? [...corners, ...midpoints] : corners;
}

/** From a chunk's first corner. Vertices past the terrain's edge are drawn back onto it. */
function relativeLayout(level: number, [minI, minJ, maxI, maxJ]: readonly [number, number, number, number]): Layout {
  const points: number[] = [];
  const indices = new Map<number, number>();
  function indexOf(i: number, j: number): number {
    const index = indices.get(pairKey(i, j)) ?? points.push(i, j) / 2 - 1;
    indices.set(pairKey(i, j), index);
    return index;
  }
  const stencils = verticesOf(level).flatMap(({ column, row }) => {
    const i = clamp(column * 2 ** level, minI, maxI);
    const j = clamp(row * 2 ** level, minJ, maxJ);
    return [indexOf(i, j), ...sides.map((side) => indexOf(i + side.across, j + side.down))];
  });
  return { points: Int32Array.from(points), stencils: Uint16Array.from(stencils) };
}

/** Only chunks on a terrain's edge differ from the others of their level. */
const known = new Map<string, Layout>();
const mostKnown = 100;

export function layoutOf(place: Place, grid: Grid): Layout {
  const { level } = place;
  const firstI = place.column * widthOf(level);
  const firstJ = place.row * widthOf(level);
  const { minI, minJ, maxI, maxJ } = boxOf(place, grid);
  const limits = [minI - firstI, minJ - firstJ, maxI - firstI, maxJ - firstJ] as const;
  const key = `${level} ${limits}`;
  if (known.size > mostKnown) known.clear();
  const { points, stencils } = known.get(key) ?? relativeLayout(level, limits);
  known.set(key, { points, stencils });
  return { stencils, points: points.map((offset, index) => offset + (index % 2 ? firstJ : firstI)) };
}
