import { AmbientLight, Frustum, Group, PointLight, Sphere, SpotLight, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { meshesSeen } from '../../support/drawn.js';
import { box, cameraAt, grid, heapKind, startWorld } from '../../support/world.js';

const lampOf = (light) => new Group().add(box(), light.translateY(3));
const lightsIn = (scene) => scene.getObjectsByProperty('isLight', true);
const shining = (scene) => lightsIn(scene).filter(({ intensity }) => intensity > 0);
const placeOf = (object) => new Vector3().setFromMatrixPosition(object.matrixWorld).toArray();
const lookFrom = (scene, position) => meshesSeen(scene, cameraAt(position, [999, 0, 0]));
const frustumOf = (camera) =>
  new Frustum().setFromProjectionMatrix(camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse));
const start = (it, points, options) =>
  startWorld({ heaps: { a: { prefab: 'it', points } } }, { prefabs: { it }, ...options });

test('of 1,600 lamps the nearest in view shine, from the same eight lights wherever the camera is', async () => {
  // Far enough apart that no two of the nearest are all but level.
  const points = grid(40).map(([x, y, z]) => [x * 50, y, z * 50]);
  const { scene, edit } = await start(lampOf(new PointLight('red', 7, 12)), points);
  const lights = lightsIn(scene);
  for (const eye of [new Vector3(155, 130, 212.5), new Vector3(-770, 140, 561.5)]) {
    const camera = cameraAt(eye.toArray(), [eye.x, 0, eye.z - 0.01]);
    camera.fov = 100;
    camera.updateProjectionMatrix();
    expect(meshesSeen(scene, camera).every(({ isInstancedMesh }) => isInstancedMesh)).toBe(true);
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

/** The most that any lamp's intensity changes from one camera to the next, and the lamps that shine for each. */
function follow(scene, cameras) {
  const frames = cameras.map((camera) => {
    meshesSeen(scene, camera);
    const frustum = frustumOf(camera);
    const reachesView = (place) =>
      frustum.intersectsSphere(new Sphere(new Vector3(...place.split(',').map(Number)), 8));
    return { reachesView, lit: new Map(shining(scene).map((light) => [String(placeOf(light)), light.intensity])) };
  });
  const steps = frames.slice(1).flatMap(({ lit, reachesView }, at) => {
    const before = frames[at].lit;
    return [...lit.keys(), ...before.keys()]
      .filter(reachesView)
      .map((place) => Math.abs((lit.get(place) ?? 0) - (before.get(place) ?? 0)));
  });
  return { mostChange: Math.max(...steps), lit: frames.map(({ lit }) => lit) };
}

const streetLamps = grid(10).map(([x, y, z]) => [x * 4 + 1, y, z * 4 + 1]);

test('under a chase camera the lamps in view shine, and not those beneath it', async () => {
  const { scene } = await start(lampOf(new PointLight('white', 1, 8)), streetLamps);
  const camera = Object.assign(cameraAt([9, 9, 9], [0, 0, 0]), { fov: 40 });
  camera.updateProjectionMatrix();
  const [lit] = follow(scene, [camera]).lit;
  const frustum = frustumOf(camera);
  const places = shining(scene).map((light) => new Vector3(...placeOf(light)));
  expect(places.filter((place) => frustum.intersectsSphere(new Sphere(place, 2)))).toHaveLength(8);
  expect(lit.get('1,3,1')).toBe(1);
});

test('a lamp that doesn’t reach the view gives way to one that does, however far off that is', async () => {
  const { scene } = await start(
    lampOf(new PointLight('white', 1, 8)),
    [
      [-9, 0, 0],
      [900, 0, 0],
    ],
    { lights: 1 },
  );
  lookFrom(scene, [0, 3, 0]);
  expect(shining(scene).map((light) => [placeOf(light), light.intensity])).toEqual([[[900, 3, 0], 1]]);
});

test('as a camera turns on the spot, the lights pass to other lamps without a jump', async () => {
  const { scene } = await start(lampOf(new PointLight('white', 1, 8)), streetLamps);
  const cameras = Array.from({ length: 1800 }, (_, step) => {
    const angle = (step / 1800) * Math.PI;
    return cameraAt([0, 2, 0], [Math.cos(angle), 2, Math.sin(angle)]);
  });
  const { mostChange, lit } = follow(scene, cameras);
  // Only the lamp overhead shines both ways.
  expect([...lit[0].keys()].filter((place) => lit.at(-1).has(place))).toEqual(['1,3,1']);
  expect(mostChange).toBeLessThan(0.15);
});

test('over a ring of lamps, most of the pool shines and a small step changes little', async () => {
  const ring = Array.from({ length: 12 }, (_, at) =>
    [Math.cos, () => 0, Math.sin].map((of) => 10 * of((at * Math.PI) / 6)),
  );
  const { scene } = await start(lampOf(new PointLight('white', 1)), ring);
  const cameras = [-0.01, 0, 0.01].map((x) => cameraAt([x, 30, 0], [x, 0, -0.001]));
  const { mostChange, lit } = follow(scene, cameras);
  expect(mostChange).toBeLessThan(0.05);
  for (const lamps of lit)
    expect([...lamps.values()].reduce((sum, intensity) => sum + intensity, 0)).toBeGreaterThan(4);
});

test('a light for the whole scene never fades, wherever its lamps are', async () => {
  const { scene } = await start(lampOf(new AmbientLight('white', 2)), [
    [0, 0, 0],
    [10, 0, 0],
  ]);
  for (let x = 3; x < 7; x += 0.25) {
    lookFrom(scene, [x, 3, 0]);
    expect(lightsIn(scene).map(({ intensity }) => intensity)).toEqual([2]);
  }
});
