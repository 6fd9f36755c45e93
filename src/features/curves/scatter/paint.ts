// A grid point's paint is one whole number: 6 bits of cover, 1 that says whether it is on something placed, and its
// height above those. On the ground, it is the cover alone.
import { type GridBox, TileGrid, type Tiles } from 'midplay/land';

export const fullCover = 63;
const stepsToAUnit = 128;

/** The furthest above or below its scatter that paint can be. */
export const highestPaint = 130_000;

export const coverOf = (paint: number): number => paint & fullCover;
export const isOnPlaced = (paint: number): boolean => (paint & 64) !== 0;
export const heightOf = (paint: number): number => (paint >> 7) / stepsToAUnit;

export const paintOf = (cover: number, height: number, isPlaced: boolean): number =>
  cover === 0 ? 0 : (Math.round(height * stepsToAUnit) << 7) | (isPlaced ? 64 : 0) | cover;

/** How far one surface may rise from a grid point to the next. Any more, and it is another, such as the floor above. */
export const riseOf = (cell: number): number => Math.min(Math.max(cell * 1.5, 0.3), 1.5);

/** A scatter's paint on the ground, or all that is above it. Places are in grid points. */
export class Paint {
  readonly sheets: readonly TileGrid[];

  constructor(sheets: number) {
    this.sheets = Array.from({ length: sheets }, () => new TileGrid());
  }

  /** Takes other tiles for each sheet, and gives the places of those that differ. */
  replace(tiles: readonly Tiles[]): GridBox[] {
    return this.sheets.flatMap((sheet, index) => sheet.replace(tiles[index] ?? {}));
  }

  /** How many grid points a tile's cover adds up to, and whether a sheet has text there that isn't a tile. */
  measure(column: number, row: number): { points: number; isDamaged: boolean } {
    let cover = 0;
    let isDamaged = false;
    for (const sheet of this.sheets) {
      const values = sheet.tileAt(column, row);
      if (values) cover += values.reduce((sum, paint) => sum + coverOf(paint), 0);
      else isDamaged ||= `${column},${row}` in sheet.tiles;
    }
    return { points: cover / fullCover, isDamaged };
  }

  isPainted(i: number, j: number): boolean {
    return this.sheets.some((sheet) => coverOf(sheet.at(i, j)) > 0);
  }

  /** The paint at a grid point on the surface that passes near a height, or 0. */
  near(i: number, j: number, height: number, rise: number): number {
    for (const sheet of this.sheets) {
      const paint = sheet.at(i, j);
      if (coverOf(paint) > 0 && Math.abs(heightOf(paint) - height) <= rise) return paint;
    }
    return 0;
  }

  /** Blends what `read` makes of the paint at the four grid points around a place, on one surface. */
  between(i: number, j: number, height: number, rise: number, read: (paint: number) => number): number {
    const left = Math.floor(i);
    const top = Math.floor(j);
    const across = (row: number) => {
      const first = read(this.near(left, row, height, rise));
      return first + (read(this.near(left + 1, row, height, rise)) - first) * (i - left);
    };
    const first = across(top);
    return first + (across(top + 1) - first) * (j - top);
  }
}
