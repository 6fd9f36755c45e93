import { JsonObject, Json } from './shared/json.js';
export { Path, isEqual, isList, isObject, valueAt } from './shared/json.js';
export { readJson } from './shared/read-json.js';

/**
 * Writes a file so that one edit is a small diff: one field to a line, keys sorted, and short lists on one line.
 * The top level keeps the order given, so that a file starts by saying what it is.
 */
declare function writeJson(file: JsonObject): string;

/** Copies a value into plain JSON, without its null and undefined fields. Throws for what a file couldn't hold. */
declare const toJson: (value: unknown) => Json;

export { Json, JsonObject, toJson, writeJson };
