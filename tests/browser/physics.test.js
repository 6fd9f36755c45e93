import { describe, expect, test } from 'vitest';
import { useBrowser, webGpuArgs } from '../support/browser.js';
import { add, at, editCrates } from '../support/depot.js';
import { button } from '../support/editor.js';

const open = useBrowser();

const roleOf = ([red, green, blue]) => {
  if (green > red + 30 && green > blue + 18) return 'solid';
  return red > 120 && green > 80 && red > green && green > blue + 25 ? 'sensor' : undefined;
};

/** The line, if any, within a few pixels of each point of the world. */
async function linesAt(game, ...points) {
  const pixel = await game.pixels();
  const spots = await Promise.all(points.map((point) => at(game, point)));
  return spots.map(([x, y]) => [-2, -1, 0, 1, 2].map((step) => roleOf(pixel(x, y + step))).find(Boolean));
}

async function expectColliders(game) {
  await editCrates(game, { a: { prefab: 'speck', position: [0, 0.5, -0.5] } });
  await add(game, 'entities', { zone: { type: 'zone', position: [4, 1, 2], scale: [2, 2, 2] } });
  // The top front edges of a prop that isn’t drawn, of the zone and of a crate that comes later.
  const look = () => linesAt(game, [0, 2, 1], [4, 2, 3], [0, 1, 5.5]);
  expect(await look()).toEqual([undefined, undefined, undefined]);
  await game.click(button(game, 'Show colliders'));
  expect(await look()).toEqual(['solid', 'sensor', undefined]);
  await game.click(button(game, 'Curves'));
  await add(game, 'props', { b: { prefab: 'crate', position: [0, 0, 5] } });
  expect(await look()).toEqual(['solid', 'sensor', 'solid']);
  await add(game, 'props', { wall: { prefab: 'crate', position: [0, 0, 8], scale: [3, 7, 1] } });
  expect(await look()).toEqual([undefined, 'sensor', undefined]);
  await game.press('Shift+KeyK');
  expect(await look()).toEqual([undefined, undefined, undefined]);
}

test('the editor draws the colliders under any tool, until the feature is removed', async () => {
  const game = await open('depot.html?physics');
  await expectColliders(game);
  await game.run(({ midplay, physics }) => midplay.remove(physics));
  await game.frame();
  expect(await button(game, 'Show colliders').count()).toBe(0);
});

describe('WebGPURenderer', () => {
  const openWithGpu = useBrowser(webGpuArgs);
  test('draws the colliders', async () => expectColliders(await openWithGpu('depot.html?physics&way=webgpu')));
});
