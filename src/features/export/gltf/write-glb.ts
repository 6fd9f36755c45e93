import type { Object3D } from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import type { Library } from './library';
import type { NodeList } from './node-list';

/** The parts of the exporter's JSON that are replaced. */
interface Written {
  readonly meshes?: readonly { readonly primitives: readonly object[] }[];
}

const headerBytes = 12;
const chunkHeaderBytes = 8;
const jsonStart = headerBytes + chunkHeaderBytes;

/** The same file with other JSON. */
function withJson(glb: ArrayBuffer, change: (written: Written) => object): Uint8Array<ArrayBuffer> {
  const oldLength = new DataView(glb).getUint32(headerBytes, true);
  const written: Written = JSON.parse(new TextDecoder().decode(new Uint8Array(glb, jsonStart, oldLength)));
  const json = new TextEncoder().encode(JSON.stringify(change(written)));
  const length = Math.ceil(json.length / 4) * 4;
  const rest = new Uint8Array(glb, jsonStart + oldLength);
  // The exporter writes a binary chunk even with nothing in it, which isn't valid.
  const binary = rest.length > chunkHeaderBytes ? rest : new Uint8Array();

  const file = new Uint8Array(jsonStart + length + binary.length);
  file.set(new Uint8Array(glb, 0, jsonStart));
  file.set(json, jsonStart);
  file.fill(0x20, jsonStart + json.length, jsonStart + length);
  file.set(binary, jsonStart + length);
  const view = new DataView(file.buffer);
  view.setUint32(8, file.length, true);
  view.setUint32(headerBytes, length, true);
  return file;
}

/** glTF has no empty lists. */
const unlessEmpty = <Item>(list: readonly Item[]) => (list.length > 0 ? list : undefined);

/** GLTFExporter writes the library's meshes, materials, textures and lights, and the level's nodes replace its own. */
export async function writeGlb(library: Library, nodes: NodeList): Promise<Uint8Array<ArrayBuffer>> {
  const meshOf = new Map<Object3D, number>();
  const exporter = new GLTFExporter().register(() => ({
    writeNode(object, { mesh, extensions }) {
      if (typeof mesh === 'number') meshOf.set(object, mesh);
      Object.assign(library.extensions.get(object) ?? {}, extensions);
    },
  }));
  const glb = await exporter.parseAsync(library.scene, { binary: true });
  if (!(glb instanceof ArrayBuffer)) throw new TypeError('GLTFExporter gave no binary file.');

  return withJson(glb, (written) => {
    const primitivesOf = (object: Object3D) => written.meshes?.[meshOf.get(object) ?? -1]?.primitives ?? [];
    const meshes = library.meshes.map(({ name, primitives }) => ({
      name,
      primitives: primitives.flatMap(primitivesOf),
    }));
    return {
      ...written,
      scene: 0,
      scenes: [{ nodes: unlessEmpty(nodes.tops) }],
      nodes: unlessEmpty(nodes.all),
      meshes: unlessEmpty(meshes),
    };
  });
}
