import type { Prefabs } from 'midplay/world';
import type { Rule } from './kind';
import type { BoundsOf } from './placement/axes';

/** The prefabs that a rule names, each with the share of its instances that it should get. */
export function sharesOf({ prefabs, pick, mode, post }: Rule): Map<string, number> {
  const weightOf = (weight: number) => (pick === 'turn' ? 1 : weight);
  const total = prefabs.reduce((sum, { weight }) => sum + weightOf(weight), 0) || 1;
  const postShare = mode === 'fit' && post !== undefined ? 0.5 : 0;
  const shares = new Map(post !== undefined && postShare ? [[post, postShare]] : []);
  for (const { id, weight } of prefabs)
    shares.set(id, (shares.get(id) ?? 0) + ((1 - postShare) * weightOf(weight)) / total);
  return shares;
}

/** How many of each prefab there are among so many instances. */
export const sharedOut = (shares: ReadonlyMap<string, number>, count: number): Map<string, number> =>
  new Map([...shares].map(([id, share]) => [id, Math.floor(count * share)]));

/** A missing prefab has the bounds of its placeholder. */
export const boundsIn =
  (prefabs: Prefabs): BoundsOf =>
  (id) => {
    const { min, max } = (prefabs.get(id) ?? prefabs.placeholder).bounds;
    return { min: min.toArray(), max: max.toArray() };
  };
