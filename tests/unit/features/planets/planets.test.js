import fc from 'fast-check';
import { gradientKind } from 'midplay/gradients';
import { noiseKind } from 'midplay/noise';
import { planetKind } from 'midplay/planets';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { holds } from '../../../support/property.js';
import { start } from './start.js';

const pointsOf = (attribute) =>
  Array.from({ length: attribute.count }, (_, index) => new Vector3().fromBufferAttribute(attribute, index));

test('heightAt agrees with the meshes, and is negative under the flat sea', async () => {
  const { sky, chunks } = await start({ seed: 77, terrain: { seaLevel: 0.1 } });
  const points = chunks().flatMap(({ geometry }) => pointsOf(geometry.attributes.position));
  const heights = points.map((point) => sky.heightAt('world', point));
  const errors = points.map((point, at) => Math.abs((point.length() - 1) * 3 - Math.max(heights[at], 0)));
  expect(Math.max(...errors)).toBeLessThan(1e-3);
  expect([Math.min(...heights) < -0.05, Math.max(...heights) > 0.05]).toEqual([true, true]);
  expect([sky.heightAt('giant', points[0]), sky.heightAt('none', points[0])]).toEqual([0, undefined]);
});

test('a noise edit gives a coarse globe and then the final one, and the old one stays until then', async () => {
  const { sky, change, ready, chunks } = await start({ detail: 256 });
  const old = chunks();
  const seen = [];
  sky.on('change', () => seen.push([chunks().length, chunks()[0].geometry.attributes.position.count]));
  change(noiseKind, 'rough', { nodes: { height: { params: { seed: 5 } } } });
  expect([chunks().every((chunk, at) => chunk === old[at]), sky.isReady]).toEqual([true, false]);
  await ready();
  expect(seen).toEqual([
    [96, expect.toSatisfy((count) => count < 65 ** 2 / 2)],
    [96, 65 ** 2],
  ]);
});

test('colours, placing and spin rebuild no mesh', async () => {
  const { midplay, sky, change, chunks } = await start();
  const [old] = chunks();
  change(gradientKind, 'ocean', { space: 'oklab' });
  change(planetKind, 'world', { radius: 9, tilt: 30, spin: 90, position: [1, 2, 3], terrain: { ocean: 'ice' } });
  midplay.update(1);
  expect([chunks()[0] === old, sky.isReady]).toEqual([true, true]);
  const point = sky.globeOf('world').localToWorld(new Vector3(0, 0, 1));
  expect(point.distanceTo(new Vector3(10, 2, 3))).toBeCloseTo(0);
});

test('a planet that is all high ground shrinks to its radius when it turns to gas', async () => {
  const { change, ready, chunks } = await start();
  const reach = () => Math.max(...chunks().map(({ geometry }) => pointsOf(geometry.attributes.position)[0].length()));
  change(planetKind, 'world', { terrain: { noise: '', seaLevel: -1, relief: 0.5 } });
  await ready();
  expect(reach()).toBeCloseTo(1.5, 6);
  change(planetKind, 'world', { type: 'gas' });
  await ready();
  expect(reach()).toBeCloseTo(1, 6);
});

test('a planet that was edited step by step equals one built afresh', () => {
  const edits = fc.oneof(
    fc.record({ seed: fc.nat(3) }),
    fc.record({ detail: fc.constantFrom(8, 20, 50) }),
    fc.record({ type: fc.constantFrom('gas', 'terrestrial') }),
    fc.record({ terrain: fc.record({ noise: fc.constantFrom('', 'gone', 'north', 'rough') }) }),
    fc.record({ terrain: fc.record({ seaLevel: fc.constantFrom(-1, 0, 1), relief: fc.constantFrom(0, 0.5) }) }),
  );
  return holds(
    fc.asyncProperty(fc.array(fc.tuple(edits, fc.boolean()), { maxLength: 6 }), async (steps) => {
      const { midplay, change, ready, chunks } = await start();
      for (const [fields, waits] of steps) {
        change(planetKind, 'world', fields);
        if (waits) await ready();
      }
      await ready();
      const fresh = await start(midplay.document.stored(planetKind, 'world'));
      const bytesOf = (all) =>
        Buffer.concat(all.map(({ geometry }) => Buffer.from(geometry.attributes.position.array.buffer)));
      expect(bytesOf(chunks()).equals(bytesOf(fresh.chunks()))).toBe(true);
    }),
    40,
  );
});

test('a mod’s planets past the budget are set aside, and the game’s own stay', async () => {
  const { midplay, sky } = await start();
  const value = { terrain: { ocean: 'ocean', biomes: { all: { gradient: 'ice' } } }, detail: 512 };
  const added = Object.fromEntries(Array.from({ length: 500 }, (_, id) => [id, [{ path: [], value }]]));
  const mod = { format: 'midplay-mod', version: 1, game: 'space', id: 'crowd', name: 'Crowd' };
  await midplay.mods.install(JSON.stringify({ ...mod, changes: { main: { planets: added } } }));
  midplay.update(0);
  expect([sky.root.children.length, Boolean(sky.globeOf('world'))]).toEqual([4, true]);
  expect(midplay.problems).toMatchObject([{ message: expect.stringContaining('497 more are set aside') }]);
  await midplay.mods.setEnabled('crowd', false);
  midplay.update(0);
  expect([sky.root.children.length, midplay.problems]).toEqual([2, []]);
});

test('a missing gradient or graph is reported, and disposing empties the scene', async () => {
  const { midplay, scene } = await start({ terrain: { ocean: 'tide', noise: 'hills' } });
  expect(midplay.problems.map(({ id }) => id).sort()).toEqual(['hills', 'tide']);
  midplay.dispose();
  expect(scene.children).toEqual([]);
});
