import fc from 'fast-check';
import { budget } from 'midplay/budget';
import { curveKind, propKind, scatterKind } from 'midplay/curves';
import { compileNoise, noise, noiseKind } from 'midplay/noise';
import { roomKind } from 'midplay/rooms';
import { terrain, terrainKind } from 'midplay/terrain';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { line, near, place, square } from '../../../support/curves.js';
import { mod } from '../../../support/levels.js';
import { holds } from '../../../support/property.js';
import { filled, hills, painted, ring, startScatter, trees } from '../../../support/scatter.js';
import { tilesOf } from '../../../support/terrain.js';

const within = (spots, test) => spots.filter(test).length;
const from =
  ([x, z]) =>
  (spot) =>
    Math.hypot(spot.x - x, spot.z - z);

describe('origin', () => {
  const wall = { min: [-1, 0, -0.1], max: [1, 2, 0.1] };
  const walls = { wall, shelf: { ...wall, max: [1, 2, 0.5] } };
  const inTurn = { mode: 'fit', pick: 'turn', prefabs: [{ id: 'wall' }, { id: 'shelf' }] };

  test.each([
    [undefined, -0.2],
    ['foot', -0.2],
    ['pivot', 0],
  ])('with %s, a wall with a shelf is %s out of line', (origin, aside) => {
    const { props } = place(line(8), { ...inTurn, origin }, walls);
    expect(props.map(({ at }) => at.toArray())).toEqual([1, 3, 5, 7].map((x, n) => near([x, 0, n % 2 ? aside : 0])));
  });

  test('a piece and a post on their pivots still reach from joint to joint, and keep their roots buried', () => {
    const bounds = { a: { min: [0, -0.5, 0], max: [2, 2, 0.2] }, post: { min: [0, -1, 0], max: [1, 2, 1] } };
    const { props } = place(line(4), { mode: 'fit', origin: 'pivot', post: 'post' }, bounds);
    expect(props.map(({ at }) => at.toArray())).toEqual([0, 0, 2, 2, 4].map((x) => near([x, 0, 0])));
  });

  test.each(['count', 'spacing', 'fill'])('in %s, a centred cube stands on its foot, however it is turned', (mode) => {
    const rule = { mode, density: 0.2, ground: 'normal', random: { rotation: [20, 180, 20], scale: 0.5 } };
    const options = { ground: (x) => x / 4 };
    const [released, pivoted, footed] = [undefined, 'pivot', 'foot'].map(
      (origin) => place(square(10), { ...rule, origin }, undefined, options).props,
    );
    expect(pivoted).toEqual(released);
    expect(footed.length).toBeGreaterThan(5);
    const feet = footed.map(({ matrix }) => new Vector3(0, -0.5, 0).applyMatrix4(matrix).toArray());
    expect(feet).toEqual(released.map(({ at }) => near(at.toArray())));
  });

  test('without bounds there is no foot', () => {
    expect(place(line(4), { origin: 'foot' }, {}).reason).toMatch(/bounds of "a".*stand on its foot/);
  });
});

test('a forest keeps out of a closed lake only with `inside`', () => {
  const lake = ring(12, [20, 20]);
  const forest = (inside, curve = lake) => {
    const rule = { mode: 'fill', density: 0.3, keepClear: [{ curve: 'lake', inside }] };
    return place(square(40), rule, undefined, { curves: { lake: curve } }).props.map(({ at }) => from([20, 20])(at));
  };
  expect(within(forest(), (distance) => distance < 12)).toBeGreaterThan(70);
  expect(forest(true)).toEqual(forest().filter((distance) => distance > 12));
  expect(forest(true, { ...lake, closed: false })).toEqual(forest(false, { ...lake, closed: false }));
});

