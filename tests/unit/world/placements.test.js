import { defineFeature, defineKind } from 'midplay';
import { budget } from 'midplay/budget';
import { curveKind, curves, propKind as releasedPropKind } from 'midplay/curves';
import { roomKind, rooms } from 'midplay/rooms';
import { propKind, world } from 'midplay/world';
import { Group, Matrix4, Ray, Raycaster, Vector3 } from 'three';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { line, square } from '../../support/curves.js';
import { drawnPositions, meshesIn } from '../../support/drawn.js';
import { box, cameraAt, grid, heapKind, heaps, startGame, startWorld } from '../../support/world.js';

const down = (x, z) => new Ray(new Vector3(x, 50, z), new Vector3(0, -1, 0));
const crateAt = (x) => ({ props: { one: { prefab: 'crate', position: [x, 0, 0] } } });
const lined = (shape, rule) => ({ ...shape, rules: { r: { prefabs: [{ id: 'crate' }], count: 2, ...rule } } });

test('a game’s own feature is drawn, listed, picked and heard of with the props, in one draw call', async () => {
  const crate = box();
  const records = { ...crateAt(5), heaps: { a: { prefab: 'crate', points: grid(2) } } };
  const { scene, level, edit, midplay, placements } = await startWorld(records, { prefabs: { crate } });
  expect(meshesIn(scene).map(({ count }) => count)).toEqual([5]);
  expect(level.instances({ kind: heapKind })).toHaveLength(4);
  expect(level.pick(down(0, -1))).toMatchObject({ source: { kind: heapKind, id: 'a' }, index: 1, distance: 49.5 });
  expect(level.pick(down(5, 0))).toMatchObject({ source: { kind: propKind, id: 'one' }, prefab: 'crate' });
  expect(level.pick(down(5, 0), { accepts: ({ kind }) => kind === heapKind })).toBeUndefined();

  const heard = [];
  level.on('change', (sources) => heard.push(sources.map(({ id }) => id)));
  edit((tx) => tx.change(heapKind, 'a', { points: [[9, 0, 0]] }));
  midplay.update(0);
  expect(heard).toEqual([['a']]);
  midplay.remove(placements);
  expect(drawnPositions(scene, crate)).toEqual([[5, 0, 0]]);
});

test('a missing prefab is reported, a hundred times at most, until it is registered', async () => {
  const props = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`p${index}`, { prefab: 'late' }]));
  const { level, midplay, messages } = await startWorld({ props });
  expect(messages()).toHaveLength(101);
  expect(messages().at(-1)).toMatch(/^200 more have problems.*no prefab "late"/);
  level.registerPrefab('late', box());
  midplay.update(0);
  expect([messages(), level.instances().length]).toEqual([[], 300]);
});

test('slips in a game’s options are named', async () => {
  const { midplay, scene } = await startGame();
  expect(() => midplay.use(heaps())).toThrow('use `world({ scene })` first');
  expect(() => midplay.use(world({ scene, lights: -1 }))).toThrow('`lights` is -1');
  const prefabs = { tree: { object: box(), drawDistance: 0 } };
  expect(() => midplay.use(world({ scene, prefabs }))).toThrow('Prefab "tree": drawDistance is 0');
  expect(scene.children).toEqual([]);
});

