import { join } from 'node:path';
import newest from '@dimforge/rapier3d-compat';
import { entities, entityKind } from 'midplay/entities';
import { rapierColliders } from 'midplay/physics/rapier';
import { propKind, world } from 'midplay/world';
import * as THREE from 'three';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { peerFolders } from '../../../support/oldest.js';
import { zones } from '../../../support/physics.js';
import { box, startGame } from '../../../support/world.js';

const { default: oldest } = await import(join(peerFolders.oldest(), '@dimforge/rapier3d-compat/rapier.es.js'));
await Promise.all([newest.init(), oldest.init()]);
const xyz = ([x, y, z]) => ({ x, y, z });

describe.each([newest, oldest].map((RAPIER) => [RAPIER.version(), RAPIER]))('Rapier %s', (_, RAPIER) => {
  const { ColliderDesc, RigidBodyDesc } = RAPIER;

  async function start(props = {}, prefabs = { slab: box(4, 1, 4) }, options = undefined) {
    const game = await startGame({ props });
    game.midplay.use(world({ scene: game.scene, prefabs }));
    const physics = new RAPIER.World({ x: 0, y: -10, z: 0 });
    // Before Midplay is disposed, which must then leave it alone.
    onTestFinished(() => physics.free());
    const solids = game.midplay.use(rapierColliders(RAPIER, physics, options));
    const own = game.midplay.use(zones());
    function step(count = 1) {
      for (let frame = 0; frame < count; frame++) {
        physics.step();
        game.midplay.update(1 / 60);
      }
      return own.takeHeard();
    }
    function addBody(description, position, shape = ColliderDesc.ball(0.5)) {
      const body = physics.createRigidBody(description.setTranslation(...position));
      physics.createCollider(shape, body);
      return body;
    }
    return { ...game, physics, solids, own, step, addBody };
  }

  test.each(['box', 'hull', 'mesh'])('a body sleeps on a %s, and falls when that moves or goes', async (collider) => {
    const props = {
      a: { prefab: 'slab', position: [0, 0, 0] },
      b: { prefab: 'slab', position: [10, 0, 0], scale: [1, 3, 1] },
    };
    const { step, addBody, edit } = await start(props, { slab: { object: box(4, 1, 4), collider } });
    const bodies = [0, 10].map((x) => addBody(RigidBodyDesc.dynamic(), [x, 3, 0], ColliderDesc.cuboid(0.5, 0.5, 0.5)));
    step(300);
    expect(bodies.map((body) => [body.isSleeping(), body.translation().y])).toEqual(
      [1, 2].map((y) => [true, expect.closeTo(y, 1)]),
    );
    edit((tx) => tx.change(propKind, 'a', { position: [0, 0, 50] }));
    edit((tx) => tx.remove(propKind, 'b'));
    step(60);
    for (const body of bodies) expect(body.translation().y).toBeLessThan(-1);
  });

  test('flat and tiny models hold a body up or let it by, and break nothing', async () => {
    const geometries = [
      new THREE.PlaneGeometry(9, 9, 4, 4).rotateX(-Math.PI / 2),
      new THREE.BoxGeometry(2, 0, 0),
      new THREE.BoxGeometry(0, 0, 0),
    ];
    const prefabs = Object.fromEntries(
      ['box', 'hull', 'mesh'].flatMap((collider) =>
        geometries.map((geometry, index) => [`${collider}${index}`, { object: new THREE.Mesh(geometry), collider }]),
      ),
    );
    const props = Object.fromEntries(
      Object.keys(prefabs).map((prefab, index) => [prefab, { prefab, position: [index * 20, 0, 0] }]),
    );
    const { step, addBody, messages } = await start(props, prefabs);
    const heights = Object.values(props).map(({ position: [x] }) => addBody(RigidBodyDesc.dynamic(), [x, 1, 0.1]));
    step(120);
    expect(heights.map((body) => body.translation().y > 0.4)).toEqual([
      true,
      false,
      false,
      true,
      false,
      false,
      true,
      false,
      false,
    ]);
    expect(messages()).toEqual([]);
  });

  test('the game sets friction, finds a collider’s source, and gets its world back empty', async () => {
    const configure = (description, { source }) => description.setFriction(source.id === 'ice' ? 0 : 1);
    const { physics, solids, step, midplay } = await start(
      { ice: { prefab: 'slab', position: [0, 0, 0] } },
      undefined,
      { configure },
    );
    const own = physics.createCollider(ColliderDesc.ball(1).setTranslation(50, 0, 0));
    step();
    const { collider } = physics.castRay(new RAPIER.Ray(xyz([0, 9, 0]), xyz([0, -1, 0])), 20, true);
    expect([solids.sourceOf(collider), collider.friction(), solids.sourceOf(own)]).toEqual([
      { kind: 'props', id: 'ice' },
      0,
      undefined,
    ]);
    midplay.remove(solids);
    expect(physics.colliders.len()).toBe(1);
  });

  test.each(['box', 'sphere', 'cylinder'])(
    'a body of two colliders falls through a %s, in and out once',
    async (shape) => {
      const { physics, own, step, addBody } = await start();
      own.set('zone', shape, [0, 0, 0]);
      const body = addBody(RigidBodyDesc.dynamic(), [0, 4, 0]);
      physics.createCollider(
        ColliderDesc.convexHull(new THREE.IcosahedronGeometry(0.5).attributes.position.array).setTranslation(0, 1, 0),
        body,
      );
      expect([step(20), step(30), step(60)]).toEqual([[], ['entered zone'], ['left zone']]);
    },
  );

  test.each([true, false])('a character walks in and out, whether or not it has a body (%s)', async (hasBody) => {
    const { physics, solids, own, step, addBody } = await start();
    own.set('zone', 'box', [0, 0, 0]);
    step(3);
    const capsule = ColliderDesc.capsule(0.5, 0.5);
    const body = hasBody && addBody(RigidBodyDesc.kinematicPositionBased(), [-5, 0, 0], capsule);
    const collider = body ? body.collider(0) : physics.createCollider(capsule.setTranslation(-5, 0, 0));
    const isSolid = (other) => solids.sourceOf(other)?.id !== 'zone';
    const controller = physics.createCharacterController(0.01);
    expect(step(300)).toEqual([]);
    const heard = Array.from({ length: 10 }, () => {
      controller.computeColliderMovement(collider, xyz([1, 0, 0]), undefined, undefined, isSolid);
      const next = xyz([collider.translation().x + controller.computedMovement().x, 0, 0]);
      if (body) body.setNextKinematicTranslation(next);
      else collider.setTranslation(next);
      return step().join();
    });
    expect(heard).toEqual(['', '', 'entered zone', '', '', '', '', 'left zone', '', '']);
  });

  test('a body that stays inside an entity’s volume enters it afresh after a respawn, and not after an edit', async () => {
    const { midplay, step, addBody, edit } = await start();
    const heard = [];
    const spawn = (zone) => void ['entered', 'left'].map((event) => zone.on(event, () => heard.push(event)));
    const cast = midplay.use(entities({ types: { zone: { volume: 'box', spawn } } }));
    edit((tx) => tx.add(entityKind, 'a', { type: 'zone', scale: [4, 4, 4] }));
    addBody(RigidBodyDesc.kinematicPositionBased(), [0, 0, 0]);
    step(3);
    edit((tx) => tx.change(entityKind, 'a', { name: 'Hall', scale: [5, 5, 5] }));
    step(3);
    expect(heard).toEqual(['entered']);
    cast.respawn();
    step(3);
    expect(heard).toEqual(['entered', 'entered']);
  });

  test('scenery fires nothing, nor does what the game leaves out', async () => {
    const isVisitor = (collider) => collider.friction() !== 0;
    const { physics, own, step, addBody } = await start({ a: { prefab: 'slab', position: [0, 0, 0] } }, undefined, {
      isVisitor,
    });
    physics.createCollider(ColliderDesc.cuboid(9, 0.1, 9));
    addBody(RigidBodyDesc.fixed(), [0, 0, 0]);
    addBody(RigidBodyDesc.dynamic(), [1, 1, 1], ColliderDesc.ball(0.5).setFriction(0));
    addBody(RigidBodyDesc.kinematicPositionBased(), [0, 0, 0], ColliderDesc.ball(1).setCollisionGroups(0));
    step();
    own.set('zone', 'box', [0, 0, 0]);
    own.set('other', 'sphere', [1, 0, 0]);
    expect(step(30)).toEqual([]);
  });

  test('a volume that is edited round a sleeping body fires only when the body’s side of it changes', async () => {
    const { physics, own, step, addBody, midplay } = await start({ a: { prefab: 'slab', position: [0, 0, 0] } });
    const body = addBody(RigidBodyDesc.dynamic(), [0, 1, 0]);
    step(300);
    expect(body.isSleeping()).toBe(true);
    const heardAfter = (...zone) => {
      own.set('zone', ...zone);
      // As in the editor, while the game is paused.
      for (let frame = 0; frame < 3; frame++) midplay.update(0);
      return step(3);
    };
    expect(heardAfter('box', [0, 1, 0])).toEqual(['entered zone']);
    expect(heardAfter('box', [1, 1, 0])).toEqual([]);
    expect(heardAfter('sphere', [0, 1, 0], 9)).toEqual([]);
    expect(heardAfter('sphere', [20, 1, 0], 9)).toEqual(['left zone']);
    expect(heardAfter('box', [0, 1, 0])).toEqual(['entered zone']);
    expect(heardAfter()).toEqual(['left zone']);
    expect(heardAfter('box', [0, 1, 0])).toEqual(['entered zone']);
    physics.removeRigidBody(body);
    addBody(RigidBodyDesc.dynamic(), [50, 1, 0]);
    expect(step()).toEqual(['left zone']);
  });

  test('an update asks Rapier about what moves, and not about each sensor', async () => {
    const { physics, own, step, addBody } = await start();
    for (let index = 0; index < 500; index++) own.set(`zone${index}`, 'box', [index * 10, 0, 0]);
    addBody(RigidBodyDesc.dynamic(), [0, 100, 0]);
    step(2);
    const asked = ['intersectionsWithShape', 'forEachCollider'].map((name) => vi.spyOn(physics, name));
    step(10);
    expect(asked.map(({ mock }) => mock.calls.length)).toEqual([10, 0]);
  });
});
