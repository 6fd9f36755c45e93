import { expect, test } from 'vitest';
import { field, find, foldPanels, outlinerRows, region, row } from '../support/editor.js';
import { useEveryKind, world } from '../support/every-kind.js';

const boot = useEveryKind();

/** Trees in rows of a hundred, the first of them in view. */
const forest = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `t${index}`,
      { name: `Tree ${index}`, prefab: 'tree', position: [(index % 100) * 3, 0, -3 * Math.floor(index / 100)] },
    ]),
  );
const stateOf = (game, name) => row(game, name).getAttribute('aria-description');

test('it lists every kind under a heading, a game’s own and its objects too', async () => {
  const { game } = await boot({ home: { ...world, torches: { k3j4h5g6f7: { reach: 4 } } }, hasTorches: true });
  await field(game, 'Show only').selectOption('Torches');
  await game.frame();
  expect(await outlinerRows(game)).toEqual(['Torches 1', 'Torch']);
  const kinds = await field(game, 'Show only').locator('[label=Kind] option').allTextContents();
  expect(kinds).toEqual(
    expect.arrayContaining(['Values', 'Objects', 'Props', 'Curves', 'Rooms', 'HUD', 'Noise', 'Planets', 'Gradients']),
  );
  expect(kinds).toContain('Spawn points');
});

test('among 5,000 it draws only the rows in view, and scrolls to what is picked in the world', async () => {
  const { game, clickAt, selected } = await boot({ home: { props: forest(5000) } });
  await clickAt([6, 3.5, -9]);
  const [picked] = await selected();
  const name = `Tree ${picked.replace('props t', '')}`;
  expect(await row(game, name).getAttribute('aria-selected')).toBe('true');
  const [list, line] = await Promise.all([game.page.getByRole('tree').boundingBox(), row(game, name).boundingBox()]);
  expect([line.y >= list.y, line.y + line.height <= list.y + list.height]).toEqual([true, true]);
  expect((await outlinerRows(game)).length).toBeLessThanOrEqual(list.height / line.height + 2);
  expect(await row(game, 'Tree 0').count()).toBe(0);
});

test('a search finds by every word, with no heed of case or accents, and Enter selects the first', async () => {
  const props = { ...forest(5000), oak: { name: 'Vieux Chêne', prefab: 'fence' } };
  const { game, selected } = await boot({ home: { ...world, props } });
  await find(game, 'CHENE vieux');
  expect([await outlinerRows(game), await selected()]).toEqual([['Props 1', 'Vieux Chêne'], ['props oak']]);
  await find(game, 'tree 499');
  expect((await outlinerRows(game)).slice(0, 4)).toEqual(['Props 15', 'Tree 499', 'Tree 1499', 'Tree 2499']);
  await game.press('Control+a');
  expect(await selected()).toHaveLength(15);

  await find(game, 'close');
  expect(await selected()).toEqual(['hudElements close']);
  await find(game, 'no such thing');
  expect(await region(game, 'Outliner').getByText('Nothing matches.').isVisible()).toBe(true);
  await game.press('Escape');
  expect(await row(game, 'Close').getAttribute('aria-selected')).toBe('true');
});

test('a pick in the world ends a search that would hide it', async () => {
  const { game, clickAt } = await boot();
  await find(game, 'terra');
  await clickAt([-4, 2, 10]);
  expect(await field(game, 'Search the level').inputValue()).toBe('');
  expect(await row(game, 'Oak').getAttribute('aria-selected')).toBe('true');
});

test('Shift and Ctrl select ranges and single rows, and the arrows walk and fold the tree', async () => {
  const { game, selected, choose } = await boot({ home: { ...world, props: forest(6) } });
  const trees = (...numbers) => numbers.map((number) => `props t${number}`);
  await choose('Props', 'Tree 1');
  await game.click(row(game, 'Tree 3'), { modifiers: ['Shift'] });
  expect(await selected()).toEqual(trees(1, 2, 3));
  await game.press('Shift+ArrowDown');
  await game.click(row(game, 'Tree 2'), { modifiers: ['Control'] });
  expect(await selected()).toEqual(trees(1, 3, 4));
  await game.press('ArrowUp');
  expect(await selected()).toEqual(trees(1));

  await game.press('ArrowLeft');
  await game.press('ArrowLeft');
  expect(await row(game, 'Tree 1').count()).toBe(0);
  await game.press('ArrowRight');
  await game.press('ArrowRight');
  expect(await selected()).toEqual(trees(0));
});

test.each([
  ['Oak', 'props', 'oak', 'name'],
  ['Wood', 'curves', 'wood', 'name'],
  ['Hall', 'rooms', 'hall', 'name'],
  ['Terra', 'planets', 'terra', 'name'],
  ['Dusk', 'gradients', 'dusk', 'name'],
  ['Dunes', 'noise', 'dunes', 'name'],
  ['Card', 'hudElements', 'card', 'name'],
  ['Nest', 'spawns', 'nest', 'name'],
  ['statue', 'objects', '/statue', 'label'],
])('F2 renames %s in place, in one step', async (name, kind, id, key) => {
  const { game, records, problems } = await boot();
  const before = await records();
  await find(game, name);
  await game.press('F2');
  await game.page.keyboard.type('<b>Zed</b>');
  await game.press('Enter');
  await find(game, 'zed');
  expect([(await records())[kind][id][key], await problems()]).toEqual(['<b>Zed</b>', []]);
  expect(await row(game, '<b>Zed</b>').count()).toBe(1);
  expect(await game.run(({ statue }) => statue.name)).toBe('statue');
  await game.press('Control+z');
  expect(await records()).toEqual(before);
});

