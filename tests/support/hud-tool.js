import { centreOf } from './game.js';
import { openHud, showAtTrueSize } from './hud.js';

/** Opens the tool. Unless it `fits`, the HUD has its true size, so that the page's pixels are its own. */
export async function editHud(open, elements, { scenes, fits = false, ...options } = {}) {
  const game = await openHud(open, elements, scenes, options);
  const { page } = game;
  await game.run(({ midplay }) => midplay.open());
  /** At its true size, the HUD reaches under the panels, so they are folded while the pointer goes down there. */
  const unhindered =
    (act) =>
    async (at, ...more) => {
      const isUnder = !fits && Array.isArray(at) && (at[0] < 260 || at[0] > 960);
      if (isUnder) await game.press('Backslash');
      await act.call(game, at, ...more);
      if (isUnder) await game.press('Backslash');
    };
  const tool = Object.assign(game, {
    click: unhindered(game.click),
    drag: unhindered(game.drag),
    row: (name) => page.getByRole('treeitem', { name, exact: true }),
    field: (name) => page.getByLabel(name, { exact: true }),
    use: (name) => game.click(page.getByRole('button', { name, exact: true })),
    elements: () => game.run(({ elements }) => elements()),
    scenes: () => game.run(({ scenes }) => scenes()),
    tick: (name) => game.click(page.locator('.tp-lblv', { hasText: name }).locator('.tp-ckbv_w')),
    async choose(name, label) {
      await tool.field(name).selectOption({ label });
      await game.frame();
    },
    async type(field, text) {
      await field.fill(text);
      await field.press('Enter');
      await game.frame();
    },
    async clickOn(element) {
      const [x, y, width, height] = await tool.rect(element);
      await game.click([x + width / 2, y + height / 2]);
    },
    async dragRow(name, onto, down = 0) {
      const [from, to] = [await centreOf(tool.row(name)), await centreOf(tool.row(onto))];
      await game.drag(tool.row(name), { by: [0, to[1] - from[1] + down] });
    },
  });
  if (!fits) await showAtTrueSize(tool);
  return tool;
}
