import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { skipDrawing } from '../support/demo.js';
import { button, openEditor, type } from '../support/editor.js';

const open = useBrowser();

test('the demo’s first visit shows three hints that lead to an edit, and the next shows none', async () => {
  const game = await open('/demo-game/index.html?manual');
  const card = game.page.getByRole('complementary', { name: 'Getting started' });
  const hint = async () => ((await card.isVisible()) ? card.locator('.step').textContent() : 'none');
  await skipDrawing(game);
  const seen = [await hint()];
  await openEditor(game);
  seen.push(await hint());
  await button(game, 'Skip').click({ trial: true });
  await game.click([900, 440]);
  seen.push(await hint());
  await type(game, 'Position y', '+=1');
  seen.push(await hint());

  await game.press('Control+z');
  await game.reload();
  expect([...seen, await hint()]).toEqual(['1 of 3', '2 of 3', '3 of 3', 'none', 'none']);
});
