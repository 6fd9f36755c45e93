import { createEmitter, defineFeature } from 'midplay';
import type { Object3D, Ray } from 'three';
import type { PlacedBy } from './instances/batch';
import { joinWorld } from './placements';
import type { Prefab } from './prefabs/model';
import { propsLink } from './props/link';
import { useProps } from './props/props';
import type { PickOptions, WorldHit } from './scenery';
import { sharedWorld } from './shared-world';
import type { InstanceFilter, WorldInstance } from './types';

export interface WorldOptions {
  /** Where the props go. Records are in this object's space. */
  readonly scene: Object3D;
  /** By id, for every feature that places things. They stay the game's, and are never changed or disposed. */
  readonly prefabs?: Readonly<Record<string, Object3D | Prefab>>;
  /** How many of the prefabs' lights shine at once, of each type: 8. Each lengthens every lit shader. */
  readonly lights?: number;
}

/** What a game can ask of all that is placed, by whichever feature. The answers are as of the last update. */
export interface World {
  /** Everything, or what a kind, a record or one part of that placed. */
  instances(of?: InstanceFilter): WorldInstance[];
  /** The nearest thing that is drawn on a world ray. */
  pick(ray: Ray, options?: PickOptions): WorldHit | undefined;
  /** Runs inside `midplay.update`, with the sources whose instances changed. Returns what stops it. */
  on(event: 'change', listener: (sources: readonly PlacedBy[]) => void): () => void;
  /** Adds or replaces a prefab. What uses it is placed again in the next update. */
  registerPrefab(id: string, prefab: Object3D | Prefab): void;
}

/** Draws the level's props, and holds the prefabs that every feature can place. */
export const world = /* @__PURE__ */ defineFeature('world', (context, options: WorldOptions): World => {
  if (!options?.scene?.isObject3D) throw new TypeError('`world` needs a `scene` to place things in.');
  const { lights } = options;
  if (lights !== undefined && !(Number.isInteger(lights) && lights >= 0 && lights <= 256)) {
    throw new RangeError(`\`lights\` is ${lights}; use a whole number from 0 to 256.`);
  }
  const placements = joinWorld(context, options, { lights });
  propsLink.share(context, useProps(context, placements));
  placements.flush();

  const shared = context.need(sharedWorld);
  const events = createEmitter<{ change: readonly PlacedBy[] }>();
  context.onDispose(shared.events.on('change', (sources) => events.emit('change', sources)));
  return {
    instances: (of) => shared.members.flatMap(({ set }) => set.instances(of)),
    pick: placements.pick,
    on: events.on,
    registerPrefab: placements.prefabs.register,
  };
});
