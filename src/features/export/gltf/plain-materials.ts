import {
  Color,
  type Material,
  MathUtils,
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  type Texture,
} from 'three';
import { PlainTextures } from './plain-textures';

const isTexture = (value: unknown): value is Texture => Object(value).isTexture === true;
const isColor = (value: unknown): value is Color => Object(value).isColor === true;

/** Each with the name of the field that holds it. */
export const texturesOf = (material: Material): [slot: string, texture: Texture][] =>
  Object.entries(material).flatMap(([slot, value]) =>
    isTexture(value) ? [[slot, value] satisfies [string, Texture]] : [],
  );

/** The fields that say what a material is, rather than how it looks. */
const identity = /^(uuid|type|version|userData|defines|wireframe|_listeners|is[A-Z].*)$/;
const fractions = ['opacity', 'roughness', 'metalness', 'aoMapIntensity'];
const colorSlots = new Set(['map', 'emissiveMap', 'sheenColorMap', 'specularColorMap']);
const unwritableSlots = new Set(['alphaMap', 'lightMap', 'displacementMap', 'specularMap', 'matcap', 'gradientMap']);

function blankOf(material: Material): MeshBasicMaterial | MeshStandardMaterial {
  if (/^(MeshBasic|Line|Points)/.test(material.type) || 'isMeshBasicMaterial' in material)
    return new MeshBasicMaterial();
  return 'clearcoat' in material ? new MeshPhysicalMaterial() : new MeshStandardMaterial();
}

const hasOwnShader = (material: Material) =>
  'isShaderMaterial' in material ||
  !('color' in material) ||
  Object.hasOwn(material, 'onBeforeCompile') ||
  Object.entries(material).some(([field, value]) => /[a-z]Node$/.test(field) && Object(value).isNode === true);

/** Copies of the game's materials, of the classes and within the ranges that glTF has. */
export class PlainMaterials {
  readonly #known = new Map<Material, Material>();
  readonly #textures = new PlainTextures();

  constructor(private readonly leaveOut: (sentence: string) => void) {}

  of(material: Material, owner: string): Material {
    const plain = this.#known.get(material) ?? this.#copy(material, owner);
    this.#known.set(material, plain);
    return plain;
  }

  #copy(material: Material, owner: string): Material {
    const plain = blankOf(material);
    for (const field of Object.keys(plain)) {
      const value: unknown = identity.test(field) ? undefined : Reflect.get(material, field);
      if (value === undefined || isTexture(value)) continue;
      const held = typeof value === 'number' && fractions.includes(field) ? MathUtils.clamp(value, 0, 1) : value;
      Reflect.set(plain, field, isColor(held) ? new Color(held.r, held.g, held.b) : held);
    }
    const { color } = plain;
    color.fromArray(color.toArray().map((channel) => MathUtils.clamp(channel, 0, 1)));
    if (plain instanceof MeshStandardMaterial) fitLighting(plain, material);
    if (hasOwnShader(material)) this.leaveOut(`"${owner}" has a plain material in place of its own shader.`);

    for (const [slot, texture] of texturesOf(material)) {
      // The surroundings are the viewer's to give.
      if (slot === 'envMap') continue;
      const hasSlot = slot in plain && !unwritableSlots.has(slot);
      const copy = hasSlot ? this.#textures.of(texture, colorSlots.has(slot)) : 'glTF has no place for it';
      if (typeof copy === 'string') this.leaveOut(`"${owner}" goes without its ${slot} texture: ${copy}.`);
      else Reflect.set(plain, slot, copy);
    }
    return plain;
  }
}

function fitLighting(plain: MeshStandardMaterial, material: Material): void {
  // The roughness whose highlight is as wide as Blinn-Phong's.
  if ('shininess' in material && !('roughness' in material)) {
    plain.roughness = (2 / (Math.max(Number(material.shininess), 0) + 2)) ** 0.25;
  }
  // Up to 1 the colour holds the glow, since the extension for more is one that a reader may lack.
  const glow = plain.emissive.multiplyScalar(Math.max(plain.emissiveIntensity, 0));
  plain.emissiveIntensity = Math.max(1, ...glow.toArray());
  glow.fromArray(glow.toArray().map((channel) => Math.max(channel, 0) / plain.emissiveIntensity));
}
