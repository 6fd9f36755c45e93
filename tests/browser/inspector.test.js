import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, field, find, openEditor, outlinerRows, region, row, runCommand, type } from '../support/editor.js';
import { useEveryKind, world } from '../support/every-kind.js';

const boot = useEveryKind();
const open = useBrowser();
const inInspector = (game, label) =>
  region(game, 'Inspector').getByLabel(label, { exact: true }).locator('visible=true');
const props = {
  a: { name: 'Elm a', prefab: 'tree', position: [1, 0, 10] },
  b: { name: 'Elm b', prefab: 'fence', position: [4, 0, 10] },
};
const positions = async ({ records }) => Object.values((await records()).props).map(({ position }) => position);

async function withElms() {
  const editor = await boot({ home: { ...world, props } });
  await find(editor.game, 'elm');
  await editor.game.press('Control+a');
  return editor;
}

test.each([
  ['Oak', 'Position x'],
  ['Wood', 'Sideways'],
  ['Hall', 'Yaw'],
  ['statue', 'Scale y'],
  ['Terra', 'Radius'],
  ['Card', 'Opacity'],
  ['Nest', 'Count'],
  ['Dusk', 'Name'],
  ['Player', 'Speed'],
])('it keeps showing %s whichever tool is chosen', async (name, label) => {
  const { game, click } = await boot();
  await find(game, name);
  for (const tool of ['Values', 'Rooms', 'HUD', 'Mods']) {
    await click(tool);
    expect([tool, await inInspector(game, label).count()]).toEqual([tool, 1]);
  }
});

test('things of several kinds each get their part of it', async () => {
  const { game, clickAt, records } = await boot();
  await clickAt([12, 3, -12]);
  await clickAt([3, 0, 0], { shift: true });
  expect(await region(game, 'Inspector').getByRole('heading', { level: 3 }).allTextContents()).toEqual([
    'Planets · 1',
    'Spawn points · 1',
  ]);
  await type(game, 'Count', 3);
  expect((await records()).spawns.nest.count).toBe(3);
});

test('it shows where several differ, and a typed sum goes to all', async () => {
  const editor = await withElms();
  const { game } = editor;
  const shown = (label) => field(game, label).inputValue();
  expect([await shown('Position x'), await shown('Position z'), await shown('Name')]).toEqual(['', '10', '']);
  await type(game, 'Position y', '2*3');
  await type(game, 'Position z', '2,5');
  expect(await positions(editor)).toEqual([
    [1, 6, 2.5],
    [4, 6, 2.5],
  ]);
});

test.each([
  ['+=5', [6, 9]],
  ['-= 0,5', [0.5, 3.5]],
  ['*=2*2', [4, 16]],
  ['/=2', [0.5, 2]],
])('%s changes each from its own value, in one step', async (typed, expected) => {
  const editor = await withElms();
  const before = await positions(editor);
  await type(editor.game, 'Position x', typed);
  expect(await positions(editor)).toEqual(expected.map((x) => [x, 0, 10]));
  await editor.game.press('Control+z');
  expect(await positions(editor)).toEqual(before);
});

test('an adjustment works on a tuned value, an object, a room and a HUD element, and shows its result', async () => {
  const { game } = await boot();
  for (const [name, label] of Object.entries({ Player: 'Speed', statue: 'Position x', Hall: 'Yaw', Card: 'Size x' })) {
    await find(game, name);
    const before = Number(await field(game, label).inputValue());
    await type(game, label, '+=5');
    await game.frame();
    expect([name, Number(await field(game, label).inputValue())]).toEqual([name, expect.closeTo(before + 5, 1)]);
  }
});

test.each([
  ['/=0', 'divided by 0'],
  ['+=abc', 'isn’t a number'],
])('%s is refused with the reason', async (typed, reason) => {
  const editor = await withElms();
  const before = await positions(editor);
  await type(editor.game, 'Position z', typed);
  expect(await editor.page.getByRole('alert').textContent()).toContain(reason);
  expect([await positions(editor), await field(editor.game, 'Position z').inputValue()]).toEqual([before, '10']);
});

test('a number scrubs by its field or its label as one step, and a click types in it', async () => {
  const { game, page, records } = await boot();
  await find(game, 'Oak');
  await game.drag(field(game, 'Position x'), { by: [44, 0], steps: 11 });
  const [x] = (await records()).props.oak.position;
  expect(x).toBeCloseTo(-2, 1);
  await game.press('Control+z');
  expect((await records()).props.oak.position[0]).toBe(-4);

  await game.click(field(game, 'Position x'));
  await page.keyboard.type('7');
  await game.press('Enter');
  expect((await records()).props.oak.position[0]).toBe(7);

  await find(game, 'Player');
  await game.drag(page.locator('.tp-lblv_l', { hasText: 'Speed' }), { by: [-24, 0], steps: 6 });
  expect((await records()).values.player.speed).toBeCloseTo(6, 1);
});

