import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { at, openHud } from '../support/hud.js';

const open = useBrowser();
const [black, red, green, blue] = [
  [0, 0, 0],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const emit = (event) => [{ do: 'emit', event }];
const menu = {
  open: { type: 'button', ...at(0, 0, 100, 50), actions: [{ do: 'push', scene: 'menu' }] },
  play: { scene: 'menu', type: 'button', ...at(400, 100, 200, 40), actions: emit('play') },
  off: { scene: 'menu', type: 'button', ...at(400, 150, 200, 40), actions: emit('quit'), disabled: true },
  volume: { scene: 'menu', type: 'slider', ...at(400, 200, 240, 40), value: 'volume', max: 10, step: 1 },
  mute: { scene: 'menu', type: 'checkbox', ...at(400, 250, 200, 40), value: 'muted' },
};
const menuScenes = { menu: { modal: true, back: [{ do: 'pop' }] } };
const stack = (game) => game.run(({ ui }) => ui.stack);

test('a click on a control stays in the HUD, and one beside it reaches the game unless a scene is modal', async () => {
  const game = await openHud(open, { ...menu, panel: { type: 'panel', ...at(800, 0, 100, 100) } }, menuScenes);
  await game.click([850, 50]);
  expect(await game.heard()).toEqual(['pointerdown', 'mousedown', 'click']);
  await game.drag([50, 25], { by: [300, 0] });
  expect(await stack(game)).toEqual([]);
  await game.click([50, 25]);
  expect(await stack(game)).toEqual(['menu']);
  for (const y of [120, 170, 270, 600]) await game.click([500, y]);
  await game.drag([420, 220], { by: [140, 300] });
  expect(await game.heard()).toEqual(['play', 'muted true']);
  expect(await game.value('volume')).toBe(7);
});

test.each([
  ['up', at(400, 100, 40, 240), [420, 160], [420, 300], 'ArrowUp'],
  ['down', at(400, 100, 40, 240), [420, 280], [420, 140], 'ArrowDown'],
  ['left', at(400, 100, 240, 40), [460, 120], [600, 120], 'ArrowLeft'],
])('a slider that runs %s follows the pointer and the keys', async (direction, place, atEight, inFill, key) => {
  const volume = { type: 'slider', direction, ...place, value: 'volume', max: 10, step: 1, color: '#ff0000' };
  const game = await openHud(open, { volume }, { main: { visible: true, modal: true } });
  await game.click(atEight);
  const pixel = await game.pixels();
  expect([await game.value('volume'), pixel(...atEight), pixel(...inFill)]).toEqual([8, [255, 255, 255], red]);
  for (const each of [key, direction === 'left' ? 'ArrowUp' : 'ArrowLeft']) await game.press(each);
  expect(await game.value('volume')).toBe(9);
});

test('a menu works by touch', async () => {
  const game = await openHud(open, menu, menuScenes, { hasTouch: true });
  for (const point of [
    [50, 25],
    [500, 120],
    [520, 220],
  ])
    await game.page.touchscreen.tap(...point);
  expect([await game.heard(), await game.value('volume')]).toEqual([['play'], 5]);
});

test('a menu works by keyboard, and the game has the keys while none is open', async () => {
  const game = await openHud(open, menu, menuScenes);
  await game.press('Space');
  await game.click([50, 25]);
  const keys = [
    'Enter',
    'ArrowDown',
    'ArrowRight',
    'ArrowRight',
    'Tab',
    'Space',
    'ArrowDown',
    'Enter',
    'Escape',
    'ArrowUp',
  ];
  for (const key of keys) await game.press(key);
  expect(await game.heard()).toEqual(['Space', 'play', 'muted true', 'play', 'ArrowUp']);
  expect([await game.value('volume'), await stack(game)]).toEqual([2, []]);
});

test('a menu works by gamepad, but not by a button that was held as it opened', async () => {
  const game = await openHud(open, menu, menuScenes);
  // Chromium can't be given a gamepad, so the page is told of one.
  const hold = async (button, axes = [0, 0]) => {
    const pad = {
      mapping: 'standard',
      axes,
      buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === button })),
    };
    await game.run((_, pad) => void Object.assign(navigator, { getGamepads: () => [null, pad] }), pad);
    await game.frame(2);
  };
  await hold(0);
  await game.click([50, 25]);
  await hold(0);
  // A thumb rarely pushes straight: this is down, and mustn't also move the slider that it lands on.
  await hold(-1, [0.65, 0.75]);
  for (const button of [15, 13, 0, 1]) await hold(button);
  expect([await game.heard(), await game.value('volume'), await stack(game)]).toEqual([['muted true'], 1, []]);
});

test('a menu works on a page that is denied gamepads', async () => {
  const prepare = (page) =>
    page.route('**/hud.html', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), 'permissions-policy': 'gamepad=()' } });
    });
  const game = await openHud(open, menu, menuScenes, { prepare });
  await expect(game.run(() => navigator.getGamepads())).rejects.toThrow('permissions policy');
  await game.click([50, 25]);
  expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);
  expect((await game.pixels())(420, 120)).not.toEqual(black);
});