describe('with curves and rooms', () => {
  const records = {
    ...crateAt(5),
    curves: { a: lined(line(2)) },
    rooms: { a: { prefab: 'crate', position: [20, 0, 0] } },
  };

  test('each keeps its own prefab under one id, and its own scene', async () => {
    const { midplay, scene } = await startGame(records);
    const [small, large, cellar] = [box(), box(4, 4, 4), new Group().translateY(-9)];
    midplay.use(curves({ scene, prefabs: { crate: small } }));
    midplay.use(rooms({ scene: scene.add(cellar).children.at(-1), prefabs: { crate: large } }));
    expect(drawnPositions(scene, small).map(([x]) => x)).toEqual([0, 2, 5]);
    expect(drawnPositions(scene, large)).toEqual([[20, -9, 0]]);
    expect(releasedPropKind).toBe(propKind);
  });

  test('a game with only rooms may have a kind of its own named "props"', async () => {
    const { midplay, scene, messages } = await startGame({ props: { a: { note: 'mine' } } });
    const ownKind = defineKind({ name: 'props', schema: v.object({ note: v.string() }) });
    midplay.use(rooms({ scene }));
    const notes = [];
    midplay.use(defineFeature('notes', (context) => context.each(ownKind, ({ note }) => void notes.push(note)))());
    expect([notes, messages(), meshesIn(scene)]).toEqual([['mine'], [], []]);
  });

  test.each(['before', 'after'])(
    'the world, used %s them, lends its prefabs and draws each prop once',
    async (order) => {
      const { midplay, scene, edit, messages } = await startGame(records);
      const crate = box();
      const useWorld = () => midplay.use(world({ scene, prefabs: { crate } }));
      const early = order === 'before' && useWorld();
      const paths = midplay.use(curves({ scene, prefabs: { barrel: box() } }));
      midplay.use(rooms({ scene }));
      const level = early || useWorld();
      edit((tx) => tx.add(propKind, 'two', { prefab: 'barrel' }));
      expect(drawnPositions(scene, crate).map(([x]) => x)).toEqual([0, 2, 20, 5]);
      expect(messages()).toEqual([]);

      const heard = [];
      paths.on('change', (change) => heard.push(paths.instances(change).map(({ source }) => source)));
      edit((tx) => tx.change(propKind, 'one', { position: [6, 0, 0] }));
      expect(heard).toEqual([[{ kind: 'props', id: 'one' }]]);

      midplay.remove(level);
      midplay.update(0);
      expect(
        paths
          .instances()
          .map(({ prefab }) => prefab)
          .sort(),
      ).toEqual(['barrel', 'crate', 'crate', 'crate']);
      expect([drawnPositions(scene, crate), messages().length]).toEqual([[], 3]);
    },
  );
});

describe('a rule that drops onto anything', () => {
  const floor = () => new Group().add(box(8, 0.2, 8).translateY(-0.1), box(8, 0.2, 8).translateY(2.9));
  const stacked = { prefabs: [{ id: 'vase' }], count: 3, ground: 'upright', onto: 'anything' };

  async function start(curveRecords) {
    const game = await startGame({
      curves: curveRecords,
      rooms: { hall: { prefab: 'floor', position: [0, 0.5, 0] } },
      props: { table: { prefab: 'crate', position: [3, 1, 0] } },
    });
    const prefabs = { vase: box(), crate: box() };
    const paths = game.midplay.use(curves({ scene: game.scene, prefabs, ground: () => 0 }));
    const building = game.midplay.use(rooms({ scene: game.scene, prefabs: { floor: floor() } }));
    game.midplay.update(0);
    const heights = (id) =>
      paths.instances({ curves: [id] }).map(({ matrix }) => Number(matrix.elements[13].toFixed(4)));
    return { ...game, paths, building, heights };
  }

  test('stands on rooms, props and the ground, under the ceiling, and follows them in the same update', async () => {
    const upstairs = { knots: line(6).knots.map(({ position: [x] }) => ({ position: [x, 3.5, 0] })) };
    const { heights, edit, paths } = await start({
      a: lined(line(6), stacked),
      up: lined(upstairs, stacked),
      released: lined(line(6), { ...stacked, onto: undefined, lift: -9 }),
    });
    expect(['a', 'up', 'released'].map(heights)).toEqual([
      [0.5, 1.5, 0],
      [3.5, 3.5, 0],
      [-9, -9, -9],
    ]);
    const heard = [];
    paths.on('change', ({ curves }) => heard.push(curves));
    edit((tx) => tx.change(roomKind, 'hall', { position: [6, 0.25, 0] }));
    expect(heights('a')).toEqual([0, 1.5, 0.25]);
    edit((tx) => tx.add(propKind, 'far', { prefab: 'crate', position: [99, 0, 0] }));
    expect(heard).toEqual([['a', 'up'], []]);
  });

  test('stands on another rule, and not on one like itself', async () => {
    const far = (shape) => ({ knots: shape.knots.map(({ position: [x] }) => ({ position: [x, 0, 50] })) });
    const { heights } = await start({
      a: lined(far(line(6)), stacked),
      b: lined(far(line(6)), stacked),
      c: lined(far(line(3)), { count: 1 }),
    });
    expect([heights('a'), heights('b')]).toEqual([
      [0.5, 0, 0],
      [0.5, 0, 0],
    ]);
  });
});

