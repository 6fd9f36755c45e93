import { expect } from 'vitest';
import { openEditor } from './editor.js';

export const near = (numbers, digits = 2) => numbers.map((number) => expect.closeTo(number, digits));
export const at = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);
export const recordsOf = (game, kind) => game.run(({ records }, kind) => records(kind), kind);

export async function add(game, kind, records) {
  await game.run(({ add }, given) => add(...given), [kind, records]);
  await game.frame();
}

/** Opens the editor on a level of crates, each given by its position or by its fields. */
export async function editCrates(game, crates = {}) {
  const propOf = (given) => ({ prefab: 'crate', ...(Array.isArray(given) ? { position: given } : given) });
  await add(game, 'props', Object.fromEntries(Object.entries(crates).map(([id, given]) => [id, propOf(given)])));
  return openEditor(game);
}

export async function holding(game, key, act) {
  await game.page.keyboard.down(key);
  await act();
  await game.page.keyboard.up(key);
}

/** Selects what is at these points of the world, and nothing else. */
export async function select(game, first, ...others) {
  await game.press('Escape');
  await game.click(await at(game, first));
  for (const point of others) await holding(game, 'Shift', async () => game.click(await at(game, point)));
}

export async function dragBetween(game, start, end, options) {
  const [from, to] = [await at(game, start), await at(game, end)];
  await game.drag(from, { by: [to[0] - from[0], to[1] - from[1]], ...options });
}
