import type { Vec3 } from 'midplay';
import TinyQueue from 'tinyqueue';
import type { Door, Layout, PlacedRoom } from '../layout';
import { add, apart, atHeight, dot, headingOf, lengthOf, turned, unit } from '../pose';
import type { RoomShape, Socket } from '../shape';
import { doorsMeet, poseAtDoor, socketAt, whyNotMeet } from '../snap';

/** A way through a prefab, in by one socket and out by another. */
export interface Passage {
  readonly prefab: string;
  readonly shape: RoomShape;
  readonly entry: Socket;
  readonly exit: Socket;
  readonly exitName: string;
  /** From the entry to the exit, with z straight ahead. */
  readonly offset: Vec3;
  /** How far it is to walk. */
  readonly length: number;
  /** The cosine of the turn that it makes. */
  readonly straightness: number;
}

/** A prefab with more doors than this has so many ways through it that only those between its first are tried. */
const mostDoors = 12;

export function passagesThrough(prefab: string, shape: RoomShape): Passage[] {
  const sockets = Object.entries(shape.sockets).slice(0, mostDoors);
  return sockets.flatMap(([entryName, entry]) =>
    sockets
      .filter(([name]) => name !== entryName)
      .map(([exitName, exit]) => {
        const offset = turned(add(exit.position, entry.position, -1), 180 - headingOf(entry.direction));
        const straightness = -dot(unit(entry.direction), unit(exit.direction));
        // Round a bend, one walks to where the two doors' axes cross.
        const level = lengthOf(atHeight(offset, 0)) / Math.max(Math.sqrt(Math.max(1 + straightness, 0) / 2), 0.5);
        return { prefab, shape, entry, exit, exitName, offset, straightness, length: level + Math.abs(offset[1]) };
      })
      .filter(({ length }) => length > 0),
  );
}

/** A corridor so far: its last room, and the door that it goes on by. */
export interface Trail {
  readonly before?: Trail;
  readonly room?: PlacedRoom;
  readonly door: Door;
  /** The door that it began at. */
  readonly source: Door;
  readonly rooms: number;
  readonly cost: number;
}

export function roomsOn(trail: Trail): PlacedRoom[] {
  const rooms: PlacedRoom[] = [];
  for (let step: Trail | undefined = trail; step?.room; step = step.before) rooms.push(step.room);
  return rooms.reverse();
}

export interface CorridorSearch {
  readonly layout: Layout;
  readonly passages: readonly Passage[];
  readonly from: readonly Door[];
  readonly to: readonly Door[];
  /** How many rooms it may try before it gives up. */
  readonly mostTries: number;
  readonly mostRooms?: number;
  /** What a passage's length is multiplied by: 1 or more. */
  dearness?(passage: Passage): number;
  /** The id that a room would have, as the next on a trail. */
  idAfter(trail: Trail): string;
  /** Whether a room may go on from a trail, whose own rooms it doesn't overlap. It `reaches` a door of `to`, or none. */
  fits(room: PlacedRoom, trail: Trail, reaches: Door | undefined): boolean;
}

export interface Corridor {
  /** Undefined if none was found. */
  readonly rooms?: PlacedRoom[];
  readonly tries: number;
  /** How near to a door of `to` one came that faced it, if none met it. */
  readonly nearestMiss: number;
}

/** A room that has yet to be tried. Most never are, so it isn't stood until then. */
interface Step {
  readonly trail: Trail;
  readonly passage: Passage;
  readonly cost: number;
  readonly estimate: number;
  readonly order: number;
}

const passagesForTry = 64;

/** Of ways that are equally long, one with fewer turns and fewer spare doors is better. */
const tieBreakOf = ({ shape, straightness }: Passage) =>
  1 + 0.003 * (1 - straightness) + 0.006 * Math.min(Object.keys(shape.sockets).length - 2, 4);

/** On a grid a great many ways are equally short. Leaning towards the goal a little spares trying them all. */
const eagerness = 1.015;

