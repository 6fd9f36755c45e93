import type { FeatureContext } from 'midplay';
import type { Rgba } from './color-spaces';
import { type Gradient, gradientKind } from './kind';
import { gradientsLink } from './link';
import { sampleGradient } from './sample';

/** The level's gradients, by id. One that is missing gives magenta and black stripes. */
export interface Gradients {
  /**
   * Calls `show` now, and inside `midplay.update` whenever the gradient has changed. A missing gradient is listed
   * among the problems while it is bound. Returns what ends the binding.
   */
  bind(id: string, show: (gradient: Gradient) => void): () => void;
  /** The colour at a time, as sRGB and straight alpha from 0 to 1. */
  sample(id: string, time: number): Rgba;
}

const stripes = 8;

/** For a feature that builds on gradients: gives it the level's, so the game needn't use `gradients()` too. */
export function needGradients(context: FeatureContext): Gradients {
  const { bind, sample } = createGradients(context);
  return { bind, sample };
}

/** `bound` gives the ids that are bound now. */
export function createGradients(context: FeatureContext): Gradients & { bound(): string[] } {
  gradientsLink.share(context, true);
  const bindings = new Map<string, Set<{ show(gradient: Gradient): void }>>();
  const placeholder = gradientKind.parse({
    name: 'Missing',
    keys: Array.from({ length: stripes }, (_, stripe) => ({
      time: stripe / stripes,
      color: stripe % 2 ? '#000000' : '#ff00ff',
      step: 'constant',
    })),
  });
  const find = (id: string) => context.document.get(gradientKind, id) ?? placeholder;

  function reportIfMissing(id: string) {
    const isMissing = bindings.has(id) && find(id) === placeholder;
    const message = `The gradient "${id}" is missing, so stripes show in its place.`;
    context.report(`gradient:${id}`, isMissing ? { message, kind: gradientKind.name, id } : undefined);
  }

  context.watch(gradientKind, (ids) => {
    for (const id of ids) {
      for (const { show } of bindings.get(id) ?? []) context.guard(() => show(find(id)));
      reportIfMissing(id);
    }
  });
  context.onDispose(() => bindings.clear());

  return {
    bound: () => [...bindings.keys()],
    sample: (id, time) => sampleGradient(find(id), time),
    bind(id, show) {
      show(find(id));
      const binding = { show };
      const bound = bindings.get(id) ?? new Set();
      bindings.set(id, bound.add(binding));
      reportIfMissing(id);
      return () => {
        if (!bound.delete(binding) || bound.size > 0) return;
        if (bindings.delete(id)) reportIfMissing(id);
      };
    },
  };
}
