import type { Room } from './kind';
import type { Door, Layout } from './layout';
import type { RoomsRuntime } from './link';

export interface Verdict {
  /** How many doors would join. */
  readonly joins: number;
  /** Why the rooms can't stand there. */
  readonly reason?: string;
}

export const titleOf = ({ name, prefab }: Room, { placements }: Pick<RoomsRuntime, 'placements'>): string =>
  name || placements.prefabs.nameOf(prefab);

/** Whether a door would be free once the rooms that are `leaving` have gone. */
export function isFree(layout: Layout, door: Door, leaving: ReadonlySet<string>): boolean {
  const partner = layout.partnerOf(door);
  return !leaving.has(door.room) && (!partner || leaving.has(partner.room));
}

/** What would come of placing some rooms, once those that are `leaving` have gone. */
export function judge(runtime: RoomsRuntime, rooms: readonly Room[], leaving: ReadonlySet<string>): Verdict {
  const { layout } = runtime;
  let count = 0;
  let reason: string | undefined;
  for (const room of rooms) {
    const standing = layout.stand('', room, runtime.measured(room.prefab).shape);
    const joins = standing.doors.flatMap((door) => {
      const other = layout.facing(door).find((candidate) => isFree(layout, candidate, leaving));
      return other ? [[door, other] as const] : [];
    });
    count += joins.length;
    if (reason) continue;
    const blocker = layout.overlapping(standing).find((id) => !leaving.has(id));
    const other = blocker === undefined ? undefined : layout.rooms.get(blocker);
    reason = other ? `It would overlap "${titleOf(other.room, runtime)}".` : runtime.refuse?.(room, joins);
  }
  return { joins: count, ...(reason && { reason }) };
}
