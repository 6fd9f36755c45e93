import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { defineFeature } from 'midplay';
import { assets } from 'midplay/assets';
import { packTile, unpackTile, useLand } from 'midplay/land';
import { compileNoise, noiseKind } from 'midplay/noise';
import { terrain, terrainKind } from 'midplay/terrain';
import { Group } from 'three';
import { expect, test } from 'vitest';
import { mod } from '../../../support/levels.js';
import { chain } from '../../../support/noise.js';
import { holds } from '../../../support/property.js';
import { heightPng, hills, settingTiles, startTerrain, tilesOf } from '../../../support/terrain.js';
import { startGame } from '../../../support/world.js';

const lands = defineFeature('lands', (context) => useLand(context));

/** A straight strip along x, 8 wide, whose right edge is `bank` above its left. */
const strip = (space, { y = 20, z = 0, bank = 0, ...more } = {}) => ({
  space,
  sections: Float64Array.from(
    [-40, -20, 0, 20, 40].flatMap((x) => [x, y + x / 10, z - 4, x, y + x / 10 + bank, z + 4]),
  ),
  levels: true,
  shoulder: 10,
  ...more,
});

test('a grid point is `height` times the graph, at once, and there is nothing past the edge', async () => {
  const { land } = await startTerrain({ size: 512, cell: 2, featureSize: 40, height: 8 });
  const field = await compileNoise(hills);
  for (const [x, z] of [
    [0, 0],
    [14, -6],
    [-256, 256],
    [256, 130],
  ]) {
    expect(land.heightAt(x, z)).toBeCloseTo(8 * field.at(x / 40, 0, z / 40), 5);
  }
  expect([land.heightAt(256.01, 0), land.heightAt(0, -257), land.heightAt(Number.NaN, 0)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('sculpting rides on the graph, so it follows a new seed, and a hole has no height', async () => {
  const { land, edit } = await startTerrain();
  const before = land.heightAt(10, 10);
  edit((tx) =>
    tx.change(terrainKind, 'land', {
      sculpt: tilesOf([5, 5], [5, 5], () => 640),
      holes: tilesOf([-3, 0], [-3, 0], () => 1),
    }),
  );
  expect(land.heightAt(10, 10)).toBeCloseTo(before + 5, 5);
  expect(land.heightAt(-5, 1)).toBeUndefined();
  expect(land.heightAt(-3, 1)).toBeDefined();

  edit((tx) => tx.change(noiseKind, 'hills', { nodes: { swells: { params: { seed: 9 } } } }));
  const reseeded = await compileNoise({
    ...hills,
    nodes: { ...hills.nodes, swells: { ...hills.nodes.swells, params: { ...hills.nodes.swells.params, seed: 9 } } },
  });
  expect(land.heightAt(10, 10)).toBeCloseTo(8 * reseeded.at(0.25, 0, 0.25) + 5, 5);
  expect(land.heightAt(10, 10)).not.toBeCloseTo(before + 5, 2);
});

test('the ground meets a banked ribbon all across it, and is its own again past the shoulder', async () => {
  const { land, midplay, scene } = await startTerrain();
  const natural = [land.heightAt(0, 12), land.heightAt(0, 20)];
  const shared = midplay.use(lands());
  shared.setRibbon('road', strip(scene, { bank: 2, layer: 2 }));
  for (const [x, z] of [
    [0.3, -3.9],
    [-20.7, 0.4],
    [33.1, 3.95],
  ]) {
    expect(land.heightAt(x, z)).toBeCloseTo(20 + x / 10 + (z + 4) / 4, 4);
  }
  expect(land.heightAt(0, 12)).toBeGreaterThan(natural[0] + 1);
  expect(land.heightAt(0, 12)).toBeLessThan(20);
  expect(land.heightAt(0, 20)).toBe(natural[1]);
  expect([land.layerAt(2, 0, 0), land.layerAt(1, 0, 0), land.layerAt(2, 0, 20)]).toEqual([1, 0, 0]);

  shared.setRibbon('road');
  expect(land.heightAt(0, 12)).toBe(natural[0]);
});

test('a feature in another space finds the ground, and lays its ribbons, in that space', async () => {
  const { land, midplay, scene } = await startTerrain();
  const space = new Group().rotateY(Math.PI / 2);
  space.position.set(100, 5, 0);
  scene.add(space);
  const shared = midplay.use(lands());
  expect(shared.source.surfaceIn(space).heightAt(10, 0)).toBeCloseTo(land.heightAt(100, -10) - 5, 5);
  shared.setRibbon('road', strip(space));
  expect(land.heightAt(100, -10)).toBeCloseTo(26, 4);
});

test('a terrain that was edited step by step equals one that is built afresh', async () => {
  const spot = fc.integer({ min: -20, max: 20 });
  const step = fc.oneof(
    fc
      .tuple(spot, spot, spot)
      .map(([i, j, by]) => ({ fields: { sculpt: tilesOf([i, j], [i + 9, j + 9], () => by * 50 + 7) } })),
    fc.tuple(spot, spot).map(([i, j]) => ({ fields: { holes: tilesOf([i, j], [i + 3, j + 3], () => 1) } })),
    fc
      .record(
        { height: spot, featureSize: fc.constantFrom(20, 40), cell: fc.constantFrom(1, 2) },
        { requiredKeys: ['height'] },
      )
      .map((fields) => ({ fields: { ...fields } })),
    fc.record({ key: fc.constantFrom('a', 'b', 'c'), y: spot, z: spot }),
    fc.constant({ isUndo: true }),
  );
  const places = Array.from({ length: 400 }, (_, index) => [
    (index % 20) * 4.3 - 40,
    Math.floor(index / 20) * 4.1 - 40,
  ]);
  const heightsOf = (land) => places.map(([x, z]) => land.heightAt(x, z));
  await holds(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 8 }), async (steps) => {
      const { land, midplay, edit, scene } = await startTerrain({ size: 96 });
      const shared = midplay.use(lands());
      for (const { fields, key, isUndo, ...place } of steps) {
        if (fields) edit((tx) => tx.change(terrainKind, 'land', fields));
        else if (key) shared.setRibbon(key, strip(scene, place));
        else midplay.document.undo();
        midplay.update(0);
        heightsOf(land);
      }
      const fresh = await startGame({
        noise: { hills },
        terrains: { land: midplay.document.get(terrainKind, 'land') },
      });
      const other = fresh.midplay.use(lands());
      for (const [key, ribbon] of [...shared.ribbons].reverse())
        other.setRibbon(key, { ...ribbon, space: fresh.scene });
      expect(heightsOf(land)).toEqual(heightsOf(fresh.midplay.use(terrain({ scene: fresh.scene }))));
      midplay.dispose();
      fresh.midplay.dispose();
    }),
    15,
  );
});

test('two mods’ strokes in different places both hold, and go with their mods', async () => {
  const { land, midplay } = await startTerrain({ graph: '' });
  const raising = (id, i) =>
    mod(id, {
      terrains: {
        land: settingTiles(
          'sculpt',
          tilesOf([i, 0], [i, 0], () => 128),
        ),
      },
    });
  await midplay.mods.install(raising('east', 20));
  await midplay.mods.install(raising('west', -20));
  midplay.update(0);
  expect([land.heightAt(40, 0), land.heightAt(-40, 0)]).toEqual([1, 1]);
  await midplay.mods.remove('east');
  midplay.update(0);
  expect([land.heightAt(40, 0), land.heightAt(-40, 0)]).toEqual([0, 1]);
});

test('a tile unpacks to what was packed', () => {
  const values = fc.int32Array({ minLength: 256, maxLength: 256 }).filter((all) => all.some(Boolean));
  holds(
    fc.property(values, (all) => {
      const sculpt = { '0,0': packTile(all) };
      expect(unpackTile(terrainKind.parse({ sculpt }).sculpt['0,0'])).toEqual(all);
    }),
  );
});

test.each([
  ['is no tile', 'not a tile'],
  ['unpacks to a megabyte', deflateRawSync(Buffer.alloc(1e6)).toString('base64')],
])('a tile that %s is left out and reported, until it is replaced', async (_, text) => {
  const sculpt = { ...tilesOf([20, 0], [20, 0], () => 128), '0,0': text, '0,1': text };
  const { land, messages, edit } = await startTerrain({ graph: '', sculpt });
  expect([land.heightAt(2, 2), land.heightAt(40, 0)]).toEqual([0, 1]);
  expect(messages()).toEqual([expect.stringMatching(/damaged brushwork, such as the tile "0,0"/)]);
  expect(land.heightAt(2, 40)).toBe(0);
  edit((tx) => tx.change(terrainKind, 'land', { sculpt: { '0,0': null } }));
  expect(messages()).toEqual([expect.stringMatching(/such as the tile "0,1"/)]);
  edit((tx) => tx.change(terrainKind, 'land', { sculpt: { '0,1': null } }));
  expect(messages()).toEqual([]);
});

test.each([
  [{ size: 1e6, cell: 1 }, /4,096 cells across/],
  [{ cell: 0 }, /use a number from 0.001/],
  [{ sculpt: { north: 'AAAA' } }, /by its column and row/],
  [{ sculpt: { '0,0': 'A'.repeat(5000) } }, /as a brush wrote it/],
])('a terrain of %o is set aside, with the reason', async (fields, reason) => {
  const { land, messages } = await startTerrain(fields);
  expect(land.heightAt(0, 0)).toBeUndefined();
  expect(messages().join()).toMatch(reason);
});

test('a mod’s heap of terrains, or its costly graph, gives way', async () => {
  const { land, midplay, messages } = await startTerrain();
  const own = land.heightAt(7, 7);
  const heap = Object.fromEntries(
    Array.from({ length: 50 }, (_, index) => [`a${index}`, [{ path: [], value: { size: 4 } }]]),
  );
  await midplay.mods.install(mod('heap', { terrains: heap }));
  midplay.update(0);
  expect(land.heightAt(7, 7)).toBe(own);
  expect(messages().join()).toMatch(/8 terrains/);

  const costly = chain(600, (input) => ({ type: 'turbulence', params: { roughness: 1 }, inputs: [input] }));
  await midplay.mods.install(
    mod('costly', {
      noise: { costly: [{ path: [], value: costly }] },
      terrains: { land: [{ path: ['graph'], value: 'costly' }] },
    }),
  );
  midplay.update(0);
  expect(land.heightAt(7, 7)).toBe(0);
  expect(messages().join()).toMatch(/octaves of noise under terrains/);
});

test('so does a graph that a mod makes costly from within', async () => {
  const outer = { nodes: { all: { type: 'graph', graph: 'inner' } }, output: 'all' };
  const inner = { nodes: { flat: { type: 'const', params: { value: 1 } } }, output: 'flat' };
  const { land, midplay, messages } = await startTerrain({ graph: 'outer' }, { noise: { outer, inner } });
  expect(land.heightAt(7, 7)).toBeGreaterThan(0);
  const costly = chain(600, (input) => ({ type: 'turbulence', params: { roughness: 1 }, inputs: [input] }));
  await midplay.mods.install(mod('costly', { noise: { inner: [{ path: [], value: costly }] } }));
  midplay.update(0);
  expect([land.heightAt(7, 7), messages().join()]).toEqual([
    0,
    expect.stringMatching(/octaves of noise under terrains/),
  ]);
});

async function startMapped(file, name = 'heights.png') {
  const game = await startTerrain({ size: 32, cell: 2, height: 100 });
  const library = game.midplay.use(assets());
  const heightMap = await library.add(file, name);
  game.edit((tx) => tx.change(terrainKind, 'land', { heightMap }));
  await library.ready();
  game.midplay.update(0);
  return game;
}

const rough = (x, y) => ((x * 7919 + y * 104_729) % 1009) / 1009;

test.each([
  { bits: 16 },
  { bits: 8 },
  { bits: 16, channels: 3 },
  { bits: 8, channels: 4 },
  { bits: 16, channels: 2, isInterlaced: true },
  { bits: 16, padding: 1e6 },
])('a height map of %o gives every one of its bits', async (format) => {
  const { land, messages } = await startMapped(heightPng(17, rough, format));
  const steps = 2 ** format.bits - 1;
  for (let y = 0; y < 17; y++) {
    for (let x = 0; x < 17; x++) {
      expect(land.heightAt(2 * x - 16, 2 * y - 16)).toBeCloseTo((100 * Math.round(rough(x, y) * steps)) / steps, 4);
    }
  }
  expect(messages()).toEqual([]);
});

test('a height map of another size is stretched over the terrain, and a missing one is reported', async () => {
  const { land, edit, messages } = await startMapped(heightPng(2, (x) => x));
  expect(land.heightAt(8, 3)).toBeCloseTo(75, 4);
  edit((tx) => tx.change(terrainKind, 'land', { heightMap: 'gone' }));
  expect(land.heightAt(8, 3)).toBe(0);
  expect(messages().join()).toMatch(/The picture "gone" is missing/);
});

test.each([
  ['16-bit, low byte first', 'land.r16', 65_535, (values) => new Uint8Array(Uint16Array.from(values).buffer)],
  ['16-bit, high byte first', 'land.RAW', 65_535, (values) => Buffer.from(Uint16Array.from(values).buffer).swap16()],
  ['8-bit', 'land.raw', 255, (values) => Uint8Array.from(values)],
])('a raw height map, %s, gives every one of its bits', async (_, name, steps, write) => {
  const values = Array.from({ length: 17 * 17 }, (_, at) =>
    Math.round(steps * (0.5 + 0.4 * Math.sin((at % 17) / 5) * Math.cos(at / 90))),
  );
  const { land } = await startMapped(write(values), name);
  for (const [at, value] of values.entries()) {
    expect(land.heightAt(2 * (at % 17) - 16, 2 * Math.floor(at / 17) - 16)).toBeCloseTo((100 * value) / steps, 4);
  }
  await expect(startMapped(new Uint8Array(600), name)).rejects.toThrow(/isn’t a square of 8-bit or 16-bit heights/);
});

test('strokes that two players export as mods merge, on a terrain that had none', async () => {
  async function modRaising(name, column) {
    const { midplay, edit } = await startTerrain({ graph: '' });
    const [[key, text]] = Object.entries(tilesOf([column, 0], [column, 0], () => 128));
    edit((tx) => {
      tx.set(terrainKind, 'land', ['sculpt', key], text);
      tx.set(terrainKind, 'land', ['paint', '2', key], text);
    });
    return midplay.mods.export({ name });
  }
  const { land, midplay } = await startTerrain({ graph: '' });
  for (const file of [await modRaising('East', 20), await modRaising('West', -20)]) await midplay.mods.install(file);
  midplay.update(0);
  for (const x of [40, -40]) expect([land.heightAt(x, 0), land.layerAt(2, x, 0)]).toEqual([1, expect.closeTo(0.5, 1)]);
});
