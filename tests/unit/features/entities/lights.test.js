import { entityKind, pointLight, spotLight } from 'midplay/entities';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { meshesSeen } from '../../../support/drawn.js';
import { startEntities } from '../../../support/entities.js';
import { cameraAt } from '../../../support/world.js';

const types = { pointLight, spotLight };

/** The lights that a renderer would compile into its shaders. */
function drawnLights({ scene }, camera = cameraAt([0, 2, 5], [0, 0, 0])) {
  scene.updateMatrixWorld();
  meshesSeen(scene, camera);
  const lights = [];
  scene.traverseVisible((node) => node.isLight && node.layers.test(camera.layers) && lights.push(node));
  return lights;
}

const shining = (game, camera) => drawnLights(game, camera).filter(({ intensity }) => intensity > 0);

test('adding, editing, moving and switching a light keep the same lights in the scene', async () => {
  const wires = { w: { on: 'entered', target: 'lamp', action: 'toggle' } };
  const game = await startEntities({ zone: { type: 'zone', wires } }, { types });
  const pool = drawnLights(game);
  expect([pool.length, shining(game)]).toEqual([16, []]);

  game.edit((tx) => tx.add(entityKind, 'lamp', { type: 'pointLight', position: [0, 1, 0] }));
  game.change('lamp', { fields: { color: '#ff0000', intensity: 7, range: 4 } });
  game.cast.get('lamp').object.position.x = 1;
  const described = shining(game).map((light) => [
    light.color.getHex(),
    light.intensity,
    light.distance,
    ...light.position,
  ]);
  expect(described).toEqual([[0xff0000, 7, 4, 1, 1, 0]]);

  game.cast.get('zone').emit('entered');
  game.change('lamp', { fields: { intensity: 9 } });
  expect(shining(game)).toEqual([]);
  game.cast.get('zone').emit('entered');
  expect(shining(game).map(({ intensity }) => intensity)).toEqual([9]);
  expect(drawnLights(game).map(({ id }) => id)).toEqual(pool.map(({ id }) => id));
});

test('a spot light points where its entity is turned, and the nearest of many lights shine', async () => {
  const row = Array.from({ length: 40 }, (_, index) => [
    `l${index}`,
    { type: 'pointLight', position: [index * 20, 0, 0] },
  ]);
  const spot = { type: 'spotLight', position: [400, 3, 0], rotation: [0, 0, 90] };
  const game = await startEntities({ ...Object.fromEntries(row), spot }, { types });
  const lights = shining(game, cameraAt([400, 50, 1], [400, 0, 0]));
  expect(lights.every(({ position }) => Math.abs(position.x - 400) <= 80)).toBe(true);
  const { target } = lights.find(({ isSpotLight }) => isSpotLight);
  expect(target.getWorldPosition(new Vector3()).distanceTo(new Vector3(401, 3, 0))).toBeCloseTo(0);
});
