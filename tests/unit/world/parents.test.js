import fc from 'fast-check';
import { defineFeature, defineKind } from 'midplay';
import { curves } from 'midplay/curves';
import { roomKind, rooms } from 'midplay/rooms';
import { groupKind, propKind, world } from 'midplay/world';
import { Group, Vector3 } from 'three';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { box, startGame } from '../../support/world.js';

const prefabs = { crate: box(1, 1, 1) };
const inHall = { kind: 'rooms', id: 'hall' };
const placesIn = (level) =>
  Object.fromEntries(
    level.instances({ kind: propKind }).map(({ source, matrix }) => [
      source.id,
      new Vector3()
        .setFromMatrixPosition(matrix)
        .toArray()
        .map((along) => Math.round(along * 100) / 100 + 0),
    ]),
  );

async function start(records) {
  const game = await startGame(records);
  const level = game.midplay.use(world({ scene: game.scene, prefabs }));
  const building = game.midplay.use(rooms({ scene: game.scene, prefabs: { hall: box(8, 3, 8) } }));
  game.midplay.update(0);
  return { ...game, level, building, places: () => placesIn(level) };
}

const furnished = {
  rooms: { hall: { prefab: 'hall', position: [10, 0, 0], yaw: 90 } },
  groups: { corner: { position: [1, 0, 0], scale: [2, 2, 2], parent: inHall } },
  props: {
    table: { prefab: 'crate', position: [1, 0, 0], parent: { kind: 'groups', id: 'corner' } },
    cup: { prefab: 'crate', position: [0, 1, 0], parent: { kind: 'props', id: 'table' } },
    rock: { prefab: 'crate', position: [1, 0, 0] },
  },
};

test('a child stands relative to all that is above it, and moving a parent places only what is under it', async () => {
  const { places, edit, level, midplay } = await start(furnished);
  expect(places()).toEqual({ table: [10, 0, -3], cup: [10, 2, -3], rock: [1, 0, 0] });
  const changed = [];
  level.on('change', (sources) => changed.push(...sources.map(({ id }) => id)));
  edit((tx) => tx.change(roomKind, 'hall', { position: [0, 5, 0], yaw: 0 }));
  expect(places()).toEqual({ table: [3, 5, 0], cup: [3, 7, 0], rock: [1, 0, 0] });
  expect(changed.sort()).toEqual(['cup', 'hall', 'table']);
  midplay.document.undo();
  midplay.update(0);
  expect(places().cup).toEqual([10, 2, -3]);
});

test('curves lists props with their parents’ poses, whichever feature starts first and whatever its scene', async () => {
  const { midplay, scene, messages } = await startGame(furnished);
  const paths = midplay.use(curves({ scene, prefabs }));
  const upstairs = new Group().translateY(20);
  scene.add(upstairs);
  const building = midplay.use(rooms({ scene: upstairs, prefabs: { hall: box(8, 3, 8) } }));
  midplay.update(0);
  expect([placesIn({ instances: () => paths.instances() }).table, messages()]).toEqual([[10, 20, -3], []]);
  midplay.remove(building);
  midplay.update(0);
  expect(placesIn({ instances: () => paths.instances() }).table).toEqual([3, 0, 0]);
});

test('a child whose parent has gone is kept and reported, until the parent is back', async () => {
  const { places, edit, midplay } = await start(furnished);
  edit((tx) => tx.remove(roomKind, 'hall'));
  expect(places()).toMatchObject({ table: [3, 0, 0], cup: [3, 2, 0] });
  expect(midplay.problems).toMatchObject([{ code: 'missing', kind: 'groups', id: 'corner', path: ['parent'] }]);
  midplay.document.undo();
  midplay.update(0);
  expect(midplay.problems).toEqual([]);
});

test('an edit that would make a cycle is refused, through any kinds', async () => {
  const { edit, midplay } = await start(furnished);
  const before = midplay.document.save();
  for (const parent of [
    { kind: 'props', id: 'cup' },
    { kind: 'groups', id: 'corner' },
  ]) {
    expect(() => edit((tx) => tx.set(groupKind, 'corner', ['parent'], parent))).toThrow('inside itself');
  }
  expect(midplay.document.save()).toBe(before);
});

test('a cycle in a file is reported, and its records can still be moved and freed', async () => {
  const { places, edit, messages } = await start({
    groups: { ring: { position: [5, 0, 0], parent: { kind: 'props', id: 'link' } } },
    props: { link: { prefab: 'crate', position: [1, 0, 0], parent: { kind: 'groups', id: 'ring' } } },
  });
  expect(messages()).toEqual([expect.stringContaining('loop'), expect.stringContaining('loop')]);
  edit((tx) => tx.change(propKind, 'link', { position: [2, 0, 0] }));
  expect(places().link).toEqual([2, 0, 0]);
  edit((tx) => tx.change(groupKind, 'ring', { parent: null }));
  expect([places().link, messages()]).toEqual([[7, 0, 0], []]);
});

