import { defineKind } from 'midplay';
import { keyed, reference, usedBy } from 'midplay/schema';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { crateKind, level, start } from '../../support/levels.js';

const crate = () => reference('crates');
const tree = v.lazy(() => v.object({ crate: v.optional(crate()), next: v.optional(tree) }));
const tagged = (type, target) => v.object({ type: v.literal(type), target });

test.each([
  ['a tuple', v.tuple([v.string(), crate()]), ['x', 'a'], ['a', 'x']],
  ['a strict tuple in a list', v.array(v.strictTuple([crate(), v.string()])), [['a', 'x']], [['x', 'a']]],
  ['the rest of a tuple', v.tupleWithRest([v.string()], crate()), ['x', 'x', 'a'], ['a', 'x']],
  ['the rest of an object', v.objectWithRest({ name: v.string() }, crate()), { name: 'x', b: 'a' }, { name: 'a' }],
  ['a record’s keys', v.record(crate(), v.string()), { a: 'x' }, { x: 'a' }],
  ['keyed parts in a pipe', v.pipe(keyed(v.nullable(crate())), v.maxEntries(2)), { x: 'a' }, { a: null }],
  ['a lazy schema', tree, { next: { next: { crate: 'a' } } }, { next: { crate: 'x' } }],
  [
    'an intersection',
    v.intersect([v.object({ b: v.string() }), v.object({ c: crate() })]),
    { b: 'x', c: 'a' },
    { b: 'a', c: 'x' },
  ],
  [
    'one option of a variant',
    v.variant('type', [tagged('sign', v.string()), tagged('lift', crate())]),
    { type: 'lift', target: 'a' },
    { type: 'sign', target: 'a' },
  ],
])('a reference inside %s is listed, and the same text beside it isn’t', async (_, schema, user, bystander) => {
  const kind = defineKind({ name: 'cranes', schema: v.object({ load: schema }) });
  const { document } = await start({ cranes: { user: { load: user }, bystander: { load: bystander } } });
  expect(document.ids(kind)).toHaveLength(2);
  expect(usedBy(document, crateKind, 'a')).toEqual([{ kind, id: 'user' }]);
});

const shelfKind = defineKind({ name: 'shelves', gameWide: true, schema: v.object({}) });
const jarKind = defineKind({
  name: 'jars',
  gameWide: true,
  schema: v.object({
    shelf: v.optional(reference('shelves', { owner: true })),
    inside: v.optional(reference('jars', { owner: true })),
    facing: v.optional(reference('shelves')),
  }),
});

async function jarsAfter(change) {
  const shared = level({ shelves: { common: {} }, jars: { old: { shelf: 'common' } } }, { id: 'shared' });
  const { document } = await start({ shelves: { own: {} } }, { shared });
  document.edit('Change', change);
  const inLevel = JSON.parse(document.save()).records.jars ?? {};
  const seen = document.ids(jarKind);
  return { seen, inLevel: Object.keys(inLevel).sort(), document };
}

test('a new part goes in the file of its owner, at any depth, and a mere reference changes nothing', async () => {
  const { seen, inLevel } = await jarsAfter((tx) => {
    tx.add(jarKind, 'inner', { inside: 'outer' });
    tx.add(jarKind, 'outer', { shelf: 'own' });
    tx.add(jarKind, 'other', { shelf: 'common', facing: 'own' });
  });
  expect([seen.length, inLevel]).toEqual([4, ['inner', 'outer']]);
});

test('a shared part that is given to the level’s own record stays as it was for other levels', async () => {
  const { inLevel, document } = await jarsAfter((tx) => tx.change(jarKind, 'old', { shelf: 'own' }));
  expect(inLevel).toEqual(['old']);
  document.edit('Delete', (tx) => tx.remove(jarKind, 'old'));
  expect(document.get(jarKind, 'old')).toEqual({ shelf: 'common' });
});

test('a record that is added and copied to the level in one edit is in the level alone', async () => {
  const { inLevel, document } = await jarsAfter((tx) => {
    tx.add(shelfKind, 'new', {});
    tx.copyToLevel(shelfKind, 'new');
    tx.add(jarKind, 'jam', { shelf: 'new' });
  });
  expect(inLevel).toEqual(['jam']);
  document.edit('Delete', (tx) => tx.remove(shelfKind, 'new'));
  expect(document.ids(shelfKind)).toEqual(['common', 'own']);
});
