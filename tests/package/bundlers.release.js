import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as esbuild } from 'esbuild';
import { createServer, build as vite } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { entries, root } from '../../scripts/entries.mjs';
import { useBrowser } from '../support/browser.js';
import { field, openEditor, type } from '../support/editor.js';
import { install, pack, run, serveFolder, useFolder } from '../support/package.js';

const open = useBrowser();
const folder = useFolder();
const game = join(folder, 'packed');

/** What docs/embedding.md says is enough. The nonce is for the import map. */
const strict = {
  'Content-Security-Policy': "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'nonce-map'; worker-src blob:",
};
const page = (head = '') => `<!doctype html>${head}<body><script type="module" src="./main.js"></script>`;

async function create(path, source) {
  cpSync(`${root}tests/package/game`, path, { recursive: true });
  writeFileSync(join(path, 'index.html'), page());
  await install(path, source, ['three']);
}
beforeAll(async () => create(game, `file:${await pack(folder)}`));

async function play(address) {
  const played = await openEditor(await open(address), 'Values');
  await type(played, 'Speed', 4);
  expect(await field(played, 'Speed').evaluate((input) => getComputedStyle(input).textAlign)).toBe('right');
  const outcome = await played.run(async ({ midplay, noise, player, violations }) => {
    const { min, max } = await noise.sample(
      { nodes: { a: { type: 'perlin' } }, output: 'a' },
      { shape: 'sphere', columns: 256, rows: 128 },
    );
    // A fallback from the worker or from WebAssembly would be among the problems.
    return { speed: player.speed, hasRelief: max - min > 1, violations, problems: midplay.problems };
  });
  expect(outcome).toEqual({ speed: 4, hasRelief: true, violations: [], problems: [] });
  expect(played.page.workers().length).toBeGreaterThan(0);
}

function outputFolder(name, head) {
  const path = join(game, name);
  mkdirSync(path);
  writeFileSync(join(path, 'index.html'), page(head));
  return path;
}

async function buildWithVite(path) {
  await vite({ configFile: false, root: path, logLevel: 'error' });
  return serveFolder(join(path, 'dist'), strict);
}

test('Vite, in development', async () => {
  const server = await createServer({
    configFile: false,
    root: game,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 5870 },
  });
  onTestFinished(() => server.close());
  await play((await server.listen()).resolvedUrls.local[0]);
});

test('Vite, built', async () => play(await buildWithVite(game)));

test('esbuild', async () => {
  const outdir = outputFolder('esbuild');
  await esbuild({
    entryPoints: [join(game, 'main.js')],
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    minify: true,
  });
  await play(await serveFolder(outdir, strict));
});

test('webpack', async () => {
  const path = outputFolder('webpack');
  const config = { mode: 'production', context: game, entry: './main.js', output: { path, publicPath: '/' } };
  const stats = await new Promise((resolve, reject) =>
    webpack(config, (error, stats) => (error ? reject(error) : resolve(stats))),
  );
  expect(stats.toJson().errors).toEqual([]);
  await play(await serveFolder(path, strict));
});

test('an import map, with no bundler', async () => {
  const packages = [
    'three',
    'tweakpane',
    '@tweakpane/core',
    '@tweakpane/plugin-essentials',
    'culori',
    'culori/fn',
    'idb-keyval',
    'mitt',
    'tinykeys',
    'valibot',
  ];
  const names = JSON.stringify([...entries.map(({ specifier }) => specifier), ...packages]).replaceAll('"', "'");
  const found = await run(
    `node --input-type=module --eval "for (const name of ${names}) console.log(name, import.meta.resolve(name))"`,
    game,
  );
  const imports = Object.fromEntries(
    found
      .trim()
      .split('\n')
      .map((line) => line.replace(/file:.*\/packed\//, '/').split(' ')),
  );
  imports['three/addons/'] = '/node_modules/three/examples/jsm/';
  writeFileSync(
    join(game, 'map.html'),
    page(`<script type="importmap" nonce="map">${JSON.stringify({ imports })}</script>`),
  );
  await play(`${await serveFolder(game, strict)}map.html`);
});

test('installed from a git address', async () => {
  const cloned = join(folder, 'cloned');
  await run(`git clone --quiet "${root}" midplay.git`, folder);
  await create(cloned, `git+${pathToFileURL(join(folder, 'midplay.git'))}`);
  await play(await buildWithVite(cloned));
});
