import { messageOf, newId } from 'midplay';
import { expand } from '../../graph/expansion';
import type { FindGraph } from '../../graph/nesting';
import { type NoiseGraph, type NoiseNode, nodeIn, portOf } from '../../graph/nodes';

/** A node that stands for another graph, and the graph that it is in. */
export interface Use {
  readonly graph: string;
  readonly node: string;
}

export interface Previewed {
  /** What the previews sample. It has each node of the open graph under that node's id. */
  readonly previewed: NoiseGraph;
  /** By node, what doesn't work inside it. */
  readonly faults: ReadonlyMap<string, string>;
}

function expanded(graph: NoiseGraph, find: FindGraph): Previewed {
  try {
    const { graph: previewed, faults } = expand(graph, find);
    return { previewed, faults };
  } catch (error) {
    const uses = Object.entries(graph.nodes).filter(([, { type }]) => type === 'graph');
    return { previewed: graph, faults: new Map(uses.map(([id]) => [id, `It gives 0: ${messageOf(error)}.`])) };
  }
}

/** Keeps an outer graph's ids apart from an inner one's. */
let prefix: string | undefined;

/** A graph that was stepped into shows what it does there: its inputs give what the outer graph has wired to them. */
export function previewedIn(graph: NoiseGraph, trail: readonly Use[], find: FindGraph): Previewed {
  const own = expanded(graph, find);
  const use = trail.at(-1);
  const outer = use && find(use.graph);
  const wired = (outer && nodeIn(outer.nodes, use.node)?.inputs) ?? [];
  if (!outer || wired.length === 0) return own;

  prefix ??= newId();
  const around = previewedIn(outer, trail.slice(0, -1), find).previewed.nodes;
  const outerId = (id?: string | null) => (nodeIn(around, id) ? `${prefix}${id}` : null);
  const nodes: Record<string, NoiseNode> = {};
  for (const [id, node] of Object.entries(around)) nodes[prefix + id] = { ...node, inputs: node.inputs.map(outerId) };
  for (const [id, node] of Object.entries(own.previewed.nodes)) {
    const source = node.type === 'input' ? outerId(wired[portOf(node)]) : null;
    nodes[id] = source === null ? node : { type: 'reroute', params: {}, inputs: [source] };
  }
  return { ...own, previewed: { ...own.previewed, nodes } };
}
