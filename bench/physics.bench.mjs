import RAPIER from '@dimforge/rapier3d-compat';
import { createMidplay } from 'midplay';
import { entities } from 'midplay/entities';
import { colliders } from 'midplay/physics';
import { rapierColliders } from 'midplay/physics/rapier';
import { propKind, world } from 'midplay/world';
import { ConeGeometry, Mesh, Scene, Vector3 } from 'three';
import { race, report } from './measure.mjs';

/** Records three units apart, in a square from the origin. */
function squareOf(count, record) {
  const side = Math.ceil(Math.sqrt(count));
  const positionOf = (index) => [(index % side) * 3, 0, Math.floor(index / side) * 3];
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`r${index}`, { ...record, position: positionOf(index) }]),
  );
}

async function start(records) {
  const midplay = await createMidplay({
    game: 'bench',
    level: { format: 'midplay', version: 1, game: 'bench', records },
  });
  midplay.use(
    world({ scene: new Scene(), prefabs: { cone: { object: new Mesh(new ConeGeometry()), collider: 'hull' } } }),
  );
  return midplay;
}

async function propsOf(count) {
  const midplay = await start({ props: squareOf(count, { prefab: 'cone' }) });
  const calls = { add: 0, remove: 0 };
  function add() {
    calls.add++;
    return () => calls.remove++;
  }
  const began = performance.now();
  midplay.use(colliders({ add }));
  const startTime = performance.now() - began;
  const player = new Vector3(30, 0, 30);
  const gesture = midplay.document.begin('Move prop');
  return {
    calls,
    startTime,
    useNear: () => midplay.use(colliders({ add() {}, near: { points: () => [player], distance: 15 } })),
    move(round) {
      gesture.preview((tx) => tx.change(propKind, 'r7', { position: [0, round + 1, 0] }));
      midplay.update(0);
    },
    idle() {
      for (let frame = 0; frame < 1000; frame++) midplay.update(0);
    },
    walk(round) {
      player.x = 30 + (round % 2) * 10;
      midplay.update(0);
    },
    dispose: () => midplay.dispose(),
  };
}

const [few, many] = [await propsOf(500), await propsOf(50_000)];
const compare = (job) => race({ few: few[job], many: many[job] }, { rounds: 101, warmUp: 50 });
report('giving an engine 50,000 props’ hulls', many.startTime, 'ms');
Object.assign(many.calls, { add: 0, remove: 0 });
many.move(-5);
report('moving one prop among 50,000: calls to remove', many.calls.remove, '', { atLeast: 1, atMost: 1 });
report('the same: calls to add', many.calls.add, '', { atLeast: 1, atMost: 1 });
const moving = await compare('move');
report('a frame of that', moving.many, 'ms');
report('the same, against 500 props', moving.many / moving.few, '× the time');
for (const level of [few, many]) level.useNear();
const idling = await compare('idle');
report('an idle frame with `near`, 50,000 props against 500', idling.many / idling.few, '× the time', { atMost: 2 });
const walking = await compare('walk');
report('a frame in which the player has gone 10 units, against 500 props', walking.many / walking.few, '× the time', {
  atMost: 2,
});
for (const level of [few, many]) level.dispose();

await RAPIER.init();
async function zonesOf(count) {
  const midplay = await start({ entities: squareOf(count, { type: 'zone' }) });
  midplay.use(entities({ types: { zone: { volume: 'box' } } }));
  const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
  midplay.use(rapierColliders(RAPIER, physics));
  for (let index = 0; index < 10; index++) {
    const body = physics.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(index * 3, 0, 0));
    physics.createCollider(RAPIER.ColliderDesc.ball(0.5), body);
  }
  physics.step();
  return () => {
    for (let frame = 0; frame < 20; frame++) midplay.update(0);
  };
}
const sensing = await race({ few: await zonesOf(100), many: await zonesOf(10_000) });
report('an update under Rapier, with 10 bodies awake among 10,000 sensors', sensing.many / 20, 'ms');
report('the same, against 100 sensors', sensing.many / sensing.few, '× the time', { atMost: 2 });
