import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, field, openEditor, region, row, runCommand, slider, type } from '../support/editor.js';

const open = useBrowser();
const edit = async (tool, address = 'street.html') => openEditor(await open(address), tool);
const playerOf = (game) =>
  game.run(({ player }) => ({ ...player, tint: player.tint.getHexString(), cheer: undefined }));
const heardBy = (game) => game.run(({ heard }) => ({ ...heard, held: [...heard.held] }));

test('no editor code is fetched before the hotkey, which opens and pauses', async () => {
  const fetched = [];
  const prepare = (page) => page.on('response', (response) => fetched.push(response.text()));
  const game = await open('street.html', { prepare });
  const hasEditor = async () =>
    (await Promise.all(fetched)).some((code) => /tp-rotv|There is nothing to undo/.test(code));
  expect(await hasEditor()).toBe(false);
  await openEditor(game);
  expect(await hasEditor()).toBe(true);
  expect(await game.run(({ midplay }) => [midplay.isOpen, midplay.paused, midplay.capturesInput])).toEqual([
    true,
    true,
    true,
  ]);
  expect(await game.page.locator('head > style').count()).toBe(0);
});

test.each(['street.html', 'street.html?canvasKeys'])(
  'a key released while the editor is open isn’t left held: %s',
  async (address) => {
    const game = await open(address);
    await game.click([300, 600]);
    await game.page.keyboard.down('KeyW');
    expect((await heardBy(game)).held).toEqual(['KeyW']);
    await openEditor(game);
    await game.page.keyboard.up('KeyW');
    await game.page.keyboard.down('KeyA');
    await game.click([300, 600]);
    expect(await heardBy(game)).toMatchObject({ held: [], presses: 1 });
  },
);

test('typing in a field touches neither the game nor the selection', async () => {
  const game = await edit('Gradients');
  await game.click(row(game, 'Sky'));
  await field(game, 'Name').click();
  for (const key of ['w', 'a', 's', 'd', 'Delete', '`']) await game.page.keyboard.down(key);
  await game.frame();
  expect(await field(game, 'Name').inputValue()).toBe('Skywasd`');
  expect((await heardBy(game)).held).toEqual([]);
  await game.press('Escape');
  expect(await row(game, 'Sky').getAttribute('aria-selected')).toBe('true');
});

test('the hotkey closes the editor from a folder’s title, and a game can rebind it and other keys', async () => {
  const game = await open(`street.html?keys=${JSON.stringify({ toggle: 'F2', undo: 'KeyU' })}`);
  await game.press('F2');
  await type(game, 'Speed', 9);
  expect(await button(game, 'Undo').getAttribute('title')).toMatch(/^Undo \(U\)/);
  await game.press('u');
  expect((await playerOf(game)).speed).toBe(5);
  await game.click(button(game, 'Player'));
  await game.press('F2');
  expect(await game.run(({ midplay }) => midplay.isOpen)).toBe(false);
});

test('two commands on one key are reported', async () => {
  const game = await edit(undefined, `street.html?keys=${JSON.stringify({ frame: 'KeyH' })}`);
  expect(await game.run(({ midplay }) => midplay.problems[0].message)).toMatch(
    /H is the key of both "hide" and "frame"/,
  );
});

test('it takes the pointer from a lock, and a refusal to lock again does no harm', async () => {
  const game = await open('street.html?lock');
  const isLocked = () => game.page.evaluate(() => Boolean(document.pointerLockElement));
  await game.click([300, 600]);
  await expect.poll(isLocked).toBe(true);
  await game.run(({ midplay, heard }) => {
    document.addEventListener('pointerlockchange', () => Object.assign(heard, { wasOpen: midplay.isOpen }), {
      once: true,
    });
  });
  await openEditor(game);
  await expect.poll(async () => (await heardBy(game)).wasOpen).toBe(true);
  await game.run(({ renderer: { domElement } }) => {
    domElement.requestPointerLock = () => delete domElement.requestPointerLock && Promise.reject(new Error('Refused'));
  });
  await game.press('Backquote');
  expect(await isLocked()).toBe(false);
  await game.click([300, 600]);
  await expect.poll(isLocked).toBe(true);
});

test.each(['canvas', 'body'])('it can be used over a fullscreen %s', async (selector) => {
  const game = await open('street.html');
  await game.page.locator(selector).evaluate((element) => element.requestFullscreen());
  await openEditor(game);
  await game.click(button(game, 'Cheer'));
  expect((await playerOf(game)).cheers).toBe(1);
  expect(await game.page.evaluate(() => document.fullscreenElement.localName)).toBe(selector);
});

