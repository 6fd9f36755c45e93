import type { Vec3 } from 'midplay';
import { boxesMeet, Grid } from './grid';
import { type Room, type RoomInput, roomKind } from './kind';
import { add } from './pose';
import { boxAround, depthBetween, type Prism, prismAt, prismsOf } from './prism';
import { type Box, type JoinOptions, type JoinRules, joinRules, type RoomShape, type Socket } from './shape';
import { doorsMeet, socketAt } from './snap';

/** One socket of one room, by their ids. */
export interface DoorId {
  readonly room: string;
  readonly socket: string;
}

/** A room's socket in the world. Its direction has length 1. */
export interface Door extends DoorId, Socket {}

/** A room in the world, whether or not it is in a layout. */
export interface PlacedRoom {
  readonly id: string;
  readonly room: Room;
  readonly doors: readonly Door[];
  readonly prisms: readonly Prism[];
  /** Holds whatever it could join or overlap. */
  readonly reach: Box;
}

/** The order that settles ties, so that the result doesn't depend on which room came first. */
export const comesFirst = (a: DoorId, b: DoorId): boolean =>
  a.room === b.room ? a.socket < b.socket : a.room < b.room;

/** Whether a room takes the space just outside a door. */
export function standsBefore({ prisms, reach }: PlacedRoom, { position, direction }: Door): boolean {
  const step = (reach.max[0] - reach.min[0]) / 8;
  const spot = { corners: [add(add(position, direction, step), [0, 1e-3, 0])], height: 0 };
  return boxesMeet(reach, boxAround([spot])) && prisms.some((prism) => depthBetween(prism, spot, 0) > 0);
}

/** Where rooms stand, and so which doors join and which rooms overlap. Each question looks only at the neighbourhood. */
export class Layout {
  readonly rooms = new Map<string, PlacedRoom>();
  /** Goes up with each change, so that what is worked out from the layout can be kept until then. */
  version = 0;
  readonly #grid = new Grid<PlacedRoom>();
  readonly #prisms = new WeakMap<RoomShape, Prism[]>();
  /** The first door that each door faces, once asked for and until a room near it changes. */
  readonly #faced = new WeakMap<Door, Door | undefined>();

  constructor(readonly rules: JoinRules) {}

  /** Works out a room's doors and space, without adding it. */
  stand(id: string, room: Room, shape: RoomShape): PlacedRoom {
    const own = this.#prisms.get(shape) ?? prismsOf(shape);
    this.#prisms.set(shape, own);
    const prisms = own.map((prism) => prismAt(room, prism));
    const doors = Object.entries(shape.sockets).map(([socket, at]) => ({ room: id, socket, ...socketAt(room, at) }));
    const points = doors.length || prisms.length ? doors.map(({ position }) => position) : [room.position];
    return { id, room, doors, prisms, reach: boxAround(prisms, points, this.rules.distance) };
  }

  /** Adds a room whose id is free, and gives the rooms that it may affect, itself too. */
  add(standing: PlacedRoom): PlacedRoom[] {
    this.rooms.set(standing.id, standing);
    this.#grid.add(standing);
    return this.#unsettle(standing);
  }

  /** Removes a room, and gives the rooms that it may have affected. */
  remove(id: string): PlacedRoom[] {
    const standing = this.rooms.get(id);
    if (!standing) return [];
    this.rooms.delete(id);
    this.#grid.remove(standing);
    return this.#unsettle(standing);
  }

  near(box: Box): PlacedRoom[] {
    return this.#grid.near(box);
  }

  around(point: Vec3, radius: number): PlacedRoom[] {
    return this.near(boxAround([], [point], radius));
  }

  /** The doors of other rooms that are where this one is, face it and are of a type that it may meet. */
  facing(door: Door): Door[] {
    const meets = (other: Door) => other.room !== door.room && doorsMeet(door, other, this.rules);
    return this.around(door.position, 0).flatMap(({ doors }) => doors.filter(meets));
  }

