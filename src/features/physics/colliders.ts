import { defineFeature } from 'midplay';
import { followWorld } from './follow-world';
import type { Collider, NearOptions, VolumeEvent } from './types';

export interface CollidersOptions {
  /**
   * Called for each collider that appears: at once, and then inside `midplay.update`. It returns what to call when that
   * one goes or changes. What either throws is listed among the problems.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no `return` gives void, not undefined
  add(collider: Collider): (() => void) | void;
  readonly near?: NearOptions;
}

/** What a game can ask of the colliders that it has been given. */
export interface Colliders {
  /** Those that have been added and not removed. */
  list(): Collider[];
  /** Fires `entered` or `left` on the entity whose sensor this is, for an engine that has found something in it. */
  touch(sensor: Collider, event: VolumeEvent, other?: unknown): void;
}

/** Gives any physics engine the colliders of all that is placed, and entities' volumes as sensors. */
export const colliders = /* @__PURE__ */ defineFeature('colliders', (context, options: CollidersOptions): Colliders => {
  if (typeof options?.add !== 'function') throw new TypeError('`colliders` needs an `add` function to give them to.');
  const added = followWorld(context, {
    near: options.near,
    add(collider) {
      const remove = options.add(collider);
      return { remove: typeof remove === 'function' ? () => remove() : undefined };
    },
  });
  return {
    list: () => added.list(),
    touch: (sensor, event, other) => added.thingOf(sensor)?.volume?.touch(event, other),
  };
});
