import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { demoFile, expectSameScene, recordsOf, skipDrawing, withLevels } from '../support/demo.js';
import { openEditor, stored } from '../support/editor.js';

const open = useBrowser();
const viewport = { width: 1000, height: 600 };
const mods = ['night-shift', 'moon-boots', 'crystal-maze'].map((name) => JSON.stringify(demoFile(`mods/${name}`)));
const keys = [
  'Control+z',
  'Control+z',
  'Control+y',
  'Control+d',
  'Control+c',
  'Control+v',
  'Delete',
  'Escape',
  'Escape',
  'Enter',
  'ArrowLeft',
  'ArrowUp',
  ...'nwerfhlmtijbuk123',
];
const point = ([x, y]) => [60 + (x % 600), 90 + (y % 450)];

/** The middle of one of the things in view that match a selector. */
const somewhereOn = ({ page }, selector, choice) =>
  page.locator(selector).evaluateAll((all, choice) => {
    const usable = all.filter(
      (element) =>
        element.checkVisibility() &&
        !element.closest('[inert]') &&
        !/Import|Install|Open|Remove “|PNG|Export|Download/.test(element.ariaLabel),
    );
    const chosen = usable[choice % usable.length];
    chosen?.scrollIntoView({ block: 'nearest' });
    const box = chosen?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  }, choice);

async function clickOn(game, selector, choice) {
  const at = await somewhereOn(game, selector, choice);
  if (at) await game.click(at);
}

async function reopen(game) {
  await stored(game);
  await game.reload();
  await skipDrawing(game);
  await openEditor(game);
}

/** Each with its weight. Every action takes three random numbers. */
const actions = [
  [8, (game, [choice]) => clickOn(game, '.tabs .button', choice)],
  [12, (game, [choice]) => clickOn(game, '.side [role=treeitem]', choice)],
  [22, (game, [choice]) => clickOn(game, ':is(.pane, .answers, .drawer) button, .tp-ckbv_w, .tp-radv_b', choice)],
  [16, (game, numbers) => game.click(point(numbers))],
  [10, (game, [x, y, by]) => game.drag(point([x, y]), { by: [(by % 120) - 60, (by % 70) - 35], steps: 2 })],
  [
    12,
    async (game, [choice, by]) => {
      const at = await somewhereOn(game, '.tp-sldv_t, .tp-txtv_k, .key-bar button', choice);
      if (at) await game.drag(at, { by: [(by % 50) - 25, 0], steps: 2 });
    },
  ],
  [24, (game, [choice]) => game.press(keys[choice % keys.length])],
  [2, (game, [choice]) => game.run(({ midplay }, text) => midplay.mods.install(text), mods[choice % mods.length])],
  [
    2,
    (game, [choice]) =>
      game.run(
        ({ midplay }, level) => midplay.loadLevel(level),
        demoFile(choice % 2 ? 'levels/moon' : 'levels/frontier'),
      ),
  ],
  [0.3, reopen],
];

test('after random use of every tool, the scene equals one built afresh from the saved files', async () => {
  const game = await open('/demo-game/?manual', { viewport });
  const logged = [];
  game.page.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
  await skipDrawing(game);
  await openEditor(game);

  const action = fc.oneof(...actions.map(([weight, act]) => ({ weight: weight * 10, arbitrary: fc.constant(act) })));
  const numRuns = process.env.MIDPLAY_RUNS_FACTOR === '1' ? 250 : 3000;
  const seed = Number(process.env.MIDPLAY_SEED ?? 1);
  for (const [act, numbers] of fc.sample(fc.noBias(fc.tuple(action, fc.tuple(fc.nat(), fc.nat(), fc.nat()))), {
    seed,
    numRuns,
  }))
    await act(game, numbers);
  expect(logged).toEqual([]);

  // Edits that rest on a mod are never saved, so the comparison is without mods.
  await game.run(({ midplay: { mods } }) => Promise.all(mods.list().map(({ id }) => mods.remove(id))));
  await game.run(({ midplay }) => midplay.close());
  const [level, shared] = await game.run(({ midplay: { document } }) => [document.save(), document.saveShared()]);
  const fresh = await open('/demo-game/?manual', { viewport, prepare: withLevels({ shared }) });
  await skipDrawing(fresh);
  await fresh.run(({ midplay }, level) => midplay.loadLevel(level), level);
  expect(await recordsOf(game)).toEqual(await recordsOf(fresh));
  expect(JSON.parse(level).records).not.toEqual(demoFile(`levels/${JSON.parse(level).id}`).records);
  await expectSameScene(game, fresh);

  await game.run(({ midplay }) => midplay.dispose());
  expect(await game.page.locator('[data-midplay]').count()).toBe(0);
  expect(await game.run(({ scene }) => scene.children.filter(({ userData }) => userData.midplay).length)).toBe(0);
  await expect.poll(() => game.page.workers().length).toBe(0);
}, 1_500_000);
