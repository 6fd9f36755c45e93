import { budget } from 'midplay/budget';
import { curves } from 'midplay/curves';
import { entities } from 'midplay/entities';
import { planetKind } from 'midplay/planets';
import { propKind, world } from 'midplay/world';
import { BoxGeometry, Mesh, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { mod } from '../../../support/levels.js';
import { start } from './start.js';

const parent = { kind: 'planets', id: 'world' };
const records = {
  props: {
    hut: { prefab: 'hut', position: [0, 0, 3], parent },
    flag: { prefab: 'hut', position: [0, 1, 0], parent: { kind: 'props', id: 'hut' } },
    camp: { prefab: 'camp', position: [0, 0, -3], parent },
  },
  entities: { rover: { type: 'rover', position: [0, 0, 4], parent } },
  prefabs: { camp: { entities: { fire: { type: 'rover', position: [0, 2, 0] } } } },
};

/** The world is at (−7, 0, 0), and turns a quarter in a second. The planets start last, so they move after the others. */
async function settle(more = {}) {
  const updates = [];
  const use = (midplay, scene) => ({
    placed: midplay.use(world({ scene, prefabs: { hut: new Mesh(new BoxGeometry()) } })),
    cast: midplay.use(
      entities({ scene, types: { rover: { volume: 'box', spawn: ({ id }) => ({ update: () => updates.push(id) }) } } }),
    ),
    curves: midplay.use(curves({ scene })),
  });
  const started = await start({ spin: 90 }, { records: { ...records, ...more }, use });
  started.midplay.update(0);
  started.midplay.update(0);
  updates.length = 0;
  const { placed, cast } = started.used;
  const tidy = (point) => point.toArray().map((part) => Math.round(part * 1e4) / 1e4 + 0);
  return {
    ...started,
    cast,
    updates,
    propAt: (id) => tidy(new Vector3().setFromMatrixPosition(placed.instances({ kind: propKind, id })[0].matrix)),
    entityAt: (id) => tidy(cast.get(id).object.getWorldPosition(new Vector3())),
  };
}

test('props and entities turn with their planet in the same update, and nothing is edited', async () => {
  const { midplay, cast, updates, propAt, entityAt } = await settle();
  const saved = midplay.document.save();
  expect([propAt('hut'), entityAt('rover'), midplay.problems]).toEqual([[-7, 0, 3], [-7, 0, 4], []]);
  midplay.update(1);
  expect([propAt('hut'), propAt('flag'), entityAt('rover'), entityAt('props/camp/0/fire')]).toEqual([
    [-4, 0, 0],
    [-4, 1, 0],
    [-3, 0, 0],
    [-10, 2, 0],
  ]);
  expect(cast.at({ x: -3, y: 0, z: 0 }).map(({ id }) => id)).toEqual(['rover']);
  midplay.update(0.5);
  expect([updates, midplay.document.save()]).toEqual([[], saved]);
});

test('an entity that the game has moved turns from where it is, and an edit of the planet stands it afresh', async () => {
  const { midplay, cast, change, updates, entityAt, propAt } = await settle();
  cast.get('rover').object.position.y += 2;
  midplay.update(1);
  expect(entityAt('rover')).toEqual([-3, 2, 0]);
  change(planetKind, 'world', { position: [0, 10, 0] });
  midplay.update(0);
  expect([entityAt('rover'), propAt('hut'), updates.includes('rover')]).toEqual([[4, 10, 0], [3, 10, 0], true]);
});

test('what can’t turn is left behind and reported, and the rest goes on', async () => {
  const knots = [{ position: [0, 3, 0] }, { position: [1, 3, 0] }];
  const { midplay, propAt } = await settle({ curves: { road: { knots, parent } } });
  midplay.update(1);
  expect(propAt('hut')).toEqual([-4, 0, 0]);
  expect(midplay.problems).toMatchObject([
    { id: 'road', message: expect.stringContaining('leaves its curves behind') },
  ]);
});

test('past the budget a mod’s things are left behind, counted with what their prefabs hold, and the game’s own turn', async () => {
  const { midplay, propAt } = await settle();
  const crowd = { entities: Object.fromEntries(Array.from({ length: 100 }, (_, at) => [at, { type: 'rover' }])) };
  const added = (value) => [{ path: [], value }];
  const props = Object.fromEntries(
    ['a', 'b', 'c', 'd'].map((id) => [id, added({ prefab: 'crowd', position: [0, 0, 3], parent })]),
  );
  await midplay.mods.install(mod('crowd', { prefabs: { crowd: added(crowd) }, props }, { game: 'space' }));
  midplay.update(0);
  midplay.update(1);
  const turned = ['hut', 'a', 'b', 'c', 'd'].map((id) => propAt(id)[0] === -4);
  expect([turned, midplay.problems]).toMatchObject([
    [true, true, true, false, false],
    [{ code: 'budget', mod: 'crowd' }],
  ]);

  midplay.use(budget({ riders: 2000 }));
  midplay.update(1);
  expect([propAt('d'), midplay.problems]).toEqual([[-7, 0, -3], []]);
});

test('they follow a planet that doesn’t spin when the game moves the root', async () => {
  const { midplay, sky, change, propAt, entityAt } = await settle();
  change(planetKind, 'world', { spin: 0 });
  sky.root.position.x = 100;
  midplay.update(1);
  expect([propAt('hut'), entityAt('rover')]).toEqual([
    [93, 0, 3],
    [93, 0, 4],
  ]);
});

test('another level’s planet of the same id hasn’t turned', async () => {
  const { midplay, sky, propAt, entityAt } = await settle();
  midplay.update(1);
  const level = JSON.parse(midplay.document.save());
  level.records.planets.world.spin = 0;
  await midplay.loadLevel({ ...level, id: 'other' });
  midplay.update(1);
  expect([sky.globeOf('world').rotation.y, propAt('hut'), entityAt('rover')]).toEqual([0, [-7, 0, 3], [-7, 0, 4]]);
});

test('without its planet, a prop is kept and reported', async () => {
  const { midplay, propAt } = await settle();
  midplay.document.edit('Remove', (tx) => tx.remove(planetKind, 'world'));
  midplay.update(1);
  expect([propAt('hut'), midplay.problems.map(({ id }) => id).sort()]).toEqual([
    [0, 0, 3],
    ['camp', 'hut', 'rover'],
  ]);
});
