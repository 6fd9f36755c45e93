import fc from 'fast-check';
import { budget } from 'midplay/budget';
import { curveKind, curves } from 'midplay/curves';
import { roomKind, rooms } from 'midplay/rooms';
import { propKind } from 'midplay/world';
import { Group, Mesh, PointLight, SphereGeometry, Sprite } from 'three';
import { expect, test } from 'vitest';
import { circle, line } from '../support/curves.js';
import { meshesIn } from '../support/drawn.js';
import { mod } from '../support/levels.js';
import { holds } from '../support/property.js';
import { box, startGame } from '../support/world.js';

const hills = (x, z) => 3 * Math.sin(x / 11) * Math.cos(z / 13);
const ruled = (shape, ...rules) => ({ ...shape, rules: Object.fromEntries(rules.entries()) });
const row = (id, count) => ({ prefabs: [{ id }], count });
const adding = (records) =>
  Object.fromEntries(Object.entries(records).map(([id, value]) => [id, [{ path: [], value }]]));

/** `installed` are changes of a mod that is there before the level is placed, as after a restart. */
async function start(records, { limits, ground = hills, installed } = {}) {
  const game = await startGame(records);
  const { midplay, scene } = game;
  if (installed) await midplay.mods.install(mod('installed', installed));
  if (limits) midplay.use(budget(limits));
  const prefabs = {
    tree: box(),
    piece: box(2, 1, 0.1),
    glow: new Sprite(),
    lamp: new Group().add(box(), new PointLight()),
    ball: new Mesh(new SphereGeometry(1, 32, 17)),
  };
  const paths = midplay.use(curves({ scene, prefabs, ground }));
  async function install(id, changes) {
    await midplay.mods.install(mod(id, changes));
    midplay.update(0);
  }
  const counts = () => {
    const counted = {};
    for (const { source } of paths.instances()) counted[source.id] = (counted[source.id] ?? 0) + 1;
    return counted;
  };
  return { ...game, paths, install, counts, drawn: () => meshesIn(scene).reduce((sum, { count }) => sum + count, 0) };
}

test.each([
  ['five rules of 200,000', ruled(line(999), ...Array(5).fill(row('tree', 200_000))), /1,000,000 instances/],
  ['4,000 clones', ruled(line(999), row('glow', 4000)), /4,000 cloned prefabs/],
])('a mod that adds %s gives way to the game’s own, whatever the ids', async (_, curve, limit) => {
  const own = { curves: { z: ruled(line(9), row('tree', 10)) }, props: { z: { prefab: 'glow' } } };
  const { midplay, install, paths } = await start(own);
  await install('big', { curves: adding({ a: curve }) });
  expect(paths.instances({ curves: ['z'], props: ['z'] })).toHaveLength(11);
  expect(midplay.problems).toMatchObject([
    { code: 'budget', mod: 'big', id: 'a', message: expect.stringMatching(limit) },
  ]);
  await midplay.mods.setEnabled('big', false);
  midplay.update(0);
  expect([paths.instances().length, midplay.problems]).toEqual([11, []]);
});

test('after a restart, the game’s own props stand beside a mod’s million trees and 2,000 lamps', async () => {
  const own = { curves: { z: ruled(line(9), row('tree', 10)) }, props: { y: { prefab: 'lamp' } } };
  const heaps = { a: ruled(line(999), row('lamp', 2000)), b: ruled(line(999), ...Array(5).fill(row('tree', 200_000))) };
  const { midplay, paths, scene, drawn } = await start(own, { installed: { curves: adding(heaps) } });
  expect(paths.instances({ curves: ['z'], props: ['y'] })).toHaveLength(11);
  expect([drawn(), scene.getObjectsByProperty('isLight', true).length]).toEqual([802_011, 8]);
  expect(midplay.problems).toMatchObject([{ code: 'budget', mod: 'installed', id: 'b' }]);
});

test('a mod’s small change to the game’s rule outlasts another mod’s heap', async () => {
  const { install, counts } = await start(
    { curves: { z: ruled(line(9), row('tree', 10)) } },
    { limits: { instances: 100 } },
  );
  await install('heap', { curves: adding({ a: ruled(line(9), row('tree', 90)) }) });
  expect(counts()).toEqual({ a: 90, z: 10 });
  await install('tweak', { curves: { z: [{ path: ['rules', '0', 'count'], value: 12 }] } });
  expect(counts()).toEqual({ z: 12 });
});

