import { clamp, heightInCell, lerp } from '../shape/grid';
import type { Strip } from '../shape/strips';
import { cornerIndex } from './layout';
import { chunkSide, type Place, widthOf } from './place';

/** The most samples along a side of the part of a strip between two cross-sections. */
const mostSamples = 16;

const isInner = (line: number) => line > 0 && line < chunkSide;

/** Visits points all over a strip, about `step` apart. */
function sample({ sections }: Strip, step: number, visit: (x: number, y: number, z: number) => void): void {
  for (let start = 0; start + 6 < sections.length; start += 6) {
    const at = (offset: number) => sections[start + offset] ?? 0;
    const stepsTo = (corner: number) =>
      clamp(Math.ceil(Math.hypot(at(corner) - at(0), at(corner + 2) - at(2)) / step), 1, mostSamples);
    const rows = stepsTo(6);
    const columns = stepsTo(3);
    for (let row = 0; row <= rows; row++) {
      const edge = (offset: number) => lerp(at(offset), at(offset + 6), row / rows);
      for (let column = 0; column <= columns; column++) {
        const part = (axis: number) => lerp(edge(axis), edge(axis + 3), column / columns);
        visit(part(0), part(1), part(2));
      }
    }
  }
}

/**
 * Lowers a coarse chunk wherever its long triangles would bridge a cutting and hide the road in it. Its sides stay as
 * they are, since its neighbours share those.
 */
export function keepUnderStrips(place: Place, cell: number, strips: readonly Strip[], positions: Float32Array): void {
  const stride = cell * 2 ** place.level;
  const left = place.column * widthOf(place.level) * cell;
  const top = place.row * widthOf(place.level) * cell;
  const heightAt = (column: number, row: number) => positions[3 * cornerIndex(column, row) + 1] ?? 0;
  const drops = new Map<number, number>();

  function keepUnder(x: number, y: number, z: number): void {
    const across = (x - left) / stride;
    const down = (z - top) / stride;
    if (!(across >= 0 && across < chunkSide && down >= 0 && down < chunkSide)) return;
    const column = Math.floor(across);
    const row = Math.floor(down);
    const excess = heightInCell(heightAt, column, row, across - column, down - row) - y;
    if (!(excess > 0)) return;
    for (const cornerRow of [row, row + 1].filter(isInner)) {
      for (const cornerColumn of [column, column + 1].filter(isInner)) {
        const height = 3 * cornerIndex(cornerColumn, cornerRow) + 1;
        drops.set(height, Math.max(drops.get(height) ?? 0, excess));
      }
    }
  }

  for (const strip of strips) if (strip.levels) sample(strip, stride / 4, keepUnder);
  for (const [height, drop] of drops) positions[height] = (positions[height] ?? 0) - drop;
}
