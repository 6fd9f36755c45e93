// Takes the manual's pictures from the demo, the examples and an empty level. Name some to take only those. `--large` takes them at 2560×1440 into .cache.
import { readFileSync } from 'node:fs';
import { button, dropFromDisk, field, find, openEditor, row, runCommand, type } from '../tests/support/editor.js';
import { Game } from '../tests/support/game.js';
import { buildValley, look, spotOf, sweep } from '../tests/support/land.js';
import { servePages } from '../tests/support/page-server.js';
import { withoutHooks } from '../tests/support/unmodified.js';
import { launchBrowser } from './browser.mjs';
import { root } from './entries.mjs';

const onScreen = (game, point) =>
  game.run(({ midplay, camera }, point) => {
    const seen = camera.position.clone().fromArray(point).project(midplay.editorCamera);
    return [((seen.x + 1) / 2) * innerWidth, ((1 - seen.y) / 2) * innerHeight];
  }, point);

const groundOnScreen = async (game, x, z) =>
  onScreen(game, [x, await game.run(({ world }, at) => world.ground.heightAt(...at), [x, z]), z]);

const isLarge = process.argv.includes('--large');
/** A point of the 1280×720 picture, in the one that is being taken. */
const pixel = (...point) => point.map((along) => (isLarge ? along * 2 : along));

/** Runs in the page. */
function makeChanges({ midplay: { document } }) {
  const [curves, gradients, values] = ['curves', 'gradients', 'values'].map((name) =>
    document.kinds.find((kind) => kind.name === name),
  );
  const crater = document.ids(curves).find((id) => document.get(curves, id).name === 'Crystal crater');
  const { keys } = document.stored(gradients, 'sky');
  keys[0].color = '#7a2b66';
  document.edit('Dress the level', (tx) => {
    tx.set(curves, crater, ['rules', Object.keys(document.get(curves, crater).rules)[0], 'scale'], 2);
    tx.set(gradients, 'sky', ['keys'], keys);
    tx.set(values, 'player', ['speed'], 18);
  });
}

