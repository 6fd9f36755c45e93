import type { FeatureContext } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import { fieldOfPlan } from './evaluation/compile';
import type { NoiseField } from './evaluation/field';
import type { NoiseGraph } from './graph/nodes';
import { type Plan, planGraph, samePlan } from './graph/plan';
import { noiseKind } from './kind';

/** `graph` is undefined, and the field is 0 everywhere, while the graph is missing or set aside. */
export type ShowNoise = (field: NoiseField, graph: NoiseGraph | undefined) => void;

export interface BindOptions {
  /** The game does well without this graph, so its absence is no problem. */
  readonly optional?: boolean;
}

interface Bound {
  readonly listeners: Set<BindOptions & { readonly show: ShowNoise }>;
  /** Those that have yet to be shown anything. */
  readonly newcomers: Set<object>;
  wanted?: { readonly graph: NoiseGraph; readonly plan: Plan; readonly claim: Claim };
  shown?: { readonly plan: Plan; readonly field: NoiseField; readonly graph: NoiseGraph | undefined };
}

/** Tells the game when a graph that it has bound gives other values. */
export function createBindings(context: FeatureContext, budget: Budget) {
  const all = new Map<string, Bound>();
  const report = (id: string, message?: string) =>
    context.report(`noise:${id}`, message === undefined ? undefined : { message, kind: noiseKind.name, id });

  function refresh(id: string) {
    const bound = all.get(id);
    if (!bound) return;
    const graph = context.document.get(noiseKind, id);
    bound.wanted?.claim.release();
    bound.wanted = graph && claimFor(id, graph, bound);
    const isNeeded = [...bound.listeners].some(({ optional }) => !optional);
    report(id, !graph && isNeeded ? `The noise graph "${id}" is missing, so it gives 0.` : undefined);
    budget.settle();
    tell(bound);
  }

  function claimFor(id: string, graph: NoiseGraph, bound: Bound): Bound['wanted'] {
    const plan = planGraph(graph);
    const title = `The noise graph "${graph.name}"`;
    const cost = { noiseOctaves: plan.work };
    return { graph, plan, claim: budget.claim({ kind: noiseKind, id, title, cost, onChange: () => tell(bound) }) };
  }

  /** Tells the listeners of the graph's values, if those are new to them. */
  function tell(bound: Bound) {
    const granted = bound.wanted?.claim.refusal ? undefined : bound.wanted;
    const graph = granted?.graph;
    const plan = granted?.plan ?? planGraph({ nodes: {}, output: '' });
    const last = bound.shown;
    const isSame = last && !last.graph === !graph && samePlan(last.plan, plan);
    const field = isSame ? last.field : fieldOfPlan(plan);
    bound.shown = { plan, field, graph };
    for (const listener of [...bound.listeners]) {
      if (bound.newcomers.delete(listener) || !isSame) context.guard(() => listener.show(field, graph));
    }
  }

  context.watch(noiseKind, (ids) => {
    for (const id of ids) refresh(id);
  });
  context.onDispose(() => all.clear());

  return {
    ids: () => [...all.keys()],
    bind(id: string, show: ShowNoise, options: BindOptions = {}): () => void {
      const bound: Bound = all.get(id) ?? { listeners: new Set(), newcomers: new Set() };
      all.set(id, bound);
      const listener = { ...options, show };
      bound.listeners.add(listener);
      bound.newcomers.add(listener);
      refresh(id);
      return () => {
        if (!bound.listeners.delete(listener)) return;
        if (bound.listeners.size > 0) return refresh(id);
        all.delete(id);
        bound.wanted?.claim.release();
        budget.settle();
        report(id);
      };
    },
  };
}
