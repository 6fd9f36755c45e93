import { fieldOf, isEqual, isObject, type Json, type JsonObject, overlaps, type Path, startsWith } from './json';

/** One change that a layer makes to a record: a value at a path, or its removal. */
export type Entry = {
  readonly path: Path;
  /** The version of its kind that it was written for. 1 when absent. */
  readonly version?: number;
} & ({ readonly value: Json; readonly remove?: undefined } | { readonly value?: undefined; readonly remove: true });

export function entryAt(path: Path, value: Json | undefined, version = 1): Entry {
  const entry: Entry = value === undefined ? { path, remove: true } : { path, value };
  return version > 1 ? { ...entry, version } : entry;
}

export function isEntry(json: unknown): json is Entry {
  if (!isObject(json) || !Array.isArray(json.path) || json.path.some((key) => typeof key !== 'string')) return false;
  if (json.version !== undefined && !(Number.isInteger(json.version) && Number(json.version) > 0)) return false;
  return json.remove === undefined ? json.value !== undefined : json.remove === true && json.value === undefined;
}

/** Whether an object is there at a path though it isn't stored: a default, or any object of a sparse kind. */
type Implied = (path: Path) => boolean;

/**
 * Applies entries without changing `record`, copying each object on their way once.
 * An entry that has no parent to go in is skipped and handed to `onOrphan`.
 */
export function applyEntries(
  record: Json | undefined,
  entries: readonly Entry[],
  implied: Implied,
  onOrphan?: (entry: Entry) => void,
): Json | undefined {
  const root: Record<string, Json> = record === undefined ? {} : { record };
  // Only a later entry could pass through a copy again.
  const copies = entries.length > 1 ? new Map<unknown, Record<string, Json>>() : undefined;

  for (const entry of entries) {
    const { path, value } = entry;
    if (!hasParent(root.record, path, value === undefined ? () => false : implied)) {
      // Removing what has already gone is no loss.
      if (value !== undefined) onOrphan?.(entry);
      continue;
    }
    let parent = root;
    let key = 'record';
    for (const next of path) {
      const child = fieldOf(parent, key);
      const copy = copies?.get(child) ?? (isObject(child) ? { ...child } : {});
      copies?.set(copy, copy);
      setField(parent, key, copy);
      parent = copy;
      key = next;
    }
    if (value === undefined) delete parent[key];
    else setField(parent, key, value);
  }
  return root.record;
}

function hasParent(record: Json | undefined, path: Path, implied: Implied): boolean {
  let parent = record;
  return path.every((key, depth) => {
    const isThere = parent === undefined ? implied(path.slice(0, depth)) : isObject(parent);
    parent = fieldOf(parent, key);
    return isThere;
  });
}

function setField(object: Record<string, Json>, key: string, value: Json): void {
  // Plain assignment would take this key for the prototype.
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/**
 * The deepest paths at which two records differ. `filled` is `before` with its defaults: an object that is a default
 * is looked into, not written whole, so that two layers can each add a field to it.
 */
export function differences(before: unknown, after: unknown, kind: { sparse?: boolean }, filled?: unknown): Path[] {
  if (before === after) return [];
  const from = before ?? (kind.sparse || isObject(filled) ? {} : undefined);
  const to = after ?? (kind.sparse ? {} : undefined);
  if (!isObject(from) || !isObject(to)) return isEqual(before, after) ? [] : [[]];
  const paths: Path[] = [];
  const keys = Object.keys(from).concat(Object.keys(to).filter((key) => !Object.hasOwn(from, key)));
  for (const key of keys) {
    const was = fieldOf(from, key);
    const is = fieldOf(to, key);
    if (was === is) continue;
    for (const path of differences(was, is, kind, fieldOf(filled, key))) paths.push([key, ...path]);
  }
  return paths;
}

/** Widens each path to the entry that already covers it, since a layer's entries never overlap. */
export function widen(paths: readonly Path[], entries: readonly Entry[]): readonly Path[] {
  if (entries.length === 0) return paths;
  return [...new Set(paths.map((path) => entries.find((entry) => startsWith(path, entry.path))?.path ?? path))];
}

export const apartFrom = (paths: readonly Path[], entries: readonly Entry[]): Entry[] =>
  entries.filter((entry) => !paths.some((path) => overlaps(path, entry.path)));

/** One order for the same entries, however they came about. */
export const inOrder = (entries: readonly Entry[]): Entry[] =>
  entries.toSorted((a, b) => (a.path.join('\0') < b.path.join('\0') ? -1 : 1));

/** Drops the objects that hold nothing, the record itself too. */
export function prune(value: Json | undefined): Json | undefined {
  if (!isObject(value)) return value;
  const fields = Object.entries(value).flatMap(([key, field]) => {
    const kept = prune(field);
    return kept === undefined ? [] : [[key, kept] as const];
  });
  const pruned: JsonObject = Object.fromEntries(fields);
  return fields.length > 0 ? pruned : undefined;
}
