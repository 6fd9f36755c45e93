import type { Wire } from '../kind';

export const sceneKindName = 'hudScenes';
export const sceneEvents = ['shown', 'hidden'] as const;
export const sceneActions = ['show', 'hide', 'push'] as const;

/** One end of a wire: an entity, a HUD scene, or the HUD's events. */
export type End =
  { readonly sort: 'entity' | 'scene'; readonly id: string } | { readonly sort: 'hud'; readonly id?: undefined };

/** `holder` is the id of the entity whose record has the wire. */
export function sourceOf({ fromHud, fromScene }: Wire, holder: string): End {
  if (fromScene !== undefined) return { sort: 'scene', id: fromScene };
  return fromHud ? { sort: 'hud' } : { sort: 'entity', id: holder };
}

export function targetOf({ target, scene, event }: Wire, holder: string): End {
  if (scene !== undefined) return { sort: 'scene', id: scene };
  return event === undefined ? { sort: 'entity', id: target ?? holder } : { sort: 'hud' };
}
