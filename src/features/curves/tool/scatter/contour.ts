import type { Vec3 } from 'midplay';
import type { GridBox, TileGrid } from 'midplay/land';
import { coverOf, heightOf } from '../../scatter/paint';

export type Segment = readonly [Vec3, Vec3];

/** The cover along which the line runs. Fainter paint than this seldom places anything. */
const faint = 7.5;

/** The edge of a sheet's paint within some grid points, as short lines in grid points and heights, by marching squares. */
export function contourOf(sheet: TileGrid, { minI, minJ, maxI, maxJ }: GridBox): Segment[] {
  function crossing(i: number, j: number, across: number, down: number): Vec3[] {
    const from = sheet.at(i, j);
    const to = sheet.at(i + across, j + down);
    if (coverOf(from) > faint === coverOf(to) > faint) return [];
    const along = (faint - coverOf(from)) / (coverOf(to) - coverOf(from));
    return [[i + across * along, heightOf(coverOf(from) > faint ? from : to), j + down * along]];
  }
  const isIn = (i: number, j: number) => coverOf(sheet.at(i, j)) > faint;

  const lines: Segment[] = [];
  for (let j = minJ; j <= maxJ; j++) {
    for (let i = minI; i <= maxI; i++) {
      const corner = isIn(i, j);
      if (corner === isIn(i + 1, j) && corner === isIn(i, j + 1) && corner === isIn(i + 1, j + 1)) continue;
      const [first, second, third, fourth] = [
        ...crossing(i, j, 1, 0),
        ...crossing(i + 1, j, 0, 1),
        ...crossing(i, j + 1, 1, 0),
        ...crossing(i, j, 0, 1),
      ];
      if (first && second) lines.push([first, second]);
      if (third && fourth) lines.push([third, fourth]);
    }
  }
  return lines;
}

/** Joins segments that share their ends into as few lines as they make. */
export function joined(segments: readonly Segment[]): Vec3[][] {
  const keyOf = ([i, , j]: Vec3) => `${i},${j}`;
  const byEnd = new Map<string, Segment[]>();
  for (const segment of segments) {
    for (const key of segment.map(keyOf)) byEnd.set(key, [...(byEnd.get(key) ?? []), segment]);
  }
  const left = new Set(segments);
  const lines: Vec3[][] = [];
  for (const [start] of left) {
    const line = [start];
    for (const end of line) {
      const next = byEnd.get(keyOf(end))?.find((segment) => left.has(segment));
      if (!next) break;
      left.delete(next);
      line.push(keyOf(next[0]) === keyOf(end) ? next[1] : next[0]);
    }
    lines.push(line);
  }
  return lines;
}
