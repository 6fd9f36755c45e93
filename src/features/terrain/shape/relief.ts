import { type GridBox, layerCount, TileGrid, type Tiles } from 'midplay/land';
import { clamp, type Grid, grown, maxHeight } from './grid';
import { type Strip, Strips } from './strips';

/** Sculpting is stored in whole steps, of which this many make one `cell`. */
export const stepsPerCell = 256;

/** What is stored for a layer that shows fully. */
export const fullPaint = 255;

/** What a relief is made from, as a worker can be sent it. */
export interface ReliefParts {
  readonly grid: Grid;
  readonly height: number;
  readonly sculpt: Tiles;
  readonly holes: Tiles;
  /** For each layer. */
  readonly paint: readonly Tiles[];
  readonly strips: readonly Strip[];
}

/**
 * All that is done to a terrain's base, point by point. The base is what its graph or its height map gives. The page
 * and the worker each have one, and so agree to the last bit.
 */
export class Relief {
  readonly grid: Grid;
  height: number;
  readonly sculpt: TileGrid;
  readonly holes: TileGrid;
  readonly paint: readonly TileGrid[];
  readonly strips: Strips;
  readonly #covered = new Float32Array(layerCount);

  /** `onDamage` hears the key of a tile that can't be read. */
  constructor({ grid, height, sculpt, holes, paint, strips }: ReliefParts, onDamage?: (key: string) => void) {
    this.grid = grid;
    this.height = height;
    this.sculpt = new TileGrid(sculpt, onDamage);
    this.holes = new TileGrid(holes, onDamage);
    this.paint = paint.map((tiles) => new TileGrid(tiles, onDamage));
    this.strips = new Strips(grid, strips);
  }

  /** Enough for another relief to give the same answers in a box. */
  partsAround(box: GridBox): ReliefParts {
    const wider = grown(box, 1);
    return {
      grid: this.grid,
      height: this.height,
      sculpt: this.sculpt.within(wider),
      holes: this.holes.within(wider),
      paint: this.paint.map((layer) => layer.within(wider)),
      strips: this.strips.around(wider),
    };
  }

  naturalAt(i: number, j: number, base: number): number {
    const sculpted = (this.sculpt.at(i, j) * this.grid.cell) / stepsPerCell;
    return clamp(base * this.height + sculpted, -maxHeight, maxHeight);
  }

  /** Rounded as a vertex is. */
  heightAt(i: number, j: number, base: number): number {
    return Math.fround(clamp(this.strips.level(i, j, this.naturalAt(i, j, base)), -maxHeight, maxHeight));
  }

  /** Writes how much of each layer shows. They come to 1 at most, and what strips paint lies over the brushes' work. */
  layersAt(i: number, j: number, out: Float32Array): Float32Array {
    const covered = this.#covered.fill(0);
    this.strips.cover(i, j, covered);
    let painted = 0;
    let coverage = 0;
    for (let layer = 0; layer < layerCount; layer++) {
      out[layer] = clamp((this.paint[layer]?.at(i, j) ?? 0) / fullPaint, 0, 1);
      painted += out[layer] ?? 0;
      coverage += covered[layer] ?? 0;
    }
    const left = Math.max(0, 1 - coverage) / Math.max(1, painted);
    for (let layer = 0; layer < layerCount; layer++) {
      out[layer] = (out[layer] ?? 0) * left + (covered[layer] ?? 0) / Math.max(1, coverage);
    }
    return out;
  }
}
