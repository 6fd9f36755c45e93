import type { Vec3 } from 'midplay';
import { angleOf } from './angles';
import type { RoomInput } from './kind';
import { add, apart, flipped, headingOf, lengthOf, oriented, type Pose, tidy, toWorld, turned, unit } from './pose';
import { type JoinOptions, type JoinRules, joinRules, type RoomShape, type Socket } from './shape';

export const flippedSocket = <Each extends Socket>(socket: Each): Each => ({
  ...socket,
  position: flipped(socket.position),
  direction: flipped(socket.direction),
});

/** A socket of something that stands at a pose, in the world and with a unit direction. */
export function socketAt(pose: Pose, { position, direction, type }: Socket): Socket {
  return { position: toWorld(pose, position), direction: oriented(pose, unit(direction)), type };
}

const pitchOf = ([x, y, z]: Vec3) => angleOf(y, lengthOf([x, 0, z]));

export const describeDoor = ({ type }: Socket): string => (type ? `"${type}" door` : 'door with no type');

/** Whether two doors in the world are in one place, face each other and are of types that may meet. */
export function doorsMeet(a: Socket, b: Socket, rules: JoinRules): boolean {
  if (apart(a.position, b.position) > rules.distance) return false;
  const halfAngle = angleOf(lengthOf(add(a.direction, b.direction)), apart(a.direction, b.direction));
  return 2 * halfAngle <= rules.angle && rules.typesMeet(a.type, b.type);
}

/** Why no yaw would bring two sockets together, if none would. */
export function whyNotMeet(door: Socket, socket: Socket, rules: JoinRules): string | undefined {
  if (!rules.typesMeet(door.type, socket.type)) return `A ${describeDoor(socket)} can’t meet a ${describeDoor(door)}.`;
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
  if (!(lengthOf(found.direction) > 0)) throw new Error(`Socket "${socket}" has no direction.`);
  return found;
}

/** Where a new room must stand for its socket to meet that of a placed one. Throws, with the reason, if they can't. */
export function snapRoom(
  placed: { room: Omit<RoomInput, 'prefab'> & { prefab?: string }; shape: RoomShape; socket: string },
  next: { shape: RoomShape; socket: string; mirrored?: boolean },
  options?: JoinOptions,
): Pose {
  const { position = [0, 0, 0], yaw = 0, mirrored } = placed.room;
  const door = socketAt({ position, yaw, mirrored }, socketOf(placed));
  const own = socketOf(next);
  const socket = next.mirrored ? flippedSocket(own) : own;
  const reason = whyNotMeet(door, socket, joinRules(options));
  if (reason) throw new Error(reason);
  return { ...poseAtDoor(door, socket, yaw), ...(next.mirrored && { mirrored: true }) };
}
