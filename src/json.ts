import { toJson as copyAsJson, type Json } from './document/json';

export { isEqual, isList, isObject, type Json, type JsonObject, type Path, valueAt } from './document/json';
export { readJson } from './document/read-json';
export { writeJson } from './document/write-json';

/** Copies a value into plain JSON, without its null and undefined fields. Throws for what a file couldn't hold. */
export const toJson = (value: unknown): Json => copyAsJson(value);
