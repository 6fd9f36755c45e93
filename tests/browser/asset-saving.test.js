import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { midplay } from 'midplay/vite';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { entries, root, sourceAliases } from '../../scripts/entries.mjs';
import { boxGlb, bytesOf } from '../support/asset-files.js';
import { useBrowser } from '../support/browser.js';
import { button, field, openEditor, stored, type } from '../support/editor.js';
import { withoutSourceMaps } from '../support/page-server.js';
import { countStored, downloadedBytes, eventually, toast } from '../support/studio.js';
import { studioLevel } from '../support/studio-level.js';

const open = useBrowser();
mkdirSync(`${root}.cache`, { recursive: true });
const folder = mkdtempSync(`${root}.cache/studio-`);
const artFolder = `${folder}/levels/midplay-assets`;
const onDisk = () => (existsSync(artFolder) ? readdirSync(artFolder).sort() : []);
const bytesOnDisk = (name) => bytesOf(readFileSync(`${artFolder}/${name}`));
const lamp = (height) => boxGlb({ size: [0.5, height, 0.5] });
const heights = ({ heights }) => heights();
const config = () => ({
  ...{ configFile: false, root: folder, cacheDir: `${folder}/cache`, logLevel: 'silent' },
  plugins: [midplay({ files: ['levels/*.json'] })],
  resolve: { alias: sourceAliases },
});

let server;
beforeAll(async () => {
  mkdirSync(`${folder}/levels`);
  writeFileSync(
    `${folder}/index.html`,
    `<link rel="icon" href="data:,"><body style="margin: 0"><script type="module">
      import { startStudio } from '../../tests/browser/pages/studio.js';
      import level from './levels/main.json';
      startStudio(level);
    </script>`,
  );
  writeFileSync(`${folder}/levels/main.json`, '{}');
  const include = entries.map(({ specifier }) => specifier).filter((specifier) => !/vite|react/.test(specifier));
  const { plugins, ...rest } = config();
  server = await createServer({
    ...rest,
    plugins: [...plugins, withoutSourceMaps],
    optimizeDeps: { include },
    server: { host: '127.0.0.1', port: 5880 },
  });
  await server.listen();
});
beforeEach(async ({ task }) => {
  rmSync(artFolder, { recursive: true, force: true });
  rmSync(`${folder}/levels/two.json`, { force: true });
  // The mark tells when Vite serves this file, and no longer the last test's.
  writeFileSync(`${folder}/levels/main.json`, JSON.stringify({ ...studioLevel, mark: task.id }));
  await expect.poll(async () => (await fetch(`${origin()}levels/main.json?import`)).text()).toContain(task.id);
});
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

const origin = () => server.resolvedUrls.local[0];

const addLamp = (game, name, height, { isPlaced = true } = {}) =>
  game.run(
    async ({ library, edit }, [bytes, name, isPlaced]) => {
      const id = await library.add(bytes, name);
      if (isPlaced) edit('props', name, { prefab: id });
      return id;
    },
    [lamp(height), name, isPlaced],
  );

const replaceLamp = (game, id, height) =>
  game.run(({ library }, [id, bytes]) => library.replace(id, bytes), [id, lamp(height)]);

async function saveAs(game, name) {
  await game.click(button(game, 'main'));
  await game.click(button(game, 'Save as'));
  await type(game, 'Name', name);
  await button(game, name).waitFor();
}

const visitEmptyLevel = (game) =>
  game.run(async ({ midplay, frame }) => {
    await midplay.loadLevel({ format: 'midplay', version: 1, game: 'studio', id: 'other' });
    frame(0);
  });

const withoutPicker = (page) => page.addInitScript(() => Object.assign(window, { showDirectoryPicker: undefined }));

async function save(game, message = /^Saved/) {
  await toast(game).evaluate((element) => element.replaceChildren());
  await game.press('Control+s');
  await toast(game).getByText(message).waitFor();
}

