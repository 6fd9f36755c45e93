import { Matrix4, Vector3 } from 'three';

export const meshesIn = (scene) => scene.getObjectsByProperty('isMesh', true);

/** The world matrix of each copy of a prefab's mesh that a scene draws instanced. */
export function drawnMatrices(scene, { geometry, material }) {
  scene.updateMatrixWorld();
  return meshesIn(scene)
    .filter((mesh) => mesh.geometry === geometry && mesh.material === material)
    .flatMap((mesh) =>
      Array.from({ length: mesh.count }, (_, index) =>
        new Matrix4().fromArray(mesh.instanceMatrix.array, index * 16).premultiply(mesh.matrixWorld),
      ),
    );
}

/** Where those copies are, to three decimals and sorted. */
export function drawnPositions(scene, mesh) {
  return drawnMatrices(scene, mesh)
    .map((matrix) =>
      new Vector3()
        .setFromMatrixPosition(matrix)
        .toArray()
        .map((at) => Math.round(at * 1000) / 1000 + 0),
    )
    .sort();
}

/** The meshes that a renderer would be handed for a camera, found as three.js finds them, before its own culling. */
export function meshesSeen(scene, camera) {
  scene.updateMatrixWorld();
  camera.updateMatrixWorld();
  const seen = [];
  (function visit(node) {
    if (!node.visible) return;
    const isOnLayer = node.layers.test(camera.layers);
    if (isOnLayer && node.isLOD && node.autoUpdate) node.update(camera);
    if (isOnLayer && node.isMesh) seen.push(node);
    for (const child of node.children) visit(child);
  })(scene);
  return seen;
}

/** Where the instances of some instanced meshes are, as `drawnPositions` gives them. */
export const positionsIn = (meshes) =>
  meshes
    .flatMap((mesh) =>
      Array.from({ length: mesh.count }, (_, index) =>
        new Vector3()
          .fromArray(mesh.instanceMatrix.array, index * 16 + 12)
          .applyMatrix4(mesh.matrixWorld)
          .toArray()
          .map((at) => Math.round(at * 1000) / 1000 + 0),
      ),
    )
    .sort();
