import { readGlb, writeGlb } from './glb';
import { dropPictures } from './gltf-pictures';
import type { Bytes } from './types';

/** The same model with no images or textures, for where there is nothing to decode them with. */
export function withoutPictures(glb: Bytes): Bytes {
  const model = readGlb(glb);
  if (!model.json.images?.length) return glb;
  dropPictures(model.json, () => true);
  return writeGlb(model);
}
