import { expect, inject, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, field, openEditor, row, type } from '../support/editor.js';
import { Game } from '../support/game.js';

const open = useBrowser();
const warning = /runs inside another site/;

/** Opens a page at `host` that holds the game in a frame, and drives the game. To a browser, localhost is another site. */
async function openFramed(host, search) {
  const origin = inject('origin');
  const { page } = await open(undefined, { permissions: ['clipboard-read'] });
  await page.goto(`${origin.replace('127.0.0.1', host)}/tests/browser/pages/portal.html`);
  const element = page.locator('iframe');
  await element.evaluate(
    (iframe, src) => Object.assign(iframe, { src }) && 0,
    `${origin}/tests/browser/pages/street.html?${search}`,
  );
  const frame = await (await element.elementHandle()).contentFrame();
  await frame.waitForFunction(() => window.game?.frame);
  await element.click();
  const game = new Game(Object.assign(frame, { keyboard: page.keyboard, mouse: page.mouse, setDefaultTimeout() {} }));
  return { game, readClipboard: () => page.evaluate(() => navigator.clipboard.readText()) };
}

async function copyLink(game) {
  await openEditor(game, 'Values');
  await type(game, 'Speed', 9);
  await game.press('Control+s');
  await field({ page: game.page.getByRole('dialog', { name: 'Export a mod' }) }, 'Name').fill('Quick');
  await game.click(button(game, 'Copy link'));
}

test('in another site’s frame, a link has the game’s own address, and players are warned about storage', async () => {
  const { game, readClipboard } = await openFramed(
    'localhost',
    'access=player&debug&linkAddress=https://example.com/street/',
  );
  await copyLink(game);
  await game.page.getByText('Copied.').waitFor();
  expect(await readClipboard()).toMatch(/^https:\/\/example\.com\/street\/#mod=\w/);

  const alert = game.page.getByRole('alert').filter({ hasText: warning });
  expect(await alert.isVisible()).toBe(true);
  await game.click(button(game, 'Got it'));
  expect(await alert.isVisible()).toBe(false);
  await game.press('Control+v');
  expect(await game.page.getByRole('dialog', { name: 'Switch on “Quick”?' }).textContent()).toMatch(warning);
});

test('in a frame of its own site, nobody is warned', async () => {
  const { game } = await openFramed('127.0.0.1', 'access=player&debug');
  await copyLink(game);
  await game.click(button(game, 'Mods'));
  expect(await game.page.getByText(warning).count()).toBe(0);
});

test('an address for links that isn’t whole is refused', async () => {
  const game = await open('street.html');
  const starting = game.run(({ createMidplay, loadEditor, renderer }) =>
    createMidplay({
      game: 'other',
      editor: { load: loadEditor, access: 'player', renderer, linkAddress: 'example.com' },
    }),
  );
  await expect(starting).rejects.toThrow(/linkAddress.*use a whole address/);
});

const refuseCopying = ({ page }) =>
  page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    document.execCommand = () => false;
  });

test('when the browser refuses to copy, the editor says so', async () => {
  const game = await open('street.html?access=player&debug');
  await refuseCopying(game);
  await copyLink(game);
  expect(await game.page.getByRole('alert').textContent()).toMatch(/nothing was copied/);

  await game.goto(game.page.url().replace(/\?.*/, ''));
  await refuseCopying(game);
  await openEditor(game, 'Gradients');
  await game.click(row(game, 'Sky'));
  await game.press('Control+c');
  expect(await game.page.getByRole('alert').textContent()).toMatch(/nothing was copied/);
});
