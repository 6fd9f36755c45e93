import { expect, test } from 'vitest';
import { button, field, find, region, row, runCommand } from '../support/editor.js';
import { useEveryKind, world } from '../support/every-kind.js';

const boot = useEveryKind();
const oak = [-4, 2, 10];
const sizeOf = (game, name) => region(game, name).boundingBox();
const entry = ({ page }, name) => page.getByRole('menu').getByRole('menuitem', { name, exact: true });
const screenOf = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);

test('the panels and the drawer resize and fold, and are remembered', async () => {
  const { game, page, click } = await boot();
  const edge = (name) => page.getByRole('separator', { name: `Resize the ${name}` });
  const sizes = async () => [
    (await sizeOf(game, 'Outliner')).width,
    (await sizeOf(game, 'Inspector')).width,
    (await sizeOf(game, 'Noise graph')).height,
  ];
  await click('Noise');
  const [outliner, inspector, drawer] = await sizes();
  await game.drag(edge('outliner'), { by: [40, 0] });
  await edge('inspector').press('ArrowLeft');
  await game.drag(edge('drawer'), { by: [0, 60] });
  const resized = [outliner + 40, inspector + 24, drawer - 60];
  expect(await sizes()).toEqual(resized);
  await boot({ keepsPreferences: true });
  expect(await sizes()).toEqual(resized);

  await click('Fold away');
  await game.press('Backslash');
  await boot({ keepsPreferences: true });
  for (const name of ['Outliner', 'Tool', 'Inspector', 'Noise graph']) {
    expect([name, (await sizeOf(game, name)).height < 40]).toEqual([name, true]);
  }
  await game.press('Control+f');
  expect(await field(game, 'Search the level').evaluate((input) => input.matches(':focus'))).toBe(true);
});

test('a big screen gives the panels more room, and the scale can be set', async () => {
  const { game, page, selected } = await boot();
  const small = await sizeOf(game, 'Outliner');
  await page.setViewportSize({ width: 2560, height: 1440 });
  await game.frame();
  const large = await sizeOf(game, 'Outliner');
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.frame();
  expect([large.width > small.width * 1.5, large.height > small.height * 2]).toEqual([true, true]);

  await game.click(button(game, 'Workspace'));
  await field(game, 'Editor scale').selectOption('150%');
  await game.press('Escape');
  expect((await row(game, 'Player').boundingBox()).height).toBe(36);
  await game.click(button(game, 'Objects').first());
  await game.click(row(game, 'statue'));
  await button(game, 'Snap and camera settings').click({ trial: true });
  expect(await selected()).toEqual(['objects /statue']);
});

test('in a narrow window the level’s panels fold, and all of the bar stays in reach', async () => {
  const { game, page } = await boot();
  await page.setViewportSize({ width: 600, height: 720 });
  await game.frame();
  const [close, outliner] = [await button(game, 'Close the editor').boundingBox(), await sizeOf(game, 'Outliner')];
  await page.setViewportSize({ width: 1280, height: 720 });
  expect([close.x + close.width <= 600, outliner.height < 40]).toEqual([true, true]);
});

test('a right click in the world selects and opens a menu, and a right drag does neither', async () => {
  const { game, page, records, selected } = await boot();
  const at = await screenOf(game, oak);
  await game.click(at, { button: 'right' });
  expect(await selected()).toEqual(['props oak']);
  await game.press('Escape');
  expect([await page.getByRole('menu').count(), await selected()]).toEqual([0, ['props oak']]);

  await game.click(at, { button: 'right' });
  await game.click(entry(game, 'Delete'));
  expect((await records()).props).toEqual({ ash: world.props.ash });
  await game.drag(at, { by: [30, 0], button: 'right' });
  expect(await page.getByRole('menu').count()).toBe(0);
});

test('the outliner has the same menu, with the tool’s own commands, and the keys work it', async () => {
  const { game, page, click, records } = await boot();
  await click('Rooms');
  await game.click(row(game, 'Hall'), { button: 'right' });
  await entry(game, 'Rooms').focus();
  await game.press('ArrowRight');
  expect(await page.getByRole('menu').count()).toBe(2);
  await game.press('Escape');
  expect(await page.getByRole('menu').count()).toBe(1);
  await game.press('ArrowRight');
  await entry(game, 'Turn').press('Enter');
  expect(Math.abs((await records()).rooms.hall.yaw)).toBe(90);

  await game.press('Shift+F10');
  await game.press('ArrowDown');
  await game.press('ArrowDown');
  expect(await entry(game, 'Copy').evaluate((item) => item.matches(':focus'))).toBe(true);
});

test('Ctrl+K lists commands with their keys, runs another tool’s, and says why one can’t be run', async () => {
  const { game, page, records } = await boot();
  await game.press('Control+k');
  await page.keyboard.type('dupl');
  expect(await page.getByRole('option', { selected: true }).locator('kbd').textContent()).toBe('Ctrl+D');
  await game.press('Enter');
  expect(await page.getByRole('status').textContent()).toBe('Select something first.');

  await field(game, 'Speed').focus();
  await runCommand(game, 'add slider');
  expect(Object.values((await records()).hudElements).map(({ type }) => type)).toContain('slider');
  expect(await button(game, 'HUD').getAttribute('aria-pressed')).toBe('true');
});

