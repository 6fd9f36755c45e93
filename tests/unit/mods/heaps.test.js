import { deflateSync } from 'node:zlib';
import { defineKind } from 'midplay';
import { curveKind, curves } from 'midplay/curves';
import { modLink, readModLink } from 'midplay/mods';
import { objects } from 'midplay/objects';
import { rooms } from 'midplay/rooms';
import { Mesh, SphereGeometry } from 'three';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { listBehind } from '../../../src/mods/public-mods';
import { line } from '../../support/curves.js';
import { mod } from '../../support/levels.js';
import { box, startGame } from '../../support/world.js';

const keyed = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`r${index}`, make(index)]));
const added = (count, make) => keyed(count, (index) => [{ path: [], value: make(index) }]);
const emptyRules = (count) => ({ curves: added(count, () => ({ rules: keyed(64, () => ({})) })) });

/** A game with a fence of its own, and a kind that counts how often a record is checked. */
async function start() {
  const fence = { ...line(9), rules: { posts: { prefabs: [{ id: 'post' }], count: 10 } } };
  const game = await startGame({ curves: { fence } });
  const { midplay, scene } = game;
  const work = { checked: 0, dropped: 0 };
  const noteKind = defineKind({
    name: 'notes',
    schema: v.pipe(
      v.any(),
      v.check(() => ++work.checked > 0),
    ),
  });
  midplay.document.ids(noteKind);
  const prefabs = { post: box(), ball: new Mesh(new SphereGeometry(1, 32, 17)) };
  const paths = midplay.use(curves({ scene, prefabs, ground: () => work.dropped++ }));
  midplay.use(rooms({ scene, prefabs }));
  midplay.use(objects({ scene }));
  async function install(text) {
    await midplay.mods.install(text);
    midplay.update(0);
  }
  return { ...game, paths, work, noteKind, install };
}

test('a link of 1,000 curves with 64 empty rules is refused, and nothing changes', async () => {
  const { midplay, paths, install } = await start();
  // Whoever writes such a link needn't keep to the length that `modLink` allows.
  const link = `#mod=${deflateSync(mod('heap', emptyRules(1000))).toString('base64url')}`;
  await expect(install(await readModLink(link))).rejects.toMatchObject({
    code: 'size',
    message: expect.stringMatching(/holds 67,004 records and parts.*repeats itself may hold 20,000/),
  });
  expect([midplay.mods.list(), midplay.problems, midplay.document.ids(curveKind)]).toEqual([[], [], ['fence']]);
  expect(paths.instances()).toHaveLength(10);
});

test('a link of rules that add up to 512 million triangles is set aside before any is placed', async () => {
  const { midplay, paths, work, install } = await start();
  const rule = { prefabs: [{ id: 'ball' }], count: 125_000, ground: 'upright' };
  const text = mod('heavy', { curves: added(1, () => ({ ...line(999), rules: keyed(4, () => rule) })) });
  await install(await readModLink(await modLink(text, '')));
  expect([work.dropped, paths.instances().length]).toEqual([0, 10]);
  expect(midplay.problems).toMatchObject([{ code: 'budget', mod: 'heavy' }]);
});

test.each([
  ['parts of a game’s own kind', { notes: added(100, () => keyed(300, () => ({}))) }, /repeats itself/],
  ['objects in a list', { notes: added(1, () => ({ list: Array(30_000).fill({}) })) }, /repeats itself/],
  ['changes to one record', { notes: { a: Array(30_000).fill({ path: [], value: 1 }) } }, /repeats itself/],
  ['records with ids of their own', { notes: added(50_000, () => ({})) }, /a mod may hold 100,000/],
])('a heap of %s is refused before any record is checked', async (_, changes, cause) => {
  const { midplay, work, noteKind, install } = await start();
  await expect(install(mod('heap', changes))).rejects.toThrow(cause);
  expect([midplay.document.ids(noteKind), work.checked]).toEqual([[], 0]);

  await install(mod('small', { notes: added(1, () => ({})) }));
  expect([midplay.document.ids(noteKind), work.checked > 0]).toEqual([['r0'], true]);
});

test('any mod may hold 20,000 objects', async () => {
  const { install } = await start();
  // The file, its two levels of changes, the kind and the entry are five.
  const holding = (count) => mod('heap', { notes: added(1, () => Array(count - 5).fill({})) });
  await install(holding(20_000));
  await expect(install(holding(20_001))).rejects.toThrow(/holds 20,001/);
});

test('a large mod that the editor could have made is exported and installed whole', async () => {
  const maker = await start();
  maker.edit((tx) => {
    for (let index = 0; index < 25_000; index++) tx.add(maker.noteKind, `n${index}`, { text: 'Same' });
  });
  const { midplay, noteKind, install } = await start();
  await install(maker.midplay.mods.export({ name: 'Large' }));
  expect(midplay.document.ids(noteKind)).toHaveLength(25_000);
});

test('a heap that couldn’t be installed isn’t exported', async () => {
  const { midplay, noteKind, edit } = await start();
  edit((tx) => tx.add(noteKind, 'a', { list: Array(30_000).fill({}) }));
  expect(() => midplay.mods.export({ name: 'Heap' })).toThrow(/repeats itself/);
});

test('a heap that is already stored still opens', async () => {
  const { midplay, noteKind } = await start();
  const text = mod('heap', { notes: added(1, () => ({ list: Array(30_000).fill({}) })) });
  // Node has no IndexedDB, so the row arrives as one that another tab has stored.
  listBehind(midplay.mods).receive('heap', { text, enabled: true, order: 1 });
  expect(midplay.document.get(noteKind, 'r0').list).toHaveLength(30_000);
});

test.each([
  ['empty rules', emptyRules(100)],
  ['invalid props', { props: added(2000, () => 1) }],
  ['props of missing prefabs', { props: added(2000, (index) => ({ prefab: `lost${index}` })) }],
  ['rooms in one place', { rooms: added(2000, () => ({ prefab: 'post' })) }],
  ['edits of missing objects', { objects: keyed(2000, () => [{ path: ['visible'], value: false }]) }],
])('a smaller heap of %s makes few problems, and leaves the game’s own in place', async (_, changes) => {
  const { midplay, paths, install } = await start();
  await install(mod('heap', changes));
  expect(midplay.problems.length).toBeGreaterThan(0);
  expect(midplay.problems.length).toBeLessThanOrEqual(201);
  expect(paths.instances({ curves: ['fence'] })).toHaveLength(10);
  await midplay.mods.remove('heap');
  midplay.update(0);
  expect(midplay.problems).toEqual([]);
});

test('one mod’s problems hide none of another’s, and those that aren’t listed are counted', async () => {
  const { midplay, install } = await start();
  await install(mod('heap', { props: added(1500, () => 1) }));
  await install(mod('other', { props: { crate: [{ path: [], value: 1 }] } }));
  const messagesOf = (id) => midplay.problems.filter((problem) => problem.mod === id).map(({ message }) => message);
  expect(messagesOf('other')).toHaveLength(1);
  expect(messagesOf('heap').slice(200)).toEqual(['Mod "heap" has 1,300 more problems.']);
});
