import { isEqual } from 'midplay/json';
import type { FindGraph } from '../../graph/nesting';
import { type NoiseGraph, nodeIn } from '../../graph/nodes';
import { arrange } from './arrange';
import { type Face, faceOf } from './faces';
import { partOfFrame } from './frames';
import { around, type Box, boundsOf, boxAt, overlaps, type Spot, shifted } from './geometry';
import type { Link } from './uncover';
import { keyOfInlet, type Wire } from './wires';

export interface Placed extends Box {
  readonly face: Face;
}

/** Where everything on the board lies. Whatever an edit or a drag hasn't moved stays the same object. */
export interface Layout {
  readonly nodes: ReadonlyMap<string, Placed>;
  /** By their names in the selection. */
  readonly frames: ReadonlyMap<string, Box>;
  readonly wires: readonly Wire[];
}

export const outletOf = ({ right, top, face }: Placed): Spot => [right, top + face.outlet];
export const inletsOf = ({ left, top, face }: Placed) =>
  face.ports.map(({ port, y }): { port: number; spot: Spot } => ({ port, spot: [left, top + y] }));

/** Nodes and frames alike, by their names in the selection. */
export const boxesOf = ({ nodes, frames }: Layout): [part: string, box: Box][] => [...frames, ...nodes];

/** The topmost node within reach of a spot. */
export const nodeAt = ({ nodes }: Layout, spot: Spot, reach = 0): string | undefined =>
  [...nodes].findLast(([, box]) => overlaps(box, around(spot, reach)))?.[0];

function wireBetween(nodes: Layout['nodes'], from: string, to: string, port: number): Wire | undefined {
  const source = nodes.get(from);
  const target = nodes.get(to);
  const end = target && inletsOf(target).find((inlet) => inlet.port === port)?.spot;
  return source && end && { key: keyOfInlet({ to, port }), from, to, port, start: outletOf(source), end };
}

/** The wires as a layout library needs them, whatever the nodes' places. */
export const linksOf = ({ nodes, wires }: Layout): Link[] =>
  wires.map(({ from, to, start, end }) => ({
    from,
    to,
    outlet: start[1] - (nodes.get(from)?.top ?? 0),
    inlet: end[1] - (nodes.get(to)?.top ?? 0),
  }));

/** Nodes that were never placed are laid out, below any that were. */
export function layoutOf(graph: NoiseGraph, find: FindGraph): Layout {
  const all = Object.entries(graph.nodes);
  const frames = new Map(
    Object.entries(graph.frames ?? {}).map(([id, { position, size }]) => [partOfFrame(id), boxAt(position, size)]),
  );
  const nodes = new Map(
    all.map(([id, node]) => {
      const face = faceOf(node, find);
      return [id, { ...boxAt(node.position ?? [0, 0], face.size), face }];
    }),
  );
  const wires = all.flatMap(([id, { inputs }]) =>
    inputs.flatMap((from, port) => (from !== null && wireBetween(nodes, from, id, port)) || []),
  );
  const layout = { nodes, frames, wires };

  const loose = new Map(
    [...nodes].flatMap(([id, { face }]) => (nodeIn(graph.nodes, id)?.position ? [] : [[id, face.size] as const])),
  );
  if (loose.size === 0) return layout;
  const arranged = arrange(loose, linksOf(layout));
  const placed = boxesOf(layout).flatMap(([part, box]) => (loose.has(part) ? [] : box));
  const drop = placed.length > 0 ? boundsOf(placed).bottom + 40 - boundsOf(arranged.values()).top : 0;
  return withBoxes(layout, new Map([...arranged].map(([id, box]) => [id, shifted(box, [0, drop])])));
}

/** Whether one version of a graph is laid out as another was, as it is when only values have changed. */
export function fits(layout: Layout, before: NoiseGraph, graph: NoiseGraph, find: FindGraph): boolean {
  const ids = Object.keys(graph.nodes);
  const isInPlace = (id: string) => {
    const was = nodeIn(before.nodes, id);
    const node = nodeIn(graph.nodes, id);
    if (!was || !node) return false;
    if (node === was && node.graph === undefined) return true;
    const hasSameFace = faceOf(node, find) === layout.nodes.get(id)?.face;
    return hasSameFace && isEqual(node.position, was.position) && isEqual(node.inputs, was.inputs);
  };
  return ids.length === layout.nodes.size && isEqual(before.frames, graph.frames) && ids.every(isInPlace);
}

/** A layout with some of its nodes and frames elsewhere. */
export function withBoxes(layout: Layout, boxes: ReadonlyMap<string, Box>): Layout {
  const nodes = new Map(layout.nodes);
  const frames = new Map(layout.frames);
  for (const [part, box] of boxes) {
    const face = nodes.get(part)?.face;
    if (face) nodes.set(part, { ...box, face });
    else if (frames.has(part)) frames.set(part, box);
  }
  const wires = layout.wires.map(
    (wire) =>
      ((boxes.has(wire.from) || boxes.has(wire.to)) && wireBetween(nodes, wire.from, wire.to, wire.port)) || wire,
  );
  return { nodes, frames, wires };
}
