import fc from 'fast-check';
import { budget } from 'midplay/budget';
import { curveKind, propKind, scatterKind } from 'midplay/curves';
import { roomKind } from 'midplay/rooms';
import { terrainKind } from 'midplay/terrain';
import { expect, test } from 'vitest';
import { near } from '../../../support/curves.js';
import { mod } from '../../../support/levels.js';
import { holds } from '../../../support/property.js';
import { filled, hills, painted, paintedAt, ring, startScatter, trees } from '../../../support/scatter.js';
import { tilesOf } from '../../../support/terrain.js';

const wood = (fields) => ({ scatters: { wood: { name: 'Wood', rule: trees, ...fields } } });
const heights = (spots) => [...new Set(spots.map(({ y }) => Number(y.toFixed(3))))].sort();

test('paint places as many as its cover says, only where it is, and never nearer than the least distance', async () => {
  const paint = { ...painted([-96, -48], [-1, 47]), ...painted([0, -48], [95, 47], 21) };
  const { spots, edit, messages } = await startScatter(wood({ paint }));
  const [full, third] = [-1, 1].map((side) => spots().filter(({ x }) => x * side > 0).length / (96 * 96 * 0.3));
  expect([full, third, messages()]).toEqual([expect.closeTo(1, 1), expect.closeTo(1 / 3, 1), []]);
  expect(spots().filter(({ x, z }) => Math.abs(x + 0.5) > 96 || Math.abs(z + 0.5) > 48)).toEqual([]);

  edit((tx) => tx.change(scatterKind, 'wood', { rule: { minDistance: 1.8 } }));
  const all = spots();
  const crowded = all.filter((spot) => all.some((other) => other !== spot && other.distanceTo(spot) < 1.7999));
  expect([all.length > 2000, crowded]).toEqual([true, []]);
});

test('more paint moves no prop, and a stroke places again only the chunks beside it', async () => {
  let asked = 0;
  const ground = () => asked++ && 0;
  const rule = { ...trees, minDistance: 1.5 };
  const { poses, edit, paths } = await startScatter(wood({ paint: painted([0, 0], [319, 319], 40), rule }), { ground });
  const [before, askedAtFirst] = [poses(), asked];
  const heard = [];
  paths.on('change', (change) => heard.push(change));
  edit((tx) => tx.change(scatterKind, 'wood', { paint: painted([80, 80], [95, 95]) }));
  const after = new Set(poses());
  expect([after.size > before.length, before.filter((pose) => !after.has(pose))]).toEqual([true, []]);
  expect(asked - askedAtFirst).toBeLessThan(askedAtFirst / 20);
  expect(heard).toEqual([{ curves: [], props: [], scatters: ['wood'] }]);
  expect(paths.painted('wood')).toHaveLength(after.size);
  expect([paths.painted('other'), paths.instances(heard[0])]).toEqual([[], []]);
});

test('paint on the ground follows the terrain, wherever its scatter is moved', async () => {
  const { spots, edit, land } = await startScatter({ ...hills, ...wood({ paint: painted([0, 0], [20, 20]) }) });
  const first = spots();
  edit((tx) => tx.change(terrainKind, 'land', { height: 15, sculpt: tilesOf([0, 0], [30, 9], () => 300) }));
  edit((tx) => tx.change(scatterKind, 'wood', { position: [30, 9, 0] }));
  expect(spots().map((spot) => spot.toArray())).toEqual(
    first.map(({ x, z }) => near([x + 30, land.heightAt(x + 30, z), z], 3)),
  );
  expect(first.length).toBeGreaterThan(100);
});

test('one scatter covers the ground, a roof and a mesh above each other, and what is on the roof needs the roof', async () => {
  const area = [
    [-10, -10],
    [10, 10],
  ];
  const raised = { 1: paintedAt(...area, () => 4, true), 2: paintedAt(...area, (i) => 20 + i / 2, false) };
  const records = { rooms: { hall: { prefab: 'hall' } }, ...wood({ paint: painted(...area), raised }) };
  const { spots, edit } = await startScatter(records);
  const onRoof = () => spots().filter(({ y }) => y > 1 && y < 10);
  const onMesh = spots().filter(({ y }) => y > 10);
  expect(heights(spots().filter(({ y }) => y < 10))).toEqual([0, 4]);
  expect(onRoof().length).toBeGreaterThan(12);
  expect(onRoof().filter(({ x, z }) => Math.abs(x) > 6 || Math.abs(z) > 3)).toEqual([]);
  expect(onMesh.length).toBeGreaterThan(100);
  expect(onMesh.map(({ y }) => y)).toEqual(near(onMesh.map(({ x }) => 20 + x / 2)));

  edit((tx) => tx.change(roomKind, 'hall', { position: [0, 0.5, 0] }));
  expect(heights(onRoof())).toEqual([4.5]);
  edit((tx) => tx.remove(roomKind, 'hall'));
  expect(onRoof()).toEqual([]);
});

