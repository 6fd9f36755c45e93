import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { at, openHud } from '../support/hud.js';

const open = useBrowser();

const emits = (event) => [{ do: 'emit', event }];
const letters = [...'ABCDEFGHIJKL'];
const form = {
  name: { type: 'input', value: 'name', maxLength: 8, actions: emits('play'), ...at(100, 20, 300, 40) },
  quality: { type: 'select', value: 'quality', options: letters, ...at(100, 80, 300, 40) },
  mode: { type: 'radio', value: 'volume', flow: 'row', options: ['0', '30', '60'], ...at(100, 140, 300, 40) },
  bag: { type: 'list', value: 'bag', gap: 0, ...at(100, 200, 300, 150) },
  gem: { parent: 'bag', type: 'button', text: '{item.name}', stretch: 'x', actions: emits('take'), ...at(0, 0, 0, 50) },
  quit: { type: 'button', actions: emits('quit'), ...at(100, 370, 300, 40) },
};

async function openForm(options, elements = form) {
  const game = await openHud(open, elements, { main: { visible: true, modal: true } }, options);
  await game.run(({ ui, heard }) => {
    ui.set({ bag: Array.from({ length: 1000 }, (_, index) => ({ name: `Gem ${index}` })) });
    ui.on('take', ({ list, index, item }) => heard.push(`${list} ${index} ${item.name}`));
  });
  await game.frame();
  return Object.assign(game, {
    async keys(...keys) {
      for (const key of keys) await game.press(key);
    },
    async wheel(point, by) {
      await game.page.mouse.move(...point);
      const heard = game.page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      await Promise.all([game.page.mouse.wheel(0, by), heard]);
      await game.frame();
    },
  });
}

describe.each(['newest', 'oldest'])('on the %s PixiJS', (peers) => {
  test('a form works by mouse, and the game hears none of it', async () => {
    const game = await openForm({ peers });
    await game.click([200, 40]);
    await game.page.keyboard.type('Wasd player');
    expect([await game.value('name'), await game.heard()]).toEqual(['Wasd pla', []]);
    await game.click([200, 100]);
    // The options lie over the radio group, and the press that closes them does nothing else.
    await game.click([350, 175]);
    expect([await game.value('quality'), await game.value('volume')]).toEqual(['B', 0]);
    await game.click([200, 100]);
    await game.click([200, 390]);
    await game.click([350, 160]);
    await game.wheel([200, 250], 5000);
    await game.click([200, 275]);
    expect([await game.value('volume'), await game.heard()]).toEqual([60, ['play', 'bag 101 Gem 101']]);
    expect(await game.page.locator('input').count()).toBe(0);
  });

  test('a form works by touch: a swipe scrolls and coasts without pressing, and a tap presses', async () => {
    const game = await openForm({ peers, hasTouch: true });
    await game.tap([200, 40]);
    await game.page.keyboard.type('Bo');
    await game.tap([200, 100]);
    await game.swipe([200, 300], [0, -136]);
    await game.tap([200, 140]);
    await game.swipe([200, 340], [0, -120]);
    const atRelease = await game.run(({ stage }) => stage.getChildByLabel('gem', true).y);
    await game.frame(120);
    await game.tap([200, 275]);
    const [played, taken] = await game.heard();
    expect([await game.value('name'), await game.value('quality'), played]).toEqual(['Bo', 'E', 'play']);
    expect(Number(taken.split(' ')[1]) * 50).toBeGreaterThan(atRelease + 100);
  });

  test('a text field takes what no key spells: accents, an input method, and its first letter', async () => {
    const game = await openForm({ peers });
    await game.page.keyboard.type('Zo');
    await game.page.keyboard.insertText('ë日本');
    await game.keys('Backspace', 'Enter');
    expect([await game.value('name'), await game.heard()]).toEqual(['Zoë日', ['play']]);
  });

  test('the game’s own objects under a menu hear neither hover nor release', async () => {
    const game = await openForm({ peers });
    await game.run(({ stage, heard, ui }) => {
      const under = stage.addChildAt(
        new stage.constructor({ eventMode: 'static', hitArea: { contains: () => true } }),
        0,
      );
      for (const name of ['pointerover', 'pointerup']) under.on(name, () => heard.push(name));
      ui.on('quit', () => ui.hide('main'));
    });
    await game.click([900, 500]);
    await game.click([200, 390]);
    expect(await game.heard()).toEqual(['quit']);
    await game.page.mouse.move(910, 500);
    expect(await game.heard()).toEqual(['pointerover']);
  });

  test('a form works by keys, through rows that don’t exist yet', async () => {
    const game = await openForm({ peers });
    await game.keys('Enter', 'A', 'Space', 'd', 'ArrowDown', 'Enter', ...Array(9).fill('ArrowDown'), 'Enter');
    await game.keys('Tab', 'ArrowRight', 'Space', ...Array(7).fill('ArrowDown'), 'Enter', 'Tab', 'Tab', 'Enter');
    await game.keys(...Array(5).fill('ArrowUp'), 'Enter');
    expect(await Promise.all(['name', 'quality', 'volume'].map(game.value))).toEqual(['A d', 'J', 30]);
    expect(await game.heard()).toEqual(['play', 'bag 6 Gem 6', 'bag 8 Gem 8', 'bag 3 Gem 3']);
  });
});

test('a click in a text field puts the caret there, and a letter on a focused one starts it', async () => {
  const game = await openForm();
  await game.page.keyboard.type('ann');
  await game.click([108, 40]);
  await game.keys('J', 'o', 'Escape');
  expect([await game.value('name'), await game.heard()]).toEqual(['Joann', ['play']]);
});

