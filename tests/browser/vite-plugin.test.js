import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { midplay } from 'midplay/vite';
import * as newestVite from 'vite';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { root, sourceAliases } from '../../scripts/entries.mjs';
import { useBrowser } from '../support/browser.js';
import { button, openEditor, row, stored, type } from '../support/editor.js';
import { peerFolders } from '../support/oldest.js';

const open = useBrowser(['--host-resolver-rules=MAP *.test 127.0.0.1']);
mkdirSync(`${root}.cache`, { recursive: true });
const folder = mkdtempSync(`${root}.cache/plugin-`);
const read = (name) => readFileSync(`${folder}/levels/${name}`, 'utf8');
const write = (name, text) => writeFileSync(`${folder}/levels/${name}`, text);
const levelText = (id, jump = 1) => `{
  "format": "midplay",
  "version": 1,
  "game": "test",
  "id": "${id}",
  "kinds": {
    "values": 1
  },
  "records": {
    "values": {
      "player": {
        "jump": ${jump},
        "speed": 5
      }
    }
  }
}
`;

const page = `<link rel="icon" href="data:,"><canvas></canvas><script type="module">
  import { createMidplay } from 'midplay';
  import { gradients } from 'midplay/gradients';
  import level from './levels/first.json';
  const load = async () => {
    const parts = [import('midplay/editor/shell'), import('midplay/values/tool'), import('midplay/gradients/tool')];
    const [{ createEditor }, { valuesTool }, { gradientsTool }] = await Promise.all(parts);
    return { default: createEditor([valuesTool, gradientsTool]) };
  };
  const midplay = await createMidplay({ game: 'test', level, editor: { load, access: 'designer', canvas: document.querySelector('canvas') } });
  const player = { speed: 0, jump: 0 };
  midplay.use(gradients());
  midplay.tune('player', player, { speed: {}, jump: {} });
  window.game = { midplay, player, level, frame: midplay.update };
</script>`;

async function serve({ createServer, version }, { base = '/', files = ['levels/*.json'] } = {}) {
  const server = await createServer({
    configFile: false,
    root: folder,
    base,
    cacheDir: mkdtempSync(join(folder, `cache-${version}-`)),
    logLevel: 'silent',
    plugins: [midplay({ files })],
    resolve: { alias: sourceAliases },
    optimizeDeps: {
      include: [
        'midplay',
        'midplay/gradients',
        'midplay/editor/shell',
        'midplay/values/tool',
        'midplay/gradients/tool',
      ],
    },
    // As under Vite 5, any page may read what is served.
    server: { host: '127.0.0.1', port: 5850, cors: true },
  });
  return server.listen();
}

/** Starts one more server of the same files, until the test ends. Gives its address. */
async function serveToo(vite, options) {
  const other = await serve(vite, options);
  onTestFinished(() => other.close());
  return other.resolvedUrls.local[0];
}

let server;
let origin;
beforeAll(async () => {
  mkdirSync(`${folder}/levels`);
  writeFileSync(`${folder}/index.html`, page);
  writeFileSync(`${folder}/other.html`, '<script>window.game = { frame() {} }</script>');
  write('first.json', levelText('first'));
  server = await serve(newestVite);
  origin = server.resolvedUrls.local[0];
});
beforeEach(async () => {
  for (const name of readdirSync(`${folder}/levels`)) if (name !== 'first.json') rmSync(`${folder}/levels/${name}`);
  write('first.json', levelText('first'));
  await expect
    .poll(async () => (await fetch(`${origin}levels/first.json?import`)).text())
    .toMatch(/"jump": ?1,\s*"speed": ?5/);
});
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** The page is marked, so that a reload shows. */
async function edit(tool, address = origin) {
  const game = await openEditor(await open(address), tool);
  await game.run((game) => Object.assign(game, { isFirstLoad: true }) && 0);
  return game;
}
const stateOf = (game) => game.run(({ player, isFirstLoad }) => ({ ...player, isFirstLoad }));
const complaint = (game) => game.page.getByRole('alert').textContent();

