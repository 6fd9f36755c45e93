import type { FeatureContext } from 'midplay';
import { type GradientInput, type Gradients, paintStrip } from 'midplay/gradients';
import { isEqual } from 'midplay/json';
import type { Media } from 'midplay/media';
import { Color, type Material, SRGBColorSpace } from 'three';
import type { Palette, Ramp } from '../chunks/palette';
import { heightRangeOf, layerKeys, type Terrain, terrainKind } from '../kind';
import { plainGradients } from '../ramps';
import { Materials } from './materials';

export interface LookNeeds {
  readonly context: FeatureContext;
  readonly gradients: Gradients;
  readonly media: Media;
  readonly material: Material | undefined;
}

const rampLength = 512;

function rampOf(gradient: GradientInput): Ramp {
  const pixels = new Uint8Array(4 * rampLength);
  paintStrip(gradient, pixels);
  const ramp = Float32Array.from(pixels, (byte) => byte / 255);
  const color = new Color();
  for (let start = 0; start < ramp.length; start += 4) {
    const [red = 0, green = 0, blue = 0] = ramp.subarray(start, start + 3);
    color.setRGB(red, green, blue, SRGBColorSpace).toArray(ramp, start);
  }
  return ramp;
}

/** The fields that a look is made from. */
function settingsOf(terrain: Terrain) {
  const { name, heightGradient, slopeGradient, layers, water, grain, castsShadow } = terrain;
  return {
    name,
    heightGradient,
    slopeGradient,
    layers,
    water,
    grain,
    castsShadow,
    heightRange: heightRangeOf(terrain),
  };
}

/** Keeps a terrain's palette and materials in step with its record, its gradients and its pictures. */
export class Look {
  readonly materials: Materials;
  #settings: ReturnType<typeof settingsOf>;
  #palette: Palette | undefined;
  readonly #gradients = { ...plainGradients };
  #stops: (() => void)[] = [];

  constructor(
    private readonly id: string,
    terrain: Terrain,
    private readonly needs: LookNeeds,
    private readonly onChange: () => void,
  ) {
    this.materials = new Materials(needs.material);
    this.#settings = settingsOf(terrain);
    this.#bind();
  }

  get palette(): Palette {
    this.#palette ??= this.#makePalette();
    return this.#palette;
  }

  follow(terrain: Terrain): void {
    const settings = settingsOf(terrain);
    if (isEqual(settings, this.#settings)) return;
    this.#settings = settings;
    this.#bind();
  }

  /** Its materials are the caller's to dispose. */
  stop(): void {
    this.#unbind();
    this.needs.context.report(`textures ${this.id}`);
  }

  #bind(): void {
    const { gradients, media } = this.needs;
    const { heightGradient, slopeGradient, water, layers, grain, castsShadow } = this.#settings;
    const bind = (use: keyof typeof plainGradients, id: string | undefined) => {
      const show = (gradient: GradientInput) => {
        this.#gradients[use] = gradient;
        this.#change();
      };
      if (id) return gradients.bind(id, show);
      show(plainGradients[use]);
      return [];
    };
    this.#unbind();
    this.materials.castsShadow = castsShadow;
    this.materials.setGrain(grain);
    this.#stops = [
      bind('height', heightGradient),
      bind('slope', slopeGradient),
      bind('depth', water?.gradient),
      media.onChange((ids) => layerKeys.some((key) => ids.has(layers[key].texture)) && this.#findTextures()),
    ].flat();
    this.#findTextures();
  }

  #unbind(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  #textureOf(id: string) {
    return id ? this.needs.media.source?.find('image', id)?.texture() : undefined;
  }

  #findTextures(): void {
    const { name, layers } = this.#settings;
    for (const [index, key] of layerKeys.entries())
      this.materials.setTexture(index, this.#textureOf(layers[key].texture));
    const lost = Object.values(layers).find(
      ({ texture }) => texture && this.needs.media.source?.nameOf(texture) === undefined,
    );
    const message = `The layer "${lost?.name}" of the terrain "${name}" shows its colour, since the picture "${lost?.texture}" is missing.`;
    this.needs.context.report(`textures ${this.id}`, lost && { kind: terrainKind.name, id: this.id, message });
    this.#change();
  }

  #change(): void {
    this.#palette = undefined;
    this.onChange();
  }

  #makePalette(): Palette {
    const { heightRange, layers, water } = this.#settings;
    const { height, slope, depth } = this.#gradients;
    return {
      heightRange,
      byHeight: rampOf(height),
      bySlope: rampOf(slope),
      layers: Object.values(layers).map(({ color, texture, textureSize }) => ({
        color: new Color(color.slice(0, 7)).toArray(),
        textureSize: this.#textureOf(texture) && textureSize,
      })),
      water: water && { level: water.level, depth: water.depth, byDepth: rampOf(depth) },
    };
  }
}