test('rules of 512 million triangles are set aside before any is placed, if they are a mod’s', async () => {
  let asked = 0;
  const { install, drawn, messages } = await start({}, { ground: () => asked++ });
  const rule = { ...row('ball', 125_000), ground: 'upright' };
  await install('heavy', { curves: adding({ a: ruled(line(999), rule, rule, rule, rule) }) });
  expect([asked, drawn()]).toEqual([0, 0]);
  expect(messages()).toEqual([expect.stringMatching(/and 3 more are set aside: mods may add 100,000,000 triangles/)]);
  expect((await start({ curves: { a: ruled(line(999), rule) } })).drawn()).toBe(125_000);
});

test('a mod’s thousands of empty rules make few problems', async () => {
  const { install, messages } = await start({});
  const empty = ruled(line(1), ...Array.from({ length: 64 }, (_, index) => ({ name: `Rule ${index}` })));
  await install('empty', { curves: adding(Object.fromEntries(Array(50).fill(empty).entries())) });
  expect(messages()).toHaveLength(102);
  expect(messages()).toContainEqual(expect.stringMatching(/1,199 more are set aside: mods may add 2,000 rules/));
});

test('rules of one curve that have the same name and fault make one problem', async () => {
  const { messages } = await start({ curves: { a: ruled(line(1), {}, {}, { name: 'Other' }) } });
  expect(messages()).toHaveLength(2);
});

test('a game can raise a limit at any time, and take that back', async () => {
  const { midplay, counts } = await start({ curves: { a: ruled(line(9), row('glow', 4001)) } });
  const raised = midplay.use(budget({ clones: 5000 }));
  expect(counts()).toEqual({});
  midplay.update(0);
  expect([counts(), midplay.problems]).toEqual([{ a: 4001 }, []]);
  midplay.remove(raised);
  midplay.update(0);
  expect(counts()).toEqual({});
  expect(() => budget({ instanses: 1 })).toThrow('The budget has no "instanses"');
  expect(() => budget({ rooms: -1 })).toThrow('rooms is -1');
});

const fence = (length) => ruled(line(length), { mode: 'fit', prefabs: [{ id: 'piece' }], ground: 'upright' });

test('two very long fences on hills are the same after saving and loading', async () => {
  const { midplay, edit, counts } = await start({});
  edit((tx) => tx.add(curveKind, 'z', fence(80_000)));
  edit((tx) => tx.add(curveKind, 'a', fence(50_000)));
  const edited = counts();
  expect(edited.a + edited.z).toBeGreaterThan(65_000);
  expect((await start(JSON.parse(midplay.document.save()).records)).counts()).toEqual(edited);
});

test('500 woods on hills, each with its fence, are all placed', async () => {
  const wood = (index) => {
    const { closed, knots } = circle(50);
    const moved = knots.map(({ position: [x, y, z], ...knot }) => ({ ...knot, position: [x + index * 110, y, z] }));
    return ruled(
      { closed, knots: moved },
      { mode: 'fill', prefabs: [{ id: 'tree' }], ground: 'upright' },
      fence(1).rules[0],
    );
  };
  const { midplay, drawn } = await start({
    curves: Object.fromEntries(Array.from({ length: 500 }, (_, id) => [id, wood(id)])),
  });
  expect(midplay.problems).toEqual([]);
  expect(drawn()).toBeGreaterThan(500 * 540);
});

