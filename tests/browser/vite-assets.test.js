import * as fs from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { midplay } from 'midplay/vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/entries.mjs';
import { boxGlb, bytesOf, glbOf, png } from '../support/asset-files.js';
import { useBrowser } from '../support/browser.js';
import { peerFolders } from '../support/oldest.js';

const open = useBrowser();

const older = (name) => () => import(pathToFileURL(join(peerFolders.oldest(), name, 'dist/node/index.js')).href);
const vites = [
  [5, older('vite')],
  [6, older('vite-6')],
  [7, older('vite-7')],
  [8, () => import('vite')],
];

const crate = boxGlb();
const tall = boxGlb({ size: [1, 5, 1] });
const levelNaming = (...files) =>
  JSON.stringify({
    format: 'midplay',
    version: 1,
    game: 'test',
    records: { assets: Object.fromEntries(files.map((file, index) => [`a${index}`, { file }])) },
  });

/** A game's folder with these files, until the test ends. */
function project(files) {
  fs.mkdirSync(`${root}.cache`, { recursive: true });
  const folder = fs.mkdtempSync(`${root}.cache/assets-`);
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), content);
  };
  const all = { 'index.html': '<script type="module">console.log(1)</script>', ...files };
  for (const [name, content] of Object.entries(all)) write(name, content);
  const config = (options) => ({
    configFile: false,
    root: folder,
    cacheDir: path('cache'),
    logLevel: 'silent',
    plugins: [midplay({ files: ['levels/*.json'], ...options })],
  });
  return { path, write, config, read: (name) => bytesOf(fs.readFileSync(path(name))) };
}

