import { drawnBounds, isDrawable, isLight } from 'midplay/scene';
import { BackSide, type Box3, type Object3D, Sphere, Vector3 } from 'three';
import { materialsOf } from '../properties';

/** In its own axes, so that an outline turns with it. What draws nothing gets a small box. */
export function localBounds(object: Object3D): Box3 {
  const bounds = drawnBounds(object);
  object.updateWorldMatrix(true, false);
  return bounds.isEmpty() ? bounds.setFromCenterAndSize(new Vector3(), new Vector3(0.4, 0.4, 0.4)) : bounds;
}

export const worldBounds = (object: Object3D): Box3 => localBounds(object).applyMatrix4(object.matrixWorld);

const sizeOf = (object: Object3D) => worldBounds(object).getSize(new Vector3()).length();

/** Where the gizmo takes hold, in the world: the pivot, unless an exporter has left that far from what is drawn. */
export function handleOf(object: Object3D): Vector3 {
  const bounds = localBounds(object);
  const pivot = new Vector3();
  const isPivotFar = bounds.distanceToPoint(pivot) > bounds.min.distanceTo(bounds.max);
  return (isPivotFar ? bounds.getCenter(pivot) : pivot).applyMatrix4(object.matrixWorld);
}

/** A mesh that is seen from inside. It can be selected in the outliner. */
export const isSky = (object: Object3D): boolean => materialsOf(object).every(({ side }) => side === BackSide);

/** Whether a point is nearer to the object's middle than its own corners are, as the camera is to the ground's. */
export const surrounds = (object: Object3D, point: Vector3): boolean =>
  worldBounds(object).getBoundingSphere(new Sphere()).containsPoint(point);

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

/** Whether a group is one figure, of however many parts, rather than a yard with things in it. */
function isFigure(group: Object3D): boolean {
  const sizes = group.children.map(sizeOf).sort((a, b) => a - b);
  const usual = sizes[(sizes.length - 1) >> 1] ?? 0;
  const largest = sizes.at(-1) ?? 0;
  const size = sizeOf(group);
  return size <= 3 * largest && size <= 8 * usual && sizes.length > 1;
}

/** The things under `root` that `isIn` accepts. A figure is taken whole or not at all, unless only parts are in. */
export function thingsIn(root: Object3D, isIn: (object: Object3D) => boolean): Object3D[] {
  const parts: Object3D[] = [];
  function visit(object: Object3D, found: Object3D[]) {
    if (!object.visible || object.userData.midplay === true) return;
    const [only, second] = object.children;
    const isWrapper = only && !second && partsOf(object).length > 0;
    const isThing = isLight(object) || isDrawable(object) || isWrapper || (second && isFigure(object));
    if (isThing && isIn(object)) found.push(object);
    else for (const child of object.children) visit(child, isThing && !isWrapper ? parts : found);
  }
  const wholes: Object3D[] = [];
  for (const child of root.children) visit(child, wholes);
  return wholes.length > 0 ? wholes : parts;
}
