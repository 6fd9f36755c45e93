import { expect } from 'vitest';
import { useBrowser } from './browser.js';
import { openEditor } from './editor.js';
import { centreOf } from './game.js';

/** Call once at the top of a test file. `openWith` opens the board on a graph, which the page binds as "land". */
export function useBoard() {
  const openPage = useBrowser();
  /** Wide enough for the board to show these graphs at their true size. */
  const open = (page, options) => openPage(page, { viewport: { width: 1540, height: 720 }, ...options });

  async function openWith(graph, { others, page = 'noise.html', ...options } = {}) {
    const game = await open(page, options);
    await loadGraphs(game, { land: graph, ...others });
    await openEditor(game);
    await game.page.locator('.noise-card').first().waitFor();
    return game;
  }
  return { open, openWith };
}

export async function loadGraphs(game, noise, id = 'main') {
  const level = { format: 'midplay', version: 1, game: 'noise', id, records: { noise } };
  await game.run(({ midplay }, level) => midplay.loadLevel(level), level);
  await game.frame();
}

export const three = {
  nodes: {
    a: { type: 'perlin', name: 'A', position: [0, 0] },
    b: { type: 'billow', name: 'B', params: { octaveCount: 3 }, position: [0, 150] },
    sum: { type: 'add', name: 'Sum', inputs: ['a', 'b'], position: [420, 0] },
    abs: { type: 'abs', name: 'Abs', position: [420, 150] },
  },
  output: 'sum',
};

export const card = ({ page }, name) => page.getByRole('listbox').getByRole('option', { name, exact: true });
export const outlet = (game, name) => centreOf(card(game, name).locator('.outlet'));
export async function inlet(game, name, port) {
  const { x, y, height } = await card(game, name).locator(`[data-port="${port}"]`).boundingBox();
  return [x, y + height / 2];
}
export const dragTo = (game, from, to, options) =>
  game.drag(from, { by: [to[0] - from[0], to[1] - from[1]], ...options });
export const stored = (game, id = 'land') =>
  game.run(({ midplay, noiseKind }, id) => midplay.document.get(noiseKind, id), id);

export async function pictures(game) {
  await game.frame();
  const entries = await game.page
    .locator('.noise-card')
    .evaluateAll((cards) =>
      cards.map((each) => [each.querySelector('.label').textContent, each.querySelector('canvas').toDataURL()]),
    );
  return Object.fromEntries(entries);
}

/** Waits until every card has its finest picture. */
export async function settled(game) {
  const widths = () =>
    game.page.locator('.noise-card canvas').evaluateAll((all) => [...new Set(all.map(({ width }) => width))]);
  await expect.poll(() => game.frame().then(widths)).toEqual([144]);
  return pictures(game);
}

/** Types in the list that is open, and takes its first choice. */
export async function pick(game, search) {
  await game.page.keyboard.type(search);
  await game.press('Enter');
}
