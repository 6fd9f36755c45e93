import type { DungeonOptions, PrefabShare } from '../generator/options';
import { gamesKit, type RoomPrefabs } from './room-prefabs';

/** How surely a prefab is meant for a dungeon: as a room, as a tile, as any model, as a prop, or not at all. */
function rankOf(prefabs: RoomPrefabs, id: string): number {
  const { hasOwnDoors, isWall, footprint } = prefabs.measured(id);
  if (hasOwnDoors && !isWall) return 4;
  if (isWall || prefabs.isMade(id)) return 0;
  const isImported = prefabs.kitOf(id) !== gamesKit;
  if (footprint && (prefabs.markupOf(id)?.tile || !isImported)) return 3;
  return isImported || prefabs.isOwn(id) ? 2 : 1;
}

/** The kit that a game most likely means: one with a start, or else with whole rooms, or else with the surest pieces. */
export function likeliestKit(prefabs: RoomPrefabs): string {
  const scoreOf = (id: string) => {
    const isWhole = prefabs.isMade(id) || prefabs.measured(id).marked.sockets.size > 0;
    const rank = rankOf(prefabs, id);
    return prefabs.markupOf(id)?.role === 'start' ? 9 : rank + Number(isWhole && rank > 0);
  };
  const [best] = prefabs.ids.map((id) => ({ id, score: scoreOf(id) })).sort((a, b) => b.score - a.score);
  return prefabs.kitOf(best?.id ?? '');
}

/** What the designer has said of some prefabs, as the generator's options. Of the rest, only the surest have a weight. */
export function recipeFor(
  prefabs: RoomPrefabs,
  ids: readonly string[],
  roles: Pick<DungeonOptions, 'start' | 'end'> = {},
): Pick<DungeonOptions, 'start' | 'end'> & { readonly prefabs: Record<string, PrefabShare> } {
  const withRole = (role: string) => ids.toSorted().find((id) => prefabs.markupOf(id)?.role === role);
  const { start = withRole('start'), end = withRole('end') } = roles;
  const surest = ids.reduce((most, id) => Math.max(most, rankOf(prefabs, id)), 1);
  const usual = ids.filter((id) => rankOf(prefabs, id) === surest);
  const others = usual.filter((id) => id !== start && id !== end);
  const weighted = new Set(others.length > 0 ? others : usual);
  const shares = ids.map((id) => {
    const { weight = Number(weighted.has(id)), least, most } = prefabs.markupOf(id) ?? {};
    return [id, { weight, least, most }] as const;
  });
  return { prefabs: Object.fromEntries(shares), start, end };
}
