import type { Vec3 } from 'midplay';
import type { RoomInput } from './kind';
import { add, headingOf, type Pose, tidy, toWorld, turned, unit } from './pose';
import { type JoinOptions, type JoinRules, joinRules, type RoomShape, type Socket } from './shape';

/** A socket of something that stands at a pose, in the world and with a unit direction. */
export function socketAt(pose: Pose, { position, direction, type }: Socket): Socket {
  return { position: toWorld(pose, position), direction: turned(unit(direction), pose.yaw), type };
}

const pitchOf = ([x, y, z]: Vec3) => Math.atan2(y, Math.hypot(x, z));
const describe = ({ type }: Socket) => (type ? `"${type}" door` : 'door with no type');

/** Why no yaw would bring two sockets together, if none would. */
export function whyNotMeet(door: Socket, socket: Socket, rules: JoinRules): string | undefined {
  if (!rules.typesMeet(door.type, socket.type)) return `A ${describe(socket)} can’t meet a ${describe(door)}.`;
  if (Math.abs(pitchOf(door.direction) + pitchOf(socket.direction)) <= rules.angle) return undefined;
  return 'The doors tilt differently, so no turn makes them face each other.';
}

/** The pose that brings a socket face to face with a door in the world. A hatch has no heading, and takes `yaw`. */
export function poseAtDoor(door: Socket, socket: Socket, yaw: number): Pose {
  const isHatch = Math.abs(unit(socket.direction)[1]) > 1 - 1e-9;
  // The position follows the yaw as it is stored, so that rounding never opens a gap.
  const facing = tidy({
    position: door.position,
    yaw: isHatch ? yaw : headingOf(door.direction) + 180 - headingOf(socket.direction),
  }).yaw;
  return tidy({ position: add(door.position, turned(socket.position, facing), -1), yaw: facing });
}

function socketOf({ shape: { sockets }, socket }: { shape: RoomShape; socket: string }): Socket {
  const found = Object.hasOwn(sockets, socket) && sockets[socket];
  if (!found)
    throw new Error(`There is no socket "${socket}"; the shape has ${Object.keys(sockets).join(', ') || 'none'}.`);
  if (!(Math.hypot(...found.direction) > 0)) throw new Error(`Socket "${socket}" has no direction.`);
  return found;
}

/** Where a new room must stand for its socket to meet that of a placed one. Throws, with the reason, if they can't. */
export function snapRoom(
  placed: { room: Omit<RoomInput, 'prefab'> & { prefab?: string }; shape: RoomShape; socket: string },
  next: { shape: RoomShape; socket: string },
  options?: JoinOptions,
): Pose {
  const { position = [0, 0, 0], yaw = 0 } = placed.room;
  const door = socketAt({ position, yaw }, socketOf(placed));
  const socket = socketOf(next);
  const reason = whyNotMeet(door, socket, joinRules(options));
  if (reason) throw new Error(reason);
  return poseAtDoor(door, socket, yaw);
}