test('a chain of 5,000 parents is cut at 64, with a bounded list of problems', async () => {
  const link = (index) => ({ prefab: 'crate', position: [1, 0, 0], parent: { kind: 'props', id: `p${index - 1}` } });
  const props = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`p${index + 1}`, link(index + 1)]));
  const { places, messages } = await start({ props: { ...props, p0: { prefab: 'crate' } } });
  const { p64, p65 } = places();
  expect([p64, p65, messages().length]).toEqual([[64, 0, 0], [1, 0, 0], 101]);
});

test.each(['groups', 'prefabs'])('a game that has its own kind named "%s" keeps it, in either order', async (name) => {
  const kind = defineKind({ name, schema: v.object({ size: v.number() }) });
  const own = defineFeature('own', (context) => context.watch(kind, () => {}));
  for (const isFirst of [true, false]) {
    const { midplay, scene, messages, edit } = await startGame({
      [name]: { a: { size: 1 } },
      props: { rock: furnished.props.rock },
    });
    if (isFirst) midplay.use(own());
    const paths = midplay.use(curves({ scene, prefabs }));
    if (!isFirst) midplay.use(own());
    edit((tx) => tx.change(kind, 'a', { size: 2 }));
    expect([midplay.document.get(kind, 'a'), paths.instances().length, messages()]).toEqual([{ size: 2 }, 1, []]);
  }
});

test('after any edits, all stands where it does in a level that is loaded afresh', async () => {
  const ids = ['a', 'b', 'c', 'd'];
  const kinds = [propKind, groupKind, roomKind];
  const record = fc.record({ kind: fc.constantFrom(...kinds), id: fc.constantFrom(...ids) });
  const step = fc.record({ record, parent: fc.option(record), x: fc.integer({ min: -9, max: 9 }), removes: fc.nat(5) });
  let made = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 15, maxLength: 25 }),
      async (edits) => {
        const { edit, places, messages, midplay } = await start({});
        function take(tx, { record: { kind, id }, parent, x, removes }) {
          const own = kind === roomKind ? { prefab: 'hall', yaw: x * 30 } : { rotation: [0, x * 30, 0] };
          const above = kind !== roomKind && parent && { parent: { kind: parent.kind.name, id: parent.id } };
          const value = { ...(kind === propKind && { prefab: 'crate' }), position: [x * 20, 0, 1], ...own, ...above };
          tx.set(kind, id, [], removes === 0 ? undefined : value);
        }
        for (const steps of edits) {
          try {
            edit((tx) => steps.map((each) => take(tx, each)));
            made++;
          } catch (error) {
            expect(error.message).toContain('inside itself');
          }
        }
        const fresh = await start(JSON.parse(midplay.document.save()).records);
        expect([places(), messages().sort()]).toEqual([fresh.places(), fresh.messages().sort()]);
      },
    ),
    { seed: 17, numRuns: 40 },
  );
  expect(made).toBeGreaterThan(400);
});

test('a curve follows its parent, with its rule and with a rule that keeps clear of it', async () => {
  const knots = [0, 4].map((x) => ({ position: [x, 0, 0] }));
  const row = { count: 2, prefabs: [{ id: 'crate' }] };
  const { midplay, scene, edit } = await start({
    rooms: furnished.rooms,
    curves: {
      patrol: { knots, parent: inHall, rules: { row } },
      hedge: { knots, rules: { row: { ...row, keepClear: [{ curve: 'patrol', distance: 1 }] } } },
    },
  });
  const paths = midplay.use(curves({ scene }));
  const rounded = (vector) => vector.toArray().map((along) => Math.round(along) + 0);
  const seen = () => ({
    end: rounded(paths.pointAt('patrol', 4).position),
    posts: paths
      .instances({ curves: ['patrol'] })
      .map(({ matrix }) => rounded(new Vector3().setFromMatrixPosition(matrix))),
    hedge: paths.instances({ curves: ['hedge'] }).length,
  });
  expect(seen()).toEqual({
    end: [10, 0, -4],
    posts: [
      [10, 0, 0],
      [10, 0, -4],
    ],
    hedge: 2,
  });
  edit((tx) => tx.change(roomKind, 'hall', { position: [4, 0, 0] }));
  expect(seen()).toEqual({
    end: [4, 0, -4],
    posts: [
      [4, 0, 0],
      [4, 0, -4],
    ],
    hedge: 1,
  });
});