test('a scatter inside a room goes with it', async () => {
  const raised = { 1: paintedAt([-6, -3], [6, 3], () => 4, true) };
  const records = { rooms: { hall: { prefab: 'hall' } }, ...wood({ raised, parent: { kind: 'rooms', id: 'hall' } }) };
  const { spots, edit } = await startScatter(records);
  const first = spots();
  edit((tx) => tx.change(roomKind, 'hall', { position: [50, 9, 0] }));
  expect(spots().map((spot) => spot.toArray())).toEqual(first.map(({ x, z }) => near([x + 50, 13, z])));
  expect(first.length).toBeGreaterThan(12);
});

test('a drag thins a large scatter until it ends, but a stroke never does', async () => {
  const { midplay, spots } = await startScatter(wood({ paint: painted([0, 0], [319, 319]) }));
  const all = spots().length;
  const countDuring = (fields) => {
    const drag = midplay.document.begin('Drag');
    drag.preview((tx) => tx.change(scatterKind, 'wood', fields));
    midplay.update(0);
    const { length } = spots();
    drag.commit();
    midplay.update(0);
    return length;
  };
  expect(countDuring({ position: [1, 0, 0] })).toBeLessThan(4000);
  expect(spots().length).toBe(all);
  expect(countDuring({ paint: painted([0, 320], [319, 335]) })).toBe(spots().length);
});

test('two mods’ strokes in different places both hold, and go with their mods', async () => {
  const records = wood({ paint: painted([0, 0], [9, 9]) });
  async function modOf(id, fields) {
    const { midplay, edit } = await startScatter(records);
    edit((tx) => tx.change(scatterKind, 'wood', fields));
    return midplay.mods.export({ id, name: id });
  }
  const strokeAt = (x) => ({
    paint: painted([x, 0], [x + 9, 9]),
    raised: { 1: paintedAt([x, 0], [x + 9, 9], () => 5) },
  });
  const { midplay, spots, poses, messages } = await startScatter(records);
  const own = poses();
  const places = () => [...new Set(spots().map(({ x, y }) => `${Math.round(x / 64) + 0} ${y}`))].sort();
  await midplay.mods.install(await modOf('east', strokeAt(64)));
  await midplay.mods.install(await modOf('west', strokeAt(-64)));
  midplay.update(0);
  expect([places(), messages()]).toEqual([['-1 0', '-1 5', '0 0', '1 0', '1 5'], []]);
  for (const id of ['east', 'west']) await midplay.mods.setEnabled(id, false);
  midplay.update(0);
  expect(poses()).toEqual(own);
});

