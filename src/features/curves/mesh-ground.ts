import { BufferAttribute, BufferGeometry, DoubleSide, type Mesh, type Object3D, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import type { Ground } from './ground';

const isMesh = (node: Object3D): node is Mesh => 'isMesh' in node;

/**
 * The highest surface of an object's meshes, as they stand now, in world space. It works on its own copy of the
 * triangles, so call it again after the object moves or changes. What Midplay placed under the object is left out.
 */
export function meshGround(object: Object3D): Ground {
  object.updateWorldMatrix(true, true);
  const trees = meshesOf(object).map((mesh) => {
    const count = mesh.geometry.attributes.position?.count ?? 0;
    const positions = new Float32Array(count * 3);
    const vertex = new Vector3();
    for (let index = 0; index < count; index++) {
      mesh
        .getVertexPosition(index, vertex)
        .applyMatrix4(mesh.matrixWorld)
        .toArray(positions, index * 3);
    }
    const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
    // Building the tree reorders the index.
    geometry.setIndex(mesh.geometry.index?.clone() ?? null).computeBoundingBox();
    return { tree: new MeshBVH(geometry), top: geometry.boundingBox?.max.y ?? 0 };
  });

  const ray = new Ray(new Vector3(), new Vector3(0, -1, 0));
  return (x, z) => {
    let highest: number | undefined;
    for (const { tree, top } of trees) {
      ray.origin.set(x, top + 1, z);
      const hit = tree.raycastFirst(ray, DoubleSide);
      if (hit) highest = Math.max(highest ?? -Infinity, hit.point.y);
    }
    return highest;
  };
}

function meshesOf(node: Object3D): Mesh[] {
  if (node.userData.midplay) return [];
  const own = isMesh(node) && node.geometry.attributes.position?.count ? [node] : [];
  return [...own, ...node.children.flatMap(meshesOf)];
}
