import { type DependencyList, useEffect, useState } from 'react';
import type { Feature } from '../../runtime/feature';
import { useMidplay } from './context';
import { useLatest } from './latest';

/**
 * Uses a feature while the component is mounted, and afresh when one of `deps` changes. Gives what `midplay.use`
 * returned, from the render after it has started.
 */
export function useFeature<Api>(create: () => Feature<Api>, deps: DependencyList = []): Api | undefined {
  const midplay = useMidplay();
  const latest = useLatest(create);
  const [running, setRunning] = useState<{ api: Api }>();
  useEffect(() => {
    const feature = latest.current();
    // In a box of its own, since several features may return the same thing, or nothing.
    const started = midplay.use({ name: feature.name, start: (context) => ({ api: feature.start(context) }) });
    setRunning(started);
    return () => {
      setRunning(undefined);
      midplay.remove(started);
    };
  }, [midplay, latest, ...deps]);
  return running?.api;
}
