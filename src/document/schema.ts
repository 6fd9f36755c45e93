import * as v from 'valibot';
import { isObject } from './json';
import type { Kind } from './kind';
import { mayRefer, type Relink, referenceMarks, referencesIn, relinksOf } from './references';
import type { Document } from './types';

export type Vec3 = readonly [x: number, y: number, z: number];

/** Three numbers: world units, or degrees. */
export const vec3 = (): v.GenericSchema<Vec3> => v.strictTuple([v.number(), v.number(), v.number()]);

/** An sRGB colour, as `#rrggbb` or `#rrggbbaa`. */
export const color = (): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(/^#(?:[\da-fA-F]{2}){3,4}$/, 'use a colour such as #ff8800'));

/**
 * The id of a record of the named kind. It shows in `usedBy`, follows a copy of that record, and may dangle. With
 * `owner`, the record that holds it is a part of that one: it is kept in the same file, and copied and deleted with it.
 */
export function reference(kindName: string, { owner = false }: { owner?: boolean } = {}): v.GenericSchema<string> {
  const schema = v.custom<string>((id) => typeof id === 'string', 'use an id');
  referenceMarks.set(schema, [{ kind: kindName, isOwner: owner }]);
  return schema;
}

/**
 * For references that only a running feature knows of, such as those in fields that the game declares. They then count
 * as if `reference` had marked them, until the feature ends. `relink` is given stored records and parsed ones alike.
 */
export function markReferences(context: { onDispose(cleanUp: () => void): void }, kind: Kind, relink: Relink): void {
  const relinks = relinksOf.get(kind) ?? new Set();
  relinksOf.set(kind, relinks.add(relink));
  context.onDispose(() => relinks.delete(relink));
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
  // `value` is where the search for references looks for the schema of each part.
  return Object.assign(schema, { value: part });
}

/** The records, of the kinds in use, that refer to this one. */
export function usedBy(document: Document, target: Kind, targetId: string): { kind: Kind; id: string }[] {
  const refersToIt = (kind: Kind, id: string) =>
    referencesIn(kind, document.get(kind, id)).some((to) => to.kind === target.name && to.id === targetId);
  return document.kinds
    .filter((kind) => mayRefer(kind, (to) => to.kind === target.name))
    .flatMap((kind) => document.ids(kind).flatMap((id) => (refersToIt(kind, id) ? [{ kind, id }] : [])));
}
