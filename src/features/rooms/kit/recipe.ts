import type { DungeonOptions, PrefabShare } from '../generator/options';
import { gamesKit, type RoomPrefabs } from './room-prefabs';

/** How surely a prefab is meant for a dungeon: as a room, as a tile, as any model is, or not at all. */
function rankOf(prefabs: RoomPrefabs, id: string): number {
  const { hasOwnDoors, isWall, footprint } = prefabs.measured(id);
  if (hasOwnDoors && !isWall) return 3;
  if (isWall || prefabs.isMade(id)) return 0;
  return footprint && (prefabs.markupOf(id)?.tile || prefabs.kitOf(id) === gamesKit) ? 2 : 1;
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
