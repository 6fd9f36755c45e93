import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { defineKind, valueKind } from 'midplay';
import { modConflicts, modLink, readModLink } from 'midplay/mods';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { crateKind, level, mod, problemsOf, recordsOf, start } from '../../support/levels.js';
import { holds } from '../../support/property.js';

const base = { crates: { a: { weight: 1, loot: { gold: { count: 1 } } }, b: { weight: 2 } } };
const setting = (id, fields, more) =>
  mod(id, { crates: { a: Object.entries(fields).map(([path, value]) => ({ path: path.split('.'), value })) } }, more);
const crateOf = ({ document }) => document.get(crateKind, 'a');
const orderOf = ({ mods }) => mods.list().map(({ id }) => id);

async function modded(mods, options, records = base) {
  const midplay = await start(records, options);
  midplay.document.ids(crateKind);
  for (const text of mods) await midplay.mods.install(text);
  return midplay;
}

test('two mods that change different fields both apply, in either order', async () => {
  const midplay = await modded([setting('hue', { 'paint.hue': 9 }), setting('gloss', { 'paint.gloss': 0 })]);
  expect(crateOf(midplay).paint).toEqual({ hue: 9, gloss: 0 });
  await midplay.mods.move('gloss', 0);
  expect([crateOf(midplay).paint, modConflicts(midplay.mods)]).toEqual([{ hue: 9, gloss: 0 }, []]);
});

test('on the same field or list the later mod wins, and the conflict names both and the field', async () => {
  const midplay = await modded([setting('low', { position: [1, 1, 1] }), setting('high', { position: [0, 9, 0] })]);
  expect(crateOf(midplay).position).toEqual([0, 9, 0]);
  expect(modConflicts(midplay.mods)).toEqual([
    { winner: 'high', loser: 'low', message: '“high” overrides “low” on Crates: Crate, position.' },
  ]);
  expect(midplay.document.origin(crateKind, 'a', ['position'])).toMatchObject({ layer: 'mod', mod: 'high' });
  await midplay.mods.move('low', 1);
  expect(crateOf(midplay).position).toEqual([1, 1, 1]);
});

test('a mod applies only after the one that it requires, and otherwise says why not', async () => {
  const midplay = await modded([setting('b', { weight: 5 }, { requires: ['a'] })]);
  const state = () => [crateOf(midplay).weight, midplay.mods.list().find(({ id }) => id === 'b').problem];
  expect(state()).toEqual([1, 'it needs the mod "a", which is missing.']);
  await midplay.mods.install(setting('a', { name: 'A' }));
  expect([state(), crateOf(midplay).name, orderOf(midplay)]).toEqual([[5, undefined], 'A', ['a', 'b']]);
  await midplay.mods.move('b', 0);
  expect([state(), orderOf(midplay)]).toEqual([
    [5, undefined],
    ['a', 'b'],
  ]);
  await midplay.mods.setEnabled('a', false);
  expect(state()).toEqual([1, 'it needs the mod "a", which is off.']);
});

test('a mod waits for those that it requires, and no other changes place', async () => {
  const midplay = await modded([
    setting('c', { weight: 3 }, { requires: ['b'] }),
    setting('b', { weight: 2 }, { requires: ['a'] }),
    setting('x', { weight: 9 }),
    setting('a', { weight: 1 }),
    setting('y', { name: 'Y' }),
  ]);
  expect([orderOf(midplay), crateOf(midplay).weight]).toEqual([['x', 'a', 'b', 'c', 'y'], 3]);
});

test('a cycle of requirements is named, and the other mods apply', async () => {
  const needing = (id, required) => setting(id, { weight: 5 }, { name: id.toUpperCase(), requires: [required] });
  const midplay = await modded([needing('a', 'b'), needing('b', 'c'), needing('c', 'a'), setting('x', { name: 'X' })]);
  expect(crateOf(midplay)).toMatchObject({ weight: 1, name: 'X' });
  expect(problemsOf(midplay)).toMatch(/^Mod "A": it needs "B", which needs "C", which needs "A"\. Mods that need each/);
});

