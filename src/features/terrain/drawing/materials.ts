import { DoubleSide, type Material, MeshStandardMaterial, type Texture } from 'three';
import { createGrain } from './grain';

/** One terrain's materials. All are three's plain ones, so that both of its renderers light, shade and fog them. */
export class Materials {
  readonly ground: Material;
  readonly water = new MeshStandardMaterial({
    name: 'Water',
    vertexColors: true,
    roughness: 0.25,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  castsShadow = true;
  readonly #layers = new Map<number, Material>();
  readonly #mapOfGame: unknown;
  #grain: { readonly strength: number; readonly texture: Texture } | undefined;

  /** A material of the game's is copied, so it is never changed. */
  constructor(ofGame: Material | undefined) {
    this.ground = ofGame ? copyOf(ofGame) : new MeshStandardMaterial({ name: 'Terrain', roughness: 1 });
    this.ground.vertexColors = true;
    this.#mapOfGame = Reflect.get(this.ground, 'map');
  }

  /** What draws a layer's texture over the ground, by the layer's index. */
  ofLayer(layer: number): Material {
    const material =
      this.#layers.get(layer) ??
      Object.assign(copyOf(this.ground), {
        name: `Terrain layer ${layer + 1}`,
        transparent: true,
        depthWrite: false,
        polygonOffset: true,
        polygonOffsetUnits: -1,
      });
    this.#layers.set(layer, material);
    return material;
  }

  setTexture(layer: number, map: Texture | undefined): void {
    if (map || this.#layers.has(layer)) setMap(this.ofLayer(layer), map);
  }

  /** A texture on the game's own material takes its place. */
  setGrain(strength: number): void {
    if (this.#mapOfGame || strength === (this.#grain?.strength ?? 0)) return;
    this.#grain?.texture.dispose();
    this.#grain = strength > 0 ? { strength, texture: createGrain(strength) } : undefined;
    setMap(this.ground, this.#grain?.texture);
  }

  dispose(): void {
    this.#grain?.texture.dispose();
    for (const material of [this.ground, this.water, ...this.#layers.values()]) material.dispose();
  }
}

function setMap(material: Material, map: Texture | null = null): void {
  if (Reflect.get(material, 'map') !== map) Object.assign(material, { map, needsUpdate: true });
}

/** `clone` leaves behind what a game has done to the shader. */
function copyOf(material: Material): Material {
  const { onBeforeCompile, customProgramCacheKey } = material;
  return Object.assign(material.clone(), { onBeforeCompile, customProgramCacheKey });
}
