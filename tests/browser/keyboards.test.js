import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, field, openEditor, row, type } from '../support/editor.js';
import { pressAt } from '../support/keyboard.js';

const open = useBrowser();
const edit = async (tool, keys = {}) =>
  openEditor(await open(`street.html?keys=${encodeURIComponent(JSON.stringify(keys))}`), tool);
const speedOf = (game) => game.run(({ player }) => player.speed);
const isOpen = (game) => game.run(({ midplay }) => midplay.isOpen);
const isPressed = async (game, name) => (await button(game, name).getAttribute('aria-pressed')) === 'true';

test('Ctrl+Z undoes and Ctrl+Y redoes wherever the letters are, and the keys in their US places don’t', async () => {
  const layouts = {
    German: { undo: ['z', 'KeyY'], redo: ['y', 'KeyZ'] },
    French: { undo: ['z', 'KeyW'], redo: ['y', 'KeyY'], other: ['w', 'KeyZ'] },
    Dvorak: { undo: ['z', 'Slash'], redo: ['y', 'KeyT'], other: [';', 'KeyZ'] },
    Russian: { undo: ['я', 'KeyZ'], redo: ['н', 'KeyY'] },
    Thai: { undo: ['ผ', 'KeyZ'], redo: ['ั', 'KeyY'] },
  };
  const game = await edit('Values');
  await type(game, 'Speed', 9);
  for (const [layout, { undo, redo, other = redo }] of Object.entries(layouts)) {
    const speeds = [];
    for (const [key, code] of [other, undo, redo]) {
      await pressAt(game, `Control+${key}`, code);
      speeds.push(await speedOf(game));
    }
    expect(speeds, layout).toEqual([9, 5, 9]);
  }
});

test('a game’s own key goes by its place when it is a code, and by its letter when it is one', async () => {
  const game = await edit('Values', { undo: 'Mod+KeyQ', redo: 'Mod+M' });
  await type(game, 'Speed', 9);
  await pressAt(game, 'Control+a', 'KeyQ');
  expect(await speedOf(game)).toBe(5);
  await pressAt(game, 'Control+m', 'Semicolon');
  expect(await speedOf(game)).toBe(9);
});

test('on a French keyboard, tools go by the digit row and commands by letter; flying goes by place, as the help says', async () => {
  const game = await edit('Values');
  await pressAt(game, 'Shift+2', 'Digit2');
  expect(await isPressed(game, 'Objects')).toBe(true);
  await pressAt(game, ',', 'KeyM');
  expect(await isPressed(game, 'Snap')).toBe(false);
  await pressAt(game, 'm', 'Semicolon');
  expect(await isPressed(game, 'Snap')).toBe(true);

  await game.drag([300, 500], { by: [2, 0], button: 'right', hold: true });
  await pressAt(game, 'z', 'KeyW', { hold: true });
  await game.frame(10);
  await game.release('right');
  expect(await game.run(({ midplay }) => midplay.editorCamera.position.z)).toBeLessThan(15.5);

  await pressAt(game, 'Shift+?', 'KeyM');
  const keyOf = (name) => game.page.locator(`.help [title="editor.keys.${name}"] kbd`).first().textContent();
  expect(await Promise.all(['flyForward', 'move', 'undo', 'tool2'].map(keyOf))).toEqual([
    'Z',
    'W',
    'Ctrl+Z',
    'Shift+2',
  ]);
});

test('a dead key opens the editor, and the accent that it leaves doesn’t spoil the next command', async () => {
  const game = await open('street.html');
  await pressAt(game, 'Dead', 'Backquote');
  await game.click(button(game, 'Objects'));
  await pressAt(game, 'ê', 'KeyE');
  expect(await isPressed(game, 'Turn')).toBe(true);
});

test('the backquote of a British Mac opens the editor, and the key in that place elsewhere doesn’t', async () => {
  const game = await open('street.html');
  await pressAt(game, '<', 'IntlBackslash');
  expect(await isOpen(game)).toBe(false);
  await pressAt(game, '`', 'IntlBackslash');
  expect(await isOpen(game)).toBe(true);
});

test('the hotkey in a number field keeps what was typed and closes, unless it types a digit', async () => {
  const game = await edit('Values');
  await field(game, 'Speed').fill('1');
  // A Hungarian keyboard has its zero there.
  await pressAt(game, '0', 'Backquote');
  await game.press('Backquote');
  expect([await isOpen(game), await speedOf(game)]).toEqual([false, 10]);
  await openEditor(game);
  expect(await field(game, 'Speed').inputValue()).toBe('10');
});

test('Ctrl+S in a field, Ctrl+D on a gradient’s key, copying and pasting go by letter', async () => {
  const game = await edit('Values');
  await field(game, 'Speed').fill('9');
  const downloading = game.page.waitForEvent('download');
  await pressAt(game, 'Control+s', 'Semicolon');
  expect([(await downloading).suggestedFilename(), await speedOf(game)]).toEqual(['shared.json', 9]);

  await game.click(button(game, 'Gradients'));
  await game.click(row(game, 'Sky'));
  await pressAt(game, 'Control+c', 'KeyI');
  await game.page.getByText('Copied').waitFor();
  await pressAt(game, 'Control+v', 'Period', { commands: ['paste'] });
  expect(await game.page.getByRole('treeitem', { name: /^Sky/ }).count()).toBe(2);

  await button(game, 'Key 3').focus();
  await pressAt(game, 'Control+d', 'KeyH');
  expect([
    await button(game, 'Key 4').count(),
    await game.page.getByRole('treeitem', { name: /^Sky/ }).count(),
  ]).toEqual([1, 2]);
});
