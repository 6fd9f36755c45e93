import type { Rule } from '../kind';
import type { Track } from '../shape/track';
import { type Edge, edgesOf } from './edges';
import { type Meter, refuseBeyondLimit } from './limit';
import type { Placer } from './placer';
import { chance, diceFor } from './random';
import * as stream from './streams';

const roundUp = (value: number, multiple: number) => Math.ceil(value / multiple) * multiple + 0;

/** How often a cell looks for a point that is far enough from its neighbours. */
export const attempts = 12;

/** No smaller than the least distance, so that only the cells next door can be too near. */
export const cellSizeOf = ({ density, minDistance }: Rule): number => Math.max(1 / Math.sqrt(density), minDistance);

export const spotOfCell = (column: number, row: number): number => (row << 16) ^ (column & 0xffff);

/** The height of a point inside the outline, between the edges to its left and right. Undefined outside. */
function heightInside(meter: Meter, edges: readonly Edge[], x: number, z: number): number | undefined {
  meter.spend(edges.length / 8);
  let inside = false;
  let left = -Infinity;
  let leftY = 0;
  let right = Infinity;
  let rightY = 0;
  for (const { from, to } of edges) {
    if (from.z > z === to.z > z) continue;
    const along = (z - from.z) / (to.z - from.z);
    const crossing = from.x + (to.x - from.x) * along;
    const y = from.y + (to.y - from.y) * along;
    if (crossing <= x) inside = !inside;
    if (crossing <= x && crossing > left) {
      left = crossing;
      leftY = y;
    } else if (crossing > x && crossing < right) {
      right = crossing;
      rightY = y;
    }
  }
  return inside ? leftY + ((rightY - leftY) * (x - left)) / (right - left) : undefined;
}

interface ColumnRange {
  readonly first: number;
  last: number;
}

/** The ranges of columns in which a row touches the shape, so that the hollow of a U costs nothing. */
function columnsOf(meter: Meter, edges: readonly Edge[], row: number, cell: number): ColumnRange[] {
  const crossed = edges.map(({ from, to }): ColumnRange => {
    const xAt = (z: number, flat: number) => {
      const along = from.z === to.z ? flat : Math.min(Math.max((z - from.z) / (to.z - from.z), 0), 1);
      return Math.floor((from.x + (to.x - from.x) * along) / cell);
    };
    const a = xAt(row * cell, 0);
    const b = xAt((row + 1) * cell, 1);
    return { first: Math.min(a, b), last: Math.max(a, b) };
  });
  const ranges: ColumnRange[] = [];
  for (const range of crossed.sort((a, b) => a.first - b.first)) {
    const previous = ranges.at(-1);
    const joins =
      previous &&
      (range.first <= previous.last + 1 ||
        heightInside(meter, edges, (previous.last + 1.5) * cell, (row + 0.5) * cell) !== undefined);
    if (joins) previous.last = Math.max(previous.last, range.last);
    else ranges.push(range);
  }
  return ranges;
}

/**
 * Scatters a rule inside a closed track, one prop to each cell of a grid. The grid belongs to the world, not to the
 * curve, so dragging a knot uncovers more of the same forest instead of shuffling it. A preview has about one prop in
 * `thinning`.
 */
export function fillInside(placer: Placer, track: Track, thinning = 1): string | undefined {
  const { rule, meter, frame } = placer;
  if (!track.closed) return 'Only a closed curve can be filled.';
  if (!rule.density) return 'The density is 0.';
  const cell = cellSizeOf(rule);
  // A preview takes the same cells wherever the outline goes, so that it doesn't flicker.
  const stride = 2 ** Math.ceil(Math.log2(thinning) / 2);
  const outline = edgesOf(track);
  const area = outline.reduce((sum, { from, to }) => sum + ((from.x - to.x) * (from.z + to.z)) / 2, 0);
  refuseBeyondLimit(Math.abs(area) / cell ** 2);
  meter.spend((track.length / cell) * 50);

  const edgesByRow = new Map<number, Edge[]>();
  for (const edge of outline) {
    const a = Math.floor(edge.from.z / cell);
    const b = Math.floor(edge.to.z / cell);
    for (let row = roundUp(Math.min(a, b), stride); row <= Math.max(a, b); row += stride) {
      if (!edgesByRow.get(row)?.push(edge)) edgesByRow.set(row, [edge]);
    }
  }
  const rows = [...edgesByRow]
    .sort(([a], [b]) => a - b)
    .map(([row, edges]) => ({ row, edges, columns: columnsOf(meter, edges, row, cell) }));
  const cells = rows
    .flatMap(({ columns }) => columns)
    .reduce((sum, { first, last }) => sum + Math.ceil((last - first + 1) / stride), 0);
  // The lobes of a figure of eight cancel in the area above.
  if (cells > 600_000) refuseBeyondLimit(cells);
  placer.reserve(cells);

  const least = stride > 1 ? 0 : rule.minDistance * rule.minDistance;
  let here = new Map<number, [number, number]>();
  const isNear = (other: [number, number] | undefined, x: number, z: number) =>
    !!other && (other[0] - x) ** 2 + (other[1] - z) ** 2 < least;
  let found = 0;
  for (const { row, edges, columns } of rows) {
    const above = here;
    here = new Map();
    for (const { first, last } of columns) {
      for (let column = roundUp(first, stride); column <= last; column += stride) {
        const spot = spotOfCell(column, row);
        const dice = diceFor(rule.seed, spot);
        for (let attempt = 0; attempt < attempts; attempt++) {
          const x = (column + chance(dice, stream.scatter + attempt * 2)) * cell;
          const z = (row + chance(dice, stream.scatter + attempt * 2 + 1)) * cell;
          if (least) {
            if (isNear(here.get(column - 1), x, z) || isNear(above.get(column - 1), x, z)) continue;
            if (isNear(above.get(column), x, z) || isNear(above.get(column + 1), x, z)) continue;
            here.set(column, [x, z]);
          }
          const y = heightInside(meter, edges, x, z);
          if (y === undefined) break;
          frame.x = x;
          frame.y = y;
          frame.z = z;
          found++;
          placer.put(placer.choose(Math.abs(row + column), spot), spot);
          break;
        }
      }
    }
  }
  return found ? undefined : 'The curve encloses too little for this density.';
}
