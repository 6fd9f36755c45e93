import '../support/node-navigator.js';
import { layoutHud } from 'midplay/hud';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { demoFile } from '../support/demo.js';

const open = useBrowser();

test.each([
  [390, 844, { top: 47, bottom: 34 }],
  [844, 390, { left: 47, right: 47, bottom: 21 }],
  [5120, 1440, {}],
])('nothing of the demo’s HUD overlaps or falls off a screen of %i×%i', (width, height, insets) => {
  const files = ['shared', 'frontier'].map((id) => demoFile(`levels/${id}`));
  const [scenes, elements] = ['hudScenes', 'hudElements'].map((kind) =>
    Object.assign({}, ...files.map(({ records }) => records[kind])),
  );
  const shownWith = (scene) => (scenes[scene].name === 'Frontier sign' ? 'menu' : scene);
  const rects = layoutHud({ scenes, elements }, { width, height, insets });
  const tops = Object.entries(elements).flatMap(([id, { scene, parent, stretch }]) =>
    parent || stretch ? [] : { id, scene: shownWith(scene), ...rects[id] },
  );
  const isInside = (a) => a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height;
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(tops.length).toBeGreaterThan(8);
  expect(tops.filter((a) => !isInside(a) || tops.some((b) => a !== b && a.scene === b.scene && overlap(a, b)))).toEqual(
    [],
  );
});

test('the demo goes from its main menu through a shift and a pause to its results', async () => {
  const game = await open('/demo-game/index.html?manual', { viewport: { width: 640, height: 400 } });
  const shown = () => game.run(({ ui }) => ['menu', 'hud', 'pause', 'results'].filter(ui.isShown));
  const clock = () => game.run(({ shift }) => shift.seconds);
  expect(await shown()).toEqual(['menu']);
  const offersRestart = () => game.run(({ ui }) => ui.isShown('pauseRestart'));
  await game.run(({ ui }) => ui.push('pause'));
  expect(await offersRestart()).toBe(false);
  await game.press('Escape');
  await game.press('Enter');
  expect(await shown()).toEqual(['hud']);
  const before = await clock();
  await game.press('Escape');
  expect([await shown(), await clock(), await offersRestart()]).toEqual([['pause'], before, true]);
  await game.press('Escape');
  await game.run(({ shift }) => void Object.assign(shift, { air: 0 }));
  await game.frame();
  expect(await shown()).toEqual(['results']);

  await game.run(({ world }) => world.ground.ready());
  await game.frame();
  // The post office has its dark pad at (0, 20), south of the middle. North of the middle is lighter ground.
  const [pad, ground] = await game.run(({ ui }) => {
    const { resource, width } = ui.minimap.background.texture.source;
    return [20, -20].map((z) => resource[(Math.round((0.5 + z / 320) * width) * width + width / 2) * 4]);
  });
  expect(pad).toBeLessThan(ground - 20);
});

test('a button that is added to the demo’s pause menu leaves every control within reach of the arrows', async () => {
  const game = await open('/demo-game/index.html?manual', { viewport: { width: 640, height: 400 } });
  await game.press('Enter');
  await game.run(({ midplay: { document }, ui }) => {
    const kind = document.kinds.find(({ name }) => name === 'hudElements');
    const added = {
      scene: 'pause',
      parent: 'pauseCard',
      order: 99,
      type: 'button',
      anchor: 'center',
      size: [320 / 1920, 88 / 1080],
    };
    const ids = document.ids(kind).filter((id) => document.get(kind, id).scene === 'pause');
    window.buttons = ['added', ...ids.filter((id) => document.get(kind, id).type === 'button')];
    window.pressed = new Set();
    document.edit('Add', (tx) => {
      tx.add(kind, 'added', added);
      // It would open the editor, which takes the keys.
      tx.change(kind, 'debug', { value: 'spare', actions: [] });
      for (const id of window.buttons) tx.change(kind, id, { actions: [{ do: 'emit', event: id }] });
    });
    for (const id of window.buttons) ui.on(id, () => window.pressed.add(id));
    ui.push('pause');
  });
  await game.frame();
  for (let press = 0; press < 12; press++)
    for (const key of ['ArrowDown', 'Enter', 'ArrowRight', 'Enter']) await game.page.keyboard.press(key);
  const [shown, pressed] = await game.run(({ ui }) => [
    window.buttons.filter(ui.isShown).sort(),
    [...window.pressed].sort(),
  ]);
  expect(shown).toContain('pauseRestart');
  expect(pressed).toEqual(shown);
});