const pictures = {
  async values(game) {
    await game.click(button(game, 'Values'));
    await type(game, 'Speed', 18);
    await type(game, 'Suit', '#2fd6c3');
  },
  async objects(game) {
    await game.click(button(game, 'Objects'));
    await look(game, [-13, 9, 37], [7, 2, 19]);
    await game.click(pixel(600, 280));
  },
  async stage(game) {
    await game.click(button(game, 'Stage'));
    await find(game, 'sign');
    await game.page.getByPlaceholder('Search the level').fill('');
    await game.click(button(game, 'Frame the selection'));
    for (const _ of [1, 2]) await game.click(button(game, 'Zoom out'));
    await type(game, 'Words', 'Moon pond');
    await type(game, 'Turn', 14);
  },
  async curves(game) {
    await game.click(button(game, 'Curves'));
    await look(game, [14, 26, 22], [38, 0, -14]);
    await game.click(row(game, 'Crystal crater'));
  },
  async terrain(game) {
    await buildValley(game);
    await game.click(button(game, 'Terrain').first());
    await game.click(row(game, 'Terrain'));
    await game.click(button(game, 'Raise'));
    await type(game, 'Brush size', 44);
    for (const z of [-62, -58]) await sweep(game, [-30, z + 25], [15, z]);
    await look(game, [-25, 52, 85], [22, 0, -30]);
    await game.page.mouse.move(...(await spotOf(game, [0, -45])));
  },
  async roads(game) {
    await buildValley(game);
    await look(game, [-24, 24, 24], [30, -3, -14]);
    await game.page.mouse.move(...pixel(800, 620));
  },
  async scatter(game) {
    await buildValley(game);
    await game.click(row(game, 'Scatter 1'));
    await game.press('Shift+B');
    await type(game, 'Brush size', 24);
    await look(game, [150, 75, 45], [112, -5, -55]);
    await game.page.mouse.move(...(await spotOf(game, [128, -28])));
  },
  async rooms(game) {
    await game.click(button(game, 'Rooms'));
    await look(game, [-2, 30, 6], [-22, 2, -28]);
    await game.click(button(game, 'garden'));
    await game.page.mouse.move(...(await onScreen(game, [-22, 1.8, -11])));
  },
  async kits(game) {
    await game.click(button(game, 'Rooms'));
    await look(game, [-12, 17, -3], [-23, 2.5, -19]);
    await game.click(await onScreen(game, [-20, 1.8, -19]));
    await game.click(button(game, 'Edit doors and boxes'));
    await game.click(await onScreen(game, [-22, 1.8, -14]));
    await type(game, 'Type', 'wide');
    await game.page.mouse.move(...(await onScreen(game, [-19, 5.4, -14.2])));
  },
  async dungeons(game) {
    await game.click(button(game, 'Rooms'));
    await look(game, [-2, 30, 6], [-22, 2, -28]);
    await game.click(await onScreen(game, [-20, 1.8, -19]));
    await game.press('g');
    await game.press('k');
    await game.click(button(game, 'Generate…'));
    await type(game, 'Count', 70);
    await type(game, 'Loops', 4);
    await game.page.getByText('new rooms').waitFor();
    await look(game, [20, 85, 45], [-34, 2, -30]);
  },
  async world(game) {
    await game.click(button(game, 'Props'));
    await game.click(button(game, 'crate'));
    await game.click(pixel(520, 560));
    await game.press('Escape');
  },
  async physics(game) {
    await game.click(button(game, 'Props'));
    await look(game, [-22, 17, -22], [-29, 3, -33]);
    await game.click(button(game, 'Show colliders'));
  },
  async entities(game) {
    await game.click(button(game, 'Entities'));
    await find(game, 'Key to the lookout');
    await game.click(field(game, 'Search the level'));
    await game.press('Escape');
    await look(game, [-33.2, 4.2, -35.5], [-27, 3.6, -32]);
  },
  async flat(game) {
    await game.click(button(game, 'Entities'));
    await game.click(row(game, 'Gateway'));
    await game.drag(pixel(700, 560), { by: pixel(-250, -40), button: 'middle' });
  },
  async groups(game) {
    await game.click(button(game, 'Props'));
    await look(game, [24, 11, 34], [24, 2, 18]);
    const clickAt = async (x, z) => game.click(await groundOnScreen(game, x, z));
    const parts = { crate: [18, 22], lamp: [19.6, 21], crystal: [17, 20.4] };
    for (const [prefab, at] of Object.entries(parts)) {
      await game.click(button(game, prefab));
      await clickAt(...at);
    }
    await game.press('Escape');
    await field(game, 'Show only').selectOption('Edited');
    await game.frame();
    await runCommand(game, 'Select all');
    await runCommand(game, 'Make prefab');
    await game.page.keyboard.type('Drop-off');
    await game.press('Enter');
    await game.click(button(game, 'Drop-off'));
    for (const at of [
      [22, 12],
      [30, 14],
      [26, 22],
    ])
      await clickAt(...at);
    await game.press('Escape');
    await game.click(button(game, 'Edit prefab'));
  },
  async assets(game) {
    // Some of the demo's own things, taken out as files and dropped back in.
    const folder = `${root}.cache/Souvenirs`;
    const names = await game.run(({ midplay: { document } }) => {
      const kind = document.kinds.find(({ name }) => name === 'planets');
      return document.ids(kind).map((id) => document.get(kind, id).name);
    });
    for (const name of [...names, 'Crystal crater']) {
      await find(game, name);
      await field(game, 'Search the level').fill('');
      const [file] = await Promise.all([game.page.waitForEvent('download'), runCommand(game, 'Export selection')]);
      await file.saveAs(`${folder}/${name}.glb`);
      await game.press('Escape');
    }
    await dropFromDisk(game, [folder]);
    await button(game, 'Folder Souvenirs').waitFor();
    await game.click(game.page.locator('.tile.art').nth(1));
    await game.frame(16);
  },
  async export(game) {
    await game.click(button(game, 'Props'));
    await look(game, [14, 26, 42], [-10, 0, -14]);
    await game.click(button(game, 'moon'));
  },
  async hud(game) {
    await game.click(button(game, 'HUD'));
    await find(game, 'Clock');
    await field(game, 'Search the level').fill('');
  },
  async menus(game) {
    await game.click(button(game, 'HUD'));
    await find(game, 'Sheet');
    await field(game, 'Search the level').fill('');
    await game.click(game.page.locator('.tp-lblv', { hasText: 'Order of focus' }).locator('.tp-ckbv_w'));
    await game.click(button(game, 'Zoom in'));
    await game.page.locator('.easing').scrollIntoViewIfNeeded();
  },
  async noise(game) {
    await game.click(button(game, 'Noise'));
  },
  async planets(game) {
    await game.click(button(game, 'Planets'));
    await game.click(pixel(820, 520));
  },
  async gradients(game) {
    await game.click(button(game, 'Gradients'));
    await game.click(row(game, 'Bands'));
  },
  async changes(game) {
    await game.run(makeChanges);
    await game.click(button(game, 'Changes'));
  },
  async conflicts(game) {
    const unchanged = await game.save();
    await game.run(makeChanges);
    await game.run(({ midplay }, unchanged) => {
      const level = JSON.parse(unchanged);
      const { curves, gradients } = level.records;
      Object.values(Object.values(curves).find(({ name }) => name === 'Crystal crater').rules)[0].scale = 0.8;
      gradients.sky.keys.at(-1).color = '#22ccff';
      return midplay.loadLevel(level);
    }, unchanged);
    await game.click(button(game, 'Choose'));
  },
  async mods(game) {
    await game.click(button(game, 'Values'));
    await type(game, 'Speed', 18);
    const mods = ['night-shift', 'crystal-maze', 'moon-boots'].map((name) =>
      readFileSync(`${root}demo-game/mods/${name}.json`, 'utf8'),
    );
    await game.run(({ midplay }, mods) => Promise.all(mods.map((text) => midplay.mods.install(text))), mods);
    await game.click(button(game, 'Mods'));
  },
};

