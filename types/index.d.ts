import { MidplayOptions, Midplay } from './shared/api.js';
export { Moddable, TunedFields } from './shared/api.js';
import { Kind } from './shared/kind.js';
export { Frozen, Json, KindOptions, Path, RecordOf, defineKind } from './shared/kind.js';
export { Source } from './shared/read-json.js';
export { Document, Gesture, Problem, Transaction, Vec3 } from './shared/schema.js';
export { Editor, EditorOptions } from './shared/editor-host.js';
export { Feature, FeatureContext, FeatureLink, defineFeature } from './shared/feature.js';
export { MidplayEvents, View } from './shared/midplay-events.js';
export { InstalledMod, Mods } from './shared/mods.js';
import 'valibot';

/** A random id for a new record or part: ten letters and digits. */
declare function newId(): string;

type Fields = Readonly<Record<string, unknown>>;
/**
 * The edited fields of each `tune` id. Only the game knows their types, so the view checks those. Having no schema,
 * it keeps valibot's out of the root entry.
 */
declare const valueKind: Kind<Fields, Fields>;

/** Loads the level with its stored draft and mods. Rejects, with the cause, when a file is refused. */
declare function createMidplay<Camera extends object = never>(options: MidplayOptions<Camera>): Promise<Midplay<Camera>>;

export { Kind, Midplay, MidplayOptions, createMidplay, newId, valueKind };
