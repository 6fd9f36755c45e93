import { describe, expect, test } from 'vitest';
import { useBrowser, webGpuArgs } from '../support/browser.js';
import { button, dragAlongX, field, foldPanels, openEditor, outlinerRows, row } from '../support/editor.js';
import { Game } from '../support/game.js';

const open = useBrowser();
const at = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);

/** Clicks the crate and drags it 2 along x. */
async function moveCrate(game) {
  await game.click(await at(game, [0, 0, 0]));
  await dragAlongX(game, [0, 0, 0], 2);
  expect((await game.run(({ placeOf }) => placeOf('crate')))[0]).toBeCloseTo(2, 1);
}

/** Whether the gizmo's y arrow stands over a point, in its own exact green. */
async function showsGizmo(game, point) {
  await game.page.mouse.move(5, 700);
  await game.frame();
  const [pixel, [x, y]] = [await game.pixels(), await at(game, point)];
  const column = Array.from({ length: 150 }, (_, up) => pixel(x, y - up));
  return column.some((color) => color.every((channel, index) => Math.abs(channel - [0x7e, 0xe0, 0x6a][index]) <= 2));
}

const colorAt = async (game, point) => (await game.pixels())(...(await at(game, point)));

/** How many pixels differ from the first frame's, in the game's own drawing and once the overlay is drawn too. */
const changes = (game) =>
  game.run((game) => {
    const { own, all } = game.shoot();
    game.first ??= own;
    return [own, all].map((pixels) => pixels.filter((pixel, index) => pixel !== game.first[index]).length);
  });

/** How much of a thumbnail is drawn on, in its top and bottom thirds. */
const coverOf = (game, prefab) =>
  button(game, prefab)
    .locator('canvas')
    .evaluate((canvas) =>
      [0, 85].map((top) => canvas.getContext('2d').getImageData(0, top, 128, 43).data.filter(Boolean).length),
    );

test.each([
  'way=composer',
  'way=effects',
  'way=reversed&shadows',
  'way=reversed&ortho',
  'way=logarithmic&fog',
  'way=letterbox&ortho',
  'way=inset',
  'way=target',
])('whatever Midplay draws, the game’s picture stays the same, and the gizmo shows: %s', async (search) => {
  const game = await open(`valley.html?${search}`);
  await changes(game);
  await openEditor(game, 'Curves');
  const thumbnails = async () => {
    await game.frame();
    return Math.min(...(await Promise.all(['figure', 'lamp', 'tree'].map((prefab) => coverOf(game, prefab)))).flat());
  };
  await expect.poll(thumbnails).toBeGreaterThan(100);
  expect(await changes(game)).toEqual([0, 0]);

  // The crate stands on the floor, in the middle of the map.
  const [red, green] = await game.run(async (game) =>
    [...(await game.captureMinimap()).subarray((32 * 64 + 32) * 4)].slice(0, 2),
  );
  expect(red).toBeGreaterThan(green * 2);
  expect(await changes(game)).toEqual([0, 0]);

  await moveCrate(game);
  expect(await showsGizmo(game, [2, 0, 0])).toBe(true);
  await game.press('Control+z');
  const [own, withGizmo] = await changes(game);
  expect([own, withGizmo > 100 && withGizmo < 2000]).toEqual([0, true]);

  await game.page.keyboard.press('Backquote');
  expect(await changes(game)).toEqual([0, 0]);
  await game.run((game) => game.captureMinimap().then(() => {}));
  expect(await changes(game)).toEqual([0, 0]);
});

// These have a 2D canvas drawn by the graphics driver, as it is on a real machine.
const openAccelerated = useBrowser(['--use-angle=swiftshader', '--enable-unsafe-swiftshader']);

test('door markers go when another tool is chosen', async () => {
  const game = await openAccelerated('building.html');
  await game.run(({ add }) => add('rooms', { hall: { prefab: 'hub', position: [0, 0, 0] } }));
  const door = await game.run(({ building, project, frame }) => frame(0) ?? project(building.freeDoors()[0].position));
  const before = (await game.pixels())(...door);
  await openEditor(game, 'Rooms');
  expect((await game.pixels())(...door)).not.toEqual(before);
  await game.click(button(game, 'Values'));
  expect((await game.pixels())(...door)).toEqual(before);
});

test.each([1, 2])('on a canvas that is offset, scrolled and scaled, at pixel ratio %d', async (deviceScaleFactor) => {
  const game = await openEditor(await open('street.html?offset', { deviceScaleFactor }));
  await moveCrate(game);
  expect(await game.page.locator('.cover').boundingBox()).toEqual({ x: 90, y: 120, width: 800, height: 450 });
});

test.each([1, 2])('inside an iframe, at pixel ratio %d', async (deviceScaleFactor) => {
  const outer = await open('street.html', { deviceScaleFactor });
  const { page } = outer;
  await page.setContent(
    '<iframe src="street.html" style="margin: 50px 0 0 70px; border: 0" width="1120" height="630">',
  );
  const frame = page.frames()[1];
  await frame.waitForFunction(() => window.game);
  const corner = await page.locator('iframe').boundingBox();
  await frame.evaluate(({ x, y }) => {
    const screenOf = (point) => window.game.screenOf(point).map((part, axis) => part + [x, y][axis]);
    parent.game = { ...window.game, screenOf };
    return window.game.midplay.open();
  }, corner);
  await moveCrate(new Game(page));
});

