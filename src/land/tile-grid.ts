import * as v from 'valibot';
import { keyed } from '../document/schema';
import { maxTileText, tileSide, unpackTile } from './tile-codec';

/** Packed tiles by their column and row, as "3,-2". Each has its own key, so that strokes in different places merge. */
export type Tiles = Readonly<Record<string, string>>;

/** Grid points from a first column and row to a last, both included. */
export interface GridBox {
  readonly minI: number;
  readonly minJ: number;
  readonly maxI: number;
  readonly maxJ: number;
}

const tileKey = /^(0|-?[1-9]\d{0,6}),(0|-?[1-9]\d{0,6})$/;

/** A field that holds `Tiles`. Their number is checked first, so that a heap of them is refused at once. */
export function tilesSchema(maxTiles = 70_000): v.GenericSchema<Record<string, string>> {
  const remedy = 'use a tile as a brush wrote it';
  const keysOf = (tiles: unknown) => Object.keys(Object(tiles));
  return v.pipe(
    v.custom<Record<string, string>>((tiles) => keysOf(tiles).length <= maxTiles, `use at most ${maxTiles} tiles`),
    v.check(
      (tiles) => keysOf(tiles).every((key) => tileKey.test(key)),
      'name each tile by its column and row, as "3,-2"',
    ),
    keyed(v.pipe(v.string(remedy), v.maxLength(maxTileText, remedy))),
  );
}

export const tileOf = (index: number): number => Math.floor(index / tileSide);
export const indexInTile = (i: number, j: number): number => (j & (tileSide - 1)) * tileSide + (i & (tileSide - 1));

function boxOfTile(key: string): GridBox {
  const [minI = 0, minJ = 0] = key.split(',').map((part) => Number(part) * tileSide);
  return { minI, minJ, maxI: minI + tileSide - 1, maxJ: minJ + tileSide - 1 };
}

/** By their text. Each step of a stroke makes new grids, of tiles that are mostly as they were. */
const recent = new Map<string, Int32Array | undefined>();
const mostRecent = 1024;

function valuesOf(text: string): Int32Array | undefined {
  if (recent.size > mostRecent) recent.clear();
  if (!recent.has(text)) recent.set(text, unpackTile(text));
  return recent.get(text);
}

/** A whole number at each point of an endless grid, 0 wherever nothing is stored. Tiles are unpacked when first read. */
export class TileGrid {
  #tiles: Tiles;
  readonly #unpacked = new Map<string, Int32Array | undefined>();
  #lastColumn = Number.NaN;
  #lastRow = Number.NaN;
  #last: Int32Array | undefined;

  /** A damaged tile reads as 0, and `onDamage` hears its key. */
  constructor(
    tiles: Tiles = {},
    private readonly onDamage?: (key: string) => void,
  ) {
    this.#tiles = tiles;
  }

  get tiles(): Tiles {
    return this.#tiles;
  }

  /** Where it has tiles. */
  get boxes(): GridBox[] {
    return Object.keys(this.#tiles).map(boxOfTile);
  }

  /** Takes other tiles, and gives the places of those that differ. */
  replace(tiles: Tiles): GridBox[] {
    const before = this.#tiles;
    if (tiles === before) return [];
    this.#tiles = tiles;
    this.#lastColumn = Number.NaN;
    const changed = [
      ...Object.keys(tiles).filter((key) => tiles[key] !== before[key]),
      ...Object.keys(before).filter((key) => tiles[key] === undefined),
    ];
    for (const key of changed) this.#unpacked.delete(key);
    return changed.map(boxOfTile);
  }

  /** At least the tiles that hold a box's points. */
  within({ minI, minJ, maxI, maxJ }: GridBox): Tiles {
    const all = this.#tiles;
    // Looking for each would take longer than handing over all.
    if ((maxI - minI) * (maxJ - minJ) > 1024 * tileSide ** 2) return all;
    const found: Record<string, string> = {};
    for (let row = tileOf(minJ); row <= tileOf(maxJ); row++) {
      for (let column = tileOf(minI); column <= tileOf(maxI); column++) {
        const text = all[`${column},${row}`];
        if (text !== undefined) found[`${column},${row}`] = text;
      }
    }
    return found;
  }

  isDamaged(key: string): boolean {
    const text = this.#tiles[key];
    return text !== undefined && !valuesOf(text);
  }

  /** One tile's values, row by row, if it is stored. Don't change them. */
  tileAt(column: number, row: number): Int32Array | undefined {
    if (column === this.#lastColumn && row === this.#lastRow) return this.#last;
    const key = `${column},${row}`;
    const text = this.#tiles[key];
    if (text !== undefined && !this.#unpacked.has(key)) {
      this.#unpacked.set(key, valuesOf(text));
      if (!this.#unpacked.get(key)) this.onDamage?.(key);
    }
    this.#lastColumn = column;
    this.#lastRow = row;
    this.#last = this.#unpacked.get(key);
    return this.#last;
  }

  at(i: number, j: number): number {
    return this.tileAt(tileOf(i), tileOf(j))?.[indexInTile(i, j)] ?? 0;
  }

  /** Blends the four grid points around a place between them. */
  between(i: number, j: number): number {
    const left = Math.floor(i);
    const top = Math.floor(j);
    const across = (row: number) => this.at(left, row) + (this.at(left + 1, row) - this.at(left, row)) * (i - left);
    const first = across(top);
    return first + (across(top + 1) - first) * (j - top);
  }
}