test('however mods were switched, moved and replaced, the level is as if they were installed afresh', async () => {
  const linkKind = defineKind({
    name: 'links',
    schema: v.object({ to: v.optional(v.string()) }),
    check: ({ to }, id, get) => (to !== undefined && get(to)?.to === id ? 'it points back.' : undefined),
  });
  const id = fc.constantFrom('a', 'b', 'c');
  const change = (field, value, whole) =>
    fc.oneof(
      value.map((value) => [{ path: [field], value }]),
      fc.constantFrom([{ path: [], remove: true }], [{ path: [], value: whole }]),
    );
  const changes = fc.record({
    crates: fc.dictionary(id, change('weight', fc.integer({ min: -1, max: 9 }), { weight: 7 })),
    links: fc.dictionary(id, change('to', id, {})),
  });
  const step = fc.record({
    act: fc.constantFrom('install', 'switch', 'move', 'remove'),
    at: fc.nat(3),
    to: fc.nat(3),
    changes,
  });
  const records = { ...base, links: { a: {}, b: {} } };
  const stateOf = (midplay) => ({
    records: [crateKind, linkKind].map((kind) => recordsOf(midplay, kind)),
    origins: ['a', 'b', 'c'].map((crate) => midplay.document.origin(crateKind, crate, ['weight'])),
    problems: midplay.problems.map(({ message }) => message).sort(),
  });
  await holds(
    fc.asyncProperty(fc.array(changes, { minLength: 4, maxLength: 4 }), fc.array(step), async (first, steps) => {
      const texts = new Map(first.map((changes, at) => [`m${at}`, mod(`m${at}`, changes)]));
      const midplay = await modded(texts.values(), {}, records);
      const { mods } = midplay;
      for (const { act, at, to, changes } of steps) {
        stateOf(midplay);
        const id = `m${at}`;
        const installed = mods.list().find((mod) => mod.id === id);
        if (act === 'install' || !installed) await mods.install(texts.set(id, mod(id, changes)).get(id));
        else if (act === 'switch') await mods.setEnabled(id, !installed.enabled);
        else await (act === 'move' ? mods.move(id, to) : mods.remove(id));
      }
      const afresh = await start(records);
      for (const { id } of mods.list().filter(({ enabled }) => enabled)) await afresh.mods.install(texts.get(id));
      expect(stateOf(midplay)).toEqual(stateOf(afresh));
    }),
    150,
  );
});

test('after a game update, new values show where the mod is silent, and what was deleted stays deleted', async () => {
  const changes = {
    a: [
      { path: ['loot', 'gold', 'count'], value: 99 },
      { path: ['name'], value: 'Modded' },
    ],
    b: [{ path: ['weight'], value: 7 }],
  };
  const midplay = await modded([mod('m', { crates: changes })]);
  await midplay.loadLevel(level({ crates: { a: { weight: 3 } } }));
  expect(midplay.document.ids(crateKind)).toEqual(['a']);
  expect(crateOf(midplay)).toMatchObject({ weight: 3, name: 'Modded', loot: {} });
  expect(problemsOf(midplay)).toMatch(/crates\.a\.loot\.gold\.count.*gone.*\n.*crates\.b\.weight.*gone/);
  await midplay.loadLevel(level(base));
  expect([crateOf(midplay).loot.gold.count, midplay.problems]).toEqual([99, []]);
});

test('the same id is replaced in place, and removing it restores the level', async () => {
  const midplay = await modded([
    setting('one', { weight: 5 }),
    setting('two', { name: 'Two' }),
    setting('one', { weight: 6 }),
  ]);
  expect([midplay.mods.list().map(({ id }) => id), crateOf(midplay).weight]).toEqual([['one', 'two'], 6]);
  await midplay.mods.remove('one');
  expect(crateOf(midplay).weight).toBe(1);
});

test('nothing is moddable by default, and a list of ids allows neither adding nor deleting', async () => {
  expect(crateOf(await modded([setting('m', { weight: 5 })], { moddable: undefined })).weight).toBe(1);
  const changes = {
    a: [{ path: ['weight'], value: 5 }],
    b: [{ path: [], remove: true }],
    c: [{ path: [], value: { weight: 1 } }],
  };
  const midplay = await modded([mod('m', { crates: changes })], { moddable: { crates: ['a', 'b', 'c'] } });
  expect([crateOf(midplay).weight, midplay.document.ids(crateKind), midplay.problems.length]).toEqual([
    5,
    ['a', 'b'],
    2,
  ]);
});

