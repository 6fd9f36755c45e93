import { type GridBox, type Patch, tileSide } from 'midplay/land';
import { type Matrix4, Vector3 } from 'three';
import type { Placement } from '../placement/placer';
import { patchAround } from '../surroundings/patch';
import type { Paint } from './paint';

/** How many grid points a chunk has along each side. */
const chunkSide = 4 * tileSide;

/** A square of a scatter's paint that is placed by itself, so that a change costs by its own size and not the scatter's. */
export class Chunk {
  /** Why it must be placed again, if it must. */
  stale: 'painted' | 'changed' | undefined = 'painted';
  isPreview = false;
  placement: Placement | undefined;
  /** Takes what it placed out of the world. */
  remove: (() => void) | undefined;
  readonly #tiles = new Map<string, GridBox>();
  #measured: { points: number; damaged: string | undefined } | undefined;

  constructor(
    readonly name: string,
    readonly paint: Paint,
    readonly box: GridBox,
  ) {}

  /** The grid points of the chunk that a tile is in. */
  static boxAround({ minI, minJ }: GridBox): GridBox {
    const left = Math.floor(minI / chunkSide) * chunkSide;
    const top = Math.floor(minJ / chunkSide) * chunkSide;
    return { minI: left, minJ: top, maxI: left + chunkSide - 1, maxJ: top + chunkSide - 1 };
  }

  get tileCount(): number {
    return this.#tiles.size;
  }

  /** Row by row, however they came. */
  get tiles(): GridBox[] {
    return [...this.#tiles.values()].sort((a, b) => a.minJ - b.minJ || a.minI - b.minI);
  }

  /** How many grid points its cover adds up to, and the key of a damaged tile. Asking unpacks its tiles. */
  get measured(): { points: number; damaged: string | undefined } {
    if (this.#measured) return this.#measured;
    let points = 0;
    let damaged: string | undefined;
    for (const { minI, minJ } of this.tiles) {
      const tile = this.paint.measure(minI / tileSide, minJ / tileSide);
      points += tile.points;
      if (tile.isDamaged) damaged ??= `${minI / tileSide},${minJ / tileSide}`;
    }
    this.#measured = { points, damaged };
    return this.#measured;
  }

  /** The patch of the scene that it covers, with the half cell beyond its grid points. */
  patchIn(cell: number, matrix: Matrix4): Patch {
    const { minI, minJ, maxI, maxJ } = this.box;
    const cornersAt = (i: number) =>
      [minJ - 0.5, maxJ + 0.5].map((j) => new Vector3(i * cell, 0, j * cell).applyMatrix4(matrix));
    return patchAround([minI - 0.5, maxI + 0.5].flatMap(cornersAt));
  }

  /** One of its tiles has come, gone or changed. */
  followTile(tile: GridBox): void {
    const key = `${tile.minI / tileSide},${tile.minJ / tileSide}`;
    if (this.paint.sheets.some(({ tiles }) => key in tiles)) this.#tiles.set(key, tile);
    else this.#tiles.delete(key);
    this.#measured = undefined;
  }

  clear(): void {
    this.remove?.();
    this.remove = undefined;
    this.placement = undefined;
    this.isPreview = false;
    this.stale ??= 'changed';
  }
}