test('Ctrl+S writes the bytes into the source, a changed file shows, and the build fetches only what is used', async () => {
  const game = await openEditor(await open(origin()));
  await addLamp(game, 'Street lamp.glb', 2);
  await addLamp(game, 'spare.glb', 7, { isPlaced: false });
  await save(game, 'Saved levels/main.json and ');
  expect(onDisk()).toEqual(['Street-lamp.glb', 'spare.glb']);
  expect(bytesOnDisk('Street-lamp.glb')).toEqual(lamp(2));

  await game.page.evaluate(() => Object.assign(window, { isSamePage: true }));
  writeFileSync(`${artFolder}/Street-lamp.glb`, lamp(4));
  await eventually(game, heights).toEqual([4]);
  expect(await game.page.evaluate(() => window.isSamePage)).toBe(true);
  await stored(game);
  await game.reload();
  expect(await game.run(heights)).toEqual([4]);
  await expect.poll(() => countStored(game)).toBe(0);

  await build({ ...config(), base: './', build: { minify: false } });
  const served = await preview({ ...config(), base: '/game/', preview: { host: '127.0.0.1', port: 5890 } });
  onTestFinished(() => served.close());
  const fetched = [];
  const prepare = (page) => page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  const shipped = await open(`${served.resolvedUrls.local[0]}?player`, { prepare });
  expect(await shipped.run(heights)).toEqual([4]);
  expect(fetched.filter((path) => path.endsWith('.glb'))).toEqual(['/game/midplay-assets/Street-lamp.glb']);
});

test('a replaced or deleted file changes on disk at the next save, and undo still brings the old one back', async () => {
  const game = await openEditor(await open(origin()));
  const id = await addLamp(game, 'lamp.glb', 2);
  await save(game);
  await game.reload();
  await expect.poll(() => countStored(game)).toBe(0);
  await openEditor(game);

  await replaceLamp(game, id, 3);
  await save(game);
  expect([onDisk(), bytesOnDisk('lamp.glb')]).toEqual([['lamp.glb'], lamp(3)]);
  await game.run(({ edit }, id) => edit('assets', id, undefined), id);
  await save(game);
  expect(onDisk()).toEqual([]);

  await game.press('Control+z');
  await eventually(game, heights).toEqual([3]);
  await game.press('Control+z');
  await eventually(game, heights).toEqual([2]);
  await stored(game);
  await game.reload();
  await save(await openEditor(game));
  expect(bytesOnDisk('lamp.glb')).toEqual(lamp(2));
});

test('someone else’s file of the same name is left alone', async () => {
  const game = await openEditor(await open(origin()));
  mkdirSync(artFolder);
  writeFileSync(`${artFolder}/LAMP.glb`, lamp(9));
  await addLamp(game, 'lamp.glb', 2);
  await save(game);
  expect(onDisk()).toEqual(['LAMP.glb', expect.stringMatching(/^lamp-\w{12}\.glb$/)]);
  expect(bytesOnDisk('LAMP.glb')).toEqual(lamp(9));
  expect(await (await open(origin())).run(heights)).toEqual([2]);
});

test('a file that another level uses is left alone when this one replaces it', async () => {
  const game = await openEditor(await open(origin()));
  const id = await addLamp(game, 'lamp.glb', 2);
  await save(game);
  await saveAs(game, 'two');
  await replaceLamp(game, id, 7);
  await save(game);
  expect(onDisk().map(bytesOnDisk)).toEqual([lamp(7), lamp(2)]);
  expect(await (await open(origin(), { locale: 'en' })).run(heights)).toEqual([2]);
});

test('a save that is refused leaves a replaced file as it was', async () => {
  const game = await openEditor(await open(origin()));
  const id = await addLamp(game, 'lamp.glb', 2);
  await save(game);
  await replaceLamp(game, id, 3);
  const path = `${folder}/levels/main.json`;
  const text = readFileSync(path, 'utf8');
  writeFileSync(path, `<<<<<<< HEAD\n${text}`);
  await save(game, /left alone/);
  expect(onDisk().map(bytesOnDisk)).toEqual([lamp(2)]);
  writeFileSync(path, text);
  await save(game);
  expect(onDisk().map(bytesOnDisk)).toEqual([lamp(3)]);
});

