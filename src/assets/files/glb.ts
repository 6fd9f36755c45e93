import { joinBytes, textAt, viewOf } from './bytes';
import { asGltf, type Gltf, oldGltf } from './gltf';
import { dropPictures } from './gltf-pictures';
import { parseJson, parseJsonFile } from './parse-json';
import { damaged } from './refusal';
import type { Bytes } from './types';

export interface Model {
  readonly json: Gltf;
  /** The bytes of the first buffer, if the file holds them. */
  readonly bin?: Uint8Array;
  /** It came from a GLB with nothing else in it, which every loader reads as we did. */
  readonly isPlainGlb?: boolean;
}

const chunkTypes = { json: 0x4e4f534a, bin: 0x004e4942 };

export const paddingFor = (length: number): number => (4 - (length % 4)) % 4;

/** Reads a GLB, or the text of a .gltf. */
export const readModel = (bytes: Uint8Array, what: string): Model =>
  textAt(bytes, 0, 4) === 'glTF' ? readGlb(bytes, what) : { json: asGltf(parseJsonFile(bytes, what), what) };

export function readGlb(bytes: Uint8Array, what = 'The model'): Model {
  const view = viewOf(bytes);
  if (bytes.length < 20) throw damaged(what, 'it is cut short');
  if (view.getUint32(4, true) === 1) throw oldGltf(what);
  const length = view.getUint32(8, true);
  if (length > bytes.length) throw damaged(what, 'it is cut short');

  let at = 12;
  const takeChunk = (type: number): Uint8Array | undefined => {
    if (at + 8 > length || view.getUint32(at + 4, true) !== type) return undefined;
    const start = at + 8;
    at = start + view.getUint32(at, true);
    if (at > length) throw damaged(what, 'it is cut short');
    return bytes.subarray(start, at);
  };
  const chunk = takeChunk(chunkTypes.json);
  if (!chunk || view.getUint32(4, true) !== 2) throw damaged(what, 'its header is garbled');
  const bin = takeChunk(chunkTypes.bin);

  // Some exporters pad with zeros, where it should be spaces.
  let end = chunk.length;
  while (chunk[end - 1] === 0) end--;
  const json = asGltf(parseJson(new TextDecoder().decode(chunk.subarray(0, end)), what), what);
  return { json, bin, isPlainGlb: at === bytes.length && end === chunk.length };
}

export function writeGlb({ json, bin }: Model): Bytes {
  const text = new TextEncoder().encode(JSON.stringify(json));
  const chunks = [...chunkOf(chunkTypes.json, text, 0x20), ...(bin ? chunkOf(chunkTypes.bin, bin, 0) : [])];
  const glb = joinBytes([new TextEncoder().encode('glTF'), new Uint8Array(8), ...chunks]);
  viewOf(glb).setUint32(4, 2, true);
  viewOf(glb).setUint32(8, glb.length, true);
  return glb;
}

function chunkOf(type: number, content: Uint8Array, filler: number): Uint8Array[] {
  const padding = new Uint8Array(paddingFor(content.length)).fill(filler);
  const header = new Uint8Array(8);
  viewOf(header).setUint32(0, content.length + padding.length, true);
  viewOf(header).setUint32(4, type, true);
  return [header, content, padding];
}

/** The same model with no images or textures, for where there is nothing to decode them with. */
export function withoutPictures(glb: Bytes): Bytes {
  const model = readGlb(glb);
  if (!model.json.images?.length) return glb;
  dropPictures(model.json, () => true);
  return writeGlb(model);
}
