import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { iconFont } from '../support/encoded-files.js';
import { at, openHud } from '../support/hud.js';
import { editHud } from '../support/hud-tool.js';

const open = useBrowser();
const black = [0, 0, 0];

/** The least and the greatest x of what is drawn along some rows of the screen. */
async function inkSpan(game, top, bottom) {
  const pixel = await game.pixels();
  const inked = Array.from({ length: 1280 }, (_, x) => x).filter((x) =>
    Array.from({ length: bottom - top }, (_, y) => pixel(x, top + y)).some(([, green]) => green > 128),
  );
  return [inked[0], inked.at(-1)];
}

test('an atlas frame with an anchor of its own is drawn where it is laid out', async () => {
  const game = await openHud(open, {
    plain: { texture: 'centred', ...at(100, 100, 60, 60) },
    sliced: { texture: 'centred', slice: 5, ...at(300, 100, 60, 60) },
  });
  const pixel = await game.pixels();
  for (const left of [100, 300]) expect([pixel(left + 55, 155), pixel(left - 5, 95)]).toEqual([[255, 0, 0], black]);
});

test('a font that Assets.load brings late shows', async () => {
  const game = await openHud(open, {
    a: { type: 'text', text: '\uea71'.repeat(4), font: { family: 'late', size: 60 }, ...at(100, 100, 600, 80) },
  });
  const before = await inkSpan(game, 100, 180);
  await game.page.route('**/late.ttf', (route) => route.fulfill({ body: Buffer.from(iconFont()) }));
  await game.run(({ Assets }) => Assets.load({ src: '/late.ttf', data: { family: 'Late' } }).then(() => {}));
  await game.frame();
  const [left, right] = await inkSpan(game, 100, 180);
  // Four icons of one em, which is 40 px here.
  expect([right - left > 135, right - left <= 160, right === before[1]]).toEqual([true, true, false]);
});

test.each(['right', 'up'])('a rounded bar at one percent that fills %s stays inside its track', async (direction) => {
  const size = direction === 'up' ? [100, 600] : [600, 100];
  const bar = {
    type: 'bar',
    value: 'volume',
    direction,
    radius: 500,
    smoothing: 0,
    color: '#ff0000',
    ...at(100, 100, ...size),
  };
  const game = await openHud(open, { bar });
  await game.set({ volume: 0.01 });
  const pixel = await game.pixels();
  const across = (share) => (direction === 'up' ? pixel(100 + share, 697) : pixel(103, 100 + share));
  expect([across(50), across(15), across(85)]).toEqual([[255, 0, 0], black, black]);
});

test('a label that is longer than its button shrinks to fit, or else is flagged', async () => {
  const button = (y, font) => ({
    type: 'button',
    color: '#000000',
    borderColor: '#000000',
    text: 'Return to the main menu',
    font,
    ...at(400, y, 200, 50),
  });
  const tool = await editHud(open, {
    shrinks: button(100, { shrink: true }),
    spills: button(200, {}),
    short: { ...button(300, {}), text: 'Main menu items' },
  });
  const warning = (name) => tool.row(name).evaluate((row) => row.querySelector('.warns:not([hidden])')?.title ?? '');
  await tool.clickOn('short');
  expect(await Promise.all(['shrinks', 'spills', 'short'].map(warning))).toEqual([
    '',
    expect.stringContaining('doesn’t fit'),
    '',
  ]);
  await tool.tick('Long text');
  expect(await warning('short')).toContain('doesn’t fit');
  await tool.press('Backquote');
  const [left, right] = await inkSpan(tool, 110, 140);
  expect([left > 400, right < 600, right - left > 150]).toEqual([true, true, true]);
});

