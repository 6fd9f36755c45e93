import { Kind, Frozen } from './kind.js';
import { DocumentChange, Vec3, Document, Problem } from './schema.js';

/** What `midplay.on` hears. */
type MidplayEvents = {
    open: undefined;
    close: undefined;
    change: DocumentChange;
    /** A level was loaded, by the game or from the overlay. */
    level: {
        readonly id: string;
    };
    /** The game called `setView` with these. */
    view: View;
    /** `midplay.problems` may have changed. */
    problems: undefined;
    /** Something needs drawing. A game that renders on demand schedules a frame. */
    frame: undefined;
    /** "Play from here": the point aimed at, in world units, and the unit direction of the view. */
    play: {
        readonly point: Vec3;
        readonly direction: Vec3;
    };
};
/** What a game looks at. The root entry names no renderer, so these are plain objects to it. */
interface View<Camera = object> {
    readonly scene?: object;
    readonly camera?: Camera;
}

/** What a running feature is given. Everything that it registers here ends when Midplay is disposed. */
interface FeatureContext {
    readonly document: Document;
    /** Whether the editor is taking the pointer and the keys from the game. */
    readonly capturesInput: boolean;
    /**
     * Keeps a view in step with a kind. `rebuild` runs now with every id, and afterwards inside `midplay.update` with
     * the ids that changed, at most once a frame. `document.get` gives undefined for a record that has gone.
     */
    watch(kind: Kind, rebuild: (ids: ReadonlySet<string>) => void): void;
    /** Like `watch`, one record at a time. `show` returns what takes that record out of the game again. */
    each<Value>(kind: Kind<Value>, show: (record: Frozen<Value>, id: string) => (() => void) | undefined): void;
    /** Runs in every `midplay.update`, after the watchers. `seconds` is 0 while the game is paused. */
    onUpdate(update: (seconds: number) => void): void;
    /** The same as `midplay.on`. */
    on<Name extends keyof MidplayEvents>(name: Name, listener: (event: MidplayEvents[Name]) => void): () => void;
    onDispose(cleanUp: () => void): void;
    /** Lists a problem under a key of this feature's own, or clears that key when `problem` is left out. */
    report(key: string, problem?: Problem): void;
    /** Asks a game that renders on demand for a frame. Edits do so by themselves. */
    requestFrame(): void;
    /** Calls a listener of the game's. If it throws, the error is reported and Midplay carries on. */
    guard(listener: () => void): void;
}
/** What `midplay.use` takes. */
interface Feature<Api> {
    readonly name: string;
    start(context: FeatureContext): Api;
}
/** How a tool finds its feature. `find` gives undefined while the game doesn't use it. */
interface FeatureLink<Api> {
    isUsed(document: Document): boolean;
    find(document: Document): Api | undefined;
}
/** Makes a feature's factory. What `start` returns is what `midplay.use` returns, and what its tool is given. */
declare function defineFeature<Options extends unknown[], Api>(name: string, start: (context: FeatureContext, ...options: Options) => Api): ((...options: Options) => Feature<Api>) & FeatureLink<Api>;

export { defineFeature };
export type { Feature, FeatureContext, FeatureLink, MidplayEvents, View };
