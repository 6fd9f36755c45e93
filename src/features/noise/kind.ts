import { defineKind, messageOf } from 'midplay';
import { isObject } from 'midplay/json';
import { keyed } from 'midplay/schema';
import * as v from 'valibot';
import { nodeTypeNames, nodeTypes } from './graph/node-types';
import type { NodeTypeName } from './graph/nodes';
import { findLoop, type NoiseGraph, type NoiseGraphInput, type NoiseNode, type NoiseNodeInput } from './graph/nodes';
import { planGraph } from './graph/plan';
import { maxNodes } from './limits';

const label = v.pipe(v.string(), v.maxLength(200));
const coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));

/** A check that gives its own reason. */
const refuse = <Value>(faultOf: (value: Value) => string | undefined) =>
  v.rawCheck<Value>(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && faultOf(dataset.value);
    if (message) addIssue({ message });
  });

function nodeSchema(name: NodeTypeName) {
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
    inputs: v.optional(v.pipe(v.array(v.nullable(v.string())), v.maxLength(ports.length)), []),
    name: v.optional(label),
    position: v.optional(v.strictTuple([coordinate, coordinate])),
  });
}

function faultOf(graph: NoiseGraph): string | undefined {
  const loop = findLoop(graph.nodes);
  if (loop) return `its wires make a cycle, ${loop.slice(-12).reverse().join(' → ')}; cut one of them`;
  try {
    planGraph(graph);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function graphSchema(): v.GenericSchema<NoiseGraphInput, NoiseGraph> {
  const nodes = v.pipe(
    v.custom<Record<string, NoiseNodeInput>>(
      (all) => !isObject(all) || Object.keys(all).length <= maxNodes,
      `a graph may have at most ${maxNodes} nodes`,
    ),
    keyed<NoiseNodeInput, NoiseNode>(v.variant('type', nodeTypeNames.map(nodeSchema))),
  );
  return v.pipe(
    v.object({ name: v.optional(label, 'Noise'), nodes: v.optional(nodes, {}), output: v.optional(v.string(), '') }),
    refuse((graph) => faultOf(graph)),
  );
}

/** A graph of nodes that gives a number for every point in space. Cycles and graphs past the limits are invalid. */
export const noiseKind = /* @__PURE__ */ defineKind({
  name: 'noise',
  gameWide: true,
  resource: true,
  schema: /* @__PURE__ */ graphSchema(),
});
