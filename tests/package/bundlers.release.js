import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as esbuild } from 'esbuild';
import { createServer, build as vite } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { root } from '../../scripts/entries.mjs';
import { useBrowser } from '../support/browser.js';
import { install, pack, run, serveFolder, useFolder } from '../support/package.js';
import { playBundledGame, strictPolicy } from './play.js';

const open = useBrowser();
const folder = useFolder();
const game = join(folder, 'packed');

const page = '<!doctype html><body><script type="module" src="./main.js"></script>';

async function create(path, source) {
  cpSync(`${root}tests/package/game`, path, { recursive: true });
  writeFileSync(join(path, 'index.html'), page);
  await install(path, source, ['three']);
}
beforeAll(async () => create(game, `file:${await pack(folder)}`));

const play = async (address) => playBundledGame(await open(address));

function outputFolder(name) {
  const path = join(game, name);
  mkdirSync(path);
  writeFileSync(join(path, 'index.html'), page);
  return path;
}

async function buildWithVite(path) {
  await vite({ configFile: false, root: path, logLevel: 'error' });
  return serveFolder(join(path, 'dist'), strictPolicy);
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
  await play(await serveFolder(outdir, strictPolicy));
});

test('webpack', async () => {
  const path = outputFolder('webpack');
  const config = { mode: 'production', context: game, entry: './main.js', output: { path, publicPath: '/' } };
  const stats = await new Promise((resolve, reject) =>
    webpack(config, (error, stats) => (error ? reject(error) : resolve(stats))),
  );
  expect(stats.toJson().errors).toEqual([]);
  await play(await serveFolder(path, strictPolicy));
});

test('installed from a git address', async () => {
  const cloned = join(folder, 'cloned');
  await run(`git clone --quiet "${root}" midplay.git`, folder);
  await create(cloned, `git+${pathToFileURL(join(folder, 'midplay.git'))}`);
  await play(await buildWithVite(cloned));
});
