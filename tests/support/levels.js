import { createMidplay, defineKind } from 'midplay';
import { keyed, vec3 } from 'midplay/schema';
import * as v from 'valibot';
import { onTestFinished } from 'vitest';

export const level = (records = {}, more = {}) => ({ format: 'midplay', version: 1, game: 'test', records, ...more });

/** A mod of the level "main". `changes` is by kind and id. */
export const mod = (id, changes, more = {}) =>
  JSON.stringify({
    format: 'midplay-mod',
    version: 1,
    game: 'test',
    id,
    name: id,
    changes: { main: changes },
    ...more,
  });

/** A kind with one of everything: defaults, a list, a nested object and keyed parts. */
export const crateKind = defineKind({
  name: 'crates',
  schema: v.object({
    name: v.optional(v.string(), 'Crate'),
    weight: v.pipe(v.number(), v.minValue(0)),
    position: v.optional(vec3(), [0, 0, 0]),
    paint: v.optional(v.object({ hue: v.optional(v.number(), 0), gloss: v.optional(v.number(), 1) }), {}),
    loot: v.optional(keyed(v.object({ count: v.number(), rare: v.optional(v.boolean(), false) })), {}),
  }),
});

/** A Midplay in which everything is moddable. It is disposed with the test. */
export async function start(records, options) {
  const midplay = await createMidplay({ game: 'test', level: level(records), moddable: true, ...options });
  onTestFinished(() => midplay.dispose());
  return midplay;
}

export const recordsOf = ({ document }, kind) =>
  Object.fromEntries(document.ids(kind).map((id) => [id, document.get(kind, id)]));
export const problemsOf = ({ problems }) => problems.map(({ message }) => message).join('\n');
