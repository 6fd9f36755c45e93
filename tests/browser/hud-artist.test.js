import { expect, test } from 'vitest';
import { png } from '../support/asset-files.js';
import { useBrowser } from '../support/browser.js';
import { dropFromDisk } from '../support/editor.js';
import { at, hudLevel } from '../support/hud.js';
import { editHud } from '../support/hud-tool.js';
import { useDesk } from '../support/studio.js';

const open = useBrowser();
const edit = (elements, options) => editHud(open, elements, options);
const labels = (tool, look) =>
  tool.page.locator(`.hud-${look}`).evaluateAll((marks) => marks.map(({ dataset }) => dataset.label));

test('the wheel zooms about the pointer, Space pans, and a drag still follows the pointer', async () => {
  const tool = await edit({ a: at(600, 300, 80, 40) });
  const outline = async () => Object.values(await tool.page.locator('.hud-selected').boundingBox()).map(Math.round);
  await tool.click([640, 320]);
  await tool.page.mouse.move(600, 300);
  await tool.page.mouse.wheel(0, -300);
  await tool.page.locator('.hud-screen[data-label*="173%"]').waitFor();
  expect(await outline()).toEqual([600, 300, 138, 69]);
  await tool.page.keyboard.down('Space');
  await tool.drag([660, 330], { by: [-100, 50] });
  await tool.page.keyboard.up('Space');
  expect([await outline(), await tool.rect('a')]).toEqual([
    [500, 350, 138, 69],
    [600, 300, 80, 40],
  ]);
  await tool.drag([560, 380], { by: [173, 0] });
  expect(await tool.rect('a')).toEqual([700, 300, 80, 40]);
  await tool.press('Digit0');
  expect((await labels(tool, 'screen'))[0]).toContain('54%');
});

test('a double click types in place: Enter keeps it in one undo step, and Escape doesn’t', async () => {
  const tool = await edit({
    card: { type: 'panel', ...at(400, 200, 400, 200) },
    a: { parent: 'card', type: 'button', text: 'Old', ...at(0, 0, 200, 50) },
  });
  const text = async () => (await tool.elements())[0].text;
  await tool.click([500, 225], { clickCount: 2 });
  await tool.page.keyboard.type('New `game');
  for (const key of ['Shift+Enter', '2', 'Enter']) await tool.press(key);
  expect(await text()).toBe('New `game\n2');
  for (const key of ['Enter', 'x', 'Escape']) await tool.press(key);
  expect(await text()).toBe('New `game\n2');
  await tool.press('Control+z');
  expect(await text()).toBe('Old');
  for (const key of ['Enter', 'y']) await tool.press(key);
  await tool.run(({ midplay }) => midplay.close());
  expect(await text()).toBe('y');
});

test('Alt shows the distances to the neighbours, or to what is pointed at', async () => {
  const tool = await edit({
    a: at(500, 300, 100, 100),
    left: at(400, 320, 70, 50),
    below: at(520, 445, 50, 50),
    far: at(800, 100, 50, 50),
  });
  await tool.click([550, 350]);
  await tool.page.keyboard.down('Alt');
  await tool.frame();
  expect(await labels(tool, 'ruler')).toEqual(['30', '680', '300', '45']);
  await tool.page.mouse.move(820, 120);
  await tool.frame();
  expect(await labels(tool, 'ruler')).toEqual(['200', '150']);
  await tool.page.keyboard.up('Alt');
  await tool.frame();
  expect(await labels(tool, 'ruler')).toEqual([]);
});

test('the order of focus is numbered, with where the arrows lead', async () => {
  const button = (x, y) => ({ type: 'button', ...at(x, y, 100, 50) });
  const elements = {
    a: button(400, 200),
    b: button(600, 200),
    off: { ...button(600, 300), disabled: true },
    c: button(400, 300),
  };
  const tool = await edit(elements, { scenes: { main: { visible: true, modal: true } } });
  await tool.tick('Order of focus');
  await tool.click([450, 225]);
  expect([await labels(tool, 'order'), await labels(tool, 'arrow')]).toEqual([
    ['1', '2', '3'],
    ['↓ 3', '→ 2', '↑ 3', '← 2'],
  ]);
});

