import { type NoiseGraph, type NoiseNode, nodeIn } from '../graph';
import { nodeTypes } from '../node-types';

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
const pitch = { x: card.width + 56, y: card.height + 18 };

export const boxAt = ([x, y]: Spot): Box => ({ left: x, top: y, right: x + card.width, bottom: y + card.height });
export const overlaps = (a: Box, b: Box) =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

export function boxAround(points: readonly Spot[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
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

/** Columns by the longest way to an end, each ordered by where its nodes' wires lead. Only wires decide it. */
export function tidy({ nodes }: Pick<NoiseGraph, 'nodes'>): Spots {
  const ids = Object.keys(nodes).sort();
  const fed = new Map(ids.map((id): [string, { id: string; port: number }[]] => [id, []]));
  for (const id of ids)
    nodeIn(nodes, id)?.inputs.forEach((input, port) => void (input !== null && fed.get(input)?.push({ id, port })));

  const depths = new Map<string, number>();
  function depthOf(id: string): number {
    const depth = depths.get(id) ?? Math.max(-1, ...(fed.get(id) ?? []).map((next) => depthOf(next.id))) + 1;
    depths.set(id, depth);
    return depth;
  }
  const columns: string[][] = [];
  for (const id of ids) columns[depthOf(id)] = [...(columns[depthOf(id)] ?? []), id];

  const spots = new Map<string, Spot>();
  function wishOf(id: string): number {
    const heights = (fed.get(id) ?? []).map(({ id: next, port }) => {
      const ports = nodeIn(nodes, next)?.inputs.length ?? 1;
      return (spots.get(next)?.[1] ?? 0) + (port - (ports - 1) / 2) * pitch.y;
    });
    return heights.reduce((sum, y) => sum + y, 0) / (heights.length || 1);
  }
  columns.forEach((column, depth) => {
    let floor = Number.NEGATIVE_INFINITY;
    const rows = column
      .map((id) => ({ id, wish: wishOf(id) }))
      .sort((a, b) => a.wish - b.wish)
      .map((row) => {
        floor = Math.max(row.wish, floor + pitch.y);
        return { ...row, y: floor };
      });
    // Crowding only pushed downwards, so share it out.
    const sag = rows.reduce((sum, { y, wish }) => sum + y - wish, 0) / rows.length;
    for (const { id, y } of rows) spots.set(id, [(columns.length - 1 - depth) * pitch.x, Math.round(y - sag)]);
  });
  return spots;
}

/** Where each node stands. Those that were never placed are laid out, below any that were. */
export function spotsOf({ nodes }: NoiseGraph): Spots {
  const entries = Object.entries(nodes);
  const placed = entries.flatMap(([id, { position }]) => (position ? [[id, position] as const] : []));
  const loose = tidy({ nodes: Object.fromEntries(entries.filter(([, { position }]) => !position)) });
  const lowest = boxAround(placed.map(([, spot]) => spot)).bottom;
  const drop = placed.length > 0 ? lowest + pitch.y - boxAround([...loose.values()]).top : 0;
  return new Map([...placed, ...[...loose].map(([id, [x, y]]) => [id, [x, y + drop]] as const)]);
}