const tile = Object.values(painted([0, 0], [15, 15]))[0];
const tiles = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at % 64},${at >> 6}`, tile]));

test.each([
  ['too many tiles', { paint: tiles(4097) }, /at most 4096 tiles/],
  ['too many props', { paint: tiles(3000) }, /would place 230,4\d\d instances/],
  ['too much work', { paint: tiles(9), cell: 100, rule: { ...trees, density: 1e6 } }, /too long to place/],
  ['a misnamed tile', { paint: { here: tile } }, /column and row/],
  ['no prefab', { paint: tiles(1), rule: {} }, /Pick a prefab/],
])('a scatter with %s is set aside before any spot is tried, from a file or a mod', async (_, fields, reason) => {
  const ground = () => expect.unreachable();
  const ofFile = await startScatter(wood(fields), { ground });
  expect([ofFile.spots(), ofFile.messages()]).toEqual([[], [expect.stringMatching(reason)]]);

  const { midplay, spots, messages } = await startScatter({}, { ground });
  await midplay.mods.install(mod('big', { scatters: { wood: [{ path: [], value: wood(fields).scatters.wood }] } }));
  midplay.update(0);
  expect([spots(), messages()]).toEqual([[], [expect.stringMatching(reason)]]);
});

test('a damaged tile is reported and left bare, and a missing prefab is reported once', async () => {
  const { spots, messages, edit } = await startScatter(wood({ paint: { ...tiles(9), '1,0': 'AAAA' } }));
  expect(messages()).toEqual([expect.stringMatching(/Scatter "Wood": .*damaged in tile "1,0"/)]);
  expect([spots().length > 500, spots().filter(({ x }) => x > 15.5 && x < 31.5)]).toEqual([true, []]);
  edit((tx) => tx.change(scatterKind, 'wood', { paint: { '1,0': tile }, rule: { prefabs: [{ id: 'elm' }] } }));
  expect(messages()).toEqual([expect.stringMatching(/Scatter "Wood": .*elm/)]);
});

test('a scatter that the budget has no room for comes back once it has', async () => {
  const { midplay, spots, messages } = await startScatter(wood({ paint: tiles(9) }));
  const all = spots();
  const tight = midplay.use(budget({ placingSteps: 100 }));
  midplay.update(0);
  expect([spots(), messages()]).toEqual([[], [expect.stringMatching(/Scatter "Wood" is set aside/)]]);
  midplay.remove(tight);
  midplay.update(0);
  expect([spots(), messages()]).toEqual([all, []]);
});

test('a level that was edited step by step shows what it shows when it is loaded afresh', async () => {
  const masks = {
    keepClear: [{ curve: 'lake', inside: true }],
    clearOfRooms: 1,
    clearOfProps: [{ prop: 'shed' }],
    aboveWater: 0,
    byLayer: { layer: 1, invert: true },
    byNoise: { graph: 'hills', threshold: -0.3 },
    fade: 3,
  };
  const rule = { ...trees, density: 0.08, minDistance: 2, ...masks };
  const records = {
    ...hills,
    ...wood({ paint: painted([-70, -20], [70, 20]), rule }),
    curves: { lake: ring(8), copse: filled(ring(20, [30, 30]), rule) },
    props: { shed: { prefab: 'shed' } },
    rooms: { hall: { prefab: 'hall', position: [-30, 0, 0] } },
  };
  const around = (x, z, reach) => [
    [x - reach, z - reach],
    [x + reach, z + reach],
  ];
  const edits = {
    paint: (tx, x, z) => tx.change(scatterKind, 'wood', { paint: painted(...around(x, z, 9), 50) }),
    erase: (tx, x, z) => tx.set(scatterKind, 'wood', ['paint', `${x >> 4},${z >> 4}`], undefined),
    roof: (tx, x, z) =>
      tx.change(scatterKind, 'wood', { raised: { 1: paintedAt(...around(x, z, 9), () => 9, x > 0) } }),
    move: (tx, x, z) => tx.change(scatterKind, 'wood', { position: [x / 4, 0, z / 4], rotation: [0, x, 0] }),
    sculpt: (tx, x, z) => tx.change(terrainKind, 'land', { sculpt: tilesOf(...around(x >> 1, z >> 1, 4), () => 400) }),
    layer: (tx, x, z) =>
      tx.change(terrainKind, 'land', { paint: { 1: tilesOf(...around(x >> 1, z >> 1, 4), () => 255) } }),
    water: (tx, x) => tx.change(terrainKind, 'land', { water: { level: x / 20 - 3 } }),
    lake: (tx, x, z) => tx.change(curveKind, 'lake', ring(8, [x, z])),
    road: (tx, x) => tx.change(curveKind, 'lake', { terrain: { level: x > -30, paint: x > 0 ? 1 : 0, shoulder: 12 } }),
    shed: (tx, x, z) => tx.change(propKind, 'shed', { position: [x, 6, z] }),
    hall: (tx, x, z) => tx.change(roomKind, 'hall', { position: [x, 5, z] }),
  };
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(edits), 'undo'),
    fc.integer({ min: -70, max: 70 }),
    fc.integer({ min: -25, max: 40 }),
  );
  let changed = 0;
  await holds(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (steps) => {
      const { midplay, edit, poses, messages } = await startScatter(records, { uses: ['curves', 'rooms', 'terrain'] });
      for (const [name, x, z] of steps) {
        const before = `${poses()}`;
        if (name === 'undo') midplay.document.undo();
        edit((tx) => edits[name]?.(tx, x, z));
        if (`${poses()}` !== before) changed++;
      }
      const fresh = await startScatter(JSON.parse(midplay.document.save()).records);
      expect([poses(), messages()]).toEqual([fresh.poses(), fresh.messages()]);
    }),
    8,
  );
  expect(changed).toBeGreaterThan(20);
});

test('another level takes its own scatter with it', async () => {
  const { midplay, poses } = await startScatter(wood({ paint: painted([0, 0], [80, 9]) }));
  const [home, shown] = [midplay.document.save(), poses()];
  const records = wood({ paint: painted([-40, 0], [-20, 9]) });
  await midplay.loadLevel({ format: 'midplay', version: 1, game: 'test', id: 'away', records });
  midplay.update(0);
  expect(poses()).toEqual((await startScatter(records)).poses());
  await midplay.loadLevel(home);
  midplay.update(0);
  expect(poses()).toEqual(shown);
});
