import type { DungeonOptions, PrefabShare } from '../generator/options';
import type { RoomPrefabs } from './room-prefabs';

/** The weight of each of some prefabs that has been given none. Loose floors are no rooms, once there are rooms. */
export function usualWeights(prefabs: RoomPrefabs, ids: readonly string[]): Map<string, number> {
  const hasRooms = ids.some((id) => prefabs.measured(id).hasOwnDoors);
  return new Map(
    ids.map((id) => {
      const { hasOwnDoors, footprint } = prefabs.measured(id);
      const isRoom = hasOwnDoors || (!hasRooms && !footprint?.isWall);
      return [id, Number(isRoom && !prefabs.markupOf(id)?.role)];
    }),
  );
}

/** What the designer has said of some prefabs, as the generator's options. */
export function recipeFor(
  prefabs: RoomPrefabs,
  ids: readonly string[],
): Pick<DungeonOptions, 'start' | 'end'> & { readonly prefabs: Record<string, PrefabShare> } {
  const usual = usualWeights(prefabs, ids);
  const shares = ids.map((id) => {
    const { weight = usual.get(id), least, most } = prefabs.markupOf(id) ?? {};
    return [id, { weight, least, most }] as const;
  });
  const withRole = (role: string) => ids.toSorted().find((id) => prefabs.markupOf(id)?.role === role);
  return { prefabs: Object.fromEntries(shares), start: withRole('start'), end: withRole('end') };
}
