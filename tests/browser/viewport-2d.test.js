import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, openEditor, row } from '../support/editor.js';

const open = useBrowser();
const edit = async (flags = '', options) => openEditor(await open(`meadow.html?${flags}`, options));
const crate = (game, id) => game.run(({ crate }, id) => crate(id), id);
const selected = (game) => game.run(({ selection }) => selection.items.map(({ id }) => id).sort());
const screenOf = (game, point) => game.run(({ viewport }, point) => viewport.project(point).map(Math.round), point);
const [red, blue, black] = [
  [255, 0, 0],
  [0, 0, 255],
  [0, 0, 0],
];
/** Where the two near crates are on screen. Each is 80 × 60. */
const [a, b] = [
  [500, 300],
  [700, 300],
];

async function holding(game, key, act) {
  await game.page.keyboard.down(key);
  await act();
  await game.page.keyboard.up(key);
}

async function wheel(game, at, delta) {
  await game.page.mouse.move(...at);
  const heard = game.page.evaluateHandle(() => ({
    done: new Promise((resolve) => addEventListener('wheel', resolve, { capture: true, once: true })),
  }));
  await heard;
  await game.page.mouse.wheel(...delta);
  await (await heard).evaluate(({ done }) => done.then(() => {}));
  await game.frame();
}

test('things are selected by click, Shift-click and box, and outlined under the pointer', async () => {
  const game = await edit();
  await game.page.mouse.move(...a);
  await game.frame();
  expect((await game.pixels())(480, 270)[1]).toBeGreaterThan(120);
  await game.click(a);
  await holding(game, 'Shift', () => game.click(b));
  expect(await selected(game)).toEqual(['a', 'b']);
  await game.click([600, 550]);
  expect(await selected(game)).toEqual([]);
  await game.drag([620, 220], { by: [200, 160] });
  expect(await selected(game)).toEqual(['b']);
  await game.drag([420, 220], { by: [160, 160], hold: true });
  await game.press('Escape');
  await game.release();
  expect(await selected(game)).toEqual(['b']);
});

test('a drag moves a thing in one undo step, Shift keeps it to an axis, X snaps, and Escape cancels', async () => {
  const game = await edit();
  const before = await game.save();
  await game.drag([510, 310], { by: [33, 47], steps: 12 });
  expect((await crate(game, 'a')).position).toEqual([1533, 1347]);
  await game.press('Control+z');
  expect(await game.save()).toBe(before);

  await holding(game, 'Shift', () => game.drag([515, 310], { by: [33, 12] }));
  expect((await crate(game, 'a')).position).toEqual([1533, 1300]);
  await holding(game, 'x', () => game.drag([550, 310], { by: [4, 18] }));
  expect((await crate(game, 'a')).position).toEqual([1540, 1320]);

  await game.drag([555, 330], { by: [50, 50], hold: true });
  expect(await game.page.getByRole('status', { name: 'Drag' }).textContent()).toMatch(/Δx 50\s+Δy 50/);
  await game.press('Escape');
  await game.page.mouse.move(700, 500);
  await game.release();
  expect([(await crate(game, 'a')).position, await selected(game)]).toEqual([[1540, 1320], ['a']]);

  await game.press('ArrowLeft');
  await game.press('Shift+ArrowDown');
  expect((await crate(game, 'a')).position).toEqual([1539, 1330]);
});

test('handles scale from the opposite side, evenly with Shift, about the pivot with Alt, and turn', async () => {
  const game = await edit();
  await game.click(a);
  const after = async (key, from, by) => {
    await (key ? holding(game, key, () => game.drag(from, { by })) : game.drag(from, { by }));
    const pose = await crate(game, 'a');
    await game.press('Control+z');
    return pose;
  };
  expect(await after('', [540, 330], [80, 30])).toMatchObject({ scale: [2, 1.5], position: [1540, 1315] });
  expect(await after('Shift', [540, 300], [40, 0])).toMatchObject({ scale: [1.5, 1.5], position: [1520, 1300] });
  expect(await after('Alt', [540, 300], [40, 0])).toMatchObject({ scale: [2, 1], position: [1500, 1300] });
  expect(await after('', [500, 244], [56, 56])).toMatchObject({ angle: 90, position: [1500, 1300] });
  expect(await after('Shift', [500, 244], [40, 4])).toMatchObject({ angle: 45 });

  await holding(game, 'Shift', () => game.click(b));
  expect(await after('', [600, 244], [56, 56])).toMatchObject({ angle: 90, position: [1600, 1200] });
});

