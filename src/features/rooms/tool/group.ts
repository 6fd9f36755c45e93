import type { Vec3 } from 'midplay';
import type { Room } from '../kind';
import { Layout } from '../layout';
import type { RoomsRuntime } from '../link';
import { add, flipped, type Pose, tidy, toWorld } from '../pose';
import { boxAround } from '../prism';
import type { Socket } from '../shape';
import { flippedSocket } from '../snap';

/** Rooms that move as one, around a pivot: a ghost, a selection or a paste. */
export interface Group {
  /** Where the pivot was when the rooms were gathered. */
  readonly pivot: Vec3;
  readonly rooms: readonly Room[];
  /** The doors that don't join the group to itself. */
  readonly doors: readonly Socket[];
  /** From the pivot to its furthest side, seen from above. */
  readonly radius: number;
}

/** One room turns about its own pivot. Several turn about that of the most central, so a kit's grid is kept. */
export function gather(runtime: RoomsRuntime, world: readonly Room[]): Group {
  const { min, max } = boxAround([], world.length ? world.map(({ position }) => position) : [[0, 0, 0]]);
  const offCentre = ([x, , z]: Vec3) => Math.hypot(2 * x - min[0] - max[0], 2 * z - min[2] - max[2]);
  const [x, , z] = world.map(({ position }) => position).sort((a, b) => offCentre(a) - offCentre(b))[0] ?? min;
  const pivot: Vec3 = [x, min[1], z];
  const rooms = world.map((room) => ({ ...room, position: add(room.position, pivot, -1) }));

  const layout = new Layout(runtime.layout.rules);
  let radius = 0;
  rooms.forEach((room, index) => {
    const standing = layout.stand(`${index}`, room, runtime.measured(room.prefab).shape);
    const { min: low, max: high } = standing.reach;
    radius = Math.max(radius, -low[0], -low[2], high[0], high[2]);
    layout.add(standing);
  });
  return { pivot, rooms, radius, doors: layout.doors().filter((door) => !layout.partnerOf(door)) };
}

/** The group's rooms, with its pivot at a pose. */
export function roomsAt({ rooms }: Group, pose: Pose): Room[] {
  return rooms.map((room) => ({
    ...room,
    ...tidy({ position: toWorld(pose, room.position), yaw: room.yaw + pose.yaw }),
  }));
}

/** The same rooms, flipped along x about the pivot. */
export function mirrorOf(group: Group): Group {
  return {
    ...group,
    rooms: group.rooms.map((room) => ({
      ...room,
      position: flipped(room.position),
      yaw: 0 - room.yaw,
      mirrored: !room.mirrored,
    })),
    doors: group.doors.map(flippedSocket),
  };
}

/** By how many degrees a key turns it: a side of its grid. */
export const turnOf = (runtime: RoomsRuntime, { rooms }: Group): number =>
  runtime.measured(rooms[0]?.prefab ?? '').footprint?.tiling.turn ?? 90;