const empty = 'tests/browser/pages/land.html?fine';
const pages = {
  stage: 'examples/pixi-only/?manual',
  flat: 'examples/pixi-only/?manual',
  menus: 'examples/pixi-only/?manual',
  world: 'examples/forest/',
  planets: 'examples/orbit/?landed',
  terrain: empty,
  roads: empty,
  scatter: empty,
};

const wanted = process.argv.slice(2).filter((name) => name in pictures);
const [server, browser] = await Promise.all([servePages(), launchBrowser()]);
try {
  for (const name of wanted.length > 0 ? wanted : Object.keys(pictures)) {
    const page = await browser.newPage({ viewport: isLarge ? { width: 2560, height: 1440 } : Game.viewport });
    const game = new Game(page);
    await page.addInitScript(() => localStorage.setItem('moonpost:hints', 'seen'));
    if (name === 'world' || name === 'planets') await withoutHooks(page);
    await game.goto(`${server.origin}/${pages[name] ?? 'demo-game/?manual'}`);
    // The demo's minimap gets its ground in the first frame of play after that is built.
    await game.run(({ world }) => world?.ground?.ready());
    await game.frame();
    await pictures[name](await openEditor(game));
    // Thumbnails, terrain and planets arrive over some frames.
    for (let frame = 0; frame < 8; frame++) await game.frame(3).then(() => page.waitForTimeout(300));
    await page.screenshot({ path: `${root}${isLarge ? '.cache' : 'docs/pictures'}/${name}.png`, timeout: 120_000 });
    await page.close();
  }
} finally {
  await Promise.all([server.close(), browser.close()]);
}