test('an element is turned by its handle, and then resized and its child moved as they are seen', async () => {
  const tool = await edit({
    a: { type: 'panel', ...at(500, 300, 200, 100) },
    child: { parent: 'a', ...at(0, 0, 40, 40) },
  });
  await tool.click([680, 380]);
  await tool.drag([600, 280], { by: [100, 71] });
  expect([(await tool.elements())[0].rotation, await tool.rect('a')]).toEqual([90, [550, 250, 100, 200]]);
  await tool.drag([600, 450], { by: [0, 60] });
  expect(await tool.rect('a')).toEqual([550, 250, 100, 260]);
  await tool.click([630, 270]);
  await tool.drag([630, 270], { by: [-20, 70] });
  expect(await tool.rect('child')).toEqual([590, 320, 40, 40]);
});

test('nine-slice borders are dragged on the picture, and nudged by keys', async () => {
  const tool = await edit({ a: { texture: 'ui/framed.png', ...at(400, 200, 300, 200) } });
  await tool.click([500, 300]);
  const line = (side) => tool.page.getByRole('slider', { name: `Nine-slice ${side}` });
  // The picture of 30 pixels is shown five times as large.
  await tool.drag(line('left'), { by: [50, 0] });
  await tool.drag(line('bottom'), { by: [0, -400] });
  await line('top').press('ArrowDown');
  await line('bottom').press('Shift+ArrowDown');
  await tool.frame();
  expect((await tool.elements())[0].borders).toEqual([10, 0, 0, 19]);
  expect((await tool.pixels())(450, 378)).toEqual([0, 255, 0]);
});

test('a style is made from an element, shared, changed for all, and taken off without a change of look', async () => {
  const button = (y, color) => ({ type: 'button', color, ...at(400, y, 200, 50) });
  const tool = await edit({ a: button(200, '#ff0000'), b: button(300, '#0000ff') });
  const colors = async () =>
    [225, 325].map(
      (
        (pixel) => (y) =>
          pixel(450, y)
      )(await tool.pixels()),
    );
  await tool.clickOn('a');
  await tool.choose('Panel style', 'New style from this…');
  await tool.field('Name').fill('Danger');
  await tool.use('Use');
  await tool.clickOn('b');
  await tool.choose('Panel style', 'Danger');
  expect(await colors()).toEqual([
    [255, 0, 0],
    [255, 0, 0],
  ]);
  await tool.type(tool.page.getByRole('textbox', { name: 'Colour', exact: true }), '#00ff00');
  await tool.choose('Panel style', 'None');
  await tool.clickOn('a');
  await tool.type(tool.page.getByRole('textbox', { name: 'Colour', exact: true }), '#ffff00');
  expect(await colors()).toEqual([
    [255, 255, 0],
    [0, 255, 0],
  ]);
});

