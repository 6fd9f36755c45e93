import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { button, find } from '../support/editor.js';
import { useEveryKind } from '../support/every-kind.js';

const boot = useEveryKind();
const axe = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** What axe-core finds in the overlay against WCAG 2.1 at level AA. */
async function faultsIn({ page }) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.addScriptTag({ path: axe });
  return page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];
    const { violations } = await window.axe.run('[data-midplay]', { runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message}`));
  });
}

test.each(['Player', 'statue', 'Oak', 'Wood', 'Hall', 'Close', 'Dunes', 'Terra', 'Dusk'])(
  'axe-core finds nothing with %s selected',
  async (name) => {
    const editor = await boot();
    await find(editor.game, name);
    if (name === 'Dunes') await editor.game.click(editor.page.locator('.noise-card'), { position: { x: 30, y: 10 } });
    for (const closed of await editor.page.locator('.tp-fldv:not(.tp-fldv-expanded) > .tp-fldv_b').elementHandles()) {
      await closed.evaluate((title) => title.click());
    }
    await editor.game.frame();
    expect(await faultsIn(editor)).toEqual([]);
  },
);

test('axe-core finds nothing in the menus, the dialogs and the mods', async () => {
  const editor = await boot();
  const { game } = editor;
  await find(game, 'Oak');
  await game.press('Control+d');
  await editor.click('Mods');
  for (const name of ['Workspace', 'Changes', 'History', 'Budget', 'Commands', 'Help']) {
    await game.click(button(game, name));
    expect([name, await faultsIn(editor)]).toEqual([name, []]);
    await game.press('Escape');
  }
  await game.click([640, 500], { button: 'right' });
  expect(await faultsIn(editor)).toEqual([]);
});

test('the check can fail', async () => {
  const editor = await boot();
  await button(editor.game, 'Undo').evaluate((undo) => undo.after(document.createElement('button')));
  expect(await faultsIn(editor)).toEqual([expect.stringContaining('button-name')]);
});

test('whatever Tab reaches shows that it has the focus', async () => {
  const { game, page } = await boot();
  await find(game, 'Terra');
  const unmarked = [];
  await game.press('F6');
  for (let step = 0; step < 90; step++) {
    await page.keyboard.press('Tab');
    unmarked.push(
      await page.evaluate(() => {
        const focused = document.querySelector('[data-midplay]').shadowRoot.activeElement;
        const marks = focused ? [focused, focused.nextElementSibling, ...focused.querySelectorAll('*')] : [];
        const isMarked = (element) =>
          getComputedStyle(element).outlineStyle !== 'none' ||
          getComputedStyle(element, '::after').boxShadow !== 'none';
        return !focused || marks.filter(Boolean).some(isMarked) ? [] : [focused.outerHTML];
      }),
    );
  }
  expect(unmarked.flat()).toEqual([]);
});

test('with reduced motion, nothing in the overlay moves for longer than an instant', async () => {
  const { game, page } = await boot();
  const longest = () =>
    page.locator('.overlay').evaluate((overlay) => {
      const styles = [...overlay.querySelectorAll('*')].map((element) => getComputedStyle(element));
      const durations = styles.flatMap((style) => `${style.transitionDuration},${style.animationDuration}`.split(','));
      return Math.max(...durations.map(Number.parseFloat));
    });
  await find(game, 'Terra');
  const usual = await longest();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const reduced = await longest();
  await page.emulateMedia({ reducedMotion: null });
  expect([usual > 0.1, reduced]).toEqual([true, 0.001]);
});
