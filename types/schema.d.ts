import * as v from 'valibot';
import { Vec3 } from './index.js';
export { color, keyed, reference, usedBy, vec3 } from './shared/schema.js';
import { JsonObject, Json } from './index.js';
import { Kind } from './index.js';
export { Entry, UpgradeStep, convert, describeIssue, rename } from './shared/kind.js';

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

/** A record that another refers to, by its kind's name. */
interface Reference {
    readonly kind: string;
    readonly id: string;
    /** Whether the record that holds the reference is a part of this one. */
    readonly isOwner: boolean;
}
/** A copy of a record, with each id that it refers to replaced. */
declare function relinked(kind: Kind, record: Json, replace: (reference: Reference) => string): Json;

/** `name`, or the same with the next free number after it. */
declare function uniqueName(name: string, taken: ReadonlySet<string | undefined>): string;

export { between, described, label, relinked, uniqueName, vec3Between, worldSize };
export type { Reference };