async function save(game) {
  await game.press('Control+s');
  await button(game, 'Saved').waitFor();
}

test('Ctrl+S changes one line with no reload, and leaves no draft to hide later changes to the file', async () => {
  const game = await edit();
  await type(game, 'Speed', 9);
  await save(game);
  expect([read('first.json'), readdirSync(`${folder}/levels`)]).toEqual([
    levelText('first').replace('"speed": 5', '"speed": 9'),
    ['first.json'],
  ]);
  await game.run(({ midplay, level }) => midplay.loadLevel(level));
  expect(await stateOf(game)).toEqual({ speed: 9, jump: 1, isFirstLoad: true });
  await stored(game);
  write('first.json', levelText('first', 2));
  await expect.poll(() => stateOf(game)).toEqual({ speed: 5, jump: 2, isFirstLoad: true });
});

test('add a record, save, undo and save: the file has its first bytes', async () => {
  const game = await edit('Gradients');
  await game.click(button(game, 'New gradient'));
  await save(game);
  expect(read('first.json')).toContain('"gradients"');
  await game.press('Control+z');
  await stored(game);
  await save(game);
  expect(read('first.json')).toBe(levelText('first'));
  await game.press('Control+y');
  await stored(game);
  await game.reload();
  await openEditor(game);
  expect(await row(game, 'Gradient').count()).toBe(1);
});

test('a change from outside shows under the unsaved edits, and a damaged file is reported and left alone', async () => {
  const game = await edit();
  await type(game, 'Speed', 9);
  write('first.json', levelText('first', 3));
  await expect.poll(() => stateOf(game)).toEqual({ speed: 9, jump: 3, isFirstLoad: true });
  await game.press('Control+z');
  expect(await stateOf(game)).toMatchObject({ speed: 5, jump: 3 });
  await game.press('Control+y');

  const merged = levelText('first').replace('  "kinds"', '<<<<<<< HEAD\n=======\n>>>>>>> theirs\n"kinds"');
  write('first.json', merged);
  expect(await complaint(game)).toMatch(/^levels\/first\.json: (?=.*merge).*line 6/);
  await game.press('Control+s');
  await game.page.getByText(/first\.json is left alone.*line 6/).waitFor();
  expect(read('first.json')).toBe(merged);

  write('first.json', Buffer.from(`\ufeff${levelText('first', 4)}`, 'utf16le'));
  await game.page.getByText(/^levels\/first\.json: .*UTF-16/).waitFor();
  write('first.json', levelText('first', 4));
  await expect.poll(() => stateOf(game)).toEqual({ speed: 9, jump: 4, isFirstLoad: true });
  await game.page.getByText(/UTF-16/).waitFor({ state: 'hidden' });
});

test('Save as makes a file where the patterns allow, and the list switches back', async () => {
  const game = await edit();
  await type(game, 'Speed', 9);
  for (const name of ['first', 'Save as']) await game.click(button(game, name));
  await type(game, 'Name', 'second');
  await game.click(button(game, 'second'));
  expect([read('first.json'), read('second.json')]).toEqual([
    levelText('first'),
    levelText('second').replace('"speed": 5', '"speed": 9'),
  ]);
  await game.click(button(game, 'first'));
  await button(game, 'Save').waitFor();
  expect(await stateOf(game)).toMatchObject({ isFirstLoad: true });
});

