import { valueKind } from 'midplay';
import { curves } from 'midplay/curves';
import { objectKind, objects } from 'midplay/objects';
import { Color, Fog, Group, Matrix4, PointLight, Scene, SpotLight } from 'three';
import { expect, test } from 'vitest';
import { level, problemsOf, start } from '../../../support/levels.js';
import { at, named, play as playWith } from '../../../support/objects.js';

const play = (records, ...children) => playWith(records, children);

test('an object is found by the game’s id wherever it is, or else by its path of names', async () => {
  const [lamp, door, odd] = [named('lamp'), named('door'), named('a/b')];
  door.userData.id = 7;
  const records = { '/street/lamp': { position: [1, 2, 3] }, '#7': { visible: false }, '/a\\/b': { scale: [2, 2, 2] } };
  const { midplay } = await play(records, named('street', new Group()).add(lamp, door), odd);
  expect([lamp.position.toArray(), door.visible, odd.scale.x]).toEqual([[1, 2, 3], false, 2]);
  expect(midplay.problems).toEqual([]);
});

test('one that arrives late gets its edits, and one that has gone is reported and its edits kept', async () => {
  const { midplay, scene } = await play({ '/house/lamp': { rotation: [0, 90, 0] } });
  expect(problemsOf(midplay)).toMatch(/no object “\/house\/lamp”/);
  const [house, lamp] = [named('house', new Group()), named('')];
  scene.add(house);
  midplay.update(0);
  house.add(lamp);
  lamp.name = 'lamp';
  midplay.update(0);
  expect(lamp.rotation.y).toBeCloseTo(Math.PI / 2);
  expect(midplay.problems).toEqual([]);
  scene.remove(house);
  midplay.update(0);
  expect(problemsOf(midplay)).toMatch(/no object/);
  expect(midplay.document.save()).toContain('/house/lamp');
});

test('twins take no edits, and the problem says how to tell them apart', async () => {
  const twins = [named('crate'), named('crate')];
  const { midplay, scene } = await play({ '/crate': { visible: false } }, ...twins);
  expect(twins.map(({ visible }) => visible)).toEqual([true, true]);
  expect(problemsOf(midplay)).toMatch(/2 objects.*own name or userData\.id/);
  scene.remove(twins[1]);
  midplay.update(0);
  expect(twins[0].visible).toBe(false);
});

test('materials, lights, fog and background are set, and reset gives back the game’s exactly', async () => {
  const [box, spot] = [named('box'), named('spot', new SpotLight(new Color(0.123, 0.5, 0.9), 2))];
  const { scene, edit } = await play({}, box, spot);
  const sky = new Color('#102030');
  Object.assign(scene, { background: sky, fog: new Fog('#102030', 1, 9) });
  const before = JSON.stringify(scene.toJSON());
  edit((tx) => {
    tx.change(objectKind, '/box', {
      materials: { 0: { color: '#ff0000', opacity: 0.5, roughness: 0.25 } },
      castShadow: true,
    });
    tx.change(objectKind, '/spot', { light: { color: '#00ff00', angle: 45 } });
    tx.change(objectKind, '/', { background: '#ffffff', fog: { far: 50 } });
  });
  expect(box.material).toMatchObject({ color: { r: 1, g: 0 }, opacity: 0.5, transparent: true, roughness: 0.25 });
  expect(spot).toMatchObject({ color: { g: 1 }, angle: Math.PI / 4 });
  expect([scene.background.getHex(), scene.fog.far, sky.getHex()]).toEqual([0xffffff, 50, 0x102030]);
  edit((tx) => {
    for (const id of ['/box', '/spot', '/']) tx.remove(objectKind, id);
  });
  expect(JSON.stringify(scene.toJSON())).toBe(before);
});

test('a material that two edited objects share comes back when both edits are gone', async () => {
  const a = named('a');
  const b = Object.assign(named('b'), { material: a.material });
  const paint = (color) => ({ materials: { 0: { color } } });
  const { edit } = await play({ '/a': paint('#ff0000'), '/b': paint('#0000ff') }, a, b);
  edit((tx) => tx.remove(objectKind, '/b'));
  expect(a.material.color.getHex()).toBe(0xff0000);
  edit((tx) => tx.remove(objectKind, '/a'));
  expect(a.material.color.getHex()).toBe(0xffffff);
});

test('the game hears of each change with the world matrix ready, and its own moves aren’t fought', async () => {
  const lamp = Object.assign(named('lamp'), { matrixAutoUpdate: false });
  const { midplay, api, edit } = await play({}, lamp);
  const heard = [];
  api.on('change', ({ object, id }) => heard.push([id, object.matrixWorld.elements[12]]));
  edit((tx) => tx.change(objectKind, '/lamp', { position: [4, 0, 0] }));
  lamp.position.x = 9;
  edit((tx) => tx.change(objectKind, '/lamp', { visible: false }));
  expect(lamp.position.x).toBe(9);
  await midplay.loadLevel(level({}, { id: 'other' }));
  expect(heard).toEqual([
    ['/lamp', 4],
    ['/lamp', 4],
    ['/lamp', 0],
  ]);
});

test('setView moves the edits to the new scene, and dispose takes them out', async () => {
  const [first, second] = [named('lamp'), named('lamp')];
  const { midplay } = await play({ '/lamp': { position: [1, 0, 0] } }, first);
  midplay.setView({ scene: new Scene().add(second) });
  midplay.update(0);
  expect([first.position.x, second.position.x]).toEqual([0, 1]);
  midplay.dispose();
  expect(second.position.x).toBe(0);
});

