import { type FeatureContext, messageOf } from 'midplay';
import type { Budget, Claim, ClaimOptions } from 'midplay/budget';
import { fieldOfPlan } from './evaluation/compile';
import type { NoiseField } from './evaluation/field';
import { expand } from './graph/expansion';
import type { NoiseGraph } from './graph/nodes';
import { type Plan, planGraph, planOf, samePlan } from './graph/plan';
import { noiseKind } from './kind';

/** A bound graph's values. */
export interface BoundField extends NoiseField {
  /** Its record and those of its inner graphs, for a claim on the budget: a mod that sets any of them decides its work. */
  readonly restsOn?: ClaimOptions['restsOn'];
}

/**
 * `graph` stands on its own, with the nodes of any inner graphs in it. It is undefined, and the field is 0 everywhere,
 * while the graph is missing or set aside.
 */
export type ShowNoise = (field: BoundField, graph: NoiseGraph | undefined) => void;

export interface BindOptions {
  /** The game does well without this graph, so its absence is no problem. */
  readonly optional?: boolean;
}

interface Bound {
  readonly listeners: Set<BindOptions & { readonly show: ShowNoise }>;
  /** Those that have yet to be shown anything. */
  readonly newcomers: Set<object>;
  /** The graphs that it was last made from: its own, and those inside it, found or not. */
  readonly sources: Set<string>;
  wanted?: { readonly graph: NoiseGraph; readonly plan: Plan; readonly claim: Claim };
  shown?: { readonly plan: Plan; readonly field: BoundField; readonly graph: NoiseGraph | undefined };
}

/** Tells the game when a graph that it has bound gives other values. */
export function createBindings(context: FeatureContext, budget: Budget) {
  const all = new Map<string, Bound>();

  /** Reports a graph's fault, or that it has none. A mod that changes any of its `sources` may be the cause. */
  function report(id: string, fault?: string, sources: Iterable<string> = []) {
    if (fault === undefined) return context.report(`noise:${id}`, undefined);
    const origins = [...sources].map((source) => context.document.origin(noiseKind, source, []));
    const mods = new Map(origins.flatMap((origin) => (origin?.mod === undefined ? [] : [[origin.mod, origin.name]])));
    const causes = [...mods].map(([mod, name = mod]) => ` Mod "${name}" changes it, or a graph inside it.`);
    const [mod] = mods.keys();
    context.report(`noise:${id}`, { message: fault + causes.join(''), kind: noiseKind.name, id, ...(mod && { mod }) });
  }

  function refresh(id: string) {
    const bound = all.get(id);
    if (!bound) return;
    bound.wanted?.claim.release();
    bound.wanted = undefined;
    bound.sources.clear();
    report(id, claimFor(id, bound), bound.sources);
    budget.settle();
    tell(bound);
  }

  /** Expands a graph and claims its work. Returns what is wrong with it, if anything is. */
  function claimFor(id: string, bound: Bound): string | undefined {
    function find(source: string) {
      bound.sources.add(source);
      return context.document.get(noiseKind, source);
    }
    const record = find(id);
    const isNeeded = [...bound.listeners].some(({ optional }) => !optional);
    if (!record) return isNeeded ? `The noise graph "${id}" is missing, so it gives 0.` : undefined;
    const title = `The noise graph "${record.name}"`;
    try {
      const { graph, inner, faults } = expand(record, find);
      const plan = planOf(graph);
      const restsOn = [...inner.keys()].map((each) => ({ kind: noiseKind, id: each }));
      const cost = { noiseOctaves: plan.work };
      const claim = budget.claim({ kind: noiseKind, id, title, restsOn, cost, onChange: () => tell(bound) });
      bound.wanted = { graph, plan, claim };
      const [fault] = faults.values();
      return fault && `${title} has a node that doesn’t work. ${fault}`;
    } catch (error) {
      return `${title} gives 0: ${messageOf(error)}.`;
    }
  }

  /** Tells the listeners of the graph's values, if those are new to them. */
  function tell(bound: Bound) {
    const granted = bound.wanted?.claim.refusal ? undefined : bound.wanted;
    const graph = granted?.graph;
    const plan = granted?.plan ?? planGraph({ nodes: {}, output: '' });
    const last = bound.shown;
    const isSame = last && !last.graph === !graph && samePlan(last.plan, plan);
    const restsOn = [...bound.sources].map((id) => ({ kind: noiseKind, id }));
    const field = isSame ? last.field : { ...fieldOfPlan(plan), restsOn };
    bound.shown = { plan, field, graph };
    for (const listener of [...bound.listeners]) {
      if (bound.newcomers.delete(listener) || !isSame) context.guard(() => listener.show(field, graph));
    }
  }

  context.watch(noiseKind, (ids) => {
    const changed = [...ids];
    for (const [id, { sources }] of [...all]) if (changed.some((each) => sources.has(each))) refresh(id);
  });
  context.onDispose(() => all.clear());

  return {
    ids: () => [...all.keys()],
    bind(id: string, show: ShowNoise, options: BindOptions = {}): () => void {
      const bound: Bound = all.get(id) ?? { listeners: new Set(), newcomers: new Set(), sources: new Set() };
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
