import { valueAt } from 'midplay/json';
import { noiseKind } from '../kind';
import { expand } from './expansion';
import type { FindGraph } from './nesting';
import type { NoiseGraph, NoiseGraphInput } from './nodes';
import { isPlanned, type Plan, planOf } from './plan';

/** A graph with those that its nodes stand for, by id, as the editor exports it. */
export interface NoiseGraphFile extends NoiseGraphInput {
  readonly graphs?: Readonly<Record<string, NoiseGraphInput>>;
}

/** A record of the document, or what `bind` gave, has been checked already and can't have changed. */
export const checked = (graph: NoiseGraphInput): NoiseGraph => (isPlanned(graph) ? graph : noiseKind.parse(graph));

/** Finds the graphs that a file has brought along, and checks each once. */
export function graphsIn(file: unknown): FindGraph {
  const parsed = new Map<string, NoiseGraph>();
  return (id) => {
    const json = valueAt(file, ['graphs', id]);
    if (json !== undefined && !parsed.has(id)) parsed.set(id, noiseKind.parse(json, id));
    return parsed.get(id);
  };
}

/** Plans a graph with all that it uses: what it has brought along, and else what `find` has. */
export function planWhole(graph: NoiseGraphFile, find: FindGraph): { readonly name: string; readonly plan: Plan } {
  const brought = graphsIn(graph);
  const whole = expand(checked(graph), (id) => brought(id) ?? find(id)).graph;
  return { name: whole.name, plan: planOf(whole) };
}
