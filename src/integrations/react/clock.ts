import type { RootState } from '@react-three/fiber';

/** Stops Fiber's clock, so that every `useFrame` gets a delta of 0. Returns what starts it again from the same time. */
export function holdClock(clock: RootState['clock']): () => void {
  const { running, autoStart } = clock;
  Object.assign(clock, { running: false, autoStart: false });
  // The clock's own `start` would set the elapsed time back to 0.
  return () => Object.assign(clock, { running, autoStart }, running && { oldTime: performance.now() });
}
