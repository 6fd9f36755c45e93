import type { Box3, Mesh, Object3D } from 'three';

/**
 * Quantizing moves a mesh's origin to its middle, and makes up for that in its node's position, which a prefab
 * leaves behind. The file no longer says where the pivot was, so this can only be told, not mended.
 */
export function describeLostPivot(
  id: string,
  prefab: Object3D,
  meshes: readonly Mesh[],
  bounds: Box3,
): string | undefined {
  // GLTFLoader makes a node with several materials a group of meshes that aren't nodes, and so have no written name.
  const isOwnMesh = (mesh: Mesh) =>
    mesh === prefab || (mesh.parent === prefab && !!prefab.userData.name && !mesh.userData.name && !mesh.position.y);
  const isQuantized = meshes.some((mesh) => isOwnMesh(mesh) && mesh.geometry.attributes.position?.normalized);
  const isCentred = Math.abs(bounds.min.y + bounds.max.y) < -bounds.min.y / 100;
  if (!isQuantized || !isCentred || prefab.position.y === 0) return undefined;
  return (
    `Prefab "${id}" stands half buried, since quantizing its file moved its pivot to its middle. ` +
    'Pass a Group that holds it with its foot at the origin, or optimise the file without quantizing.'
  );
}