test('a form works by gamepad, which spells a name', async () => {
  const game = await openForm();
  await game.pad('A', 'right', 'down', 'right', 'down', 'right', 'left', 'A');
  await game.pad(
    'down',
    'A',
    'down',
    'B',
    'A',
    'down',
    'down',
    'A',
    'down',
    'right',
    'right',
    'A',
    'down',
    'down',
    'A',
  );
  expect(await Promise.all(['name', 'quality', 'volume'].map(game.value))).toEqual(['Bb', 'C', 60]);
  expect(await game.heard()).toEqual(['play', 'bag 1 Gem 1']);
});

test.each(['', 'xr-standard'])('a gamepad whose mapping is "%s" presses nothing', async (mapping) => {
  const game = await openForm({}, { quit: form.quit });
  const pad = { mapping, axes: [0, 0], buttons: [{ pressed: true }] };
  await game.run((_, pad) => void Object.assign(navigator, { getGamepads: () => [pad] }), pad);
  await game.frame(2);
  expect(await game.heard()).toEqual([]);
  await game.pad('none', 'A');
  expect(await game.heard()).toEqual(['quit']);
});

test('a scroll box cuts off what is in it, scrolls to the focus, and one with no controls scrolls by the arrows', async () => {
  const buttons = letters.map((id) => [
    id,
    { parent: 'box', type: 'button', color: '#ff0000', actions: emits('play'), ...at(0, 0, 100, 50) },
  ]);
  const game = await openForm(
    {},
    {
      box: { type: 'scroll', flow: 'column', gap: 0, ...at(100, 100, 200, 120) },
      ...Object.fromEntries(buttons),
      story: { type: 'scroll', ...at(400, 100, 200, 120) },
      words: { parent: 'story', ...at(0, 0, 100, 170) },
    },
  );
  const pixel = await game.pixels();
  expect([pixel(150, 210)[0], pixel(150, 235)]).toEqual([255, [0, 0, 0]]);
  await game.click([150, 235]);
  expect(await game.heard()).toEqual([]);
  await game.keys(...Array(11).fill('ArrowDown'));
  expect(await game.rect('L')).toEqual([100, 170, 100, 50]);
  await game.keys('ArrowRight', 'ArrowDown', 'ArrowDown');
  expect((await game.rect('words'))[1]).toBe(50);
  await game.drag([295, 150], { by: [0, -60] });
  expect((await game.rect('A'))[1]).toBe(100);
});

test('scroll boxes, dropdowns and text fields start no loop of their own, and leave nothing behind', async () => {
  const game = await openForm();
  for (const point of [
    [200, 100],
    [600, 600],
    [200, 40],
  ])
    await game.click(point);
  const look = () =>
    game.run(({ Ticker }) => [Ticker.shared.started, Ticker.shared.count, Object.hasOwn(Ticker.shared, 'add')]);
  expect([await look(), await game.page.locator('input').count()]).toEqual([[false, 0, false], 1]);
  await game.run(({ midplay, ui }) => midplay.remove(ui));
  expect(await game.page.locator('input').count()).toBe(0);
});

test('a button has a look of its own for the focus, with the colour of its text', async () => {
  const button = { type: 'button', color: '#0000ff', text: '█', focusLook: { color: '#00ff00', textColor: '#ff0000' } };
  const game = await openForm(
    {},
    { a: { ...button, ...at(100, 100, 200, 60) }, b: { ...button, ...at(100, 200, 200, 60) } },
  );
  const pixel = await game.pixels();
  expect([pixel(120, 130), pixel(200, 130), pixel(120, 230), pixel(200, 230)]).toEqual([
    [0, 255, 0],
    [255, 0, 0],
    [0, 0, 255],
    [255, 255, 255],
  ]);
});

test('a turned button is pressed where it is drawn', async () => {
  const game = await openForm({}, { quit: { ...form.quit, rotation: 90 } });
  await game.click([120, 390]);
  await game.click([250, 500]);
  expect(await game.heard()).toEqual(['quit']);
});

test('with reduced motion, a scene and a bar are in place at once', async () => {
  const bar = { scene: 'menu', type: 'bar', value: 'volume', color: '#ff0000', smoothing: 5, ...at(0, 0, 400, 40) };
  const scenes = { menu: { transition: { effect: 'slide', seconds: 5 } } };
  const game = await openHud(open, { bar }, scenes, { reducedMotion: 'reduce' });
  await game.run(({ ui }) => ui.push('menu'));
  await game.frame();
  await game.set({ volume: 1 });
  expect((await game.pixels())(380, 20)).toEqual([255, 0, 0]);
});

test('a press and typing stay with their item when the list changes under them', async () => {
  const field = { parent: 'gem', type: 'input', value: 'item.name', ...at(200, 0, 100, 50) };
  const game = await openForm({}, { ...form, field });
  await game.run(({ ui }) => {
    window.bag = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => ({ name }));
    ui.set({ bag: window.bag });
    ui.onChange('item.name', (name, { item }) => Object.assign(item, { name }));
  });
  await game.click([390, 275]);
  await game.run(() => void window.bag.shift());
  await game.page.keyboard.type('by');
  await game.drag([150, 275], { by: [1, 0], hold: true });
  await game.run(() => void window.bag.splice(1, 1));
  await game.release();
  expect([await game.run(() => window.bag), await game.heard()]).toEqual([[{ name: 'Bobby' }, { name: 'Di' }], []]);
});
