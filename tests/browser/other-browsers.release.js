import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { Desktop } from '../support/desktop.js';
import { DesktopGame } from '../support/desktop-game.js';
import { awaitWrites } from '../support/editor.js';
import { iconFont } from '../support/encoded-files.js';
import { hudLevel, px } from '../support/hud.js';
import { otherBrowsers } from '../support/other-browsers.js';

/** X's name for each layout, and the places of the letters that a US keyboard has elsewhere. */
const layouts = {
  German: { name: 'de', y: 'KeyZ', z: 'KeyY' },
  French: { name: 'fr', y: 'KeyY', z: 'KeyW' },
  Russian: { name: 'ru', y: 'KeyY', z: 'KeyZ' },
};

const street = (search = '') => `${inject('origin')}/tests/browser/pages/street.html?${search}`;

/** Opens a page in a browser with a fresh profile, on a desktop of its own. A screenshot is kept of how it ends. */
async function visit(browserName, layout, address) {
  const desktop = await new Desktop().open();
  onTestFinished(() => desktop.close());
  await desktop.run('setxkbmap', layout);
  const browser = await otherBrowsers[browserName](desktop);
  onTestFinished(() => browser.close());
  const game = new DesktopGame(browser, desktop);
  await game.goto(address);
  onTestFinished(async ({ task }) => {
    await game.keepScreenshot(`${browserName} ${task.name}`.replace(/\W+/g, '-').slice(0, 50));
    expect(await game.run(() => window.seen.errors)).toEqual([]);
  });
  return game;
}

/** Opens the editor on the street. */
async function start(browserName, layout, search) {
  const game = await visit(browserName, layout, street(search));
  await game.click([400, 600]);
  await game.press('Backquote');
  return game;
}

async function fill(game, label, text) {
  await game.click(label, 3);
  await game.type(text);
}

const screenOf = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);
const stateOf = (game) =>
  game.run(({ player, placeOf }) => ({ speed: player.speed, x: Math.round(placeOf('lamp')[0]) }));
const gradientsOf = (game) => game.run(({ midplay, gradientKind }) => midplay.document.ids(gradientKind).length);

