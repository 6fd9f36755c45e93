type Json = string | number | boolean | null | readonly Json[] | JsonObject;
interface JsonObject {
    readonly [key: string]: Json;
}
/** The keys that lead to a field of a record. `[]` is the whole record. */
type Path = readonly string[];
declare function isObject(value: Json | undefined): value is JsonObject;
declare function isObject(value: unknown): value is Readonly<Record<string, unknown>>;
/** `Array.isArray`, which also narrows read-only arrays. */
declare const isList: (value: unknown) => value is readonly unknown[];
/** The value at a path, through own fields only. */
declare function valueAt(value: Json | undefined, path: Path): Json | undefined;
declare function valueAt(value: unknown, path: Path): unknown;
declare function isEqual(a: unknown, b: unknown): boolean;

export { isEqual, isList, isObject, valueAt };
export type { Json, JsonObject, Path };
