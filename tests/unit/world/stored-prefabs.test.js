import { budget } from 'midplay/budget';
import { curves } from 'midplay/curves';
import { objects } from 'midplay/objects';
import { rooms } from 'midplay/rooms';
import { prefabKind, propKind, world } from 'midplay/world';
import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { box, startGame } from '../../support/world.js';

const crate = box(1, 1, 1);
const row = (prefab, count, gap = 2) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`p${index}`, { prefab, position: [index * gap, 0, 0] }]),
  );
const modOf = (changes) => ({
  format: 'midplay-mod',
  version: 1,
  game: 'test',
  id: 'big',
  name: 'Big',
  changes: { main: changes },
});
const adding = (records) =>
  Object.fromEntries(Object.entries(records).map(([id, value]) => [id, [{ path: [], value }]]));

async function start(records) {
  const game = await startGame(records);
  const level = game.midplay.use(world({ scene: game.scene, prefabs: { crate } }));
  game.midplay.update(0);
  const widths = () => level.instances().map(({ bounds }) => bounds.max.x - bounds.min.x);
  const isSolidAt = (x, z = 0) => Boolean(level.pick(new Ray(new Vector3(x, 9, z), new Vector3(0, -1, 0))));
  return { ...game, level, widths, isSolidAt };
}

const camp = {
  prefabs: { pair: { name: 'Pair', props: row('crate', 2) }, camp: { name: 'Camp', props: row('pair', 2, 10) } },
  props: { one: { prefab: 'camp' }, two: { prefab: 'camp', position: [0, 0, 20] } },
};

test('prefabs nest, and an edit of the inner one reaches all that is placed', async () => {
  const { widths, isSolidAt, edit, messages, midplay } = await start(camp);
  expect([widths(), [0, 2, 4, 10, 12].map((x) => isSolidAt(x)), messages()]).toEqual([
    [13, 13],
    [true, true, false, true, true],
    [],
  ]);
  edit((tx) => tx.change(prefabKind, 'pair', { props: { p1: { position: [4, 0, 0] } } }));
  expect([widths(), isSolidAt(14, 20), isSolidAt(12, 20)]).toEqual([[15, 15], true, false]);
  midplay.document.undo();
  midplay.update(0);
  expect(widths()).toEqual([13, 13]);
});

test('a part stands relative to the parts above it', async () => {
  const kit = {
    groups: { arm: { position: [5, 0, 0], rotation: [0, 90, 0] } },
    props: { tip: { prefab: 'crate', position: [3, 0, 0], parent: { kind: 'groups', id: 'arm' } } },
  };
  const { isSolidAt } = await start({ prefabs: { kit }, props: { one: { prefab: 'kit' } } });
  expect([isSolidAt(5, -3), isSolidAt(3)]).toEqual([true, false]);
});

test('it follows a prefab of the game’s that comes late or is replaced', async () => {
  const { level, widths, messages, midplay } = await start({
    prefabs: { pair: { name: 'Pair', props: row('barrel', 2) } },
    props: { one: { prefab: 'pair' } },
  });
  expect(messages()).toEqual(['Prefab "Pair": The game has no prefab "barrel", so a placeholder is shown.']);
  level.registerPrefab('barrel', box(2, 1, 1));
  midplay.update(0);
  expect([widths(), messages()]).toEqual([[4], []]);
});

test('curves and rooms use one that is made of the game’s own object, with no prefab in code', async () => {
  const knots = [0, 20].map((x) => ({ position: [x, 0, 30] }));
  const { midplay, scene, messages } = await startGame({
    prefabs: { tile: { props: { a: { prefab: 'object:/slab' } } } },
    curves: { path: { knots, rules: { tiles: { mode: 'fit', prefabs: [{ id: 'tile' }] } } } },
    rooms: { a: { prefab: 'tile' }, b: { prefab: 'tile', position: [4, 0, 0] } },
  });
  const paths = midplay.use(curves({ scene }));
  const building = midplay.use(rooms({ scene }));
  midplay.use(objects({ scene }));
  midplay.update(0);
  expect(messages()).toEqual([expect.stringContaining('has no object "/slab"')]);

  const slab = Object.assign(box(4, 1, 4), { name: 'slab' }).translateY(50);
  scene.add(slab);
  for (const seconds of [0, 0]) midplay.update(seconds);
  expect([paths.instances().length, building.joins().length, messages()]).toEqual([5, 1, []]);
  slab.removeFromParent();
  for (const seconds of [0, 0]) midplay.update(seconds);
  expect([paths.instances().length, messages()]).toEqual([5, []]);
});

test('a prefab that would hold itself is refused in an edit, and set aside in a file', async () => {
  const { edit } = await start(camp);
  expect(() => edit((tx) => tx.change(prefabKind, 'pair', { props: { p0: { prefab: 'camp' } } }))).toThrow(
    'hold itself',
  );
  const { messages } = await start({ prefabs: { a: { props: row('b', 1) }, b: { props: row('a', 1) } } });
  expect(messages().join()).toContain('hold itself');
});

test('a mod whose prefabs would expand to a trillion pieces is set aside, and the game’s own stay', async () => {
  const { midplay, widths, messages } = await start(camp);
  const tower = Array.from({ length: 12 }, (_, depth) => [
    `t${depth}`,
    { props: row(depth ? `t${depth - 1}` : 'crate', 10) },
  ]);
  await midplay.mods.install(
    modOf({ prefabs: adding(Object.fromEntries(tower)), props: adding({ big: { prefab: 't11' } }) }),
  );
  midplay.update(0);
  expect(widths()).toEqual([13, 13, 1]);
  expect(midplay.problems).toContainEqual(expect.objectContaining({ code: 'budget', kind: 'prefabs', mod: 'big' }));
  await midplay.mods.setEnabled('big', false);
  midplay.update(0);
  expect([widths(), messages()]).toEqual([[13, 13], []]);
});

test('each piece counts as an instance, and what a mod has swollen gives way to the rest', async () => {
  const { midplay, level } = await start({ ...camp, props: { ...camp.props, zinc: { prefab: 'crate' } } });
  midplay.use(budget({ instances: 20 }));
  const standing = () =>
    level
      .instances({ kind: propKind })
      .map(({ source }) => source.id)
      .sort();
  await midplay.mods.install(modOf({ prefabs: { pair: [{ path: ['props'], value: row('crate', 5) }] } }));
  midplay.update(0);
  expect(standing()).toEqual(['one', 'zinc']);
});
