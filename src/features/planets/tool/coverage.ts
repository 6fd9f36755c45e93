import type { ToolContext } from 'midplay/editor/shell';
import type { Path } from 'midplay/json';
import { Vector3 } from 'three';
import type { Relief } from '../ground/relief';
import { biomesOf, type Planet } from '../kind';
import { biomeFrom, latitudeAt } from '../look/biome-at';
import { timeOnLand, timeUnderSea } from '../look/times';
import type { Sky } from '../sky';

const bins = 64;
const spotCount = 12_000;

/** Unit directions that each stand for the same area: a spiral by the golden angle. */
function evenSpots(): Float64Array {
  const spots = new Float64Array(3 * spotCount);
  for (let spot = 0; spot < spotCount; spot++) {
    const y = 1 - (2 * spot + 1) / spotCount;
    const angle = spot * Math.PI * (3 - Math.sqrt(5));
    spots.set([Math.sqrt(1 - y * y) * Math.cos(angle), y, Math.sqrt(1 - y * y) * Math.sin(angle)], 3 * spot);
  }
  return spots;
}

const byBin = (share: (from: number, to: number) => number) =>
  Array.from({ length: bins }, (_, bin) => share(bin / bins, (bin + 1) / bins));

/** By the gradient's use: `ocean`, or a biome's id after `biome`. */
function countLand(planet: Planet, values: Float32Array): Map<string, number[]> {
  const biomes = biomesOf(planet.terrain);
  const spots = evenSpots();
  const up = new Vector3();
  const shares = new Map(['ocean', ...biomes.map(({ id }) => `biome ${id}`)].map((use) => [use, byBin(() => 0)]));
  for (const [spot, value] of values.entries()) {
    const isSea = value < planet.terrain.seaLevel;
    const latitude = isSea || biomes.length < 2 ? 0 : latitudeAt(planet, up.fromArray(spots, 3 * spot));
    const time = (isSea ? timeUnderSea : timeOnLand)(value, planet.terrain);
    const counts = shares.get(isSea ? 'ocean' : `biome ${biomeFrom(biomes, latitude)}`);
    const bin = Math.min(Math.floor(time * bins), bins - 1);
    if (counts) counts[bin] = (counts[bin] ?? 0) + 1 / spotCount;
  }
  return shares;
}

/** How much of a planet falls where on each of its gradients. It keeps the figures of the planet that was last asked about. */
export class Coverage {
  #sampled: { readonly id: string; readonly relief: Relief; readonly values: Float32Array } | undefined;
  #counted: { readonly key: string; readonly values: Float32Array; readonly shares: Map<string, number[]> } | undefined;
  #isSampling = false;
  readonly #rings = new WeakMap<object, readonly number[]>();
  readonly #life = new AbortController();
  readonly #bands = byBin((from, to) => (Math.cos(from * Math.PI) - Math.cos(to * Math.PI)) / 2);

  constructor(
    private readonly sky: Sky,
    private readonly tool: ToolContext,
  ) {
    tool.onDispose(() => this.#life.abort());
  }

  /** Shares of the whole surface, by equal steps of the gradient at a path. They may be a moment behind an edit. */
  of(id: string, [field, use, biomeId]: Path): readonly number[] | undefined {
    const view = this.sky.views.get(id);
    if (!view) return undefined;
    const { planet, relief } = view;
    if (field === 'gas') return this.#bands;
    if (field === 'rings') return planet.rings && this.#ringShares(planet.rings);
    if (this.#sampled?.id !== id || !this.#sampled.relief.equals(relief)) void this.#sample(id, relief);
    if (this.#sampled?.id !== id) return undefined;
    const { values } = this.#sampled;
    const { seaLevel, borderNoise } = planet.terrain;
    const key = [
      seaLevel,
      borderNoise,
      ...biomesOf(planet.terrain).flatMap((biome) => [biome.id, biome.latitude]),
    ].join();
    if (this.#counted?.key !== key || this.#counted.values !== values)
      this.#counted = { key, values, shares: countLand(planet, values) };
    return this.#counted.shares.get(use === 'ocean' ? use : `biome ${biomeId}`);
  }

  async #sample(id: string, relief: Relief): Promise<void> {
    if (this.#isSampling) return;
    this.#isSampling = true;
    // It fails only once the tool or the feature has ended.
    const values = await relief
      .sample(this.sky.noise, evenSpots(), { signal: this.#life.signal })
      .catch(() => undefined);
    if (!values) return;
    this.#sampled = { id, relief, values };
    this.#isSampling = false;
    this.tool.refresh();
  }

  #ringShares(rings: NonNullable<Planet['rings']>): readonly number[] {
    const areaAt = (time: number) => (rings.inner + (rings.outer - rings.inner) * time) ** 2;
    const shares =
      this.#rings.get(rings) ?? byBin((from, to) => (areaAt(to) - areaAt(from)) / (areaAt(1) - areaAt(0)) || 0);
    this.#rings.set(rings, shares);
    return shares;
  }
}
