import { createGrainTexture } from 'midplay/chunks';
import type { Gradients } from 'midplay/gradients';
import { type Camera, Color, type Object3D, type Texture, Vector2, Vector3 } from 'three';
import { biomesOf, cloudRadiusOf, type Planet } from '../kind';
import { biomeMapNames, rampNames, type uniformTypes } from './glsl/inputs';
import { grainTexels } from './grain';
import { Ramp } from './ramp';

const uniform = <Value>(value: Value) => ({ value });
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
    waves: uniform(0),
    ringSpan: uniform(new Vector3()),
    ringAxis: uniform(new Vector3()),
    swirl: uniform(0),
    firstStarts: uniform(new Vector3()),
    lastStarts: uniform(new Vector2()),
    border: uniform(new Vector2()),
    relief: uniform(0),
    seaLevel: uniform(0),
    cliffColor: uniform(new Color()),
    cliffSlope: uniform(0),
    clouds: uniform(0),
    cloudRadius: uniform(1),
    anchor: uniform(new Vector3()),
    anchorSeen: uniform(new Vector3()),
  } satisfies Record<keyof typeof uniformTypes, unknown>;
  readonly textures: ReadonlyMap<string, Texture>;
  readonly #ramps: ReadonlyMap<string, Ramp>;
  readonly #grain = createGrainTexture('Planet grain', grainTexels());

  constructor(gradients: Gradients) {
    this.#ramps = new Map(rampNames.map((name) => [name, new Ramp(gradients)]));
    this.textures = new Map<string, Texture>([...this.#ramps].map(([name, { texture }]) => [name, texture])).set(
      'grainMap',
      this.#grain,
    );
  }

  set(planet: Planet): void {
    const { type, seed, ambient, terrain, gas, atmosphere, rings } = planet;
    const { uniforms } = this;
    const follow = (name: string, id: string | undefined) => this.#ramps.get(name)?.follow(id);

    uniforms.ambient.value = ambient;
    uniforms.air.value.set(atmosphere.color.slice(0, 7)).multiplyScalar(atmosphere.strength);
    uniforms.airHeight.value = atmosphere.height;
    uniforms.scatter.value.set(...scatterOf(seed));
    follow('ringMap', rings?.gradient);
    const { inner = 1, outer = 1 } = rings ?? {};
    uniforms.ringSpan.value.set(inner, outer - inner || 1, Number(inner !== outer));

    const isGas = type === 'gas';
    follow('surfaceMap', isGas ? gas.surface : undefined);
    uniforms.swirl.value = gas.swirl;

    const biomes = isGas ? [] : biomesOf(terrain);
    follow('oceanMap', isGas ? undefined : terrain.ocean);
    // Land without a biome shows the stripes of a missing gradient.
    for (const [slot, name] of biomeMapNames.entries())
      follow(name, biomes[slot]?.gradient ?? (slot || isGas ? undefined : ''));
    const starts = biomeMapNames.map((_, slot) => biomes[slot]?.latitude ?? nowhere);
    uniforms.firstStarts.value.fromArray(starts, 1);
    uniforms.lastStarts.value.fromArray(starts, 4);
    uniforms.border.value.set(terrain.borderBlend / 2, terrain.borderNoise);
    uniforms.relief.value = terrain.relief;
    uniforms.seaLevel.value = terrain.seaLevel;
    uniforms.cliffColor.value.set(terrain.cliffColor.slice(0, 7));
    uniforms.cliffSlope.value = terrain.cliffSlope;
    uniforms.clouds.value = isGas ? 0 : terrain.clouds;
    uniforms.cloudRadius.value = cloudRadiusOf(planet);
  }

  /** `eye` is in the globe's own space. */
  anchorAt(eye: Vector3, globe: Object3D, camera: Camera): void {
    const { anchor, anchorSeen } = this.uniforms;
    // A distant anchor would itself lose precision, and the shader must get exactly this one.
    anchor.value.fromArray(Float32Array.from(eye.clone().clampLength(0, 2)));
    if ('isArrayCamera' in camera) anchorSeen.value.setScalar(1e18);
    else anchorSeen.value.copy(anchor.value).applyMatrix4(globe.matrixWorld).applyMatrix4(camera.matrixWorldInverse);
  }

  dispose(): void {
    for (const ramp of this.#ramps.values()) ramp.dispose();
    this.#grain.dispose();
  }
}
