import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, dragAlongX, field, openEditor, row, type } from '../support/editor.js';
import { centreOf } from '../support/game.js';

const open = useBrowser();
const edit = async (flags = '') => openEditor(await open(`street.html?${flags}`), 'Objects');
const at = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);
const placeOf = async (game, name) =>
  (await game.run(({ placeOf }, name) => placeOf(name), name)).map((part) => Math.round(part * 1000) / 1000 + 0);
const selected = (game) => game.page.getByRole('treeitem', { selected: true }).allTextContents();
const eyeOf = (game) => game.run(({ midplay }) => midplay.editorCamera?.position.toArray());

test.each(['', 'ortho'])('under a turned and scaled parent, a snapped drag of 3.2 ends at x = 3 %s', async (flags) => {
  const game = await edit(flags);
  await game.click(await at(game, [0, 0, 0]));
  expect(await selected(game)).toEqual(['crate']);
  await game.click(button(game, 'Snap'));
  await dragAlongX(game, [0, 0, 0], 3.2, { steps: 10 });
  expect(await placeOf(game, 'crate')).toEqual([3, 0, 0]);
  expect(Object.keys(JSON.parse(await game.save()).records.objects['/yard/crate'])).toEqual(['position']);

  await game.page.keyboard.down('x');
  await dragAlongX(game, [3, 0, 0], -1.5);
  await game.page.keyboard.up('x');
  expect((await placeOf(game, 'crate'))[0]).toBeCloseTo(1.5, 1);
  await game.press('Control+z');
  await dragAlongX(game, [3, 0, 0], -2, { hold: true });
  await game.press('Escape');
  await game.page.mouse.move(100, 400);
  await game.release();
  expect([await placeOf(game, 'crate'), await selected(game)]).toEqual([[3, 0, 0], ['crate']]);
  await game.press('Control+z');
  expect(await placeOf(game, 'crate')).toEqual([0, 0, 0]);
});

test('the gizmo scales, and turns by whole steps', async () => {
  const game = await edit();
  await game.click(row(game, 'lamp'));
  await game.press('r');
  await dragAlongX(game, [-6, 0, 0], 1.2);
  await game.press('e');
  await game.press('m');
  const [x, y] = await at(game, [-6, 0, 0]);
  // The near side of the level ring.
  await game.drag([x + 25, y + 25], { by: [45, 0] });
  const { scale, rotation } = JSON.parse(await game.save()).records.objects['/lamp'];
  expect(scale[0]).toBeCloseTo(2, 1);
  expect(rotation.some((angle) => angle !== 0) && rotation.every((angle) => angle % 15 === 0)).toBe(true);
});

test('a click takes the whole lamp, whose light can be recoloured; Shift and a box select more', async () => {
  const game = await edit();
  await game.click(await at(game, [-6, 0, 0]));
  await game.page
    .locator('.tp-fldv', { hasText: 'Light: bulb' })
    .last()
    .getByLabel('Colour', { exact: true })
    .fill('#ff0000');
  await game.press('Enter');
  expect(await game.run(({ scene }) => scene.getObjectByName('bulb').color.getHex())).toBe(0xff0000);

  await game.page.keyboard.down('Shift');
  await game.click(await at(game, [0, 0, 0]));
  await game.page.keyboard.up('Shift');
  expect(await selected(game)).toEqual(['crate', 'lamp']);
  await dragAlongX(game, [0, 0, 0], 2);
  expect((await placeOf(game, 'lamp'))[0]).toBeCloseTo(-4, 1);

  await game.press('Escape');
  await game.drag([550, 250], { by: [-450, -150] });
  expect(await selected(game)).toEqual(['far', 'banner']);
});

test('a locked object isn’t picked, and a hidden one is back when the editor closes', async () => {
  const game = await edit();
  const isVisible = () => game.run(({ scene }) => scene.getObjectByName('lamp').visible);
  await game.click(row(game, 'lamp'));
  await game.press('l');
  await game.click(await at(game, [-6, 0, 0]));
  expect(await selected(game)).toEqual([]);
  await game.click(row(game, 'lamp'));
  await game.press('h');
  expect(await isVisible()).toBe(false);
  await game.press('Backquote');
  expect([await isVisible(), JSON.parse(await game.save()).records]).toEqual([true, {}]);
});

test('a twin is edited alone, and a shared material says how many use it', async () => {
  const game = await edit();
  await game.click(await at(game, [-3, -3, 0]));
  await type(game, 'Position y', -2);
  const heights = ({ scene }) => scene.getObjectsByProperty('name', 'twin').map(({ position }) => position.y);
  expect(await game.run(heights)).toEqual([-2, -3]);
  await game.run(
    ({ scene }) =>
      Object.assign(scene.getObjectByName('far'), { material: scene.getObjectByName('crate').material }) && 0,
  );
  await game.click(await at(game, [0, 0, 0]));
  expect(await game.page.getByText('2 objects use this material').isVisible()).toBe(true);
  await type(game, 'Opacity', 0.5);
  await game.click(button(game, 'Reset to the game’s'));
  expect(await game.run(({ scene }) => scene.getObjectByName('far').material.opacity)).toBe(1);
});

