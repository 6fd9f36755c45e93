import { BackSide, Box3, Matrix4, Mesh, type Object3D, Sphere, Vector3 } from 'three';
import { materialsOf } from '../properties';

/** The bounds of an object's meshes in its own axes, so that an outline turns with it. */
export function localBounds(object: Object3D): Box3 {
  const [bounds, part] = [new Box3(), new Box3()];
  object.updateWorldMatrix(true, true);
  const toLocal = new Matrix4().copy(object.matrixWorld).invert();
  object.traverse((inner) => {
    const box = inner instanceof Mesh && boxOf(hasOwnBounds(inner) ? inner : inner.geometry);
    if (box) bounds.union(part.copy(box).applyMatrix4(toLocal.clone().multiply(inner.matrixWorld)));
  });
  return bounds.isEmpty() ? bounds.setFromCenterAndSize(new Vector3(), new Vector3(0.4, 0.4, 0.4)) : bounds;
}

/** A geometry, or an instanced or skinned mesh, whose bounds aren't its geometry's. */
interface Bounded {
  boundingBox: Box3 | null;
  computeBoundingBox(): void;
}

const hasOwnBounds = (mesh: object): mesh is Bounded => 'computeBoundingBox' in mesh;
const measured = new WeakMap<Bounded, Box3 | null>();

/** A box left on the game's geometry would go stale as the game reshapes it, and then spoil its raycasts. */
function boxOf(owner: Bounded): Box3 | null {
  if (!owner.boundingBox && !measured.has(owner)) {
    owner.computeBoundingBox();
    measured.set(owner, owner.boundingBox);
    owner.boundingBox = null;
  }
  return owner.boundingBox ?? measured.get(owner) ?? null;
}

const sizeOf = (object: Object3D) =>
  localBounds(object).applyMatrix4(object.matrixWorld).getSize(new Vector3()).length();

/** A mesh that is seen from inside. It can be selected in the outliner. */
export const isSky = (object: Object3D): boolean => materialsOf(object).every(({ side }) => side === BackSide);

/** Whether a point is nearer to the object's middle than its own corners are, as the camera is to the ground's. */
export function surrounds(object: Object3D, point: Vector3): boolean {
  return localBounds(object).applyMatrix4(object.matrixWorld).getBoundingSphere(new Sphere()).containsPoint(point);
}

/** The object and what is inside it, or nothing if that is more than a handful. */
export function partsOf(object: Object3D, most = 16): Object3D[] {
  const parts = [object];
  for (const part of parts) {
    if (parts.length + part.children.length > most + 1) return [];
    parts.push(...part.children);
  }
  return parts;
}

/**
 * A clicked mesh and the groups that are one thing with it, outermost first: a lamp and its post, but not the street.
 * A group counts if it has few parts and they sit close together.
 */
export function wholesOf(mesh: Object3D): Object3D[] {
  const { parent } = mesh;
  if (!parent?.parent || partsOf(parent).length === 0) return [mesh];
  const size = sizeOf(parent);
  const isOneThing = size <= 2 * Math.max(...parent.children.map(sizeOf)) && size <= 12 * sizeOf(mesh);
  return isOneThing ? [...wholesOf(parent), mesh] : [mesh];
}
