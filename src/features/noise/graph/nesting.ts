import { maxInnerGraphs, maxNodes } from '../limits';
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
  /** The nodes of each graph that has been met, with those inside it. */
  const sizes = new Map<string, number>();
  let count = 0;

  function visit(outer: NoiseGraph): string | undefined {
    const { size, uses } = censusOf(outer);
    count += size;
    for (const innerId of uses) {
      if (count > maxNodes) break;
      const fault = use(innerId);
      if (fault) return fault;
    }
    return count > maxNodes
      ? `with the graphs inside it, it would have more than ${maxNodes} nodes; use fewer`
      : undefined;
  }

  function use(innerId: string): string | undefined {
    const again = trail.get(innerId);
    if (again && (id === undefined || id === innerId)) {
      const names = [...trail.values(), again].slice(-12).map(({ name }) => `“${name}”`);
      return `its graphs make a cycle, ${names.join(' → ')}; take out the node that leads back`;
    }
    if (sizes.has(innerId)) {
      count += sizes.get(innerId) ?? 0;
      return undefined;
    }
    if (sizes.set(innerId, 0).size > maxInnerGraphs)
      return `it is made of more than ${maxInnerGraphs} graphs; unpack some`;
    const inner = find(innerId);
    if (!inner) return undefined;
    const before = count;
    trail.set(innerId, inner);
    const fault = visit(inner);
    trail.delete(innerId);
    sizes.set(innerId, count - before);
    return fault;
  }
  return visit(graph);
}