test('a mode and a dot get the pointer in the tool’s coordinates, wherever the view is', async () => {
  const game = await edit();
  await game.drag([600, 500], { by: [-100, -50], button: 'middle' });
  await game.drag([700, 450], { by: [20, 30] });
  expect(await game.run(({ flag }) => flag.at)).toEqual([1820, 1530]);
  await game.click(button(game, 'Place'));
  await game.click([500, 450]);
  await game.press('Escape');
  await game.click([800, 200]);
  const positions = await game.run(({ crates }) => crates().map(({ position }) => position));
  expect([positions.length, positions]).toEqual([4, expect.arrayContaining([[1600, 1500]])]);
});

describe.each([
  ['a container', '', 'newest'],
  ['the stage', 'stage', 'newest'],
  ['a container, on the oldest PixiJS', '', 'oldest'],
])('with a camera that moves %s in every frame', (_, flags, peers) => {
  test('the view pans and zooms, the HUD stays, and the game’s own transform is never touched', async () => {
    const game = await edit(flags, { peers });
    const seenByGame = () =>
      game.run(({ stage, world, hud }) =>
        [stage, world, hud].map((each) => [each.x, each.y, each.scale.x, { ...each.toGlobal({ x: 9, y: 9 }) }]),
      );
    const before = await seenByGame();
    await game.drag([600, 500], { by: [0, 200], button: 'right' });
    await wheel(game, [500, 500], [0, -100]);
    expect([await screenOf(game, [1500, 1300]), await screenOf(game, [1700, 1300])]).toEqual([
      [500, 500],
      [740, 500],
    ]);
    let pixel = await game.pixels();
    expect([pixel(780, 500), pixel(...a), pixel(640, 90)]).toEqual([red, black, blue]);
    expect(await seenByGame()).toEqual(before);

    await game.run(({ camera }) => Object.assign(camera, { x: 900 }));
    await game.frame();
    await game.click([860, 500]);
    expect(await selected(game)).toEqual(['b']);

    await game.click(button(game, 'Play'));
    pixel = await game.pixels();
    expect([pixel(600, 300), pixel(860, 500), pixel(640, 90)]).toEqual([red, black, blue]);
    await game.run(({ midplay }) => midplay.close());
    await game.frame();
    pixel = await game.pixels();
    expect([pixel(600, 300), pixel(860, 500), pixel(640, 90)]).toEqual([red, black, blue]);
  });
});

test('F frames a thing far off the screen, and the strip zooms, pans and goes back', async () => {
  const game = await edit();
  await game.click(row(game, 'far'));
  await game.press('f');
  const [x, y] = await screenOf(game, [4000, 200]);
  expect((await game.pixels())(x + 60, y + 40)).toEqual(red);
  await game.click(button(game, 'Back to the game’s view'));
  expect(await screenOf(game, [1500, 1300])).toEqual(a);

  await holding(game, 'Space', () => game.drag(a, { by: [10, 20] }));
  await game.click(button(game, 'Pan by dragging'));
  await game.drag(b, { by: [10, 20] });
  await wheel(game, a, [5, 10]);
  expect(await screenOf(game, [1500, 1300])).toEqual([515, 330]);
  for (const _ of [1, 2]) await game.click(button(game, 'Zoom out'));
  expect(await game.run(({ viewport }) => viewport.pixelSize)).toBeCloseTo(2);
});

test('two fingers on the screen zoom, and move nothing', async () => {
  const game = await edit('', { hasTouch: true });
  const before = await game.save();
  const session = await game.page.context().newCDPSession(game.page);
  const touch = (type, ...xs) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 300, id })) });
  await touch('touchStart', 500);
  await touch('touchMove', 490);
  await touch('touchStart', 490, 690);
  await touch('touchMove', 390, 790);
  await touch('touchEnd');
  await game.frame();
  expect(await game.run(({ viewport }) => viewport.pixelSize)).toBeCloseTo(0.5);
  expect(await game.save()).toBe(before);
});
