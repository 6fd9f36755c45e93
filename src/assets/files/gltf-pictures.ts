import { fieldOf } from '../../document/json';
import { eachField, type Gltf, sourcesOf, textureExtensionNames } from './gltf';

/** Calls `visit` with each place where a material takes a texture, in any extension. */
export function eachTextureSlot(json: Gltf, visit: (owner: object, key: string, slot: object) => void): void {
  eachField(json.materials, (owner, key, slot) => {
    if (key.endsWith('Texture') && typeof slot === 'object' && slot !== null) visit(owner, key, slot);
  });
}

/** Takes images out of a model, with the textures that are left without one and the materials' uses of those. */
export function dropPictures(json: Gltf, isDropped: (image: number) => boolean): void {
  const images = keep(json.images, (_, index) => !isDropped(index));
  for (const texture of json.textures ?? []) {
    texture.source = images.newIndices.get(texture.source);
    // Any extension that has a source, since one that we don't know would name the wrong image afterwards.
    for (const [name, extension] of Object.entries(texture.extensions ?? {})) {
      if (fieldOf(extension, 'source') === undefined) continue;
      const source = images.newIndices.get(extension.source);
      if (source !== undefined) extension.source = source;
      else Reflect.deleteProperty(texture.extensions ?? {}, name);
    }
  }
  const textures = keep(json.textures, (texture) => sourcesOf(texture).length > 0);
  eachTextureSlot(json, (owner, key, slot) => {
    const index = textures.newIndices.get(fieldOf(slot, 'index'));
    if (index === undefined) Reflect.deleteProperty(owner, key);
    else Object.assign(slot, { index });
  });
  json.images = images.kept;
  json.textures = textures.kept;

  const unused = new Set<string>(
    textureExtensionNames.filter((name) => !json.textures?.some((texture) => texture.extensions?.[name])),
  );
  json.extensionsUsed = keep(json.extensionsUsed, (name) => !unused.has(name)).kept;
  json.extensionsRequired = keep(json.extensionsRequired, (name) => !unused.has(name)).kept;
}

/** `kept` is undefined if none is, since glTF allows no empty list. */
function keep<Item>(items: readonly Item[] | undefined, isKept: (item: Item, index: number) => boolean) {
  const kept: Item[] = [];
  const newIndices = new Map<unknown, number>();
  for (const [index, item] of (items ?? []).entries()) {
    if (isKept(item, index)) newIndices.set(index, kept.push(item) - 1);
  }
  return { kept: kept.length > 0 ? kept : undefined, newIndices };
}
