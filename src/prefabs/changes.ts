import type { FeatureContext } from '../feature';

/** A feature's `change` event. A listener that throws is reported, and the others still run. */
export function createChanges<Change>(context: FeatureContext) {
  const listeners = new Set<(change: Change) => void>();
  context.onDispose(() => listeners.clear());
  return {
    on(event: 'change', listener: (change: Change) => void): () => void {
      if (event !== 'change') throw new Error(`There is no "${event}" event; listen for "change".`);
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    announce(change: Change | undefined): void {
      if (change) for (const listener of [...listeners]) context.guard(() => listener(change));
    },
  };
}
