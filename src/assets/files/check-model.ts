import { readModel, writeGlb } from './glb';
import { type Gltf, meshoptNames, meshoptSpansOf, sourcesOf } from './gltf';
import { accessorBytesOf, animationBytesOf, viewBytesOf, weighPictures } from './gltf-data-weight';
import { packModel } from './gltf-pack';
import { dropPictures } from './gltf-pictures';
import { weighScenes } from './gltf-scene-weight';
import { assertSelfContained } from './gltf-uris';
import { assertWithin, fileLimits } from './limits';
import type { Bytes, CheckedFile } from './types';

export interface CheckOptions {
  /** Gives the file that a model names, by its URI as it is written there. */
  sideFile?(uri: string): Promise<Bytes | undefined>;
  /** Refuses a model that names any file, as a mod's must not. */
  readonly isStrict?: boolean;
}

export async function checkModel(given: Bytes, what: string, options: CheckOptions): Promise<CheckedFile> {
  const model = readModel(given, what);
  const { json } = model;
  if (options.isStrict) assertSelfContained(json, what);
  const before = model.isPlainGlb ? JSON.stringify(json) : undefined;

  const packed = await packModel(model, what, async (uri) => options.sideFile?.(uri));
  // glTF allows a texture with no image, but three fails on one.
  if (json.textures?.some((texture) => sourcesOf(texture).length === 0)) dropPictures(json, () => false);

  const { triangles, ...scenes } = weighScenes(packed, what);
  const pictures = weighPictures(packed, what);
  const made = accessorBytesOf(json, what) + animationBytesOf(json, what) + scenes.bytes + pictures.bytes;
  const bytes = before === JSON.stringify(json) ? given : writeGlb(packed);
  const weight = { ...scenes, pixels: pictures.pixels, bytes: Math.max(bytes.length, viewBytesOf(json), made) };
  // The counts first, since they tell an artist more than the bytes that follow from them.
  assertWithin({ ...weight, bytes: 0 }, fileLimits, what);
  assertWithin(weight, fileLimits, `${what}, unpacked,`);
  return { type: 'model', extension: 'glb', bytes, weight, triangles, needs: needsOf(json), missing: packed.missing };
}

function needsOf(json: Gltf): CheckedFile['needs'] {
  const { extensionsUsed = [], extensionsRequired = [], textures = [], bufferViews = [] } = json;
  const named = new Set([...extensionsUsed, ...extensionsRequired]);
  const isNeeded = {
    draco: named.has('KHR_draco_mesh_compression'),
    ktx2:
      extensionsRequired.includes('KHR_texture_basisu') ||
      textures.some((texture) => texture.extensions?.KHR_texture_basisu && sourcesOf(texture).length === 1),
    meshopt:
      meshoptNames.some((name) => named.has(name)) || bufferViews.some((view) => meshoptSpansOf(view).length > 0),
  };
  return (['draco', 'ktx2', 'meshopt'] as const).filter((decoder) => isNeeded[decoder]);
}
