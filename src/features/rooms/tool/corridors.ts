import { findCorridor, type Passage, passagesThrough, roomsOn } from '../generator/corridor';
import { finish } from '../generator/shortfall';
import { titleOf } from '../judge';
import type { Room } from '../kind';
import type { Door, PlacedRoom } from '../layout';
import type { RoomsRuntime } from '../link';
import { describeDoor, doorsMeet, whyNotMeet } from '../snap';

/** It gives up after trying so many rooms, which takes about as long as a pointer may stall. */
const mostTries = 4000;

export interface Corridor {
  readonly rooms: readonly Room[];
  /** Why there is none. */
  readonly reason?: string;
}

const briefly = (length: number) => Number(length.toPrecision(3));

/** The ways through a kit's rooms. Its loose floors serve only where it has no others. */
function passagesFor(runtime: RoomsRuntime, door: Door): Passage[] {
  const { prefabs, layout } = runtime;
  const own = layout.rooms.get(door.room)?.room.prefab ?? '';
  const ids = prefabs
    .idsOfKit(prefabs.kitOf(own))
    .filter((id) => !runtime.measured(id).isWall)
    .sort((a, b) => Number(b === own) - Number(a === own));
  const through = (id: string) => passagesThrough(id, runtime.measured(id).shape);
  const marked = ids.filter((id) => runtime.measured(id).hasOwnDoors).flatMap(through);
  return marked.length > 0 && runtime.measured(own).hasOwnDoors ? marked : [...through(own), ...marked];
}

/** The shortest row of rooms that joins two free doors, or why none does. */
export function planCorridor(runtime: RoomsRuntime, from: Door, to: Door): Corridor {
  const { layout, refuse } = runtime;
  const { rules } = layout;
  const passages = passagesFor(runtime, from);
  const none = (reason: string) => ({ rooms: [], reason });
  if (passages.length === 0) return none('The kit has no piece with two doors.');
  const unmet = [from, to].find((door) => passages.every(({ entry }) => whyNotMeet(door, entry, rules)));
  if (unmet) return none(`No piece with two doors meets a ${describeDoor(unmet)}.`);
  const rise = Math.abs(to.position[1] - from.position[1]);
  if (rise > rules.distance && passages.every(({ offset }) => Math.abs(offset[1]) <= rules.distance)) {
    return none(`The doors are ${briefly(rise)} apart in height, and the kit has no stairs.`);
  }

  let hindrance: string | undefined;
  function whyNot(room: PlacedRoom, coming: readonly PlacedRoom[]): string | undefined {
    const blocker = layout.rooms.get(layout.overlapping(room)[0] ?? '');
    if (blocker) return `“${titleOf(blocker.room, runtime)}” is in the way.`;
    const doors = refuse ? [...layout.near(room.reach), ...coming].flatMap((other) => other.doors) : [];
    const joins = room.doors.flatMap((own) =>
      doors.flatMap((other) => (doorsMeet(own, other, rules) ? [[own, other] as const] : [])),
    );
    return refuse?.(room.room, joins);
  }
  /** A road goes on as a road, and not out through its verge. The rooms for the start and the end are a last resort. */
  function dearness({ prefab, entry, exit }: Passage): number {
    const keepsType = rules.typesMeet(entry.type, from.type) && rules.typesMeet(exit.type, from.type);
    return keepsType && !runtime.prefabs.markupOf(prefab)?.role ? 1 : 3;
  }
  function search(start: Door, goal: Door, tries: number) {
    const steps = findCorridor({
      ...{ layout, passages, from: [start], to: [goal], mostTries: tries },
      idAfter: (trail) => `corridor ${trail.rooms}`,
      dearness,
      fits(room, trail) {
        const reason = whyNot(room, roomsOn(trail));
        hindrance = reason ?? hindrance;
        return reason === undefined;
      },
    });
    return finish(steps);
  }

  // A door that is walled in shows at once from its own side, and only after a long search from the other.
  const backwards = search(to, from, 300);
  if (!backwards.rooms && backwards.tries < 300)
    return none(`Nothing leads away from that door. ${hindrance ?? ''}`.trim());
  hindrance = undefined;
  const { rooms, tries, nearestMiss } = search(from, to, mostTries);
  if (rooms) return { rooms: rooms.map(({ room }) => room) };
  if (tries < mostTries)
    return none(`Nothing leads there from the first door. ${hindrance ?? 'The kit has no corner.'}`);
  const shortest = passages.reduce((least, { length }) => Math.min(least, length), Infinity);
  if (nearestMiss < shortest)
    return none(`The doors aren’t on one grid: the nearest corridor misses by ${briefly(nearestMiss)}.`);
  return none('No way was found. Join them by stages, or clear what lies between.');
}
