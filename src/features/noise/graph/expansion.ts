import { valueAt } from 'midplay/json';
import * as v from 'valibot';
import { censusOf, type FindGraph, nestingFault } from './nesting';
import { nodeTypes } from './node-types';
import { type NoiseGraph, type NoiseNode, nodeIn, portOf } from './nodes';
import type { ParamValue } from './params';

export interface Expansion {
  /** It holds no `graph` node. The outer graph's own nodes keep their ids and their values. */
  readonly graph: NoiseGraph;
  /** Every graph that it asked for, at any depth, with what was found. */
  readonly inner: ReadonlyMap<string, NoiseGraph | undefined>;
  /** By the outer graph's node, what doesn't work inside it. */
  readonly faults: ReadonlyMap<string, string>;
}

const expansions = new WeakMap<NoiseGraph, Expansion>();

/** Puts the nodes of inner graphs in place of those that stand for them. Throws for a cycle, or too many nodes. */
export function expand(graph: NoiseGraph, find: FindGraph): Expansion {
  const known = expansions.get(graph);
  if (known && [...known.inner].every(([id, inner]) => find(id) === inner)) return known;
  const isPlain = censusOf(graph).uses.length === 0;
  const expansion = isPlain ? { graph, inner: new Map(), faults: new Map() } : expandAfresh(graph, find);
  expansions.set(graph, expansion);
  return expansion;
}

function expandAfresh(graph: NoiseGraph, find: FindGraph): Expansion {
  const refusal = nestingFault(graph, find);
  if (refusal) throw new Error(refusal);
  const inner = new Map<string, NoiseGraph | undefined>();
  const faults = new Map<string, string>();
  const nodes = new Map(Object.entries(graph.nodes));
  const taken = new Set([graph.output, ...nodes.keys(), ...[...nodes.values()].flatMap(({ inputs }) => inputs)]);
  /** For each inner node, the outer graph's node that it lies in. */
  const outermost = new Map<string, string>();
  let count = 0;
  function freshId(): string {
    const id = `inner${++count}`;
    return taken.has(id) ? freshId() : id;
  }

  // This also visits the nodes that it adds.
  for (const [id, node] of nodes) {
    if (node.graph === undefined) continue;
    const found = find(node.graph);
    inner.set(node.graph, found);
    const inputs = node.inputs.map((input) => (input !== null && nodes.has(input) ? input : null));
    const unpacked = found && unpack({ ...node, inputs }, found, freshId);
    const fault = unpacked ? unpacked.fault : `The graph "${node.graph}" is missing, so it gives 0.`;
    const outer = outermost.get(id) ?? id;
    if (fault) faults.set(outer, fault);
    nodes.set(id, frozen({ type: 'reroute', params: {}, inputs: [unpacked?.output ?? null] }));
    for (const [innerId, innerNode] of unpacked?.nodes ?? []) {
      nodes.set(innerId, innerNode);
      outermost.set(innerId, outer);
    }
  }
  const { name, output } = graph;
  return { graph: Object.freeze({ name, output, nodes: Object.freeze(Object.fromEntries(nodes)) }), inner, faults };
}

export interface Unpacked {
  readonly nodes: ReadonlyMap<string, NoiseNode>;
  /** The new id of each of the inner graph's nodes. That of an input is the id of what is wired to it. */
  readonly ids: ReadonlyMap<string, string>;
  readonly output: string | null;
  readonly fault?: string;
}

/** The nodes of one inner graph as they stand in an outer one: under new ids, with `user`'s inputs and own values. */
export function unpack(user: NoiseNode, inner: NoiseGraph, freshId: () => string): Unpacked {
  const wiredTo = (node: NoiseNode) => (node.type === 'input' ? user.inputs[portOf(node)] : null) ?? undefined;
  const ids = new Map(Object.entries(inner.nodes).map(([id, node]) => [id, wiredTo(node) ?? freshId()]));
  const relinked = (id: string | null) => (id === null ? null : (ids.get(id) ?? null));
  const ownValues = ownValuesOf(user, inner);
  const nodes = new Map<string, NoiseNode>();
  let fault: string | undefined;
  for (const [id, node] of Object.entries(inner.nodes)) {
    if (wiredTo(node) !== undefined) continue;
    const params = ownValues.has(id) ? { ...node.params, ...ownValues.get(id) } : node.params;
    const misfit = params !== node.params && misfitOf({ ...node, params });
    if (misfit) fault = `Some values don’t suit “${inner.name}”, which keeps its own: ${misfit}.`;
    const copy = { ...node, params: misfit ? node.params : params, inputs: node.inputs.map(relinked) };
    const standIn = node.type === 'input' && { type: 'const' as const, params: { value: copy.params.value ?? 0 } };
    nodes.set(ids.get(id) ?? id, frozen({ ...copy, ...standIn }));
  }
  return { nodes, ids, output: relinked(inner.output), fault };
}

/** By inner node, the parameters for which `user` has values of its own. */
function ownValuesOf(user: NoiseNode, { nodes, settings = {} }: NoiseGraph) {
  const values = new Map<string, Record<string, ParamValue>>();
  for (const [id, { node, param }] of Object.entries(settings)) {
    const value = user.params[id];
    const target = nodeIn(nodes, node);
    const isThere = target && (target.type === 'graph' || valueAt(target.params, [param]) !== undefined);
    if (value !== undefined && isThere) values.set(node, { ...values.get(node), [param]: value });
  }
  return values;
}

/** The outer graph's schema can't check its values for an inner one, as it doesn't know what they are for. */
function misfitOf({ type, params }: NoiseNode): string | undefined {
  const { params: described, fault } = nodeTypes[type];
  const [name, param] = Object.entries(described).find(([key, { schema }]) => !v.is(schema, params[key])) ?? [];
  return name && param ? `“${param.label}” can’t be ${String(params[name]).slice(0, 40)}` : fault?.(params);
}

const frozen = (node: NoiseNode): NoiseNode =>
  Object.freeze({ ...node, params: Object.freeze(node.params), inputs: Object.freeze(node.inputs) });
