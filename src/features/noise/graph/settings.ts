import { maxInnerGraphs } from '../limits';
import type { FindGraph } from './nesting';
import { nodeTypes } from './node-types';
import { type NoiseGraph, type NoiseNode, type NoiseSetting, nodeIn } from './nodes';
import type { Param, ParamValue } from './params';

/** A value of a node, with how a panel offers it. */
export interface NodeValue extends Omit<Param, 'schema' | 'start'> {
  /** Its key among the node's `params`. */
  readonly name: string;
  readonly value: ParamValue;
  /** Whether it only chooses among patterns of one kind. */
  readonly isSeed: boolean;
}

/** An exposed setting that leads to a value. */
export interface Exposed extends NodeValue {
  readonly id: string;
  readonly node: string;
}

/** What a graph exposes, by label. A setting whose node has gone is left out. */
export function exposedBy(graph: NoiseGraph, find: FindGraph): Exposed[] {
  return Object.entries(graph.settings ?? {})
    .flatMap(([id, setting]) => {
      const value = follow(graph, setting, find, 0);
      return value ? [{ ...value, id, node: setting.node }] : [];
    })
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
}

/** A node's values. Those of a `graph` node are what its graph exposes. */
export function valuesOf(node: NoiseNode, find: FindGraph): NodeValue[] {
  const inner = node.graph === undefined ? undefined : find(node.graph);
  const names = inner ? exposedBy(inner, find).map(({ id }) => id) : Object.keys(nodeTypes[node.type].params);
  return names.flatMap((name) => valueIn(node, name, find) ?? []);
}

export function valueIn(node: NoiseNode, name: string, find: FindGraph, depth = 0): NodeValue | undefined {
  const own = Object.hasOwn(node.params, name) ? node.params[name] : undefined;
  if (node.graph === undefined) {
    const param = nodeTypes[node.type].params[name];
    return param && own !== undefined ? { ...param, name, value: own, isSeed: name === 'seed' } : undefined;
  }
  const inner = find(node.graph);
  const setting = inner?.settings && Object.hasOwn(inner.settings, name) ? inner.settings[name] : undefined;
  const usual = inner && setting && depth < maxInnerGraphs ? follow(inner, setting, find, depth + 1) : undefined;
  return usual && { ...usual, name, value: own !== undefined && typeof own === typeof usual.value ? own : usual.value };
}

function follow(graph: NoiseGraph, setting: NoiseSetting, find: FindGraph, depth: number): NodeValue | undefined {
  const node = nodeIn(graph.nodes, setting.node);
  const found = node && valueIn(node, setting.param, find, depth);
  if (!found || !canExpose(found)) return undefined;
  const { label, min = found.range?.min, max = found.range?.max } = setting;
  return { ...found, label: label || found.label, range: { ...found.range, min, max } };
}

/** Lists of points need the board's own plot. */
export const canExpose = ({ control }: Pick<Param, 'control'>) => control !== 'curve' && control !== 'levels';
