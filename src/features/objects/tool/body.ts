import type { Transaction } from 'midplay';
import { type Item, round, roundPoint, type ToolContext } from 'midplay/editor/shell';
import type { Body, Move, Viewport } from 'midplay/editor/viewport';
import { asMade } from 'midplay/scene';
import { type Object3D, type Ray, Vector3 } from 'three';
import { objectKind } from '../kind';
import { poseOf } from '../pose';
import { handleOf, isSky, localBounds, surrounds, thingsIn, wholesOf } from './extent';
import type { Items } from './items';
import { rotationFor, worldTurnOf } from './turning';

const tidy = (values: number[]) => values.map((value) => round(value, 6));

/** How the game's objects are picked, outlined and moved. */
export function createBody(tool: ToolContext, viewport: Viewport, items: Items): Body {
  const { selection } = tool;
  const isSelected = (object: Object3D) => {
    const item = items.of(object);
    return Boolean(item && selection.has(item));
  };
  const isCarried = ({ parent }: Object3D): boolean =>
    Boolean(parent?.parent && (isSelected(parent) || isCarried(parent)));

  /** What a click would take. The ground is what the camera stands within the reach of. */
  function find(ray: Ray): { item: Item | undefined; distance: number; isGround: boolean } | undefined {
    const hit = viewport.raycast(ray, (object) => items.isFree(object) && !isSky(object));
    if (!hit) return undefined;
    // Without perspective, a ray may begin far behind the camera.
    const eye = ray.closestPointToPoint(viewport.camera.getWorldPosition(new Vector3()), new Vector3());
    const isGround = surrounds(hit.object, eye);
    // In another tool, a click on the ground means "nothing" rather than "take me to the objects tool".
    if (isGround && !tool.isActive) return undefined;
    // A group that the camera stands in is the landscape, however few its parts.
    const isMeant = (object: Object3D) => items.of(object) && (object === hit.object || !surrounds(object, eye));
    const wholes = wholesOf(hit.object).filter(isMeant);
    // The first click takes the whole thing, and each further one goes a step into it.
    const depth = selection.items.length === 1 ? wholes.findIndex(isSelected) : -1;
    const object = wholes[depth + 1] ?? wholes.at(-1);
    return { item: object && items.of(object), distance: hit.distance, isGround };
  }

  return {
    pick(ray) {
      const found = find(ray);
      return found?.item && { ...found.item, distance: found.distance };
    },
    hover(ray) {
      const found = find(ray);
      // The pointer is nearly always on the ground, whose outline would only flicker about the horizon.
      return found?.item && { id: found.isGround ? undefined : found.item.id, distance: found.distance };
    },
    object(item) {
      const object = items.objectOf(item);
      return object?.parent && !items.isDeleted(object) ? object : undefined;
    },
    items(isInBox) {
      const isIn = (object: Object3D) => {
        const item = items.isFree(object) && !isEverywhere(object) && items.of(object);
        return item ? isInBox(item) : false;
      };
      return thingsIn(items.view.index.scene, isIn).flatMap((object) => items.of(object) ?? []);
    },
    bounds(item) {
      const object = items.objectOf(item);
      if (!object?.parent) return undefined;
      const box = items.isDeleted(object) ? asMade(object, () => localBounds(object)) : localBounds(object);
      object.updateWorldMatrix(true, false);
      return { box, matrix: object.matrixWorld };
    },
    pose(item) {
      const object = items.objectOf(item);
      if (!object?.parent || isCarried(object) || items.isDeleted(object)) return undefined;
      const position = handleOf(object).toArray();
      return { position, quaternion: worldTurnOf(object), scale: poseOf(object).scale.toArray() };
    },
    drag(dragged) {
      const pivots = new Map(
        items.objectsOf(dragged).map((object) => [object, object.getWorldPosition(new Vector3())]),
      );
      return (tx, moves, transform) => {
        for (const move of moves) {
          const object = items.objectOf(move.item);
          const pivot = object && pivots.get(object);
          if (object && pivot) write(tx, object, move, { from: pivot, to: pivot.clone().applyMatrix4(transform) });
        }
      };
    },
  };
}

/** A light whose position means nothing. */
export const isEverywhere = (object: Object3D): boolean => 'isAmbientLight' in object || 'isHemisphereLight' in object;

/** Stores only what the drag changed, relative to the object's parent. */
function write(
  tx: Transaction,
  object: Object3D,
  { item, from, to }: Move,
  pivot: { from: Vector3; to: Vector3 },
): void {
  const { parent } = object;
  if (!parent) return;
  const set = (field: string, values: number[]) => tx.set(objectKind, item.id, [field], tidy(values));
  const differs = (a: readonly number[], b: readonly number[] = []) =>
    a.some((value, axis) => Math.abs(value - (b[axis] ?? 0)) > 1e-4);

  const place = roundPoint(pivot.to.toArray());
  if (differs(place, pivot.from.toArray())) set('position', parent.worldToLocal(new Vector3(...place)).toArray());
  if (differs(to.scale, from.scale)) set('scale', [...to.scale]);
  if (from.quaternion && from.quaternion.angleTo(to.quaternion) > 1e-6)
    set('rotation', rotationFor(object, to.quaternion));
}
