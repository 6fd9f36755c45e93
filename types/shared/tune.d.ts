import { ReactNode, ReactElement } from 'react';
import { MidplayOptions, Midplay } from './api2.js';
import { Kind, Frozen } from './schema.js';
import { TunedFields } from './field-options.js';

interface OwnMidplayProps extends MidplayOptions<object> {
    readonly children?: ReactNode;
    /** Shown in place of the children for the moment that it takes to read the draft and the mods. */
    readonly fallback?: ReactNode;
}
interface GivenMidplayProps {
    /** One from `createMidplay`. It stays the game's to dispose. */
    readonly midplay: Midplay<object>;
    readonly children?: ReactNode;
}
type MidplayProviderProps = OwnMidplayProps | GivenMidplayProps;
/**
 * Gives its children a Midplay: the game's own, or one that it makes from `createMidplay`'s options and disposes when it
 * unmounts. A new `level` is loaded, and a new `game` starts afresh; the other options are read once. A refused file
 * is thrown to the nearest error boundary.
 */
declare function MidplayProvider(props: MidplayProviderProps): ReactElement;

/** The running Midplay. Throws outside a `<MidplayProvider>` or a `<Midplay>`. */
declare function useMidplay(): Midplay<object>;

/** Whether the game should hold its simulation still. */
declare const usePaused: () => boolean;
/** A record with its defaults, or undefined while there is none. It follows edits, drags, undo, mods and levels. */
declare const useRecord: <Value>(kind: Kind<Value>, id: string) => Frozen<Value> | undefined;

/**
 * `midplay.tune`, while the component is mounted. A tuned value that changes renders the component again.
 *
 * A plain object, which may be written inline, comes back as a copy with the tuned values. Any other, such as a light,
 * comes back itself, and may be null until its ref is set.
 */
declare function useTune<Target extends object | null | undefined>(id: string, object: Target, fields: NoInfer<TunedFields<NonNullable<Target>>>): Target;

export { MidplayProvider, useMidplay, usePaused, useRecord, useTune };
export type { GivenMidplayProps, MidplayProviderProps, OwnMidplayProps };
