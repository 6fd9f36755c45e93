// For a test to import into any page that has a game.
import { exportGlb } from 'midplay/export';
import { Box3, Vector3 } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

export const load = async (bytes) =>
  (await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(bytes.buffer, '')).scene;

/** The bounds, from every vertex, and the triangles of what is under an object. */
export function measure(object) {
  object.updateMatrixWorld(true);
  const bounds = new Box3();
  const vertex = new Vector3();
  let triangles = 0;
  object.traverse((mesh) => {
    if (!mesh.isMesh) return;
    const { index, attributes } = mesh.geometry;
    for (let use = 0; use < (mesh.isInstancedMesh ? mesh.count : 1); use++) {
      const matrix = mesh.matrixWorld.clone();
      if (mesh.isInstancedMesh) matrix.multiply(matrix.clone().fromArray(mesh.instanceMatrix.array, use * 16));
      triangles += (index ?? attributes.position).count / 3;
      for (let at = 0; at < attributes.position.count; at++)
        bounds.expandByPoint(vertex.fromBufferAttribute(attributes.position, at).applyMatrix4(matrix));
    }
  });
  return { bounds: [...bounds.min, ...bounds.max], triangles };
}

/** Exports, and tells what three.js makes of the file. `selection` is a list of `[kind's name, id]`. */
export async function exportAndLoad(midplay, { selection, ...options } = {}) {
  const leftOut = [];
  const kindOf = (name) => midplay.document.kinds.find((kind) => kind.name === name);
  const bytes = await exportGlb(midplay, {
    ...options,
    selection: selection?.map(([kind, id]) => ({ kind: kindOf(kind), id })),
    onLeftOut: (sentence) => leftOut.push(sentence),
  });
  const scene = await load(bytes);
  const whole = measure(scene);
  const records = {};
  scene.traverse((node) => {
    const { kind, id, part, name, ...extras } = node.userData;
    if (!kind) return;
    const { parent } = node;
    const key = [kind, id, part].filter(Boolean).join(' ');
    records[key] = { name, extras, above: parent.userData.name, matrix: node.matrixWorld.elements, ...measure(node) };
  });
  return { base64: bytes.toBase64(), leftOut, records, ...whole };
}
