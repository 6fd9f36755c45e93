import { describe, expect, test } from 'vitest';
import { useBrowser, webGpuArgs } from '../support/browser.js';
import { at, dragBetween, editCrates, holding, near, recordsOf, select } from '../support/depot.js';
import { button, field, openEditor } from '../support/editor.js';
import { centreOf } from '../support/game.js';

const open = useBrowser();
const edit = async (search = '', crates = {}) => editCrates(await open(`depot.html?${search}`), crates);

const eyeOf = (game) => game.run(({ midplay }) => midplay.editorCamera.position.toArray());
const isFlat = (game) => game.run(({ midplay }) => midplay.editorCamera.isOrthographicCamera === true);
const headingOf = (game) =>
  game.run(({ THREE, midplay }) => midplay.editorCamera.getWorldDirection(new THREE.Vector3()).toArray());
/** Where three points are on screen, which tells the camera's pose and lens. */
const pictureOf = (game) =>
  game.run(({ screenOf }) => [screenOf([0, 0, 0]), screenOf([3, 1, 0]), screenOf([0, 2, 3])].flat());

/** The browser sends a wheel's event when it likes. */
async function scroll(game, x, y) {
  await game.page.locator('.cover').evaluate((cover) => {
    window.scrolled = new Promise((resolve) => cover.addEventListener('wheel', () => resolve(), { once: true }));
  });
  await game.page.mouse.wheel(x, y);
  await game.page.evaluate(() => window.scrolled);
  await game.frame();
}

describe('the view is kept', () => {
  test.each(['', 'ortho', 'zUp'])('through Play, closing and a reload: %s', async (search) => {
    const game = await edit(search);
    const start = await pictureOf(game);
    await game.drag([500, 500], { by: [60, 20], button: 'right', hold: true });
    await holding(game, 'w', () => game.frame(5));
    await game.release('right');
    await scroll(game, 0, 100);
    const flown = await pictureOf(game);
    expect(flown).not.toEqual(near(start));

    await game.press('Control+p');
    await game.run(({ camera }) => void camera.translateX(2));
    await game.press('Control+p');
    expect(await pictureOf(game)).toEqual(near(flown));
    await game.press('Backquote');
    expect(await pictureOf(await openEditor(game))).toEqual(near(flown));

    await game.press('7');
    const plan = await pictureOf(game);
    await game.reload();
    expect(await pictureOf(await openEditor(game))).toEqual(near(plan));
    await game.click(button(game, 'Go to where the game’s camera is'));
    expect(await pictureOf(game)).toEqual(near(start));
  });

  test('for each level, as a script left it, and past a swap of the game’s camera', async () => {
    const game = await edit();
    const load = (id) =>
      game.run(({ midplay, levelOf }, id) => midplay.loadLevel(levelOf(id)), id).then(() => game.frame());
    await game.run(({ midplay }) => void midplay.editorCamera.position.set(1, 2, 3));
    await load('cellar');
    expect(await eyeOf(game)).toEqual([0, 10, 16]);
    await load('main');
    expect(await eyeOf(game)).toEqual([1, 2, 3]);
    await game.run(({ midplay, camera }) => midplay.setView({ camera: camera.clone().translateX(5) }));
    await game.frame();
    expect(await eyeOf(game)).toEqual([1, 2, 3]);
    await game.press('Home');
    expect(await eyeOf(game)).toEqual(near([5, 10, 16]));
  });

  test('only if it was moved, and only if what is stored is whole', async () => {
    const game = await edit();
    await game.press('Control+p');
    await game.run(({ camera }) => void camera.position.setX(4));
    await game.press('Control+p');
    expect(await eyeOf(game)).toEqual([4, 10, 16]);

    await game.press('7');
    await game.press('Shift+M');
    await game.press('Backquote');
    for (const damage of ['{"position":', '{"position":[0,0,0],"quaternion":[0,0,0,0]}']) {
      const damaged = await game.page.evaluate(
        (damage) =>
          Object.keys(localStorage)
            .filter((key) => key.includes('depot'))
            .map((key) => localStorage.setItem(key, damage)),
        damage,
      );
      expect(damaged.length).toBeGreaterThan(1);
      await game.reload();
      await openEditor(game);
      await game.press(']');
      expect(await eyeOf(game)).toEqual([0, 10, 16]);
    }
  });
});

