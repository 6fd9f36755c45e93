import type { Door, PlacedRoom } from '../layout';
import { add, atHeight, dot, lengthOf } from '../pose';
import { describeDoor } from '../snap';
import type { Growth } from './growth';
import { counted, quoted } from './options';
import { Shortfall, type Work } from './shortfall';
import type { Stocked } from './stock';

/**
 * Lays one row of rooms until it is `distance` doors from the dungeon's root, backing out of dead ends. With `end`,
 * its last room is of that prefab. Returns the last room.
 */
export function* layPath(growth: Growth, distance: number, end?: Stocked): Work<PlacedRoom> {
  const { dungeon, random } = growth;
  const origin = dungeon.root?.room.position ?? [0, 0, 0];

  /** A walk that wanders freely soon walls itself in, so doors that face away from the start are more likely. */
  function outwardness({ position, direction }: Door): number {
    const away = atHeight(add(position, origin, -1), 0);
    return 1.15 + dot(away, direction) / (lengthOf(away) || 1);
  }

  const first = dungeon.rooms.length;
  const hadFewDoors = growth.openDoors.length < 3;
  /** A row of plain corridors between two dead ends would leave nowhere to grow from. */
  const needsBranch = () => hadFewDoors && dungeon.rooms.length === first;

  function* waysOn(doors: Iterable<Door>): Generator<{ room: PlacedRoom; isLast: boolean }> {
    for (const door of doors) {
      const isLast = dungeon.distanceOf(door.room) + 1 >= distance;
      const leading = [...growth.candidates(needsBranch() ? 3 : 2)].filter(({ sockets }) => sockets.length > 1);
      for (const room of growth.waysAt(door, isLast && end ? [end] : leading)) yield { room, isLast };
    }
  }

  const furthestFirst = [...random.shuffled(growth.openDoors.slice(-2000))]
    .filter(({ room }) => dungeon.distanceOf(room) < Infinity)
    .sort((a, b) => dungeon.distanceOf(b.room) - dungeon.distanceOf(a.room));
  const forks = [waysOn(furthestFirst)];
  for (let tries = 0; tries < 1000 + 40 * distance && forks.length > 0; tries++) {
    const next = forks.at(-1)?.next();
    if (!next || next.done) {
      forks.pop();
      if (forks.length > 0) dungeon.takeBack();
      continue;
    }
    const { room, isLast } = next.value;
    yield;
    if (dungeon.left < (isLast ? 1 : 2) || dungeon.neighboursFor(room)?.length !== 1) continue;
    dungeon.add(room);
    if (isLast) {
      for (const { doors } of dungeon.rooms.slice(first)) growth.open(doors);
      return room;
    }
    const free = room.doors.filter((door) => dungeon.isFree(door));
    forks.push(waysOn(random.shuffled(free, outwardness)));
  }
  const { options } = dungeon;
  const far = options.leastDistance ? ` ${counted(options.leastDistance, 'door')} away` : '';
  const types = [...new Set(end?.sockets.map(describeDoor))].join(' or a ');
  throw new Shortfall(
    end ? `no way leads to a place${far} for ${quoted(options, end.id)}, by a ${types}` : `no way leads${far}`,
  );
}
