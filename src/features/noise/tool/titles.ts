import { uniqueName } from 'midplay/schema';
import type { FindGraph } from '../graph/nesting';
import { nodeTypes } from '../graph/node-types';
import type { NoiseGraph } from '../graph/nodes';

/** By id, what each of a graph's nodes is called wherever it shows. No two are alike: "Add", "Add 2". */
export function titlesOf({ nodes }: NoiseGraph, find: FindGraph): ReadonlyMap<string, string> {
  const titles = new Map<string, string>();
  const taken = new Set<string>();
  /** By the title that was wanted, the last that was given, so that a thousand nodes needn't each count from 2. */
  const latest = new Map<string, string>();
  // A name that someone chose isn't lost to a node that has none.
  const namedFirst = Object.entries(nodes).sort(([, a], [, b]) => Number(!a.name) - Number(!b.name));
  for (const [id, { name, type, graph }] of namedFirst) {
    const wanted = name || (graph !== undefined && find(graph)?.name) || nodeTypes[type].label;
    const title = uniqueName(latest.get(wanted) ?? wanted, taken);
    latest.set(wanted, title);
    taken.add(title);
    titles.set(id, title);
  }
  return titles;
}
