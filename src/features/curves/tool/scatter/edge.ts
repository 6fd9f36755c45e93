import type { Vec3 } from 'midplay';
import type { Pen } from 'midplay/editor/viewport';
import { type GridBox, TileGrid, type Tiles, tileSide } from 'midplay/land';
import { Vector3 } from 'three';
import { heightAt } from '../../ground';
import { type Scatter, sheetNames } from '../../scatter/kind';
import { level } from '../../scatter/place-paint';
import { contourOf, joined, type Segment } from './contour';
import type { ScatterState } from './state';

/** A larger edge would take too long to draw in each frame, and its props show it well enough. */
const mostSegments = 6000;

/** The edge of one sheet of paint, which is traced again only near the tiles that change. */
class SheetEdge {
  readonly #sheet = new TileGrid();
  /** By the first grid point of a tile. */
  readonly #segments = new Map<string, Segment[]>();
  #lines: Vec3[][] = [];

  linesOf(tiles: Tiles): Vec3[][] {
    const stale = new Map<string, GridBox>();
    for (const { minI, minJ } of this.#sheet.replace(tiles)) {
      // A square belongs to the tile of its first corner, and reads the next ones too.
      for (const i of [minI - tileSide, minI]) {
        for (const j of [minJ - tileSide, minJ])
          stale.set(`${i},${j}`, { minI: i, minJ: j, maxI: i + tileSide - 1, maxJ: j + tileSide - 1 });
      }
    }
    for (const [key, box] of stale) {
      const segments = contourOf(this.#sheet, box);
      if (segments.length > 0) this.#segments.set(key, segments);
      else this.#segments.delete(key);
    }
    if (stale.size > 0) {
      const all = [...this.#segments.values()].flat();
      this.#lines = all.length > mostSegments ? [] : joined(all);
    }
    return this.#lines;
  }
}

/** Returns what draws the edge of a scatter's paint, with a pen of the scene's space. */
export function createEdgeDrawing({ runtime }: ScatterState): (pen: Pen, id: string, scatter: Scatter) => void {
  const ground = new SheetEdge();
  const raised = sheetNames.map((name) => ({ name, edge: new SheetEdge() }));
  return (pen, id, scatter) => {
    const matrix = runtime.scatters.poses.matrixOf(id);
    if (!matrix) return;
    const placed = ([i, height, j]: Vec3) =>
      new Vector3(i * scatter.cell, height, j * scatter.cell).applyMatrix4(matrix);
    const dropped = (point: Vec3) => {
      const at = placed(point);
      return at.setY(heightAt(runtime.ground ?? level, at.x, at.z) ?? at.y);
    };
    const low = ground.linesOf(scatter.paint);
    const high = raised.flatMap(({ name, edge }) => edge.linesOf(scatter.raised[name]));
    const stroke = { color: '#f4f6ff', width: 1.5 };
    for (const line of low) pen.line(line.map(dropped), stroke);
    for (const line of high) pen.line(line.map(placed), stroke);
  };
}
