import * as v from 'valibot';
import { isList, isObject, valueAt } from './json';
import type { Kind } from './kind';
import type { Document } from './types';

export type Vec3 = readonly [x: number, y: number, z: number];

/** Three numbers: world units, or degrees. */
export const vec3 = (): v.GenericSchema<Vec3> => v.strictTuple([v.number(), v.number(), v.number()]);

/** An sRGB colour, as `#rrggbb` or `#rrggbbaa`. */
export const color = (): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^#(?:[\da-fA-F]{2}){3,4}$/, 'use a colour such as #ff8800'));

const referenceTargets = new WeakMap<object, string>();

/** The id of a record of the named kind. It shows in `usedBy`, and may dangle. */
export function reference(kindName: string): v.GenericSchema<string> {
  const schema = v.custom<string>((id) => typeof id === 'string', 'use an id');
  referenceTargets.set(schema, kindName);
  return schema;
}

/** Parts that are edited apart, under ids of their own, so that two mods can each change one. */
export function keyed<Input, Output>(
  part: v.GenericSchema<Input, Output>,
): v.GenericSchema<Record<string, Input>, Record<string, Output>>;
export function keyed(part: v.GenericSchema): v.GenericSchema {
  // valibot's `record` would drop an id such as "constructor" without a word.
  const schema = v.lazy((parts) => {
    const ids = isObject(parts) ? Object.keys(parts) : [];
    if (ids.some((id) => id in {})) return v.custom(() => false, 'an id can’t be a name such as "constructor"');
    return v.object(Object.fromEntries(ids.map((id) => [id, part])));
  });
  // `value` is where `refersTo` looks for the schema of each part.
  return Object.assign(schema, { value: part });
}

/** The records, of the kinds in use, that refer to this one. */
export function usedBy(document: Document, target: Kind, targetId: string): { kind: Kind; id: string }[] {
  return document.kinds.flatMap((kind) =>
    document
      .ids(kind)
      .filter((id) => refersTo(kind.schema, document.get(kind, id), target.name, targetId))
      .map((id) => ({ kind, id })),
  );
}

/** Whether `value` holds `id` in a place that `schema` marks as a reference to the named kind. */
function refersTo(schema: unknown, value: unknown, kindName: string, id: string): boolean {
  if (!isObject(schema) || value === undefined) return false;
  if (referenceTargets.get(schema) === kindName) return value === id;
  const inner = (part: unknown, field: unknown) => refersTo(part, field, kindName, id);
  // These are the names under which valibot's schemas keep the schemas inside them.
  const { pipe, options, wrapped, entries, item, value: each } = schema;
  if ([pipe ?? options, wrapped].flat().some((part) => inner(part, value))) return true;
  if (pipe) return false;
  if (isList(value)) return value.some((field) => inner(item, field));
  return isObject(value) && Object.entries(value).some(([key, field]) => inner(each ?? valueAt(entries, [key]), field));
}
