import fc from 'fast-check';
import { budget } from 'midplay/budget';
import { curveKind, curves } from 'midplay/curves';
import { colliders } from 'midplay/physics';
import { roomKind, rooms } from 'midplay/rooms';
import { groupKind, prefabKind, propKind } from 'midplay/world';
import { ConeGeometry, Matrix4, Mesh, SphereGeometry, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { place } from '../../../support/curves.js';
import { mod } from '../../../support/levels.js';
import { createEngine, spreadKind, spreads, startPhysics } from '../../../support/physics.js';
import { holds } from '../../../support/property.js';
import { createKit } from '../../../support/room-kit.js';
import { box } from '../../../support/world.js';

const cone = { object: new Mesh(new ConeGeometry()), collider: 'hull' };
const crates = (count, positionOf = (index) => [index * 2, 0, 0]) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`p${index}`, { prefab: 'crate', position: positionOf(index) }]),
  );
const row = (xs) => ({ prefab: 'crate', matrices: xs.map((x) => new Matrix4().setPosition(x, 0, 0).toArray()) });
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const modOf = (records) =>
  mod(
    'mod',
    mapValues(records, (byId) => mapValues(byId, (value) => [{ path: [], value }])),
  );

test('an edit adds and removes only what changed, also inside one source', async () => {
  const { midplay, engine, edit } = await startPhysics(
    { props: crates(100), spreads: { a: row([1, 2, 3, 3, 4]) } },
    { crate: box() },
  );
  const placements = midplay.use(spreads());
  midplay.update(0);
  const callsFor = (change) => {
    edit(change);
    return Object.values(engine.takeCalls());
  };
  expect(engine.takeCalls()).toEqual({ add: 105, remove: 0 });
  expect(callsFor((tx) => tx.change(propKind, 'p7', { position: [0, 5, 0] }))).toEqual([1, 1]);
  expect(callsFor((tx) => tx.change(propKind, 'p7', { name: 'Renamed' }))).toEqual([0, 0]);
  expect(callsFor((tx) => tx.set(spreadKind, 'a', [], row([4, 3, 9, 1, 2])))).toEqual([1, 1]);
  expect(callsFor(() => placements.prefabs.register('crate', box()))).toEqual([0, 0]);
  expect(callsFor(() => placements.hide(propKind, 'p7', true))).toEqual([0, 0]);
  expect(callsFor((tx) => tx.remove(spreadKind, 'a'))).toEqual([0, 5]);
});

test('renaming a curve changes no collider, and striking one of its rule’s instances removes only that', async () => {
  const { midplay, engine, edit, scene } = await startPhysics({ curves: { c: forest(50) } }, { ball: cone });
  midplay.use(curves({ scene }));
  midplay.update(0);
  expect(engine.takeCalls()).toEqual({ add: 50, remove: 0 });
  edit((tx) => tx.change(curveKind, 'c', { name: 'Renamed' }));
  const curve = midplay.document.get(curveKind, 'c');
  edit((tx) => tx.set(curveKind, 'c', ['rules', 'r', 'struck'], [place(curve, curve.rules.r).spots[7]]));
  expect(engine.takeCalls()).toEqual({ add: 0, remove: 1 });
});

test('a shape is kept while a collider has it, and no longer', async () => {
  const { engine, edit } = await startPhysics({ props: crates(1) }, { crate: cone });
  const vertices = () => engine.of('p0')[0].shape.vertices;
  const first = vertices();
  edit((tx) => tx.change(propKind, 'p0', { position: [1, 2, 3], rotation: [10, 20, 30] }));
  expect(vertices()).toBe(first);
  for (const size of [2, 1]) edit((tx) => tx.change(propKind, 'p0', { scale: [size, size, size] }));
  expect(vertices()).not.toBe(first);
  expect(vertices()).toEqual(first);
});

test('an `add` that throws is a problem, and harms no other', async () => {
  const engine = createEngine();
  const add = (collider) => {
    if (collider.position[0] === 2) throw new Error('No room.');
    return engine.add(collider);
  };
  const { midplay, edit, physics } = await startPhysics({ props: crates(3) }, { crate: box() }, { add });
  expect(physics.list()).toEqual([...engine.live]);
  expect(engine.live.size).toBe(2);
  expect(midplay.problems).toEqual(
    [{ kind: 'props', id: 'p1', message: 'The collider of "crate" failed: No room.' }].map((each) =>
      expect.objectContaining(each),
    ),
  );
  edit((tx) => tx.change(propKind, 'p1', { position: [9, 0, 0] }));
  expect([engine.live.size, midplay.problems]).toEqual([3, []]);
});

