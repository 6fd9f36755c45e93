import { RootState } from '@react-three/fiber';
import { ComponentType, ReactElement, ReactNode, DependencyList } from 'react';
import { Feature } from './index.js';
import { MidplayProviderProps } from './react.js';
export { MidplayProvider, useMidplay, usePaused, useRecord, useTune } from './shared/tune.js';
import { Cast, Entity } from './entities.js';
import { FieldValues } from './entities-pixi.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';
import './shared/api2.js';
import './shared/read-json.js';
import './shared/field-options.js';
import './shared/mods.js';
import './shared/editor-host.js';
import 'three';
import './shared/model.js';
import './shared/shapes.js';

interface DriverProps {
    /** With `false`, Fiber's clock runs on while the game is paused, and the game holds itself still by `usePaused`. */
    readonly stopsClock?: boolean;
}

/** What the component for an entity is given. It renders again when `fields` or `name` changes. */
interface EntityProps<Values = Entity['fields']> {
    readonly entity: Entity<Values>;
    readonly fields: Values;
    readonly name: string;
}
interface EntitiesProps<Types> {
    /** What `useFeature` gave for `entities`. */
    readonly cast: Cast<Types> | undefined;
    /** By the name of a type. A type that has none renders nothing. */
    readonly components: NoInfer<{
        readonly [Name in keyof Types]?: ComponentType<EntityProps<FieldValues<Types[Name]>>>;
    }>;
}
/** Renders a component inside each entity's `object`. A respawn mounts it afresh. */
declare function Entities<Types>(props: EntitiesProps<Types>): ReactElement;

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

export { Entities, Midplay, useFeature };
export type { DriverProps, EntitiesProps, EntityProps, MidplayProps };
