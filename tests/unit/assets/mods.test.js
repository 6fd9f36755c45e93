import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { MidplayError } from 'midplay';
import { assetKind, assets } from 'midplay/assets';
import { budget } from 'midplay/budget';
import { modLevels } from 'midplay/mods';
import { propKind, world } from 'midplay/world';
import { Scene } from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import { boxGlb, boxParts, glbOf, jpegHeader, zipOf } from '../../support/asset-files.js';
import { mod, problemsOf, start } from '../../support/levels.js';

const model = 'midplay-assets/tower.glb';

async function startGame({ moddable = true, records, ...options } = {}) {
  const midplay = await start(records, { moddable });
  const placed = midplay.use(world({ scene: new Scene() }));
  const library = midplay.use(assets(options));
  async function heights() {
    await library.ready();
    midplay.update(0);
    return placed.instances().map(({ bounds }) => bounds.max.y - bounds.min.y);
  }
  return { midplay, library, heights };
}

async function makeZip(name = 'Towers', height = 3) {
  const { midplay, library } = await startGame();
  const prefab = await library.add(boxGlb({ size: [1, height, 1] }), 'tower.glb');
  midplay.document.edit('Place', (tx) => tx.add(propKind, name, { prefab }));
  return library.exportMod({ id: name, name });
}

const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [rename(path), bytes]));

test('a zip installs in another game, switches off and on, and can be removed', async () => {
  const { midplay, heights } = await startGame();
  const { id } = await midplay.mods.install(await makeZip());
  expect([await heights(), problemsOf(midplay)]).toEqual([[3], '']);
  await midplay.mods.setEnabled(id, false);
  expect(await heights()).toEqual([]);
  await midplay.mods.setEnabled(id, true);
  expect(await heights()).toEqual([3]);
  await midplay.mods.remove(id);
  expect(midplay.document.ids(assetKind)).toEqual([]);
});

test.each([
  ['a wrapping folder', (files) => renamed(files, (path) => `Towers.mod/${path}`)],
  ['backslashes', (files) => renamed(files, (path) => `Towers\\${path.replace('/', '\\')}`)],
  ['another letter case', (files) => renamed(files, (path) => path.toUpperCase())],
  ['a read-me', (files) => ({ ...files, 'README.txt': 'Have fun.' })],
  [
    'what macOS adds',
    (files) => ({
      ...renamed(files, (path) => `Towers/${path}`),
      ...renamed(files, (path) => `__MACOSX/Towers/${path.replace(/[^/]+$/, '._$&')}`),
      'Towers/.DS_Store': 'junk',
    }),
  ],
  [
    'its JSON saved by Notepad',
    (files) => ({ ...files, 'mod.json': `\ufeff${strFromU8(files['mod.json']).replaceAll('\n', '\r\n')}` }),
  ],
])('one with %s installs like a clean one', async (_, change) => {
  const { midplay, heights } = await startGame();
  await midplay.mods.install(zipOf(change(unzipSync(await makeZip()))));
  expect([await heights(), problemsOf(midplay)]).toEqual([[3], '']);
});

test('a file that was swapped by hand is taken, and can’t pose as another mod’s', async () => {
  const { midplay, heights } = await startGame();
  await midplay.mods.install(await makeZip('First'));
  await midplay.mods.install(zipOf({ ...unzipSync(await makeZip('Second')), [model]: boxGlb({ size: [1, 8, 1] }) }));
  await midplay.loadLevel({ format: 'midplay', version: 1, game: 'test', id: 'other' });
  await heights();
  await midplay.loadLevel({ format: 'midplay', version: 1, game: 'test' });
  expect((await heights()).sort()).toEqual([3, 8]);
});

describe('a refused zip says why and changes nothing', () => {
  const withUri = () => {
    const { json, bin } = boxParts();
    return glbOf({ ...json, images: [{ uri: 'https://example.invalid/a.png' }], textures: [{ source: 0 }] }, bin);
  };
  const frame = { box: [0, 0, 1, 1], trim: [0, 0, 10_000, 10_000] };
  const framed = {
    assets: { big: [{ path: [], value: { type: 'image', hash: 'a'.repeat(64), file: 'a.png', frame } }] },
  };
  const withFrame = mod('framed', framed, { assets: { ['a'.repeat(64)]: model } });
  test.each([
    ['an outside address', { [model]: withUri() }, {}, /example\.invalid/],
    ['SVG under another name', { [model]: '<svg xmlns="http://www.w3.org/2000/svg"/>' }, {}, /SVG/],
    ['a page', { 'index.html': '<script></script>' }, {}, /no SVG or HTML/],
    ['a missing file', { [model]: undefined }, {}, /lacks "midplay-assets\/tower.glb"/],
    ['no mod', { 'mod.json': undefined, 'notes.txt': '' }, {}, /has no mod.json/],
    ['a bomb', { 'zeros.bin': new Uint8Array(3e6) }, { modLimits: { megabytes: 2 } }, /2 MB/],
    ['many files', { a: '', b: '' }, { modLimits: { files: 3 } }, /3/],
    ['many pixels', { [model]: jpegHeader(8192, 8192) }, {}, /pixels/],
    ['a huge frame', { 'mod.json': withFrame }, {}, /100,000,000 pixels/],
    ['many vertices', {}, { modLimits: { vertices: 20 } }, /24 vertices/],
    ['many nodes', {}, { modLimits: { nodes: 0 } }, /nodes?/],
    ['assets that the game doesn’t allow', {}, { moddable: { props: true } }, /takes no mods with assets/],
  ])('%s', async (_, changes, options, message) => {
    const changed = Object.entries({ ...unzipSync(await makeZip()), ...changes });
    const { midplay } = await startGame(options);
    const zip = zipOf(Object.fromEntries(changed.filter(([, content]) => content !== undefined)));
    await expect(midplay.mods.install(zip)).rejects.toThrow(message);
    expect([midplay.mods.list(), midplay.document.ids(assetKind)]).toEqual([[], []]);
  });

  test('in a game without assets', async () => {
    const midplay = await start();
    await expect(midplay.mods.install(await makeZip())).rejects.toMatchObject({ code: 'not-moddable' });
  });

  test('however it is damaged, or else it installs whole', async () => {
    const clean = unzipSync(await makeZip());
    const { midplay, library } = await startGame();
    const outcomes = { installed: 0, refused: 0 };
    const flips = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const flipped = (bytes, changes) => {
      const copy = bytes.slice();
      for (const [at, value] of changes) copy[at % copy.length] = value;
      return copy;
    };
    const property = fc.asyncProperty(fc.constantFrom('zip', 'mod.json', model), flips, async (part, changes) => {
      const zip =
        part === 'zip' ? flipped(zipOf(clean), changes) : zipOf({ ...clean, [part]: flipped(clean[part], changes) });
      const { id, error } = await midplay.mods.install(zip).catch((error) => ({ error }));
      outcomes[error ? 'refused' : 'installed']++;
      if (error) expect(error).toBeInstanceOf(MidplayError);
      await library.ready();
      midplay.update(0);
      if (!error) await midplay.mods.remove(id);
      expect(midplay.mods.list()).toEqual([]);
    });
    await fc.assert(property, { seed: 18, numRuns: 300 });
    expect(Math.min(outcomes.installed, outcomes.refused)).toBeGreaterThan(20);
  });
});