test('what is too large for an engine is left out, and says so', async () => {
  const game = await startPhysics({ spreads: { a: row([0, 1e20]) } }, { crate: box() });
  game.midplay.use(spreads());
  game.midplay.update(0);
  expect([game.engine.live.size, game.messages()]).toEqual([1, [expect.stringMatching(/too large or too far/)]]);
});

test('removing the feature or disposing Midplay takes everything out', async () => {
  const { midplay, engine, edit, physics } = await startPhysics({ props: crates(3) }, { crate: box() });
  const second = createEngine();
  midplay.use(colliders({ add: second.add }));
  midplay.remove(physics);
  edit((tx) => tx.change(propKind, 'p1', { position: [9, 0, 0] }));
  expect([engine.takeCalls(), second.live.size]).toEqual([{ add: 3, remove: 3 }, 3]);
  midplay.dispose();
  expect(second.live.size).toBe(0);
});

test('with `near`, colliders come within the distance and go well beyond it', async () => {
  const players = [new Vector3()];
  const long = { prefab: 'crate', position: [500, 0, 5], scale: [1000, 1, 1] };
  const near = { points: () => players, distance: 20 };
  const { midplay, engine, edit } = await startPhysics({ props: { ...crates(500), long } }, { crate: box() }, { near });
  function expectNear() {
    const gapTo = (x) => Math.min(...players.map((player) => Math.abs(player.x - x) - 0.5));
    const has = new Set([...engine.live].map(({ source }) => source.id));
    for (let index = 0; index < 500; index++) {
      if (gapTo(index * 2) <= 20) expect(has).toContain(`p${index}`);
      if (gapTo(index * 2) > 30) expect(has).not.toContain(`p${index}`);
    }
    expect(has.has('long')).toBe(players.length > 0);
  }
  const walkTo = (x) => {
    players[0].x = x;
    midplay.update(0);
  };
  expectNear();
  for (let x = 0; x <= 100; x += 1.25) {
    walkTo(x);
    expectNear();
  }
  for (const x of [103, 100]) walkTo(x);
  engine.takeCalls();
  for (const x of [103, 100, 103, 100]) walkTo(x);
  const [last] = [...engine.live].sort((a, b) => b.position[0] - a.position[0]).slice(1);
  edit((tx) => tx.change(propKind, last.source.id, { name: 'Only kept by the margin' }));
  expect(engine.takeCalls()).toEqual({ add: 0, remove: 0 });

  players.push(new Vector3(800, 0, 0));
  midplay.update(0);
  expectNear();
  players.length = 0;
  midplay.update(0);
  expect(engine.live.size).toBe(0);
});

test('with `near`, what is far is neither built nor counted in the budget', async () => {
  const near = { points: () => [new Vector3()], distance: 5 };
  const { midplay, engine, messages } = await startPhysics({ props: crates(100) }, { crate: cone }, { near });
  midplay.use(budget({ colliders: 10 }));
  midplay.update(0);
  expect([engine.takeCalls(), messages()]).toEqual([{ add: 4, remove: 0 }, []]);
});

const forest = (count) => ({
  knots: [{ position: [0, 0, 0] }, { position: [20_000, 0, 0] }],
  rules: { r: { prefabs: [{ id: 'ball' }], mode: 'count', count, random: { scale: 0.5 } } },
});
const ball = { object: new Mesh(new SphereGeometry()), collider: 'mesh' };