describe('dragging a knot of a heavy rule', () => {
  const rules = {
    fill: { mode: 'fill', density: 1 },
    count: { count: 40_000 },
    fit: { mode: 'fit', scale: 0.05 },
  };

  test('is complete after it ends, though another drag has begun', async () => {
    const { midplay, scene } = await startGame({ curves: { a: lined(square(200), rules.count) } });
    const paths = midplay.use(curves({ scene, prefabs: { crate: box() } }));
    const gesture = midplay.document.begin('Move knot');
    gesture.preview((tx) => tx.change(curveKind, 'a', square(210)));
    midplay.update(0);
    gesture.commit();
    midplay.document.begin('Something else');
    midplay.update(0);
    expect(paths.instances()).toHaveLength(40_000);
  });

  test.each(Object.keys(rules))('shows fewer by %s, and all once it ends, however it ends', async (mode) => {
    const { midplay, scene } = await startGame({ curves: { a: lined(square(200), rules[mode]) } });
    const paths = midplay.use(curves({ scene, prefabs: { crate: box() } }));
    const count = () => meshesIn(scene).reduce((sum, mesh) => sum + mesh.count, 0);
    const whole = count();
    for (const end of ['cancel', 'commit']) {
      const gesture = midplay.document.begin('Move knot');
      gesture.preview((tx) => tx.change(curveKind, 'a', square(210)));
      midplay.update(0);
      expect(count()).toBeGreaterThan(500);
      expect(count()).toBeLessThan(whole / 3);

      // A game that draws on demand must be asked for the frame in which the rest comes.
      let isFrameDue = false;
      midplay.on('frame', () => {
        isFrameDue = true;
      });
      midplay.update(0);
      gesture[end]();
      expect(isFrameDue).toBe(true);
      midplay.update(0);
      expect(count()).toBeGreaterThanOrEqual(whole);
    }
    const fresh = await startGame(JSON.parse(midplay.document.save()).records);
    const freshPaths = fresh.midplay.use(curves({ scene: fresh.scene, prefabs: { crate: box() } }));
    const cells = (api) =>
      api
        .instances()
        .map(({ matrix }) => matrix.elements.join())
        .join();
    expect(cells(paths) === cells(freshPaths)).toBe(true);
  });
});

test('a list that is changed and set again is drawn as it now is', async () => {
  const { level, midplay, placements } = await startWorld({}, { prefabs: { crate: box(), tower: box(1, 9, 1) } });
  const placed = [{ prefab: 'crate', matrix: new Matrix4() }];
  const topAt = (x) => {
    placements.set({ kind: heapKind, id: 'a' }, placed);
    midplay.update(0);
    return [0, x].map((at) => level.pick(down(at, 0))?.point.y);
  };
  expect(topAt(5)).toEqual([0.5, undefined]);
  placed[0].matrix.setPosition(5, 0, 0);
  expect(topAt(5)).toEqual([undefined, 0.5]);
  placed[0].prefab = 'tower';
  expect(topAt(5)).toEqual([undefined, 4.5]);
});

test('a caller may reuse its matrix and its list, and an old remover leaves the new placement', async () => {
  const { level, midplay, placements } = await startWorld({}, { prefabs: { crate: box() } });
  const placed = [{ prefab: 'crate', matrix: new Matrix4() }];
  const setAt = (id, x) => placed[0].matrix.setPosition(x, 0, 0) && placements.set({ kind: heapKind, id }, placed);
  const [removeFirst] = [setAt('a', 5), setAt('a', 0), setAt('b', 10), setAt('c', 20)];
  removeFirst();
  level.registerPrefab('crate', box());
  midplay.update(0);
  expect(level.instances().map(({ matrix }) => matrix.elements[12])).toEqual([0, 10, 20]);
});

