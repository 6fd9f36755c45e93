import { RootState } from '@react-three/fiber';
import { ReactNode, ReactElement, DependencyList } from 'react';
import { Feature } from './index.js';
import { MidplayProviderProps } from './react.js';
export { MidplayProvider, useMidplay, usePaused, useRecord, useTune } from './shared/tune.js';
import './shared/kind.js';
import 'valibot';
import './shared/json.js';
import './shared/schema.js';
import './shared/midplay-events.js';
import './shared/api.js';
import './shared/read-json.js';
import './shared/mods.js';
import './shared/editor-host.js';

interface DriverProps {
    /** With `false`, Fiber's clock runs on while the game is paused, and the game holds itself still by `usePaused`. */
    readonly stopsClock?: boolean;
}

type MidplayProps = DriverProps & (MidplayProviderProps | {
    readonly children?: ReactNode;
});
/**
 * Put one inside a `<Canvas>`. It hands Midplay the renderer, the scene and the default camera, calls `update` and
 * `renderOverlay`, draws through the editor's camera, and stops Fiber's clock while the game is paused. It takes
 * `<MidplayProvider>`'s props, or none when there is one further out.
 */
declare function Midplay({ stopsClock, ...props }: MidplayProps): ReactElement;
/** As in `midplay/react`, and `create` is given Fiber's state: `useFeature(({ scene }) => objects({ scene }))`. */
declare function useFeature<Api>(create: (state: RootState) => Feature<Api>, deps?: DependencyList): Api | undefined;

export { Midplay, useFeature };
export type { DriverProps, MidplayProps };
