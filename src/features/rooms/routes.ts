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

/** How many doors lie between each room that can be reached and the nearest of `starts`, up to `most`. */
export function distancesFrom(layout: Layout, starts: readonly string[], most = Infinity): Map<string, number> {
  const distances = new Map(starts.filter((id) => layout.rooms.has(id)).map((id) => [id, 0]));
  for (const [id, distance] of distances) {
    if (distance >= most) break;
    for (const next of layout.neighboursOf(id)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** Some rooms, sorted into those that lead to each other. */
export function buildingsAmong(layout: Layout, ids: Iterable<string>): string[][] {
  const seen = new Set<string>();
  const buildings: string[][] = [];
  for (const id of ids) {
    if (seen.has(id)) continue;
    const building = [...explore(layout, [id]).keys()];
    for (const other of building) seen.add(other);
    buildings.push(building);
  }
  return buildings;
}

/** How many joins of neighbours could go and leave all of one building in reach. Two doors side by side count once. */
export const loopsIn = (layout: Layout, building: readonly string[]): number =>
  building.reduce((sum, id) => sum + layout.neighboursOf(id).length, 0) / 2 - building.length + 1;

/** The loops of all the buildings that some rooms are in. */
export const loopsAmong = (layout: Layout, ids: Iterable<string>): number =>
  buildingsAmong(layout, ids).reduce((sum, building) => sum + loopsIn(layout, building), 0);