test('a scene from a second copy of three.js is reported', async () => {
  const { Scene: OtherScene } = await import('three/src/scenes/Scene.js');
  const midplay = await start({});
  midplay.use(objects({ scene: new OtherScene() }));
  expect(problemsOf(midplay)).toMatch(/different copies of three\.js/);
});

test('an object that is placed by its own matrix is scaled where it stands, and undo leaves it there', async () => {
  const sign = Object.assign(named('sign'), { matrixAutoUpdate: false });
  sign.matrix
    .makeRotationY(1)
    .multiply(new Matrix4().makeShear(0.2, 0, 0, 0, 0, 0))
    .setPosition(5, 1, -2);
  const made = sign.matrix.clone();
  const { midplay, change } = await play({}, sign);
  change(sign, { scale: [2, 2, 2] });
  expect(sign.matrixWorld.elements.slice(12, 15)).toEqual([5, 1, -2].map((part) => expect.closeTo(part)));
  expect(sign.matrixWorld.determinant()).toBeCloseTo(8, 0);
  midplay.document.undo();
  midplay.update(0);
  expect(sign.matrixWorld.elements).toEqual(made.elements.map((cell) => expect.closeTo(cell, 10)));
});

test('a game with bodies is asked to move one to its pose in the world, at the start and on undo too', async () => {
  const crate = at(named('crate'), 1);
  const moves = [];
  const move = (object, { position }) => moves.push([object.name, position.x]) > 0;
  const yard = at(named('yard', new Group()), 10).add(crate);
  const { midplay, change } = await playWith({ '/yard/crate': { position: [2, 0, 0] } }, [yard], { move });
  change(crate, { visible: false });
  change(crate, { position: [5, 0, 0] });
  midplay.document.undo();
  midplay.update(0);
  change(yard, { position: [20, 0, 0] });
  expect(moves).toEqual([
    ['crate', 12],
    ['crate', 15],
    ['crate', 12],
    ['yard', 20],
    ['crate', 22],
  ]);
});

test('a colour that is both tuned and edited is each level’s own, and comes back when both are reset', async () => {
  const lamp = named('lamp', new PointLight('#808080'));
  const first = level({ objects: { '/lamp': { light: { color: '#ff0000' } } } }, { id: 'first' });
  const shared = level({ values: { lamp: { color: '#0000ff' } } }, { id: 'shared' });
  const midplay = await start({}, { level: first, shared });
  midplay.use(objects({ scene: new Scene().add(lamp) }));
  midplay.tune('lamp', lamp, { color: {} });
  const seen = [lamp.color.getHexString()];
  for (const next of [level({}, { id: 'second' }), first, level({}, { id: 'second' }), first]) {
    await midplay.loadLevel(next);
    seen.push(lamp.color.getHexString());
  }
  for (const [kind, id] of [
    [valueKind, 'lamp'],
    [objectKind, '/lamp'],
  ]) {
    midplay.document.edit('Reset', (tx) => tx.remove(kind, id));
    midplay.update(0);
    seen.push(lamp.color.getHexString());
  }
  expect(seen).toEqual(['ff0000', '0000ff', 'ff0000', '0000ff', 'ff0000', 'ff0000', '808080']);
});

test('given a part of a scene, it keeps to that part when told of the whole', async () => {
  const lamp = named('lamp');
  const street = new Group().add(lamp);
  const midplay = await start({ objects: { '/lamp': { position: [1, 0, 0] } } });
  const scene = new Scene().add(street);
  midplay.use(objects({ scene: street }));
  midplay.setView({ scene });
  midplay.update(0);
  expect([lamp.position.x, midplay.problems]).toEqual([1, []]);
});

test('a tuned axis and a tuned opacity come back too, after an edit of the whole was over them', async () => {
  const lamp = at(named('lamp'), 1, 2, 3);
  const values = { place: { y: 5 }, glass: { opacity: 1 } };
  const edits = { '/lamp': { position: [7, 7, 7], materials: { 0: { opacity: 0.5 } } } };
  const midplay = await start({ values, objects: edits });
  midplay.tune('place', lamp.position, { y: {} });
  midplay.tune('glass', lamp.material, { opacity: {} });
  midplay.use(objects({ scene: new Scene().add(lamp) }));
  const state = () => [...lamp.position, lamp.material.opacity, lamp.material.transparent];
  expect(state()).toEqual([7, 7, 7, 0.5, true]);
  await midplay.loadLevel(level({ values }, { id: 'tuned' }));
  expect(state()).toEqual([1, 5, 3, 1, false]);
  await midplay.loadLevel(level({ values, objects: edits }));
  await midplay.loadLevel(level({}, { id: 'plain' }));
  expect(state()).toEqual([1, 2, 3, 1, false]);
});

test('a prefab that is also in the scene is measured as the game made it, whatever its edits', async () => {
  const fence = named('fence');
  const knots = [0, 10].map((x) => ({ position: [x, 0, 0] }));
  const line = { knots, rules: { a: { mode: 'fit', prefabs: [{ id: 'fence' }] } } };
  const midplay = await start({ objects: { '/fence': { scale: [4, 4, 4], deleted: true } }, curves: { line } });
  const scene = new Scene().add(fence);
  midplay.use(objects({ scene }));
  expect(midplay.use(curves({ scene, prefabs: { fence } })).instances().length).toBe(10);
});
