import { type ChunkBuilder, leavesOf } from 'midplay/chunks';
import type { Noise } from 'midplay/noise';
import { type BuiltChunk, buildChunk, type ChunkJob } from '../chunks/build';
import { directionsOf, pointsAcross } from '../chunks/lattice';
import { cubeTree, keyOf, type Place } from '../chunks/place';
import { ChunkMesh } from './chunk-mesh';
import type { Relief } from './relief';

export interface Workers {
  readonly noise: Noise;
  readonly builder: ChunkBuilder<ChunkJob, BuiltChunk>;
}

/** The most that is built at once, so that neither a frame nor a newer edit waits for long. Work is in octaves. */
const batch = { points: 80_000, work: 12e6 };

/** The chunks of one relief at one fineness. Chunks of two sets never show together, since they wouldn't meet. */
export class ChunkSet {
  readonly #chunks = new Map<number, ChunkMesh>();
  readonly #life = new AbortController();

  constructor(
    readonly relief: Relief,
    readonly cells: number,
  ) {}

  /** A whole coarse globe, made on the spot, of a relief that has no graph. */
  static level(relief: Relief, cells: number): ChunkSet {
    const set = new ChunkSet(relief, cells);
    const values = new Float32Array(pointsAcross(cells) ** 2).fill(relief.level);
    for (const place of cubeTree.roots) set.#add(place, buildChunk({ ...relief.shape, place, cells, values }));
    return set;
  }

  has(place: Place): boolean {
    return this.#chunks.has(keyOf(place));
  }

  /** Builds the first few of some places. Disposing it meanwhile rejects. */
  async build(waiting: readonly Place[], { noise, builder }: Workers): Promise<void> {
    const { relief, cells } = this;
    const { signal } = this.#life;
    const each = pointsAcross(cells) ** 2;
    const places = waiting.slice(0, Math.ceil(Math.min(batch.points, batch.work / relief.work) / each));
    const directions = new Float64Array(3 * each * places.length);
    for (const [at, place] of places.entries()) directions.set(directionsOf(place, cells), 3 * each * at);
    const all = await relief.sample(noise, directions, { signal });
    const built = await builder.build(
      places.map((place, at) => ({ ...relief.shape, place, cells, values: all.slice(at * each, (at + 1) * each) })),
    );
    signal.throwIfAborted();
    for (const [at, place] of places.entries()) if (built[at]) this.#add(place, built[at]);
  }

  /** What to draw for some splits, as far as that is built. */
  cut(splits: ReadonlyMap<number, Place>): ChunkMesh[] {
    return leavesOf(cubeTree, splits, (place) => this.has(place)).flatMap(
      ({ place, coarserSides }) => this.#chunks.get(keyOf(place))?.join(coarserSides) ?? [],
    );
  }

  /** Frees the chunks that aren't wanted, oldest first, until only `spare` of those are left. */
  trim(wanted: readonly Place[], spare: number): void {
    const keys = new Set(wanted.map(keyOf));
    const unwanted = [...this.#chunks].filter(([key]) => !keys.has(key));
    for (const [key, chunk] of unwanted.slice(0, Math.max(unwanted.length - spare, 0))) {
      chunk.dispose();
      this.#chunks.delete(key);
    }
  }

  dispose(): void {
    this.#life.abort();
    this.trim([], 0);
  }

  #add(place: Place, built: BuiltChunk): void {
    this.#chunks.set(keyOf(place), new ChunkMesh(place, this.cells, built));
  }
}
