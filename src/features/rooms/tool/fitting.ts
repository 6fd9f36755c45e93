import type { Vec3 } from 'midplay';
import { turnBetween } from '../angles';
import { isFree, judge, type Verdict } from '../judge';
import type { Room } from '../kind';
import type { Door } from '../layout';
import type { RoomsRuntime } from '../link';
import { add, apart, type Pose } from '../pose';
import type { Socket } from '../shape';
import { poseAtDoor, socketAt, whyNotMeet } from '../snap';
import { type Group, gather, roomsAt } from './group';

/** A way for a group to stand, and what would come of it. */
export interface Fit extends Verdict {
  readonly pose: Pose;
  readonly rooms: readonly Room[];
  /** For a ghost, the points where the ground comes up through its floor. */
  readonly buriedAt?: readonly Vec3[];
}

export interface PointerRay {
  readonly origin: Vec3;
  readonly direction: Vec3;
}

const nobody: ReadonlySet<string> = new Set();

/** Judging is the costly part, and a large group has many doors. */
const mostFits = 24;

export const betterFirst = (a: Fit, b: Fit): number => Number(!!a.reason) - Number(!!b.reason) || b.joins - a.joins;

export function fitAt(runtime: RoomsRuntime, group: Group, pose: Pose, leaving = nobody): Fit {
  const rooms = roomsAt(group, pose);
  return { pose, rooms, ...judge(runtime, rooms, leaving) };
}

/** Where a line of sight meets a level plane. Near the horizon or behind the eye, it doesn't. */
export function pointOnPlane({ origin, direction }: PointerRay, height: number): Vec3 | undefined {
  const distance = (height - origin[1]) / direction[1];
  if (!(distance > 0 && Math.abs(direction[1]) > 0.02)) return undefined;
  const [x, , z] = add(origin, direction, distance);
  return [x, height, z];
}

export const doorFits = ({ layout }: RoomsRuntime, door: Socket, sockets: readonly Socket[]): boolean =>
  sockets.some((socket) => !whyNotMeet(door, socket, layout.rules));

/**
 * The free door that a line of sight passes nearest, on any of the storeys at `heights`. One that fits the group
 * draws the pointer from twice as far as one that doesn't.
 */
export function doorInSight(
  runtime: RoomsRuntime,
  group: Group,
  ray: PointerRay,
  heights: readonly number[],
  shows: (roomId: string) => boolean = () => true,
): Door | undefined {
  const { layout } = runtime;
  const reach = Math.min(group.radius, runtime.measured(group.rooms[0]?.prefab ?? '').alone.bounds.max.length()) * 1.2;
  let found: Door | undefined;
  let least = reach;
  for (const height of heights) {
    const point = pointOnPlane(ray, height);
    for (const door of point ? layout.around(point, reach).flatMap(({ doors }) => doors) : []) {
      if (!point || Math.abs(door.position[1] - height) > 0.1 || !shows(door.room) || layout.partnerOf(door)) continue;
      // Measured to just outside the door, so that of two doors back to back the pointer picks the one on its side.
      const distance =
        apart(point, add(door.position, door.direction, reach / 8)) * (doorFits(runtime, door, group.doors) ? 1 : 2);
      if (distance < least) {
        found = door;
        least = distance;
      }
    }
  }
  return found;
}

/**
 * Each way for a group to meet a door, the best first: allowed, then making the most joins, then turned least from
 * `yaw`. If none of its doors fits, there is one refused fit that says why.
 */
export function fitsAtDoor(runtime: RoomsRuntime, group: Group, door: Door, yaw: number): Fit[] {
  const whyNot = (socket: Socket) => whyNotMeet(door, socket, runtime.layout.rules);
  const [first] = group.doors;
  const fitting = group.doors.filter((socket) => !whyNot(socket));
  if (!fitting.length)
    return first ? [{ ...fitAt(runtime, group, poseAtDoor(door, first, yaw)), reason: whyNot(first) }] : [];
  return fitting
    .map((socket) => poseAtDoor(door, socket, yaw))
    .sort((a, b) => turnBetween(a.yaw, yaw) - turnBetween(b.yaw, yaw))
    .slice(0, mostFits)
    .map((pose) => fitAt(runtime, group, pose))
    .sort(betterFirst);
}

/** A moved group, drawn to the nearest free door that one of its own is within `reach` of and roughly faces. */
export function settle(
  runtime: RoomsRuntime,
  group: Group,
  pose: Pose,
  leaving: ReadonlySet<string>,
  reach: number,
): Fit {
  const { layout } = runtime;
  const pulls = group.doors.flatMap((socket) => {
    const { position } = socketAt(pose, socket);
    return layout
      .around(position, reach)
      .flatMap(({ doors }) => doors)
      .filter(
        (door) =>
          apart(door.position, position) <= reach && isFree(layout, door, leaving) && doorFits(runtime, door, [socket]),
      )
      .map((door) => ({ distance: apart(door.position, position), pose: poseAtDoor(door, socket, pose.yaw) }))
      .filter((pull) => turnBetween(pull.pose.yaw, pose.yaw) < 45);
  });
  for (const pull of pulls.sort((a, b) => a.distance - b.distance).slice(0, 4)) {
    const fit = fitAt(runtime, group, pull.pose, leaving);
    if (!fit.reason) return fit;
  }
  return fitAt(runtime, group, pose, leaving);
}

/** The way for another prefab to take a room's place that keeps the most of its joins, and moves it least. */
export function fitInPlace(runtime: RoomsRuntime, id: string, prefab: string): Fit | undefined {
  const { layout } = runtime;
  const standing = layout.rooms.get(id);
  if (!standing) return undefined;
  const { room, doors } = standing;
  const group = gather(runtime, [{ name: room.name, prefab, position: [0, 0, 0], yaw: 0, mirrored: room.mirrored }]);
  const atDoors = doors
    .flatMap((door) => layout.partnerOf(door) ?? [])
    .flatMap((door) =>
      group.doors.flatMap((socket) => (doorFits(runtime, door, [socket]) ? poseAtDoor(door, socket, room.yaw) : [])),
    );
  const change = (pose: Pose) => apart(pose.position, room.position) + turnBetween(pose.yaw, room.yaw) / 1000;
  return [{ position: room.position, yaw: room.yaw }, ...atDoors]
    .sort((a, b) => change(a) - change(b))
    .map((pose) => fitAt(runtime, group, pose, new Set([id])))
    .sort(betterFirst)[0];
}
