import { defineKind } from 'midplay';
import { objectKind } from 'midplay/objects';
import { rename } from 'midplay/schema';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { crateKind, level, mod, problemsOf, recordsOf, start } from '../../support/levels.js';

const crates = (a, more) => ({ crates: { a: { weight: 1, ...a }, ...more } });
const savedCrates = ({ document }) => JSON.parse(document.save()).records.crates;

test('a newer file keeps my changes to other fields, inside a default object too, with no conflict', async () => {
  const midplay = await start(crates());
  midplay.document.edit('Paint', (tx) => tx.set(crateKind, 'a', ['paint', 'hue'], 5));
  await midplay.loadLevel(level(crates({ weight: 2, paint: { gloss: 0 } })));
  expect([savedCrates(midplay), problemsOf(midplay)]).toEqual([{ a: { weight: 2, paint: { hue: 5, gloss: 0 } } }, '']);
});

test('a conflict goes by itself once the file has gone back, or has come to agree', async () => {
  const midplay = await start(crates());
  midplay.document.edit('Weigh', (tx) => tx.change(crateKind, 'a', { weight: 9 }));
  for (const [weight, problem] of [
    [2, /conflicts/],
    [1, /^$/],
    [3, /conflicts/],
    [9, /^$/],
  ]) {
    await midplay.loadLevel(level(crates({ weight })));
    expect([recordsOf(midplay, crateKind).a.weight, problemsOf(midplay)]).toEqual([9, expect.stringMatching(problem)]);
  }
  expect(midplay.isModded).toBe(false);
});

test('a file that has been upgraded meanwhile is merged by what its fields mean', async () => {
  const kind = defineKind({
    name: 'crates',
    version: 2,
    upgrades: { 2: [rename(['weight'], 'mass')] },
    schema: v.object({ mass: v.number(), name: v.optional(v.string()) }),
  });
  const midplay = await start(crates());
  midplay.document.edit('Weigh', (tx) => tx.change(kind, 'a', { mass: 9 }));
  await midplay.loadLevel(level({ crates: { a: { mass: 1, name: 'Box' } } }, { kinds: { crates: 2 } }));
  expect([savedCrates(midplay), problemsOf(midplay)]).toEqual([{ a: { mass: 9, name: 'Box' } }, '']);
});

test('an edit that puts a mod’s value back to the file’s outlives a change to another field of that file', async () => {
  const midplay = await start(crates());
  await midplay.mods.install(mod('heavy', { crates: { a: [{ path: ['weight'], value: 7 }] } }));
  midplay.document.edit('Weigh', (tx) => tx.change(crateKind, 'a', { weight: 1 }));
  await midplay.loadLevel(level(crates({ name: 'Box' })));
  expect(recordsOf(midplay, crateKind).a).toMatchObject({ weight: 1, name: 'Box' });
});

test('a copy of a game’s object that I change and someone else deletes is a conflict, and stays whole', async () => {
  const id = '+a1b2c3d4e5/crate';
  const midplay = await start({ objects: { [id]: { copy: true, position: [1, 0, 0] } } });
  midplay.document.edit('Scale', (tx) => tx.change(objectKind, id, { scale: [2, 2, 2] }));
  await midplay.loadLevel(level({ objects: {} }));
  expect(recordsOf(midplay, objectKind)[id]).toEqual({ copy: true, position: [1, 0, 0], scale: [2, 2, 2] });
  expect(problemsOf(midplay)).toMatch(/conflicts/);
});
