import { type NoiseGraph, nodeIn } from '../../graph/nodes';

/** Tells which nodes an edit has reached, without planning any. */
export class NodeRevisions {
  #known = new Map<string, { readonly recipe: string; readonly revision: number }>();
  #graph: NoiseGraph | undefined;
  #next = 1;

  /** A number that changes when a node's own values may have: with its parameters, or anything upstream. */
  of(graph: NoiseGraph, id: string): number {
    if (graph !== this.#graph) this.#renew(graph);
    return this.#known.get(id)?.revision ?? 0;
  }

  #renew(graph: NoiseGraph): void {
    const before = this.#known;
    this.#known = new Map();
    this.#graph = graph;
    const visit = (id: string | null): number => {
      const node = nodeIn(graph.nodes, id);
      if (id === null || !node) return 0;
      const known = this.#known.get(id);
      if (known) return known.revision;
      const recipe = JSON.stringify([node.type, node.params, node.inputs.map(visit)]);
      const last = before.get(id);
      const revision = last?.recipe === recipe ? last.revision : this.#next++;
      this.#known.set(id, { recipe, revision });
      return revision;
    };
    for (const id of Object.keys(graph.nodes)) visit(id);
  }
}
