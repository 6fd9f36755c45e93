import type { FindGraph } from '../../graph/nesting';
import { nodeTypes } from '../../graph/node-types';
import { type NodeTypeName, type NoiseGraph, type NoiseNode, portOf } from '../../graph/nodes';
import { exposedBy } from '../../graph/settings';
import type { Spot } from './geometry';

/** A card's measures. It grows only for a graph with many ports or settings. */
export const card = { width: 144, height: 108, header: 22, row: 17, port: 16, dot: 14 };

export interface Port {
  /** Its place among the node's `inputs`. */
  readonly port: number;
  readonly name: string;
}

/** A line of a card: a label, and the names of the numbers beside it. Without a label, each has its own. */
export type Row = readonly [label: string, ...names: string[]];

/** What a node's card shows, and where, so that geometry never asks the DOM. Heights are from its top. */
export interface Face {
  readonly type: NodeTypeName;
  readonly size: Spot;
  /** The height of its picture. A reroute dot has none. */
  readonly picture: number;
  readonly ports: readonly (Port & { readonly y: number })[];
  readonly outlet: number;
  readonly rows: readonly Row[];
}

/** Other types show their first two numbers. */
const chosenRows: Partial<Record<NodeTypeName, readonly Row[]>> = {
  select: [
    ['Inside', 'lowerBound', 'upperBound'],
    ['Falloff', 'edgeFalloff'],
  ],
  remap: [
    ['From', 'fromLow', 'fromHigh'],
    ['To', 'toLow', 'toHigh'],
  ],
  input: [['Unwired', 'value']],
  translatePoint: [['', 'xTranslation', 'yTranslation', 'zTranslation']],
  scalePoint: [['', 'xScale', 'yScale', 'zScale']],
  rotatePoint: [['', 'xAngle', 'yAngle', 'zAngle']],
};

function laidOut(type: NodeTypeName, ports: readonly Port[], rows: readonly Row[]): Face {
  const isDot = type === 'reroute';
  const foot = rows.length > 0 ? rows.length * card.row + 3 : 0;
  // Ports are at one height on most cards, so that the wires of a row run straight.
  const forPorts = Math.max(ports.length, 3) * card.port;
  const picture = isDot ? 0 : Math.max(card.height - card.header - foot, forPorts);
  const middle = isDot ? card.dot / 2 : card.header + forPorts / 2;
  return {
    type,
    picture,
    rows,
    outlet: middle,
    size: isDot ? [card.dot, card.dot] : [card.width, card.header + picture + foot],
    ports: ports.map((port, index) => ({ ...port, y: middle + (index - (ports.length - 1) / 2) * card.port })),
  };
}

const typeFaces = new Map<NodeTypeName, Face>();
const graphFaces = new WeakMap<NoiseGraph, Face>();

function faceOfType(type: NodeTypeName): Face {
  const { params, ports } = nodeTypes[type];
  const numbers = Object.entries(params).filter(([, { control }]) => control === 'number');
  const rows = chosenRows[type] ?? numbers.slice(0, 2).map(([name, { label }]): Row => [label, name]);
  return laidOut(
    type,
    ports.map((name, port) => ({ port, name })),
    rows,
  );
}

function faceOfGraph(graph: NoiseGraph, find: FindGraph): Face {
  const inputs = Object.values(graph.nodes).filter(({ type }) => type === 'input');
  const names = new Map(inputs.map((node) => [portOf(node), node.name || `input ${portOf(node) + 1}`]));
  const numbers = exposedBy(graph, find).filter(({ control }) => control === 'number');
  return laidOut(
    'graph',
    [...names].map(([port, name]) => ({ port, name })).sort((a, b) => a.port - b.port),
    numbers.slice(0, 4).map(({ id, label }) => [label, id]),
  );
}

/** It is the same object for as long as the card keeps its shape. */
export function faceOf({ type, graph }: Pick<NoiseNode, 'type' | 'graph'>, find: FindGraph): Face {
  const inner = graph === undefined ? undefined : find(graph);
  const face = inner ? (graphFaces.get(inner) ?? faceOfGraph(inner, find)) : (typeFaces.get(type) ?? faceOfType(type));
  if (inner) graphFaces.set(inner, face);
  else typeFaces.set(type, face);
  return face;
}
