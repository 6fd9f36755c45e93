import * as v from 'valibot';
import { fieldOf, isList, isObject, type Json, valueAt } from './json';
import type { Kind } from './kind';
import { mayHave } from './misspelt-fields';

/** A record that another refers to, by its kind's name. */
export interface Reference {
  readonly kind: string;
  readonly id: string;
  /** Whether the record that holds the reference is a part of this one. */
  readonly isOwner: boolean;
}

type Mark = Omit<Reference, 'id'>;
type Replace = (reference: Reference) => string;

/** The schemas that `reference` has made. An id that may name a record of either of two kinds has two marks. */
export const referenceMarks = new WeakMap<object, readonly Mark[]>();

/** By schema, every mark inside it. Undefined stands for those that a lazy schema may turn out to have. */
const marksWithin = new WeakMap<object, readonly (Mark | undefined)[]>();

function marksIn(schema: unknown): readonly (Mark | undefined)[] {
  if (!isObject(schema)) return [];
  const known = marksWithin.get(schema);
  if (known) return known;
  // These are the names under which valibot's schemas keep the schemas inside them.
  const { pipe, options, wrapped, entries, item, items, rest, key, value, getter } = schema;
  const inner = pipe ?? [options, wrapped, Object.values(entries ?? {}), item, items, rest, key, value].flat();
  const marks =
    referenceMarks.get(schema) ?? (getter && !value ? [undefined] : [...new Set([inner].flat().flatMap(marksIn))]);
  marksWithin.set(schema, marks);
  return marks;
}

/** Gives a copy of a record, with each id that it refers to replaced. */
export type Relink = (record: unknown, replace: (reference: Reference) => string) => unknown;

/** By kind, what finds the references that its schema can't mark. */
export const relinksOf = new WeakMap<Kind, Set<Relink>>();

const mayMark = (schema: unknown, test: (mark: Mark) => boolean) => marksIn(schema).some((mark) => !mark || test(mark));

/** Whether a kind's records can hold such a reference, so that those of a kind that can't needn't be read. */
export const mayRefer = (kind: Kind, test: (mark: Mark) => boolean): boolean =>
  Boolean(relinksOf.get(kind)?.size) || mayMark(kind.schema, test);

const isOwner = (mark: Mark) => mark.isOwner;
const ownerFields = new WeakMap<Kind, readonly (readonly [key: string, schema: unknown])[]>();

export const mayBeOwned = (kind: Kind): boolean => mayMark(kind.schema, isOwner);

/** The records that one is a part of. It reads only the fields that may name one, since every moved prop is asked. */
export function ownersOf(kind: Kind, record: unknown): Reference[] {
  const owners: Reference[] = [];
  const note = (to: Reference) => {
    if (to.isOwner) owners.push(to);
    return to.id;
  };
  const entries = valueAt(kind.schema, ['entries']);
  if (!isObject(entries)) {
    if (mayBeOwned(kind)) rewrite(kind.schema, record, note);
    return owners;
  }
  const fields = ownerFields.get(kind) ?? Object.entries(entries).filter(([, schema]) => mayMark(schema, isOwner));
  ownerFields.set(kind, fields);
  for (const [key, schema] of fields) rewrite(schema, fieldOf(record, key), note);
  return owners;
}

export function referencesIn(kind: Kind, record: unknown): Reference[] {
  const found: Reference[] = [];
  relinked(kind, record, (reference) => {
    found.push(reference);
    return reference.id;
  });
  return found;
}

/** A copy of a record, with each id that it refers to replaced. */
export function relinked(kind: Kind, record: Json, replace: (reference: Reference) => string): Json;
export function relinked(kind: Kind, record: unknown, replace: (reference: Reference) => string): unknown;
export function relinked(kind: Kind, record: unknown, replace: Replace): unknown {
  let result = rewrite(kind.schema, record, replace);
  for (const relink of record === undefined ? [] : (relinksOf.get(kind) ?? [])) result = relink(result, replace);
  return result;
}

export const isSchema = (schema: unknown): schema is v.GenericSchema => valueAt(schema, ['kind']) === 'schema';

function rewrite(schema: unknown, value: unknown, replace: Replace): unknown {
  if (!isObject(schema) || value === undefined || marksIn(schema).length === 0) return value;
  const marks = referenceMarks.get(schema);
  if (marks) return typeof value === 'string' ? marks.reduce((id, mark) => replace({ ...mark, id }), value) : value;

  const inner = (part: unknown, field: unknown) => rewrite(part, field, replace);
  const through = (parts: readonly unknown[]) => parts.reduce((result, part) => inner(part, result), value);
  const { type, pipe, options, wrapped, getter, entries, item, items, rest, key, value: each } = schema;
  if (isList(pipe)) return through(pipe);
  if (wrapped) return inner(wrapped, value);
  if (typeof getter === 'function' && !each) return inner(getter(value), value);
  if (isList(options)) {
    // A field may be a reference in one option of a union, and plain text in another.
    const named = typeof key === 'string' && options.filter((option) => mayHave(option, key, fieldOf(value, key)));
    const chosen = type !== 'intersect' && (named || options).find((option) => isSchema(option) && v.is(option, value));
    return through(chosen ? [chosen] : options);
  }
  if (isList(value))
    return value.map((field, index) => inner(item ?? (isList(items) ? items[index] : undefined) ?? rest, field));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [
      inner(key, name),
      inner(each ?? valueAt(entries, [name]) ?? rest, field),
    ]),
  );
}
