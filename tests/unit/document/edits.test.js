import { defineFeature, defineKind, valueKind } from 'midplay';
import { reference, usedBy } from 'midplay/schema';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { crateKind, level, problemsOf, start } from '../../support/levels.js';

const oneCrate = { crates: { a: { weight: 1 } } };
const weigh = (weight) => (tx) => tx.change(crateKind, 'a', { weight });

test('a record is frozen with its defaults, and only what was written is saved', async () => {
  const { document } = await start();
  document.edit('Add', (tx) => tx.add(crateKind, 'a', { weight: 2 }));
  expect(document.get(crateKind, 'a')).toEqual({
    name: 'Crate',
    weight: 2,
    position: [0, 0, 0],
    paint: { hue: 0, gloss: 1 },
    loot: {},
  });
  expect(() => document.get(crateKind, 'a').position.push(1)).toThrow(TypeError);
  expect(JSON.parse(document.save()).records).toEqual({ crates: { a: { weight: 2 } } });
});

test('an invalid edit names its path, and none of it is made or announced', async () => {
  const midplay = await start(oneCrate);
  const heard = vi.fn();
  midplay.on('change', heard);
  const before = midplay.document.save();
  const edit = (tx) => {
    tx.add(crateKind, 'b', { weight: 1 });
    weigh(-1)(tx);
  };
  expect(() => midplay.document.edit('Bad', edit)).toThrow(/crates\.a\.weight is -1/);
  expect(midplay.document.save()).toBe(before);
  expect(heard).not.toHaveBeenCalled();
});

test.each([Number.NaN, Infinity, new Date(0), () => 1])(
  '%s is refused, since no file could hold it',
  async (weight) => {
    const { document } = await start(oneCrate);
    expect(() => document.edit('Bad', weigh(weight))).toThrow(/crates\.a\.weight/);
  },
);

test('null removes a field, objects merge, and a list is replaced whole', async () => {
  const { document } = await start({
    crates: { a: { weight: 1, name: 'Old', paint: { hue: 3 }, position: [1, 2, 3] } },
  });
  document.edit('Change', (tx) => tx.change(crateKind, 'a', { name: null, paint: { gloss: 0 }, position: [4, 5, 6] }));
  expect(document.stored(crateKind, 'a')).toEqual({ weight: 1, paint: { hue: 3, gloss: 0 }, position: [4, 5, 6] });
});

test('a gesture shows its previews, saves none of them, and commits as one step', async () => {
  const { document } = await start(oneCrate);
  const before = document.save();
  const gesture = document.begin('Drag');
  for (const weight of [2, 3, 4]) gesture.preview(weigh(weight));
  expect(() => gesture.preview(weigh(-1))).toThrow();
  expect(document.get(crateKind, 'a').weight).toBe(4);
  expect(document.save()).toBe(before);
  gesture.commit();
  expect(document.save()).toContain('"weight": 4');
  document.undo();
  expect(document.save()).toBe(before);
});

test('a cancelled gesture, and an edit that changes nothing, leave redo alone', async () => {
  const { document } = await start(oneCrate);
  document.edit('Heavy', weigh(9));
  document.undo();
  const gesture = document.begin('Drag');
  gesture.preview(weigh(5));
  gesture.cancel();
  document.edit('Same', weigh(1));
  document.redo();
  expect(document.get(crateKind, 'a').weight).toBe(9);
});

test('1,500 edits can all be undone', async () => {
  const { document } = await start(oneCrate);
  for (let step = 0; step < 1500; step++) document.edit('Weigh', weigh(step + 2));
  for (let step = 0; step < 1500; step++) document.undo();
  expect(document.get(crateKind, 'a').weight).toBe(1);
});

