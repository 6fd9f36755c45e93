import { defineFeature, valueKind } from 'midplay';
import { curves } from 'midplay/curves';
import { noise } from 'midplay/noise';
import { objectKind, objects } from 'midplay/objects';
import { planets } from 'midplay/planets';
import { rooms } from 'midplay/rooms';
import { Scene } from 'three';
import { expect, test } from 'vitest';
import { crateKind, level, start } from '../support/levels.js';
import { named } from '../support/objects.js';

const records = {
  objects: { '/lamp': { position: [1, 0, 0] }, '+a/lamp': { copy: true }, '/gone': { visible: false } },
  props: { crate: { prefab: 'missing' }, broken: { prefab: 7 } },
  rooms: { hall: { prefab: 'missing' } },
  planets: { home: {} },
};

test.each(Object.entries({ objects, curves, rooms, planets }))(
  'removing %s leaves the scene, the problems and the file as if it had never been used',
  async (_, feature) => {
    const scene = new Scene().add(named('lamp'));
    const midplay = await start(records);
    const state = () => {
      scene.updateMatrixWorld();
      return [
        scene.toJSON(),
        midplay.problems,
        midplay.document.kinds.map(({ name }) => name),
        midplay.document.save(),
      ];
    };
    const before = state();
    for (let turn = 0; turn < 2; turn++) {
      const api = midplay.use(feature({ scene }));
      midplay.update(0);
      expect(state()).not.toEqual(before);
      midplay.remove(api);
      midplay.remove(api);
      midplay.update(0);
      expect([state(), feature.isUsed(midplay.document)]).toEqual([before, false]);
    }
  },
);

test('a removed feature hears nothing more, and one that fails to start leaves nothing behind', async () => {
  const heard = [];
  const listening = defineFeature('listening', (context, fails) => {
    context.watch(crateKind, (ids) => heard.push(...ids));
    context.onUpdate(() => heard.push('update'));
    context.on('change', () => heard.push('change'));
    context.onDispose(() => heard.push('end'));
    context.report('key', { message: 'Something is amiss.' });
    if (fails) throw new Error('No start.');
    return { complain: () => context.report('late', { message: 'Too late.' }) };
  });
  const midplay = await start();
  expect(() => midplay.use(listening(true))).toThrow('No start.');
  const api = midplay.use(listening(false));
  midplay.remove(api);
  api.complain();
  midplay.document.edit('Add', (tx) => tx.add(crateKind, 'a', { weight: 1 }));
  midplay.update(1);
  expect([heard, midplay.problems]).toEqual([['end', 'end'], []]);
});

test('edits that were made through a removed feature are still saved and undone', async () => {
  const lamp = named('lamp');
  const scene = new Scene().add(lamp);
  const midplay = await start();
  const api = midplay.use(objects({ scene }));
  midplay.document.edit('Move', (tx) => tx.change(objectKind, '/lamp', { position: [1, 0, 0] }));
  midplay.remove(api);
  expect(midplay.document.save()).toContain('/lamp');
  midplay.use(objects({ scene }));
  expect(lamp.position.x).toBe(1);
  midplay.document.undo();
  midplay.update(0);
  expect(lamp.position.x).toBe(0);
});

test('what two features share lasts until the second is removed', async () => {
  const midplay = await start();
  const sky = midplay.use(planets({ scene: new Scene() }));
  const sampling = midplay.use(noise());
  const sample = () =>
    sampling.sample({ nodes: { a: { type: 'perlin' } }, output: 'a' }, { shape: 'sphere', columns: 4, rows: 2 });
  midplay.remove(sky);
  expect((await sample()).values.length).toBe(8);
  midplay.remove(sampling);
  await expect(sample()).rejects.toThrow();
});

test('remove says so when it is given a feature in place of what `use` returned', async () => {
  const midplay = await start();
  const feature = objects({ scene: new Scene() });
  midplay.use(feature);
  expect(() => midplay.remove(feature)).toThrow(/what this Midplay’s `use` returned/);
});

test('remove refuses to guess between features that returned the same thing, and leaves tuning running', async () => {
  const midplay = await start();
  const [player, watching] = [{ speed: 1 }, defineFeature('a', ({ watch }) => watch(valueKind, () => {}))];
  midplay.tune('player', player, { speed: {} });
  midplay.remove(midplay.use(watching()));
  await midplay.loadLevel(level({ values: { player: { speed: 4 } } }));
  expect(player.speed).toBe(4);
  midplay.use(watching());
  expect(() => midplay.remove(midplay.use(defineFeature('b', () => {})()))).toThrow(/a and b returned the same thing/);
});
