import type { GridBox, Tiles } from 'midplay/land';
import { Chunk } from './chunk';
import { type Scatter, sheetNames } from './kind';
import { Paint } from './paint';

const touch = (a: GridBox, b: GridBox, gap: number) =>
  a.minI - gap <= b.maxI && b.minI - gap <= a.maxI && a.minJ - gap <= b.maxJ && b.minJ - gap <= a.maxJ;

/** A scatter's paint, cut into chunks. Nothing is unpacked until it is read. */
export class Chunks {
  readonly ground = new Paint(1);
  readonly raised = new Paint(sheetNames.length);
  readonly #byName = new Map<string, Chunk>();
  #sorted: readonly Chunk[] | undefined;

  /** In one order, however they were painted. */
  get all(): readonly Chunk[] {
    this.#sorted ??= [...this.#byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    return this.#sorted;
  }

  /** Takes a record's paint, and marks the chunks within `reach` grid points of a tile that differs. */
  follow({ paint, raised }: Scatter, reach: number): void {
    const sheets = sheetNames.map((name) => raised[name]);
    this.#followSheets('ground', this.ground, [paint], reach);
    this.#followSheets('raised', this.raised, sheets, reach);
  }

  #followSheets(prefix: string, paint: Paint, sheets: readonly Tiles[], reach: number): void {
    const changed = paint.replace(sheets);
    for (const tile of changed) {
      const box = Chunk.boxAround(tile);
      const name = `${prefix} ${box.minI},${box.minJ}`;
      const known = this.#byName.get(name);
      const chunk = known ?? new Chunk(name, paint, box);
      chunk.followTile(tile);
      if (chunk.tileCount > 0) this.#byName.set(name, chunk);
      else {
        chunk.clear();
        this.#byName.delete(name);
      }
      if (!known || chunk.tileCount === 0) this.#sorted = undefined;
    }
    for (const chunk of this.#byName.values()) {
      if (chunk.paint !== paint || chunk.stale) continue;
      if (changed.some((tile) => touch(tile, chunk.box, reach))) chunk.stale = 'painted';
    }
  }
}