describe('views along an axis', () => {
  test.each([
    ['', [0, -1, 0], [0, 0, -1]],
    ['ortho', [0, -1, 0], [0, 0, -1]],
    ['zUp', [0, 0, -1], [0, 1, 0]],
  ])('come from keys and from the axes, and a turn gives the game’s lens back: %s', async (search, down, ahead) => {
    const game = await edit(search);
    const opposite = (way) => way.map((along) => -along);
    for (const [keys, heading] of [
      ['Numpad7', down],
      ['9', opposite(down)],
      ['Alt+1', ahead],
      ['Alt+Shift+3', [1, 0, 0]],
    ]) {
      await game.press(keys);
      expect([keys, await headingOf(game), await isFlat(game)]).toEqual([keys, near(heading), true]);
    }
    await game.click(button(game, 'Top view'));
    expect(await headingOf(game)).toEqual(near(down));
    await button(game, 'Back view').focus();
    await game.press('Enter');
    expect(await headingOf(game)).toEqual(near(opposite(ahead)));
    await game.drag(await centreOf(game.page.locator('.axes')), { by: [-30, 30] });
    expect(await isFlat(game)).toBe(search === 'ortho');
  });

  test.each(['', 'ortho'])('the other lens leaves the selection where it is, at its size: %s', async (search) => {
    const game = await edit(search);
    await select(game, [-4, 1, 4]);
    const edge = async () => [await at(game, [-4, 1, 4]), await at(game, [-3, 1, 4])].flat();
    const before = await edge();
    await game.press('5');
    expect([await isFlat(game), await edge()]).toEqual([search === '', near(before, 0)]);
    await game.press('5');
    expect([await isFlat(game), await edge()]).toEqual([search !== '', near(before, 0)]);
  });

  test.each(['', 'way=reversed'])('pick, drag, zoom, pan and cull by distance: %s', async (search) => {
    const game = await edit(search, { weed: { prefab: 'weed', position: [0, 0, 0] } });
    const showsWeed = async () => (await game.pixels())(...(await at(game, [1.8, 0.8, 0.3])))[1] > 150;
    await game.press('7');
    await select(game, [0, 1, 0]);
    await dragBetween(game, [1.2, 0, 0], [3.2, 0, 0]);
    expect((await recordsOf(game, 'props')).weed.position).toEqual(near([2, 0, 0], 1));
    await game.click(await at(game, [0, 0, 4]));
    expect([await game.run(({ selection }) => selection.items.length), await showsWeed()]).toEqual([0, true]);

    await game.press('1');
    const spot = await at(game, [2, 0.5, 0]);
    await game.drag(spot, { by: [-50, 30], button: 'middle' });
    const panned = near([spot[0] - 50, spot[1] + 30], -0.5);
    expect([await at(game, [2, 0.5, 0]), await showsWeed()]).toEqual([panned, true]);
    await scroll(game, 0, 300);
    await scroll(game, 0, 300);
    expect([await at(game, [2, 0.5, 0]), await showsWeed()]).toEqual([near([spot[0] - 50, spot[1] + 30], -0.7), false]);
  });
});

async function expectGrid(game) {
  /** How many lines cross the screen between two points of the world. */
  async function linesBetween(from, to) {
    const [pixel, [left, y], [right]] = [await game.pixels(), await at(game, from), await at(game, to)];
    const row = Array.from({ length: right - left }, (_, x) => pixel(left + x, y)[0]);
    const isLit = (red) => red > Math.min(...row) + 8;
    return row.filter((red, x) => isLit(red) && !isLit(row[x - 1])).length;
  }
  const onFloor = () => linesBetween([-1.5, 0, 2.5], [2.5, 0, 2.5]);
  expect(await onFloor()).toBe(0);
  await game.press('Shift+O');
  expect([await onFloor(), await linesBetween([-5.3, 2, -2.5], [-2.7, 2, -2.5])]).toEqual([4, 0]);
  await game.press('1');
  expect(await linesBetween([-1.5, 3.5, 0], [1.5, 3.5, 0])).toBe(3);
  expect(await game.run(({ scene }) => scene.children.length)).toBe(1);
  await game.reload();
  await openEditor(game);
  expect(await button(game, 'Show the grid').getAttribute('aria-pressed')).toBe('true');
}

test('the grid lies on the floor, behind things, faces a side view, and is remembered', async () =>
  expectGrid(await edit()));

