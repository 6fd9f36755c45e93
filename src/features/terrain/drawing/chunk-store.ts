import type { GridBox } from 'midplay/land';
import type { Builder } from '../chunks/build';
import { layoutOf } from '../chunks/layout';
import { boxOf, keyOf, type Place } from '../chunks/place';
import type { Base } from '../shape/base';
import { grown, overlaps } from '../shape/grid';
import type { Heightfield } from '../shape/heightfield';
import { ChunkMeshes } from './chunk-meshes';
import type { Look } from './look';

export interface ChunkStoreNeeds {
  readonly field: Heightfield;
  readonly look: Look;
  readonly builder: Builder;
  onDamage(tileKey: string): void;
}

interface Chunk {
  readonly place: Place;
  /** Round the points that it is built from. */
  readonly box: GridBox;
  /** Kept, so that only a new graph or height map is sampled again. */
  sampled?: { readonly base: Base; readonly values: Float32Array };
  meshes?: ChunkMeshes;
  isStale: boolean;
}

/** How many chunks are built at once. One whose base must be sampled counts for three. */
const batchSize = 48;

/** The chunks of one terrain. Each keeps its old meshes until its new ones are built. */
export class ChunkStore {
  readonly #chunks = new Map<number, Chunk>();
  #isStopped = false;

  constructor(private readonly needs: ChunkStoreNeeds) {}

  meshesOf(place: Place): ChunkMeshes | undefined {
    return this.#chunks.get(keyOf(place))?.meshes;
  }

  isFresh(place: Place): boolean {
    return this.#chunks.get(keyOf(place))?.isStale === false;
  }

  outdate(box: GridBox): void {
    for (const chunk of this.#chunks.values()) chunk.isStale ||= overlaps(chunk.box, box);
  }

  /** Frees the chunks that aren't wanted, oldest first, until only `spare` of those are left. */
  trim(wanted: ReadonlyMap<number, unknown>, spare: number): void {
    const unwanted = [...this.#chunks].filter(([key]) => !wanted.has(key));
    for (const [key, { meshes }] of unwanted.slice(0, Math.max(unwanted.length - spare, 0))) {
      meshes?.dispose();
      this.#chunks.delete(key);
    }
  }

  /** Builds the first few of some places, and swaps them all at one moment, so that no gap opens between them. */
  async build(places: readonly Place[]): Promise<void> {
    const { field, look, builder, onDamage } = this.needs;
    const { base, relief } = field;
    const chunks = this.#batchOf(places);
    await this.#sample(chunks.filter(({ sampled }) => sampled?.base !== base));
    if (this.#isStopped) return;

    const jobs = chunks.map((chunk) => {
      chunk.isStale = field.base !== base;
      const { place, box, sampled } = chunk;
      return {
        place,
        bases: sampled?.values ?? new Float32Array(),
        relief: relief.partsAround(box),
        palette: look.palette,
      };
    });
    const all = await builder.build(jobs);
    for (const [index, built] of this.#isStopped ? [] : all.entries()) {
      const chunk = chunks[index];
      chunk?.meshes?.dispose();
      if (chunk) chunk.meshes = new ChunkMeshes(built, look.materials);
      built.damaged.forEach(onDamage);
    }
  }

  /** Drops what is being built. */
  stop(): void {
    this.#isStopped = true;
  }

  dispose(): void {
    this.trim(new Map(), 0);
  }

  #batchOf(places: readonly Place[]): Chunk[] {
    const { base, relief } = this.needs.field;
    const batch: Chunk[] = [];
    let room = batchSize;
    for (const place of places) {
      const chunk = this.#chunks.get(keyOf(place)) ?? {
        place,
        box: grown(boxOf(place, relief.grid), 1),
        isStale: true,
      };
      room -= chunk.sampled?.base === base ? 1 : 3;
      if (room < 0) break;
      this.#chunks.set(keyOf(place), chunk);
      batch.push(chunk);
    }
    return batch;
  }

  async #sample(chunks: readonly Chunk[]): Promise<void> {
    const { base, relief } = this.needs.field;
    const layouts = chunks.map((chunk) => ({ chunk, points: layoutOf(chunk.place, relief.grid).points }));
    const all = new Int32Array(layouts.reduce((sum, { points }) => sum + points.length, 0));
    let start = 0;
    const runs = layouts.map(({ chunk, points }) => {
      all.set(points, start);
      start += points.length;
      return { chunk, from: (start - points.length) / 2, to: start / 2 };
    });
    const values = all.length > 0 ? await base.sample(all) : new Float32Array();
    for (const { chunk, from, to } of runs) chunk.sampled = { base, values: values.slice(from, to) };
  }
}
