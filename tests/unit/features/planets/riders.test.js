import { budget } from 'midplay/budget';
import { curves } from 'midplay/curves';
import { entities } from 'midplay/entities';
import { planetKind } from 'midplay/planets';
import { propKind, world } from 'midplay/world';
import { BoxGeometry, Mesh, Vector3 } from 'three';
import { expect, test } from 'vitest';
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

test('a planet stands still, and says why, rather than leave behind what can’t turn with it', async () => {
  const knots = [{ position: [0, 3, 0] }, { position: [1, 3, 0] }];
  const { midplay, sky, propAt } = await settle({ curves: { road: { knots, parent } } });
  midplay.update(1);
  expect([propAt('hut'), sky.globeOf('world').rotation.y]).toEqual([[-7, 0, 3], 0]);
  expect(midplay.problems).toMatchObject([{ id: 'world', message: expect.stringContaining('curves can’t turn') }]);
});

test('past the budget it stands still too, until there is room', async () => {
  const { midplay, propAt } = await settle();
  const limits = midplay.use(budget({ riders: 3 }));
  midplay.update(1);
  expect([propAt('hut'), midplay.problems.map(({ code }) => code)]).toEqual([[-7, 0, 3], ['budget']]);
  midplay.remove(limits);
  midplay.update(1);
  expect([propAt('hut'), midplay.problems]).toEqual([[-4, 0, 0], []]);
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