test.each([
  ['beside it', (game) => addLamp(game, 'old.glb', 2), [2, 4]],
  ['in its place', (game, id) => replaceLamp(game, id, 2), [2]],
])('a file that was exported over can be imported again %s', async (_, importAgain, expected) => {
  const game = await openEditor(await open(origin()));
  const id = await addLamp(game, 'lamp.glb', 2);
  await save(game);
  writeFileSync(`${artFolder}/lamp.glb`, lamp(4));
  await eventually(game, heights).toEqual([4]);
  await importAgain(game, id);
  const sorted = ({ heights }) => heights().sort();
  await eventually(game, sorted).toEqual(expected);
  await save(game);
  await stored(game);
  await game.reload();
  expect([await game.run(sorted), onDisk().length]).toEqual([expected, expected.length]);
});

test('a player’s kept copy of a level has its models, whichever level it is reached from', async () => {
  const designer = await openEditor(await open(origin()));
  await addLamp(designer, 'lamp.glb', 2);
  await save(designer);
  await expect.poll(async () => (await fetch(`${origin()}levels/main.json?import`)).text()).toContain('lamp.glb');
  const game = await openEditor(await open(`${origin()}?player&debug`, { locale: 'en' }));
  await saveAs(game, 'Mine');
  await game.press('Control+s');
  await field(game, 'Name').last().fill('Castle');
  await game.click(button(game, 'Keep'));
  await toast(game).getByText('is now one of your mods').waitFor();
  await stored(game);
  await game.reload();
  await visitEmptyLevel(game);
  await game.run(({ midplay, modLevels }) => midplay.loadLevel(modLevels(midplay.mods)[0].file));
  await eventually(game, heights).toEqual([2]);
});

test('a designer who saves in a mod’s level is sent to Export, and nothing is written', async () => {
  const game = await openEditor(await open(origin()));
  await game.run(({ midplay }) =>
    midplay.loadLevel({ format: 'midplay', version: 1, game: 'studio', id: 'mod:a1:Sky' }),
  );
  await addLamp(game, 'lamp.glb', 2);
  await save(game, /a mod’s.*Export/);
  expect(onDisk()).toEqual([]);
});

test('two levels’ zips don’t give one name to two files', async () => {
  const game = await openEditor(await open('studio.html', { prepare: withoutPicker, locale: 'en' }));
  const download = async () => unzipSync((await downloadedBytes(game, () => game.press('Control+s'))).bytes);
  await addLamp(game, 'lamp.glb', 2);
  const first = await download();
  await visitEmptyLevel(game);
  await addLamp(game, 'lamp.glb', 7);
  const files = { ...first, ...(await download()) };
  const modelOf = (level) => {
    const [{ file }] = Object.values(JSON.parse(Buffer.from(files[level])).records.assets);
    return files[`midplay-assets/${file}`];
  };
  expect([modelOf('main.json'), modelOf('other.json')]).toEqual([lamp(2), lamp(7)]);
});

test('without the plugin, Save gives a zip, whose files the game then loads', async () => {
  const game = await openEditor(await open('studio.html', { prepare: withoutPicker, locale: 'en' }));
  await addLamp(game, 'lamp.glb', 2);
  const { name, bytes } = await downloadedBytes(game, () => game.press('Control+s'));
  const files = unzipSync(bytes);
  expect([name, ...Object.keys(files)]).toEqual(['main.zip', 'main.json', 'midplay-assets/lamp.glb']);
  await toast(game)
    .getByText(/Downloaded a zip.*midplay-assets/)
    .waitFor();

  const level = JSON.parse(new TextDecoder().decode(files['main.json']));
  const openWith = (body) =>
    open('studio.html', {
      locale: 'en',
      async prepare(page) {
        await page.addInitScript((level) => Object.assign(window, { given: { level } }), level);
        if (body) await page.route('**/pages/midplay-assets/lamp.glb', (route) => route.fulfill({ body }));
      },
    });
  expect(await (await openWith(Buffer.from(files['midplay-assets/lamp.glb']))).run(heights)).toEqual([2]);
  const lacking = await openWith();
  expect(await lacking.run(({ midplay }) => midplay.problems.map(({ message }) => message))).toContain(
    'The model "lamp" can’t be loaded: lamp.glb isn’t in midplay-assets/, nor in this browser.',
  );
});
