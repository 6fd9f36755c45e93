import { isList, type Json, type Path } from 'midplay/json';
import { lastWritten } from 'midplay/live';
import type { Object3D } from 'three';
import { lookOf } from './look';
import { propertyAt } from './properties';

/** Once seen it is remembered, since a paused game changes nothing. */
const changed = new WeakMap<object, Set<string>>();

/** Whether the game has been seen to set a field itself: over an edit, or for a pose, since the object was made. */
export function isSetByGame(object: Object3D, path: Path): boolean {
  const property = propertyAt(object, path);
  if (!property) return false;
  const { owner, key } = property;
  const expected = lastWritten(owner, key) ?? (path.length === 1 ? lookOf(object).pose[key] : undefined);
  if (expected !== undefined && !isNear(property.read(), expected)) {
    changed.set(owner, (changed.get(owner) ?? new Set<string>()).add(key));
  }
  return changed.get(owner)?.has(key) ?? false;
}

/** A pose that has been through a matrix differs in its last digits. */
function isNear(a: Json, b: Json): boolean {
  if (isList(a) && isList(b)) return a.every((part, axis) => Math.abs(Number(part) - Number(b[axis])) < 1e-4);
  return a === b;
}