test('Escape gives up a renaming, and keeps the selection', async () => {
  const { game, records, selected, choose } = await boot();
  await choose('Props', 'Oak');
  await row(game, 'Oak').getByText('Oak').dblclick();
  await game.page.keyboard.type('Elm');
  await game.press('Escape');
  expect([(await records()).props.oak.name, await selected()]).toEqual(['Oak', ['props oak']]);
});

test('a row hides and locks its thing, which then can’t be picked', async () => {
  const { game, click, clickAt, selected } = await boot();
  await click('Props');
  for (const [part, state] of [
    ['hide', 'Hidden'],
    ['lock', 'Locked'],
  ]) {
    await row(game, 'Oak').hover();
    await game.click(row(game, 'Oak').locator(`.${part}`));
    await clickAt([-4, 2, 10]);
    expect([await stateOf(game, 'Oak'), await selected()]).toEqual([expect.stringContaining(state), []]);
    await game.click(row(game, 'Oak').locator(`.${part}`));
  }
  await clickAt([-4, 2, 10]);
  expect(await selected()).toEqual(['props oak']);
});

test('rows are marked as edited, modded and faulty, and can be filtered by that', async () => {
  const props = { ...forest(3), t3: { name: 'Tree 3', prefab: 'tree', postion: [1, 0, 0] } };
  const { game, click } = await boot({ home: { props } });
  await game.run(async ({ midplay: { document, mods } }) => {
    const kind = document.kinds.find(({ name }) => name === 'props');
    document.edit('Move', (tx) => tx.change(kind, 't1', { position: [0, 1, 0] }));
    const mod = mods.export({ id: 'high', name: 'High trees' });
    document.undo();
    await mods.install(mod);
    document.edit('Move', (tx) => tx.change(kind, 't2', { position: [0, 2, 0] }));
  });
  await click('Props');
  expect(await Promise.all([0, 1, 2, 3].map((index) => stateOf(game, `Tree ${index}`)))).toEqual([
    'tree',
    'tree. Changed by the mod “High trees”',
    'tree. Edited, and not saved',
    expect.stringContaining('position'),
  ]);
  for (const [mark, name] of Object.entries({ Modded: 'Tree 1', Edited: 'Tree 2', Faulty: 'Tree 3' })) {
    await field(game, 'Show only').selectOption(mark);
    await game.frame();
    expect(await outlinerRows(game)).toEqual(['Props 1', name]);
  }
});

test('Ctrl+A leaves out what goes along with another that was found, and a search that is folded away', async () => {
  const { game, clickAt, selected } = await boot();
  await find(game, 'c');
  await game.press('Control+a');
  expect((await selected()).filter((item) => item.startsWith('hud'))).toEqual(['hudElements card']);
  await find(game, 'dusk');
  await foldPanels(game);
  await clickAt([-4, 2, 10]);
  await game.press('Control+a');
  expect(await selected()).toEqual(['props oak']);
});

test('after a deletion the arrows go on from there, and another level ends a search', async () => {
  const { game, choose, selected, switchTo } = await boot({ home: { props: forest(4) }, away: { props: world.props } });
  await choose('Props', 'Tree 2');
  await game.press('Delete');
  await game.press('ArrowDown');
  expect(await selected()).toEqual(['props t3']);
  await find(game, 'tree 1');
  await switchTo('away');
  expect(await field(game, 'Search the level').inputValue()).toBe('');
});

test('it follows undo and another level', async () => {
  const { game, choose, switchTo } = await boot({ home: { props: forest(2) }, away: { props: world.props } });
  const props = async () => (await outlinerRows(game)).filter((name) => /^(Tree|Oak)/.test(name));
  await choose('Props', 'Tree 0');
  await game.press('Control+d');
  expect(await props()).toEqual(['Tree 0', 'Tree 0 copy', 'Tree 1']);
  await game.press('Control+z');
  expect(await props()).toEqual(['Tree 0', 'Tree 1']);
  await switchTo('away');
  expect(await props()).toEqual(['Oak']);
});

test('messages and the list of changes name a thing as the outliner does', async () => {
  const home = { torches: { k3j4h5g6f7: { reach: 4 } }, objects: { '/statue': { label: 'Hero' } } };
  const { game, page, click } = await boot({ home, hasTorches: true });
  await find(game, 'torch');
  await field(game, 'Reach').fill('5');
  await game.press('Enter');
  await find(game, 'hero');
  await field(game, 'Position y').fill('5');
  await game.press('Enter');
  await game.press('Control+c');
  await page.getByText('Copied “Hero”.').waitFor();
  await click('Changes');
  expect((await page.locator('.changes .words b').allTextContents()).sort()).toEqual(['Hero:', 'Torch:']);
});
