import '../../../support/node-navigator.js';
import { budget } from 'midplay/budget';
import { curves as solidCurves } from 'midplay/curves';
import { curveKind, curves } from 'midplay/curves/pixi';
import { entities, entityKind } from 'midplay/entities/pixi';
import { noise } from 'midplay/noise';
import { BoxGeometry, Mesh, Scene } from 'three';
import { expect, test } from 'vitest';
import { startStage, textureOf, unit } from '../../../support/flat.js';
import { mod, problemsOf, start } from '../../../support/levels.js';

const knotsAt = (...points) => points.map((position) => ({ position }));
const line = knotsAt([0, 0, 0], [10, 0, 0]);
const loop = [
  { position: [0, 0, 0], in: [-3, 0, 2], out: [3, 0, -2] },
  { position: [14, 2, 1], in: [-1, 0, -4], out: [1, 0, 4] },
  { position: [9, 0, 13] },
  { position: [-3, 1, 9], in: [1, 0, 2], out: [-1, 0, -2] },
];
const posts = (more) => ({ mode: 'count', count: 3, prefabs: [{ id: 'post' }], ...more });
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 3));

async function play(ofLevel, records) {
  const game = await startStage({ curves: ofLevel, ...records });
  const prefabs = { post: textureOf(25, 25), fence: textureOf(100, 10, { defaultAnchor: { x: 0, y: 0.5 } }) };
  const paths = game.use(curves, { prefabs });
  const [layer] = game.stage.children;
  return {
    ...{ ...game, paths, layer },
    change: (id, fields) => game.edit((tx) => tx.change(curveKind, id, fields)),
    /** What the stage holds, in the order of drawing. */
    drawn() {
      layer.sortChildren();
      return layer.children.flatMap(({ children }) => children.map(({ x, y, angle }) => [x, y, angle]));
    },
  };
}

test('a path is followed in pixels, at a speed that heights don’t change', async () => {
  const ramp = { knots: knotsAt([0, 0, 0], [0, 30, 4]) };
  const { paths } = await play({
    ramp,
    ring: { closed: true, knots: knotsAt([0, 0, 0], [2, 0, 0], [2, 0, 2], [0, 0, 2]) },
  });
  expect([paths.length('ramp'), paths.length('ring'), paths.length('none')]).toEqual(near([200, 400, 0]));
  const { position, tangent, rotation, distance } = paths.pointAt('ramp', 999);
  expect([position.x, position.y, tangent.x, tangent.y, rotation, distance]).toEqual(
    near([0, 200, 0, 1, Math.PI / 2, 200]),
  );
  expect(paths.pointAt('ring', -50).position).toMatchObject({ x: expect.closeTo(0), y: expect.closeTo(50) });
  expect(paths.nearestPoint('ring', { x: 130, y: 40 }).distance).toBeCloseTo(140);
  expect([paths.pointAt('none', 0), paths.nearestPoint('none', { x: 0, y: 0 })]).toEqual([undefined, undefined]);
  expect(() => paths.pointAt('ring', Number.NaN)).toThrow('The distance along "ring" is NaN');
});

const random = { rotation: [0, 40, 0], horizontal: 0.3, scale: 0.2 };
const mixed = [{ id: 'post' }, { id: 'fence', weight: 2 }];

