import { meshGround } from 'midplay/curves';
import * as THREE from 'three';
import { expect, test } from 'vitest';
import {
  block,
  cornersByThree,
  cornersOf,
  createDrawnLod,
  createFigure,
  createInstancedFence,
  Lamp,
} from '../../support/awkward-models.js';
import { line, startCurves } from '../../support/curves.js';
import { meshesSeen } from '../../support/drawn.js';
import { named } from '../../support/room-kit.js';
import { at, startRooms } from '../../support/rooms.js';

const lined = (length, rule) => ({
  curves: { a: { ...line(length), rules: { r: { prefabs: [{ id: 'it' }], ...rule } } } },
});
const prop = { props: { one: { prefab: 'it', position: [10, 0, 0] } } };
const messages = ({ midplay }) => midplay.problems.map(({ message }) => message);

function picks({ runtime, scene }, x, y) {
  scene.updateMatrixWorld();
  return !!runtime.placements.pick(new THREE.Ray(new THREE.Vector3(x, y, 9), new THREE.Vector3(0, 0, -1)));
}

test('an instanced fence is fitted by its whole length, and picked by any slat', async () => {
  const game = await startCurves(lined(39, { mode: 'fit' }), { prefabs: { it: createInstancedFence() } });
  expect(game.paths.instances()).toHaveLength(10);
  expect(cornersByThree(game.scene)).toEqual([0, 0, -0.05, 39, 1, 0.05]);
  expect([picks(game, 0.1, 0.5), picks(game, 0.1, 1.1)]).toEqual([true, false]);
});

test('a skinned figure is measured, drawn and picked at its drawn size, wherever its prefab stands', async () => {
  const figure = createFigure().translateZ(7);
  new THREE.Group().translateY(5).add(figure);
  const game = await startCurves(prop, { prefabs: { it: figure } });
  expect(cornersOf(game.paths.instances()[0].bounds)).toEqual([-0.2, 0, -0.2, 0.2, 1.8, 0.2]);
  expect(cornersByThree(game.scene)).toEqual([9.8, 0, -0.2, 10.2, 1.8, 0.2]);
  expect([picks(game, 10, 1.7), picks(game, 10, 1.9)]).toEqual([true, false]);
});

test('a mirrored mesh with several materials is picked only by the faces that are drawn', async () => {
  const mesh = block(2, 2, 2, 3);
  mesh.material = Array.from({ length: 6 }, () => mesh.material.clone());
  mesh.scale.x = -1;
  const game = await startCurves(prop, { prefabs: { it: mesh } });
  expect([picks(game, 7, 0), picks(game, 13, 0)]).toEqual([true, false]);
  mesh.material[4].visible = false;
  expect(picks(game, 7, 0)).toBe(false);
});

test.each([0, 30, 100])('an LOD last drawn from %d away has all its levels as a prefab', async (distance) => {
  const { scene, paths } = await startCurves(prop, { prefabs: { it: createDrawnLod(distance) } });
  const camera = new THREE.PerspectiveCamera();
  const seenFrom = (z) => {
    camera.position.set(10, 0, z);
    return meshesSeen(scene, camera).map(({ name }) => name);
  };
  expect([5, 25, 60].map(seenFrom)).toEqual([['near'], ['middle'], ['far']]);
  expect(paths.instances()[0].bounds.max.y).toBe(3);
});

test('a subclass with a light is drawn, and so are the props after it', async () => {
  const props = { ...prop.props, two: { prefab: 'crate' } };
  const game = await startCurves({ props }, { prefabs: { it: new Lamp({ color: 'red' }), crate: block(1, 1, 1) } });
  const shining = game.scene.getObjectsByProperty('isLight', true).filter(({ intensity }) => intensity > 0);
  const counts = [game.scene.getObjectsByProperty('isMesh', true).length, shining.length];
  expect([counts, messages(game)]).toEqual([[2, 1], []]);
});

