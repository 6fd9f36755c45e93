import { type Model, measureModel } from 'midplay/world';
import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  MeshStandardMaterial,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three';
import { type ProfileId, profileNames } from '../fields';
import { type Design, designs, textureSide } from './designs';
import { extrude } from './outline';

function textureOf({ paint }: Design): DataTexture {
  const texels = new Uint8ClampedArray(textureSide * textureSide * 4);
  for (let row = 0; row < textureSide; row++) {
    for (let column = 0; column < textureSide; column++) {
      texels.set(paint((column + 0.5) / textureSide, (row + 0.5) / textureSide), (row * textureSide + column) * 4);
    }
  }
  const texture = new DataTexture(new Uint8Array(texels.buffer), textureSide, textureSide);
  texture.colorSpace = SRGBColorSpace;
  texture.wrapS = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  // A road is mostly seen at a glancing angle.
  texture.anisotropy = 8;
  texture.needsUpdate = true;
  return texture;
}

/** The models that a rule can bend with no art. They aren't prefabs, so they take none of a game's ids. */
export class Profiles {
  readonly #models = new Map<ProfileId, Model>();
  readonly #owned: { dispose(): void }[] = [];

  /** It is made when it is first needed. */
  get(id: ProfileId): Model {
    const model = this.#models.get(id) ?? this.#create(id);
    this.#models.set(id, model);
    return model;
  }

  dispose(): void {
    for (const each of this.#owned.splice(0)) each.dispose();
    this.#models.clear();
  }

  #create(id: ProfileId): Model {
    const design = designs[id];
    const { length, roughness, isWater = false } = design;
    const name = profileNames[id];
    const map = textureOf(design);
    const material = new MeshStandardMaterial({ name, map, roughness, transparent: isWater, depthWrite: !isWater });
    const object = new Mesh(extrude(design, length), material);
    object.name = name;
    object.receiveShadow = true;
    // What lies on the ground would only shade itself.
    object.castShadow = id === 'wall' || id === 'pipe';
    this.#owned.push(map, material, object.geometry);
    return measureModel(`profile:${id}`, { object, collider: isWater ? 'none' : 'mesh' });
  }
}