test('a new scene works as a screen over a menu', async () => {
  const play = {
    type: 'button',
    anchor: 'center',
    color: '#00ff00',
    actions: [{ do: 'emit', event: 'play' }],
    ...at(0, 0, 200, 60),
  };
  const tool = await editHud(open, { play }, { fits: true, scenes: { main: { visible: true, modal: true } } });
  await tool.use('Add scene');
  await tool.press('Backquote');
  await tool.run(({ ui }) => ui.push('Screen'));
  await tool.click([640, 360]);
  const [, green] = (await tool.pixels())(640, 360);
  await tool.press('Enter');
  expect([green < 40, await tool.heard(), await tool.run(({ ui }) => ui.stack)]).toEqual([true, [], []]);
});

test('a control that no pointer can reach is flagged, and the arrows still reach it', async () => {
  const button = (event, y, width = 200) => ({
    type: 'button',
    anchor: 'top',
    actions: [{ do: 'emit', event }],
    ...at(0, y, width, 60),
  });
  const scenes = { main: { name: 'Main', visible: true, modal: true } };
  const tool = await editHud(
    open,
    { top: button('', 100), under: button('play', 200), over: button('quit', 200, 240) },
    { scenes },
  );
  await tool.clickOn('top');
  expect(await tool.row('under').locator('.warns').getAttribute('title')).toContain('It lies under “over”');
  await tool.press('Backquote');
  for (const key of ['ArrowDown', 'Enter', 'ArrowDown', 'Enter']) await tool.press(key);
  expect((await tool.heard()).sort()).toEqual(['play', 'quit']);
});

const orange = [255, 136, 0];

test('the game and the HUD stay lined up in the tool, however it is zoomed, and the page is left as it was', async () => {
  const ring = {
    type: 'panel',
    anchor: 'center',
    color: '#0000ff',
    radius: 0,
    follow: { point: 'crate' },
    ...at(0, 0, 30, 30),
  };
  const tool = await editHud(open, { ring }, { address: 'hud-over.html', fits: true });
  const style = await tool.page.locator('canvas').first().getAttribute('style');
  await tool.use('HUD');
  const { x, y, width, height } = await tool.page.locator('.hud-screen').boundingBox();
  await tool.click([x + width * 0.646, y + height / 2]);
  async function expectLinedUp() {
    await tool.frame(2);
    const { x, y, width, height } = await tool.page.locator('.hud-selected').boundingBox();
    const pixel = await tool.pixels();
    const beside = (share) => pixel(x + width * share, y + height * 0.25);
    expect([beside(-0.4), beside(0.3), beside(1.4)]).toEqual([orange, [0, 0, 255], orange]);
    return width;
  }
  await tool.press('Equal');
  const before = await expectLinedUp();
  await tool.press('KeyF');
  await tool.drag([640, 200], { by: [20, 20], button: 'middle' });
  expect(await expectLinedUp()).toBeGreaterThan(before * 3);
  await tool.press('Backquote');
  const canvas = tool.page.locator('canvas').first();
  expect([await canvas.boundingBox(), await canvas.getAttribute('style')]).toEqual([
    { x: 0, y: 0, width: 1280, height: 720 },
    style,
  ]);
});

test('one call lays the HUD over three.js, where it follows the window and a point behind the camera', async () => {
  const arrow = {
    anchor: 'center',
    color: '#0000ff',
    follow: { point: 'crate', stick: true, margin: 0 },
    ...at(0, 0, 60, 60),
  };
  const game = await openHud(open, { arrow, tag: { follow: { point: 'crate' } } }, {}, { address: 'hud-over.html' });
  await game.page.setViewportSize({ width: 960, height: 540 });
  await game.page.waitForFunction(() => document.querySelector('canvas').width === 960);
  await game.run(({ camera }) => void camera.rotateY(Math.PI * 0.9));
  await game.frame(2);
  expect([await game.rect('arrow'), await game.rect('tag')]).toEqual([[915, 247.5, 45, 45], []]);
  expect((await game.pixels())(937, 270)).toEqual([0, 0, 255]);
  await game.run(({ midplay, ui }) => midplay.remove(ui));
  await game.frame();
  expect(await game.page.locator('canvas').count()).toBe(1);
});
