import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/entries.mjs';
import { jsonOfGlb, png } from '../support/asset-files.js';
import { useBrowser } from '../support/browser.js';
import { foldPanels, openEditor } from '../support/editor.js';
import { block, modelGlb } from '../support/encoded-files.js';
import { at, hudLevel, showAtTrueSize } from '../support/hud.js';
import { peerFolders } from '../support/oldest.js';
import { serveFolder, useFolder } from '../support/package.js';
import { playBundledGame, strictPolicy } from './play.js';

const open = useBrowser();
const folder = useFolder();

/**
 * Serves a game from a static site that holds `dist/browser` and one renderer's build, and nothing else. `renderer`
 * gives that one's name in the map, its folder, and its file there.
 */
function publish(game, renderer, headers, more = '') {
  const site = mkdtempSync(join(folder, 'site-'));
  cpSync(join(root, 'dist/browser'), join(site, 'midplay'), { recursive: true });
  cpSync(renderer.folder, join(site, 'renderer'), { recursive: true, filter: (path) => !path.endsWith('.map') });
  const imports = { [renderer.name]: `./renderer/${renderer.file}`, 'midplay/': './midplay/' };
  const code = (readFileSync(join(root, game), 'utf8') + more)
    .replace(/'midplay(\/[^']+)?'/g, (_, entry = '/index') => `'midplay${entry}.js'`)
    .replace(/const load = async[\s\S]*?\n};/, `const load = () => import('midplay/editor/pixi.js');`);
  writeFileSync(join(site, basename(game)), code);
  writeFileSync(
    join(site, 'index.html'),
    `<!doctype html><script type="importmap" nonce="map">${JSON.stringify({ imports })}</script>
    <body><script type="module" src="./${basename(game)}"></script>`,
  );
  return serveFolder(site, headers);
}

const threeFrom = (path) => ({ name: 'three', folder: join(path, 'build'), file: 'three.module.js' });

describe.each(['oldest', 'newest'])('with one entry in an import map, and the %s renderer', (peers) => {
  test('a three.js game fetches the editor when it is wanted, and drags an object', async () => {
    const address = await publish(
      'tests/package/game/main.js',
      threeFrom(join(peerFolders[peers](), 'three')),
      strictPolicy,
    );
    const scripts = [];
    const prepare = (page) =>
      page.on('response', (response) => response.url().includes('/midplay/') && scripts.push(response.text()));
    const game = await open(address, { prepare });
    const hasTweakpane = async () => (await Promise.all(scripts)).some((text) => text.includes('data-tp-style'));
    expect(await hasTweakpane()).toBe(false);
    await playBundledGame(game);
    expect(await hasTweakpane()).toBe(true);
  });

  test('a three.js game imports a Meshopt model, simplifies it and exports the level', async () => {
    const three = threeFrom(join(peerFolders[peers](), 'three'));
    const more = `import * as art from 'midplay/assets'; import * as out from 'midplay/export';
      import * as level from 'midplay/world'; import { Scene as Blank } from 'three';
      window.entries = { ...art, ...out, ...level, Blank };`;
    const game = await open(await publish('tests/package/game/main.js', three, undefined, more));
    const model = await modelGlb([{ geometry: block() }], { packing: 'meshopt', picture: [png(), 'image/png'] });
    const { glb, problems } = await game.run(
      async ({ midplay }, model) => {
        const { assets, assetKind, exportGlb, world, propKind, Blank } = window.entries;
        const library = midplay.use(assets());
        midplay.use(world({ scene: new Blank() }));
        const prefab = await library.add(Uint8Array.from(model), 'crate.glb');
        midplay.document.edit('Place', (tx) => {
          tx.change(assetKind, prefab, { levels: 1 });
          tx.add(propKind, 'one', { prefab });
        });
        await library.ready();
        midplay.update(0);
        return { glb: [...(await exportGlb(midplay))], problems: midplay.problems };
      },
      [...model],
    );
    expect([jsonOfGlb(Uint8Array.from(glb)).meshes.length, problems]).toEqual([1, []]);
  });

  test('a PixiJS game with no three.js imports a picture, and drags a button of its HUD', async () => {
    const pixi = { name: 'pixi.js', folder: join(peerFolders[peers](), 'pixi.js/dist'), file: 'pixi.mjs' };
    const more = `import { assets } from 'midplay/assets/pixi'; window.library = midplay.use(assets());`;
    const game = await open(await publish('tests/browser/pages/hud.js', pixi, undefined, more));
    const width = await game.page.evaluate(
      async (bytes) => {
        const id = await window.library.add(Uint8Array.from(bytes), 'logo.png');
        return window.library.find('image', id).canvas.width;
      },
      [...png(5, 3)],
    );
    expect(width).toBe(5);
    const level = hudLevel({ play: { type: 'button', ...at(100, 100, 200, 100) } });
    await game.run(({ midplay }, level) => midplay.loadLevel(level), level);
    await openEditor(game, 'HUD');
    await showAtTrueSize(game);
    await foldPanels(game);
    await game.drag([200, 150], { by: [100, 0] });
    expect(await game.run(({ ui }) => ui.rectOf('play').x)).toBeCloseTo(200);
  });
});

test('a three.js that is too old gets one message, which names the version needed', async () => {
  const address = await publish('tests/package/game/main.js', threeFrom(join(peerFolders.oldest(), 'three-too-old')));
  const game = await open();
  await game.page.goto(address);
  expect(game.errors.splice(0)).toEqual([
    expect.stringContaining('needs three.js 0.169 or newer, and this game has 0.160'),
  ]);
});

test('the licences of what is bundled go with it', () => {
  const licences = readFileSync(join(root, 'dist/browser/LICENSES.txt'), 'utf8');
  for (const name of ['midplay', 'tweakpane', 'culori', 'three-mesh-bvh', '@pixi/ui', 'fflate', 'meshoptimizer']) {
    expect(licences).toMatch(new RegExp(`^${name} \\d`, 'm'));
  }
});
