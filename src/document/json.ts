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
  for (let depth = 0; depth < prefix.length; depth++) if (prefix[depth] !== path[depth]) return false;
  return true;
}

export const overlaps = (a: Path, b: Path): boolean => startsWith(a, b) || startsWith(b, a);

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a)) {
    if (!isList(b) || a.length !== b.length) return false;
    // `every` is several times slower on a frozen list.
    for (let index = 0; index < a.length; index++) if (!isEqual(a[index], b[index])) return false;
    return true;
  }
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  for (const key of keys) if (!isEqual(a[key], fieldOf(b, key))) return false;
  return keys.length === Object.keys(b).length;
}

/** A mod file nests a value six deep, and must stay within the depth that loading accepts. */
const maxRecordDepth = 58;

/**
 * Copies a script's value into plain JSON, leaving out fields that are null or undefined.
 * Throws, naming the place, for anything that a file couldn't hold.
 */
export function toJson(value: unknown, record: RecordName = {}, path: FieldPath = []): Json {
  return copyJson(value, record, [...path]);
}

/** `path` grows and shrinks as the copy goes in and out. */
function copyJson(value: unknown, record: RecordName, path: (string | number)[]): Json {
  if (path.length > maxRecordDepth) throw errorAt('depth', record, path.slice(0, 1), ' is nested too deeply.');
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  // Adding 0 turns -0 into the 0 that a file would give back.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (isList(value)) return [...value].map((item, index) => copyField(item, record, path, index));
  // A class instance has two prototypes. Counting them also accepts plain objects from another frame.
  if (isObject(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value)) {
    const fields = Object.entries(value).filter(([, field]) => field != null);
    return Object.fromEntries(fields.map(([key, field]) => [key, copyField(field, record, path, key)]));
  }
  const found = isObject(value) ? 'a class instance' : typeof value === 'function' ? 'a function' : String(value);
  throw errorAt('invalid', record, path, ` is ${found}; a record holds only plain JSON.`);
}

function copyField(field: unknown, record: RecordName, path: (string | number)[], key: string | number): Json {
  path.push(key);
  const copy = copyJson(field, record, path);
  path.pop();
  return copy;
}