test('a player’s edits keep to what is moddable, and count as modding', async () => {
  const midplay = await start(base, { moddable: { crates: ['a'] }, editor: { access: 'player' } });
  const weigh = (id) => midplay.document.edit('Weigh', (tx) => tx.change(crateKind, id, { weight: 9 }));
  expect(() => weigh('b')).toThrow(/doesn’t let players change/);
  expect(midplay.isModded).toBe(false);
  weigh('a');
  expect(midplay.isModded).toBe(true);
  const text = midplay.mods.export({ name: 'Heavy' });
  midplay.document.undo();
  const { id } = await midplay.mods.install(text);
  expect(midplay.isModded).toBe(true);
  await midplay.mods.setEnabled(id, false);
  expect(midplay.isModded).toBe(false);
});

test('a mod holds only what changed, across levels', async () => {
  const midplay = await start(base);
  midplay.document.edit('Weigh', (tx) => tx.change(crateKind, 'a', { weight: 9 }));
  await midplay.loadLevel(level(base, { id: 'cave' }));
  midplay.document.edit('Delete', (tx) => tx.remove(crateKind, 'b'));
  expect(JSON.parse(midplay.mods.export({ name: 'Both' })).changes).toEqual({
    main: { crates: { a: [{ path: ['weight'], value: 9 }] } },
    cave: { crates: { b: [{ path: [], remove: true }] } },
  });
});

test('edits to a record that only a mod has are left out of the level, kept and reported', async () => {
  const midplay = await modded([mod('m', { crates: { c: [{ path: [], value: { weight: 1 } }] } })]);
  midplay.document.edit('Weigh', (tx) => tx.change(crateKind, 'c', { weight: 4 }));
  expect([JSON.parse(midplay.document.save()).records, midplay.document.get(crateKind, 'c').weight]).toEqual([base, 4]);
  expect(problemsOf(midplay)).toMatch(/rest on a mod/);
});

test('turning a mod on or off announces only the records that it changes', async () => {
  const midplay = await modded([
    setting('one', { weight: 5 }),
    mod('two', { crates: { b: [{ path: ['weight'], value: 8 }] } }),
  ]);
  const heard = [];
  midplay.on('change', ({ records }) => heard.push(records));
  await midplay.mods.setEnabled('one', false);
  expect(heard).toEqual([[{ kind: 'crates', id: 'a' }]]);
});

test.each([
  ['too large', setting('m', { name: 'x'.repeat(5e6) }), /over 5 MB/],
  ['too deep', setting('m', { name: 'deep' }).replace('"deep"', '['.repeat(80) + ']'.repeat(80)), /deeper than 64/],
  ['damaged', setting('m', { weight: 5 }).slice(0, -3), /line 1/],
  ['for another game', setting('m', { weight: 5 }, { game: 'chess' }), /for the game "chess"/],
  ['from a newer format', setting('m', { weight: 5 }, { version: 2 }), /newer format/],
  [
    'made of other things than entries',
    mod('m', { crates: { a: [{ path: 'weight' }] } }),
    /changes\.main\.crates\.a must be/,
  ],
])('a mod that is %s is refused, and nothing changes', async (_, text, cause) => {
  const midplay = await modded([setting('m', { weight: 3 })]);
  await expect(midplay.mods.install(text)).rejects.toThrow(cause);
  expect(crateOf(midplay).weight).toBe(3);
});

test('paths such as __proto__ are harmless', async () => {
  const midplay = await modded([
    setting('m', {
      '__proto__.weight': 5,
      'constructor.prototype.evil': 1,
      'loot.__proto__': { count: 1 },
      name: 'Fine',
    }),
  ]);
  expect([{}.weight, {}.evil, {}.count]).toEqual([undefined, undefined, undefined]);
  expect(crateOf(midplay)).toMatchObject({ weight: 1, name: 'Fine' });
});

