import { type Door, type PlacedRoom, standsBefore } from '../layout';
import { apart } from '../pose';
import { buildingsAmong, distancesFrom } from '../routes';
import { type CorridorSearch, findCorridor, roomsOn } from './corridor';
import type { Growth } from './growth';
import { layPath } from './main-path';
import { Shortfall, type Work } from './shortfall';

interface LinkOptions extends Pick<CorridorSearch, 'from' | 'to' | 'mostTries' | 'mostRooms'> {
  /** Whether a room may stand with so many neighbours more than the two that it leads between. By default, with none. */
  allows?(room: PlacedRoom, neighbours: readonly string[], extra: number): boolean;
}

/** Adds a corridor between doors of a dungeon, of the prefabs that it has to spare. Returns whether one fitted. */
function* link(growth: Growth, { allows, mostRooms = Infinity, ...ends }: LinkOptions): Work<boolean> {
  const { dungeon, random } = growth;
  const stock = [...dungeon.stock.values()].filter((prefab) => dungeon.spareOf(prefab) > 0);
  // Where few doors are left, the corridor must bring some.
  const isCramped = growth.openCount < 4;
  const dearness = new Map(
    stock.map(({ id, sockets }) => [id, 1 + random.next() / 4 + (isCramped && sockets.length < 3 ? 0.3 : 0)]),
  );
  const { rooms } = yield* findCorridor({
    ...ends,
    layout: dungeon.layout,
    passages: stock.flatMap(({ passages }) => passages),
    mostRooms: Math.min(mostRooms, dungeon.left),
    dearness: ({ prefab }) => dearness.get(prefab) ?? 1,
    idAfter: (trail) => dungeon.nextId(trail.rooms),
    fits(room, trail, reaches) {
      const coming = roomsOn(trail);
      if (!dungeon.hasStockFor([...coming, room])) return false;
      if (reaches && dungeon.isShortCut(trail.source.room, reaches.room, trail.rooms + 2)) return false;
      const neighbours = dungeon.neighboursFor(room, coming);
      if (!neighbours) return false;
      const extra = neighbours.length - (reaches ? 2 : 1);
      return allows?.(room, neighbours, extra) ?? extra === 0;
    },
  });
  for (const room of rooms ?? []) dungeon.add(room);
  for (const { doors } of rooms ?? []) growth.open(doors);
  return rooms !== undefined;
}

/** So many doors are tried for one loop. The first half look only for a wide one. */
const doorsForLoop = 12;

/** Closes one loop with a short corridor. Returns whether it could. */
export function* closeLoop(growth: Growth): Work<boolean> {
  const { dungeon, caution } = growth;
  const { layout } = dungeon;
  const lengths = [...dungeon.stock.values()].flatMap(({ passages }) => passages.map(({ length }) => length));
  const reach = (lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 0) * 3;
  for (let turn = 0; turn < doorsForLoop; turn++) {
    const door = growth.anyDoor();
    if (!door || !growth.isOpen(door)) continue;
    const isWide = turn < doorsForLoop / 2 && caution < 3;
    const tooNear = distancesFrom(layout, isWide ? [door.room] : [], 3);
    const to = nearestTo(
      [door],
      layout.around(door.position, reach).flatMap(({ id, doors }) => (tooNear.has(id) ? [] : doors)),
    ).filter((other) => other !== door && growth.isOpen(other));
    const effort = 1 + Math.min(caution, 3);
    const search = { from: [door], to: to.slice(0, 8), mostTries: 30 * effort, mostRooms: 5 + 2 * effort };
    if (to.length === 0 || !(yield* link(growth, search))) continue;
    dungeon.loops++;
    return true;
  }
  return false;
}

/** Sorted by how near each is to any of some others. Ties go by id, since a layout lists its rooms in no order. */
function nearestTo(others: readonly Door[], doors: readonly Door[]): Door[] {
  const gapOf = (door: Door) =>
    others.reduce((least, { position }) => Math.min(least, apart(position, door.position)), Infinity);
  return doors
    .map((door) => ({ door, gap: gapOf(door), key: `${door.room} ${door.socket}` }))
    .sort((a, b) => a.gap - b.gap || (a.key < b.key ? -1 : 1))
    .map(({ door }) => door);
}

/** Joins each building of kept rooms to the one that holds `rootId`, the nearest first. */
export function* joinKept(growth: Growth, rootId: string, kept: readonly PlacedRoom[]): Work {
  const { dungeon } = growth;
  const { layout, options } = dungeon;
  const freeDoorsOf = (ids: readonly string[]) =>
    ids.flatMap((id) => layout.rooms.get(id)?.doors ?? []).filter((door) => dungeon.isFree(door));
  for (;;) {
    const [, ...others] = buildingsAmong(layout, [rootId, ...kept.map(({ id }) => id)]);
    const [nearest] = nearestTo(growth.openDoors.slice(-200), freeDoorsOf(others.flat()));
    const building = others.find((ids) => ids.includes(nearest?.room ?? '')) ?? others[0];
    if (!building) return;

    const doors = freeDoorsOf(building);
    const farEnough = () =>
      growth.openDoors.filter((own) => doors.some((door) => !dungeon.isShortCut(own.room, door.room, 2)));
    if (doors.length > 0 && farEnough().length === 0 && options.leastDistance) {
      yield* layPath(growth, options.leastDistance - 2);
    }
    const from = nearestTo(doors.slice(0, 200), farEnough()).slice(0, 16);
    const search = { from, to: nearestTo(from, doors).slice(0, 16), mostTries: 3000 };
    const waiting = others.map((ids) => ({ ids: new Set(ids), doors: freeDoorsOf(ids) }));
    const isMindful: LinkOptions['allows'] = (room, neighbours, extra) => {
      const met = waiting.filter(({ ids }) => neighbours.some((id) => ids.has(id)));
      const isWalledIn = ({ doors }: (typeof waiting)[number]) =>
        doors.length <= 2 && doors.some((door) => standsBefore(room, door));
      // Meeting another kept building on the way closes no loop.
      const passed = met.filter(({ ids }) => !building.some((id) => ids.has(id))).length;
      return extra <= passed && !waiting.some((other) => !met.includes(other) && isWalledIn(other));
    };
    const isJoined =
      doors.length > 0 &&
      ((yield* link(growth, { ...search, allows: isMindful })) ||
        (yield* link(growth, { ...search, allows: () => true })));
    if (!isJoined) throw new Shortfall(describeCutOff(growth, building, doors.length > 0));
    // A corridor may have joined others on its way.
    growth.open(dungeon.doorsReachedFrom(rootId));
  }
}

function describeCutOff({ dungeon }: Growth, [id = '']: readonly string[], hasDoor: boolean): string {
  const title = dungeon.titleOf(id);
  dungeon.hindrances.clear();
  return hasDoor
    ? `no corridor of the rooms that are left joins the kept room ${title} to the rest`
    : `the kept room ${title} has no free door that leads to the rest`;
}
