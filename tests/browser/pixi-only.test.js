import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

test('the PixiJS example plays and is edited without three.js', async () => {
  const fetched = [];
  const prepare = (page) => page.on('request', (request) => fetched.push(request.url()));
  const game = await open('/examples/pixi-only/index.html?manual', { prepare });
  const { page } = game;
  await page.mouse.move(...(await game.run(({ spark }) => [spark.x, spark.y])));
  await game.run(({ simulate }) => [simulate(2), simulate(60)]);
  await game.frame();
  expect(await game.run(({ ui }) => [ui.get('score'), ui.isShown('over')])).toEqual([1, true]);
  await game.press('Enter');
  expect(await game.run(({ ui }) => [ui.get('score'), ui.isModal])).toEqual([0, false]);

  await game.press('Backquote');
  await page.getByLabel('Speed', { exact: true }).last().fill('900');
  await game.press('Enter');
  await game.click(page.getByRole('button', { name: 'HUD', exact: true }));
  await game.click(page.getByRole('button', { name: 'Add checkbox' }));
  expect(await game.run(({ rules, ui, midplay }) => [rules.speed, ui.isShown('Checkbox'), midplay.problems])).toEqual([
    900,
    true,
    [],
  ]);
  expect(fetched.filter((address) => /\bthree\b/.test(address))).toEqual([]);
});
