import fc from 'fast-check';
import { createMidplay } from 'midplay';
import { gradientKind } from 'midplay/gradients';
import { noiseKind } from 'midplay/noise';
import { planetKind, planets } from 'midplay/planets';
import { Scene, Vector3 } from 'three';
import { expect, onTestFinished, test } from 'vitest';
import { space } from '../../../support/planets.js';
import { holds } from '../../../support/property.js';

async function start(fields = {}) {
  const level = { format: 'midplay', version: 1, game: 'space', records: space() };
  const midplay = await createMidplay({ game: 'space', level, moddable: true });
  onTestFinished(() => midplay.dispose());
  const scene = new Scene();
  const change = (kind, id, changed) => {
    midplay.document.edit('Change', (tx) => tx.change(kind, id, changed));
    midplay.update(0);
  };
  change(planetKind, 'world', { terrain: { noise: 'rough' } });
  change(planetKind, 'world', fields);
  const sky = midplay.use(planets({ scene }));
  const ready = () => sky.isReady || new Promise((resolve) => sky.on('change', () => sky.isReady && resolve()));
  await ready();
  return { midplay, scene, sky, change, ready, geometry: () => sky.globeOf('world').geometry };
}

const pointsOf = (attribute) =>
  Array.from({ length: attribute.count }, (_, index) => new Vector3().fromBufferAttribute(attribute, index));

test('the faces meet with equal positions and normals, and leave no open edge', async () => {
  const { index, attributes } = (await start({ terrain: { relief: 0.3 } })).geometry();
  const [positions, normals] = [pointsOf(attributes.position), pointsOf(attributes.normal)];
  const keys = positions.map((point) => point.toArray().join());
  const firstAt = new Map(keys.map((key, vertex) => [key, vertex]));
  expect([positions.length, firstAt.size]).toEqual([6 * 32 ** 2, 6 * 31 ** 2 + 2]);
  expect(normals).toEqual(keys.map((key) => normals[firstAt.get(key)]));
  expect(normals.every((normal, vertex) => normal.dot(positions[vertex]) > 0)).toBe(true);

  const corners = [...index.array].map((vertex) => firstAt.get(keys[vertex]));
  const edges = corners.map((from, at) => [from, corners[at % 3 === 2 ? at - 2 : at + 1]]);
  const present = new Set(edges.map(String));
  expect(edges.filter(([from, to]) => !present.has(`${to},${from}`))).toEqual([]);
});

test('heightAt agrees with the mesh, and is negative under the flat sea', async () => {
  const { sky, geometry } = await start({ seed: 77, terrain: { seaLevel: 0.1 } });
  const points = pointsOf(geometry().attributes.position);
  const heights = points.map((point) => sky.heightAt('world', point));
  const errors = points.map((point, at) => Math.abs((point.length() - 1) * 3 - Math.max(heights[at], 0)));
  expect(Math.max(...errors)).toBeLessThan(1e-3);
  expect([Math.min(...heights) < -0.05, Math.max(...heights) > 0.05]).toEqual([true, true]);
  expect([sky.heightAt('giant', points[0]), sky.heightAt('none', points[0])]).toEqual([0, undefined]);
});

test('a noise edit gives a coarse mesh and then the final one, and the old one stays until then', async () => {
  const { sky, change, ready, geometry } = await start({ detail: 65 });
  const old = geometry();
  const counts = [];
  sky.on('change', () => counts.push(geometry().attributes.position.count));
  change(noiseKind, 'rough', { nodes: { height: { params: { seed: 5 } } } });
  expect([geometry() === old, sky.isReady]).toEqual([true, false]);
  await ready();
  expect(counts).toEqual([6 * 17 ** 2, 6 * 65 ** 2]);
});

test('colours, placing and spin rebuild no mesh', async () => {
  const { midplay, sky, change, geometry } = await start();
  const old = geometry();
  change(gradientKind, 'ocean', { space: 'oklab' });
  change(planetKind, 'world', { radius: 9, tilt: 30, spin: 90, position: [1, 2, 3], terrain: { ocean: 'ice' } });
  midplay.update(1);
  expect([geometry() === old, sky.isReady]).toEqual([true, true]);
  const point = sky.globeOf('world').localToWorld(new Vector3(0, 0, 1));
  expect(point.distanceTo(new Vector3(10, 2, 3))).toBeCloseTo(0);
});

test('a planet that is all high ground shrinks to its radius when it turns to gas', async () => {
  const { change, ready, geometry } = await start();
  change(planetKind, 'world', { terrain: { noise: '', seaLevel: -1, relief: 0.5 } });
  await ready();
  expect(geometry().boundingSphere.radius).toBe(1.5);
  change(planetKind, 'world', { type: 'gas' });
  await ready();
  expect(geometry().boundingSphere.radius).toBe(1);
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
      const { midplay, change, ready, geometry } = await start();
      for (const [fields, waits] of steps) {
        change(planetKind, 'world', fields);
        if (waits) await ready();
      }
      await ready();
      const fresh = await start(midplay.document.stored(planetKind, 'world'));
      const bytesOf = ({ attributes }) => Buffer.from(attributes.position.array.buffer);
      expect(bytesOf(geometry()).equals(bytesOf(fresh.geometry()))).toBe(true);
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
