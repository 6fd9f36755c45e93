import type { Object3D } from 'three';
import type { Items } from './items';

/**
 * The ids of the objects to hide so that only these show. Hiding an object hides all in it, so what holds one of
 * them, a light or something that Midplay placed is gone into instead.
 */
export function othersThan(items: Items, kept: readonly string[]): string[] {
  const shown = new Set(kept.map((id) => items.objectOf({ id })));
  const holders = new Set<Object3D>();
  const isNeeded = (object: Object3D) => shown.has(object) || 'isLight' in object || object.userData.midplay === true;
  const { scene } = items.view.index;
  scene.traverse((object) => isNeeded(object) && object.traverseAncestors((holder) => holders.add(holder)));

  function within(object: Object3D): string[] {
    if (isNeeded(object)) return [];
    return holders.has(object) ? object.children.flatMap(within) : [items.idOf(object) ?? []].flat();
  }
  return shown.has(scene) ? [] : scene.children.flatMap(within);
}