describe('the terrain', () => {
  const wood = { curves: { wood: filled(ring(30)) } };

  test.each([[['terrain', 'curves']], [['curves', 'terrain']]])('is the ground when a game uses %s', async (uses) => {
    const { spots, land, edit, messages } = await startScatter({ ...hills, ...wood }, { uses });
    for (const height of [8, 20]) {
      edit((tx) => tx.change(terrainKind, 'land', { height }));
      expect(spots().length).toBeGreaterThan(700);
      expect(spots().map(({ y }) => y)).toEqual(
        near(
          spots().map(({ x, z }) => land.heightAt(x, z)),
          3,
        ),
      );
    }
    expect(messages()).toEqual([]);
  });

  test('and the game’s ground give the higher of the two, or whichever is there', async () => {
    const records = { ...hills, terrains: { land: { graph: 'hills', size: 40 } }, ...wood };
    const { spots, land } = await startScatter(records, { ground: (x) => (x > 0 ? 0.5 : undefined) });
    const expected = ({ x, z }) => Math.max(x > 0 ? 0.5 : -Infinity, land.heightAt(x, z) ?? -Infinity);
    expect(spots().map(({ y }) => y)).toEqual(near(spots().map(expected), 3));
    expect([within(spots(), ({ x }) => x > 20) > 20, within(spots(), ({ x }) => x < -20)]).toEqual([true, 0]);
  });

  test('places again only the rules that a stroke reaches, and all of them when it goes', async () => {
    const curves = {
      west: filled(ring(10, [-80, 0])),
      east: filled(ring(10, [80, 0])),
      off: filled(ring(9, [900, 0])),
    };
    const { paths, edit, midplay, land, spots } = await startScatter({ ...hills, curves });
    const heard = [];
    paths.on('change', (change) => heard.push(change.curves));
    edit((tx) => tx.change(terrainKind, 'land', { sculpt: tilesOf([38, 0], [42, 4], () => 500) }));
    expect(heard).toEqual([['east']]);
    expect(within(spots(), ({ x }) => x > 800)).toBe(0);
    midplay.remove(land);
    midplay.update(0);
    expect([within(spots(), ({ x }) => x > 800) > 50, within(spots(), ({ y }) => y !== 0)]).toEqual([true, 0]);
  });

  test('thins a large forest while it is sculpted, and not after', async () => {
    const { midplay, spots, land } = await startScatter({
      ...hills,
      curves: { wood: filled(ring(110), { density: 1 }) },
    });
    const all = spots().length;
    const stroke = midplay.document.begin('Sculpt');
    stroke.preview((tx) => tx.change(terrainKind, 'land', { sculpt: tilesOf([0, 0], [9, 9], () => 500) }));
    midplay.update(0);
    expect(spots().length).toBeLessThan(all / 8);
    expect(within(spots(), ({ x, y, z }) => Math.abs(y - land.heightAt(x, z)) > 1e-3)).toBe(0);
    stroke.commit();
    midplay.update(0);
    expect(spots().length).toBe(all);
  });
});

/** The same forest, as a fill and as paint. */
const forests = {
  fill: {
    whenCostly: /set aside/,
    records: (rule) => ({ curves: { wood: filled(square(60), rule) } }),
    change: (tx, rule) => tx.change(curveKind, 'wood', { rules: { trees: rule } }),
  },
  paint: {
    whenCostly: /would take too long/,
    records: (rule) => ({ scatters: { wood: { paint: painted([0, 0], [60, 60]), rule: { ...trees, ...rule } } } }),
    change: (tx, rule) => tx.change(scatterKind, 'wood', { rule }),
  },
};