test.each([
  ['a row', ({ game }) => game.click(row(game, 'Elm b'))],
  ['the world', ({ clickAt }) => clickAt([-16, 0, 8])],
])('what is typed goes to what was selected, when the next click is on %s', async (_, click) => {
  const editor = await boot({ home: { ...world, props } });
  await editor.choose('Props', 'Elm a');
  await editor.game.click(field(editor.game, 'Position x'));
  await editor.page.keyboard.type('99');
  await click(editor);
  expect(await positions(editor)).toEqual([[99, 0, 10], props.b.position]);
  expect(await editor.selected()).not.toEqual(['props a']);
});

test('the same holds for a click on the HUD', async () => {
  const { game, page, records, selected } = await boot();
  await find(game, 'Card');
  await game.click(field(game, 'Opacity'));
  await page.keyboard.type('0.25');
  await game.click([880, 520]);
  expect([(await records()).hudElements.card.opacity, await selected()]).toEqual([0.25, ['hudScenes menu']]);
});

test.each([
  ['+=1', [2, 5]],
  ['7', [7, 7]],
  ['nonsense', [1, 4]],
])('Tab goes on to the next axis after %s', async (typed, expected) => {
  const editor = await withElms();
  await editor.game.click(field(editor.game, 'Position x'));
  await editor.page.keyboard.type(typed);
  await editor.game.press('Tab');
  await editor.page.keyboard.type('3');
  await editor.game.press('Enter');
  expect(await positions(editor)).toEqual(expected.map((x) => [x, 3, 10]));
});

test('things that differ are each scrubbed from their own value', async () => {
  const editor = await withElms();
  await editor.game.drag(field(editor.game, 'Position x'), { by: [44, 0], steps: 11 });
  expect(await positions(editor)).toEqual([3, 6].map((x) => [expect.closeTo(x, 1), 0, 10]));
});

test('a prefab is swapped with the keys alone', async () => {
  const { game, page, records } = await boot();
  await find(game, 'Oak');
  await runCommand(game, 'swap prefab');
  await page.getByRole('dialog', { name: 'Swap' }).getByRole('button', { name: 'fence' }).press('Space');
  await game.frame();
  await game.press('Enter');
  await expect.poll(async () => (await records()).props.oak.prefab).toBe('fence');
});

test('a prefab is swapped for several props, which stay where they are', async () => {
  const editor = await withElms();
  const { game, page, records } = editor;
  await game.click(button(game, 'Swap prefab…'));
  await game.click(page.getByRole('dialog', { name: 'Swap' }).getByRole('button', { name: 'fence' }));
  await game.click(button(game, 'Swap'));
  await expect.poll(async () => (await records()).props).toEqual({ ...props, a: { ...props.a, prefab: 'fence' } });
});

test('a kind with no tool gets plain fields, which its schema guards', async () => {
  const { game, page, records } = await boot({ home: { torches: { gate: { reach: 4 } } }, hasTorches: true });
  await find(game, 'gate');
  await type(game, 'Reach', 6);
  await type(game, 'Reach', 60);
  expect(await page.getByRole('alert').textContent()).toContain('<=9');
  expect((await records()).torches.gate).toEqual({ reach: 6 });
});

test('a tool as it was released has its things in the outliner, and their fields in the inspector', async () => {
  const game = await openEditor(await open('released-spawns.html'));
  expect(await outlinerRows(game)).toEqual(['Spawn points 2', 'Bridge', 'Cave']);
  await game.click(row(game, 'Bridge'));
  await game.click(row(game, 'Cave'), { modifiers: ['Shift'] });
  const tool = region(game, 'Tool');
  expect([await inInspector(game, 'Count').inputValue(), await tool.getByLabel('Count').first().isVisible()]).toEqual([
    '',
    false,
  ]);
  expect(await tool.getByRole('button', { name: 'Add a spawn point' }).count()).toBe(1);
  expect(await button(game, 'Add a spawn point').count()).toBe(1);
  await type(game, 'Count', '+=1');
  const { a, b } = JSON.parse(await game.save()).records.spawns;
  expect([a.count, b.count]).toEqual([3, 8]);
  await game.click(button(game, 'Delete'));
  expect(JSON.parse(await game.save()).records.spawns ?? {}).toEqual({});
});
