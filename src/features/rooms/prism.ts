import type { Vec3 } from 'midplay';
import { add, lengthOf, type Pose, toWorld, turned, unit } from './pose';
import { axes, type Box, type RoomShape, type Socket } from './shape';

/** An upright convex solid: a turned box, or one with corners cut off. Its corners go round its floor. */
export interface Prism {
  readonly corners: readonly Vec3[];
  readonly height: number;
}

export function prismOf({ min, max, yaw = 0 }: Box): Prism {
  const corners: Vec3[] = [min, [max[0], min[1], min[2]], [max[0], min[1], max[2]], [min[0], min[1], max[2]]];
  return { corners: corners.map((corner) => turned(corner, yaw)), height: max[1] - min[1] };
}

const along = (point: Vec3, axis: Vec3) => point[0] * axis[0] + point[2] * axis[2];
export const floorOf = ({ corners }: Prism) => corners[0]?.[1] ?? 0;
const edgesOf = ({ corners }: Prism) => corners.map((from, index) => [from, corners.at(index - 1) ?? from] as const);

/** What is left behind a socket's plane. A plane that would leave nothing is ignored. */
function clipAtSocket(prism: Prism, { position, direction }: Socket): Prism {
  const floor = floorOf(prism);
  const tilt = unit(direction)[1];
  if (Math.abs(tilt) > 0.99) {
    const below = position[1] - floor;
    if (below <= 0 || below >= prism.height) return prism;
    if (tilt > 0) return { ...prism, height: below };
    return { corners: prism.corners.map((corner) => add(corner, [0, below, 0])), height: prism.height - below };
  }
  const beyond = (point: Vec3) => along(point, direction) - along(position, direction);
  if (prism.corners.every((corner) => beyond(corner) > -1e-6)) return prism;
  const corners = edgesOf(prism).flatMap(([to, from]) => {
    const a = beyond(from);
    const b = beyond(to);
    return [...(a * b < 0 ? [add(from, add(to, from, -1), a / (a - b))] : []), ...(b <= 0 ? [to] : [])];
  });
  return { ...prism, corners };
}

/** The space that a shape takes, around its pivot. */
export function prismsOf({ boxes, bounds, sockets }: RoomShape): Prism[] {
  return boxes.length || !bounds ? boxes.map(prismOf) : [Object.values(sockets).reduce(clipAtSocket, prismOf(bounds))];
}

export const prismAt = (pose: Pose, { corners, height }: Prism): Prism => ({
  corners: corners.map((corner) => toWorld(pose, corner)),
  height,
});

/** The box round some prisms and points. */
export function boxAround(prisms: readonly Prism[], points: readonly Vec3[] = [], margin = 0): Box {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  function take(point: Vec3, height: number): void {
    for (const axis of axes) {
      min[axis] = Math.min(min[axis], point[axis] - margin);
      max[axis] = Math.max(max[axis], point[axis] + (axis === 1 ? height : 0) + margin);
    }
  }
  for (const { corners, height } of prisms) for (const corner of corners) take(corner, height);
  for (const point of points) take(point, 0);
  return { min, max };
}

/** How far one's corners come inside the other's sides, at the side where that is least. It stops at `enough`. */
function depthPastSides(sides: Prism, other: Prism, enough: number): number {
  let depth = Infinity;
  let from = sides.corners.at(-1);
  for (const to of sides.corners) {
    const across: Vec3 = from ? [to[2] - from[2], 0, from[0] - to[0]] : [0, 0, 0];
    const length = lengthOf(across);
    from = to;
    if (length < 1e-6) continue;
    const first = spanAlong(sides, across);
    const second = spanAlong(other, across);
    depth = Math.min(depth, (first.most - second.least) / length, (second.most - first.least) / length);
    if (depth <= enough) break;
  }
  return depth;
}

function spanAlong({ corners }: Prism, axis: Vec3) {
  let least = Infinity;
  let most = -Infinity;
  for (const corner of corners) {
    least = Math.min(least, along(corner, axis));
    most = Math.max(most, along(corner, axis));
  }
  return { least, most };
}

/**
 * How far two prisms would have to part, the shortest way, to only touch. It is negative when they are apart. Once it
 * is known to be at most `enough`, it isn't worked out exactly.
 */
export function depthBetween(a: Prism, b: Prism, enough = -Infinity): number {
  let depth = Math.min(floorOf(a) + a.height - floorOf(b), floorOf(b) + b.height - floorOf(a));
  if (depth > enough) depth = Math.min(depth, depthPastSides(a, b, enough));
  if (depth > enough) depth = Math.min(depth, depthPastSides(b, a, enough));
  return depth;
}

/** The same space in a mirrored room, about a pivot that is only turned. */
export const mirroredBox = ({ min, max, yaw = 0 }: Box): Box => ({
  min: [0 - max[0], min[1], min[2]],
  max: [0 - min[0], max[1], max[2]],
  yaw: 0 - yaw,
});
