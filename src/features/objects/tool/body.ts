import { Euler, type EulerOrder, MathUtils, type Object3D, Quaternion, Vector3 } from 'three';
import type { Transaction } from '../../../document/types';
import { round } from '../../../editor/tidy';
import type { ToolContext } from '../../../editor/tool';
import type { Body, Move, Viewport } from '../../../editor/viewport/types';
import { objectKind } from '../kind';
import { isSky, localBounds, surrounds, wholesOf } from './extent';
import type { Items } from './items';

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

  return {
    pick(ray) {
      const hit = viewport.raycast(ray, (object) => items.isFree(object) && !isSky(object));
      // In another tool, a click on the ground means "nothing" rather than "take me to the objects tool".
      if (hit && !tool.isActive && surrounds(hit.object, ray.origin)) return undefined;
      const wholes = hit ? wholesOf(hit.object).filter((object) => items.of(object)) : [];
      // The first click takes the whole thing, and each further one goes a step into it.
      const depth = selection.items.length === 1 ? wholes.findIndex(isSelected) : -1;
      const object = wholes[depth + 1] ?? wholes.at(-1);
      const item = object && items.of(object);
      return hit && item && { ...item, distance: hit.distance };
    },
    items() {
      const things = new Set<Object3D>();
      items.index.scene.traverseVisible((object) => {
        const isCovered = object.parent && things.has(object.parent);
        if (('isMesh' in object || 'isLight' in object) && !isCovered && items.of(object))
          things.add(wholesOf(object)[0] ?? object);
      });
      return [...things].flatMap((object) => (items.isFree(object) && items.of(object)) || []);
    },
    bounds(item) {
      const object = items.objectOf(item);
      return object?.parent ? { box: localBounds(object), matrix: object.matrixWorld } : undefined;
    },
    pose(item) {
      const object = item.part === undefined ? items.objectOf(item) : undefined;
      if (!object?.parent || isCarried(object)) return undefined;
      const position = object.getWorldPosition(new Vector3()).toArray();
      return { position, quaternion: object.getWorldQuaternion(new Quaternion()), scale: object.scale.toArray() };
    },
    drag: () => (tx, moves) => {
      for (const move of moves) write(tx, items.objectOf(move.item), move);
    },
  };
}

/** Stores only what the drag changed, relative to the object's parent. */
function write(tx: Transaction, object: Object3D | undefined, { item, from, to }: Move): void {
  const parent = object?.parent;
  if (!object || !parent) return;
  const set = (field: string, values: number[]) => tx.set(objectKind, item.id, [field], tidy(values));
  const differs = (a: readonly number[], b: readonly number[] = []) =>
    a.some((value, axis) => Math.abs(value - (b[axis] ?? 0)) > 1e-4);

  if (differs(to.position, from.position)) set('position', parent.worldToLocal(new Vector3(...to.position)).toArray());
  if (differs(to.scale, from.scale)) set('scale', [...to.scale]);
  if (from.quaternion && from.quaternion.angleTo(to.quaternion) > 1e-6) {
    const local = parent.getWorldQuaternion(new Quaternion()).invert().multiply(to.quaternion);
    set('rotation', degreesOf(local, object.rotation.order));
  }
}

/** Of the two sets of angles for a turn, the one a person would write: (0, 120, 0) rather than (180, 60, 180). */
function degreesOf(turn: Quaternion, order: EulerOrder): number[] {
  const { x, y, z } = new Euler().setFromQuaternion(turn, order);
  const angles = [x, y, z].map(MathUtils.radToDeg);
  const flipped = angles.map((angle, axis) => (order[1] === 'XYZ'[axis] ? 180 - angle : angle + 180));
  const other = flipped.map((angle) => (angle > 180 ? angle - 360 : angle));
  const size = (all: number[]) => all.reduce((sum, angle) => sum + Math.abs(angle), 0);
  return (size(other) < size(angles) ? other : angles).map((angle) => Number(angle.toFixed(2)));
}