test('what is set aside follows from the records, whatever the order of edits and mods', async () => {
  const id = fc.constantFrom(...'abcd');
  const count = fc.integer({ min: 1, max: 60 });
  const sifted = (length) =>
    ruled(line(length), { mode: 'spacing', spacing: 1, prefabs: [{ id: 'tree' }], ground: 'upright' });
  const edit = fc.oneof(
    fc.tuple(fc.constant(curveKind), id, fc.option(count.map((count) => ruled(line(9), row('tree', count))))),
    fc.tuple(fc.constant(curveKind), id, count.map(sifted)),
    fc.tuple(fc.constant(propKind), id, fc.option(fc.constant({ prefab: 'tree' }))),
    fc.tuple(fc.constant(roomKind), id, fc.option(count.map((x) => ({ prefab: 'hall', position: [x * 9, 0, 0] })))),
  );
  const changes = { curves: adding({ m: sifted(30), n: ruled(line(9), row('tree', 20)) }) };
  async function play(records) {
    const game = await start(records, { limits: { instances: 80, rooms: 2 } });
    const building = game.midplay.use(rooms({ scene: game.scene, prefabs: { hall: box(4, 4, 4) } }));
    const look = () => [
      game.counts(),
      building
        .list()
        .map(({ id }) => id)
        .sort(),
      game.drawn(),
      game.messages().sort(),
    ];
    return { ...game, look };
  }
  let short = 0;
  await holds(
    fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 16 }), fc.nat(3), async (edits, moddedAt) => {
      const stepped = await play({});
      for (const [step, [kind, id, record]] of edits.entries()) {
        if (step === moddedAt) await stepped.install('m', changes);
        if (record) stepped.edit((tx) => tx.set(kind, id, [], record));
        else if (stepped.midplay.document.get(kind, id)) stepped.edit((tx) => tx.remove(kind, id));
      }
      const fresh = await play(JSON.parse(stepped.midplay.document.save()).records);
      await fresh.install('m', changes);
      expect(stepped.look()).toEqual(fresh.look());
      if (fresh.midplay.problems.some(({ code }) => code === 'budget')) short++;
    }),
    40,
  );
  expect(short).toBeGreaterThan(20);
});

test('a mod’s rules that keep clear of a road are charged all that they may take', async () => {
  const { midplay, install, counts } = await start({ curves: { road: line(9) } });
  const rule = { ...row('tree', 50_000), offset: 5, keepClear: Array(4).fill({ curve: 'road', distance: 1 }) };
  await install('wary', { curves: adding({ a: ruled(line(9), ...Array(10).fill(rule)) }) });
  expect(counts()).toEqual({ a: 50_000 });
  expect(midplay.problems).toMatchObject([
    { code: 'budget', mod: 'wary', message: expect.stringMatching(/8 more .* 50,000,000 steps/) },
  ]);
});

test('a rule gives up on a heap in one place, and stands on a dense row', async () => {
  const stacked = { ...row('tree', 2000), ground: 'upright', onto: 'anything' };
  const heaped = (length) => ({
    curves: { a: ruled(line(length), row('tree', 2000)), b: ruled(line(length), stacked) },
  });
  const [heap, dense] = [await start(heaped(0.1)), await start(heaped(200))];
  expect([heap.counts(), heap.messages()]).toEqual([{ a: 2000 }, [expect.stringMatching(/Too much is heaped/)]]);
  expect([dense.counts(), dense.messages()]).toEqual([{ a: 2000, b: 2000 }, []]);
});

test('a fill is charged for what it places, however much of it lies off the ground', async () => {
  const fill = { mode: 'fill', prefabs: [{ id: 'glow' }], density: 1, ground: 'upright' };
  const island = (x, z) => (Math.hypot(x, z) < 10 ? 0 : undefined);
  const { counts, messages } = await start({ curves: { a: ruled(circle(100), fill) } }, { ground: island });
  expect(messages()).toEqual([]);
  expect(counts().a).toBeGreaterThan(250);
});

test.each([
  ['closed', { path: ['closed'], value: false }, 0],
  ['knots', { path: ['knots'], value: line(9).knots }, 0],
  ['name', { path: ['rules', '0', 'name'], value: 'Balls' }, 10],
])('a mod that sets a rule’s %s counts the same before and after a restart', async (_, entry, placed) => {
  const [records, limits] = [{ curves: { a: ruled(line(9), row('ball', 10)) } }, { triangles: 100 }];
  const changes = { curves: { a: [entry] } };
  const running = await start(records, { limits });
  await running.install('late', changes);
  const restarted = await start(records, { limits, installed: changes });
  expect([running.paths.instances().length, restarted.paths.instances().length]).toEqual([placed, placed]);
});

test('a problem follows its curve’s new name', async () => {
  const { edit, messages } = await start({ curves: { a: ruled(line(9), row('missing', 1)) } });
  edit((tx) => tx.change(curveKind, 'a', { name: 'Lane' }));
  expect(messages()).toEqual([expect.stringMatching(/^Curve "Lane"/)]);
});
