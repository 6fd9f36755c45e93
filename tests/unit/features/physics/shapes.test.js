import fc from 'fast-check';
import { curves } from 'midplay/curves';
import { colliders } from 'midplay/physics';
import { roomKind } from 'midplay/rooms';
import { prefabKind } from 'midplay/world';
import * as THREE from 'three';
import { expect, test } from 'vitest';
import {
  createEngine,
  extentOf,
  pointsOf,
  spreadKind,
  spreads,
  startPhysics,
  volumeOf,
  zones,
} from '../../../support/physics.js';
import { holds } from '../../../support/property.js';
import { named } from '../../../support/room-kit.js';
import { at, startRooms } from '../../../support/rooms.js';
import { box, startGame } from '../../../support/world.js';

const mesh = (geometry) => new THREE.Mesh(geometry, new THREE.MeshBasicMaterial());
const crate = () => mesh(new THREE.BoxGeometry(1, 2, 3, 3, 3, 3).translate(0, 1, 0));
const one = (prefab, pose) => ({ props: { a: { prefab, position: [0, 0, 0], ...pose } } });

test('a prop gets its box, in the world, with its scale in the shape', async () => {
  const game = await startGame(one('crate', { position: [5, 0, 0], rotation: [0, 90, 0], scale: [2, 2, 2] }));
  const engine = createEngine();
  // Before anything is placed, and in a scene that is itself moved.
  game.midplay.use(colliders({ add: engine.add }));
  game.midplay.use(curves({ scene: game.scene.translateY(10), prefabs: { crate: crate() } }));
  game.midplay.update(0);
  const half = expect.closeTo(Math.SQRT1_2, 6);
  expect([...engine.live]).toStrictEqual([
    {
      source: { kind: 'props', id: 'a' },
      position: [5, 12, 0],
      quaternion: [0, half, 0, half],
      isSensor: false,
      shape: { type: 'box', halfExtents: [1, 2, 3] },
    },
  ]);
});

test('a hull has only its corners, and a mesh its joined vertices', async () => {
  const props = { a: { prefab: 'hull', position: [0, 0, 0] }, b: { prefab: 'mesh', position: [0, 0, 0] } };
  const { engine } = await startPhysics(
    { props },
    { hull: { object: crate(), collider: 'hull' }, mesh: { object: crate(), collider: 'mesh' } },
  );
  const sizeOf = ([{ shape }]) => [shape.type, shape.vertices.length / 3, shape.indices.length / 3, volumeOf(shape)];
  expect(sizeOf(engine.of('a'))).toEqual(['hull', 8, 12, expect.closeTo(6)]);
  expect(sizeOf(engine.of('b'))).toEqual(['mesh', 56, 108, expect.closeTo(6)]);
});

test('under any matrix, mirrored or sheared, each shape is where the model is drawn and the right way out', async () => {
  const inner = mesh(new THREE.BoxGeometry(1, 2, 3)).translateX(2);
  inner.scale.x = -1;
  const object = new THREE.Group().add(inner);
  const prefabs = Object.fromEntries(['box', 'hull', 'mesh'].map((collider) => [collider, { object, collider }]));
  const { midplay, engine, edit } = await startPhysics({}, prefabs);
  midplay.use(spreads());
  const signs = [-1, 1];
  const corners = signs.flatMap((x) =>
    signs.flatMap((y) => signs.map((z) => new THREE.Vector3(2 + x / 2, y, z * 1.5))),
  );
  const entry = fc.integer({ min: -30, max: 30 }).map((tenths) => tenths / 10);
  holds(
    fc.property(
      fc.constantFrom('box', 'hull', 'mesh'),
      fc.array(entry, { minLength: 12, maxLength: 12 }),
      (prefab, rows) => {
        const matrix = new THREE.Matrix4(...rows, 0, 0, 0, 1);
        fc.pre(Math.abs(matrix.determinant()) > 0.5);
        edit((tx) => tx.set(spreadKind, 'a', [], { prefab, matrices: [matrix.toArray()] }));
        const [collider] = engine.live;
        const points = pointsOf(collider);
        expect(points).toHaveLength(8);
        for (const corner of corners) {
          const drawn = corner.clone().applyMatrix4(matrix);
          expect(Math.min(...points.map((point) => point.distanceTo(drawn)))).toBeLessThan(1e-3);
        }
        if (collider.shape.type !== 'box')
          expect(volumeOf(collider.shape)).toBeCloseTo(6 * Math.abs(matrix.determinant()), 1);
      },
    ),
  );
});

