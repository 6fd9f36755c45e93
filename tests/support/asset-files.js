// Small files of each kind that an artist might bring, made without any of Midplay's own code.
import { zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { BoxGeometry, Color } from 'three';

/** Text as UTF-8, and bytes as a plain Uint8Array with a buffer of its own. */
export const bytesOf = (content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);

/** A PNG of one colour, whose parts go from 0 to 255. */
export function png(width = 2, height = 2, [red, green, blue] = [255, 255, 255]) {
  const image = new PNG({ width, height });
  image.data.fill(Uint8Array.of(red, green, blue, 255));
  return bytesOf(PNG.sync.write(image));
}

/** A zip of `{ path: bytes or text }`, with each path just as it is spelt. */
export const zipOf = (files, options) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])), options);

/** `{ path: bytes or text }` as the files of a drop. */
export const givenFiles = (files) =>
  Object.entries(files).map(([path, content]) => ({
    path,
    size: bytesOf(content).length,
    read: async () => bytesOf(content),
  }));

const padded = (bytes, filler) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);
const words = (...values) => bytesOf(Uint32Array.from(values).buffer);

/** A GLB of this JSON, sound or not, and these bytes. */
export function glbOf(json, bin) {
  const chunk = (type, content) => [words(content.length), bytesOf(type), content];
  const body = Buffer.concat([
    ...chunk('JSON', padded(bytesOf(JSON.stringify(json)), 0x20)),
    ...(bin ? chunk('BIN\0', padded(bin, 0)) : []),
  ]);
  return bytesOf(Buffer.concat([bytesOf('glTF'), words(2, 12 + body.length), body]));
}

export function jsonOfGlb(glb) {
  const length = Buffer.from(glb).readUInt32LE(12);
  return JSON.parse(new TextDecoder().decode(glb.subarray(20, 20 + length)));
}

/** The JSON and the buffer of `boxGlb`, for a test to change. */
export function boxParts({ size = [1, 1, 1], color = 0xffffff, name = 'Box', nodes = [{ name }], picture } = {}) {
  const json = { asset: { version: '2.0' }, scene: 0, scenes: [{ nodes: nodes.map((_, index) => index) }] };
  const parts = [];
  const push = (list, item) => {
    json[list] ??= [];
    return json[list].push(item) - 1;
  };
  const addView = (bytes) => {
    const byteOffset = parts.reduce((sum, part) => sum + part.length, 0);
    parts.push(padded(bytes, 0));
    return push('bufferViews', { buffer: 0, byteOffset, byteLength: bytes.length });
  };
  const addAccessor = ({ array, count, itemSize }, more) =>
    push('accessors', {
      bufferView: addView(bytesOf(array.buffer)),
      componentType: array instanceof Float32Array ? 5126 : 5123,
      type: itemSize === 1 ? 'SCALAR' : `VEC${itemSize}`,
      count,
      ...more,
    });

  for (const node of nodes) {
    const sides = node.size ?? size;
    const box = new BoxGeometry(...sides).translate(0, sides[1] / 2, 0);
    box.computeBoundingBox();
    const bounds = { min: box.boundingBox.min.toArray(), max: box.boundingBox.max.toArray() };
    const attributes = {
      POSITION: addAccessor(box.attributes.position, bounds),
      NORMAL: addAccessor(box.attributes.normal),
      TEXCOORD_0: addAccessor(box.attributes.uv),
    };
    const tint = node.color ?? color;
    const baseColorFactor = [...(Array.isArray(tint) ? tint.slice(0, 3) : new Color(tint).toArray()), 1];
    const material = push('materials', {
      pbrMetallicRoughness: { baseColorFactor, metallicFactor: 0, ...(picture && { baseColorTexture: { index: 0 } }) },
    });
    const mesh = push('meshes', { primitives: [{ attributes, indices: addAccessor(box.index), material }] });
    push('nodes', { name: node.name, mesh, ...(node.offset && { translation: node.offset }) });
  }
  if (picture) push('textures', { source: push('images', { bufferView: addView(picture), mimeType: 'image/png' }) });
  const bin = bytesOf(Buffer.concat(parts));
  return { json: { ...json, buffers: [{ byteLength: bin.length }] }, bin };
}

/**
 * A GLB of a box with its foot at the origin: 24 vertices and 12 triangles. `color` is what three's Color takes, or
 * linear [r, g, b] from 0 to 1. `picture` is a PNG to put on it. `nodes` makes a kit, of one box for each
 * `{ name, offset?, size?, color? }`.
 */
export function boxGlb(options) {
  const { json, bin } = boxParts(options);
  return glbOf(json, bin);
}

/** The header of a JPEG, with no picture. `orientation` is EXIF's, where 6 is a camera held upright. */
export function jpegHeader(width, height, orientation = 1) {
  const short = (value) => [value >> 8, value & 255];
  const segment = (marker, content) => [255, marker, ...short(content.length + 2), ...content];
  const exif = [...bytesOf('Exif\0\0MM'), ...[42, 0, 8, 1, 0x112, 3, 0, 1, orientation, 0, 0, 0].flatMap(short)];
  const frame = [8, ...short(height), ...short(width), 1, 1, 0x11, 0];
  return bytesOf([255, 0xd8, ...segment(0xe1, exif), ...segment(0xc2, frame), 255, 0xd9]);
}

/** The header of a lossless WebP, with no picture. */
export const webpHeader = (width, height) =>
  bytesOf([
    ...[bytesOf('RIFF'), words(18), bytesOf('WEBPVP8L'), words(6)].flatMap((part) => [...part]),
    ...[0x2f, ...words((width - 1) | ((height - 1) << 14)), 0],
  ]);

/** The header of a KTX2 texture of one level, with no picture. */
export const ktx2Header = (width, height, { layers = 0, unpacked = 0 } = {}) =>
  bytesOf([
    ...[0xab, ...bytesOf('KTX 20'), 0xbb, ...bytesOf('\r\n\x1a\n')],
    ...words(0, 1, width, height, 0, layers, 1, 1, 1, ...new Array(12).fill(0), unpacked, 0),
  ]);

/** The code and the message with which a reader refuses, or "no refusal". */
export async function refusalOf(read) {
  try {
    await read();
    return 'no refusal';
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
}
