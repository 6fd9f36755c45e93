import { packTile, tileSide } from './tile-codec';
import { indexInTile, TileGrid, type Tiles, tileOf } from './tile-grid';

interface DraftTile {
  /** Not yet rounded, so that many faint dabs add up. */
  readonly values: Float64Array;
  text?: string | null;
}

/** What one stroke has made of some tiles. */
export class TileDraft {
  /** The values as the stroke found them. */
  readonly before: TileGrid;
  readonly #touched = new Map<string, DraftTile>();
  #last: { readonly column: number; readonly row: number; readonly tile: DraftTile | undefined } | undefined;

  constructor(tiles: Tiles) {
    this.before = new TileGrid(tiles);
  }

  at(i: number, j: number): number {
    return this.#find(tileOf(i), tileOf(j))?.values[indexInTile(i, j)] ?? this.before.at(i, j);
  }

  set(i: number, j: number, value: number): void {
    const tile = this.#find(tileOf(i), tileOf(j)) ?? this.#add(tileOf(i), tileOf(j));
    tile.values[indexInTile(i, j)] = value;
    tile.text = undefined;
  }

  /** The tiles that now differ, to merge into the record: null for one that has become empty. */
  changes(): Record<string, string | null> {
    const changes: Record<string, string | null> = {};
    for (const [key, tile] of this.#touched) {
      if (tile.text === undefined) tile.text = packTile(Int32Array.from(tile.values, Math.round)) ?? null;
      if (tile.text !== (this.before.tiles[key] ?? null)) changes[key] = tile.text;
    }
    return changes;
  }

  #find(column: number, row: number): DraftTile | undefined {
    if (this.#last?.column !== column || this.#last.row !== row) {
      this.#last = { column, row, tile: this.#touched.get(`${column},${row}`) };
    }
    return this.#last.tile;
  }

  #add(column: number, row: number): DraftTile {
    const tile = { values: new Float64Array(tileSide * tileSide) };
    tile.values.set(this.before.tileAt(column, row) ?? []);
    this.#touched.set(`${column},${row}`, tile);
    this.#last = undefined;
    return tile;
  }
}