describe.skipIf(process.platform !== 'linux').each(Object.keys(otherBrowsers))('in %s', (browserName) => {
  test('the HUD takes typing and an option, and shows a font that a style sheet brings late', async () => {
    const game = await visit(browserName, 'us', `${inject('origin')}/tests/browser/pages/hud.html`);
    const level = hudLevel({
      name: { type: 'input', value: 'name', offset: px(100, 100), size: px(500, 80) },
      pick: { type: 'select', value: 'pick', options: ['A', 'B'], offset: px(100, 200), size: px(500, 80) },
      icons: { type: 'text', text: '\uea71'.repeat(4), font: { family: 'late', size: 90 }, offset: px(100, 500) },
    });
    await game.run(({ midplay }, level) => midplay.loadLevel(level), level);
    const middleOf = (id) =>
      game.run(({ ui }, id) => [ui.rectOf(id).x + 100, ui.rectOf(id).y + ui.rectOf(id).height / 2], id);
    // The HUD keeps its presses from the page, which so can't count them.
    async function press(id) {
      await game.moveTo(await middleOf(id));
      await game.desktop.run('xdotool', 'click', 1);
    }
    await press('name');
    await game.until(() => document.activeElement.matches('input'));
    await game.type('ada');
    await press('pick');
    for (const key of ['ArrowDown', 'Enter']) await game.press(key);
    expect(await game.run(({ ui, heard }) => [ui.get('name'), ui.get('pick'), heard])).toEqual(['ada', 'B', []]);

    const emsWide = ({ stage }) => {
      const text = stage.getChildByLabel('icons', true).children[0].children[0];
      return Math.abs(text.width / text.style.fontSize - 4) < 0.1;
    };
    expect(await game.run(emsWide)).toBe(false);
    await game.run(async (_, base64) => {
      const address = URL.createObjectURL(await (await fetch(`data:font/ttf;base64,${base64}`)).blob());
      const textContent = `@font-face { font-family: Late; src: url(${address}) }`;
      document.head.append(Object.assign(document.createElement('style'), { textContent }));
    }, Buffer.from(iconFont()).toString('base64'));
    await game.until(emsWide);
  });

  test.each(Object.keys(layouts))('%s keys tune, drag, undo, copy and keep', async (layout) => {
    const { name, y, z } = layouts[layout];
    const game = await start(browserName, name);
    await fill(game, 'Speed', '12');
    // On a German keyboard this is a dead key, which would leave an accent in the field.
    await game.press('Backquote');
    expect([await game.run(({ midplay }) => midplay.isOpen), await stateOf(game)]).toEqual([
      false,
      { speed: 12, x: -6 },
    ]);
    await game.press('Backquote');

    await game.click(await screenOf(game, [-6, 0, 0]));
    await game.drag(await screenOf(game, [-4.8, 0, 0]), await screenOf(game, [-2.8, 0, 0]));
    expect(await stateOf(game)).toEqual({ speed: 12, x: -4 });
    await game.keepScreenshot(`${browserName}-${layout}-gizmo`);
    await game.press(`Control+${z}`);
    expect(await stateOf(game)).toEqual({ speed: 12, x: -6 });
    await game.press(`Control+${y}`);
    expect(await stateOf(game)).toEqual({ speed: 12, x: -4 });

    await game.click('Gradients');
    await game.click('Sky');
    await game.press('Control+KeyC');
    await expect.poll(() => game.desktop.clipboard()).toContain('"name":"Sky"');
    await game.press('Control+KeyV');
    await expect.poll(() => gradientsOf(game)).toBe(2);

    await game.run(awaitWrites);
    await game.goto(street());
    expect([await stateOf(game), await gradientsOf(game)]).toEqual([{ speed: 12, x: -4 }, 2]);
  });

  test('the eyedropper takes a colour from the game’s picture', async () => {
    const game = await visit(browserName, 'us', `${inject('origin')}/tests/browser/pages/gradients.html`);
    await game.run(({ midplay }) => midplay.open().then(() => true));
    for (const label of ['Gradients', 'Fire', 'Eyedropper']) await game.click(label);
    await game.until(() => !!document.querySelector('[data-midplay]').shadowRoot.querySelector('.eyedropper'));
    await game.click([400, 350]);
    const firstColor = ({ midplay, gradientKind }) => midplay.document.get(gradientKind, 'fire').keys[0].color;
    await expect.poll(() => game.run(firstColor)).toBe('#808080');
  });

  test('"Copy link" puts the link on the clipboard', async () => {
    const game = await start(browserName, 'us', 'access=player&debug');
    await fill(game, 'Speed', '12');
    await game.press('Control+KeyS');
    await fill(game, 'Name', 'quick');
    await game.click('Copy link');
    await expect.poll(() => game.textOf('.toast')).toMatch(/^Copied/);
    await expect.poll(() => game.desktop.clipboard()).toMatch(/street\.html\S+#mod=[\w-]+$/);
  });

  // Firefox keeps a right button that goes down after Shift for its own menu, whatever the page does.
  test('flying is faster with Space at any time, and with Shift once the button is down', async () => {
    const game = await start(browserName, 'fr');
    await game.find('Objects');
    const stride = ({ midplay, frame }) => {
      const from = midplay.editorCamera?.position.clone();
      frame(1 / 60);
      return from?.distanceTo(midplay.editorCamera.position);
    };
    async function strideWith(chord) {
      let distance;
      const meanwhile = async () => {
        await game.desktop.keys('keydown', chord);
        distance = await game.until(stride);
        await game.desktop.keys('keyup', chord);
      };
      await game.drag([400, 600], [420, 600], { button: 3, meanwhile });
      return distance;
    }
    const plain = await strideWith('KeyW');
    expect((await strideWith('Shift+KeyW')) / plain).toBeGreaterThan(2);
    await game.desktop.keys('keydown', 'Space');
    expect((await strideWith('KeyW')) / plain).toBeGreaterThan(2);
  });
});
