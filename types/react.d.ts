export { GivenMidplayProps, MidplayProvider, MidplayProviderProps, OwnMidplayProps, useMidplay, usePaused, useRecord, useTune } from './shared/tune.js';
import { DependencyList } from 'react';
import { Feature } from './index.js';
import './shared/api2.js';
import './shared/read-json.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/field-options.js';
import './shared/mods.js';
import './shared/editor-host.js';
import './shared/midplay-events.js';

/**
 * Uses a feature while the component is mounted, and afresh when one of `deps` changes. Gives what `midplay.use`
 * returned, from the render after it has started.
 */
declare function useFeature<Api>(create: () => Feature<Api>, deps?: DependencyList): Api | undefined;

export { useFeature };