describe.each(Object.entries(forests))('a forest of %s', (_, forest) => {
  test('keeps off a road that is drawn later, follows its knots and its width, and grows back', async () => {
    const { midplay, spots, edit } = await startScatter(forest.records(), { uses: ['curves'] });
    const all = spots();
    const across = (z, width) => ({ knots: [-20, 30, 80].map((x) => ({ position: [x, 0, z], width })) });
    const beyond = (z, reach) => all.filter((at) => Math.abs(at.z - z) > reach);
    edit((tx) => forest.change(tx, { clearOfRoads: 1 }));
    edit((tx) => tx.add(curveKind, 'road', { ...across(30, 1), rules: { road: { mode: 'bend' } } }));
    expect(spots()).toEqual(beyond(30, 5));
    expect(all.length - spots().length).toBeGreaterThan(40);
    edit((tx) => tx.change(curveKind, 'road', across(20, 2)));
    expect(spots()).toEqual(beyond(20, 9));

    const limits = midplay.use(budget({ bentPieces: 0 }));
    midplay.update(0);
    expect(spots()).toEqual(all);
    midplay.remove(limits);
    midplay.update(0);
    expect(spots()).toEqual(beyond(20, 9));

    edit((tx) => tx.set(curveKind, 'road', [], { ...across(40, 1), terrain: { level: true, width: 4 } }));
    expect(spots()).toEqual(beyond(40, 3));
    edit((tx) => tx.remove(curveKind, 'road'));
    expect(spots()).toEqual(all);
  });

  test('keeps clear of a room and of a chosen prop, and follows them in the same update', async () => {
    const rule = { clearOfRooms: 1, clearOfProps: [{ prop: 'shed', distance: 2 }] };
    const props = { shed: { prefab: 'shed', position: [15, 0, 15] }, other: { prefab: 'shed', position: [45, 0, 10] } };
    const records = { ...forest.records(), props, rooms: { hall: { prefab: 'hall', position: [40, 0, 40] } } };
    const { spots, edit } = await startScatter(records, { uses: ['curves', 'rooms'] });
    const all = spots();
    const gap = (spot, [x, z], [halfX, halfZ], yaw = 0) => {
      const own = spot
        .clone()
        .sub(new Vector3(x, 0, z))
        .applyAxisAngle(new Vector3(0, 1, 0), (-yaw * Math.PI) / 180);
      return Math.hypot(Math.max(Math.abs(own.x) - halfX, 0), Math.max(Math.abs(own.z) - halfZ, 0));
    };
    edit((tx) => forest.change(tx, rule));
    expect(spots()).toEqual(all.filter((at) => gap(at, [15, 15], [4, 2]) > 2 && gap(at, [40, 40], [6, 3]) > 1));
    expect(all.length - spots().length).toBeGreaterThan(40);

    edit((tx) => {
      tx.change(propKind, 'shed', { position: [20, 0, 45], rotation: [0, 30, 0] });
      tx.change(roomKind, 'hall', { position: [30, 0, 20] });
    });
    expect(spots()).toEqual(all.filter((at) => gap(at, [20, 45], [4, 2], 30) > 2 && gap(at, [30, 20], [6, 3]) > 1));
    edit((tx) => {
      tx.remove(propKind, 'shed');
      tx.remove(roomKind, 'hall');
    });
    expect(spots()).toEqual(all);
  });

  test('keeps between two heights, and above the water as that rises', async () => {
    const { spots, edit } = await startScatter({ ...hills, ...forest.records() });
    const all = spots();
    const [low, middle, high] = [0.2, 0.5, 0.8].map(
      (share) => all.map(({ y }) => y).sort((a, b) => a - b)[Math.floor(all.length * share)] + 1e-4,
    );
    edit((tx) => forest.change(tx, { minHeight: low, maxHeight: high, aboveWater: 0.5 }));
    expect(spots()).toEqual(all.filter(({ y }) => y > low && y < high));
    edit((tx) => tx.change(terrainKind, 'land', { water: { level: middle - 0.5 } }));
    expect(spots()).toEqual(all.filter(({ y }) => y > middle && y < high));
  });

  test('is thinned by a painted layer, either way round', async () => {
    const { spots, edit, land } = await startScatter({ ...hills, ...forest.records() });
    const all = spots();
    edit((tx) => forest.change(tx, { byLayer: { layer: 2 } }));
    expect(spots()).toEqual([]);
    edit((tx) => tx.change(terrainKind, 'land', { paint: { 2: tilesOf([0, 0], [15, 31], () => 128) } }));
    const on = spots();
    expect(within(on, ({ x, z }) => land.layerAt(2, x, z) === 0)).toBe(0);
    expect(on.length / within(all, ({ x }) => x < 31)).toBeCloseTo(0.5, 1);
    edit((tx) => forest.change(tx, { byLayer: { invert: true } }));
    expect(spots()).toEqual(all.filter((spot) => !on.some((other) => other.equals(spot))));
  });

  test('is thinned by a noise graph once the game runs noise, and says so until then', async () => {
    const records = {
      noise: hills.noise,
      ...forest.records({ byNoise: { graph: 'hills', featureSize: 15, softness: 0 } }),
    };
    const { spots, midplay, messages, edit } = await startScatter(records, { uses: ['curves'], ground: () => 0 });
    const all = spots();
    const whereHigh = async () => {
      const { at } = await compileNoise(midplay.document.get(noiseKind, 'hills'));
      return all.filter(({ x, z }) => at(x / 15, 0, z / 15) > 0);
    };
    expect(messages()).toEqual([expect.stringMatching(/isn’t thinned by noise.*noise\(\), terrain\(\)/)]);

    const graphs = midplay.use(noise());
    midplay.update(0);
    const first = spots();
    expect([first, messages()]).toEqual([await whereHigh(), []]);
    edit((tx) =>
      tx.set(noiseKind, 'hills', [], { nodes: { a: { type: 'perlin', params: { seed: 5 } } }, output: 'a' }),
    );
    expect(spots()).toEqual(await whereHigh());
    expect(spots()).not.toEqual(first);

    edit((tx) => tx.remove(noiseKind, 'hills'));
    expect([spots(), messages()]).toEqual([all, [expect.stringMatching(/graph "hills" is missing/)]]);
    midplay.remove(graphs);
    midplay.update(0);
    expect(messages()).toEqual([expect.stringMatching(/noise\(\)/)]);
  });

  test('fades towards its edge, and towards a lake', async () => {
    const records = forest.records({ density: 3, keepClear: [{ curve: 'lake', inside: true }] });
    const { spots, edit } = await startScatter({ ...records, curves: { ...records.curves, lake: ring(4, [30, 30]) } });
    const all = spots();
    edit((tx) => forest.change(tx, { fade: 8 }));
    const faded = spots();
    const share = (distanceOf, least, most) => {
      const isThere = (spot) => distanceOf(spot) > least && distanceOf(spot) < most;
      return within(faded, isThere) / within(all, isThere);
    };
    const fromEdge = ({ x, z }) => Math.min(x, z, 60 - x, 60 - z);
    const fromShore = (spot) => from([30, 30])(spot) - 6;
    for (const distanceOf of [fromEdge, fromShore]) {
      expect(share(distanceOf, 0, 2)).toBeLessThan(0.25);
      expect(share(distanceOf, 3, 5)).toBeGreaterThan(0.4);
      expect(share(distanceOf, 3, 5)).toBeLessThan(0.65);
      expect(share(distanceOf, 8.1, 10)).toBe(1);
    }
  });

  test('gives way when a mod makes its graph costly', async () => {
    const records = { ...hills, terrains: {}, ...forest.records({ density: 20, byNoise: { graph: 'hills' } }) };
    const { midplay, spots, messages } = await startScatter(records, { ground: () => 0 });
    const before = spots().length;
    const nodes = { n0: { type: 'perlin' } };
    for (let at = 1; at < 150; at++) nodes[`n${at}`] = { type: 'turbulence', inputs: [`n${at - 1}`] };
    await midplay.mods.install(mod('slow', { noise: { hills: [{ path: [], value: { nodes, output: 'n149' } }] } }));
    midplay.update(0);
    expect([before > 1000, spots().length, messages()]).toEqual([true, 0, [expect.stringMatching(forest.whenCostly)]]);
  });
});

