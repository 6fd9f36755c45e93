import type { Vec3 } from 'midplay';
import { add, type Pose, toWorld, turned, unit } from './pose';
import type { Box, RoomShape, Socket } from './shape';

/** An upright convex solid: a turned box, or one with corners cut off. Its corners go round its floor. */
export interface Prism {
  readonly corners: readonly Vec3[];
  readonly height: number;
}

function prismOf({ min, max, yaw = 0 }: Box): Prism {
  const corners: Vec3[] = [min, [max[0], min[1], min[2]], [max[0], min[1], max[2]], [min[0], min[1], max[2]]];
  return { corners: corners.map((corner) => turned(corner, yaw)), height: max[1] - min[1] };
}

const along = (point: Vec3, axis: Vec3) => point[0] * axis[0] + point[2] * axis[2];
const floorOf = ({ corners }: Prism) => corners[0]?.[1] ?? 0;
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
  const all = prisms.flatMap(({ corners, height }) => corners.flatMap((at) => [at, add(at, [0, height, 0])]));
  const extreme = (pick: typeof Math.min, outward: number) =>
    add(
      all.concat(points).reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])]),
      [margin, margin, margin],
      outward,
    );
  return { min: extreme(Math.min, -1), max: extreme(Math.max, 1) };
}

/** How far two prisms would have to part, the shortest way, to only touch. It is negative when they are apart. */
export function depthBetween(a: Prism, b: Prism): number {
  let depth = Math.min(floorOf(a) + a.height - floorOf(b), floorOf(b) + b.height - floorOf(a));
  for (const [from, to] of [...edgesOf(a), ...edgesOf(b)]) {
    if (depth < 0) break;
    const across: Vec3 = [to[2] - from[2], 0, from[0] - to[0]];
    if (Math.hypot(...across) < 1e-6) continue;
    const axis = unit(across);
    const first = a.corners.map((at) => along(at, axis));
    const second = b.corners.map((at) => along(at, axis));
    depth = Math.min(depth, Math.max(...first) - Math.min(...second), Math.max(...second) - Math.min(...first));
  }
  return depth;
}