async function serve(game, { vite, base = '/', ...options } = {}) {
  const { createServer } = vite ?? (await import('vite'));
  const server = await createServer({
    ...game.config(options),
    base,
    optimizeDeps: { entries: [] },
    server: { host: '127.0.0.1', port: 5890, fs: { allow: [root] } },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const address = server.resolvedUrls.local[0];
  const html = await (await fetch(address)).text();
  const headers = { 'Midplay-Token': /data-token="(.+?)"/.exec(html)[1], Origin: new URL(address).origin };
  const urlOf = (asset, name) => `${address}__midplay?${new URLSearchParams({ asset, name })}`;
  const call = async (asset, name, body, more) => {
    const response = await fetch(urlOf(asset, name), { method: 'POST', body, headers: { ...headers, ...more } });
    return [response.status, await response.text()];
  };
  return { server, address, html, headers, urlOf, call };
}

describe('the development server', () => {
  test.each([
    [{ files: ['levels/**/*.json', 'more/*.json'] }, 'levels/midplay-assets'],
    [{ files: ['!levels/old.json', 'levels/one.json'] }, 'levels/midplay-assets'],
    [{ files: ['*.json'] }, 'midplay-assets'],
    [{ assets: 'art/used' }, 'art/used'],
  ])('with %j writes into %s', async (options, folder) => {
    const game = project();
    const { call } = await serve(game, options);
    expect(await call('write', 'crate.glb', crate)).toEqual([200, 'true']);
    expect([fs.readdirSync(game.path(folder)), game.read(`${folder}/crate.glb`)]).toEqual([['crate.glb'], crate]);
  });

  test('writes only for its own page, only asset names, and only what the name says', async () => {
    const game = project({ 'levels/one.json': levelNaming() });
    const { call, urlOf, headers } = await serve(game);
    const outside = glbOf({ asset: { version: '2.0' }, scenes: [{}], images: [{ uri: 'wood.png' }] });
    const refusals = [
      [403, 'crate.glb', crate, { 'Midplay-Token': 'guess' }],
      [403, 'crate.glb', crate, { Origin: 'http://other.test' }],
      ...['../crate.glb', '..\\crate.glb', 'a/crate.glb', game.path('crate.glb'), 'main.js', '.glb', 'nul.glb'].map(
        (name) => [409, name, crate],
      ),
      [409, 'crate.png', crate],
      [409, 'crate.png', '<svg></svg>'],
      [409, 'crate.glb', 'glTF, and then anything at all'],
      [409, 'crate.glb', '{"asset":{"version":"2.0"},"scenes":[{}]}'],
      [409, 'crate.glb', outside],
    ];
    for (const [status, ...rest] of refusals)
      expect([rest[0], (await call('write', ...rest))[0]]).toEqual([rest[0], status]);
    expect((await call('read', '../one.json'))[0]).toBe(409);
    expect((await call('remove', '../one.json'))[0]).toBe(409);

    const tooLarge = await new Promise((resolve, reject) => {
      const options = { method: 'POST', headers: { ...headers, 'Content-Length': 100e6 + 1 } };
      const sending = request(urlOf('write', 'huge.glb'), options, ({ statusCode }) => {
        resolve(statusCode);
        sending.destroy();
      });
      sending.on('error', reject).flushHeaders();
    });
    expect([tooLarge, fs.readdirSync(game.path('levels'))]).toEqual([413, ['one.json']]);
  });

  test.skipIf(process.platform === 'win32')('follows no link out of the folder', async () => {
    const game = project({ 'private.glb': crate, 'levels/midplay-assets/own.png': png() });
    const link = (to, name) => fs.symlinkSync(game.path(to), game.path(`levels/midplay-assets/${name}`));
    link('private.glb', 'linked.glb');
    link('absent.glb', 'dangling.glb');
    link('private.glb', `new.glb.${process.pid}.tmp`);
    const { call, address } = await serve(game);
    for (const name of ['linked.glb', 'LINKED.glb', 'dangling.glb']) {
      expect(await call('replace', name, tall)).toEqual([409, expect.stringContaining('is a link')]);
    }
    expect(await call('write', 'new.glb', tall)).toEqual([200, 'true']);
    expect((await fetch(`${address}midplay-assets/linked.glb`)).status).toBe(403);
    expect([game.read('private.glb'), fs.existsSync(game.path('absent.glb'))]).toEqual([crate, false]);
  });

  test.each(vites)('of Vite %i serves the folder, then the public one, and then nothing', async (_, load) => {
    const game = project({
      'levels/one.json': levelNaming(),
      'levels/midplay-assets/tür.glb': crate,
      'levels/midplay-assets/notes.txt': 'private',
      'public/midplay-assets/logo.png': png(),
    });
    const { address, html } = await serve(game, { vite: await load(), base: '/game/' });
    expect(html).toContain('<meta name="midplay-assets" content="/game/midplay-assets/">');
    const get = (name) => fetch(`${address}midplay-assets/${name}`, { headers: { Accept: 'text/html,*/*' } });

    const model = await get('tür.glb?v=2');
    expect(Object.fromEntries(model.headers)).toMatchObject({
      'content-type': 'model/gltf-binary',
      'cache-control': 'no-store',
    });
    expect(bytesOf(await model.arrayBuffer())).toEqual(crate);
    expect(bytesOf(await (await get('logo.png')).arrayBuffer())).toEqual(png());
    for (const name of ['gone.glb', 'notes.txt', '', '..%2Fone.json', '..%2F..%2Findex.html', '%', '%00.png']) {
      expect([name, (await get(name)).status]).toEqual([name, 404]);
    }
  });
});

describe('a build', () => {
  async function build(game, load, { input, ...more } = {}, options = undefined) {
    const warnings = [];
    const vite = await load();
    const customLogger = { ...vite.createLogger('silent'), warn: (message) => warnings.push(message) };
    const config = { ...game.config(options), logLevel: 'warn', customLogger, ...more };
    await vite.build({ ...config, build: { rollupOptions: { input: input?.map(game.path) } } });
    const paths = fs.readdirSync(game.path('dist'), { recursive: true }).map((path) => path.replaceAll('\\', '/'));
    const files = paths.filter((path) => fs.statSync(game.path(`dist/${path}`)).isFile());
    return { warnings, files: Object.fromEntries(files.map((path) => [path, game.read(`dist/${path}`)])) };
  }
  const addressIn = (html) => /<meta name="midplay-assets" content="(.*?)">/.exec(new TextDecoder().decode(html))?.[1];

  test.each(vites)('by Vite %i of a game with no assets is the same without the plugin', async (_, load) => {
    const game = project({ 'levels/one.json': levelNaming(), 'levels/midplay-assets/unused.glb': crate });
    expect(await build(game, load)).toEqual(await build(game, load, { plugins: [] }));
  });

  test.each(vites)('by Vite %i has the files that levels name, and warns of those it lacks', async (_, load) => {
    const game = project({
      'sub/page.html': '<p>Another page</p>',
      'levels/one.json': levelNaming('crate.glb', 'gone.glb', 'logo.png', '../one.json'),
      'levels/two.json': `\uFEFF${levelNaming('crate.glb', 'Tall.glb', 'pointer.png')}`,
      'levels/midplay-assets/crate.glb': crate,
      'levels/midplay-assets/tall.glb': tall,
      'levels/midplay-assets/unused.glb': crate,
      'levels/midplay-assets/pointer.png': 'version https://git-lfs.github.com/spec/v1\n',
      'public/midplay-assets/logo.png': png(),
    });
    const { files, warnings } = await build(game, load, { base: './', input: ['index.html', 'sub/page.html'] });
    const assets = Object.keys(files).filter((path) => path.startsWith('midplay-assets/'));
    expect(assets.sort()).toEqual(
      ['Tall.glb', 'crate.glb', 'logo.png', 'pointer.png'].map((name) => `midplay-assets/${name}`),
    );
    expect([files['midplay-assets/crate.glb'], files['midplay-assets/Tall.glb']]).toEqual([crate, tall]);
    expect([files['index.html'], files['sub/page.html']].map(addressIn)).toEqual([
      './midplay-assets/',
      '../midplay-assets/',
    ]);
    expect(new TextDecoder().decode(files['index.html'])).not.toMatch(/data-token|@midplay/);
    expect(warnings).toEqual([
      expect.stringMatching(/levels\/one\.json uses the asset file "gone\.glb", which isn’t in levels.midplay-assets/),
      expect.stringContaining('"../one.json", which is left out'),
      expect.stringContaining('"pointer.png", which is a Git LFS pointer'),
    ]);
  });

  test.each(['/', '/game/', 'https://cdn.test/game/'])('with the base %s gives the page that address', async (base) => {
    const game = project({ 'levels/one.json': levelNaming('crate.glb'), 'levels/midplay-assets/crate.glb': crate });
    const { files } = await build(game, () => import('vite'), { base });
    expect(addressIn(files['index.html'])).toBe(`${base}midplay-assets/`);
  });
});

describe('the page', () => {
  const pageWith = (code) => `<link rel="icon" href="data:,"><script type="module">
    const heard = [];
    addEventListener('midplay:asset', ({ detail }) => heard.push(detail.name));
    const game = { heard, frame() {} };
    ${code}
    window.game = game;
  </script>`;
  const source = (path) => `/@fs/${join(root, 'src', path).replaceAll('\\', '/').replace(/^\//, '')}`;
  const heardBy = (page) => page.run(({ heard, isFirstLoad }) => isFirstLoad && heard);

  async function openMarked(address) {
    const page = await open(address);
    await page.run((game) => Object.assign(game, { isFirstLoad: true }) && 0);
    return page;
  }

  test.each(vites)('under Vite %i hears of a file once it is whole, and doesn’t reload', async (_, load) => {
    const game = project({
      'index.html': pageWith(`game.logo = (await import('./levels/midplay-assets/logo.png')).default;`),
      'levels/one.json': levelNaming(),
      'levels/midplay-assets/logo.png': png(),
    });
    const { server, address } = await serve(game, { vite: await load(), files: ['levels/**'] });
    const page = await openMarked(address);
    await expect.poll(() => server.ws.clients.size).toBe(1);

    game.write('levels/midplay-assets/crate.glb', crate.subarray(0, 500));
    game.write('levels/midplay-assets/logo.png', png(4, 4));
    await expect.poll(() => heardBy(page)).toEqual(['logo.png']);
    fs.appendFileSync(game.path('levels/midplay-assets/crate.glb'), crate.subarray(500));
    await expect.poll(() => heardBy(page)).toEqual(['logo.png', 'crate.glb']);
  });

  test('hears of a file in a folder outside the root, which the first save makes', async () => {
    const art = project();
    const game = project({ 'index.html': pageWith('') });
    const { server, address, call } = await serve(game, { assets: art.path('art/used') });
    const page = await openMarked(address);
    await call('write', 'crate.glb', crate);
    await expect.poll(() => server.watcher.getWatched()[art.path('art/used')]).toEqual(['crate.glb']);
    await expect.poll(() => server.ws.clients.size).toBe(1);
    art.write('art/used/crate.glb', tall);
    await expect.poll(() => heardBy(page)).toEqual(['crate.glb']);
  });

  const trees = {
    'the plugin': `const { findSourceTree } = await import('${source('editor/files/source-tree.ts')}');
      game.tree = findSourceTree('test');`,
    // The browser's private folder stands in for the one that a person would pick.
    'a chosen folder': `const { ChosenFolder } = await import('${source('editor/files/chosen-folder.ts')}');
      const { levelsIn } = await import('${source('storage/level-folder.ts')}');
      window.showDirectoryPicker = () => navigator.storage.getDirectory();
      const folder = await ChosenFolder.choose();
      folder.watch(() => {});
      game.tree = levelsIn(folder, 'test');`,
  };

  test.each(Object.keys(trees))('saves assets through %s, into a folder that wasn’t there', async (way) => {
    const game = project({ 'index.html': pageWith(trees[way]), 'levels/.keep': '' });
    const { address } = await serve(game);
    const page = await openMarked(address);
    const results = await page.run(
      async ({ tree }, given) => {
        const { assets } = tree;
        const [crate, tall] = [given.crate, given.tall].map((bytes) => Uint8Array.from(bytes));
        const holds = async (name, bytes) => String(await assets.read(name)) === String(bytes);
        const results = { before: await holds('crate.glb', undefined) };
        results.written = [await assets.write('crate.glb', crate), await assets.write('crate.glb', crate)];
        results.other = [await assets.write('Crate.glb', tall), await holds('crate.glb', crate)];
        results.replaced = [await assets.write('crate.glb', tall, { replaces: true }), await holds('crate.glb', tall)];
        results.refused = await assets.write('crate.png', crate).catch(({ message }) => message);
        await assets.write('spare.glb', crate);
        // No editor is here to take the news of a level, and the page would reload for it.
        addEventListener('midplay:file', (event) => event.preventDefault());
        await tree.write('main', given.level);
        for (const name of ['crate.glb', 'spare.glb', 'never.glb']) await assets.remove(name);
        results.after = [await holds('crate.glb', tall), await holds('spare.glb', undefined)];
        return results;
      },
      { crate: [...crate], tall: [...tall], level: levelNaming('crate.glb') },
    );
    expect(results).toEqual({
      before: true,
      written: [true, true],
      other: [false, true],
      replaced: [true, true],
      refused: '"crate.png" isn’t saved, since it is no PNG file.',
      after: [true, true],
    });
    await expect.poll(() => heardBy(page)).toContain('crate.glb');
  });
});