describe('WebGPURenderer', () => {
  const openWithGpu = useBrowser(webGpuArgs);
  test('draws the grid', async () => expectGrid(await editCrates(await openWithGpu('depot.html?way=webgpu'))));
});

test('bookmarks are added, visited and deleted, and outlast a reload', async () => {
  const game = await edit();
  const start = await pictureOf(game);
  await game.press('Shift+M');
  await game.press('7');
  const plan = await pictureOf(game);
  await game.click(button(game, 'Top'));
  await field(game, 'New name').fill('Plan');
  await game.click(button(game, 'Bookmark this view'));
  await game.click(button(game, 'View 1'));
  expect(await pictureOf(game)).toEqual(near(start));

  await game.reload();
  await openEditor(game);
  await game.press(']');
  expect(await pictureOf(game)).toEqual(near(plan));
  await game.click(button(game, 'Top'));
  await game.click(button(game, 'Delete Plan'));
  expect(await button(game, 'Plan').count()).toBe(0);
  await game.press('[');
  await game.press('[');
  expect(await pictureOf(game)).toEqual(near(start));
});

test('a wheel zooms, two fingers orbit the selection or pan, and a setting ends the guessing', async () => {
  const game = await edit();
  const statue = [-4, 1, 4];
  await select(game, statue);
  const [heading, spot] = [await headingOf(game), await at(game, statue)];
  const distance = async () => Math.hypot(...(await eyeOf(game)).map((along, axis) => along - statue[axis]));
  const start = await distance();
  await scroll(game, 0, -100);
  const closer = await distance();
  expect([closer < start * 0.9, await headingOf(game)]).toEqual([true, near(heading)]);

  await scroll(game, 30, 4);
  const turned = await headingOf(game);
  expect(turned).not.toEqual(near(heading));
  expect([await distance(), await at(game, statue)]).toEqual([expect.closeTo(closer), near(spot, -0.5)]);
  await holding(game, 'Shift', () => scroll(game, -20, -10));
  expect([await headingOf(game), await at(game, statue)]).toEqual([
    near(turned),
    near([spot[0] + 20, spot[1] + 10], -0.7),
  ]);

  await game.click(button(game, 'Snap and camera settings'));
  await field(game, 'Scrolling').selectOption('Zooms (mouse)');
  await game.page.mouse.move(800, 200);
  const eye = await eyeOf(game);
  await scroll(game, 3, 20);
  expect(await headingOf(game)).toEqual(near(turned));
  expect(await eyeOf(game)).not.toEqual(near(eye));
});

test('the camera flies and looks around with no right button', async () => {
  const game = await edit();
  await game.press('Shift+F');
  await holding(game, 'e', () => game.frame(6));
  await game.drag([600, 400], { by: [100, 0] });
  expect([await eyeOf(game), (await headingOf(game))[0] > 0.2]).toEqual([near([0, 11.4, 16]), true]);
  await game.press('Escape');
  await holding(game, 'e', () => game.frame(6));
  expect(await eyeOf(game)).toEqual(near([0, 11.4, 16]));
});

test('a key that is still down after a flight isn’t taken for a command', async () => {
  const game = await edit('', { crate: [0, 3, 0] });
  await select(game, [0, 3.5, 0]);
  const heightOf = async () => (await recordsOf(game, 'props')).crate.position[1];
  await game.drag([500, 600], { by: [10, 0], button: 'right', hold: true });
  await holding(game, 'Shift', () =>
    holding(game, 'KeyE', async () => {
      await game.release('right');
      await game.page.keyboard.down('KeyE');
    }),
  );
  await game.frame();
  expect(await heightOf()).toBe(3);
  await game.press('Shift+E');
  expect(await heightOf()).toBe(0);
});

test.each(['5', '7', 'Home'])('framing fits the room between the panels, after %s', async (key) => {
  const game = await edit('', { long: { position: [0, 0, 0], scale: [30, 1, 1] } });
  await select(game, [0, 0.5, 0]);
  await game.press(key);
  await game.press('f');
  const free = game.page.locator('.workspace');
  const [{ x, width }, [left], [right]] = [
    await free.boundingBox(),
    await at(game, [-15, 0, 0]),
    await at(game, [15, 0, 0]),
  ];
  expect(await at(game, [0, 0.5, 0])).toEqual(near(await centreOf(free), 0));
  expect([left > x, right < x + width, right - left > width / 3]).toEqual([true, true, true]);
});
