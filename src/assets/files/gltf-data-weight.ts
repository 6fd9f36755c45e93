import { fieldOf } from '../../document/json';
import { type Accessor, type Gltf, itemAt, meshoptSpansOf, sourcesOf } from './gltf';
import type { PackedModel } from './gltf-pack';
import { eachTextureSlot } from './gltf-pictures';
import { damaged } from './refusal';

const componentBytes = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const components = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };
const float = 5126;

/** Roughly what three takes for one track of an animation, or for one use of a texture, in bytes. */
const objectBytes = 256;

const itemBytesOf = ({ type, componentType }: Accessor): number => components[type] * componentBytes[componentType];

/** Each view is copied or unpacked for itself, though it may overlap others. */
export function viewBytesOf(json: Gltf): number {
  return (json.bufferViews ?? []).reduce(
    (sum, view) => sum + Math.max(view.byteLength, ...meshoptSpansOf(view).map((each) => each.count * each.byteStride)),
    0,
  );
}

/** Each accessor is sent to the graphics card for itself, and one with no view is made of zeros. */
export function accessorBytesOf(json: Gltf, what: string): number {
  const assertFits = (from: { bufferView: number; byteOffset?: number }, length: number): void => {
    const { byteLength } = itemAt(json.bufferViews, from.bufferView, 'data', what);
    if ((from.byteOffset ?? 0) + length > byteLength) throw damaged(what, 'it uses more data than it has');
  };
  const interleaved = new Set<string>();
  let sum = 0;
  for (const accessor of json.accessors ?? []) {
    const { bufferView, byteOffset = 0, count, componentType, sparse } = accessor;
    const itemBytes = itemBytesOf(accessor);
    const stride = (bufferView !== undefined && json.bufferViews?.[bufferView]?.byteStride) || itemBytes;
    if (stride < itemBytes) throw damaged(what, 'its vertices overlap');
    if (bufferView !== undefined) assertFits({ bufferView, byteOffset }, (count - 1) * stride + itemBytes);
    if (sparse) {
      if (sparse.count > count) throw damaged(what, 'it uses more data than it has');
      assertFits(sparse.indices, sparse.count * componentBytes[sparse.indices.componentType]);
      assertFits(sparse.values, sparse.count * itemBytes);
    } else if (stride !== itemBytes) {
      // Those that are interleaved share one array, by this key.
      const key = [bufferView, componentType, Math.floor(byteOffset / stride), count].join();
      if (interleaved.has(key)) continue;
      interleaved.add(key);
    }
    sum += count * stride;
  }
  return sum;
}

/** Each track has its own copy of any keys that aren't plain floats, and a mesh's weights make a track for each part. */
export function animationBytesOf(json: Gltf, what: string): number {
  const copiedBytesOf = (index: number): number => {
    const { count, type, componentType, normalized } = itemAt(json.accessors, index, 'keyframes', what);
    return componentType === float && !normalized ? 0 : count * components[type] * 4;
  };
  let sum = 0;
  for (const { channels, samplers } of json.animations ?? []) {
    for (const { sampler, target } of channels) {
      const { input, output } = itemAt(samplers, sampler, 'keyframes', what);
      if (target.node === undefined) continue;
      const { mesh, children = [] } = itemAt(json.nodes, target.node, 'an object', what);
      const parts = mesh === undefined ? 0 : itemAt(json.meshes, mesh, 'a mesh', what).primitives.length;
      const tracks = target.path === 'weights' ? Math.max(1, parts + children.length) : 1;
      sum += tracks * (objectBytes + copiedBytesOf(input) + copiedBytesOf(output));
    }
  }
  return sum;
}

/** The length of what three keeps as `userData`, and so copies whole with every clone. */
export function userDataBytesOf(part: unknown): number {
  const kept = ['name', 'extras', 'extensions', 'weights'].map((key) => fieldOf(part, key));
  return kept.reduce<number>((sum, value) => sum + (value === undefined ? 0 : JSON.stringify(value).length), 0);
}

/** An image is sent to the graphics card once for each way in which it is filtered and repeated. */
export function weighPictures({ json, images }: PackedModel, what: string): { pixels: number; bytes: number } {
  const uses = images.map(({ pixels }, index) => ({
    pixels,
    userDataBytes: userDataBytesOf(json.images?.[index]),
    samplings: new Set<string>(),
  }));
  const cloneBytes = (json.textures ?? []).map((texture) => {
    const sampler = texture.sampler === undefined ? {} : itemAt(json.samplers, texture.sampler, 'a sampler', what);
    const { magFilter = 9729, minFilter = 9987, wrapS = 10497, wrapT = 10497 } = sampler;
    const sources = sourcesOf(texture).map((source) => itemAt(uses, source, 'a picture', what));
    for (const { samplings } of sources) samplings.add([magFilter, minFilter, wrapS, wrapT].join());
    return objectBytes + Math.max(0, ...sources.map(({ userDataBytes }) => userDataBytes));
  });
  let bytes = 0;
  eachTextureSlot(json, (_owner, _key, slot) => {
    const index = fieldOf(slot, 'index');
    bytes += itemAt(cloneBytes, typeof index === 'number' ? index : -1, 'a texture', what);
  });
  return { pixels: uses.reduce((sum, { pixels, samplings }) => sum + pixels * Math.max(1, samplings.size), 0), bytes };
}