  /** The door that this one is joined to. Where overlapping rooms bring more than two together, the first two join. */
  partnerOf(door: Door): Door | undefined {
    const other = this.#firstFaced(door);
    return other && this.#firstFaced(other) === door ? other : undefined;
  }

  joins(): [Door, Door][] {
    return this.doors().flatMap((door): [Door, Door][] => {
      const other = this.partnerOf(door);
      return other && comesFirst(door, other) ? [[door, other]] : [];
    });
  }

  doors(): Door[] {
    return [...this.rooms.values()].flatMap(({ doors }) => doors);
  }

  /** The ids of the other rooms that a room is in, sorted. */
  overlapping(standing: PlacedRoom): string[] {
    return this.near(standing.reach)
      .flatMap((other) => (other.id !== standing.id && this.areInEachOther(standing, other) ? other.id : []))
      .sort();
  }

  /** Whether two rooms overlap, in the layout or not. */
  areInEachOther(a: PlacedRoom, b: PlacedRoom): boolean {
    const { overlap } = this.rules;
    const isInB = (prism: Prism) => b.prisms.some((other) => depthBetween(prism, other, overlap) > overlap);
    return boxesMeet(a.reach, b.reach) && a.prisms.some(isInB);
  }

  /** The rooms that one is joined to, each once. */
  neighboursOf(id: string): string[] {
    return [...new Set(this.rooms.get(id)?.doors.flatMap((door) => this.partnerOf(door)?.room ?? []))];
  }

  /** The room that a point is deepest in. */
  roomAt(point: Vec3): string | undefined {
    let found: string | undefined;
    let deepest = -this.rules.distance;
    for (const { id, prisms } of this.around(point, 0)) {
      // Lifted a little, so that a point on a floor belongs to the room above it.
      const probe = { corners: [add(point, [0, 1e-6, 0])], height: 0 };
      const depth = Math.max(...prisms.map((prism) => depthBetween(prism, probe)));
      if (depth > deepest) {
        found = id;
        deepest = depth;
      }
    }
    return found;
  }

  #firstFaced(door: Door): Door | undefined {
    if (!this.#faced.has(door)) this.#faced.set(door, this.facing(door).sort((a, b) => (comesFirst(a, b) ? -1 : 1))[0]);
    return this.#faced.get(door);
  }

  #unsettle({ reach }: PlacedRoom): PlacedRoom[] {
    this.version++;
    const near = this.near(reach);
    for (const { doors } of near) for (const door of doors) this.#faced.delete(door);
    return near;
  }
}

function layOut(
  rooms: Readonly<Record<string, RoomInput>>,
  shapes: Readonly<Record<string, RoomShape>>,
  options?: JoinOptions,
): Layout {
  const layout = new Layout(joinRules(options));
  for (const id of Object.keys(rooms).sort()) {
    const room = roomKind.parse(rooms[id], id);
    const shape = Object.hasOwn(shapes, room.prefab) && shapes[room.prefab];
    if (shape) layout.add(layout.stand(id, room, shape));
  }
  return layout;
}

/** Each pair of doors that meet, once. A room whose prefab has no shape joins nothing. Throws for an invalid room. */
export function findJoins(
  rooms: Readonly<Record<string, RoomInput>>,
  shapes: Readonly<Record<string, RoomShape>>,
  options?: JoinOptions,
): [DoorId, DoorId][] {
  const idOf = ({ room, socket }: Door) => ({ room, socket });
  return layOut(rooms, shapes, options)
    .joins()
    .map(([a, b]) => [idOf(a), idOf(b)]);
}

/** Each pair of rooms that are in each other, once. Touching is not overlapping. Throws for an invalid room. */
export function findOverlaps(
  rooms: Readonly<Record<string, RoomInput>>,
  shapes: Readonly<Record<string, RoomShape>>,
  options?: JoinOptions,
): [string, string][] {
  const layout = layOut(rooms, shapes, options);
  return [...layout.rooms.values()].flatMap((standing) =>
    layout
      .overlapping(standing)
      .flatMap((other): [string, string][] => (standing.id < other ? [[standing.id, other]] : [])),
  );
}
