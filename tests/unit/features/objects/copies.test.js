import { objectKind } from 'midplay/objects';
import { BoxGeometry, Group, InstancedMesh, PerspectiveCamera, PointLight, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { level, mod, problemsOf } from '../../../support/levels.js';
import { at, named, play } from '../../../support/objects.js';

const hut = () => at(named('hut', new Group()), 1).add(named('wall'), at(named('roof'), 0, 2));

function listen(api) {
  const heard = [];
  api.on('add', ({ id, object, source }) => heard.push(['add', id, object.matrixWorld.elements[12], source?.name]));
  api.on('remove', ({ id }) => heard.push(['remove', id]));
  return heard;
}

test('a copy is made from the game’s object, not from its edits, and its parts have edits of their own', async () => {
  const original = hut();
  const { scene, midplay, api } = await play(
    {
      '/hut': { scale: [2, 2, 2], deleted: true },
      '/hut/roof': { position: [0, 9, 0] },
      '+a/hut': { copy: true, position: [5, 0, 0] },
      '+a/hut/wall': { visible: false },
      '+b+a/hut/roof': { copy: true, position: [0, 3, 0] },
    },
    [original],
  );
  const [, copy] = scene.children;
  expect([copy.visible, copy.position.x, copy.scale.x, original.visible]).toEqual([true, 5, 1, false]);
  expect(copy.children.map(({ visible, position, layers }) => [visible, position.y, layers.mask])).toEqual([
    [false, 0, 1],
    [true, 2, 1],
    [true, 3, 1],
  ]);
  expect([api.idOf(copy.children[1]), original.children[1].position.y]).toEqual(['+a/hut/roof', 9]);
  expect(midplay.problems).toEqual([]);
  await midplay.loadLevel(level({}, { id: 'other' }));
  expect([scene.children, original.visible, original.children.length]).toEqual([[original], true, 2]);
});

test('the game hears of copies and deletions: those at the start, later ones, and their undoing', async () => {
  const records = { '+a/hut': { copy: true, position: [5, 0, 0] }, '/shed': { deleted: true } };
  const { midplay, api, edit } = await play(records, [hut(), at(named('shed'), 9)]);
  const heard = listen(api);
  edit((tx) => {
    tx.change(objectKind, '+b/shed', { copy: true, position: [7, 0, 0] });
    tx.change(objectKind, '/hut', { deleted: true });
  });
  midplay.document.undo();
  midplay.update(0);
  expect(heard).toEqual([
    ['add', '+a/hut', 5, 'hut'],
    ['remove', '/shed'],
    ['add', '+b/shed', 7, 'shed'],
    ['remove', '/hut'],
    ['remove', '+b/shed'],
    ['add', '/hut', 1, undefined],
  ]);
});

test('a deleted object isn’t hit by a ray, even if the game shows it, and is restored with its deleted part', async () => {
  const original = hut();
  const [wall] = original.children;
  wall.layers.enable(3);
  const { scene, change } = await play({}, [original]);
  const hits = () => new Raycaster(new Vector3(1.1, 0.2, 5), new Vector3(0, 0, -1)).intersectObject(scene).length;
  change(wall, { deleted: true });
  change(original, { deleted: true });
  change(wall, { deleted: null });
  original.visible = true;
  expect(hits()).toBe(0);
  change(original, { deleted: null });
  expect([hits(), wall.layers.mask]).toEqual([1, 9]);
});

test('a copy has its original’s tags, and neither its id nor its body', async () => {
  const crate = named('crate');
  const body = new (class Body {})();
  crate.userData = { id: 'crate', body, loop: { crate }, loot: { gold: 3 } };
  const { scene, midplay } = await play({ '+a#crate': { copy: true }, '#crate': { visible: false } }, [crate]);
  expect([scene.children[1].userData, crate.visible, midplay.problems]).toEqual([{ loot: { gold: 3 } }, false, []]);
});

test('a copied coin outlasts its original, stays collected, and is back when the game rebuilds its level', async () => {
  const coin = named('coin');
  const { scene, midplay } = await play({ '+a/coin': { copy: true, position: [3, 0, 0] } }, [coin]);
  const after = (act) => {
    act();
    midplay.update(1 / 60);
    midplay.update(1 / 60);
    return scene.children.map(({ position }) => position.x);
  };
  expect(after(() => scene.remove(coin))).toEqual([3]);
  expect(after(() => scene.add(named('coin')))).toEqual([0, 3]);
  expect(after(() => scene.children[1].removeFromParent())).toEqual([0]);
  expect(midplay.problems).toEqual([]);
  expect(after(() => scene.clear().add(coin))).toEqual([0, 3]);
});

test('a copy waits for an original that loads late', async () => {
  const { scene, midplay } = await play({ '+a/hut': { copy: true }, '+a/hut/roof': { deleted: true } }, []);
  expect(problemsOf(midplay)).toMatch(/A copy of “\/hut” isn’t in the scene/);
  scene.add(hut());
  midplay.update(0);
  expect([scene.children[1].children[1].visible, midplay.problems]).toEqual([false, []]);
});

test('a mod’s copies stop at the level’s limits, and go with the mod', async () => {
  const forest = named('forest', new Group()).add(...Array.from({ length: 2999 }, () => new Group()));
  const { scene, midplay } = await play({}, [forest, named('lamp', new PointLight())]);
  const copies = (id) => Array.from({ length: 40 }, (_, n) => [`+m${n}${id}`, [{ path: ['copy'], value: true }]]);
  await midplay.mods.install(mod('many', { objects: Object.fromEntries([...copies('/forest'), ...copies('/lamp')]) }));
  midplay.update(0);
  expect(scene.children.length).toBe(2 + 6 + 32);
  expect(problemsOf(midplay)).toMatch(/(?=.*20,000 objects in copies)(?=.*32 lights in copies)/s);
  await midplay.mods.setEnabled('many', false);
  midplay.update(0);
  expect([scene.children.length, midplay.problems]).toEqual([2, []]);
});

test('a mod’s copies give way to the level’s own, and instances count', async () => {
  const grass = named('grass', new InstancedMesh(new BoxGeometry(), undefined, 200_000));
  const { scene, midplay } = await play({ '+own/late': { copy: true } }, [grass, named('lamp', new PointLight())]);
  const copies = (id) => Array.from({ length: 40 }, (_, n) => [`+m${n}${id}`, [{ path: ['copy'], value: true }]]);
  await midplay.mods.install(mod('many', { objects: Object.fromEntries([...copies('/grass'), ...copies('/lamp')]) }));
  midplay.update(0);
  scene.add(named('late', new PointLight()));
  midplay.update(0);
  const count = (name) => scene.getObjectsByProperty('name', name).length - 1;
  expect(['grass', 'lamp', 'late'].map(count)).toEqual([2, 31, 1]);
});

test('a long chain of tokens that several copies share is looked up in one pass', async () => {
  const names = ['a', 'b', 'c', 'd'];
  const records = Object.fromEntries(names.map((name) => [`+t/${name}`, { copy: true }]));
  const chained = { ...records, [`${'+t'.repeat(16)}/x`]: { visible: false } };
  const { midplay } = await play(
    chained,
    names.map((name) => named(name)),
  );
  expect(midplay.problems.length).toBe(1);
});

test('a group’s model that loads late is in its copy too, and is deleted with it', async () => {
  const holder = named('hut', new Group());
  const { scene, midplay } = await play({ '+a/hut': { copy: true }, '/hut': { deleted: true } }, [holder]);
  const [model, camera] = [named('wall'), new PerspectiveCamera()];
  holder.add(model, camera);
  midplay.update(0);
  const masks = [model, camera, scene.children[1].children[0]].map(({ layers }) => layers.mask);
  expect(masks).toEqual([0, 1, 1]);
  scene.add(model);
  midplay.update(0);
  expect(model.layers.mask).toBe(1);
});
