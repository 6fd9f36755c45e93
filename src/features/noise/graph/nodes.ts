import type { ParamValue } from './params';

export type NodeTypeName =
  | 'perlin'
  | 'simplex'
  | 'billow'
  | 'ridgedMulti'
  | 'voronoi'
  | 'const'
  | 'checkerboard'
  | 'spheres'
  | 'cylinders'
  | 'abs'
  | 'invert'
  | 'clamp'
  | 'scaleBias'
  | 'remap'
  | 'exponent'
  | 'curve'
  | 'terrace'
  | 'cache'
  | 'add'
  | 'multiply'
  | 'min'
  | 'max'
  | 'power'
  | 'blend'
  | 'select'
  | 'translatePoint'
  | 'scalePoint'
  | 'rotatePoint'
  | 'displace'
  | 'turbulence'
  | 'domainWarp'
  | 'graph'
  | 'input'
  | 'reroute';

export interface NoiseNode {
  readonly type: NodeTypeName;
  readonly params: Readonly<Record<string, ParamValue>>;
  /** Ids in port order. A node with a null, missing or dangling input gives 0. */
  readonly inputs: readonly (string | null)[];
  /** The id of the graph that a `graph` node stands for. Its `params` are then its own values for that one's settings. */
  readonly graph?: string;
  readonly name?: string;
  /** Where the editor shows it. Nodes without one are laid out. */
  readonly position?: readonly [x: number, y: number];
}

/** A titled box on the board. It holds whatever lies within it, and changes no value. */
export interface NoiseFrame {
  readonly title: string;
  readonly position: readonly [x: number, y: number];
  readonly size: readonly [width: number, height: number];
  /** `#rrggbb`. */
  readonly color?: string;
}

/** A parameter of a node, offered by name wherever the graph is used. With both ends, a number gets a slider. */
export interface NoiseSetting {
  readonly label: string;
  readonly node: string;
  readonly param: string;
  readonly min?: number;
  readonly max?: number;
}

export interface NoiseGraph {
  readonly name: string;
  readonly nodes: Readonly<Record<string, NoiseNode>>;
  /** The id of the node whose value the graph gives. Without one, it gives 0. */
  readonly output: string;
  readonly settings?: Readonly<Record<string, NoiseSetting>>;
  readonly frames?: Readonly<Record<string, NoiseFrame>>;
}

export interface NoiseNodeInput extends Partial<Omit<NoiseNode, 'params'>> {
  readonly type: NodeTypeName;
  readonly params?: Partial<NoiseNode['params']>;
}

/** A graph whose defaults may be left out. */
export interface NoiseGraphInput extends Pick<NoiseGraph, 'settings' | 'frames'> {
  readonly name?: string;
  readonly nodes?: Readonly<Record<string, NoiseNodeInput>>;
  readonly output?: string;
}

type Nodes = NoiseGraph['nodes'];

/** Ids are anyone's text, so "toString" must find no node. */
export const nodeIn = (nodes: Nodes, id: string | null | undefined): NoiseNode | undefined =>
  typeof id === 'string' && Object.hasOwn(nodes, id) ? nodes[id] : undefined;

/** Which of a `graph` node's `inputs` an `input` node stands for. People count ports from 1. */
export const portOf = ({ params }: NoiseNode): number => Number(params.port) - 1;

/** The ids around a loop, with the first again at the end, if the wires make one. */
export function findLoop(nodes: Nodes): string[] | undefined {
  const cleared = new Set<string>();
  const trail = new Set<string>();
  function visit(id: string | null): string[] | undefined {
    if (id === null || cleared.has(id)) return undefined;
    if (trail.has(id)) return [...[...trail].slice([...trail].indexOf(id)), id];
    trail.add(id);
    for (const input of nodeIn(nodes, id)?.inputs ?? []) {
      const loop = visit(input);
      if (loop) return loop;
    }
    trail.delete(id);
    cleared.add(id);
    return undefined;
  }
  for (const id of Object.keys(nodes)) {
    const loop = visit(id);
    if (loop) return loop;
  }
  return undefined;
}
