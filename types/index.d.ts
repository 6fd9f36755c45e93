export { Json, JsonObject, Path } from './shared/json.js';
import { Kind } from './shared/schema.js';
export { Document, DocumentChange, ErrorCode, FieldPath, Fields, Frozen, Gesture, KindOptions, MidplayError, Origin, Problem, RecordOf, Transaction, Vec3, defineKind } from './shared/schema.js';
import { MidplayOptions, Midplay } from './shared/api2.js';
export { Moddable } from './shared/api2.js';
export { Source } from './shared/read-json.js';
export { TunedFields, TunedNumberOptions, TunedOptions, TunedOptionsFor, TunedRangeOptions, TunedTextOptions } from './shared/field-options.js';
export { InstalledMod, ModDetails, Mods } from './shared/mods.js';
export { Editor, EditorOptions } from './shared/editor-host.js';
export { Feature, FeatureContext, FeatureLink, WritableLink, createLink, defineFeature } from './shared/feature.js';
export { MidplayEvents, View } from './shared/midplay-events.js';
import 'valibot';

/** A random id for a new record or part: ten letters and digits. */
declare function newId(): string;

/** A tune id's edited fields, nested as they are in the game's object. */
type TunedValues = Readonly<Record<string, unknown>>;
/**
 * The edited fields of each `tune` id. Only the game knows their types, so the view checks those. Having no schema,
 * it keeps valibot's out of the root entry.
 */
declare const valueKind: Kind<TunedValues, TunedValues>;

declare const messageOf: (error: unknown) => string;

interface Emitter<Events> {
    /** Returns what stops listening. */
    on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void;
    emit<Name extends keyof Events>(name: Name, event: Events[Name]): void;
    clear(): void;
}
/** mitt, except that a listener that throws doesn't stop the others. */
declare function createEmitter<Events extends Record<string, unknown>>(): Emitter<Events>;

/** Loads the level with its stored draft and mods. Rejects, with the cause, when a file is refused. */
declare function createMidplay<Camera extends object = never>(options: MidplayOptions<Camera>): Promise<Midplay<Camera>>;

export { Kind, Midplay, MidplayOptions, createEmitter, createMidplay, messageOf, newId, valueKind };
export type { Emitter, TunedValues };