test('the plugin serves only its own page, only its own files, and never over an unseen change', async () => {
  const [, token] = (await (await fetch(origin)).text()).match(/data-token="([^"]+)"/);
  async function call(body, headers) {
    const sent = { 'Midplay-Token': token, Origin: origin.slice(0, -1), ...headers };
    const response = await fetch(`${origin}__midplay`, {
      method: 'POST',
      headers: sent,
      body: JSON.stringify({ action: 'write', game: 'test', ...body }),
    });
    return `${response.status} ${await response.text()}`;
  }
  const first = { id: 'first', text: levelText('first', 7), base: JSON.parse(levelText('first')) };
  expect(await call(first, { 'Midplay-Token': 'guess:1' })).toMatch(/^403/);
  expect(await call(first, { Origin: 'http://other.test' })).toMatch(/^403/);
  expect(await call({ ...first, base: JSON.parse(levelText('first', 2)) })).toMatch(/has changed on disk/);
  expect(await call({ ...first, base: undefined })).toMatch(/already has the id/);
  expect(await call({ id: '../out', text: levelText('../out') })).toMatch(/no place for a new level/);
  write('main.json', levelText('main'));
  const empty = { format: 'midplay', version: 1, game: 'test', id: 'main' };
  expect(await call({ id: 'main', text: levelText('main', 7), base: empty })).toMatch(
    /doesn’t load levels\/main\.json/,
  );
  write('twin.json', levelText('first'));
  expect(await call(first)).toMatch(/first\.json and levels\/twin\.json both have the id/);
  expect([read('first.json'), readdirSync(`${folder}/levels`)]).toEqual([
    levelText('first'),
    ['first.json', 'main.json', 'twin.json'],
  ]);
});

test.each([
  [5, 'vite'],
  [6, 'vite-6'],
  [7, 'vite-7'],
])('under Vite %i, neither Ctrl+S nor a change on disk reloads the page', async (major, name) => {
  const vite = await import(pathToFileURL(join(peerFolders.oldest(), name, 'dist/node/index.js')).href);
  expect(Number.parseInt(vite.version, 10)).toBe(major);
  const game = await edit('Values', await serveToo(vite, { base: '/game/' }));
  await type(game, 'Speed', 9);
  await save(game);
  expect(read('first.json')).toContain('"speed": 9');
  await stored(game);
  write('first.json', levelText('first', 2));
  await expect.poll(() => stateOf(game)).toEqual({ speed: 5, jump: 2, isFirstLoad: true });
  await game.reload();
  expect(await stateOf(game)).toMatchObject({ speed: 5, jump: 2 });
});

test('a pattern may be an absolute path', async () => {
  const game = await edit('Values', await serveToo(newestVite, { files: [join(folder, 'levels', '*.json')] }));
  await type(game, 'Speed', 9);
  await save(game);
  expect(read('first.json')).toContain('"speed": 9');
});

// Browsers tell a server where a request comes from on localhost, and don't over plain HTTP to any other name.
test.each(['localhost', 'proxy.test'])(
  'behind a proxy at %s that rewrites Host and forwards only the base, it saves, and refuses other pages',
  async (host) => {
    const target = new URL(await serveToo(newestVite, { base: '/game/' })).origin;
    const proxy = await newestVite.preview({
      configFile: false,
      root: folder,
      appType: 'mpa',
      build: { outDir: '.' },
      logLevel: 'silent',
      preview: {
        ...{ host: '127.0.0.1', port: 5860, allowedHosts: true, cors: false },
        proxy: { '/game/': { target, changeOrigin: true, ws: true } },
      },
    });
    onTestFinished(() => proxy.close());
    const { port } = proxy.httpServer.address();
    const address = `http://${host}:${port}/game/`;

    const game = await edit('Values', address);
    await type(game, 'Speed', 9);
    await save(game);
    expect(read('first.json')).toContain('"speed": 9');

    const other = await open(`http://other.test:${port}/other.html`);
    const statuses = await other.page.evaluate(async (address) => {
      const [, token] = (await (await fetch(address)).text()).match(/data-token="([^"]+)"/);
      const headers = { 'Midplay-Token': token, 'Midplay-Origin': location.origin };
      const statusOf = async (request) => (await fetch(`${address}__midplay`, { ...request, headers })).status;
      const body = JSON.stringify({ action: 'list', game: 'test' });
      return [await statusOf({ method: 'GET' }), await statusOf({ method: 'POST', body })];
    }, address);
    expect(statuses).toEqual([403, 403]);
  },
);
