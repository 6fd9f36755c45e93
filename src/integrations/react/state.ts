import { useCallback, useSyncExternalStore } from 'react';
import type { Frozen, Kind } from '../../document/kind';
import type { Midplay } from '../../runtime/api';
import { useMidplay } from './context';

/** Hears whatever may have changed an answer of Midplay's. Returns what stops listening. */
export function follow(midplay: Midplay<object>, listener: () => void): () => void {
  // Every edit, and every click or key in the editor, asks for a frame.
  const stops = [midplay.on('frame', listener), midplay.on('open', listener)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** What `read` gives, with a render whenever that is something else. */
export function useAnswer<Answer>(read: (midplay: Midplay<object>) => Answer): Answer {
  const midplay = useMidplay();
  const subscribe = useCallback((listener: () => void) => follow(midplay, listener), [midplay]);
  return useSyncExternalStore(subscribe, () => read(midplay));
}

/** Whether the game should hold its simulation still. */
export const usePaused = (): boolean => useAnswer(({ paused }) => paused);

/** A record with its defaults, or undefined while there is none. It follows edits, drags, undo, mods and levels. */
export const useRecord = <Value>(kind: Kind<Value>, id: string): Frozen<Value> | undefined =>
  useAnswer(({ document }) => document.get(kind, id));