test('a button shows its four looks', async () => {
  const looks = {
    hoverLook: { color: '#00ff00' },
    pressedLook: { texture: 'red' },
    disabledLook: { color: '#ffff00' },
  };
  const enabledWhen = { value: 'health', is: '>', than: 0 };
  const game = await openHud(open, {
    a: { type: 'button', ...at(0, 0, 100, 50), color: '#0000ff', enabledWhen, ...looks },
  });
  const look = async () => (await game.pixels())(50, 25);
  expect(await look()).toEqual(blue);
  await game.page.mouse.move(20, 20);
  await game.frame();
  expect(await look()).toEqual(green);
  await game.drag([20, 20], { by: [1, 0], hold: true });
  expect(await look()).toEqual(red);
  await game.release();
  await game.set({ health: 0 });
  expect(await look()).toEqual([255, 255, 0]);
});

test('bars fill in every direction, with a texture or without, and smoothly', async () => {
  // A point that a quarter fills, and one that it doesn't, in a square of 100.
  const probes = {
    right: [20, 50, 30, 50],
    left: [80, 50, 70, 50],
    down: [50, 20, 50, 30],
    up: [50, 80, 50, 70],
    clockwise: [81, 19, 19, 19],
    counterclockwise: [19, 19, 81, 19],
  };
  const bars = [{ color: '#ff0000' }, { texture: 'red' }].flatMap((paint, row) =>
    Object.keys(probes).map((direction, column) => ({ direction, paint, x: column * 120, y: row * 120 })),
  );
  const common = { type: 'bar', value: 'health', max: 100, track: { color: '#0000ff' } };
  const game = await openHud(open, {
    ...bars.map(({ direction, paint, x, y }) => ({ ...common, ...paint, direction, ...at(x, y, 100, 100) })),
  });
  await game.set({ health: 25 });
  expect((await game.pixels())(60, 50)).toEqual(red);
  await game.run(({ frame }) => frame(2));
  const pixel = await game.pixels();
  for (const { direction, x, y } of bars) {
    const [inX, inY, outX, outY] = probes[direction];
    expect([pixel(x + inX, y + inY), pixel(x + outX, y + outY)], direction).toEqual([red, blue]);
  }
  await game.run(({ ui, frame }) => [ui.set({ health: 0 }), frame(2)]);
  const empty = await game.pixels();
  expect([empty(10, 50), empty(10, 170)]).toEqual([blue, blue]);
});

test('a panel keeps its border as it stretches, and a missing texture shows a placeholder', async () => {
  const game = await openHud(open, {
    panel: { type: 'panel', texture: 'framed', ...at(0, 0, 600, 300) },
    missing: { texture: 'nothing', ...at(700, 0, 100, 100) },
  });
  const pixel = await game.pixels();
  expect([pixel(3, 150), pixel(40, 150), pixel(560, 280), pixel(300, 296)]).toEqual([blue, green, green, blue]);
  expect(pixel(750, 20)).not.toEqual(black);
});

test('a right-anchored score keeps its right edge as it grows, and is drawn at the pixel ratio', async () => {
  const score = { type: 'text', text: '{health}', anchor: 'top-right', ...at(20, 0, 30, 40) };
  const game = await openHud(open, { score }, {}, { deviceScaleFactor: 2 });
  async function ink(health) {
    await game.set({ health });
    const pixel = await game.pixels();
    const columns = [...Array(1280).keys()].filter((x) => [...Array(40).keys()].some((y) => pixel(x, y)[0] > 128));
    return { left: columns[0], right: columns.at(-1) };
  }
  const [short, long] = [await ink(9), await ink(1_000_000)];
  expect(Math.abs(long.right - short.right)).toBeLessThanOrEqual(1);
  expect(long.right - long.left).toBeGreaterThan(6 * (short.right - short.left));
  const text = await game.run(({ stage }) => {
    const [{ resolution, worldTransform }] = stage.getChildByLabel('score', true).children[0].children;
    return [resolution, worldTransform.a];
  });
  expect(text).toEqual([2, 1]);
});

test('the device’s safe area moves elements in', async () => {
  const prepare = async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47 } });
  };
  const game = await openHud(open, { a: at(20, 0, 10, 10) }, {}, { prepare });
  expect(await game.run(({ ui }) => ui.rectOf('a').x)).toBeCloseTo(67);
});

test('a minimap draws its background and its markers', async () => {
  const markers = { spot: { color: '#ff0000' } };
  const map = {
    type: 'minimap',
    texture: 'framed',
    ...at(0, 0, 200, 100),
    map: { bounds: [-100, -50, 100, 50], markers, round: true },
  };
  const game = await openHud(open, { map });
  await game.run(({ ui }) => void ui.minimap.add('spot', { x: 50, z: -25 }));
  await game.frame();
  const pixel = await game.pixels();
  expect([pixel(150, 25), pixel(100, 50), pixel(30, 50), pixel(8, 8)]).toEqual([red, green, blue, black]);
});

test('the longest and largest text that a record may hold is still drawn', async () => {
  const game = await openHud(open, {
    wall: { type: 'text', text: '█'.repeat(300), font: { size: 400 }, ...at(0, 0, 200, 200) },
  });
  expect((await game.pixels())(600, 100)[0]).toBeGreaterThan(128);
});
