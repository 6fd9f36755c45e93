import { atHeight } from '../pose';
import type { Box, Socket } from '../shape';

/** For a piece with no grid: a door at the foot of each side of its bounds. */
export function socketsOnSides({ min, max }: Box): [string, Socket][] {
  const x = (min[0] + max[0]) / 2;
  const y = min[1];
  const z = (min[2] + max[2]) / 2;
  return [
    ['north', { position: [x, y, min[2]], direction: [0, 0, -1] }],
    ['east', { position: [max[0], y, z], direction: [1, 0, 0] }],
    ['south', { position: [x, y, max[2]], direction: [0, 0, 1] }],
    ['west', { position: [min[0], y, z], direction: [-1, 0, 0] }],
  ];
}

/** A floor slab hangs into the storey below, as walls straddle the edge. A flat tile needs some height to overlap. */
export function withoutSlab({ min, max }: Box, sockets: Socket[]): Box {
  const sill = Math.min(...sockets.map(({ position }) => position[1]));
  const floor = sill > min[1] && sill - min[1] < (max[1] - min[1]) / 8 ? sill : min[1];
  return { min: atHeight(min, floor), max: atHeight(max, Math.max(max[1], floor + 0.05)) };
}
