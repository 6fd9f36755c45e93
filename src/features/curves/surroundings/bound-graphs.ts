import type { FeatureContext, Kind } from 'midplay';
import { type Graph, type Graphs, useGraphs } from 'midplay/land';
import type { Rule } from '../kind';
import type { Disturbance } from './patch';

interface Bound {
  graph?: Graph;
  unbind?(): void;
}

/** The noise graphs that rules are thinned by. */
export class BoundGraphs {
  readonly #graphs: Graphs;
  readonly #bound = new Map<string, Bound>();

  constructor(
    context: FeatureContext,
    private readonly disturb: (reaches: Disturbance) => void,
  ) {
    this.#graphs = useGraphs(context, () => {
      this.keepOnly(() => []);
      disturb(({ byNoise }) => byNoise !== undefined);
    });
    context.onDispose(() => this.keepOnly(() => []));
  }

  /** Of the graphs' records, while the game runs noise. */
  get kind(): Kind | undefined {
    return this.#graphs.source?.kind;
  }

  /** The graph that a rule is thinned by, or why it can't be. */
  of({ byNoise }: Rule): Graph | string | undefined {
    if (!byNoise) return undefined;
    const { source } = this.#graphs;
    if (!source) return 'the game uses none of noise(), terrain() and planets()';
    const id = byNoise.graph;
    const bound = this.#bound.get(id) ?? {};
    this.#bound.set(id, bound);
    bound.unbind ??= source.bind(id, (graph) => {
      bound.graph = graph;
      // The first call comes while the rule that asked is being placed.
      if (bound.unbind) this.disturb((rule) => rule.byNoise?.graph === id);
    });
    return bound.graph ?? `the graph "${id}" is missing or set aside`;
  }

  /** The octaves that each spot of a rule takes, and the record that decides that. */
  costOf(rule: Rule): Pick<Graph, 'work' | 'restsOn'> {
    const graph = this.of(rule);
    return typeof graph === 'object' ? graph : { work: 0, restsOn: [] };
  }

  /** Gives back the budget of the graphs that none of these rules uses. */
  keepOnly(rules: () => readonly Rule[]): void {
    if (this.#bound.size === 0) return;
    const used = new Set(rules().map(({ byNoise }) => byNoise?.graph));
    for (const [id, { unbind }] of this.#bound) {
      if (used.has(id)) continue;
      this.#bound.delete(id);
      unbind?.();
    }
  }
}