test('equal shapes share their arrays, however they are turned and whichever prefab they are of', async () => {
  const object = mesh(new THREE.ConeGeometry());
  const props = Object.fromEntries(
    Array.from({ length: 200 }, (_, index) => [
      `p${index}`,
      {
        prefab: index % 3 ? 'a' : 'b',
        position: [index, 0, 0],
        rotation: [index, index * 7.3, 0],
        scale: index % 2 ? [1, 1, 1] : [0.7, 1.3, 10],
      },
    ]),
  );
  const { engine } = await startPhysics(
    { props },
    { a: { object, collider: 'hull' }, b: { object: object.clone(), collider: 'hull' } },
  );
  const distinct = (name) => new Set([...engine.live].map(({ shape }) => shape[name])).size;
  expect([engine.live.size, distinct('vertices')]).toEqual([200, 2]);
});

test.each([
  ['a plane', new THREE.PlaneGeometry(2, 2, 3, 3).rotateX(0.7), [1, 1, 1]],
  ['a triangle', new THREE.CircleGeometry(1, 3), [1, 1, 1]],
  ['a line', new THREE.BoxGeometry(2, 0, 0), [1, 1, 1]],
  ['a point', new THREE.BoxGeometry(0, 0, 0), [1, 1, 1]],
  ['a squashed ball', new THREE.SphereGeometry(), [1, 0, 1]],
])('%s has a box and a hull with some thickness', async (_, geometry, scale) => {
  const object = mesh(geometry);
  const { midplay, engine, edit, messages } = await startPhysics(
    {},
    { box: object, hull: { object, collider: 'hull' } },
  );
  midplay.use(spreads());
  const matrices = [new THREE.Matrix4().makeScale(...scale).toArray()];
  edit((tx) => {
    for (const prefab of ['box', 'hull']) tx.set(spreadKind, prefab, [], { prefab, matrices });
  });
  expect(Math.min(...engine.of('box')[0].shape.halfExtents)).toBeGreaterThan(0);
  expect(volumeOf(engine.of('hull')[0].shape)).toBeGreaterThan(1e-9);
  expect(messages()).toEqual([]);
});

test('placeholders, bare lights, meshes with no area and "none" have no collider, and an LOD has its finest level’s', async () => {
  const lod = new THREE.LOD().addLevel(box(1, 1, 1), 0).addLevel(box(9, 9, 9), 50);
  const prefabs = {
    lod,
    light: new THREE.PointLight(),
    none: { object: crate(), collider: 'none' },
    line: { object: box(1, 0, 0), collider: 'mesh' },
  };
  const props = Object.fromEntries(
    [...Object.keys(prefabs), 'missing'].map((prefab) => [prefab, { prefab, position: [0, 0, 0] }]),
  );
  const { engine } = await startPhysics({ props }, prefabs);
  expect([...engine.live].map(extentOf)).toEqual([[-0.5, -0.5, -0.5, 0.5, 0.5, 0.5]]);
});

function arch() {
  const ramp = named('solid:ramp', undefined, [0, 0, 5]);
  ramp.rotation.x = Math.PI / 2;
  ramp.scale.set(1, 2, 0.25);
  return new THREE.Group().add(box(4, 1, 1), named('solid:left.001', box(1, 6, 1), [-3, 0, 0]), ramp);
}

test('a prefab’s markers are its colliders, until code or the editor chooses a shape', async () => {
  const { engine, edit, level, midplay } = await startPhysics(one('arch'), { arch: arch() });
  expect([...engine.live].map(extentOf)).toEqual([
    [-3.5, -3, -0.5, -2.5, 3, 0.5],
    [-1, -0.25, 3, 1, 0.25, 7],
  ]);
  level.registerPrefab('arch', { object: arch(), collider: 'box' });
  midplay.update(0);
  expect([...engine.live].map(extentOf)).toEqual([[-2, -0.5, -0.5, 2, 0.5, 0.5]]);
  edit((tx) => tx.set(prefabKind, 'arch', [], { collider: 'hull' }));
  expect([...engine.live].map(({ shape }) => shape.type)).toEqual(['hull']);
});