test.each([
  ['adds a forest of meshes', {}, { curves: { c: forest(5000) } }],
  [
    'makes the game’s forest collide by its meshes',
    { curves: { c: forest(5000) } },
    { prefabs: { ball: { collider: 'mesh' } } },
  ],
])('a mod that %s gets no colliders for it, and the rest keep theirs', async (_, records, changes) => {
  const prefabs = { crate: box(), ball: records.curves ? ball.object : ball };
  const { midplay, engine, messages, scene } = await startPhysics({ props: crates(3), ...records }, prefabs);
  midplay.use(curves({ scene }));
  midplay.update(0);
  const before = engine.live.size;
  engine.takeCalls();
  await midplay.mods.install(modOf(changes));
  midplay.update(0);
  expect([engine.takeCalls().add, engine.live.size]).toEqual([0, 3]);
  expect(messages()).toEqual(['The collider of "ball" is set aside: mods may add 1,000,000 triangles of colliders.']);
  await midplay.mods.remove('mod');
  midplay.update(0);
  expect([engine.live.size, messages()]).toEqual([before, []]);
});

test('a mod’s heap in one place is cut down, and the same props spread out are not', async () => {
  const { midplay, engine, messages } = await startPhysics({}, { crate: box() });
  await midplay.mods.install(modOf({ props: crates(2000, () => [0, 0, 0]) }));
  midplay.update(0);
  expect([engine.live.size, messages()]).toEqual([125, [expect.stringMatching(/1,874 more are set aside.*overlaps/)]]);
  await midplay.mods.install(modOf({ props: crates(2000) }));
  midplay.update(0);
  expect([engine.live.size, messages()]).toEqual([2000, []]);
});

test('after any edits, the colliders are those of a fresh start', async () => {
  const whole = (most) => fc.integer({ min: -most, max: most });
  const triple = (each) => fc.tuple(each, each, each);
  const id = fc.constantFrom('a', 'b', 'c');
  const pose = {
    position: triple(whole(3)),
    rotation: triple(whole(2).map((turn) => turn * 45)),
    scale: triple(fc.constantFrom(1, 1, 2, 0.5)),
  };
  const prefab = fc.constantFrom('crate', 'cone', 'pair', 'missing');
  const parent = fc.option(fc.record({ kind: fc.constantFrom('groups', 'rooms'), id }), { nil: undefined });
  const put = (kind, key, value) =>
    fc.tuple(key, value).map(
      ([key, value]) =>
        (tx) =>
          tx.set(kind, key, [], JSON.parse(JSON.stringify(value))),
    );
  const edits = fc.oneof(
    put(propKind, id, fc.record({ prefab, parent, ...pose })),
    put(groupKind, id, fc.record(pose)),
    put(
      roomKind,
      id,
      whole(1).map((cell) => ({ prefab: 'corridor', position: [0, 0, cell * 8] })),
    ),
    put(
      curveKind,
      id,
      fc
        .integer({ min: 1, max: 5 })
        .map((count) => ({ ...forest(count), rules: { r: { prefabs: [{ id: 'cone' }], mode: 'count', count } } })),
    ),
    put(
      prefabKind,
      fc.constantFrom('crate', 'cone'),
      fc.record({ collider: fc.constantFrom('box', 'hull', 'mesh', 'none') }),
    ),
    put(
      prefabKind,
      fc.constant('pair'),
      fc.record({ props: fc.dictionary(id, fc.record({ prefab: fc.constantFrom('crate', 'cone'), ...pose })) }),
    ),
    fc.tuple(fc.constantFrom(propKind, groupKind, roomKind, curveKind), id).map(
      ([kind, key]) =>
        (tx) =>
          midplay.document.get(kind, key) && tx.remove(kind, key),
    ),
    fc.constant('undo'),
  );
  async function start(records) {
    const game = await startPhysics(records, { crate: box(), cone });
    game.midplay.use(curves({ scene: game.scene }));
    game.midplay.use(rooms({ scene: game.scene, prefabs: createKit().prefabs }));
    // So that some are set aside, too.
    game.midplay.use(budget({ colliderTriangles: 600 }));
    game.midplay.update(0);
    return game;
  }
  const { midplay, engine, edit } = await start({});
  const described = ({ live }) => [...live].map((collider) => JSON.stringify(collider)).sort();
  let compared = 0;
  await holds(
    fc.asyncProperty(edits, async (change) => {
      if (change === 'undo') midplay.document.undo();
      edit(change === 'undo' ? () => {} : change);
      const kept = described(engine);
      compared += kept.length;
      const fresh = await start(JSON.parse(midplay.document.save()).records);
      expect(kept).toEqual(described(fresh.engine));
    }),
    150,
  );
  expect(compared).toBeGreaterThan(1000);
});