test.each([
  posts({ count: 17, random, prefabs: mixed, struck: [4] }),
  posts({ mode: 'spacing', spacing: 1.3, offset: 0.8, sides: 'facing', marginStart: 2, align: '-z' }),
  { mode: 'fit', prefabs: [{ id: 'fence' }], post: 'post', gap: 0.1, scale: 0.8 },
  { mode: 'fill', density: 0.8, minDistance: 0.5, fade: 1, random, prefabs: mixed, keepClear: [{ curve: 'branch' }] },
])('a rule by $mode has the spots that it has in 3D, in a turned group and on a snapped branch too', async (rule) => {
  const parent = { kind: 'groups', id: 'camp' };
  const branch = [{ position: [0, 0, 0], junction: { curve: 'ring', at: 1.5 } }, { position: [2, 0, 6] }];
  const records = {
    curves: {
      branch: { knots: branch, rules: { a: posts() } },
      ring: { closed: true, knots: loop, parent, rules: { a: rule } },
    },
    groups: { camp: { position: [3, 0, -1], rotation: [0, 25, 0] } },
  };
  const flat = await play(records.curves, records);
  const prefabs = {
    post: new Mesh(new BoxGeometry(0.5, 0, 0.5)),
    fence: new Mesh(new BoxGeometry(2, 0, 0.2).translate(1, 0, 0)),
  };
  const solid = (await start(records)).use(solidCurves({ scene: new Scene(), prefabs }));
  const wanted = solid.instances({ curves: ['branch', 'ring'] }).map(({ source, prefab, matrix: { elements } }) => ({
    ...{ source, prefab },
    numbers: near([elements[0], elements[2], elements[8], elements[10], elements[12], elements[14]]),
  }));
  const placed = flat.paths.instances().map(({ source, prefab, matrix: { a, b, c, d, tx, ty } }) => ({
    ...{ source, prefab },
    numbers: [a, b, c, d, tx / unit, ty / unit],
  }));
  expect(placed.length).toBeGreaterThan(15);
  expect(placed).toEqual(wanted);
  expect([flat.drawn().length, flat.midplay.problems]).toEqual([placed.length, []]);
});

test('what means nothing in 2D is kept and reported, and moves no sprite', async () => {
  const idle = posts({ name: 'Lamps', ground: 'normal', clearOfRooms: 1, random: { rotation: [50, 0, 0] } });
  const rules = { a: idle, b: { mode: 'bend' }, c: posts({ name: 'Poles', align: '+y' }) };
  const { midplay, drawn, change } = await play({
    lane: { name: 'Lane', knots: line, rules, terrain: { level: true } },
  });
  expect(drawn()).toEqual([0, 250, 500].map((x) => near([x, 0, 0])));
  for (const words of [
    'levelling or painting the terrain',
    '"Lamps": Kept, with no effect in 2D: dropping to the ground, a random tilt, keeping clear of rooms.',
    '"Road": It bends a mesh',
    '"Poles": It lays its prefabs’ height along the curve',
  ])
    expect(problemsOf(midplay)).toContain(words);
  expect(JSON.parse(midplay.document.save()).records.curves.lane.rules).toEqual(rules);
  change('lane', { terrain: null, rules: null });
  expect([drawn(), midplay.problems]).toEqual([[], []]);
});

test('a stage that was edited step by step equals one built afresh, and tells of each change', async () => {
  const wood = {
    closed: true,
    knots: loop,
    rules: { a: posts({ mode: 'fill', density: 1, keepClear: [{ curve: 'road' }] }) },
  };
  const game = await play({ wood });
  const told = [];
  game.paths.on('change', ({ curves }) => told.push(curves.toSorted().join()));
  const full = game.drawn().length;
  game.edit((tx) =>
    tx.add(curveKind, 'road', { knots: line, rules: { b: posts({ order: 1 }), z: posts({ count: 2 }) } }),
  );
  game.change('road', { knots: knotsAt([0, 0, 5], [12, 0, 5]) });
  game.change('road', { rules: { z: { order: 2 } } });
  game.midplay.update(0);
  expect(told).toEqual(['road,wood', 'road,wood', 'road']);
  expect(game.drawn().length).toBeLessThan(full - 30);
  const afresh = await play(JSON.parse(game.midplay.document.save()).records.curves);
  expect(game.drawn()).toEqual(afresh.drawn());

  for (let step = 0; step < 3; step++) game.midplay.document.undo();
  game.midplay.update(0);
  expect(game.drawn()).toHaveLength(full);
  game.midplay.remove(game.paths);
  expect(game.stage.children).toEqual([]);
});

