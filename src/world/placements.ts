import { createLink, type FeatureContext } from 'midplay';
import { requestFor } from './request';
import { type Member, type SharedWorld, sharedWorld } from './shared-world';
import type { Placements, PlacementsOptions } from './types';

/** In use while any feature places things. */
export const joinedWorldLink = /* @__PURE__ */ createLink<SharedWorld>();

const members = new WeakMap<Placements, Member>();

export function memberOf(placements: Placements): Member {
  const member = members.get(placements);
  if (!member) throw new TypeError('Pass what `usePlacements` returned.');
  return member;
}

/**
 * Lets a feature put prefabs in the world, which then draws, culls, lights and picks them, within the budget. Throws
 * without a `scene`, unless the game already uses `world`.
 */
export function usePlacements(context: FeatureContext, options: PlacementsOptions = {}): Placements {
  return joinWorld(context, options);
}

export function joinWorld(
  context: FeatureContext,
  options: PlacementsOptions,
  settings?: Member['settings'],
): Placements {
  const world = context.need(sharedWorld);
  const scene = options.scene ?? world.main?.scene;
  if (!scene?.isObject3D)
    throw new TypeError('There is nowhere to place things. Give a `scene`, or use `world({ scene })` first.');
  const member = world.join(context, scene, settings);
  for (const [id, prefab] of Object.entries(options.prefabs ?? {})) member.prefabs.register(id, prefab);
  const placements = createPlacements(context, world, member);
  members.set(placements, member);
  joinedWorldLink.share(context, world);
  return placements;
}

function createPlacements(context: FeatureContext, world: SharedWorld, { set, prefabs }: Member): Placements {
  let isEnded = false;
  context.onDispose(() => {
    isEnded = true;
  });
  return {
    prefabs,
    root: set.scenery.root,
    set(source, placed, options = {}) {
      const request = requestFor(placed);
      if (!isEnded) set.set(source, request, options);
      return () => {
        if (set.find(source)?.request === request) set.delete(source);
      };
    },
    flush: () => world.flush(),
    instances: (of) => set.instances(of),
    refusalOf: (source) => set.find(source)?.refusal,
    pick: (ray, options = {}) => world.pick(ray, options),
    hide: (kind, id, isHidden, reason = '') => world.hide(kind, id, isHidden, reason),
    on: set.events.on,
  };
}
