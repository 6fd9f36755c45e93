import type { Door, Layout } from './layout';

/**
 * Walks out from some rooms, nearest first, until it reaches `goal` or runs out of doors. Gives each room that it
 * reached, with the door of the room before that led there.
 */
export function explore(layout: Layout, starts: readonly string[], goal?: string): Map<string, Door | undefined> {
  const reached = new Map<string, Door | undefined>(
    starts.filter((id) => layout.rooms.has(id)).map((id) => [id, undefined]),
  );
  // A Map's iterator also visits what is added meanwhile, which makes it the queue.
  for (const id of reached.keys()) {
    if (id === goal) break;
    for (const door of layout.rooms.get(id)?.doors ?? []) {
      const next = layout.partnerOf(door)?.room;
      if (next !== undefined && !reached.has(next)) reached.set(next, door);
    }
  }
  return reached;
}

export interface Route {
  /** From the first room to the last. */
  readonly rooms: string[];
  /** The door by which to leave each room but the last. */
  readonly doors: Door[];
}

export function findRoute(layout: Layout, from: string, to: string): Route | undefined {
  const reached = explore(layout, [from], to);
  if (!reached.has(to)) return undefined;
  const doors: Door[] = [];
  for (let door = reached.get(to); door; door = reached.get(door.room)) doors.push(door);
  doors.reverse();
  return { rooms: [...doors.map(({ room }) => room), to], doors };
}