test('a drag moves the sprites that are there, and an edit of another curve touches none', async () => {
  const { layer, change } = await play({ a: { knots: line, rules: { a: posts() } }, b: { knots: line } });
  const before = new Set(layer.children[0].children);
  change('a', { knots: knotsAt([0, 0, 0], [4, 0, 4]) });
  const [first] = layer.children[0].children;
  first.x = 999;
  change('b', { closed: true });
  expect([layer.children[0].children.filter((sprite) => before.has(sprite)).length, first.x]).toEqual([3, 999]);
});

test('a curve inside an entity goes with it', async () => {
  const lane = { knots: line, parent: { kind: 'entities', id: 'raft' } };
  const { use, edit, paths } = await play({ lane }, { entities: { raft: { type: 'raft' } } });
  use(entities, { types: { raft: {} } });
  edit((tx) => tx.change(entityKind, 'raft', { position: [0, 0, 2], rotation: [0, 90, 0] }));
  const { x, y } = paths.pointAt('lane', 500).position;
  expect([x, y]).toEqual(near([0, -400]));
});

test('a missing prefab is a placeholder until the game gives it', async () => {
  const { midplay, paths, layer } = await play({
    lane: { knots: line, rules: { a: posts({ prefabs: [{ id: 'oak' }] }) } },
  });
  expect(problemsOf(midplay)).toBe(
    'Curve "lane", rule "oak": There is no prefab or picture "oak", so a placeholder shows.',
  );
  const oak = textureOf(30, 30);
  paths.registerPrefab('oak', oak);
  midplay.update(0);
  expect([layer.children[0].children.map(({ texture }) => texture === oak), midplay.problems]).toEqual([
    [true, true, true],
    [],
  ]);
});

test('a mod’s huge rule is set aside before a sprite is made, and the level’s own stay', async () => {
  const { midplay, drawn } = await play({ lane: { knots: line, rules: { a: posts() } } });
  await midplay.mods.install(
    mod('flood', { curves: { lane: [{ path: ['rules', 'b'], value: posts({ count: 60_000 }) }] } }),
  );
  midplay.update(0);
  expect([drawn().length, problemsOf(midplay)]).toEqual([
    3,
    expect.stringContaining('a level may hold 50,000 sprites'),
  ]);
  const limits = midplay.use(budget({ sprites: 2 }));
  for (let frame = 0; frame < 2; frame++) midplay.update(0);
  expect(drawn()).toEqual([]);
  midplay.remove(limits);
  for (let frame = 0; frame < 2; frame++) midplay.update(0);
  expect(drawn()).toHaveLength(3);
});

test('a heavy rule is thinned during a drag, and whole once that ends', async () => {
  const { midplay, drawn } = await play({ lane: { knots: line, rules: { a: posts({ count: 20_000 }) } } });
  const gesture = midplay.document.begin('Drag');
  gesture.preview((tx) => tx.change(curveKind, 'lane', { knots: knotsAt([0, 0, 0], [20, 0, 0]) }));
  midplay.update(0);
  expect(drawn()).toHaveLength(4000);
  gesture.commit();
  midplay.update(0);
  expect(drawn()).toHaveLength(20_000);
});

test('a fill is thinned by a noise graph once the game runs noise, and says so until then', async () => {
  const rules = { a: posts({ mode: 'fill', density: 1, byNoise: { graph: 'hills', featureSize: 4, softness: 0 } }) };
  const graphs = { hills: { nodes: { a: { type: 'perlin' } }, output: 'a' } };
  const { midplay, drawn } = await play({ wood: { closed: true, knots: loop, rules } }, { noise: graphs });
  const all = drawn();
  expect(problemsOf(midplay)).toContain('isn’t thinned by noise');
  midplay.use(noise());
  midplay.update(0);
  expect([all, midplay.problems]).toEqual([expect.arrayContaining(drawn()), []]);
  expect(drawn().length / all.length).toBeGreaterThan(0.2);
  expect(drawn().length / all.length).toBeLessThan(0.8);
});
