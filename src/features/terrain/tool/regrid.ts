import type { Transaction } from 'midplay';
import { TileDraft, TileGrid, type Tiles, tileSide } from 'midplay/land';
import { layerKeys, type Terrain, terrainKind } from '../kind';
import { gridOf } from '../shape/grid';

/** More grid points than this would stall the editor. */
const mostPoints = 2 ** 22;

/** Gives a terrain another cell, and keeps its brushwork where it is in the world. Throws if there is too much of that. */
export function regrid(tx: Transaction, id: string, terrain: Terrain, cell: number): void {
  const { sculpt, holes, paint } = terrain;
  const ratio = terrain.cell / cell;
  const { half } = gridOf({ size: terrain.size, cell });
  const tileCount = [sculpt, holes, ...Object.values(paint)].reduce((sum, tiles) => sum + Object.keys(tiles).length, 0);
  if (tileCount * (tileSide * ratio) ** 2 > mostPoints && ratio > 1) {
    throw new RangeError('There is too much brushwork to carry over to so small a cell.');
  }
  tx.change(terrainKind, id, { cell });

  function carry(path: string[], tiles: Tiles, valueAt: (grid: TileGrid, i: number, j: number) => number): void {
    const before = new TileGrid(tiles);
    const draft = new TileDraft({});
    const from = (index: number) => Math.max(Math.floor((index - 1) * ratio), -half);
    const to = (index: number) => Math.min((index + 1) * ratio, half);
    for (const { minI, minJ, maxI, maxJ } of before.boxes) {
      for (let j = from(minJ); j <= to(maxJ); j++) {
        for (let i = from(minI); i <= to(maxI); i++) draft.set(i, j, valueAt(before, i, j));
      }
    }
    if (before.boxes.length > 0) tx.set(terrainKind, id, path, draft.changes());
  }

  const blended = (grid: TileGrid, i: number, j: number) => grid.between(i / ratio, j / ratio);
  carry(['sculpt'], sculpt, (grid, i, j) => blended(grid, i, j) * ratio);
  carry(['holes'], holes, (grid, i, j) => grid.at(Math.floor((i + 0.5) / ratio), Math.floor((j + 0.5) / ratio)));
  for (const key of layerKeys) carry(['paint', key], paint[key], blended);
}
