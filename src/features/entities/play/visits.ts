import type { CommonCast } from '../common-api';
import type { Actor } from './actor';

/** Gives `cast.visit`, which remembers where each visitor was. Nobody comes or goes while the game is paused. */
export function createVisiting<Point extends object>(
  at: (point: Point) => Actor[],
  isPaused: () => boolean,
): CommonCast<Point>['visit'] {
  const insides = new WeakMap<object, ReadonlySet<Actor>>();
  return (visitor, point) => {
    if (isPaused()) return;
    const before = insides.get(visitor) ?? new Set();
    const now = new Set(point && at(point));
    insides.set(visitor, now);
    for (const actor of before) if (!now.has(actor)) actor.touch('left', visitor);
    for (const actor of now) if (!before.has(actor)) actor.touch('entered', visitor);
  };
}
