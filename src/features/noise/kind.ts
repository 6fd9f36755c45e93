import { defineKind, messageOf } from 'midplay';
import { isObject } from 'midplay/json';
import { color, keyed, reference } from 'midplay/schema';
import * as v from 'valibot';
import { nestingFault } from './graph/nesting';
import { nodeTypeNames, nodeTypes } from './graph/node-types';
import type { NodeTypeName } from './graph/nodes';
import { findLoop, type NoiseGraph, type NoiseGraphInput, type NoiseNode, type NoiseNodeInput } from './graph/nodes';
import { planOf } from './graph/plan';
import { maxFrames, maxNodes, maxPorts, maxSettings } from './limits';

const label = v.pipe(v.string(), v.maxLength(200));
const coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));
const length = v.pipe(v.number(), v.minValue(1), v.maxValue(2e6));
const position = v.strictTuple([coordinate, coordinate]);

/** A check that gives its own reason. */
const refuse = <Value>(faultOf: (value: Value) => string | undefined) =>
  v.rawCheck<Value>(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && faultOf(dataset.value);
    if (message) addIssue({ message });
  });

/** Parts under ids of their own, counted before any is checked. */
const atMost = <Input, Output>(most: number, parts: string, part: v.GenericSchema<Input, Output>) =>
  v.pipe(
    v.custom<Record<string, Input>>(
      (all) => !isObject(all) || Object.keys(all).length <= most,
      `a graph may have at most ${most} ${parts}`,
    ),
    keyed(part),
  );

const nodeFields = (ports: number) => ({
  inputs: v.optional(v.pipe(v.array(v.nullable(v.string())), v.maxLength(ports)), []),
  name: v.optional(label),
  position: v.optional(position),
});

const graphNodeSchema = () =>
  v.object({
    type: v.literal('graph'),
    graph: reference('noise'),
    params: v.optional(keyed(v.union([v.number(), v.boolean(), label])), {}),
    ...nodeFields(maxPorts),
  });

function nodeSchema(name: NodeTypeName) {
  if (name === 'graph') return graphNodeSchema();
  const { params, ports, fault } = nodeTypes[name];
  const fields = v.object(Object.fromEntries(Object.entries(params).map(([key, { schema }]) => [key, schema])));
  return v.object({
    type: v.literal(name),
    params: v.optional(
      v.pipe(
        fields,
        refuse((values) => fault?.(values)),
      ),
      {},
    ),
    ...nodeFields(ports.length),
  });
}

function faultOf(graph: NoiseGraph): string | undefined {
  const loop = findLoop(graph.nodes);
  if (loop) return `its wires make a cycle, ${loop.slice(-12).reverse().join(' → ')}; cut one of them`;
  try {
    planOf(graph);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function graphSchema(): v.GenericSchema<NoiseGraphInput, NoiseGraph> {
  const node = v.variant('type', nodeTypeNames.map(nodeSchema));
  const end = v.optional(v.number());
  const setting = v.pipe(
    v.object({ label, node: v.string(), param: v.string(), min: end, max: end }),
    refuse(({ min = -Infinity, max = Infinity }) => (min < max ? undefined : 'its least must be below its most')),
  );
  const frame = v.object({ title: label, position, size: v.strictTuple([length, length]), color: v.optional(color()) });
  return v.pipe(
    v.object({
      name: v.optional(label, 'Noise'),
      nodes: v.optional(atMost<NoiseNodeInput, NoiseNode>(maxNodes, 'nodes', node), {}),
      output: v.optional(v.string(), ''),
      settings: v.optional(atMost(maxSettings, 'settings', setting), {}),
      frames: v.optional(atMost(maxFrames, 'frames', frame), {}),
    }),
    refuse((graph) => faultOf(graph)),
  );
}

/** A graph of nodes that gives a number for every point in space. Cycles and graphs past the limits are invalid. */
export const noiseKind = /* @__PURE__ */ defineKind({
  name: 'noise',
  gameWide: true,
  resource: true,
  schema: /* @__PURE__ */ graphSchema(),
  check(graph, id, get) {
    const fault = nestingFault(graph, get, id);
    return fault && `${fault}.`;
  },
});
