import { nodeTypes } from '../../graph/node-types';
import type { NoiseNode } from '../../graph/nodes';

export type Spot = readonly [x: number, y: number];
export type Spots = ReadonlyMap<string, Spot>;
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Every node's card is this size, so that geometry never asks the DOM. */
export const card = { width: 144, height: 96, header: 24 };

export const boxAt = ([x, y]: Spot): Box => ({ left: x, top: y, right: x + card.width, bottom: y + card.height });
export const overlaps = (a: Box, b: Box) =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

export function boxAround(points: readonly Spot[]): Box {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** The middle of a port's row, from the top of its card. */
export const portHeight = (port: number, ports: number) =>
  (card.height + card.header) / 2 + (port - (ports - 1) / 2) * 17;
export const outletOf = ([x, y]: Spot): Spot => [x + card.width, y + portHeight(0, 1)];
export const inletOf = ([x, y]: Spot, { type }: NoiseNode, port: number): Spot => [
  x,
  y + portHeight(port, nodeTypes[type].ports.length),
];
