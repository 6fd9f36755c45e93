import { type RootState, useThree } from '@react-three/fiber';
import { createElement, type DependencyList, Fragment, type ReactElement, type ReactNode } from 'react';
import type { Feature } from '../../runtime/feature';
import { Driver, type DriverProps } from './driver';
import { useFeature as usePlainFeature } from './feature';
import { MidplayProvider, type MidplayProviderProps } from './provider';

export { useMidplay } from './context';
export { Entities, type EntitiesProps, type EntityProps } from './entities';
export { MidplayProvider } from './provider';
export { usePaused, useRecord } from './state';
export { useTune } from './tune';
export type { DriverProps };

export type MidplayProps = DriverProps & (MidplayProviderProps | { readonly children?: ReactNode });

/**
 * Put one inside a `<Canvas>`. It hands Midplay the renderer, the scene and the default camera, calls `update` and
 * `renderOverlay`, draws through the editor's camera, and stops Fiber's clock while the game is paused. It takes
 * `<MidplayProvider>`'s props, or none when there is one further out.
 */
export function Midplay({ stopsClock, ...props }: MidplayProps): ReactElement {
  const children = createElement(Fragment, null, createElement(Driver, { stopsClock }), props.children);
  return 'game' in props || 'midplay' in props ? createElement(MidplayProvider, { ...props, children }) : children;
}

/** As in `midplay/react`, and `create` is given Fiber's state: `useFeature(({ scene }) => objects({ scene }))`. */
export function useFeature<Api>(
  create: (state: RootState) => Feature<Api>,
  deps: DependencyList = [],
): Api | undefined {
  const get = useThree(({ get }) => get);
  const scene = useThree(({ scene }) => scene);
  return usePlainFeature(() => create(get()), [scene, ...deps]);
}