test('a prefab leaves out a deleted part, and is drawn although it is deleted itself', async () => {
  const remove = (object) => Object.assign(object, { visible: false }).traverse(({ layers }) => layers.disableAll());
  const whole = new THREE.Group().add(block(1, 1, 1), block(9, 9, 9));
  remove(whole.children[1]);
  remove(whole);
  const { scene } = await startCurves(prop, { prefabs: { it: whole } });
  expect(scene.getObjectsByProperty('isMesh', true).map(({ layers }) => layers.mask)).toEqual([1]);
});

/** As glTF-Transform leaves a tree 4 high: its vertices about its middle, and the difference in its node. */
function createQuantizedTree() {
  const tree = block(0.5, 2, 0.5).translateY(2);
  const integers = Int16Array.from(tree.geometry.attributes.position.array, (part) => part * 32767);
  tree.geometry.setAttribute('position', new THREE.BufferAttribute(integers, 3, true));
  tree.scale.setScalar(2);
  return tree;
}

test('a quantized node says why it is buried, and stands once it is in a group', async () => {
  const game = await startCurves(prop, { prefabs: { it: createQuantizedTree() } });
  expect(messages(game)).toEqual([expect.stringMatching(/"it" stands half buried.*quantizing/)]);
  game.paths.registerPrefab('it', new THREE.Group().add(createQuantizedTree()));
  game.midplay.update(0);
  expect([cornersOf(game.paths.instances()[0].bounds), messages(game)]).toEqual([[-0.5, 0, -0.5, 0.5, 4, 0.5], []]);
});

const slab = (y) => block(100, 1, 100, 0, y - 0.5);

test.each([
  ['raised with it', (group, terrain) => group.add(terrain), 6],
  ['beside it', () => {}, 1],
])('in a raised group, posts stand on a ground that is %s', async (_, arrange, height) => {
  const [scene, terrain] = [new THREE.Group().translateY(5), slab(1)];
  arrange(scene, terrain);
  const ground = meshGround(terrain);
  const { paths } = await startCurves(lined(10, { count: 2, ground: 'upright' }), {
    scene,
    ground,
    prefabs: { it: slab(0) },
  });
  expect(paths.instances().map(({ matrix }) => matrix.elements[13] + 5)).toEqual([height, height]);
  expect(ground(0, 0)).toBeCloseTo(height);
});

test('the ground is what is drawn, unless nothing is', () => {
  const [hidden, unpainted, deleted] = [slab(7), slab(8), slab(9)];
  hidden.visible = unpainted.material.visible = false;
  deleted.layers.mask = 0;
  const land = new THREE.Group().add(hidden, unpainted, deleted);
  expect(meshGround(land)(0, 0)).toBe(8);
  const ground = meshGround(land.add(slab(0), createInstancedFence(), createDrawnLod(100).translateZ(9)));
  expect([ground(20, 0), ground(1.9, 0), ground(0, 9)]).toEqual([0, 1, 3]);
});

test('a solid of several meshes is measured by them all', async () => {
  const wall = named('solid:wall', undefined, [0, 0, 4]).add(block(4, 3, 0.2, -2, 1.5), block(4, 3, 0.2, 2, 1.5));
  const room = new THREE.Group().add(block(8, 0.2, 8), wall, named('socket:north', undefined, [0, 0, -4], 180));
  const { building } = await startRooms({ a: at('room', 0, 0) }, { prefabs: { room } });
  expect(building.colliders().map(({ bounds }) => cornersOf(bounds))).toEqual([[-4, 0, 3.9, 4, 3, 4.1]]);
});

test('a room with markers and no sockets says that they may have been optimised away', async () => {
  const object = new THREE.Group().add(block(8, 0.2, 8), named('box:all', block(8, 3, 8)));
  const game = await startRooms({ a: at('room', 0, 0) }, { prefabs: { room: object } });
  expect(messages(game)).toEqual([expect.stringMatching(/no sockets.*optimiser/)]);
  game.building.registerPrefab('room', { object, sockets: {} });
  game.midplay.update(0);
  expect(messages(game)).toEqual([]);
});