test('a long drag is one undo step, Escape cancels one, and refreshing keeps redo', async () => {
  const game = await edit();
  await game.drag(slider(game, 'Speed'), { by: [20, 0], steps: 30, hold: true });
  await game.frame(5);
  const { x, y } = await slider(game, 'Speed').boundingBox();
  await game.page.mouse.move(x + 500, y, { steps: 30 });
  await game.release();
  expect((await playerOf(game)).speed).toBe(20);

  await game.drag(slider(game, 'Speed'), { by: [-20, 0], hold: true });
  await game.press('Escape');
  await game.page.mouse.move(x, y);
  await game.release();
  expect([(await playerOf(game)).speed, await field(game, 'Speed').inputValue()]).toEqual([20, '20']);

  await game.press('Control+z');
  await game.frame(3);
  expect([(await playerOf(game)).speed, await button(game, 'Undo').getAttribute('aria-disabled')]).toEqual([5, 'true']);
  await game.press('Control+Shift+z');
  expect((await playerOf(game)).speed).toBe(20);
});

test('a field shows a value beyond its slider, and follows the game unless it is being typed in', async () => {
  const game = await edit();
  expect([(await playerOf(game)).health, await field(game, 'Health').inputValue()]).toEqual([500, '500']);
  const hurt = (health) =>
    game.run(({ player, frame }, health) => frame(Object.assign(player, { health }) && 0), health);
  await hurt(40);
  expect(await field(game, 'Health').inputValue()).toBe('40');
  await field(game, 'Health').fill('7');
  await hurt(30);
  expect(await field(game, 'Health').inputValue()).toBe('7');
  await game.press('Enter');
  await hurt(3);
  await type(game, 'Health', 7);
  expect((await playerOf(game)).health).toBe(7);
});

test('edited fields are marked and reset one by one, and search filters them', async () => {
  const game = await edit();
  await type(game, 'Tint', '#ff8800');
  await field(game, 'Mood').selectOption('Wild');
  await game.click(button(game, 'Reset Tint'));
  expect(await playerOf(game)).toMatchObject({ tint: '336699', mood: 'wild' });
  expect(await game.page.getByRole('button', { name: /^Reset/ }).count()).toBe(1);
  await field(game, 'Search values').fill('spe');
  expect(await game.page.locator('.tp-lblv_l:visible').allTextContents()).toEqual(['Speed']);
});

test('the last of 200 fields can be scrolled to, and its colour picker is wholly in view', async () => {
  const game = await edit();
  await game.run(({ midplay }) => {
    const many = {
      ...Object.fromEntries(Array.from({ length: 199 }, (_, index) => [`n${index}`, index])),
      last: '#ff0000',
    };
    midplay.tune('many', many, Object.fromEntries(Object.keys(many).map((key) => [key, {}])));
  });
  await game.frame();
  await game.click(game.page.locator('.tp-colswv_b').last());
  const edges = () =>
    game.page
      .locator('.tp-colpv')
      .last()
      .evaluate((picker) => [picker, picker.closest('.body')].map((each) => each.getBoundingClientRect().bottom));
  await expect.poll(async () => (await edges()).reduce((picker, panel) => picker - panel)).toBeLessThan(1);
  expect((await edges())[1]).toBeLessThan(720);
});

test('a dropdown that rebuilds its own panel causes no error', async () => {
  const game = await edit();
  await game.run(({ midplay }) => {
    const tuned = {
      set kind(value) {
        midplay.tune('made', { [value]: 1 }, { [value]: {} });
      },
      get kind() {
        return 'one';
      },
    };
    midplay.tune('maker', tuned, { kind: { options: ['one', 'two'] } });
  });
  await game.frame();
  await field(game, 'Kind').selectOption('Two');
  await game.frame();
  expect(await field(game, 'Two').inputValue()).toBe('1');
});

test('pause, step and Play decide when the game runs and who has the keys', async () => {
  const game = await edit();
  const { steps } = await heardBy(game);
  await game.press('Period');
  await game.frame(4);
  expect((await heardBy(game)).steps).toBe(steps + 1);
  await game.click(button(game, 'Play'));
  await game.page.keyboard.down('KeyW');
  await game.click([300, 600]);
  expect(await heardBy(game)).toMatchObject({ held: ['KeyW'], presses: 1, steps: steps + 3 });
  expect(await field(game, 'Speed').isVisible()).toBe(true);
  await game.press('Control+p');
  expect(await game.run(({ midplay }) => midplay.capturesInput && midplay.paused)).toBe(true);
});

test('the history jumps to any step, and a disabled action says why', async () => {
  const game = await edit();
  for (const speed of [6, 7, 8]) await type(game, 'Speed', speed);
  await game.click(button(game, 'History'));
  await game.click(button(game, 'Change Speed').last());
  expect((await playerOf(game)).speed).toBe(6);
  await game.click(button(game, 'Start'));
  await game.click(button(game, 'Undo'), { force: true });
  expect(await game.page.getByRole('status').textContent()).toBe('There is nothing to undo.');
});

