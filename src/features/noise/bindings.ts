import type { FeatureContext } from 'midplay';
import { Budget } from './budget';
import { fieldOfPlan } from './evaluation/compile';
import type { NoiseField } from './evaluation/field';
import type { NoiseGraph } from './graph/nodes';
import { type Plan, planGraph, samePlan } from './graph/plan';
import { noiseKind } from './kind';
import { maxBoundWork } from './limits';

/** `graph` is undefined, and the field is 0 everywhere, while the graph is missing or set aside. */
export type ShowNoise = (field: NoiseField, graph: NoiseGraph | undefined) => void;

export interface BindOptions {
  /** The game does well without this graph, so its absence is no problem. */
  readonly optional?: boolean;
}

interface Bound {
  readonly listeners: Set<BindOptions & { readonly show: ShowNoise }>;
  shown?: { readonly plan: Plan; readonly field: NoiseField; readonly graph: NoiseGraph | undefined };
}

/** Tells the game when a graph that it has bound gives other values. */
export function createBindings(context: FeatureContext) {
  const all = new Map<string, Bound>();
  const budget = new Budget(maxBoundWork);
  const report = (id: string, message?: string) =>
    context.report(`noise:${id}`, message === undefined ? undefined : { message, kind: noiseKind.name, id });

  function refresh(id: string, newcomer?: object) {
    const bound = all.get(id);
    if (!bound) return;
    const record = context.document.get(noiseKind, id);
    const wanted = record && planGraph(record);
    const fits = budget.claim(bound, wanted?.work ?? 0, () => refresh(id));
    const isNeeded = [...bound.listeners].some(({ optional }) => !optional);
    if (!fits) {
      report(
        id,
        `The noise graph "${record?.name}" is set aside: the graphs in use pass ${maxBoundWork} octaves a point.`,
      );
    } else report(id, !record && isNeeded ? `The noise graph "${id}" is missing, so it gives 0.` : undefined);

    const graph = fits ? record : undefined;
    const plan = (fits && wanted) || planGraph({ nodes: {}, output: '' });
    const last = bound.shown;
    const isSame = last && !last.graph === !graph && samePlan(last.plan, plan);
    const field = isSame ? last.field : fieldOfPlan(plan);
    bound.shown = { plan, field, graph };
    for (const listener of [...bound.listeners]) {
      if (!isSame || listener === newcomer) context.guard(() => listener.show(field, graph));
    }
  }

  context.watch(noiseKind, (ids) => {
    for (const id of ids) refresh(id);
  });
  context.onDispose(() => all.clear());

  return {
    ids: () => [...all.keys()],
    bind(id: string, show: ShowNoise, options: BindOptions = {}): () => void {
      const bound: Bound = all.get(id) ?? { listeners: new Set() };
      all.set(id, bound);
      const listener = { ...options, show };
      bound.listeners.add(listener);
      refresh(id, listener);
      return () => {
        if (!bound.listeners.delete(listener)) return;
        if (bound.listeners.size > 0) return refresh(id);
        all.delete(id);
        budget.release(bound);
        report(id);
      };
    },
  };
}
