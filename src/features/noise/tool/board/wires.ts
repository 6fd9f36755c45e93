import { type NoiseGraph, nodeIn } from '../../graph/nodes';
import { type Box, boxBetween, overlaps, type Spot } from './geometry';

export interface Inlet {
  readonly to: string;
  readonly port: number;
}

export interface Curve {
  readonly start: Spot;
  readonly end: Spot;
}

export interface Wire extends Inlet, Curve {
  /** That of its inlet. */
  readonly key: string;
  readonly from: string;
}

export const keyOfInlet = ({ to, port }: Inlet) => `${port} ${to}`;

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
function along({ start, end }: Curve, t: number): Spot {
  const eased = t * t * (3 - 2 * t);
  return [
    start[0] + (end[0] - start[0]) * eased + 3 * slackOf(start, end) * t * (1 - t) * (1 - 2 * t),
    start[1] + (end[1] - start[1]) * eased,
  ];
}

/** Where a wire that runs to the right crosses an x. */
export function heightOfWire(wire: Curve, x: number): number {
  let t = 0.5;
  for (let step = 0.25; step > 0.001; step /= 2) t += along(wire, t)[0] < x ? step : -step;
  return along(wire, t)[1];
}

/** A box that holds a wire's whole curve. */
export function reachOfWire({ start, end }: Wire): Box {
  const slack = slackOf(start, end);
  return {
    left: Math.min(start[0], end[0] - slack),
    right: Math.max(start[0] + slack, end[0]),
    top: Math.min(start[1], end[1]),
    bottom: Math.max(start[1], end[1]),
  };
}

/** Whether a wire's curve passes through a box. */
export function touches(wire: Wire, box: Box): boolean {
  if (!overlaps(reachOfWire(wire), box)) return false;
  for (let t = 0; t < 1; t += 1 / 32) {
    if (overlaps(boxBetween(along(wire, t), along(wire, t + 1 / 32)), box)) return true;
  }
  return false;
}