test('the inspector resizes, moves to the other side, and can be worked by keyboard alone', async () => {
  const game = await edit();
  const inspector = () => region(game, 'Inspector').boundingBox();
  const { width } = await inspector();
  await game.drag(field(game, 'Resize the inspector'), { by: [-80, 0] });
  await runCommand(game, 'swap sides');
  expect(await inspector()).toMatchObject({ x: 6, width: width + 80 });
  await field(game, 'Search values').focus();
  for (const key of ['Tab', 'Tab', 'ArrowRight']) await game.press(key);
  expect((await playerOf(game)).speed).toBe(5.1);
});

test('a gradient’s keys are added, dragged past each other, recoloured and removed', async () => {
  const game = await edit('Gradients');
  const keys = () => game.run(({ midplay, gradientKind }) => midplay.document.stored(gradientKind, 'sky').keys);
  const banner = async () => (await game.pixels())(...(await game.run(({ screenOf }) => screenOf([-4.5, 4, 0]))));
  await game.click(row(game, 'Sky'));
  expect(await banner()).toEqual([128, 128, 128]);

  const { x, y, width, height } = await button(game, 'Key 3').boundingBox();
  await game.click([x + width / 2 + 3, y + height / 2]);
  expect([await field(game, 'Time').inputValue(), await button(game, 'Undo').getAttribute('aria-disabled')]).toEqual([
    '0.5',
    'true',
  ]);

  const strip = await game.page.locator('.strip').boundingBox();
  await game.drag(button(game, 'Key 1'), { by: [strip.width * 0.75, 0] });
  await type(game, 'Colour', '#ff0000ff');
  expect(await keys()).toEqual([
    { time: 0.75, color: '#ff0000' },
    { time: 1, color: '#808080' },
    { time: 0.5, color: '#808080' },
  ]);
  expect((await banner())[0]).toBeGreaterThan(245);

  await game.click([strip.x + strip.width / 4, strip.y + 10]);
  expect(await keys()).toHaveLength(4);
  await game.press('Delete');
  expect((await keys()).map(({ time }) => time)).toEqual([0.75, 1, 0.5]);
});

test('creating, opening, closing and disposing 100 times leaves nothing behind', async () => {
  const game = await openEditor(await open('street.html', { isFresh: true }), 'Objects');
  const devTools = await game.page.context().newCDPSession(game.page);
  async function countAfter(rounds) {
    const gpu = await game.run(async (game, rounds) => {
      for (let round = 0; round < rounds; round++) {
        game.midplay.dispose();
        game.midplay = await game.boot();
        await game.midplay.open();
        game.frame(0);
        game.midplay.close();
      }
      game.midplay.dispose();
      await new Promise(requestAnimationFrame);
      return { ...game.renderer.info.memory, programs: game.renderer.info.programs.length };
    }, rounds);
    for (let pass = 0; pass < 2; pass++) await devTools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
    return { ...gpu, nodes, jsEventListeners };
  }
  const first = await countAfter(2);
  expect(await countAfter(100)).toEqual(first);
});

test('a refusal and a problem give a record by its name, not its random id', async () => {
  const game = await edit('Gradients');
  await game.run(({ midplay, gradientKind }) => {
    const dusk = { ...midplay.document.stored(gradientKind, 'sky'), name: 'Dusk' };
    midplay.document.edit('Add', (tx) => tx.add(gradientKind, 'k3j4h5g6f7', dusk));
  });
  await game.click(row(game, 'Dusk'));
  await type(game, 'Name', 'x'.repeat(2000));
  expect(await game.page.getByRole('alert').textContent()).toMatch(/^“Dusk” › name is /);

  const changes = { shared: { gradients: { k3j4h5g6f7: [{ path: ['name'], value: 'Night' }] } } };
  const mod = { format: 'midplay-mod', version: 1, game: 'street', id: 'night', changes };
  await game.run(({ midplay }, mod) => midplay.mods.install(mod), mod);
  await game.click(button(game, '1 problem'));
  expect(await game.page.locator('.problems').textContent()).toMatch(/^Mod "night": “Dusk” › name: this game/);
});

test('tiny and long numbers fit their fields, and editing one axis leaves the others exact', async () => {
  const game = await edit('Values');
  await game.run((game) => {
    game.air = { wind: [-0.000123, -1.2e-16, -1234.567], gust: [-0.01234, -12345678, -88.888], drag: -0.000123 };
    game.midplay.tune('air', game.air, { wind: {}, gust: {}, drag: { min: -0.001, max: 0.001 } });
  });
  await game.frame();
  const labels = [...['Wind', 'Gust'].flatMap((name) => [...'xyz'].map((axis) => `${name} ${axis}`)), 'Drag'];
  const shownIn = (label) =>
    field(game, label).evaluate((input) => (input.scrollWidth > input.clientWidth ? 'clipped' : input.value));
  expect((await Promise.all(labels.map(shownIn))).join(' ')).toBe(
    '-1.2e-4 -1e-16 -1234.6 -0.0123 -1.2e7 -88.888 -1.2e-4',
  );
  await type(game, 'Wind y', '2.5e-7');
  expect(await game.run(({ air }) => air.wind)).toEqual([-0.000123, 2.5e-7, -1234.567]);
});
