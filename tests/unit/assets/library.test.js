import { assetKind, assets } from 'midplay/assets';
import { curveKind, curves } from 'midplay/curves';
import { usedBy } from 'midplay/schema';
import { prefabKind, propKind, world } from 'midplay/world';
import { Scene } from 'three';
import { expect, test } from 'vitest';
import { boxGlb, png } from '../../support/asset-files.js';
import { level, problemsOf, recordsOf, start } from '../../support/levels.js';

const crate = (height) => boxGlb({ size: [1, height, 1] });

async function startGame(records) {
  const midplay = await start(records);
  const placed = midplay.use(world({ scene: new Scene() }));
  const library = midplay.use(assets());
  const edit = (change) => midplay.document.edit('Edit', change);
  async function heights() {
    await library.ready();
    midplay.update(0);
    return placed.instances().map(({ bounds }) => bounds.max.y - bounds.min.y);
  }
  return { midplay, placed, library, edit, heights };
}

test('an added model is one undo step, and names a prefab for every feature, whichever started first', async () => {
  const midplay = await start();
  const library = midplay.use(assets());
  const id = await library.add(crate(2), 'crate.glb');
  const paths = midplay.use(curves({ scene: new Scene() }));
  const knots = [{ position: [0, 0, 0] }, { position: [9, 0, 0] }];
  midplay.document.edit('Line', (tx) =>
    tx.add(curveKind, 'road', { knots, rules: { a: { mode: 'fit', prefabs: [{ id }] } } }),
  );
  midplay.update(0);
  expect([paths.instances().length, problemsOf(midplay)]).toEqual([9, '']);
  expect(usedBy(midplay.document, assetKind, id)).toEqual([{ kind: curveKind, id: 'road' }]);
  midplay.document.undo();
  midplay.document.undo();
  expect(midplay.document.save()).not.toContain('assets');
});

test('replacing keeps every use, inside prefabs too, and undo and redo bring each file back', async () => {
  const { midplay, library, edit, heights } = await startGame();
  const id = await library.add(crate(2), 'crate.glb');
  edit((tx) => {
    tx.add(prefabKind, 'stack', { props: { top: { prefab: id } } });
    tx.add(propKind, 'a', { prefab: id });
    tx.add(propKind, 'b', { prefab: 'stack' });
  });
  expect(await heights()).toEqual([2, 2]);
  await library.replace(id, crate(5));
  expect(await heights()).toEqual([5, 5]);
  midplay.document.undo();
  expect(await heights()).toEqual([2, 2]);
  midplay.document.redo();
  expect([await heights(), problemsOf(midplay)]).toEqual([[5, 5], '']);
});

test('the same file is one asset, the same bytes are one file, and two files never share a name', async () => {
  const { midplay, library } = await startGame();
  const first = await library.add(crate(1), 'crate.glb');
  expect(await library.add(crate(1), 'crate.glb')).toBe(first);
  const ids = [first, await library.add(crate(1), 'box.glb'), await library.add(crate(2), 'CRATE.glb')];
  ids.push(await library.add(crate(3), '../con.gltf.glb'), await library.add(crate(4), '🌈.png'));
  expect(ids.map((id) => midplay.document.get(assetKind, id).file)).toEqual([
    'crate.glb',
    'crate.glb',
    'CRATE-2.glb',
    'con-2.glb',
    'asset.glb',
  ]);
});

test('a refused file says why and changes nothing', async () => {
  const { midplay, library } = await startGame();
  const id = await library.add(crate(1), 'crate.glb');
  const before = midplay.document.save();
  await expect(library.add(crate(2).slice(0, 500), 'cut.glb')).rejects.toMatchObject({ code: 'content' });
  await expect(library.add('crate.glb')).rejects.toMatchObject({ code: 'usage' });
  await expect(library.replace(id, png())).rejects.toThrow('is a picture, and can’t replace the model “crate”');
  await expect(library.replace('nothing', crate(2))).rejects.toMatchObject({ code: 'missing' });
  expect(midplay.document.save()).toBe(before);
});

test('only what the level shows is loaded, with no problem until it has failed', async () => {
  const asset = (name) => ({ name, type: 'model', file: `${name}.glb`, hash: name[0].repeat(64) });
  const { midplay, library } = await startGame({
    assets: { a: asset('a'), b: asset('b'), c: asset('c') },
    prefabs: { spare: { props: { one: { prefab: 'b' } } } },
    props: { one: { prefab: 'a' } },
  });
  midplay.update(0);
  expect(midplay.problems).toEqual([]);
  await library.ready();
  const failed = midplay.problems.filter(({ kind }) => kind === 'assets');
  expect(failed).toMatchObject([{ id: 'a', code: 'missing' }]);
});

test('bytes that were missing are found once they are imported again', async () => {
  const first = await startGame();
  const id = await first.library.add(crate(2), 'crate.glb');
  const records = { assets: recordsOf(first.midplay, assetKind), props: { one: { prefab: id } } };
  const { midplay, library, heights } = await startGame(JSON.parse(JSON.stringify(records)));
  expect(await heights()).toEqual([1]);
  expect(await library.add(crate(2), 'crate.glb')).toBe(id);
  expect([await heights(), problemsOf(midplay)]).toEqual([[2], '']);
});

test('a level that is left frees its models, and has them again on return', async () => {
  const { midplay, library, edit, heights } = await startGame();
  const id = await library.add(crate(2), 'crate.glb');
  edit((tx) => tx.add(propKind, 'a', { prefab: id }));
  await heights();
  let isFreed = false;
  const [mesh] = library.find('model', id).object.getObjectsByProperty('isMesh', true);
  mesh.geometry.addEventListener('dispose', () => {
    isFreed = true;
  });
  await midplay.loadLevel(level({}, { id: 'other' }));
  expect([await heights(), isFreed]).toEqual([[], true]);
  await midplay.loadLevel(level());
  expect(await heights()).toEqual([2]);
});

test('removing the feature leaves placeholders, and using it twice is refused', async () => {
  const { midplay, library, edit, heights, placed } = await startGame();
  const id = await library.add(crate(2), 'crate.glb');
  edit((tx) => tx.add(propKind, 'a', { prefab: id }));
  await heights();
  expect(() => midplay.use(assets())).toThrow('only once');
  midplay.remove(library);
  midplay.update(0);
  expect(placed.instances().map(({ bounds }) => bounds.max.y)).toEqual([1]);
  expect(problemsOf(midplay)).toContain('has no prefab');
  expect(() => midplay.use(assets({ modLimits: { megabyte: 1 } }))).toThrow('has no "megabyte"');
});
