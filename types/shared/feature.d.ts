import { Document, Kind, Frozen, Problem } from './schema.js';
import { MidplayEvents } from './midplay-events.js';

/** What a running feature is given. Everything that it registers here ends when it is removed, or Midplay is disposed. */
interface FeatureContext {
    readonly document: Document;
    /** The same as `midplay.paused`. */
    readonly paused: boolean;
    /** Whether the editor is taking the pointer and the keys from the game. */
    readonly capturesInput: boolean;
    /** The same as `midplay.hidesHud`. */
    readonly hidesHud: boolean;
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
    /** Starts a feature that this one builds on. All who pass the same one share it, and it ends with the last of them. */
    need<Api>(feature: Feature<Api>): Api;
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
/** The feature's own end of a link. */
interface WritableLink<Api> extends FeatureLink<Api> {
    /** Lets tools find `api`, until the feature that this context is of ends. */
    share(context: FeatureContext, api: Api): void;
}
/**
 * A link that a feature fills in when it starts. With one in a module of its own, a tool can reach more than the
 * game does, and importing the tool doesn't import the feature.
 */
declare function createLink<Api>(): WritableLink<Api>;
/** Makes a feature's factory. What `start` returns is what `midplay.use` returns, and what its tool is given. */
declare function defineFeature<Options extends unknown[], Api>(name: string, start: (context: FeatureContext, ...options: Options) => Api): ((...options: Options) => Feature<Api>) & FeatureLink<Api>;

export { createLink, defineFeature };
export type { Feature, FeatureContext, FeatureLink, WritableLink };
