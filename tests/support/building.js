import { useBrowser } from './browser.js';

/** Returns what opens the page with curves and rooms in one tool, and drives it by points of the world. */
export function useBuilding(tool) {
  const open = useBrowser();
  return async function start(records = {}, search = '') {
    const game = await open(`building.html${search}`);
    const { page } = game;
    await game.run(({ add, midplay }, records) => {
      for (const [kind, all] of Object.entries(records)) add(kind, all);
      return midplay.open();
    }, records);
    const button = (name) => page.getByRole('button', { name, exact: true });
    await game.frame();
    await game.click(button(tool));

    const onScreen = (point) => game.run(({ project }, point) => project(point), point);
    return {
      ...{ game, page, button, onScreen },
      records: (kind) => game.run(({ records }, kind) => records(kind), kind),
      clickAt: async (point) => game.click(await onScreen(point)),
      async hover(point) {
        await page.mouse.move(...(await onScreen(point)));
        await game.frame();
      },
      async dragBetween(from, to, options) {
        const [start, end] = [await onScreen(from), await onScreen(to)];
        await game.drag(start, { by: [end[0] - start[0], end[1] - start[1]], ...options });
      },
      async type(label, value) {
        await page.getByLabel(label, { exact: true }).filter({ visible: true }).first().fill(`${value}`);
        await game.press('Enter');
      },
    };
  };
}
