import fc from 'fast-check';
import { budget } from 'midplay/budget';
import { Box3, Frustum, Matrix4, Mesh, OrthographicCamera, Ray, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { mod } from '../../../support/levels.js';
import { chunksOf, offeredTo } from '../../../support/planets.js';
import { holds } from '../../../support/property.js';
import { start } from './start.js';

const large = { radius: 10_000, position: [0, 0, 0], seed: 77, terrain: { seaLevel: -0.6 } };
const somewhere = new Vector3(0.3, 0.5, 0.8).normalize();
const verticesIn = (chunks) => chunks.reduce((sum, { geometry }) => sum + geometry.attributes.position.count, 0);

/** The edges that no other triangle runs back along, with vertices told apart by every bit that a shader gets. */
function openEdgesIn(chunks) {
  const ids = new Map();
  const edges = new Set();
  for (const { geometry } of chunks) {
    const { position, residue } = geometry.attributes;
    const vertices = Array.from({ length: position.count }, (_, at) => {
      const key = `${position.array.subarray(3 * at, 3 * at + 3)} ${residue.array.subarray(3 * at, 3 * at + 3)}`;
      return ids.get(key) ?? ids.set(key, ids.size).get(key);
    });
    const corners = Array.from(geometry.index.array, (vertex) => vertices[vertex]);
    for (let at = 0; at < corners.length; at += 3) {
      const [a, b, c] = corners.slice(at, at + 3);
      if (a !== b && b !== c && c !== a) edges.add(`${a} ${b}`).add(`${b} ${c}`).add(`${c} ${a}`);
    }
  }
  return [...edges].filter((edge) => !edges.has(edge.split(' ').reverse().join(' ')));
}

/** The triangle that is drawn straight under a direction: how far from the centre it is there, and how wide, in radii. */
function drawnAt(chunks, direction) {
  const raycaster = new Raycaster(direction.clone().multiplyScalar(3), direction.clone().negate());
  const [{ point, face, object }] = raycaster.intersectObjects(chunks.map(({ geometry }) => new Mesh(geometry)));
  const corner = (vertex) => new Vector3().fromBufferAttribute(object.geometry.attributes.position, vertex).normalize();
  const [a, b, c] = [face.a, face.b, face.c].map(corner);
  return { radius: point.length(), cell: Math.min(a.distanceTo(b), b.distanceTo(c), c.distanceTo(a)) };
}

test('the ground is watertight wherever the camera is, across faces and levels, and at each step on the way', async () => {
  const { sky, visit, chunks } = await start({ ...large, detail: 17 });
  let checked = 0;
  const open = [];
  sky.on('change', ({ id }) => id === 'world' && ++checked && open.push(...openEdgesIn(chunks())));
  // Often on an edge or a corner of the cube.
  const part = fc.oneof(fc.constantFrom(-1, 1), fc.double({ min: 0.01, max: 1, noNaN: true }));
  await holds(
    fc.asyncProperty(fc.tuple(part, part, part), fc.constantFrom(2, 80, 3000), (direction, height) =>
      visit(new Vector3(...direction).normalize(), height),
    ),
    12,
  );
  expect([checked > 8, open]).toEqual([true, []]);
});

test('chunks of one size have the same normals where they meet, on two faces too', async () => {
  const { chunks } = await start({ detail: 64, terrain: { relief: 0.3, seaLevel: -1 } });
  const known = new Map();
  const apart = [];
  for (const { position, normal } of chunks().map(({ geometry }) => geometry.attributes)) {
    for (let at = 0; at < position.count; at++) {
      const point = new Vector3().fromBufferAttribute(position, at);
      const own = new Vector3().fromBufferAttribute(normal, at);
      const isCubeCorner = new Set(point.toArray().map(Math.abs)).size === 1;
      const other = known.get(`${point.toArray()}`);
      if (other && !isCubeCorner) apart.push(other.distanceTo(own));
      known.set(`${point.toArray()}`, own);
    }
  }
  expect([apart.length > 1000, Math.max(...apart) < 1e-6]).toEqual([true, true]);
});

test('cells underfoot are at least 64 times finer for at most 4 times the triangles, and merge again', async () => {
  const { scene, camera, visit, chunks } = await start({ ...large, detail: 64 });
  function trianglesDrawn(target) {
    camera.up.copy(somewhere).add(new Vector3(0.01, 0, 0));
    camera.lookAt(target);
    const offered = offeredTo(camera, scene).filter(({ name }) => name === 'Ground');
    const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const frustum = new Frustum().setFromProjectionMatrix(view);
    return offered.reduce((sum, mesh) => sum + (frustum.intersectsObject(mesh) ? mesh.geometry.index.count / 3 : 0), 0);
  }
  await visit(somewhere, 15_000);
  const orbit = {
    triangles: trianglesDrawn(new Vector3()),
    cell: drawnAt(chunks(), somewhere).cell,
    count: chunks().length,
  };
  await visit(somewhere, 1.7);
  const ahead = new Vector3(0, 1, 0).cross(somewhere).add(camera.position);
  expect(trianglesDrawn(ahead) / orbit.triangles).toBeLessThan(4);
  expect(orbit.cell / drawnAt(chunks(), somewhere).cell).toBeGreaterThan(64);
  await visit(somewhere, 15_000);
  expect(chunks().length).toBe(orbit.count);
  await visit(somewhere, 1e7);
  expect(chunks().length).toBe(6);
});

test('underfoot, heightAt and a raycast are within a hundredth of a unit of what is drawn', async () => {
  const { sky, scene, visit, chunks } = await start({ ...large, detail: 64 });
  await visit(somewhere, 1.7);
  for (const step of [0, 1, 2, 3, 4]) {
    const direction = new Vector3(step * 7e-5, 0, 0).add(somewhere).normalize();
    const drawn = drawnAt(chunks(), direction).radius * 10_000;
    expect(Math.abs(10_000 + sky.heightAt('world', direction) - drawn)).toBeLessThan(0.01);
    const raycaster = new Raycaster(direction.clone().multiplyScalar(30_000), direction.clone().negate());
    const [hit, ...others] = raycaster.intersectObjects(scene.children);
    expect([hit.object === sky.globeOf('world'), Math.abs(hit.point.length() - drawn) < 0.01]).toEqual([true, true]);
    expect(others.filter(({ object }) => object.name === 'Ground')).toEqual([]);
  }
});

test('a ray finds the hill in front of it, and passes over the horizon', async () => {
  const { sky, visit, camera } = await start(large);
  await visit(somewhere, 1.7);
  const east = new Vector3(0, 1, 0).cross(somewhere).normalize();
  const clearanceOf = (point) => point.length() - 10_000 - Math.max(sky.heightAt('world', point), 0);
  const hits = [-0.2, -0.05, 0, 0.05, 0.2, 2].map((rise) => {
    const ray = new Ray(camera.position, east.clone().addScaledVector(somewhere, rise).normalize());
    const [hit] = new Raycaster(ray.origin, ray.direction).intersectObject(sky.globeOf('world'));
    const way = Array.from({ length: 400 }, (_, step) => ray.at(((hit?.distance ?? 8000) * step) / 401, new Vector3()));
    expect(Math.min(...way.map(clearanceOf))).toBeGreaterThan(0);
    if (hit) expect(clearanceOf(hit.point)).toBeCloseTo(0, 4);
    return Boolean(hit);
  });
  expect([hits[0], hits.at(-1)]).toEqual([true, false]);
});

test('the nearest ground is built first', async () => {
  const { sky, visit, chunks } = await start({ ...large, detail: 128 });
  const aside = new Vector3(0.2, 0, 0).add(somewhere).normalize();
  await visit(somewhere, 3000);
  const steps = [];
  sky.on('change', () => steps.push([somewhere, aside].map((direction) => drawnAt(chunks(), direction).cell)));
  await visit(somewhere, 20);
  expect(steps.length).toBeGreaterThan(2);
  expect(steps.every(([under, beside]) => under < beside * 1.3)).toBe(true);
});

test('detail stays within the budget, where the nearest planet has what is spare', async () => {
  const own = 6 * 64 ** 2 + 6 * 48 ** 2;
  const { midplay, sky, visit, ready, chunks } = await start({ ...large, detail: 64 });
  const held = () => verticesIn(chunks()) + verticesIn(chunksOf(sky, 'giant'));
  await visit(somewhere, 1.7);
  const free = { vertices: held(), cell: drawnAt(chunks(), somewhere).cell };
  expect(free.vertices).toBeGreaterThan(own * 2);

  const limits = midplay.use(budget({ vertices: own + 20_000 }));
  midplay.update(0);
  await ready();
  expect([held() <= own + 20_000, midplay.problems, openEdgesIn(chunks())]).toEqual([true, [], []]);
  expect(drawnAt(chunks(), somewhere).cell).toBeLessThan(Math.PI / 2 / 64 / 8);

  midplay.remove(limits);
  midplay.update(0);
  await ready();
  expect({ vertices: held(), cell: drawnAt(chunks(), somewhere).cell }).toEqual(free);
});

test('a mod’s planets take none of the game’s detail, and a heap of coarse ones has few meshes', async () => {
  const { midplay, sky, visit, chunks } = await start({ ...large, detail: 64 });
  await visit(somewhere, 1.7);
  const { cell } = drawnAt(chunks(), somewhere);
  const added = (value) => [{ path: [], value: { type: 'gas', gas: { surface: 'surface' }, ...value } }];
  const far = (detail) => added({ type: 'terrestrial', detail, position: [1e9, 0, 0] });
  const near = Array.from({ length: 58 }, (_, at) => [
    at,
    added({ detail: 48, radius: 10_000, position: [0, at / 100, 0] }),
  ]);
  const planets = { ...Object.fromEntries(near), a: far(512), b: far(512) };
  await midplay.mods.install(mod('heap', { planets }, { game: 'space' }));
  midplay.update(0);
  await visit(somewhere, 1.7);
  expect([sky.root.children.length, drawnAt(chunks(), somewhere).cell]).toEqual([62, cell]);
  expect(sky.root.getObjectsByProperty('name', 'Ground').length).toBeLessThan(1500);
});

test('a map camera gets detail where it looks, and the game finds the whole globe between draws', async () => {
  const { sky, scene, ready, chunks } = await start({ ...large, detail: 64 });
  const map = new OrthographicCamera(-100, 100, 100, -100, 0, 1e5);
  map.position.copy(somewhere).multiplyScalar(12_000);
  map.lookAt(0, 0, 0);
  offeredTo(map, scene);
  await ready();
  expect(drawnAt(chunks(), somewhere).cell * 10_000).toBeLessThan(8);
  expect(drawnAt(chunks(), somewhere.clone().negate()).cell * 10_000).toBeGreaterThan(100);
  expect(offeredTo(map, scene).length).toBeLessThan(chunks().length);
  expect(chunks().every(({ visible }) => visible)).toBe(true);
  const size = new Box3().setFromObject(sky.globeOf('world').clone()).getSize(new Vector3());
  expect(Math.min(...size)).toBeGreaterThan(2);
});

test('shadows that the game gave the globe at the start hold for chunks that come later', async () => {
  const { scene, camera, visit } = await start(large);
  scene.traverse((node) => Object.assign(node, { receiveShadow: Boolean(node.isMesh) }));
  await visit(somewhere, 50);
  expect(new Set(offeredTo(camera, scene).map(({ receiveShadow }) => receiveShadow))).toEqual(new Set([true]));
});