test('a listener that throws stops neither the others nor the edit', async () => {
  const midplay = await start(oneCrate);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const later = vi.fn();
  midplay.on('change', () => JSON.parse('{'));
  midplay.on('change', later);
  midplay.document.edit('Weigh', weigh(2));
  expect(later).toHaveBeenCalledExactlyOnceWith({ records: [{ kind: 'crates', id: 'a' }] });
  expect(midplay.document.get(crateKind, 'a').weight).toBe(2);
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test('a view rebuilds only what changed, once a frame', async () => {
  const midplay = await start({ crates: { a: { weight: 1 }, b: { weight: 1 } } });
  const rebuilt = [];
  midplay.use(defineFeature('crates', (context) => context.watch(crateKind, (ids) => rebuilt.push([...ids])))());
  midplay.document.edit('One', weigh(2));
  midplay.document.edit('Two', weigh(3));
  midplay.update(0);
  midplay.update(0);
  expect(rebuilt).toEqual([['a', 'b'], ['a']]);
});

const nodeKind = defineKind({
  name: 'nodes',
  schema: v.object({ parent: v.optional(reference('nodes')) }),
  check: (node, id, get) => (get(node.parent)?.parent === id ? 'it would be its own ancestor' : undefined),
});

test('a reference gives "used by", may dangle, and deletion never cascades', async () => {
  const { document } = await start({ nodes: { root: {}, leaf: { parent: 'root' } } });
  document.ids(nodeKind);
  expect(usedBy(document, nodeKind, 'root')).toEqual([{ kind: nodeKind, id: 'leaf' }]);
  document.edit('Delete', (tx) => tx.remove(nodeKind, 'root'));
  expect(document.get(nodeKind, 'leaf')).toEqual({ parent: 'root' });
});

test('a check across records refuses an edit, and sets aside what a file holds', async () => {
  const { document } = await start({ nodes: { root: {}, leaf: { parent: 'root' } } });
  expect(() => document.edit('Loop', (tx) => tx.change(nodeKind, 'root', { parent: 'leaf' }))).toThrow(/own ancestor/);
  const looped = await start({ nodes: { a: { parent: 'b' }, b: { parent: 'a' } } });
  expect(looped.document.ids(nodeKind)).toHaveLength(1);
  expect(problemsOf(looped)).toMatch(/own ancestor/);
});

test('each level keeps its own draft, and undo never reaches one that has gone', async () => {
  const midplay = await start(oneCrate);
  const { document } = midplay;
  const other = level(oneCrate, { id: 'other' });
  document.edit('Weigh', weigh(7));
  const gesture = document.begin('Drag');
  gesture.preview(weigh(8));
  await midplay.loadLevel(other);
  gesture.commit();
  document.undo();
  expect(JSON.parse(document.save()).records).toEqual(oneCrate);
  await midplay.loadLevel(level(oneCrate));
  expect(document.get(crateKind, 'a').weight).toBe(7);
});

test('a shared record stays across levels, and a level’s own copy wins there only', async () => {
  const midplay = await start({}, { shared: level(oneCrate, { id: 'shared' }) });
  const { document } = midplay;
  document.edit('Weigh', weigh(2));
  expect(JSON.parse(document.save()).records).toEqual({});
  document.edit('Copy', (tx) => tx.copyToLevel(crateKind, 'a'));
  document.edit('Weigh', weigh(3));
  expect(JSON.parse(document.save()).records).toEqual({ crates: { a: { weight: 3 } } });
  await midplay.loadLevel(level({}, { id: 'other' }));
  expect(document.get(crateKind, 'a').weight).toBe(2);
});

test('an edit that a game update turns into a clash is set aside, and applies once the clash is mended', async () => {
  const midplay = await start({ nodes: { a: {}, b: {} } });
  const { document } = midplay;
  document.edit('Link', (tx) => tx.change(nodeKind, 'a', { parent: 'b' }));
  await midplay.loadLevel(level({ nodes: { a: {}, b: { parent: 'a' } } }));
  expect(document.get(nodeKind, 'a')).toEqual({});
  document.edit('Unlink', (tx) => tx.change(nodeKind, 'b', { parent: null }));
  expect([document.get(nodeKind, 'a'), midplay.problems]).toEqual([{ parent: 'b' }, []]);
});

test('a new record of a game-wide kind goes to the shared file', async () => {
  const midplay = await start({}, { shared: level({}, { id: 'shared' }) });
  midplay.document.edit('Tune', (tx) => tx.change(valueKind, 'player', { speed: 9 }));
  await midplay.loadLevel(level({}, { id: 'other' }));
  expect(midplay.document.get(valueKind, 'player')).toEqual({ speed: 9 });
});

test('a draft that the file has come to hold is dropped, so that it hides no later change', async () => {
  const midplay = await start(oneCrate);
  midplay.document.edit('Weigh', weigh(7));
  await midplay.loadLevel(midplay.document.save());
  await midplay.loadLevel(level({ crates: { a: { weight: 8 } } }));
  expect(midplay.document.get(crateKind, 'a').weight).toBe(8);
});

test('a record that is set aside in its file can be deleted, but not written over', async () => {
  const broken = { crates: { a: { weight: -1, name: 'Precious' } } };
  const { document } = await start(broken);
  expect(() => document.edit('Add', (tx) => tx.add(crateKind, 'a', { weight: 1 }))).toThrow(/mend it/);
  expect(JSON.parse(document.save()).records).toEqual(broken);
  document.edit('Delete', (tx) => tx.remove(crateKind, 'a'));
  expect(JSON.parse(document.save()).records).toEqual({ crates: {} });
});

test('a deletion isn’t taken for saved by the empty level that a game starts with', async () => {
  const midplay = await start(oneCrate);
  midplay.document.edit('Delete', (tx) => tx.remove(crateKind, 'a'));
  await midplay.loadLevel({ ...level(), records: undefined });
  await midplay.loadLevel(level(oneCrate));
  expect(midplay.document.ids(crateKind)).toEqual([]);
});
