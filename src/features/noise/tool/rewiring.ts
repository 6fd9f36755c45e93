import { newId, type Transaction } from 'midplay';
import { uniqueName } from 'midplay/schema';
import type { FindGraph } from '../graph/nesting';
import { nodeTypes } from '../graph/node-types';
import {
  type NoiseFrame,
  type NoiseGraph,
  type NoiseNode,
  type NoiseNodeInput,
  type NoiseSetting,
  nodeIn,
  portOf,
} from '../graph/nodes';
import { noiseKind } from '../kind';
import { maxPorts } from '../limits';
import { faceOf } from './board/faces';
import { frameIn } from './board/frames';
import { type Box, cornerOf, type Spot, sizeOf } from './board/geometry';
import type { Layout } from './board/layout';
import type { Inlet } from './board/wires';

/** What a new node is: its type, and the graph that it stands for. */
export type NodeSort = Pick<NoiseNode, 'type' | 'graph'>;

const rounded = ([x, y]: Spot): Spot => [Math.round(x), Math.round(y)];

/** The changes of one edit to a graph's nodes, wires and frames. Each writes only its own field, so that mods combine. */
export class Rewiring {
  /** Inputs as this edit has left them, since an array is written whole. */
  readonly #inputs = new Map<string, (string | null)[]>();
  readonly #settings: Map<string, NoiseSetting>;

  constructor(
    private readonly tx: Transaction,
    private readonly id: string,
    private readonly graph: NoiseGraph,
    layout: Layout,
    private readonly find: FindGraph,
  ) {
    this.#settings = new Map(Object.entries(graph.settings ?? {}));
    // Nodes that were only laid out would jump when the wires change.
    this.place([...layout.nodes].filter(([node]) => !nodeIn(graph.nodes, node)?.position));
  }

  add(id: string, node: NoiseNodeInput): void {
    this.tx.set(noiseKind, this.id, ['nodes', id], node);
    this.#inputs.set(id, [...(node.inputs ?? [])]);
  }

  addFresh(id: string, { type, graph }: NodeSort, spot: Spot): void {
    const starts = Object.entries(nodeTypes[type].params).flatMap(([name, { start }]) =>
      start ? [[name, start]] : [],
    );
    if (type === 'input') starts.push(['port', this.#freePort() + 1]);
    this.add(id, { type, graph, params: Object.fromEntries(starts), position: rounded(spot) });
    if (!nodeIn(this.graph.nodes, this.graph.output)) this.output(id);
  }

  #freePort(): number {
    const taken = new Set(
      Object.values(this.graph.nodes).flatMap((node) => (node.type === 'input' ? portOf(node) : [])),
    );
    let port = 0;
    while (taken.has(port)) port++;
    if (port >= maxPorts) throw new Error(`A graph can have ${maxPorts} inputs at most.`);
    return port;
  }

  addFrame(id: string, frame: NoiseFrame): void {
    this.tx.set(noiseKind, this.id, ['frames', id], { ...frame, position: rounded(frame.position) });
  }

  /** Adds a setting, under a label of its own. It gets the id if that is free, since outer graphs' values go by it. */
  expose(setting: NoiseSetting, id = newId()): void {
    const key = this.#settings.has(id) ? newId() : id;
    const taken = new Set([...this.#settings.values()].map(({ label }) => label));
    const added = { ...setting, label: uniqueName(setting.label, taken) };
    this.#settings.set(key, added);
    this.tx.set(noiseKind, this.id, ['settings', key], added);
  }

  /** Moves nodes, and moves or resizes frames, with one copy of the record however many there are. */
  place(boxes: Iterable<readonly [part: string, box: Box]>): void {
    const nodes: Record<string, { position: Spot }> = {};
    const frames: Record<string, { position: Spot; size: Spot }> = {};
    for (const [part, box] of boxes) {
      const position = rounded(cornerOf(box));
      const frame = frameIn(this.graph, part);
      if (nodeIn(this.graph.nodes, part)) nodes[part] = { position };
      else if (frame) frames[frame.id] = { position, size: rounded(sizeOf(box)) };
    }
    if (Object.keys(nodes).length > 0) this.tx.change(noiseKind, this.id, { nodes });
    if (Object.keys(frames).length > 0) this.tx.change(noiseKind, this.id, { frames });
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
      node && faceOf(node, this.find).ports.every(({ port }) => exists(wired[port]));
    const feedsOthers = Object.entries(nodes).some(([id, other]) => id !== inlet.to && other.inputs.includes(output));
    if (node && !isWhole(node.inputs) && isWhole(inputs) && inputs.includes(output) && !feedsOthers)
      this.output(inlet.to);
  }

  output(id: string | undefined): void {
    this.tx.set(noiseKind, this.id, ['output'], id);
  }

  /** Puts a node in a wire, by one of its ports. */
  splice(id: string, port: number, wire: Inlet & { readonly from: string }): void {
    this.connect(wire.from, { to: id, port });
    this.connect(id, wire);
  }

  /** Takes nodes and frames out, with the settings that those nodes expose. It leaves the wires from them alone. */
  drop(parts: readonly string[]): void {
    for (const part of parts) {
      const frame = frameIn(this.graph, part);
      this.tx.set(noiseKind, this.id, frame ? ['frames', frame.id] : ['nodes', part], undefined);
    }
    for (const [id, { node }] of Object.entries(this.graph.settings ?? {}))
      if (parts.includes(node)) this.tx.set(noiseKind, this.id, ['settings', id], undefined);
  }

  /** Whatever some nodes fed, the output included, is fed by their successors from now on. */
  redirect(successors: ReadonlyMap<string, string | null>): void {
    const { nodes, output } = this.graph;
    for (const [to, { inputs }] of Object.entries(nodes)) {
      for (const [port, from] of successors.has(to) ? [] : inputs.entries()) {
        const successor = from === null ? undefined : successors.get(from);
        if (successor !== undefined) this.connect(successor, { to, port });
      }
    }
    if (successors.has(output)) this.output(successors.get(output) ?? undefined);
  }

  /** Removes nodes and frames. A node with one input is bridged, so that taking a filter out of a chain leaves the chain. */
  remove(parts: readonly string[]): void {
    const { nodes } = this.graph;
    const gone = new Set(parts);
    const bridgedSource = (id: string | null): string | null => {
      const node = nodeIn(nodes, id);
      if (id === null || !node || !gone.has(id)) return id;
      const [only, ...others] = faceOf(node, this.find).ports;
      return only && others.length === 0 ? bridgedSource(node.inputs[only.port] ?? null) : null;
    };
    this.redirect(new Map(parts.map((part) => [part, bridgedSource(part)])));
    this.drop(parts);
  }
}
