import {
  BackSide,
  type BufferGeometry,
  type Intersection,
  Matrix4,
  Mesh,
  type Object3D,
  Plane,
  type Ray,
  Raycaster,
  Sphere,
  Sprite,
  Vector3,
} from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import type { GameView } from './game-view';

/** Below this many corners, testing every triangle is quicker than keeping a tree. */
const treeFrom = 3000;

type Hit = Pick<Intersection, 'object' | 'point' | 'distance'>;

/** Casts rays at the game's own objects. Trees are built on first need and kept aside, so its geometry is untouched. */
export class Surfaces {
  readonly #trees = new WeakMap<BufferGeometry, { tree: MeshBVH; stamp: unknown[] }>();

  constructor(private readonly view: GameView) {}

  raycast(ray: Ray, accepts: (object: Object3D) => boolean = () => true): Hit | undefined {
    const { scene, camera } = this.view;
    const raycaster = Object.assign(new Raycaster(ray.origin, ray.direction), { camera });
    const hits: Intersection[] = [];
    const visit = (object: Object3D) => {
      if (!object.visible || object.userData.midplay === true) return;
      const isDrawn = (object instanceof Mesh || object instanceof Sprite) && object.layers.test(camera.layers);
      if (isDrawn && [object.material].flat().some(({ visible }) => visible) && accepts(object)) {
        if (isLargeAndRigid(object)) hits.push(...this.#castAtTree(object, ray));
        else object.raycast(raycaster, hits);
      }
      object.children.forEach(visit);
    };
    visit(scene);
    return hits.reduce<Hit | undefined>((best, hit) => (best && best.distance <= hit.distance ? best : hit), undefined);
  }

  groundAt(ray: Ray): Vector3 | undefined {
    const hit = this.raycast(ray, isSolid);
    return hit?.point ?? ray.intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3()) ?? undefined;
  }

  #castAtTree(mesh: Mesh, ray: Ray): Intersection[] {
    const { geometry, matrixWorld } = mesh;
    const around = geometry.boundingSphere && new Sphere().copy(geometry.boundingSphere).applyMatrix4(matrixWorld);
    if (around && !ray.intersectsSphere(around)) return [];

    const position = geometry.getAttribute('position');
    const stamp = [position, 'version' in position ? position.version : position.data.version, geometry.index?.version];
    let kept = this.#trees.get(geometry);
    if (!kept || stamp.some((part, index) => part !== kept?.stamp[index])) {
      // An indirect tree keeps its own order of triangles, instead of sorting the geometry's index.
      kept = { tree: new MeshBVH(geometry, { indirect: true, setBoundingBox: false }), stamp };
      this.#trees.set(geometry, kept);
    }
    const hit = kept.tree.raycastFirst(
      ray.clone().applyMatrix4(new Matrix4().copy(matrixWorld).invert()),
      mesh.material,
    );
    const point = hit?.point.applyMatrix4(matrixWorld);
    return point ? [{ object: mesh, point, distance: point.distanceTo(ray.origin) }] : [];
  }
}

function isLargeAndRigid(object: Object3D): object is Mesh {
  const isPlain =
    object instanceof Mesh && ['isInstancedMesh', 'isSkinnedMesh', 'isBatchedMesh'].every((flag) => !(flag in object));
  if (!isPlain || object.morphTargetInfluences) return false;
  const { index, attributes } = object.geometry;
  return ((index ?? attributes.position)?.count ?? 0) >= treeFrom;
}

/** Not a sky dome, a glow or a sprite. */
const isSolid = (object: Object3D) =>
  object instanceof Mesh && [object.material].flat().some(({ side, depthWrite }) => depthWrite && side !== BackSide);
