import type { Transaction } from 'midplay';
import { nodeTypes } from '../graph/node-types';
import type { NodeTypeName } from '../graph/nodes';
import { type NoiseGraph, type NoiseNodeInput, nodeIn } from '../graph/nodes';
import { noiseKind } from '../kind';
import type { Spot, Spots } from './board/layout';
import type { Inlet } from './board/wires';

/** The changes of one edit to a graph's nodes and wires. Each writes only its own field, so that mods combine. */
export class Rewiring {
  /** Inputs as this edit has left them, since an array is written whole. */
  readonly #inputs = new Map<string, (string | null)[]>();

  constructor(
    private readonly tx: Transaction,
    private readonly id: string,
    private readonly graph: NoiseGraph,
    spots: Spots,
  ) {
    // Nodes that were only laid out would jump when the wires change.
    for (const [node, spot] of spots) if (!nodeIn(graph.nodes, node)?.position) this.move(node, spot);
  }

  add(id: string, node: NoiseNodeInput): void {
    this.tx.set(noiseKind, this.id, ['nodes', id], node);
    this.#inputs.set(id, [...(node.inputs ?? [])]);
  }

  addFresh(id: string, type: NodeTypeName, [x, y]: Spot): void {
    const starts = Object.entries(nodeTypes[type].params).flatMap(([name, { start }]) =>
      start ? [[name, start]] : [],
    );
    this.add(id, { type, params: Object.fromEntries(starts), position: [Math.round(x), Math.round(y)] });
    if (!nodeIn(this.graph.nodes, this.graph.output)) this.output(id);
  }

  move(id: string, [x, y]: Spot): void {
    this.tx.set(noiseKind, this.id, ['nodes', id, 'position'], [Math.round(x), Math.round(y)]);
  }

  /** `null` cuts the wire. */
  connect(from: string | null, { to, port }: Inlet): void {
    const inputs = this.#inputs.get(to) ?? [...(nodeIn(this.graph.nodes, to)?.inputs ?? [])];
    while (inputs.length < port) inputs.push(null);
    inputs[port] = from;
    while (inputs.at(-1) === null) inputs.pop();
    this.#inputs.set(to, inputs);
    this.tx.set(noiseKind, this.id, ['nodes', to, 'inputs'], inputs);
  }

  /** Connects, and if that completes a node that the output feeds and ends at, makes that node the output. */
  extend(from: string, inlet: Inlet): void {
    this.connect(from, inlet);
    const { nodes, output } = this.graph;
    const node = nodeIn(nodes, inlet.to);
    const inputs = this.#inputs.get(inlet.to) ?? [];
    const exists = (id?: string | null) => this.#inputs.has(id ?? '') || nodeIn(nodes, id);
    const isWhole = (wired: readonly (string | null)[]) =>
      node && nodeTypes[node.type].ports.every((_, port) => exists(wired[port]));
    const feedsOthers = Object.entries(nodes).some(([id, other]) => id !== inlet.to && other.inputs.includes(output));
    if (node && !isWhole(node.inputs) && isWhole(inputs) && inputs.includes(output) && !feedsOthers)
      this.output(inlet.to);
  }

  output(id: string | undefined): void {
    this.tx.set(noiseKind, this.id, ['output'], id);
  }

  /** Removes nodes. A node with one input is bridged, so that taking a filter out of a chain leaves the chain. */
  remove(ids: readonly string[]): void {
    const { nodes, output } = this.graph;
    const gone = new Set(ids);
    function bridgedSource(id: string | null): string | null {
      const node = nodeIn(nodes, id);
      if (id === null || !node || !gone.has(id)) return id;
      return nodeTypes[node.type].ports.length === 1 ? bridgedSource(node.inputs[0] ?? null) : null;
    }
    for (const [to, { inputs }] of Object.entries(nodes)) {
      if (gone.has(to)) this.tx.set(noiseKind, this.id, ['nodes', to], undefined);
      else {
        for (const [port, from] of inputs.entries()) {
          if (from !== null && gone.has(from)) this.connect(bridgedSource(from), { to, port });
        }
      }
    }
    if (gone.has(output)) this.output(bridgedSource(output) ?? undefined);
  }
}
