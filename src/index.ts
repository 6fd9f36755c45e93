export { newId } from './document/id';
export type { Json, JsonObject, Path } from './document/json';
export { defineKind, type Frozen, type Kind, type KindOptions, type RecordOf } from './document/kind';
export type { Moddable } from './document/moddable';
export { type ErrorCode, type FieldPath, MidplayError } from './document/problem';
export type { Source } from './document/read-json';
export type { Vec3 } from './document/schema';
export type { Document, DocumentChange, Fields, Gesture, Origin, Problem, Transaction } from './document/types';
export { type TunedValues, valueKind } from './features/values/kind';
export type {
  TunedFields,
  TunedNumberOptions,
  TunedOptions,
  TunedOptionsFor,
  TunedRangeOptions,
  TunedTextOptions,
} from './live/field-options';
export type { ModDetails } from './mods/mod-file';
export type { InstalledMod, Mods } from './mods/mods';
export { messageOf } from './plumbing/errors';
export { createEmitter, type Emitter } from './plumbing/events';
export type { Midplay, MidplayOptions } from './runtime/api';
export type { Editor, EditorOptions } from './runtime/editor-host';
export {
  createLink,
  defineFeature,
  type Feature,
  type FeatureContext,
  type FeatureLink,
  type WritableLink,
} from './runtime/feature';
export { createMidplay } from './runtime/midplay';
export type { MidplayEvents, View } from './runtime/midplay-events';
