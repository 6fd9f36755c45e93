import { type NoiseGraph, nodeIn } from '../../graph/nodes';
import { type Box, inletOf, outletOf, overlaps, type Spot, type Spots } from './layout';

export interface Inlet {
  readonly to: string;
  readonly port: number;
}

export interface Wire extends Inlet {
  readonly from: string;
  readonly start: Spot;
  readonly end: Spot;
}

export const keyOfInlet = ({ to, port }: Inlet) => `${port} ${to}`;

export function wiresOf({ nodes }: Pick<NoiseGraph, 'nodes'>, spots: Spots): Wire[] {
  return Object.entries(nodes).flatMap(([to, node]) =>
    node.inputs.flatMap((from, port) => {
      const source = from !== null && spots.get(from);
      const target = spots.get(to);
      return from !== null && source && target
        ? [{ from, to, port, start: outletOf(source), end: inletOf(target, node, port) }]
        : [];
    }),
  );
}

/** Whether a node's value depends on another, or is that other. A wire from the first to the second would loop. */
export function dependsOn({ nodes }: NoiseGraph, id: string, other: string): boolean {
  const reached = new Set<string | null>([id]);
  for (const each of reached) for (const input of nodeIn(nodes, each)?.inputs ?? []) reached.add(input);
  return reached.has(other);
}

const slackOf = (start: Spot, end: Spot) => Math.min(Math.max(Math.abs(end[0] - start[0]) / 2, 28), 160);

export function pathOf(start: Spot, end: Spot): string {
  const slack = slackOf(start, end);
  return `M${start}C${start[0] + slack},${start[1]} ${end[0] - slack},${end[1]} ${end}`;
}

/** The place on a wire's curve, from its start at 0 to its end at 1. */
function along({ start, end }: Wire, t: number): Spot {
  const eased = t * t * (3 - 2 * t);
  return [
    start[0] + (end[0] - start[0]) * eased + 3 * slackOf(start, end) * t * (1 - t) * (1 - 2 * t),
    start[1] + (end[1] - start[1]) * eased,
  ];
}

/** Where a wire that runs to the right crosses an x. */
export function heightOfWire(wire: Wire, x: number): number {
  let t = 0.5;
  for (let step = 0.25; step > 0.001; step /= 2) t += along(wire, t)[0] < x ? step : -step;
  return along(wire, t)[1];
}

/** Whether a wire's curve passes through a box. */
export function touches(wire: Wire, box: Box): boolean {
  for (let t = 0; t < 1; t += 1 / 32) {
    const [x, y] = along(wire, t);
    const [nextX, nextY] = along(wire, t + 1 / 32);
    const piece = {
      left: Math.min(x, nextX),
      right: Math.max(x, nextX),
      top: Math.min(y, nextY),
      bottom: Math.max(y, nextY),
    };
    if (overlaps(piece, box)) return true;
  }
  return false;
}
