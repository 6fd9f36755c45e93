import type { Instances } from './instances';

/** Returns what tells instances that `isHidden` has new answers. A thousand such calls in one event are one pass. */
export function createHiding<Owner>(instances: Instances<Owner>, isHidden: (owner: Owner) => boolean): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      // Disposed instances have left the scene.
      if (instances.root.parent) instances.hide(isHidden);
    });
  };
}
