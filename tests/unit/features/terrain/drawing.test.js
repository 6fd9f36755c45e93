import { gradientKind } from 'midplay/gradients';
import { colliders } from 'midplay/physics';
import { terrainKind } from 'midplay/terrain';
import { Color, Group, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { meshesIn, meshesSeen } from '../../../support/drawn.js';
import { mod } from '../../../support/levels.js';
import { tutorial5 } from '../../../support/noise.js';
import { createEngine } from '../../../support/physics.js';
import { settingTiles, startTerrain, tilesOf, trianglesIn } from '../../../support/terrain.js';
import { cameraAt } from '../../../support/world.js';

const down = new Vector3(0, -1, 0);
const groundIn = (meshes) => meshes.filter(({ name }) => name === 'Ground');
const walkerAt = (x, z) => cameraAt([x, 10, z], [x + 10, 10, z], 1e4);
const spots = (count, reach) =>
  Array.from({ length: count }, (_, index) => [Math.sin(index * 12.9898) * reach, Math.sin(index * 78.233) * reach]);

test('on libnoise’s tutorial 5, `heightAt` is on the drawn ground', async () => {
  const sculpt = tilesOf([-9, -9], [9, 9], (i, j) => 40 * i * j);
  const { land, seenBy } = await startTerrain({ graph: 'rough', sculpt }, { noise: { rough: tutorial5 } });
  const meshes = await seenBy(walkerAt(0, 0));
  expect(Math.abs(land.heightAt(61, 37))).toBeGreaterThan(0.1);
  for (const [x, z] of spots(200, 100)) {
    const [hit] = new Raycaster(new Vector3(x, 500, z), down).intersectObjects(meshes);
    expect(hit.point.y).toBeCloseTo(land.heightAt(x, z), 4);
  }
});

test.each([
  { size: 600, at: [0, 0] },
  { size: 333, at: [150, -90] },
  { size: 1000, at: [-480, 30] },
])('a terrain $size cells across has no crack, and no seam in its shading, from $at', async ({ size, at }) => {
  const { seenBy } = await startTerrain({ size, cell: 1, featureSize: 10 });
  const meshes = await seenBy(walkerAt(...at));
  const half = Math.ceil(size / 2);
  const open = new Map();
  const shading = new Map();
  const seams = [];
  let area = 0;
  for (const { corners, position, normal, color } of trianglesIn(meshes)) {
    const points = corners.map((corner) => new Vector3().fromBufferAttribute(position, corner));
    const keys = points.map(({ x, z }) => (x + half) * 2048 + z + half);
    if (new Set(keys).size < 3) continue;
    area += points[1].clone().sub(points[0]).cross(points[2].clone().sub(points[0])).y / 2;
    corners.forEach((corner, index) => {
      const [from, to] = [keys[index], keys[(index + 1) % 3]];
      if (!open.delete(to * 2 ** 22 + from)) open.set(from * 2 ** 22 + to, points[index]);
      const look = position.getY(corner) + 3 * normal.getX(corner) + 5 * normal.getZ(corner) + 7 * color.getY(corner);
      if ((shading.get(from) ?? look) !== look) seams.push(points[index]);
      shading.set(from, look);
    });
  }
  expect(area).toBe((2 * half) ** 2);
  expect([...open.values()].filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) < half)).toEqual([]);
  expect(seams).toEqual([]);
  expect(new Set(shading.values()).size).toBeGreaterThan(shading.size / 2);
  expect(shading.size).toBeLessThan(0.7 * size ** 2);
});

test('each camera gets detail where it is, and a ray meets the finest triangles wherever it goes', async () => {
  const { land, seenBy, scene } = await startTerrain({ size: 2048 });
  const finestOf = (meshes) => meshes.filter(({ geometry }) => geometry.boundingBox.getSize(new Vector3()).x === 64);
  const [east, west] = [walkerAt(800, 0), walkerAt(-800, 0)];
  await seenBy(east);
  await seenBy(west);
  for (const camera of [east, west]) {
    const finest = finestOf(meshesSeen(scene, camera));
    expect(finest.length).toBeGreaterThan(8);
    for (const { geometry } of finest) expect(geometry.boundingBox.distanceToPoint(camera.position)).toBeLessThan(300);
  }
  for (const [x, z] of spots(50, 1000)) {
    const target = new Vector3(x, land.heightAt(x, z), z);
    const direction = new Vector3(0.3, -1, -0.2).normalize();
    const [hit] = new Raycaster(target.clone().addScaledVector(direction, -90), direction).intersectObject(scene);
    expect(hit.point.distanceTo(target)).toBeLessThan(1e-6);
  }
});

test('an edit rebuilds only the chunks that it reaches, and the old ones show until then', async () => {
  const { seenBy, edit, scene } = await startTerrain();
  const camera = walkerAt(0, 0);
  const before = await seenBy(camera);
  edit((tx) => tx.change(terrainKind, 'land', { sculpt: tilesOf([20, 20], [22, 22], () => 999) }));
  expect(meshesSeen(scene, camera)).toEqual(before);
  const after = await seenBy(camera);
  expect(after).toHaveLength(before.length);
  expect(after.filter((mesh) => !before.includes(mesh)).length).toBe(4);

  edit((tx) => tx.change(terrainKind, 'land', { size: 100 }));
  expect(meshesIn(scene)).toHaveLength(after.length);
  expect(await seenBy(camera)).toHaveLength(4);
});