function keyOf({ position, direction, type = '' }: Socket): string {
  const [x, y, z] = position;
  const facing = Math.round(direction[0] * 100) * 201 + Math.round(direction[2] * 100);
  return `${Math.round(x * 1000)} ${Math.round(y * 1000)} ${Math.round(z * 1000)} ${facing} ${type}`;
}

/** The least that is left to walk. Where every passage keeps to two axes, so must the way. */
function estimator({ passages, from: [first], to }: CorridorSearch): (from: Vec3) => number {
  const blocksOf = ([x, y, z]: Vec3) => Math.abs(x) + Math.abs(y) + Math.abs(z);
  const isSquare = passages.every(({ straightness }) => Math.abs(straightness - Math.round(straightness)) < 1e-6);
  const share = passages.reduce((least, { length, offset }) => Math.min(least, length / blocksOf(offset)), 1);
  const heading = first ? headingOf(first.direction) : 0;
  return (from) =>
    to.reduce((least, { position }) => {
      const blocks = isSquare ? share * blocksOf(turned(add(position, from, -1), -heading)) : 0;
      return Math.min(least, Math.max(blocks, apart(position, from)));
    }, Infinity);
}

/** Looks for the shortest row of rooms from one of some doors to one of some others, by A*. It yields after each try. */
export function* findCorridor(search: CorridorSearch): Generator<void, Corridor> {
  const { layout, to, mostTries, mostRooms = Infinity } = search;
  const { rules } = layout;
  const estimate = estimator(search);
  const priced = search.passages.map((passage) => ({
    passage,
    price: passage.length * tieBreakOf(passage) * (search.dearness?.(passage) ?? 1),
  }));
  const queue = new TinyQueue<Step>([], (a, b) => a.estimate - b.estimate || a.order - b.order);
  const passed = new Set<string>();
  let order = 0;
  let tries = 0;
  let nearestMiss = Infinity;

  function goOnFrom(trail: Trail): void {
    passed.add(keyOf(trail.door));
    if (trail.rooms >= mostRooms) return;
    const { door } = trail;
    const heading = headingOf(door.direction);
    for (const { passage, price } of priced) {
      if (!rules.typesMeet(door.type, passage.entry.type)) continue;
      const cost = trail.cost + price;
      const left = estimate(add(door.position, turned(passage.offset, heading)));
      queue.push({ trail, passage, cost, estimate: cost + eagerness * left, order: order++ });
    }
  }

  for (const door of search.from) goOnFrom({ door, source: door, rooms: 0, cost: 0 });
  for (let step = queue.pop(); step && tries < mostTries; step = queue.pop()) {
    const { trail, passage, cost } = step;
    if (whyNotMeet(trail.door, passage.entry, rules)) continue;
    const pose = poseAtDoor(trail.door, passage.entry, 0);
    const exit = socketAt(pose, passage.exit);
    const reaches = to.find((door) => door !== trail.source && doorsMeet(exit, door, rules));
    if (!reaches && passed.has(keyOf(exit))) continue;
    tries++;
    // A kit with a great many ways through it makes each try cost as much as several.
    for (let share = 0; share < priced.length; share += passagesForTry) yield;
    const record = { name: '', prefab: passage.prefab, ...pose };
    const room = layout.stand(search.idAfter(trail), record, passage.shape);
    const door = room.doors.find(({ socket }) => socket === passage.exitName);
    if (!door || roomsOn(trail).some((other) => layout.areInEachOther(room, other))) continue;
    if (!search.fits(room, trail, reaches)) continue;
    const next = { before: trail, room, door, source: trail.source, rooms: trail.rooms + 1, cost };
    if (reaches) return { rooms: roomsOn(next), tries, nearestMiss };
    for (const goal of to) {
      if (dot(goal.direction, door.direction) < -0.5)
        nearestMiss = Math.min(nearestMiss, apart(goal.position, door.position));
    }
    goOnFrom(next);
  }
  return { tries, nearestMiss };
}