test('the camera flies, orbits, pans, zooms and frames, and the game’s is left untouched', async () => {
  const game = await edit();
  const gameCamera = () => game.run(({ camera }) => JSON.stringify(camera.toJSON()));
  const before = await gameCamera();
  expect(await eyeOf(game)).toEqual([0, 6, 16]);

  await game.drag([400, 600], { by: [0, 0], button: 'right', hold: true });
  await game.page.keyboard.down('e');
  await game.frame(6);
  await game.page.keyboard.up('e');
  await game.release('right');
  expect((await eyeOf(game))[1]).toBeCloseTo(6 + 14 * 0.1);
  expect(await button(game, 'Move').getAttribute('aria-pressed')).toBe('true');

  const grabbed = await at(game, [0, 0, 1]);
  await game.drag(grabbed, { by: [100, 0], button: 'middle' });
  expect((await at(game, [0, 0, 1]))[0] - grabbed[0]).toBeCloseTo(100, -1);

  await game.click(row(game, 'lamp'));
  await game.press('f');
  const distance = async () => Math.hypot(...(await eyeOf(game)).map((part, axis) => part - [-6, 0, 0][axis]));
  const framed = await distance();
  await game.page.keyboard.down('Alt');
  await game.drag([300, 600], { by: [150, 0] });
  await game.page.keyboard.up('Alt');
  const middle = await centreOf(game.page.locator('.workspace'));
  expect(await at(game, [-6, 0, 0])).toEqual(middle.map((along) => expect.closeTo(along, 0)));
  expect(await distance()).toBeCloseTo(framed);
  await game.page.mouse.move(...middle);
  await game.page.mouse.wheel(0, 200);
  await expect.poll(distance).toBeGreaterThan(framed * 1.2);

  const flownTo = await eyeOf(game);
  await game.press('c');
  expect(await eyeOf(game)).toBeUndefined();
  await game.press('c');
  expect([await eyeOf(game), await gameCamera()]).toEqual([flownTo, before]);

  await game.click(button(game, 'Play from here'));
  const [{ point, direction }] = await game.run(({ heard }) => heard.plays);
  expect(Math.hypot(point[0] + 6, point[1], point[2])).toBeLessThan(0.9);
  expect([Math.hypot(...direction).toFixed(3), await eyeOf(game)]).toEqual(['1.000', undefined]);
});

test('helpers stay out of the scene, and the renderer is left as it was found', async () => {
  const game = await open('street.html');
  const state = () =>
    game.run(({ scene, renderer, THREE }) => {
      const { autoClear, toneMapping, info } = renderer;
      return [
        scene.toJSON().object,
        autoClear,
        toneMapping,
        info.autoReset,
        renderer.getClearColor(new THREE.Color()),
        renderer.getRenderTarget(),
      ];
    });
  await game.run(({ renderer }) => Object.assign(renderer, { toneMapping: 4 }).setClearColor('#123456'));
  const before = await state();
  await openEditor(game, 'Objects');
  await game.click(row(game, 'lamp'));
  expect(await state()).toEqual(before);
});

test('picking among 500,000 triangles leaves the geometry alone, and 10,000 objects list only the rows in view', async () => {
  const game = await edit();
  const fingerprint = () =>
    game.run(({ hill }) => [
      Object.keys(hill),
      hill.boundingBox,
      hill.index.array.reduce((sum, corner, at) => (sum + corner * at) % 1e9),
    ]);
  await game.run((game) => {
    const { THREE, scene } = game;
    game.hill = new THREE.PlaneGeometry(3, 3, 500, 500).translate(4, -3, 0);
    // Drawing it in software would take seconds a frame.
    const hill = Object.assign(new THREE.Mesh(game.hill), { name: 'hill' });
    game.rendering.draw = (_, __, overlay) => overlay();
    scene.add(hill);
    for (let index = 0; index < 10_000; index++)
      scene.add(Object.assign(new THREE.Object3D(), { name: `marker ${index}` }));
  });
  await game.frame();
  const before = await fingerprint();
  await game.click(await at(game, [4, -3, 0]));
  expect([await selected(game), await fingerprint()]).toEqual([['hill'], before]);
  // No more than the window is tall, in rows of 24 px, and a few to spare.
  expect(await game.page.getByRole('treeitem').count()).toBeLessThan(36);
  await field(game, 'Search the level').fill('marker 9876');
  expect(await game.page.getByRole('treeitem', { name: /^marker/ }).allTextContents()).toEqual(['marker 9876']);
});