test('no mask moves, turns, resizes or swaps a prop that remains', async () => {
  const shape = ring(25);
  const game = await startScatter({
    noise: hills.noise,
    terrains: { land: { graph: 'hills', water: {}, paint: { 1: tilesOf([-9, -9], [5, 9], (i) => 140 + i * 9) } } },
    curves: { lake: { ...ring(9, [18, 8]), rules: { wall: { mode: 'bend', profile: 'wall' } } } },
    props: { shed: { prefab: 'shed', position: [0, 0, 22] } },
    rooms: { hall: { prefab: 'hall', position: [-20, 0, 0] } },
  });
  const some = (min, max) => fc.integer({ min, max });
  const masks = fc.record(
    {
      keepClear: fc.tuple(fc.record({ curve: fc.constant('lake'), inside: fc.boolean() })),
      clearOfRoads: some(0, 5),
      clearOfRooms: some(0, 5),
      clearOfProps: fc.tuple(fc.record({ prop: fc.constant('shed'), distance: some(0, 5) })),
      minHeight: some(-6, 0),
      maxHeight: some(1, 6),
      aboveWater: some(-5, 0),
      maxSlope: some(20, 60),
      byNoise: fc.record({ graph: fc.constant('hills'), featureSize: some(3, 20), invert: fc.boolean() }),
      byLayer: fc.record({ layer: fc.constant(1), invert: fc.boolean() }),
      fade: some(1, 8),
    },
    { requiredKeys: [] },
  );
  const rules = fc.record({ seed: some(1, 999), minDistance: some(0, 2), pick: fc.constantFrom('random', 'turn') });
  const modes = fc.constantFrom('count', 'spacing', 'fit', 'fill', 'paint');
  const varied = {
    prefabs: [{ id: 'tree' }, { id: 'bush' }],
    random: { rotation: [5, 90, 5], horizontal: 1, scale: 0.3 },
  };
  let partlyMasked = 0;

  function posesOf(mode, rule) {
    game.edit((tx) => {
      if (mode === 'paint') tx.add(scatterKind, 'wood', { paint: painted([-25, -25], [25, 25]), rule });
      else tx.add(curveKind, 'wood', filled(shape, { ...rule, mode, count: 80 }));
    });
    const poses = game.poses();
    game.midplay.document.undo();
    return poses;
  }

  holds(
    fc.property(modes, rules, masks, (mode, settings, mask) => {
      const rule = { ...trees, ...varied, ...settings };
      const all = new Set(posesOf(mode, rule));
      const left = posesOf(mode, { ...rule, ...mask });
      expect(left.filter((pose) => !all.has(pose))).toEqual([]);
      if (left.length > 0 && left.length < all.size) partlyMasked++;
    }),
    40,
  );
  expect(partlyMasked).toBeGreaterThan(20);
});

test('a layer with no terrain thins nothing, and says so until there is one', async () => {
  const records = {
    terrains: { land: {} },
    curves: { wood: filled(ring(9), { ground: 'none', byLayer: { layer: 1, invert: true } }) },
  };
  const { midplay, scene, messages, spots } = await startScatter(records, { uses: ['curves'] });
  expect([spots().length > 50, messages()]).toEqual([true, [expect.stringMatching(/painted layer.*no terrain/)]]);
  midplay.use(terrain({ scene }));
  midplay.update(0);
  expect(messages()).toEqual([]);
});
