import type { Gradients } from 'midplay/gradients';
import { gradientTexture } from 'midplay/gradients/three';
import { Color, LinearMipmapLinearFilter, type Texture, Vector2, Vector3 } from 'three';
import { biomesOf, maxBiomes, type Planet } from './kind';

const uniform = <Value>(value: Value) => ({ value });
const noMap = () => uniform<Texture | null>(null);
/** Beyond any latitude, however the borders are disturbed. */
const nowhere = 1000;

/** Where a seed's planet lies in the shaders' noise. */
export const scatterOf = (seed: number) => [(seed * 2.399) % 20, (seed * 7.31) % 20, (seed * 4.77) % 20] as const;

/** What a planet's shaders are told. Any edit of colours changes only these, and so compiles nothing. */
export class Paints {
  readonly uniforms = {
    ambient: uniform(1),
    air: uniform(new Color()),
    airHeight: uniform(1),
    scatter: uniform(new Vector3()),
    weather: uniform(0),
    ringMap: noMap(),
    /** The inner radius, the width, and whether there are rings. */
    ringSpan: uniform(new Vector3()),
    ringAxis: uniform(new Vector3()),
    surfaceMap: noMap(),
    swirl: uniform(0),
    oceanMap: noMap(),
    biomeMaps: uniform<(Texture | null)[]>([]),
    biomeStarts: uniform<number[]>([]),
    border: uniform(new Vector2()),
    seaLevel: uniform(0),
    cliffColor: uniform(new Color()),
    cliffSlope: uniform(0),
    clouds: uniform(0),
  };
  /** By gradient id. */
  #textures = new Map<string, Texture>();

  constructor(private readonly gradients: Gradients) {}

  set({ type, seed, ambient, terrain, gas, atmosphere, rings }: Planet): void {
    const { uniforms } = this;
    const used = new Map<string, Texture>();
    const mapOf = (id: string | undefined) => {
      if (id === undefined) return null;
      const texture = used.get(id) ?? this.#textures.get(id) ?? this.#bind(id);
      used.set(id, texture);
      return texture;
    };

    uniforms.ambient.value = ambient;
    uniforms.air.value.set(atmosphere.color.slice(0, 7)).multiplyScalar(atmosphere.strength);
    uniforms.airHeight.value = atmosphere.height;
    uniforms.scatter.value.set(...scatterOf(seed));
    uniforms.ringMap.value = mapOf(rings?.gradient);
    const { inner = 1, outer = 1 } = rings ?? {};
    uniforms.ringSpan.value.set(inner, outer - inner || 1, Number(inner !== outer));

    const isGas = type === 'gas';
    uniforms.surfaceMap.value = mapOf(isGas ? gas.surface : undefined);
    uniforms.swirl.value = gas.swirl;

    const biomes = isGas ? [] : biomesOf(terrain);
    const slots = Array.from({ length: maxBiomes }, (_, slot) => biomes[slot]);
    uniforms.oceanMap.value = mapOf(isGas ? undefined : terrain.ocean);
    // Land without a biome shows the stripes of a missing gradient.
    uniforms.biomeMaps.value = slots.map((biome, slot) => mapOf(biome?.gradient ?? (slot || isGas ? undefined : '')));
    uniforms.biomeStarts.value = slots.map((biome) => biome?.latitude ?? nowhere);
    uniforms.border.value.set(Math.max(terrain.borderBlend / 2, 0.01), terrain.borderNoise);
    uniforms.seaLevel.value = terrain.seaLevel;
    uniforms.cliffColor.value.set(terrain.cliffColor.slice(0, 7));
    uniforms.cliffSlope.value = terrain.cliffSlope;
    uniforms.clouds.value = terrain.clouds;

    for (const [id, texture] of this.#textures) if (!used.has(id)) texture.dispose();
    this.#textures = used;
  }

  dispose(): void {
    for (const texture of this.#textures.values()) texture.dispose();
  }

  /** Without mipmaps, thin rings and bands would sparkle from afar. */
  #bind(id: string): Texture {
    const texture = gradientTexture(this.gradients, id);
    return Object.assign(texture, { generateMipmaps: true, minFilter: LinearMipmapLinearFilter });
  }
}