test('gradients colour it by height and slope, paint lies over them, and water deepens', async () => {
  const ramp = (from, to) => ({
    keys: [
      { time: 0, color: from },
      { time: 1, color: to },
    ],
  });
  const cliff = {
    keys: [
      { time: 0, color: '#00ff0000', step: 'constant' },
      { time: 0.5, color: '#00ff00' },
    ],
  };
  const { seenBy, edit, land } = await startTerrain(
    {
      size: 64,
      cell: 1,
      graph: '',
      sculpt: tilesOf([0, -32], [32, 32], () => 8 * 256),
      paint: { 4: tilesOf([20, 20], [22, 22], () => 255) },
      layers: { 4: { color: '#ffff00' } },
      heightGradient: 'height',
      heightRange: [0, 8],
      slopeGradient: 'cliff',
      water: { level: 2, depth: 2, gradient: 'deep' },
    },
    { gradients: { height: ramp('#ff0000', '#0000ff'), cliff, deep: ramp('#ffffff', '#00ffff') } },
  );
  async function colourAt(name, x, z) {
    const meshes = (await seenBy(walkerAt(0, 0))).filter((mesh) => mesh.name === name);
    const [hit] = new Raycaster(new Vector3(x, 50, z), down).intersectObjects(meshes);
    return hit && new Color().fromBufferAttribute(hit.object.geometry.attributes.color, hit.face.a).getHexString();
  }
  expect(await colourAt('Ground', -20.2, 0.2)).toBe('ff0000');
  expect(await colourAt('Ground', 20.2, 0.2)).toBe('0000ff');
  expect(await colourAt('Ground', -0.8, 0.2)).toBe('00ff00');
  expect(await colourAt('Ground', 21.2, 21.2)).toBe('ffff00');
  expect([await colourAt('Water', -20.2, 0.2), await colourAt('Water', 20.2, 0.2), land.waterLevel]).toEqual([
    '00ffff',
    undefined,
    2,
  ]);
  edit((tx) => tx.change(gradientKind, 'height', ramp('#ffffff', '#0000ff')));
  expect(await colourAt('Ground', -20.2, 0.2)).toBe('ffffff');
});

test('a hole is open to the eye, to rays and to physics', async () => {
  const { seenBy, midplay, scene } = await startTerrain({ size: 64, holes: tilesOf([2, 2], [3, 3], () => 1) });
  const engine = createEngine();
  midplay.use(colliders({ add: engine.add }));
  const meshes = groundIn(await seenBy(walkerAt(0, 0)));
  const plumb = new Raycaster(new Vector3(5.5, 50, 5.2), down);
  expect([...plumb.intersectObjects(meshes), ...plumb.intersectObject(scene)]).toEqual([]);
  expect([...trianglesIn(meshes)]).toHaveLength(2 * (32 * 32 - 4));
  expect([...engine.live].reduce((sum, { shape }) => sum + shape.indices.length / 3, 0)).toBe(2 * (32 * 32 - 4));
});

test('colliders lie on the ground, and a stroke replaces only its own piece, once it ends', async () => {
  const { land, midplay } = await startTerrain();
  const engine = createEngine();
  midplay.use(colliders({ add: engine.add }));
  expect(engine.takeCalls()).toEqual({ add: 16, remove: 0 });
  const stroke = midplay.document.begin('Raise');
  stroke.preview((tx) => tx.change(terrainKind, 'land', { sculpt: tilesOf([20, 20], [22, 22], () => 999) }));
  midplay.update(0);
  expect(engine.takeCalls()).toEqual({ add: 0, remove: 0 });
  stroke.commit();
  midplay.update(0);
  expect(engine.takeCalls()).toEqual({ add: 1, remove: 1 });
  for (const { shape, source } of engine.live) {
    expect(source).toEqual({ kind: 'terrains', id: 'land' });
    for (let at = 0; at < shape.vertices.length; at += 3 * 37) {
      const [x, y, z] = shape.vertices.subarray(at, at + 3);
      expect(y).toBe(land.heightAt(x, z));
    }
  }
});

test('a vast terrain gives colliders only near the player, and a mod’s stroke doesn’t cost it those', async () => {
  const { midplay, messages } = await startTerrain({ size: 8192 });
  const whole = midplay.use(colliders({ add: () => expect.unreachable() }));
  expect(messages().join()).toMatch(/The collider of the terrain is left out.*`near`/);
  midplay.remove(whole);

  const engine = createEngine();
  const player = new Vector3(3000, 0, -3000);
  midplay.use(colliders({ add: engine.add, near: { points: () => [player], distance: 20 } }));
  await midplay.mods.install(
    mod('pit', {
      terrains: {
        land: settingTiles(
          'sculpt',
          tilesOf([0, 0], [1, 1], () => -99),
        ),
      },
    }),
  );
  midplay.update(0);
  expect(engine.live.size).toBe(1);
  expect(messages()).toEqual([]);
});

test('removing the feature leaves the scene as it was found', async () => {
  const { midplay, land, scene, seenBy } = await startTerrain({ size: 64 });
  const own = new Group();
  scene.add(own);
  const meshes = await seenBy(walkerAt(0, 0));
  const freed = new Set();
  for (const mesh of meshes) mesh.geometry.addEventListener('dispose', () => freed.add(mesh));
  midplay.remove(land);
  expect(scene.children).toEqual([own]);
  expect(freed.size).toBe(4);
  expect(land.heightAt(0, 0)).toBeUndefined();
});