test('a marker is neither drawn nor picked, and rules still fit by it and stack on it', async () => {
  const rules = { r: { prefabs: [{ id: 'pebble' }], mode: 'count', count: 1, ground: 'upright', onto: 'anything' } };
  const knots = [{ position: [-3, 9, -0.1] }, { position: [-3, 9, 0.1] }];
  const { level, scene, midplay } = await startPhysics(
    { ...one('arch'), curves: { c: { knots, rules } } },
    { arch: arch(), pebble: box(0.1, 0.1, 0.1) },
  );
  expect(new THREE.Box3().setFromObject(scene).min.x).toBeCloseTo(-2);
  expect(level.pick(new THREE.Ray(new THREE.Vector3(-3, 9, 0), new THREE.Vector3(0, -1, 0)))).toBeUndefined();
  expect(level.instances()[0].bounds.min.x).toBe(-3.5);
  const paths = midplay.use(curves({ scene }));
  midplay.update(0);
  expect(paths.instances().find(({ prefab }) => prefab === 'pebble').matrix.elements[13]).toBeCloseTo(3);
});

test('a prefab made in the editor has its members’ colliders, and an edit of one changes only that', async () => {
  const parts = { left: { prefab: 'crate', position: [-5, 0, 0] }, right: { prefab: 'cone', position: [5, 0, 0] } };
  const prefabs = { crate: crate(), cone: { object: mesh(new THREE.ConeGeometry()), collider: 'hull' } };
  const { engine, edit } = await startPhysics(
    { ...one('pair', { position: [0, 10, 0] }), prefabs: { pair: { props: parts } } },
    prefabs,
  );
  expect([...engine.live].map((collider) => [collider.shape.type, extentOf(collider)])).toEqual([
    ['box', [-5.5, 10, -1.5, -4.5, 12, 1.5]],
    ['hull', [4, 9.5, -1, 6, 10.5, 1]],
  ]);
  engine.takeCalls();
  edit((tx) =>
    tx.set(prefabKind, 'pair', [], { props: { ...parts, left: { prefab: 'crate', position: [-6, 0, 0] } } }),
  );
  expect(engine.takeCalls()).toEqual({ add: 1, remove: 1 });
  edit((tx) => tx.change(prefabKind, 'pair', { collider: 'box' }));
  expect([...engine.live].map(extentOf)).toEqual([[-6.5, 9.5, -1.5, 6, 12, 1.5]]);
});

test('a room collides by its solids, or else by its mesh, and a free door’s wall goes with the join', async () => {
  const { midplay, edit, building, kit } = await startRooms({ a: at('corridor', 0, 0), lost: at('missing', 50, 0) });
  const engine = createEngine();
  midplay.use(colliders({ add: engine.add }));
  const floor = ['mesh', [-4, -0.2, -4, 4, 0, 4]];
  const north = ['box', [-4, 0, -4.25, 4, 3, -3.75]];
  const described = () => engine.of('a').map((collider) => [collider.shape.type, extentOf(collider)]);
  expect(described()).toEqual([floor, north, ['box', [-4, 0, 3.75, 4, 3, 4.25]]]);
  expect(engine.takeCalls().add).toBe(3);

  edit((tx) => tx.set(roomKind, 'b', [], at('corridor', 0, 8)));
  expect(described()).toEqual([floor, north, ['mesh', [-4, 2.5, 3.75, 4, 3, 4.25]]]);
  expect(engine.takeCalls()).toEqual({ add: 3, remove: 1 });

  building.registerPrefab('corridor', {
    object: kit.prefabs.corridor,
    solids: [{ min: [-1, -1, -4], max: [1, 0, 4], yaw: 90 }],
  });
  midplay.update(0);
  expect(described()).toEqual([north, ['box', [-4, -1, -1, 4, 0, 1]]]);
});

test('volumes are sensors, with spheres and cylinders as hulls', async () => {
  const { midplay, engine, physics } = await startPhysics();
  const own = midplay.use(zones());
  for (const shape of ['box', 'sphere', 'cylinder']) own.set(shape, shape, [0, 0, 0], 2);
  midplay.update(0);
  const [cube, sphere, cylinder] = engine.live;
  for (const collider of engine.live)
    expect([collider.isSensor, extentOf(collider)]).toEqual([true, [-1, -1, -1, 1, 1, 1]]);
  expect([cube, sphere, cylinder].map(({ shape }) => shape.type)).toEqual(['box', 'hull', 'hull']);
  expect(volumeOf(sphere.shape) / ((4 / 3) * Math.PI)).toBeGreaterThan(0.96);
  expect(volumeOf(cylinder.shape) / (2 * Math.PI)).toBeGreaterThan(0.98);
  physics.touch(sphere, 'entered');
  expect(own.takeHeard()).toEqual(['entered sphere']);
});