test('no tool takes a key from the editor, but for the same job or while it places something', async () => {
  const { game, page } = await boot();
  await game.press('Control+k');
  const commands = await page
    .locator('[role=option]:has(kbd)')
    .evaluateAll((options) =>
      options.map((option) => ['.label', '.detail', 'kbd'].map((part) => option.querySelector(part).textContent)),
    );
  const tools = await page.locator('.tabs .button').allTextContents();
  const taken = new Set(commands.filter(([, group]) => !tools.includes(group)).map(([, , keys]) => keys));
  const shared = commands.filter(([, group, keys]) => tools.includes(group) && taken.has(keys));
  expect([...new Set(shared.map(([, , keys]) => keys))].sort()).toEqual([
    'Ctrl+A',
    'Ctrl+D',
    'Ctrl+F',
    'Ctrl+G',
    'Ctrl+Shift+G',
    'Delete',
    'Esc',
    'F',
    'R',
  ]);
});

test('Escape backs out one level at a time', async () => {
  const { game, page, selected } = await boot();
  const state = async () => [
    await page.getByRole('dialog', { name: 'Commands' }).count(),
    await game.run(({ selection }) => selection.items.some(({ part }) => part !== undefined)),
    (await selected()).length,
    await button(game, 'Show the rest').count(),
  ];
  await find(game, 'Wood');
  await game.press('Shift+I');
  await game.press('2');
  await game.press('Control+k');
  const states = [await state()];
  for (let step = 0; step < 4; step++) states.push(await game.press('Escape').then(state));
  expect(states).toEqual([
    [1, true, 1, 1],
    [0, true, 1, 1],
    [0, false, 1, 1],
    [0, false, 0, 1],
    [0, false, 0, 0],
  ]);
});

test('Ctrl+A takes the tool’s things, or all beside the selected one, but nothing locked', async () => {
  const props = { ...world.props, elm: { name: 'Elm', prefab: 'tree' }, ash: { name: 'Ash', prefab: 'tree' } };
  const { game, click, choose, selected } = await boot({ home: { ...world, props, groups: {} } });
  await choose('Props', 'Elm');
  await game.press('l');
  await game.press('Escape');
  await game.press('Control+a');
  expect(await selected()).toEqual(['props ash', 'props oak']);
  await click('Curves');
  await game.click(row(game, 'Wood'));
  await game.press('1');
  await game.press('Control+a');
  expect(await game.run(({ selection }) => selection.items.filter(({ part }) => part).length)).toBe(4);
});

test('Ctrl+X takes a planet out, and it pastes into another level whole', async () => {
  const { game, records, switchTo, problems } = await boot();
  await find(game, 'Terra');
  await game.press('Control+x');
  await expect.poll(async () => (await records()).planets).toEqual({});
  await switchTo('away');
  await game.press('Control+v');
  await game.frame();
  expect([Object.values((await records()).planets), await problems()]).toMatchObject([[{ name: 'Terra' }], []]);
});

test('only the selection shows, with the lights, until Play or the key again', async () => {
  const { game, clickAt, selected } = await boot();
  const shown = () =>
    game.run(({ scene, statue }) => [statue.visible, scene.children.find(({ isLight }) => isLight).visible]);
  await clickAt(oak);
  await game.press('Shift+I');
  expect(await shown()).toEqual([false, true]);
  await clickAt([-16, 0, 8]);
  expect(await selected()).toEqual([]);
  await game.press('Control+p');
  expect(await shown()).toEqual([true, true]);
  await game.press('Control+p');
  expect(await shown()).toEqual([false, true]);
  await game.press('Shift+I');
  await clickAt([-16, 0, 8]);
  expect([await shown(), await selected()]).toEqual([[true, true], ['rooms hall']]);
});

test('the HUD is hidden under a 3D tool until it is asked for, and never in Play', async () => {
  const { game, click } = await boot();
  async function isShown() {
    await game.frame();
    const [isDrawn, hides] = await game.run(({ stage, midplay }) => [stage.children[0].renderable, midplay.hidesHud]);
    expect(hides).toBe(!isDrawn);
    return isDrawn;
  }
  const seen = {};
  for (const tool of ['Values', 'HUD', 'Rooms', 'Objects']) seen[tool] = await click(tool).then(isShown);
  expect(seen).toEqual({ Values: true, HUD: true, Rooms: false, Objects: false });
  for (const [keys, expected] of [
    ['Control+p', true],
    ['Control+p', false],
    ['Shift+U', true],
    ['Shift+U', false],
    ['Backquote', true],
  ]) {
    expect([keys, await game.press(keys).then(isShown)]).toEqual([keys, expected]);
  }
});

test('F6 goes round the bar and the panels', async () => {
  const { game, page } = await boot();
  const visited = [];
  for (let step = 0; step < 5; step++) {
    await game.press('F6');
    visited.push(await page.locator(':is([data-region], .cover):focus-within').getAttribute('aria-label'));
  }
  expect(visited).toEqual(['Editor', 'Outliner', 'Tool', 'Inspector', 'The game']);
});