test('bad input is refused with its cause, and harms nothing else', async () => {
  const { level, midplay, placements, messages } = await startWorld(crateAt(5), { prefabs: { crate: box() } });
  const source = { kind: heapKind, id: 'a' };
  const lost = new Matrix4().setPosition(Number.NaN, 0, 0);
  expect(() => placements.set(source, [{ prefab: 'crate', matrix: lost }])).toThrow(/placement 0 holds NaN/);
  expect(() => placements.set(source, [{ prefab: 'crate' }])).toThrow(/no `matrix`/);
  expect(() => level.instances({ kind: 'props' })).toThrow(/the kind itself/);
  expect(() => level.pick(new Raycaster())).toThrow(/takes a Ray/);
  expect(() => level.registerPrefab('crate', 'crate.glb')).toThrow(/isn’t an Object3D/);
  expect(() => midplay.use(world())).toThrow(/needs a `scene`/);
  const make = () => ({ prefabIds: ['crate'], matrices: new Float32Array(lost.elements) });
  placements.set(source, { estimate: new Map([['crate', 1]]), make });
  midplay.update(0);
  expect([messages(), level.pick(down(5, 0)).distance]).toEqual([[expect.stringMatching(/holds NaN/)], 49.5]);
});

test('a prefab may have a field called `object`', async () => {
  const crate = Object.assign(new Group().add(box(1, 9, 1)), { object: box() });
  const { level } = await startWorld(crateAt(0), { prefabs: { crate } });
  expect(level.pick(down(0, 0)).point.y).toBe(4.5);
});

test('a pick leaves out what is past its drawDistance only for a camera that doesn’t draw it', async () => {
  const { level } = await startWorld(crateAt(0), { prefabs: { crate: { object: box(), drawDistance: 40 } } });
  const camera = cameraAt([0, 100, 0], [0, 0, 0]);
  const isHit = (options) => level.pick(down(0, 0), options) !== undefined;
  expect([isHit(), isHit({ camera }), isHit({ camera: Object.assign(camera, { zoom: 4 }) })]).toEqual([
    true,
    false,
    true,
  ]);
});

test('the game hears of what goes with a feature', async () => {
  const records = { heaps: { a: { prefab: 'crate', points: grid(2) } } };
  const { level, midplay, placements } = await startWorld(records, { prefabs: { crate: box() } });
  const heard = [];
  level.on('change', (sources) => heard.push(sources));
  midplay.remove(placements);
  midplay.update(0);
  expect([heard, level.instances()]).toEqual([[[{ kind: heapKind, id: 'a' }]], []]);
});

test('what is stacked and refused comes back when what is under it changes', async () => {
  const { level, midplay, placements, edit } = await startWorld(crateAt(0), { prefabs: { crate: box() } });
  midplay.use(budget({ instances: 50 }));
  function make(heightBelow) {
    const count = heightBelow(0, 9, 0) === undefined ? 10 : 100;
    const matrices = new Float32Array(Array(count).fill(new Matrix4().elements).flat());
    return { prefabIds: Array(count).fill('crate'), matrices };
  }
  placements.set({ kind: heapKind, id: 'a' }, { estimate: new Map([['crate', 10]]), isStacked: true, make });
  midplay.update(0);
  expect(level.instances({ kind: heapKind })).toHaveLength(0);
  edit((tx) => tx.remove(propKind, 'one'));
  expect(level.instances({ kind: heapKind })).toHaveLength(10);
});

test.each([
  [100, 'follows each step', 2.45],
  [5000, 'waits for the end', 0.5],
])('a stacked rule of %i %s of a drag under it', async (count, _, midway) => {
  const rule = { prefabs: [{ id: 'pin' }], count, ground: 'upright', onto: 'anything' };
  const { midplay, scene } = await startGame({ ...crateAt(0), curves: { a: lined(line(count), rule) } });
  const paths = midplay.use(curves({ scene, prefabs: { crate: box(), pin: box() }, ground: () => 0.5 }));
  const firstHeight = () => midplay.update(0) ?? paths.instances({ curves: ['a'] })[0].matrix.elements[13];
  const gesture = midplay.document.begin('Raise');
  gesture.preview((tx) => tx.change(propKind, 'one', { position: [0, 1.5, 0], scale: [1, 1.9, 1] }));
  expect(firstHeight()).toBeCloseTo(midway);
  gesture.commit();
  expect(firstHeight()).toBeCloseTo(2.45);
});
