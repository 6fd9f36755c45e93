import { maxNodes } from '../limits';
import type { NoiseGraph } from './nodes';

/** Gives a graph that a node stands for, by its id. */
export type FindGraph = (id: string) => NoiseGraph | undefined;

interface Census {
  readonly size: number;
  /** A graph is in here once for each node that stands for it. */
  readonly uses: readonly string[];
}

const censuses = new WeakMap<NoiseGraph, Census>();

export function censusOf(graph: NoiseGraph): Census {
  const known = censuses.get(graph);
  if (known) return known;
  const nodes = Object.values(graph.nodes);
  const census = { size: nodes.length, uses: nodes.flatMap((node) => node.graph ?? []) };
  censuses.set(graph, census);
  return census;
}

/**
 * Why a graph can't be expanded, if it can't. It only counts, and stops at the limit, so it is quick however vast the
 * expansion would be. Given the graph's own `id`, it leaves a cycle that the graph isn't a part of to those that are.
 */
export function nestingFault(graph: NoiseGraph, find: FindGraph, id?: string): string | undefined {
  const trail = new Map(id === undefined ? [] : [[id, graph]]);
  let count = 0;

  function visit(outer: NoiseGraph): string | undefined {
    const { size, uses } = censusOf(outer);
    count += size;
    if (count > maxNodes) return `with the graphs inside it, it would have more than ${maxNodes} nodes; use fewer`;
    for (const innerId of uses) {
      const inner = find(innerId);
      if (!inner) continue;
      if (trail.has(innerId)) {
        if (id !== undefined && id !== innerId) continue;
        const names = [...trail.values(), inner].slice(-12).map(({ name }) => `“${name}”`);
        return `its graphs make a cycle, ${names.join(' → ')}; take out the node that leads back`;
      }
      trail.set(innerId, inner);
      const fault = visit(inner);
      if (fault) return fault;
      trail.delete(innerId);
    }
    return undefined;
  }
  return visit(graph);
}
