import { isEqual } from 'midplay/json';
import { type NoiseGraph, type NoiseNode, nodeIn } from '../../graph/nodes';

interface Known {
  node: NoiseNode;
  revision: number;
  /** The revisions of its inputs. */
  readonly sources: number[];
  /** The graph in which it was last looked at. */
  graph: NoiseGraph;
}

/** Tells which nodes an edit has reached, without planning any. It looks only upstream of those that are asked about. */
export class NodeRevisions {
  /** The last node whose own values were seen to change. */
  edited: string | undefined;
  readonly #known = new Map<string, Known>();
  #next = 1;

  /** A number that changes when a node's own values may have: with its parameters, or anything upstream. */
  of(graph: NoiseGraph, id: string | null): number {
    const node = nodeIn(graph.nodes, id);
    if (id === null || !node) return 0;
    const known = this.#known.get(id) ?? { node, graph, revision: 0, sources: [] };
    if (known.graph === graph && known.revision > 0) return known.revision;
    const was = known.node;
    const isEdited = node !== was && (node.type !== was.type || !isEqual(node.params, was.params));
    let isSame = known.revision > 0 && !isEdited && node.inputs.length === known.sources.length;
    for (let port = 0; port < node.inputs.length; port++) {
      const source = this.of(graph, node.inputs[port] ?? null);
      isSame &&= source === known.sources[port];
      known.sources[port] = source;
    }
    known.sources.length = node.inputs.length;
    known.node = node;
    known.graph = graph;
    if (isEdited) this.edited = id;
    if (!isSame) known.revision = this.#next++;
    this.#known.set(id, known);
    return known.revision;
  }
}
