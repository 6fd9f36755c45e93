import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import RAPIER from '@dimforge/rapier3d-compat';
import { Body, Sphere, Vec3 } from 'cannon-es';
import { rapierColliders } from 'midplay/physics/rapier';
import { propKind } from 'midplay/world';
import { CylinderGeometry, Mesh } from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { root } from '../../../../scripts/entries.mjs';
import { startEntities } from '../../../support/entities.js';
import { startPhysics } from '../../../support/physics.js';
import { box } from '../../../support/world.js';

test('the manual’s cannon-es sample holds a ball on a box, a mirrored hull and a mesh, until they go', async () => {
  const samples = readFileSync(`${root}docs/physics.md`, 'utf8').split(/^```\w*\r?\n/m);
  const file = `${root}.cache/cannon-sample.ts`;
  mkdirSync(`${root}.cache`, { recursive: true });
  writeFileSync(
    file,
    samples.find((sample) => sample.includes(`from 'cannon-es'`)),
  );

  const drum = new Mesh(new CylinderGeometry(2, 2, 1, 8));
  drum.scale.x = -1;
  const prefabs = {
    box: box(4, 1, 4),
    hull: { object: drum, collider: 'hull' },
    mesh: { object: drum, collider: 'mesh' },
  };
  const props = Object.fromEntries(
    Object.keys(prefabs).map((prefab, index) => [prefab, { prefab, position: [index * 9, 0, 0] }]),
  );
  const { midplay, edit } = await startPhysics({ props }, prefabs);
  vi.stubGlobal('midplay', midplay);
  onTestFinished(() => vi.unstubAllGlobals());
  const { physicsWorld } = await import(file);

  const balls = [0, 9, 18].map(
    (x) => new Body({ mass: 1, shape: new Sphere(0.5), position: new Vec3(x + 0.3, 1.5, 0.2) }),
  );
  for (const ball of balls) physicsWorld.addBody(ball);
  function heightsAfterASecond() {
    for (let step = 0; step < 60; step++) physicsWorld.step(1 / 60);
    return balls.map(({ position }) => position.y);
  }
  expect(heightsAfterASecond()).toEqual(balls.map(() => expect.closeTo(1, 1)));
  edit((tx) => Object.keys(props).map((id) => tx.remove(propKind, id)));
  expect(Math.max(...heightsAfterASecond())).toBeLessThan(-3);
});

test('under Rapier, a ball in a zone fires its wires, and the door that it rests on goes where the game puts it', async () => {
  const wires = {
    in: { on: 'entered', target: 'door', action: 'open' },
    out: { on: 'left', target: 'door', action: 'close' },
  };
  const game = await startEntities({ zone: { type: 'zone', scale: [4, 4, 4], wires }, door: { type: 'door' } });
  const { midplay, cast, heard, change } = game;
  await RAPIER.init();
  const physics = new RAPIER.World({ x: 0, y: -10, z: 0 });
  midplay.use(rapierColliders(RAPIER, physics));
  const ball = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 4, 0));
  const collider = physics.createCollider(RAPIER.ColliderDesc.ball(0.5), ball);
  const visitors = [];
  cast.get('zone').on('entered', (other) => visitors.push(other));
  function heardIn(frames) {
    heard();
    for (let frame = 0; frame < frames; frame++) {
      physics.step();
      midplay.update(1 / 60);
    }
    return heard();
  }
  expect([heardIn(300), ball.translation().y]).toEqual([['open door'], expect.closeTo(1, 1)]);
  change('zone', { scale: [5, 5, 5] });
  expect(heardIn(5)).toEqual([]);
  cast.get('door').object.position.x = 20;
  expect(heardIn(90)).toEqual(['close door']);
  expect(visitors.map((other) => other === collider)).toEqual([true]);
});
