import { MidplayError } from 'midplay';
import { expect, test } from 'vitest';
import { crateKind, level, mod, start } from '../../support/levels.js';

const crates = { crates: { a: { weight: 1 } } };

async function refusalOf(act) {
  const error = await (async () => act())().catch((error) => error);
  expect(error).toBeInstanceOf(MidplayError);
  return error;
}

test.each([
  ['invalid', ['weight'], (tx) => tx.change(crateKind, 'a', { weight: -1 })],
  ['invalid', ['position', 1], (tx) => tx.change(crateKind, 'a', { position: [0, Number.NaN, 0] })],
  ['invalid', ['loot', 'v1.2', 'count'], (tx) => tx.change(crateKind, 'a', { loot: { 'v1.2': {} } })],
  ['exists', [], (tx) => tx.add(crateKind, 'a', { weight: 1 })],
  ['missing', [], (tx) => [tx.remove(crateKind, 'a'), tx.change(crateKind, 'a', { weight: 2 })]],
])('a refused edit has the code %s, its record, and the path %j', async (code, path, change) => {
  const { document } = await start(crates);
  expect(await refusalOf(() => document.edit('Edit', change))).toMatchObject({ code, kind: 'crates', id: 'a', path });
});

test('a player’s edit of what isn’t moddable says so in its code', async () => {
  const { document } = await start(crates, { moddable: {}, editor: { access: 'player' } });
  const error = await refusalOf(() => document.edit('Edit', (tx) => tx.change(crateKind, 'a', { weight: 2 })));
  expect(error).toMatchObject({ code: 'not-moddable', kind: 'crates', id: 'a', path: ['weight'] });
});

test.each([
  [{ code: 'syntax', line: 3 }, '{\n"format": "midplay",\n oops }'],
  [{ code: 'repeated-key', line: 2 }, '{ "id": 1,\n"id": 2 }'],
  [{ code: 'content', line: 4, path: ['game'] }, JSON.stringify(level({}, { game: 'other' }), null, 2)],
])('a refused file has %j', async (fields, text) => {
  const midplay = await start();
  expect(await refusalOf(() => midplay.loadLevel(text))).toMatchObject(fields);
});

test('a wrong call has a code too', async () => {
  const { mods, open } = await start();
  expect(await refusalOf(() => mods.remove('gone'))).toMatchObject({ code: 'missing', mod: 'gone' });
  expect(await refusalOf(open)).toMatchObject({ code: 'usage' });
});

test('a problem has the same fields, and says which file or mod holds it', async () => {
  const midplay = await start({ crates: { a: { weight: 1, pant: {} }, b: { weight: -1 } } });
  midplay.document.ids(crateKind);
  await midplay.mods.install(mod('bad', { crates: { a: [{ path: ['paint', 'hue'], value: 'red' }] } }));
  await midplay.mods.install(mod('needy', {}, { requires: ['gone'] }));
  expect(midplay.problems.map(({ message: _, aroundPlace: __, ...fields }) => fields)).toEqual([
    { code: 'invalid', kind: 'crates', id: 'b', path: ['weight'], file: 'main' },
    { code: 'invalid', kind: 'crates', id: 'a', path: ['paint', 'hue'], mod: 'bad' },
    { code: 'misspelt', kind: 'crates', id: 'a', path: ['pant'], file: 'main' },
    { code: 'requirement', mod: 'needy' },
  ]);
  const { message, aroundPlace } = midplay.problems[1];
  expect(`${aroundPlace.before}crates.a.paint.hue${aroundPlace.after}`).toBe(message);
});
