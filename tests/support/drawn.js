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
