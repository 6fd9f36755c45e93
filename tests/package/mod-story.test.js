import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { root } from '../../scripts/entries.mjs';
import { useBrowser } from '../support/browser.js';
import { demoFile, recordsOf, skipDrawing } from '../support/demo.js';
import { button, downloaded, dropFile, field, find, stored, type } from '../support/editor.js';
import { run, serveFolder } from '../support/package.js';

const open = useBrowser();
// Inside the checkout, so that `midplay` resolves to its build.
mkdirSync(`${root}.cache`, { recursive: true });
const folder = mkdtempSync(`${root}.cache/demo-`);
afterAll(() => rmSync(folder, { recursive: true }));

async function play(address) {
  const game = await open(`${address}?manual`, { viewport: { width: 1000, height: 600 } });
  await skipDrawing(game);
  return game;
}

async function turnOnDebugMode(game) {
  for (const key of ['Backquote', 'Enter', 'Escape']) await game.press(key);
  expect(await game.run(({ midplay }) => midplay.isOpen)).toBe(false);
  const { x, y, height } = await game.run(({ ui }) => ui.rectOf('debug'));
  await game.click([x + height / 2, y + height / 2]);
  await button(game, 'Export').waitFor();
}

async function makeMod(game) {
  await game.click(button(game, 'HUD'));
  await find(game, 'map');
  await type(game, 'Offset y', -200);

  await game.click(button(game, 'Gradients'));
  await find(game, 'ocean');
  await type(game, 'Colour', '#ff00aaff');

  await game.click(button(game, 'Rooms'));
  await game.click(button(game, 'hub'));
  await game.page.mouse.move(340, 520);
  await game.click([340, 520]);

  await game.press('Control+s');
  await field(game, 'Name').fill('Pink seas');
  return (await downloaded(game, () => game.click(button(game, 'Download')))).text;
}

test('a mod made in the built demo shows for a second player, beside another, and after an update', async () => {
  cpSync(`${root}demo-game`, folder, { recursive: true });
  await run('npx vite build', folder);
  const address = await serveFolder(`${folder}/dist`);

  const author = await play(address);
  const original = await recordsOf(author);
  await turnOnDebugMode(author);
  const mod = await makeMod(author);
  const made = await recordsOf(author);
  expect(made.hudElements.map.offset).not.toEqual(original.hudElements.map.offset);
  expect(made.gradients.ocean.keys[0].color).toBe('#ff00aa');
  expect(Object.keys(made.rooms)).toHaveLength(Object.keys(original.rooms).length + 1);
  await author.page.close();

  const friend = await play(address);
  for (const text of [JSON.stringify(demoFile('mods/moon-boots')), mod]) {
    await dropFile(friend, 'mod.json', text);
    await friend.click(button(friend, 'Install'));
    await button(friend, 'Install').waitFor({ state: 'detached' });
  }
  await expect.poll(() => recordsOf(friend)).toMatchObject({ ...made, values: { player: { gravity: 5 } } });

  const update = demoFile('levels/moon');
  update.records.gradients.ocean.name = 'Deep blue';
  delete update.records.curves.grove;
  writeFileSync(`${folder}/levels/moon.json`, JSON.stringify(update));
  await run('npx vite build', folder);
  await stored(friend);
  await friend.reload();
  const { rooms, hudElements, gradients, curves } = await recordsOf(friend);
  expect([rooms, hudElements, gradients.ocean, curves.grove]).toEqual([
    made.rooms,
    made.hudElements,
    { ...made.gradients.ocean, name: 'Deep blue' },
    undefined,
  ]);
  expect(await friend.run(({ player, midplay }) => [player.gravity, midplay.problems])).toEqual([5, []]);
}, 300_000);