test('a link carries a small mod, and refuses a large one, a cut one and one that unpacks past 5 MB', async () => {
  const text = setting('m', { name: 'Kiste 箱' });
  const link = await modLink(text, 'https://game.test/play?x=1#old');
  expect(link).toMatch(/^https:\/\/game\.test\/play\?x=1#mod=[\w-]+$/);
  expect(JSON.parse(await readModLink(link))).toEqual(JSON.parse(text));
  await expect(readModLink(link.slice(0, -12))).rejects.toThrow(/damaged or cut short/);
  await expect(readModLink(`#mod=${deflateSync(' '.repeat(50e6)).toString('base64url')}`)).rejects.toThrow(/over 5 MB/);
  const noisy = Array.from({ length: 5000 }, (_, index) => Math.sin(index)).join();
  await expect(modLink(setting('m', { name: noisy }), '')).rejects.toThrow(/too large for a link/);
});

test.each([
  ['?nomods', ''],
  ['?debug=1&level=a%20b&nomods&debugger#old', '?level=a%20b&debugger'],
])('a link from a page with %s carries neither flag', async (query, kept) => {
  const [page] = (await modLink(setting('m', {}), `https://game.test/${query}`)).split('#');
  expect(page).toBe(`https://game.test/${kept}`);
});

test('a mod that can’t apply doesn’t count as the requirement of another', async () => {
  const midplay = await modded([
    setting('b', { name: 'B' }, { requires: ['a'] }),
    setting('c', { weight: 5 }, { requires: ['b'] }),
  ]);
  expect(crateOf(midplay)).toMatchObject({ name: 'Crate', weight: 1 });
  expect(problemsOf(midplay)).toMatch(/needs the mod "b", which doesn’t apply/);
});

test('a mod that sets one shared value for one level leaves the other shared values showing', async () => {
  const shared = level({ values: { player: { speed: 6, health: 50 } } }, { id: 'shared' });
  const midplay = await start({}, { shared, moddable: { values: ['player.speed'] } });
  const player = { speed: 1, health: 999 };
  midplay.tune('player', player, { speed: {}, health: {} });
  await midplay.mods.install(mod('fast', { values: { player: [{ path: ['speed'], value: 14 }] } }));
  expect(player).toEqual({ speed: 14, health: 50 });
  midplay.document.edit('Heal', (tx) => tx.change(valueKind, 'player', { health: 60 }));
  expect(player).toEqual({ speed: 14, health: 60 });
  await midplay.mods.remove('fast');
  expect(player).toEqual({ speed: 6, health: 60 });
});

test('an edit to the value that a mod already gives is still saved', async () => {
  const midplay = await modded([setting('m', { weight: 5 })]);
  for (const weight of [6, 5]) midplay.document.edit('Weigh', (tx) => tx.change(crateKind, 'a', { weight }));
  expect(JSON.parse(midplay.document.save()).records.crates.a.weight).toBe(5);
});

test('one bad entry doesn’t take with it another that needs a later one', async () => {
  const ordered = defineKind({
    name: 'spans',
    schema: v.pipe(
      v.object({ low: v.number(), high: v.number(), width: v.number() }),
      v.check(({ low, high }) => low < high),
    ),
  });
  const entries = Object.entries({ low: 5, width: 'wide', high: 9 }).map(([key, value]) => ({ path: [key], value }));
  const spanned = await modded(
    [mod('m', { spans: { s: entries } })],
    {},
    { spans: { s: { low: 0, high: 1, width: 1 } } },
  );
  expect(spanned.document.get(ordered, 's')).toEqual({ low: 5, high: 9, width: 1 });
});

test('a conflict gives a record and its part by name, even when a mod added them', async () => {
  const kind = defineKind({
    name: 'roads',
    schema: v.object({ name: v.string(), rules: v.record(v.string(), v.looseObject({})) }),
  });
  const road = { name: 'Ring road', rules: { a1b2c3d4e5: { name: 'Posts' }, f6g7h8i9j0: {} } };
  const changing = (id, ...entries) => mod(id, { roads: { k3j4h5g6f7: entries } });
  const counts = Object.keys(road.rules).map((rule) => ({ path: ['rules', rule, 'count'], value: 2 }));
  const midplay = await modded(
    [changing('road', { path: [], value: road }), changing('few', ...counts), changing('many', ...counts)],
    { moddable: true },
  );
  midplay.document.ids(kind);
  expect(modConflicts(midplay.mods).map(({ message }) => message)).toEqual([
    '“many” overrides “few” on Roads: Ring road, rules › Posts › count, rules › (unnamed) › count.',
  ]);
});

test('a tuned field called "name" doesn’t rename its object in a conflict', async () => {
  const renaming = (id) => mod(id, { values: { player: [{ path: ['name'], value: id }] } });
  const midplay = await modded(
    [renaming('Bo'), renaming('Cy')],
    { moddable: true },
    { values: { player: { name: 'Al' } } },
  );
  expect(modConflicts(midplay.mods)[0].message).toBe('“Cy” overrides “Bo” on Values: player, name.');
});
