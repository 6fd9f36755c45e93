import * as v from 'valibot';
import { Vec3, FieldPath } from './index.js';
export { Entry, Reference, Relink, UpgradeStep, color, convert, describeIssue, keyed, markReferences, reference, relinked, rename, usedBy, vec3 } from './shared/schema.js';
import { JsonObject } from './index.js';
export { Parent, PoseFields, assetId, parentKinds, poseFields, prefabId } from './shared/pose-fields.js';

/** The furthest that anything may stand from the origin. Beyond it, a Float32 can't tell one unit from the next. */
declare const worldSize = 10000000;
/** A number within limits. */
declare function between(min: number, max: number): v.GenericSchema<number>;
/** Three numbers within limits: by default, a position. */
declare function vec3Between(min?: number, max?: number): v.GenericSchema<Vec3>;
/** A name, or a prefab's id. */
declare function label(): v.GenericSchema<string>;

/** Says in JSON Schema what a `custom` check says in code, for the schemas that text editors read. */
declare const described: <Schema extends object>(schema: Schema, jsonSchema: JsonObject) => Schema;

/** The name that `typed` was probably meant to be. Most short names are one typo from some other, so they get none. */
declare function likelyName(typed: string, names: Iterable<string>): string | undefined;

/** A field that its schema doesn't have, though it has one of nearly that name. */
interface Misspelling {
    readonly path: FieldPath;
    readonly likely: string;
}
/** Finds misspelt fields at any depth. Any other unknown field may be a newer release's, and passes. */
declare function misspeltFields(schema: unknown, record: unknown): Misspelling[];

/** `name`, or the same with the next free number after it. */
declare function uniqueName(name: string, taken: ReadonlySet<string | undefined>): string;

export { between, described, label, likelyName, misspeltFields, uniqueName, vec3Between, worldSize };
export type { Misspelling };
