import type { Vector3Like } from 'three';
import type { Cast, Entity } from '../api';

/** Gives `cast.visit`, which remembers where each visitor was. */
export function createVisiting(at: (point: Vector3Like) => Entity[]): Cast['visit'] {
  const insides = new WeakMap<object, readonly Entity[]>();
  return (visitor, point) => {
    const before = insides.get(visitor) ?? [];
    const now = point ? at(point) : [];
    insides.set(visitor, now);
    for (const entity of before) if (!now.includes(entity)) entity.emit('left', visitor);
    for (const entity of now) if (!before.includes(entity)) entity.emit('entered', visitor);
  };
}
