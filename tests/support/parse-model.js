import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const arrayBufferOf = (bytes) => new Uint8Array(bytes).buffer;

/** Parses a glTF or GLB file in Node, which can decode no textures and fetch no files beside it. */
export async function parseModel(bytes, folder = '.') {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register(({ json }) => ({
    name: 'node',
    loadTexture: async () => null,
    loadBufferView(index) {
      const { buffer, byteOffset = 0, byteLength } = json.bufferViews[index];
      const { uri } = json.buffers[buffer];
      if (!uri) return null;
      return Promise.resolve(
        arrayBufferOf(readFileSync(join(folder, uri)).subarray(byteOffset, byteOffset + byteLength)),
      );
    },
  }));
  return (await loader.parseAsync(arrayBufferOf(bytes), '')).scene;
}