test('with their own image and no code, an artist builds a settings screen that slides in and works', async () => {
  const tool = await edit({}, { address: 'hud-over.html', fits: true });
  const { page } = tool;
  await tool.use('HUD');
  await tool.use('Add button');
  await tool.use('Add action');
  await tool.choose('Which', 'A new screen…');
  await tool.use('Edit that scene');
  await tool.click(page.getByText('Slide', { exact: true }));
  await tool.drag(page.getByRole('application', { name: 'Easing' }), { by: [-60, -20] });
  await tool.frame(30);

  const screen = await page.locator('.hud-screen').boundingBox();
  await dropFromDisk(tool, [useDesk()('crest.png', png(200, 100, [255, 0, 255]))], [screen.x + 80, screen.y + 60]);
  await page.waitForFunction(() => window.game.elements().some(({ name }) => name === 'crest'));
  await tool.frame(2);
  for (const [noun, by] of [
    ['text field', [0, -130]],
    ['dropdown', [0, -95]],
    ['list', [200, 0]],
  ]) {
    await tool.use(`Add ${noun}`);
    await tool.drag(page.locator('.hud-selected'), { by });
  }
  await tool.field('Items').fill(Array.from({ length: 40 }, (_, index) => `Level ${index}`).join('\n'));
  await tool.click(tool.row('Screen'));
  const { transition } = (await tool.scenes()).find(({ name }) => name === 'Screen');
  expect([transition.effect, transition.easing[0] === 0.2 && transition.easing[2] === 0.2]).toEqual(['slide', false]);
  await tool.press('Backquote');
  await tool.reload();
  await tool.run(({ midplay, library }, level) => midplay.loadLevel(level).then(library.ready), hudLevel({}));
  await tool.frame();

  await tool.clickOn('Button');
  const [x, y, width, height] = await tool.rect('crest');
  const crest = async () => (await tool.pixels())(x + width / 2, y + height / 2);
  // The game still shows there, since the screen has only begun to slide in.
  expect([width / height, await crest()]).toEqual([
    expect.closeTo(2),
    [40, 74, 92].map((own) => expect.closeTo(own, -1)),
  ]);
  await tool.frame(20);
  expect(await crest()).toEqual([255, 0, 255]);
  await tool.clickOn('Text field');
  await page.keyboard.type('Ada');
  for (const key of ['ArrowDown', 'Enter', 'ArrowDown', 'Enter', 'Tab']) await tool.press(key);
  await tool.pad(...Array(8).fill('down'));
  const [, rowTop] = await tool.rect('Row');
  expect([await tool.value('name'), await tool.value('choice'), rowTop < (await tool.rect('List'))[1]]).toEqual([
    'Ada',
    'Medium',
    true,
  ]);
  await tool.pad('B');
  expect([await tool.run(({ ui }) => ui.stack), await tool.heard()]).toEqual([[], []]);
});

test('a picture’s file skins the selected panel that it is dropped on, and else becomes an image inside it', async () => {
  const scenes = { main: { name: 'Main', visible: false } };
  const tool = await edit(
    { card: { type: 'panel', ...at(400, 200, 400, 200) } },
    { address: 'hud-over.html', fits: true, scenes },
  );
  const desk = useDesk();
  async function drop(name, isDone) {
    const { x, y, width, height } = await tool.page.locator('.hud-screen').boundingBox();
    await dropFromDisk(tool, [desk(name, png(30, name.length))], [x + width * 0.35, y + height * 0.32]);
    await tool.page.waitForFunction(isDone);
    await tool.frame(2);
  }
  await tool.use('HUD');
  await drop('gem.png', () => window.game.elements().length === 2);
  await tool.press('Shift+Enter');
  await drop('frame.png', () => window.game.elements().every(({ texture }) => texture));
  expect((await tool.elements()).map(({ name, parent }) => [name, parent]).sort()).toEqual([
    ['card', undefined],
    ['gem', 'card'],
  ]);
});

test('what used a deleted style keeps its look', async () => {
  const styles = {
    red: { name: 'Red', color: '#ff0000' },
    danger: { name: 'Danger', type: 'panel', styles: { color: 'red' } },
  };
  const tool = await edit({ a: { type: 'button', styles: { panel: 'danger' }, ...at(400, 200, 200, 50) } }, { styles });
  await tool.click(tool.row('Danger'));
  await tool.click(tool.row('Red'), { modifiers: ['Shift'] });
  await tool.press('Delete');
  expect([(await tool.pixels())(450, 225), await tool.run(({ midplay }) => midplay.problems)]).toEqual([
    [255, 0, 0],
    [],
  ]);
  expect(await tool.save()).not.toContain('Danger');
});