test('a game that renders on demand is asked for a frame when one is needed, and only then', async () => {
  const game = await openEditor(await open('street.html'), 'Objects');
  const asks = async (act) => {
    await game.frame(2);
    const before = await game.run(({ heard }) => heard.frames);
    await act();
    return (await game.run(({ heard }) => heard.frames)) > before;
  };
  expect(await asks(() => game.frame(3))).toBe(false);
  expect(await asks(() => row(game, 'lamp').click())).toBe(true);
  expect(await asks(() => game.page.keyboard.press('f'))).toBe(true);
  await game.drag([300, 600], { by: [0, 0], button: 'right', hold: true });
  await game.page.keyboard.down('w');
  expect(await asks(() => game.frame())).toBe(true);
  await game.release('right');
  expect(await asks(() => game.page.keyboard.press('Backquote'))).toBe(true);
});

test.each(['shared', 'stacked'])(
  'three.js and PixiJS both show on frames 1, 2 and 100 and after a resize: %s',
  async (way) => {
    const game = await open(`street.html?way=${way}`);
    const bothShow = async () =>
      expect([await colorAt(game, [-6, 0, 0]), (await game.pixels())(40, 480)]).toEqual([
        [0, 255, 0],
        [255, 255, 0],
      ]);
    await bothShow();
    await foldPanels(await openEditor(game));
    await bothShow();
    await moveCrate(game);
    await game.frame(100);
    await bothShow();
    await game.run(({ rendering }) => rendering.resize(608, 342));
    expect(await showsGizmo(game, [2, 0, 0])).toBe(true);
    await bothShow();
  },
);

test('after setView, the editor flies the new camera and lists the new scene', async () => {
  const game = await openEditor(await open('street.html'), 'Objects');
  await game.run((game) => {
    const { THREE, midplay } = game;
    game.scene = new THREE.Scene().add(Object.assign(new THREE.Mesh(new THREE.BoxGeometry()), { name: 'crate' }));
    game.camera = new THREE.OrthographicCamera(-16, 16, 9, -9).translateZ(20);
    midplay.setView({ scene: game.scene, camera: game.camera });
  });
  await game.frame();
  expect(await game.run(({ midplay }) => midplay.editorCamera.isOrthographicCamera)).toBe(true);
  await moveCrate(game);
  await field(game, 'Show only').selectOption('Objects');
  await game.frame();
  expect(await outlinerRows(game)).toEqual(['Objects 2', 'Scene', 'crate']);
});

test('a lost context comes back with the gizmo', async () => {
  const game = await openEditor(await open('street.html'));
  await moveCrate(game);
  await game.run(async ({ renderer, frame }) => {
    const next = (name) =>
      new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve), { once: true }));
    const extension = renderer.getContext().getExtension('WEBGL_lose_context');
    extension.loseContext();
    await next('webglcontextlost');
    frame(0);
    extension.restoreContext();
    await next('webglcontextrestored');
  });
  expect(await showsGizmo(game, [2, 0, 0])).toBe(true);
});

/** The thumbnail of a red block on a blue one, at a third and at two thirds of its height, and in its corner. */
async function expectThumbnail(game) {
  await openEditor(game, 'Curves');
  const colors = async () => {
    await game.frame();
    const read = (canvas) =>
      [
        [64, 42],
        [64, 86],
        [2, 2],
      ].map((at) => [...canvas.getContext('2d').getImageData(...at, 1, 1).data]);
    return button(game, 'totem').locator('canvas').evaluate(read);
  };
  await expect.poll(colors).toEqual([
    [255, 0, 0, 255],
    [0, 0, 255, 255],
    [0, 0, 0, 0],
  ]);
}

test('a thumbnail is drawn upright, on a clear ground', async () => expectThumbnail(await open('street.html?props')));

test('a game that forgets renderOverlay is told so', async () => {
  const game = await openEditor(await open('street.html'));
  await game.run(({ midplay }) => Array.from({ length: 70 }, () => midplay.update(1 / 60)));
  expect(await game.run(({ midplay }) => midplay.problems[0].message)).toMatch(/call midplay\.renderOverlay/);
});

describe('WebGPURenderer', () => {
  const openWithGpu = useBrowser(webGpuArgs);

  test('draws thumbnails', async () => expectThumbnail(await openWithGpu('street.html?way=webgpu&props')));

  test('keeps a pipeline’s picture under the gizmo, and lifts the fog', async () => {
    const game = await openWithGpu('valley.html?way=webgpu&pipeline&fog');
    const floor = await colorAt(game, [-5, -1, 3]);
    await changes(game);
    await openEditor(game, 'Objects');
    expect(await changes(game)).toEqual([0, 0]);
    await moveCrate(game);
    expect([await showsGizmo(game, [2, 0, 0]), await colorAt(game, [-5, -1, 3])]).toEqual([true, floor]);
    await game.press('z');
    const [red, green, blue] = await colorAt(game, [-30, 0, -140]);
    expect([red > 150, green, blue > 150]).toEqual([true, 0, true]);
  });

  test('draws the game and the gizmo', async () => {
    const game = await openEditor(await openWithGpu('street.html?way=webgpu'));
    expect(await game.run(({ renderer }) => renderer.backend.isWebGPUBackend)).toBe(true);
    await moveCrate(game);
    expect([await showsGizmo(game, [2, 0, 0]), await colorAt(game, [-6, 0, 0])]).toEqual([true, [0, 255, 0]]);
    expect(await button(game, 'No problems').count()).toBe(1);
  });
});
