import { cornerCount, forEachCorner, isDrawn, isLod, isMesh, matrixIn, shapesOf, shownNodes } from 'midplay/scene';
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  type Matrix4,
  type Mesh,
  type Object3D,
  Ray,
  Vector3,
} from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { type Ground, groundsBySpace } from './ground';

/**
 * The highest surface that an object draws, as it stands now. Called directly it answers in world space, and given to
 * `curves` in the space of their `scene`. It works on its own copy of the triangles, so call it again after the object
 * moves or changes. What Midplay placed under the object is left out.
 */
export function meshGround(object: Object3D): Ground {
  const corners = cornersOf(object);
  const ground = groundOver(corners, matrixIn(object));
  groundsBySpace.set(ground, (space) => groundOver(corners, matrixIn(object, space)));
  return ground;
}

const isCoarseLevel = (node: Object3D) =>
  !!node.parent && isLod(node.parent) && node.parent.levels.findIndex(({ object }) => object === node) > 0;

function meshesOf(object: Object3D): Mesh[] {
  const isLeftOut = (node: Object3D) => node.userData.midplay === true || isCoarseLevel(node);
  const drawn = shownNodes(object, isLeftOut).filter(isDrawn).filter(isMesh);
  if (drawn.length > 0) return drawn;
  // An object with nothing to show is the game's collision shape, and is meant as it is.
  const allIn = (node: Object3D): Object3D[] => (isLeftOut(node) ? [] : [node, ...node.children.flatMap(allIn)]);
  return allIn(object)
    .filter(({ layers }) => layers.mask)
    .filter(isMesh);
}

/** Three numbers for each corner of each triangle, in the object's own axes. */
function cornersOf(object: Object3D): Float32Array {
  const pieces = meshesOf(object).flatMap((mesh) =>
    shapesOf(mesh).flatMap(({ geometry, matrices }) =>
      matrices.map((own) => ({ geometry, matrix: matrixIn(mesh, object).multiply(own) })),
    ),
  );
  const corners = new Float32Array(pieces.reduce((sum, { geometry }) => sum + cornerCount(geometry), 0) * 3);
  let filled = 0;
  for (const { geometry, matrix } of pieces) {
    forEachCorner(geometry, (vertex) => vertex.applyMatrix4(matrix).toArray(corners, 3 * filled++));
    filled -= filled % 3;
  }
  return corners.subarray(0, filled * 3);
}

function groundOver(corners: Float32Array, matrix: Matrix4): Ground {
  const ray = new Ray(new Vector3(), new Vector3(0, -1, 0));
  let tree: MeshBVH | undefined;
  return (x, z) => {
    if (corners.length === 0) return undefined;
    tree ??= new MeshBVH(
      new BufferGeometry().setAttribute('position', new BufferAttribute(corners.slice(), 3).applyMatrix4(matrix)),
    );
    ray.origin.set(x, (tree.geometry.boundingBox?.max.y ?? 0) + 1, z);
    return tree.raycastFirst(ray, DoubleSide)?.point.y;
  };
}
