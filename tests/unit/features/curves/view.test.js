import { budget } from 'midplay/budget';
import { curveKind, propKind } from 'midplay/curves';
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, PointLight, Ray, Raycaster, Sprite, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { bakeRule } from '../../../../src/features/curves/tool/rules/bake';
import { circle, line, near, polyline, square, startCurves } from '../../../support/curves.js';
import { drawnPositions, meshesIn } from '../../../support/drawn.js';

function createTree() {
  const [trunk, crown] = [0, 1].map(() => new Mesh(new BoxGeometry(), new MeshBasicMaterial()));
  crown.position.y = 2;
  return new Group().add(trunk, crown);
}

async function start(records, options) {
  const tree = createTree();
  return { tree, ...(await startCurves(records, { prefabs: { tree }, ...options })) };
}

const lined = (shape, rule) => ({ ...shape, rules: { trees: { prefabs: [{ id: 'tree' }], ...rule } } });

test('each tree has both parts and materials, in two draw calls over all records', async () => {
  const { scene, tree } = await start({
    curves: { a: lined(line(19), { count: 20 }), b: lined(line(5), { count: 2 }) },
    props: { one: { prefab: 'tree' } },
  });
  expect(meshesIn(scene).map(({ material, count }) => [material, count])).toEqual(
    tree.children.map(({ material }) => [material, 23]),
  );
  expect(drawnPositions(scene, tree.children[1]).map(([, y]) => y)).toEqual(Array(23).fill(2));
  expect(scene.children.map(({ userData }) => userData.midplay)).toEqual([true]);
});

test('the game hears of 10, 12 and again 10 colliders, and a count is three bytes', async () => {
  const { midplay, paths, edit } = await start({ curves: { a: lined(line(50), { count: 10 }) } });
  const counts = [paths.instances().length];
  const stop = paths.on('change', (changed) => counts.push(paths.instances(changed).length));
  const saved = midplay.document.save();
  edit((tx) => tx.change(curveKind, 'a', { rules: { trees: { count: 12 } } }));
  midplay.document.undo();
  midplay.update(0);
  midplay.update(0);
  stop();
  edit((tx) => tx.change(curveKind, 'a', { rules: { trees: { count: 10_000 } } }));
  expect(counts).toEqual([10, 12, 10]);
  expect(midplay.document.save().length - saved.length).toBe(3);
  expect(paths.instances()[0].bounds.max.y).toBe(2.5);
});

test('a moved curve is still hit, by a raycast and by picking, unless hidden', async () => {
  const { scene, midplay, edit, runtime } = await start({ curves: { a: lined(line(8), { count: 3 }) } });
  const ray = new Ray(new Vector3(504, 9, 0), new Vector3(0, -1, 0));
  const cast = () => new Raycaster(ray.origin, ray.direction).intersectObject(scene);
  expect(cast()).toEqual([]);
  edit((tx) =>
    tx.change(
      curveKind,
      'a',
      polyline([
        [500, 0, 0],
        [508, 0, 0],
      ]),
    ),
  );
  const instance = { source: { kind: curveKind, id: 'a', part: 'trees' }, index: 1 };
  expect(cast()[0].distance).toBe(6.5);
  expect(runtime.placements.pick(ray)).toMatchObject({ ...instance, distance: 6.5 });
  runtime.placements.hide(curveKind, 'a', true);
  midplay.update(0);
  expect([cast(), runtime.placements.pick(ray)]).toEqual([[], undefined]);
  runtime.placements.hide(curveKind, 'a', false);
  midplay.update(0);
  expect(cast()).not.toEqual([]);
});

test('moving a curve rebuilds it and what keeps clear of it, and nothing else', async () => {
  const { paths, edit, runtime } = await start({
    curves: {
      road: line(30),
      forest: lined(square(20), { mode: 'fill', density: 1, keepClear: [{ curve: 'road' }] }),
      other: lined(line(9)),
    },
  });
  const [untouched, changes] = [runtime.placementOf('other', 'trees'), []];
  paths.on('change', (change) => changes.push(change.curves));
  edit((tx) =>
    tx.change(
      curveKind,
      'road',
      polyline([
        [0, 0, 10],
        [30, 0, 10],
      ]),
    ),
  );
  edit((tx) => tx.change(curveKind, 'other', { name: 'Avenue' }));
  expect(changes).toEqual([['road', 'forest'], ['other']]);
  expect(runtime.placementOf('other', 'trees')).toBe(untouched);
  expect(
    paths.instances({ curves: ['forest'] }).filter(({ matrix }) => Math.abs(matrix.elements[14] - 10) < 2),
  ).toEqual([]);
});

test('a missing prefab is a placeholder until it is registered, and a light shines', async () => {
  const { scene, midplay, paths } = await start({ props: { a: { prefab: 'lamp', position: [1, 2, 3] } } });
  expect(midplay.problems).toMatchObject([
    { kind: 'props', id: 'a', message: expect.stringContaining('no prefab "lamp"') },
  ]);
  expect(meshesIn(scene)).not.toEqual([]);
  expect(() => paths.registerPrefab('lamp', { scene: new Group() })).toThrow('pass its `scene`');
  paths.registerPrefab('lamp', new Group().add(new PointLight()));
  midplay.update(0);
  expect([midplay.problems, meshesIn(scene)]).toEqual([[], []]);
  expect(scene.getObjectByProperty('isLight', true).getWorldPosition(new Vector3()).toArray()).toEqual([1, 2, 3]);
});