test('a zip holds the player’s file even if the game has the same, and installs from an ArrayBuffer', async () => {
  const bytes = boxGlb({ size: [1, 6, 1] });
  const own = { type: 'model', file: 'own.glb', hash: createHash('sha256').update(bytes).digest('hex') };
  const { midplay, library } = await startGame({ records: { assets: { own } } });
  const prefab = await library.add(bytes, 'mine.glb');
  midplay.document.edit('Place', (tx) => tx.add(propKind, 'mine', { prefab }));
  const later = await startGame();
  await later.midplay.mods.install((await library.exportMod({ name: 'Mine' })).slice().buffer);
  expect(await later.heights()).toEqual([6]);
});

test('an import that outlasts its level is refused', async () => {
  const { midplay, library } = await startGame();
  const adding = library.add(boxGlb(), 'tower.glb').catch(({ message }) => message);
  await midplay.loadLevel({ format: 'midplay', version: 1, game: 'test', id: 'other' });
  expect([await adding, midplay.document.ids(assetKind)]).toEqual([expect.stringMatching(/level was left/), []]);
});

test('a mod that installing would refuse isn’t exported', async () => {
  const { library } = await startGame({ modLimits: { vertices: 20 } });
  await library.add(boxGlb(), 'tower.glb');
  await expect(library.exportMod({ name: 'Big' })).rejects.toThrow(/24 vertices/);
});

test('nothing that a mod names is fetched, where the game’s own files are', async () => {
  const asked = [];
  const server = createServer(({ url }, response) => asked.push(url) && response.end(boxGlb({ size: [1, 4, 1] })));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  const asset = (file, digit) => ({ type: 'model', file, hash: digit.repeat(64) });
  const { midplay, heights } = await startGame({
    folder: `http://127.0.0.1:${server.address().port}/art`,
    records: { assets: { own: asset('own.glb', 'a') }, props: { own: { prefab: 'own' } } },
  });
  const added = (value) => [{ path: [], value }];
  const changes = {
    assets: { theirs: added(asset('secret.glb', 'b')) },
    props: { theirs: added({ prefab: 'theirs' }) },
  };
  await midplay.mods.install(mod('json', changes));
  expect([(await heights()).sort(), asked]).toEqual([[1, 4], ['/art/own.glb']]);
  expect(problemsOf(midplay)).toContain('secret.glb didn’t come with the mod');
});

test('mods’ assets give way in the budget, and come back when there is room', async () => {
  const { midplay, heights } = await startGame();
  midplay.use(budget({ assetVertices: 30 }));
  await midplay.mods.install(await makeZip('First', 3));
  await midplay.mods.install(await makeZip('Second', 5));
  await heights();
  const shown = (await heights()).filter((height) => height > 1);
  expect(shown).toHaveLength(1);
  expect(problemsOf(midplay)).toContain('is set aside: mods may add 30 vertices of assets');
  await midplay.mods.remove(shown[0] === 3 ? 'First' : 'Second');
  await heights();
  expect([await heights(), problemsOf(midplay)]).toEqual([[8 - shown[0]], '']);
});

test('a mod’s level is listed while the mod is on, and only if the game allows levels', async () => {
  const id = 'mod:k3j4h5g6f7:Sky: high';
  const text = mod('sky', {}, { changes: { [id]: { props: { a: [{ path: [], value: { prefab: 'x' } }] } } } });
  const { midplay } = await startGame({ moddable: { props: true, levels: true } });
  await midplay.mods.install(text);
  const [level] = modLevels(midplay.mods);
  expect(level).toMatchObject({ id, name: 'Sky: high', mod: 'sky' });
  await midplay.loadLevel(level.file);
  expect(midplay.document.ids(propKind)).toEqual(['a']);
  await midplay.mods.setEnabled('sky', false);
  expect(modLevels(midplay.mods)).toEqual([]);

  const other = await startGame({ moddable: { props: true } });
  await other.midplay.mods.install(text);
  expect(modLevels(other.midplay.mods)).toEqual([]);
});
