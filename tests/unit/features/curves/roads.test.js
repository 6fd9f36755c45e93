import fc from 'fast-check';
import { budget } from 'midplay/budget';
import { curveKind, curves } from 'midplay/curves';
import { noiseKind } from 'midplay/noise';
import { colliders } from 'midplay/physics';
import { terrain, terrainKind } from 'midplay/terrain';
import { groupKind } from 'midplay/world';
import { Mesh, PlaneGeometry, Raycaster, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { curvesLink } from '../../../../src/features/curves/link';
import { extended, reversed, withKnotInserted } from '../../../../src/features/curves/tool/shaping/knots';
import { line, near, polyline } from '../../../support/curves.js';
import { meshesSeen } from '../../../support/drawn.js';
import { level, mod } from '../../../support/levels.js';
import { holds } from '../../../support/property.js';
import { bent, hitAt, landOf, pictureOf, trianglesIn, winding } from '../../../support/roads.js';
import { hills } from '../../../support/terrain.js';
import { box, cameraAt, startGame } from '../../../support/world.js';

const hilly = { noise: { hills }, terrains: { land: { graph: 'hills', size: 256, height: 10 } } };
const onLand = (shape, settings) => ({ ...bent(shape), terrain: { follow: true, level: true, ...settings } });
const banked = winding(8, (index) => ({ bank: index % 2 ? -12 : 12 }));

async function start(records, { order = ['terrain', 'curves'], ...options } = {}) {
  const game = await startGame(records, options);
  const { midplay, scene } = game;
  const features = { terrain: terrain({ scene }), curves: curves({ scene, prefabs: { post: box() } }) };
  const used = Object.fromEntries(order.map((name) => [name, midplay.use(features[name])]));
  const { land: shared } = midplay.use(landOf());
  midplay.update(0);
  const runtime = curvesLink.find(midplay.document);
  const heights = () =>
    Array.from({ length: 900 }, (_, at) => used.terrain.heightAt((at % 60) * 3 - 90, Math.floor(at / 60) * 3 - 21));
  return {
    ...game,
    land: used.terrain,
    paths: used.curves,
    shared,
    runtime,
    heights,
    knotsOf: (id) => runtime.framed.get(id).knots,
  };
}

/** How far the road's surface is above the ground, all along it and near both edges. */
function clearances({ paths, land, runtime }) {
  return Array.from({ length: 300 }, (_, step) => {
    const { position, tangent } = paths.pointAt('c', 0.5 + ((paths.length('c') - 1) * step) / 300);
    const { x, z } = position.addScaledVector(
      new Vector3(-tangent.z, 0, tangent.x).normalize(),
      ((step % 3) - 1) * 2.9,
    );
    return hitAt(runtime, x, z).point.y - land.heightAt(x, z);
  });
}

/** `rise` is how far the road is meant to lie above its usual place. */
function expectBedded(game, rise = 0) {
  const all = clearances(game);
  expect(Math.min(...all)).toBeGreaterThan(0);
  expect(Math.max(...all)).toBeLessThan(0.35 + rise);
}

describe('on a terrain', () => {
  test('a banked road cuts and fills the land, and follows another seed', async () => {
    const bare = await start(hilly);
    const game = await start({ ...hilly, curves: { c: onLand(banked) } });
    const natural = bare.heights();
    const changes = game.heights().map((height, at) => height - natural[at]);
    expect(Math.min(...changes)).toBeLessThan(-0.5);
    expect(Math.max(...changes)).toBeGreaterThan(0.5);
    expect(game.land.heightAt(0, 30)).toBe(bare.land.heightAt(0, 30));
    expectBedded(game);

    const before = game.knotsOf('c');
    for (const each of [game, bare])
      each.edit((tx) => tx.set(noiseKind, 'hills', ['nodes', 'swells', 'params', 'seed'], 99));
    expect(game.knotsOf('c')).not.toEqual(before);
    for (const {
      position: [x, y, z],
    } of game.knotsOf('c'))
      expect(y).toBeCloseTo(bare.land.heightAt(x, z), 5);
    expectBedded(game);
    expect(game.messages()).toEqual([]);
  });

  test('the line stays smooth through each knot, and a curve that doesn’t follow stays where it is', async () => {
    const { knotsOf } = await start({ ...hilly, curves: { c: onLand(banked), fixed: bent(banked) } });
    for (const knot of knotsOf('c'))
      expect(new Vector3(...knot.in).angleTo(new Vector3(...knot.out))).toBeCloseTo(Math.PI, 6);
    expect(knotsOf('c').some(({ out }) => Math.abs(out[1]) > 0.3)).toBe(true);
    expect(knotsOf('fixed').map(({ position }) => position)).toEqual(banked.knots.map(({ position }) => position));
  });

  test('it paints without levelling, as wide as it is told', async () => {
    const bare = await start(hilly);
    const game = await start({
      ...hilly,
      curves: { c: { ...line(60), terrain: { paint: 3, width: 20, shoulder: 0 } } },
    });
    const surface = game.shared.source.surfaceIn(game.scene);
    expect([8, 16].map((z) => surface.layerAt(3, 30, z))).toEqual([1, 0]);
    expect(game.heights()).toEqual(bare.heights());
  });

  test('posts and a dropped wall stand on the levelled ground, and follow a moved knot', async () => {
    const road = (y) => ({
      ...bent(
        polyline([
          [-40, y, 0],
          [40, y, 0],
        ]),
      ),
      terrain: { level: true },
    });
    const rules = {
      posts: { prefabs: [{ id: 'post' }], count: 3, ground: 'upright' },
      wall: { mode: 'bend', profile: 'wall', ground: 'upright', offset: 2 },
    };
    const { edit, paths, runtime } = await start({ ...hilly, curves: { a: { ...line(20), rules }, c: road(20) } });
    edit((tx) => tx.change(curveKind, 'c', road(25)));
    const posts = paths.instances().filter(({ prefab }) => prefab === 'post');
    expect(posts.map(({ matrix }) => matrix.elements[13])).toEqual(near([25, 25, 25]));
    expect(hitAt(runtime, 10, 2).point.y).toBeCloseTo(27);
  });

  test('a moved knot lays only the ribbons near it again, and all go with the curve or the feature', async () => {
    const { edit, shared, midplay, paths } = await start({ ...hilly, curves: { c: onLand(winding(12)) } });
    const laid = [];
    shared.onRibbon((key) => laid.push(key));
    edit((tx) =>
      tx.change(
        curveKind,
        'c',
        winding(12, (index) => index === 6 && { position: [1, 0, 3] }),
      ),
    );
    expect(shared.ribbons.size).toBe(12);
    // Its neighbours' handles tilt with the land, and the stretches beyond those share their ends.
    expect(laid).toHaveLength(4);
    edit((tx) => tx.remove(curveKind, 'c'));
    expect(shared.ribbons.size).toBe(0);
    midplay.document.undo();
    midplay.update(0);
    expect(shared.ribbons.size).toBe(12);
    midplay.remove(paths);
    expect(shared.ribbons.size).toBe(0);
  });

  test('where one road passes over another, the lower is open from edge to edge', async () => {
    const straight = (from, to) => onLand(polyline([from, to]), { follow: false });
    const roads = { c: straight([-50, 0, 0.7], [50, 0, 0.7]), over: straight([0, 6, -50], [0, 6, 50]) };
    const { land } = await start({ terrains: { land: {} }, curves: roads });
    const across = [-3.3, -1, 0.7, 2, 4.7].flatMap((z) => [-5, -1, 0, 3].map((x) => land.heightAt(x, z)));
    expect([Math.max(...across), land.heightAt(0, 20)]).toEqual([0, 6]);
  });

  test('a flat prefab lies clear of the ground, and a sheer bank makes no spike', async () => {
    const flat = { prefabs: [{ id: 'sheet' }] };
    const game = await start({ ...hilly, curves: { c: { ...onLand(banked), ...bent(banked, flat) } } });
    game.paths.registerPrefab('sheet', new Mesh(new PlaneGeometry(8, 8).rotateX(-Math.PI / 2)));
    game.midplay.update(0);
    expectBedded(game);
    game.edit((tx) =>
      tx.change(
        curveKind,
        'c',
        winding(8, () => ({ bank: 90 })),
      ),
    );
    expect(Math.max(...game.heights().map(Math.abs))).toBeLessThan(20);
  });

  test('a road that keeps above the water rises with it', async () => {
    const game = await start({ ...hilly, curves: { c: onLand(banked, { aboveWater: 1 }) } });
    const heights = () => game.knotsOf('c').map(({ position }) => position[1]);
    const dry = heights();
    game.edit((tx) => tx.change(terrainKind, 'land', { water: { level: 0 } }));
    expect([Math.min(...dry) < 0, heights()]).toEqual([true, dry.map((height) => Math.max(height, 1))]);
    expectBedded(game);
  });

  test('colliders and listeners follow a moved knot in the same update', async () => {
    const game = await start({ terrains: { land: { size: 64 } }, curves: { c: onLand(line(20)) } });
    const held = game.midplay.use(colliders({ add() {} }));
    let changes = 0;
    game.land.on('change', () => changes++);
    game.edit((tx) =>
      tx.change(
        curveKind,
        'c',
        polyline([
          [0, 5, 0],
          [20, 5, 0],
        ]),
      ),
    );
    const ofLand = held.list().filter(({ source }) => source.kind === 'terrains');
    const tops = ofLand.map(({ shape }) => Math.max(...shape.vertices.filter((_, at) => at % 3 === 1)));
    expect([changes, Math.max(...tops)]).toEqual([1, 5]);
  });

  test('from afar, coarse ground doesn’t bridge a cutting', async () => {
    const cutting = onLand(
      polyline([
        [-20, -4, 21],
        [50, -4, 37],
      ]),
      { follow: false, shoulder: 0 },
    );
    const { scene, land, paths } = await start({ terrains: { land: { size: 2048 } }, curves: { c: cutting } });
    const camera = cameraAt([0, 500, 0], [0, 0, 1], 1e4);
    meshesSeen(scene, camera);
    await land.ready();
    const ground = meshesSeen(scene, camera).filter(({ name }) => name === 'Ground');
    for (let along = 35; along < 70; along += 1.7) {
      const from = paths.pointAt('c', along).position.setY(50);
      const [hit] = new Raycaster(from, new Vector3(0, -1, 0)).intersectObjects(ground);
      expect(hit.point.y).toBeLessThan(-3.99);
    }
  });

  test('a mod’s levelling is charged by the grid points that it reaches', async () => {
    const { midplay, edit, messages } = await start({ terrains: { land: { size: 256, cell: 8 } } });
    await midplay.mods.install(
      mod('wide', { curves: { c: [{ path: [], value: onLand(banked, { shoulder: 200 }) }] } }),
    );
    midplay.update(0);
    expect(messages()).toEqual([]);
    edit((tx) => tx.change(terrainKind, 'land', { cell: 0.5 }));
    expect(messages()).toEqual([expect.stringMatching(/does to the terrain is set aside/)]);
  });

  test('with the terrain gone, it lies at its own heights', async () => {
    const { edit, runtime } = await start({ ...hilly, curves: { c: onLand(line(40)) } });
    edit((tx) => tx.remove(terrainKind, 'land'));
    expect(hitAt(runtime, 20, 0).point.y).toBeCloseTo(0.14);
  });

  test('levelling that the budget has no room for is set aside', async () => {
    const { midplay, shared, messages } = await start({ ...hilly, curves: { c: onLand(banked) } });
    midplay.use(budget({ levelledArea: 500 }));
    midplay.update(0);
    expect(shared.ribbons.size).toBe(0);
    expect(messages()).toEqual([
      'What curve "c" does to the terrain is set aside: a level may hold 500 square units of levelled ground.',
    ]);
  });
});

describe('junctions', () => {
  const smooth = (...knots) => ({
    knots: knots.map(([position, out, more]) => ({ position, out, in: out.map((part) => -part), ...more })),
  });
  const main = (more) => smooth([[0, 0, 0], [10, 0, 0], more], [[40, 4, 0], [10, 1, 0], more]);
  const branch = (at, curve = 'main') =>
    smooth(
      [
        [20, 0, 30],
        [0, 0, -8],
      ],
      [[20, 0, 5], [0, 0, -8], { junction: { curve, at } }],
    );
  const endOf = (paths, id) => paths.pointAt(id, 1e6).position;

  test('an end follows the curve that it is on, and the group which that is in', async () => {
    const { paths, edit } = await start({
      groups: { g: {} },
      curves: {
        main: { ...main(), parent: { kind: 'groups', id: 'g' } },
        side: branch(0.5),
        lane: branch(0.5, 'side'),
      },
    });
    const heard = [];
    paths.on('change', (change) => heard.push(...change.curves));
    expect(endOf(paths, 'side').toArray()).toEqual(near([20, 1.625, 0]));
    edit((tx) => tx.change(groupKind, 'g', { position: [5, 0, -7] }));
    expect(endOf(paths, 'side').toArray()).toEqual(near([25, 1.625, -7]));
    const end = endOf(paths, 'lane');
    expect(paths.nearestPoint('side', end).position.distanceTo(end)).toBeLessThan(1e-4);
    expect(heard.sort()).toEqual(['lane', 'main', 'side']);
  });

  test.each([0, 1])('at knot %d, an end of the other, it carries that on with no gap or step', async (at) => {
    const { scene } = await start({ curves: { main: bent(main({ bank: 20, width: 1.5 })), side: bent(branch(at)) } });
    const tops = trianglesIn(scene).filter(({ uvs }) => uvs.some(([, across]) => across === 0.5));
    const joint = new Vector3(...main().knots[at].position);
    const corners = tops.flatMap(({ points, geometry }) => points.map((point) => ({ point, geometry })));
    const atJoint = corners.filter(
      ({ point }) =>
        Math.abs(
          point
            .clone()
            .sub(joint)
            .dot(new Vector3(10, at, 0)),
        ) < 1e-3 && point.distanceTo(joint) < 5,
    );
    expect(new Set(atJoint.map(({ geometry }) => geometry)).size).toBe(2);
    for (const { point, geometry } of atJoint) {
      expect(atJoint.some((other) => other.geometry !== geometry && other.point.distanceTo(point) < 1e-4)).toBe(true);
    }
  });

  test.each([
    [20, 0],
    [45, 0.3],
  ])(
    'a branch from x = %d laps just over the edge of a banked, climbing road with a lift of %d, and stops there',
    async (x, lift) => {
      const side = smooth(
        [
          [x, 0, 30],
          [0, 0, -8],
        ],
        [[20, 0, 0], [(20 - x) / 4, 0, -8], { junction: { curve: 'main', at: 0.5 } }],
      );
      const { runtime } = await start({ curves: { main: bent(main({ bank: 10 }), { lift }), side: bent(side) } });
      const heightOf = (id, at, z) => hitAt(runtime, at, z, (source) => source.id === id)?.point.y;
      const middle = 20 + (x - 20) * 0.1;
      for (const at of [middle - 2, middle, middle + 2]) {
        expect(heightOf('side', at, 2)).toBeUndefined();
        for (const z of [2.8, 3.1]) {
          expect(heightOf('side', at, z) - heightOf('main', at, z)).toBeGreaterThan(0.02);
          expect(heightOf('side', at, z) - heightOf('main', at, z)).toBeLessThan(0.1);
        }
      }
    },
  );

  test('the terrain comes through neither road where they meet', async () => {
    const side = smooth(
      [
        [22, 0, 45],
        [0, 0, -8],
      ],
      [[8, 0, 0], [-3, 0, -10], { junction: { curve: 'main', at: 4.3 } }],
    );
    // A branch lies 0.04 over the road that it joins.
    expectBedded(await start({ ...hilly, curves: { main: onLand(banked), c: onLand(side) } }), 0.04);
  });

  test('two curves may be snapped to each other, into a ring', async () => {
    const half = (z, other) =>
      smooth(
        [[z, 0, 0], [0, 0, z], { junction: { curve: other, at: 1 } }],
        [
          [-z - 3, 0, 0],
          [0, 0, -z],
        ],
      );
    const { paths, messages } = await start({ curves: { a: half(10, 'b'), b: half(-10, 'a') } });
    expect(paths.pointAt('a', 0).position.distanceTo(endOf(paths, 'b'))).toBeLessThan(1e-9);
    expect(paths.pointAt('b', 0).position.distanceTo(endOf(paths, 'a'))).toBeLessThan(1e-9);
    expect(messages()).toEqual([]);
  });

  test('ends that would follow each other, or a curve that has gone, stay where they are stored and say so', async () => {
    const { paths, messages, edit } = await start({
      curves: { a: branch(0.5, 'b'), b: branch(0.5, 'a'), c: branch(0.5) },
    });
    for (const id of 'abc') expect(endOf(paths, id).toArray()).toEqual(near([20, 0, 5]));
    expect(messages().sort()).toEqual([
      'Curve "a": Its end is snapped to a stretch that follows it in turn. Free one of them.',
      'Curve "b": Its end is snapped to a stretch that follows it in turn. Free one of them.',
      'Curve "c": Its end is snapped to a curve that has gone. Free it, or snap it to another.',
    ]);
    edit((tx) => {
      tx.add(curveKind, 'main', main());
      tx.change(curveKind, 'b', main());
    });
    expect(messages()).toEqual([]);
    expect(endOf(paths, 'c').z).toBe(0);
  });

  test('a chain of ends is followed only so far', async () => {
    const chain = Array.from({ length: 80 }, (_, index) => [`c${index + 1}`, branch(0.9, `c${index}`)]);
    const { messages } = await start({ curves: { c0: main(), ...Object.fromEntries(chain) } });
    expect(messages()).toHaveLength(80 - 65);
    expect(messages()[0]).toMatch(/would follow more than 64 other ends/);
  });
});

test('inserting, extending and reversing keep a road’s bank and width', async () => {
  const shape = curveKind.parse({
    knots: [
      { position: [0, 0, 0], bank: 10 },
      { position: [40, 0, 0], bank: 30, width: 2 },
    ],
  });
  expect(withKnotInserted(shape, 0, 0.5)[1]).toMatchObject({ bank: expect.closeTo(20), width: expect.closeTo(1.5) });
  expect(extended(shape, 'end', [60, 0, 0])[2].width).toBe(2);
  const [forth, back] = await Promise.all(
    [shape.knots, reversed(shape)].map((knots) => start({ curves: { c: bent({ knots }) } })),
  );
  for (const x of [1, 20, 39])
    expect(hitAt(back.runtime, x, 2).point.y).toBeCloseTo(hitAt(forth.runtime, x, 2).point.y, 1);
});

describe('like any record', () => {
  const adding = (records) => ({
    curves: Object.fromEntries(Object.entries(records).map(([id, value]) => [id, [{ path: [], value }]])),
  });

  test('a mod banks a road and adds one, and leaves no trace when it is switched off', async () => {
    const { midplay, scene, heights } = await start({ ...hilly, curves: { c: onLand(winding(4)) } });
    const before = [pictureOf(scene), heights()];
    const changes = adding({ more: onLand(line(50)) });
    changes.curves.c = [{ path: ['knots'], value: winding(4, () => ({ bank: 15 })).knots }];
    await midplay.mods.install(mod('banks', changes));
    midplay.update(0);
    expect(pictureOf(scene).length).toBeGreaterThan(before[0].length);
    expect(heights()).not.toEqual(before[1]);
    await midplay.mods.setEnabled('banks', false);
    midplay.update(0);
    expect([pictureOf(scene), heights()]).toEqual(before);
  });

  test('a mod’s outsize roads are set aside, and the game’s own stays', async () => {
    const { midplay, scene, messages, shared } = await start({ ...hilly, curves: { c: onLand(winding(4)) } });
    const before = pictureOf(scene);
    const huge = {
      fine: bent(line(1e6), { scale: 0.01 }),
      wide: { ...line(1e5), terrain: { level: true, width: 1000 } },
      knotty: bent(polyline(Array.from({ length: 5000 }, (_, index) => [index * 9, 0, (index % 2) * 9]))),
    };
    await midplay.mods.install(mod('huge', adding(huge)));
    midplay.update(0);
    expect(pictureOf(scene)).toEqual(before);
    expect(shared.ribbons.size).toBe(4);
    expect(messages().sort()).toEqual([
      expect.stringMatching(/^Curve "fine".*a rule may bend 1,000,000\.$/),
      expect.stringMatching(/^Curve "knotty".*set aside: a level may hold 4,000 pieces of bent meshes\.$/),
      expect.stringMatching(/^What curve "wide" does to the terrain is set aside/),
    ]);
  });

  test('a file’s bank, width or junction that is out of range is named', () => {
    const parsing = (knot) => () => curveKind.parse({ knots: [{ position: [0, 0, 0], ...knot }] });
    expect(parsing({ width: 0 })).toThrow(/knots\[0\]\.width is 0/);
    expect(parsing({ bank: 400 })).toThrow(/knots\[0\]\.bank is 400/);
    expect(parsing({ junction: { curve: 'a', at: -1 } })).toThrow(/junction\.at is -1/);
  });

  test('each level has its own roads and ground', async () => {
    const one = { ...hilly, curves: { c: onLand(banked) } };
    const { midplay, scene, heights, shared } = await start(one);
    const before = [pictureOf(scene), heights()];
    await midplay.loadLevel(level({ ...hilly, curves: { c: bent(line(30)) } }, { id: 'two' }));
    midplay.update(0);
    expect(shared.ribbons.size).toBe(0);
    expect(pictureOf(scene).length).toBeLessThan(60);
    await midplay.loadLevel(level(one));
    midplay.update(0);
    expect([pictureOf(scene), heights()]).toEqual(before);
  });

  test('edit by edit, it is what a reload makes in the other order of features, and undo takes all back', async () => {
    const small = (most) => fc.integer({ min: -most, max: most });
    const knotsEdit = (change) => (curve) => ({ knots: change(curve.knots) });
    const edits = fc.oneof(
      fc
        .tuple(fc.nat(9), small(9), small(20))
        .map(([at, by, bank]) =>
          knotsEdit((knots) =>
            knots.map((knot, index) =>
              index === at % knots.length
                ? { ...knot, bank, width: 1 + Math.abs(by) / 9, position: knot.position.with(2, knot.position[2] + by) }
                : knot,
            ),
          ),
        ),
      fc.nat(9).map((at) => (curve) => ({ knots: withKnotInserted(curve, at % (curve.knots.length - 1), 0.2) })),
      fc.nat(9).map((at) => knotsEdit((knots) => (knots.length > 2 ? knots.toSpliced(at % knots.length, 1) : knots))),
      fc.constant(({ closed }) => ({ closed: !closed })),
      fc
        .record({ follow: fc.boolean(), level: fc.boolean(), shoulder: fc.nat(9) })
        .map((terrain) => () => ({ terrain })),
      fc
        .record({ marginStart: fc.nat(30), offset: small(3), ground: fc.constantFrom('none', 'normal') })
        .map((road) => () => ({ rules: { road } })),
    );
    const steps = fc.array(
      fc.oneof(fc.tuple(fc.constantFrom('c', 'side'), edits), fc.tuple(fc.constant('land'), fc.nat(20))),
      { minLength: 5, maxLength: 8 },
    );
    const side = onLand({
      knots: [
        { position: [5, 0, 40] },
        { position: [5, 0, 20] },
        { position: [5, 0, 0], junction: { curve: 'c', at: 2.3 } },
      ],
    });
    let changed = 0;
    const property = fc.asyncProperty(steps, async (all) => {
      const game = await start({ ...hilly, curves: { c: onLand(winding(4)), side } });
      const { document } = game.midplay;
      const seen = (each) => [pictureOf(each.scene), each.heights(), each.messages().sort()];
      const first = seen(game);
      for (const [id, change] of all) {
        const saved = document.save();
        if (id === 'land') game.edit((tx) => tx.change(terrainKind, id, { height: change }));
        else game.edit((tx) => tx.change(curveKind, id, change(document.get(curveKind, id))));
        if (document.save() !== saved) changed++;
      }
      const afresh = await start(JSON.parse(document.save()).records, { order: ['curves', 'terrain'] });
      expect(seen(game)).toEqual(seen(afresh));
      for (const _ of all) document.undo();
      game.midplay.update(0);
      expect(seen(game)).toEqual(first);
      for (const each of [game, afresh]) each.midplay.dispose();
    });
    await holds(property, 12);
    expect(changed).toBeGreaterThan(45);
  });
});
