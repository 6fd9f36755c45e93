import { errorAt, type FieldPath, type RecordName } from './problem';

export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

/** The keys that lead to a field of a record. `[]` is the whole record. */
export type Path = readonly string[];

export function isObject(value: Json | undefined): value is JsonObject;
export function isObject(value: unknown): value is Readonly<Record<string, unknown>>;
export function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `Array.isArray`, which also narrows read-only arrays. */
export const isList: (value: unknown) => value is readonly unknown[] = Array.isArray;

/** Reads own fields only, so that a key such as `__proto__` is a name like any other. */
export function fieldOf(value: Json | undefined, key: string): Json | undefined;
export function fieldOf(value: unknown, key: string): unknown;
export function fieldOf(value: unknown, key: string): unknown {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** The value at a path, through own fields only. */
export function valueAt(value: Json | undefined, path: Path): Json | undefined;
export function valueAt(value: unknown, path: Path): unknown;
export function valueAt(value: unknown, path: Path): unknown {
  let reached = value;
  for (const key of path) reached = fieldOf(reached, key);
  return reached;
}

/** The least record that has `value` at `path`. */
export const nestedAt = (path: Path, value: Json): Json => path.reduceRight((inner, key) => ({ [key]: inner }), value);

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((key, depth) => key === path[depth]);
}

export const overlaps = (a: Path, b: Path): boolean => startsWith(a, b) || startsWith(b, a);

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], fieldOf(b, key)));
}

/** A mod file nests a value six deep, and must stay within the depth that loading accepts. */
const maxRecordDepth = 58;

/**
 * Copies a script's value into plain JSON, leaving out fields that are null or undefined.
 * Throws, naming the place, for anything that a file couldn't hold.
 */
export function toJson(value: unknown, record: RecordName = {}, path: FieldPath = []): Json {
  if (path.length > maxRecordDepth) throw errorAt('depth', record, path.slice(0, 1), ' is nested too deeply.');
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  // Adding 0 turns -0 into the 0 that a file would give back.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (isList(value)) return [...value].map((item, index) => toJson(item, record, [...path, index]));
  // A class instance has two prototypes. Counting them also accepts plain objects from another frame.
  if (isObject(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value)) {
    const fields = Object.entries(value).filter(([, field]) => field != null);
    return Object.fromEntries(fields.map(([key, field]) => [key, toJson(field, record, [...path, key])]));
  }
  const found = isObject(value) ? 'a class instance' : typeof value === 'function' ? 'a function' : String(value);
  throw errorAt('invalid', record, path, ` is ${found}; a record holds only plain JSON.`);
}
