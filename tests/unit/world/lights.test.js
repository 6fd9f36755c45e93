import { Group, PointLight, SpotLight, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { meshesSeen } from '../../support/drawn.js';
import { box, cameraAt, grid, heapKind, startWorld } from '../../support/world.js';

const lampOf = (light) => new Group().add(box(), light.translateY(3));
const lightsIn = (scene) => scene.getObjectsByProperty('isLight', true);
const shining = (scene) => lightsIn(scene).filter(({ intensity }) => intensity > 0);
const placeOf = (object) => new Vector3().setFromMatrixPosition(object.matrixWorld).toArray();
const lookFrom = (scene, position) => meshesSeen(scene, cameraAt(position, [999, 0, 0]));
const start = (it, points, options) =>
  startWorld({ heaps: { a: { prefab: 'it', points } } }, { prefabs: { it }, ...options });

test('of 1,600 lamps the nearest shine, from the same eight lights wherever the camera is', async () => {
  const points = grid(40);
  const { scene, edit } = await start(lampOf(new PointLight('red', 7, 12)), points);
  const lights = lightsIn(scene);
  for (const eye of [new Vector3(3.1, 1, 4.25), new Vector3(-15.4, 9, 11.23)]) {
    expect(lookFrom(scene, eye.toArray()).every(({ isInstancedMesh }) => isInstancedMesh)).toBe(true);
    const distanceTo = (point) => eye.distanceTo(new Vector3(...point));
    const nearest = points.map(([x, , z]) => [x, 3, z]).sort((a, b) => distanceTo(a) - distanceTo(b));
    expect(shining(scene).map(placeOf)).toEqual(nearest.slice(0, 8));
    expect(shining(scene)[0]).toMatchObject({ intensity: 7, distance: 12, color: { r: 1, g: 0, b: 0 } });
  }
  edit((tx) => tx.change(heapKind, 'a', { points: [[1, 0, 0]] }));
  expect(shining(scene).map(placeOf)).toEqual([[1, 3, 0]]);
  expect(lightsIn(scene)).toEqual(lights);
});

test('a light fades out before it is given to another lamp', async () => {
  const row = Array.from({ length: 30 }, (_, index) => [index * 10, 0, 0]);
  const { scene } = await start(lampOf(new PointLight('white', 1)), row, { lights: 4 });
  const brightness = [];
  for (let x = 100; x < 140; x += 0.05) {
    lookFrom(scene, [x, 3, 1]);
    brightness.push(shining(scene).find((light) => placeOf(light)[0] === 100)?.intensity ?? 0);
  }
  const steps = brightness.slice(1).map((now, index) => Math.abs(now - brightness[index]));
  expect([lightsIn(scene).length, brightness[0], brightness.at(-1)]).toEqual([4, 1, 0]);
  expect(Math.max(...steps)).toBeLessThan(0.05);
});

test('a spotlight aims at its own lamp’s target, whether or not that was added to the prefab', async () => {
  for (const isAdded of [true, false]) {
    const light = new SpotLight();
    light.target.position.set(0, 0, 1);
    const lamp = isAdded ? lampOf(light).add(light.target) : lampOf(light);
    const { scene } = await start(lamp, [
      [3, 0, 0],
      [7, 0, 0],
    ]);
    expect(shining(scene).map(({ target }) => placeOf(target))).toEqual([
      [3, 0, 1],
      [7, 0, 1],
    ]);
  }
});

test('the two nearest lamps that cast shadows do, and a lamp past its draw distance is dark', async () => {
  const torch = { object: lampOf(Object.assign(new PointLight(), { castShadow: true })), drawDistance: 35 };
  const at = (...xs) => xs.map((x) => [x, 0, 0]);
  const { scene } = await startWorld(
    { heaps: { a: { prefab: 'torch', points: at(10, 20, 30, 40) }, b: { prefab: 'lamp', points: at(1, 99) } } },
    { prefabs: { torch, lamp: lampOf(new PointLight()) } },
  );
  lookFrom(scene, [0, 0, 0]);
  const xs = (lights) => lights.map((light) => placeOf(light)[0]).sort((a, b) => a - b);
  expect(xs(shining(scene))).toEqual([1, 10, 20, 30, 99]);
  expect(xs(lightsIn(scene).filter(({ castShadow }) => castShadow))).toEqual([10, 20]);
});

const rowOfLamps = Array.from({ length: 12 }, (_, index) => [10 + index * 10, 0, 0]);
const brightest = (scene) => lightsIn(scene).sort((a, b) => b.intensity - a.intensity)[0];

test('lamps follow the intensity and colour of the prefab’s own light, under a camera that stands still', async () => {
  const light = new PointLight('red', 7);
  const { scene } = await start(lampOf(light), rowOfLamps);
  lookFrom(scene, [0, 3, 0]);
  light.intensity = 0;
  lookFrom(scene, [0, 3, 0]);
  expect(shining(scene)).toEqual([]);
  light.intensity = 2;
  light.color.set('blue');
  lookFrom(scene, [0, 3, 0]);
  expect(shining(scene).map(({ color }) => color.getHex())).toEqual(Array(8).fill(0x0000ff));
  expect(brightest(scene).intensity).toBe(2);
});

test('what a traversal sets on the pooled lights holds, until the prefab’s own light is set', async () => {
  const light = new PointLight('red', 8);
  const { scene, edit } = await start(lampOf(light), rowOfLamps);
  let x = 0;
  const after = (change) => {
    scene.traverse((node) => node.isLight && change(node));
    lookFrom(scene, [++x, 3, 0]);
    edit((tx) => tx.change(heapKind, 'a', { points: rowOfLamps.slice(x % 2) }));
    lookFrom(scene, [++x, 3, 0]);
    return [brightest(scene).intensity, brightest(scene).color.getHex()];
  };
  expect(after((pooled) => Object.assign(pooled, { intensity: pooled.intensity / 2 }))).toEqual([4, 0xff0000]);
  expect(after((pooled) => Object.assign(pooled, { intensity: 0 }))).toEqual([0, 0xff0000]);
  expect(after((pooled) => Object.assign(pooled, { intensity: 5 }).color.set('blue'))).toEqual([5, 0x0000ff]);
  expect([light.intensity, light.color.getHex()]).toEqual([8, 0xff0000]);
  light.intensity = 3;
  expect(after(() => {})).toEqual([3, 0x0000ff]);
});
