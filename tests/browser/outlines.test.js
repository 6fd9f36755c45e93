import { describe, expect, test } from 'vitest';
import { useBrowser, webGpuArgs } from '../support/browser.js';
import { polyline } from '../support/curves.js';
import { add, at, editCrates, select } from '../support/depot.js';
import { find } from '../support/editor.js';

const open = useBrowser();
const balls = { left: { prefab: 'ball', position: [0, 3, 0] }, right: { prefab: 'ball', position: [4, 2, 2] } };

const roleOf = ([red, green, blue]) => {
  if (Math.min(red, green, blue) > 165) return 'hovered';
  return red > 180 && green > 120 && green < 200 && blue < 120 ? 'selected' : undefined;
};

/** The outline, if any, within a few pixels of each point of the world. */
async function outlinesAt(game, ...points) {
  const pixel = await game.pixels();
  const steps = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];
  const spots = await Promise.all(points.map((point) => at(game, point)));
  return spots.map(([x, y]) => steps.map((step) => roleOf(pixel(x + step, y))).find(Boolean));
}

async function hover(game, point) {
  await game.page.mouse.move(...(await at(game, point)));
  await game.frame();
}

async function expectSilhouettes(game) {
  await editCrates(game, balls);
  // Each ball's left edge, a corner of the first one's box, and the statue's right edge.
  const look = () => outlinesAt(game, [-1.5, 3, 0], [2.5, 2, 2], [-1.5, 4.5, -1.5], [-3.5, 1, 3.5]);
  await hover(game, [0, 3, 0]);
  expect(await look()).toEqual(['hovered', undefined, undefined, undefined]);
  await select(game, [0, 3, 0]);
  await hover(game, [-4, 1, 4]);
  expect(await look()).toEqual(['selected', undefined, undefined, 'hovered']);
  await select(game, [-4, 1, 4], [4, 2, 2]);
  await hover(game, [0, 0, 8]);
  expect(await look()).toEqual([undefined, 'selected', undefined, 'selected']);
  const inside = (await game.pixels())(...(await at(game, [3.3, 2.5, 2.5])));
  expect(inside).toEqual([0xc0, 0x20, 0x20].map((channel) => expect.closeTo(channel, -1)));
}

test('a selected prop is outlined past its draw distance', async () => {
  const game = await editCrates(await open('depot.html'), { far: { prefab: 'speck', position: [0, 3, 0] } });
  expect(await outlinesAt(game, [-1.5, 3, 0])).toEqual([undefined]);
  await find(game, 'speck');
  await expect.poll(() => game.frame().then(() => outlinesAt(game, [-1.5, 3, 0]))).toEqual(['selected']);
});

test.each([
  ['', 'newest'],
  ['way=reversed', 'newest'],
  ['way=logarithmic', 'newest'],
  ['', 'oldest'],
])('one instance, or one of the game’s objects, is outlined by its silhouette: %s %s', async (search, peers) =>
  expectSilhouettes(await open(`depot.html?${search}`, { peers })),
);

describe('WebGPURenderer', () => {
  const openWithGpu = useBrowser(webGpuArgs);
  test('draws silhouettes', async () => expectSilhouettes(await openWithGpu('depot.html?way=webgpu')));
});

test('all that a curve has placed is outlined', async () => {
  const game = await editCrates(await open('depot.html'));
  const line = polyline([
    [-4, 0, 7],
    [4, 0, 7],
  ]);
  await add(game, 'curves', {
    row: { ...line, rules: { crates: { prefabs: [{ id: 'crate' }], mode: 'count', count: 3 } } },
  });
  const middles = await game.run(({ placed }) => placed.instances().map(({ matrix }) => matrix.elements.slice(12, 15)));
  const edges = middles.map(([x, y, z]) => [x + (x > 1 ? 0.5 : -0.5), y + 1, z + (Math.abs(x) > 1 ? 0.3 : 0)]);
  await hover(game, [middles[0][0], 0.8, 7]);
  expect(await outlinesAt(game, ...edges)).toEqual(Array(3).fill('hovered'));
  await select(game, [middles[0][0], 0.8, 7]);
  expect(await outlinesAt(game, ...edges)).toEqual(Array(3).fill('selected'));
});

test('what the pointer is on in the outliner is outlined', async () => {
  const game = await editCrates(await open('depot.html'), { left: { ...balls.left, name: 'Boulder' } });
  await game.page.getByRole('treeitem', { name: /^Boulder/ }).hover();
  await game.frame();
  expect(await outlinesAt(game, [-1.5, 3, 0])).toEqual(['hovered']);
});

test('hovering picks at most once a frame, and not under a still pointer, in a drag or in flight', async () => {
  const game = await editCrates(await open('depot.html'), balls);
  // A sprite is asked about every ray that is cast at the game's objects.
  await game.run((game) => {
    game.rays = 0;
    game.scene.add(Object.assign(new game.THREE.Sprite().translateY(-5), { raycast: () => game.rays++ }));
  });
  async function raysIn(act) {
    await game.frame(2);
    const before = await game.run(({ rays }) => rays);
    await act();
    await game.frame(3);
    return (await game.run(({ rays }) => rays)) - before;
  }
  const wander = (x) => () => game.page.mouse.move(x, 600, { steps: 10 });
  expect([await raysIn(wander(500)), await raysIn(() => {})]).toEqual([1, 0]);
  for (const [button, x] of [
    ['left', 600],
    ['right', 700],
  ]) {
    await game.page.mouse.down({ button });
    expect([button, await raysIn(wander(x))]).toEqual([button, 0]);
    await game.release(button);
  }
});