test('too many instances or clones are reported, and shown once there is room', async () => {
  const lamps = (count) => lined(line(9), { count, prefabs: [{ id: 'lamp' }] });
  const { midplay, paths, edit } = await start(
    { curves: { a: lamps(3500), b: lamps(600), c: lined(line(9), { mode: 'spacing', spacing: 1e-6 }) } },
    { prefabs: { lamp: new Sprite(), tree: createTree() } },
  );
  expect(midplay.problems.map(({ message }) => message).sort()).toEqual([
    expect.stringMatching(/"b".*4,000/),
    expect.stringMatching(/"c".*200,000/),
  ]);
  edit((tx) => {
    for (const id of ['a', 'c']) tx.remove(curveKind, id);
  });
  midplay.update(0);
  expect([midplay.problems, paths.instances().length]).toEqual([[], 600]);
});

test('props follow the ground when the game says that it changed', async () => {
  const { midplay, paths } = await start({ curves: { a: lined(line(9), { ground: 'upright' }) } }, { ground: () => 1 });
  paths.setGround(() => 5);
  midplay.update(0);
  expect(paths.instances()[0].matrix.elements[13]).toBe(5);
});

test('the game can measure a curve and walk along it', async () => {
  const { paths } = await start({ curves: { ring: circle(10, { knots: 16 }), path: line(10) } });
  expect(paths.length('ring')).toBeCloseTo(20 * Math.PI, 4);
  const { position, tangent } = paths.pointAt('ring', 25 * Math.PI);
  expect([...position, ...tangent]).toEqual(near([0, 0, -10, -1, 0, 0], 3));
  const nearest = paths.nearestPoint('ring', new Vector3(30, 5, -40));
  expect([...nearest.position, nearest.distance]).toEqual(near([6, 0, -8, 10 * Math.atan2(4, 3)], 2));
  expect([paths.pointAt('path', 99).distance, paths.nearestPoint('path', { x: 12, y: 1, z: 0 }).distance]).toEqual(
    near([10, 10]),
  );
  expect([paths.length('gone'), paths.pointAt('gone', 0)]).toEqual([0, undefined]);
});

test('baking leaves the level looking the same, sheared pieces too, and undoes in one step', async () => {
  const slope = polyline([
    [0, 0, 0],
    [6, 3, 4],
    [6, 0, 12],
  ]);
  const { midplay, paths, edit, runtime } = await start({
    curves: { a: lined(slope, { mode: 'fit', align: '-z', upright: true }) },
  });
  const [saved, before] = [midplay.document.save(), paths.instances()];
  let ids;
  edit((tx) => {
    ids = bakeRule(tx, 'a', 'trees', runtime.placementOf('a', 'trees'));
  });
  expect(paths.instances({ props: ids }).map(({ matrix }) => matrix.elements)).toEqual(
    before.map(({ matrix }) => near(matrix.elements)),
  );
  expect([paths.instances().length, midplay.document.ids(propKind).length]).toEqual([before.length, before.length]);
  midplay.document.undo();
  expect(midplay.document.save()).toBe(saved);
});

test('disposing empties the scene and spares the game’s assets', async () => {
  const { scene, tree, midplay } = await start({ curves: { a: lined(line(9)) } });
  const disposed = [];
  for (const asset of [
    ...tree.children.flatMap(({ geometry, material }) => [geometry, material]),
    ...meshesIn(scene),
  ]) {
    asset.addEventListener('dispose', () => disposed.push(asset.isInstancedMesh));
  }
  midplay.dispose();
  expect([scene.children, disposed]).toEqual([[], [true, true]]);
});

test('a rule that would take the level past a million instances is set aside and reported', async () => {
  const rule = { count: 180_000, prefabs: [{ id: 'tree' }] };
  const { scene, midplay } = await start({
    curves: { a: { ...line(100), rules: Object.fromEntries([...'abcdef'].map((id) => [id, { ...rule, name: id }])) } },
  });
  expect(meshesIn(scene).reduce((sum, { count }) => sum + count, 0)).toBe(2 * 900_000);
  expect(midplay.problems).toMatchObject([{ message: expect.stringMatching(/rule "f".*1,000,000/) }]);
});

test('rules that would take too long between them are set aside, and come back when the others go', async () => {
  // Its outline is long and encloses nothing, so it costs much and places little.
  const hair = { ...line(1000), closed: true };
  const slow = { mode: 'fill', density: 10_000, prefabs: [{ id: 'tree' }] };
  const rules = { a: slow, b: slow, c: slow, d: { ...slow, name: 'd' } };
  const { midplay, edit } = await start({ curves: { hair: { ...hair, rules } } });
  midplay.use(budget({ placingSteps: 40e6 }));
  midplay.update(0);
  const late = () => midplay.problems.filter(({ code }) => code === 'budget');
  expect(late()).toMatchObject([{ message: expect.stringContaining('rule "d"') }]);

  edit((tx) => tx.change(curveKind, 'hair', { rules: { a: null } }));
  midplay.update(0);
  expect(late()).toEqual([]);
});
