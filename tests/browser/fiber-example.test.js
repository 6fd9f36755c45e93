import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { midplay } from 'midplay/vite';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { root, sourceAliases } from '../../scripts/entries.mjs';
import { useBrowser } from '../support/browser.js';
import { button, field, openEditor, row, type } from '../support/editor.js';
import { withoutHooks } from '../support/unmodified.js';

const open = useBrowser();

/** Serves a copy of the example, with hot reloading. */
async function serveExample() {
  mkdirSync(`${root}.cache`, { recursive: true });
  const folder = mkdtempSync(`${root}.cache/fiber-`);
  cpSync(`${root}examples/fiber`, folder, { recursive: true, filter: (path) => !/node_modules|dist$/.test(path) });
  const server = await createServer({
    configFile: false,
    root: folder,
    cacheDir: `${folder}/cache`,
    logLevel: 'silent',
    plugins: [react(), midplay({ files: ['src/level.json'] })],
    resolve: { alias: sourceAliases },
    optimizeDeps: { include: ['midplay/react', 'midplay/react/fiber', 'midplay/objects', 'midplay/editor'] },
    server: { host: '127.0.0.1', port: 5860 },
  });
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true, force: true })));
  return { folder, address: (await server.listen()).resolvedUrls.local[0] };
}

test('the marble game’s edits hold through hot reloading, and are saved into its source', async () => {
  const { folder, address } = await serveExample();
  const game = await open(address, { prepare: withoutHooks, viewport: { width: 800, height: 560 } });
  const read = (script) => expect.poll(() => game.frame().then(() => game.run(script)));
  const advice = () => expect.poll(() => game.frame().then(() => game.page.locator('#root p').textContent()));
  const gems = ({ scenes }) =>
    scenes[0].children
      .filter(({ userData, visible }) => userData.isGem && visible)
      .map(({ position, material }) => `${position.y} ${material.color.getHexString()}`)
      .sort();
  const rewrite = (name, from, to) =>
    writeFileSync(`${folder}/src/${name}`, readFileSync(`${folder}/src/${name}`, 'utf8').replace(from, to));
  await advice().toMatch(/^5 gems left/);

  await openEditor(game, 'Objects');
  await game.press('Control+f');
  await field(game, 'Search the level').fill('octahedron');
  await game.click(row(game, 'Octahedron').first());
  await game.press('Control+d');
  await type(game, 'Position y', 2);
  await game.run((game) => Object.assign(game, { isFirstLoad: true }) && 0);

  // The first holds the meshes, and the second uses the feature.
  rewrite('island.tsx', '#ff5c8a', '#112233');
  await read(gems).toContain('0.6 112233');
  rewrite('marble.tsx', 'push: 14', 'push: 21');
  await game.click(button(game, 'Values'));
  await expect.poll(() => game.frame().then(() => field(game, 'Push').inputValue())).toBe('21');
  await read(gems).toEqual([...Array(5).fill('0.6 112233'), '2 112233']);
  expect([await button(game, 'No problems').count(), await button(game, 'Objects').count()]).toEqual([1, 1]);

  await game.press('Control+s');
  await button(game, 'Saved').waitFor();
  expect(readFileSync(`${folder}/src/level.json`, 'utf8')).toContain('"copy": true');
  await game.press('Backquote');
  await advice().toMatch(/^6 gems left/);
  expect(await game.run(({ isFirstLoad }) => isFirstLoad)).toBe(true);
});
