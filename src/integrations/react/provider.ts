import { createElement, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { isEqual } from '../../document/json';
import type { Midplay, MidplayOptions } from '../../runtime/api';
import { createMidplay } from '../../runtime/midplay';
import { MidplayContext } from './context';
import { useLatest } from './latest';

export interface OwnMidplayProps extends MidplayOptions<object> {
  readonly children?: ReactNode;
  /** Shown in place of the children for the moment that it takes to read the draft and the mods. */
  readonly fallback?: ReactNode;
}

export interface GivenMidplayProps {
  /** One from `createMidplay`. It stays the game's to dispose. */
  readonly midplay: Midplay<object>;
  readonly children?: ReactNode;
}

export type MidplayProviderProps = OwnMidplayProps | GivenMidplayProps;

/**
 * Gives its children a Midplay: the game's own, or one that it makes from `createMidplay`'s options and disposes when it
 * unmounts. A new `level` is loaded, and a new `game` starts afresh; the other options are read once. A refused file
 * is thrown to the nearest error boundary.
 */
export function MidplayProvider(props: MidplayProviderProps): ReactElement {
  return 'midplay' in props
    ? createElement(MidplayContext.Provider, { value: props.midplay }, props.children)
    : createElement(OwnMidplay, { ...props, key: props.game });
}

function OwnMidplay({ children, fallback = null, ...options }: OwnMidplayProps): ReactNode {
  const [midplay, setMidplay] = useState<Midplay<object>>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const latest = useLatest(options);
  const loaded = useRef(options.level);

  useEffect(() => {
    let isMounted = true;
    let made: Midplay<object> | undefined;
    async function start() {
      // StrictMode has ended its trial mount by then, so only one Midplay opens the store.
      await undefined;
      if (!isMounted) return;
      loaded.current = latest.current.level;
      made = await createMidplay(latest.current);
      if (isMounted) setMidplay(made);
      else made.dispose();
    }
    start().catch((error) => setFailure({ error }));
    return () => {
      isMounted = false;
      made?.dispose();
      setMidplay(undefined);
    };
  }, [latest]);

  const { level } = options;
  useEffect(() => {
    // By content, since a level that is written inline is a new object in every render.
    if (!midplay || level === undefined || isEqual(level, loaded.current)) return;
    loaded.current = level;
    midplay.loadLevel(level).catch((error) => setFailure({ error }));
  }, [midplay, level]);

  if (failure) throw failure.error;
  return midplay ? createElement(MidplayContext.Provider, { value: midplay }, children) : fallback;
}
