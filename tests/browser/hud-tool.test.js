import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { at } from '../support/hud.js';
import { editHud } from '../support/hud-tool.js';

const open = useBrowser();

const edit = (elements, options) => editHud(open, elements, options);

test.each([1, 1.25, 2])(
  'at pixel ratio %s a drag of 100 px moves 100 px, in one undo step',
  async (deviceScaleFactor) => {
    const tool = await edit({ a: at(100, 100, 80, 40) }, { deviceScaleFactor });
    const before = await tool.save();
    await tool.drag([140, 120], { by: [100, 0] });
    expect(await tool.rect('a')).toEqual([200, 100, 80, 40]);
    await tool.press('Control+z');
    expect(await tool.save()).toBe(before);
  },
);

test('resizing, nudging, snapping and cancelling', async () => {
  const tool = await edit({ a: { ...at(1000, 100, 80, 40), anchor: 'top-right' }, b: at(500, 400, 100, 100) });
  await tool.click([240, 120]);
  await tool.drag([200, 140], { by: [-30, 20] });
  expect(await tool.rect('a')).toEqual([170, 100, 110, 60]);
  for (const key of ['ArrowRight', 'Shift+ArrowDown']) await tool.press(key);
  expect(await tool.rect('a')).toEqual([171, 110, 110, 60]);

  await tool.drag([220, 140], { by: [326, 0], hold: true });
  expect((await tool.rect('a'))[0]).toBe(495);
  expect(await tool.page.locator('.hud-guide').count()).toBe(1);
  await tool.page.keyboard.down('KeyX');
  await tool.page.mouse.move(220 + 327, 140);
  await tool.frame();
  expect((await tool.rect('a'))[0]).toBe(498);
  await tool.page.keyboard.up('KeyX');
  await tool.press('Escape');
  await tool.release();
  expect(await tool.rect('a')).toEqual([171, 110, 110, 60]);

  await tool.type(tool.field('Grid').last(), '50');
  await tool.drag([220, 140], { by: [70, 85] });
  expect(await tool.rect('a')).toEqual([250, 200, 110, 60]);
});

test('a box selects many, to align and distribute', async () => {
  const tool = await edit({
    a: at(100, 100, 50, 50),
    b: at(170, 130, 100, 50),
    c: at(450, 200, 50, 50),
    far: at(100, 500, 50, 50),
  });
  await tool.drag([560, 290], { by: [-500, -220] });
  await tool.use('Align bottom');
  await tool.use('Distribute across');
  const corners = await Promise.all(['a', 'b', 'c', 'far'].map(async (id) => (await tool.rect(id)).slice(0, 2)));
  expect(corners).toEqual([
    [100, 200],
    [250, 200],
    [450, 200],
    [100, 500],
  ]);
});

test('a new anchor, stretch or parent leaves an element where it is, and fields show pixels', async () => {
  const tool = await edit({ box: { type: 'panel', ...at(300, 300, 400, 200) }, a: at(100, 100, 80, 40) });
  await tool.click([140, 120]);
  await tool.click(tool.page.getByText('↘'));
  const offset = tool.page.locator('.tp-lblv', { hasText: 'Offset' }).locator('input');
  expect([await offset.first().inputValue(), await offset.last().inputValue()]).toEqual(['1100', '580']);
  await tool.choose('Stretch', 'Across');
  await tool.dragRow('a', 'box');
  expect(await tool.rect('a')).toEqual([100, 100, 80, 40]);
  expect((await tool.elements())[0]).toMatchObject({ parent: 'box', anchor: 'bottom-right', stretch: 'x' });
  await tool.type(offset.last(), '0');
  expect(await tool.rect('a')).toEqual([100, 460, 80, 40]);
});

test('the tree renames, duplicates, hides, locks and deletes, with children and references intact', async () => {
  const tool = await edit({
    card: { type: 'panel', ...at(100, 100, 300, 200) },
    close: { type: 'button', parent: 'card', ...at(10, 10, 80, 40), actions: [{ do: 'hide', element: 'card' }] },
    other: at(600, 100, 50, 50),
  });
  await tool.click([300, 250]);
  await tool.press('Control+d');
  const [copy, child] = (await tool.elements()).filter(({ id }) => id.length === 10).sort((a) => (a.parent ? 1 : -1));
  expect([copy.name, child.parent, child.actions[0].element]).toEqual(['card 2', copy.id, copy.id]);
  await tool.press('Delete');
  expect(await tool.elements()).toHaveLength(3);

  await tool.row('card').dblclick();
  await tool.type(tool.field('Name'), 'other');
  await tool.dragRow('other 2', 'other', 10);
  expect((await tool.elements())[0]).toMatchObject({ id: 'card', name: 'other 2', order: 1 });
  await tool.use('Lock');
  await tool.drag([300, 250], { by: [50, 0] });
  expect(await tool.rect('card')).toEqual([100, 100, 300, 200]);
  await tool.click([620, 120]);
  await tool.press('KeyH');
  expect(await tool.rect('other')).toEqual([]);
  await tool.press('Backquote');
  expect(await tool.rect('other')).toEqual([600, 100, 50, 50]);
});

test('dragging along a column reorders it, and freeing the column moves nothing', async () => {
  const child = { parent: 'list', ...at(0, 0, 100, 50) };
  const tool = await edit({
    list: { type: 'group', flow: 'column', gap: 0, ...at(100, 100, 100, 200) },
    a: child,
    b: child,
  });
  await tool.click([150, 120]);
  await tool.click([150, 120]);
  await tool.drag([150, 120], { by: [0, 70] });
  expect([(await tool.rect('a'))[1], (await tool.rect('b'))[1]]).toEqual([150, 100]);
  await tool.press('Shift+Enter');
  await tool.click(tool.page.getByText('Free', { exact: true }));
  expect((await tool.elements())[2].flow).toBe('free');
  expect([(await tool.rect('a'))[1], (await tool.rect('b'))[1]]).toEqual([150, 100]);
});

test('an element dropped on a column joins it at the nearest place, at its own size', async () => {
  const child = { parent: 'list', ...at(0, 0, 100, 50) };
  const tool = await edit({
    list: { type: 'group', flow: 'column', gap: 0, ...at(100, 100, 200, 100) },
    a: child,
    b: child,
    near: at(160, 140, 80, 20),
    far: { stretch: 'y', ...at(600, 500, 60, 0), farOffset: [0, 190 / 720] },
  });
  await tool.click([630, 510]);
  for (const name of ['near', 'far']) await tool.dragRow(name, 'list');
  expect(await Promise.all(['near', 'b', 'far'].map(tool.rect))).toEqual([
    [160, 150, 80, 20],
    [100, 170, 100, 50],
    [100, 220, 60, 30],
  ]);
});

test('a slider that is set to run up turns about its middle', async () => {
  const tool = await edit({ volume: { type: 'slider', ...at(200, 300, 240, 40) } });
  await tool.click([320, 320]);
  await tool.choose('Slides', 'Up');
  expect(await tool.rect('volume')).toEqual([300, 200, 40, 240]);
});

test('an artist adds a button that opens a new screen, and a warning for low health', async () => {
  const tool = await edit({}, { fits: true });
  await tool.use('Add button');
  expect(await tool.page.locator('.hud-anchor').count()).toBe(0);
  await tool.use('Add action');
  await tool.choose('Which', 'A new screen…');
  await tool.use('Edit that scene');
  expect(await tool.row('Screen').getAttribute('aria-selected')).toBe('true');
  await tool.click(tool.row('Main'));
  await tool.use('Add text');
  await tool.type(tool.page.getByRole('textbox', { name: 'Text', exact: true }), 'Low health');
  const switches = () => tool.page.getByText('Visible', { exact: true }).locator('visible=true').count();
  expect(await switches()).toBe(1);
  await tool.use('When a value…');
  expect(await switches()).toBe(0);
  await tool.click(tool.row('Main'));
  const isWarning = () => tool.run(({ ui }) => ui.isShown('Text'));
  expect(await isWarning()).toBe(false);
  await tool.use('Sample values');
  await tool.type(tool.field('health'), '10');
  expect([await isWarning(), await tool.value('health')]).toEqual([true, 100]);
  await tool.click(tool.row('Screen'));
  expect([await tool.rect('Backdrop'), await tool.run(({ ui }) => ui.stack)]).toEqual([[0, 0, 1280, 720], []]);

  await tool.use('Play');
  expect(await isWarning()).toBe(false);
  await tool.set({ health: 5 });
  expect(await isWarning()).toBe(true);
  await tool.clickOn('Button');
  expect(await tool.run(({ ui }) => ui.isShown('Screen'))).toBe(true);
  await tool.clickOn('Back');
  expect(await tool.run(({ ui }) => ui.stack)).toEqual([]);
});

test('what is under the panel can be reached, other screens flag what falls off, and unknown names are flagged', async () => {
  const corner = { anchor: 'top-right', ...at(0, 0, 100, 100) };
  const tool = await edit({ corner, wide: { type: 'text', text: '{mana}', ...at(0, 300, 700, 50) } }, { fits: true });
  const before = await tool.save();
  const screen = await tool.page.locator('.hud-screen').boundingBox();
  await tool.click([screen.x + screen.width - 5, screen.y + 5]);
  expect(await tool.row('corner').getAttribute('aria-selected')).toBe('true');
  const warning = () => tool.row('wide').locator('.warns').getAttribute('title');
  expect(await warning()).toBe('The game has no value "mana".');
  await tool.choose('Screen', 'Phone, upright');
  expect(await warning()).toContain('falls off');
  expect([await tool.rect('corner'), await tool.save()]).toEqual([[315, 47, 75, 75], before]);
});

test('during Play a button in the panel’s corner can be pressed, and it goes back afterwards', async () => {
  const corner = {
    type: 'button',
    anchor: 'top-right',
    ...at(20, 0, 100, 30),
    actions: [{ do: 'emit', event: 'play' }],
  };
  const far = { ...corner, anchor: 'center', ...at(-580, 0, 100, 30) };
  const tool = await edit({ corner, far }, { fits: true });
  await tool.use('Play');
  for (const id of ['corner', 'far']) await tool.clickOn(id);
  expect(await tool.heard()).toEqual(['play', 'play']);
  await tool.press('Backquote');
  expect(await tool.rect('corner')).toEqual([1160, 0, 100, 30]);
});

test('an element far from its anchor is said to fall off a phone, and a slider to need a value', async () => {
  const tool = await edit({ far: { type: 'slider', anchor: 'center', ...at(-500, 0, 100, 40) } });
  await tool.clickOn('far');
  const note = tool.page.getByText('It falls off “Phone, sideways” and “Phone, upright”.');
  expect(await note.isVisible()).toBe(true);
  await tool.click(tool.page.getByText('←', { exact: true }));
  expect(await note.isVisible()).toBe(false);
  expect(await tool.row('far').locator('.warns').getAttribute('title')).toContain('bound to a value');
});

test('a button that pops is flagged in a scene that is shown, and not in one that is pushed', async () => {
  const button = (action, y) => ({ type: 'button', anchor: 'center', ...at(0, y, 100, 40), actions: [action] });
  const tool = await edit({ back: button({ do: 'pop' }, 0), opener: button({ do: 'toggle', scene: 'main' }, 100) });
  await tool.clickOn('back');
  const note = tool.page.getByText('Pop won’t close this scene');
  expect(await note.isVisible()).toBe(true);
  await tool.run(({ midplay: { document } }) => {
    const kind = document.kinds.find(({ name }) => name === 'hudElements');
    document.edit('Push', (tx) => tx.change(kind, 'opener', { actions: [{ do: 'push', scene: 'main' }] }));
  });
  await tool.frame();
  expect(await note.isVisible()).toBe(false);
});

test('a minimap is fitted to the level, and its markers styled', async () => {
  const tool = await edit({}, { fits: true });
  await tool.run(({ ui }) => [-100, 100].map((x) => ui.minimap.add('crate', { x, z: x / 2 }).x));
  for (const name of ['Add minimap', 'Fit to level', 'Style “crate”', 'Add a marker kind…']) await tool.use(name);
  await tool.field('Name').fill('boss');
  await tool.use('Use');
  expect((await tool.elements())[0].map).toMatchObject({
    bounds: [-110, -60, 110, 60],
    markers: { crate: { shape: 'dot' }, boss: { shape: 'dot' } },
  });
});

test('a dropped HUD file is imported, after its warnings are shown', async () => {
  const tool = await edit({}, { fits: true });
  const factors = { offsetResolutionFactor: { x: 0.25, y: 0.1 }, sizeResolutionFactor: { x: 0.1, y: 0.1 } };
  const text = JSON.stringify({
    name: 'Main',
    elements: [{ name: 'Icon', texturePath: 'UI\\RED.dds', type: 9, alignType: 2, ...factors }],
  });
  const dataTransfer = await tool.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'gui.json'));
    return transfer;
  }, text);
  await tool.use('Play');
  await tool.page.dispatchEvent('canvas', 'drop', { dataTransfer });
  await tool.page.getByText('type 9 is particular').waitFor();
  await tool.use('Import');
  expect([await tool.row('Main 2').count(), await tool.rect('Icon')]).toEqual([1, [960, 576, 128, 72]]);
  expect(await tool.run(({ midplay }) => midplay.problems)).toEqual([]);
  expect(await tool.save()).not.toContain('opacity');
});

test('a column that hugs grows with a new button, until it is given a height', async () => {
  const tool = await edit({
    list: { type: 'panel', flow: 'column', gap: 0, ...at(100, 100, 300, 200) },
    a: { parent: 'list', ...at(0, 0, 100, 50) },
  });
  const flip = () => tool.click(tool.page.locator('.tp-lblv', { hasText: 'Hug children' }).locator('.tp-ckbv_w'));
  await tool.click([350, 120]);
  await flip();
  expect(await tool.rect('list')).toEqual([100, 100, 300, 50]);
  await tool.use('Add button');
  await tool.press('Shift+Enter');
  await tool.drag([350, 120], { by: [40, 0] });
  expect([await tool.rect('list'), await tool.field('Hug children').isChecked()]).toEqual([
    [140, 100, 300, 108.67],
    true,
  ]);
  await tool.drag([290, 209], { by: [0, 60] });
  expect([await tool.rect('list'), await tool.field('Hug children').isChecked()]).toEqual([
    [140, 100, 300, 168.67],
    false,
  ]);
  await flip();
  await tool.click(tool.page.getByText('Free', { exact: true }));
  expect(await tool.rect('list')).toEqual([140, 100, 300, 108.67]);
});

test('new elements don’t land on each other, and a slider makes room for the value that it is bound to', async () => {
  const tool = await edit({}, { fits: true });
  for (const name of ['Add slider', 'Add slider']) await tool.use(name);
  expect(await tool.rect('Slider 2')).not.toEqual(await tool.rect('Slider'));
  await tool.choose('Bound to', 'health');
  expect(await tool.field('Full at').inputValue()).toMatch(/^100\b/);
});

test('an action keeps its target when its verb changes, and one with no event is flagged', async () => {
  const tool = await edit({ a: { type: 'button', ...at(100, 100, 80, 40), actions: [{ do: 'push', scene: 'main' }] } });
  await tool.clickOn('a');
  await tool.choose('Do', 'Toggle');
  expect((await tool.elements())[0].actions).toMatchObject([{ do: 'toggle', scene: 'main' }]);
  await tool.choose('Do', 'Emit an event');
  expect(await tool.row('a').locator('.warns').getAttribute('title')).toBe('Choose the event to emit.');
});

test('an element shows until the event that hides it, and again once its trigger is removed', async () => {
  const tool = await edit({ a: at(100, 100, 80, 40) });
  const startsShown = async () => (await tool.elements())[0].visible;
  const effect = (name) => tool.click(tool.page.locator('.tp-lblv', { hasText: /^Trigger/ }).getByText(name));
  await tool.clickOn('a');
  await tool.use('On an event…');
  expect(await tool.row('a').locator('.warns').getAttribute('title')).toContain('Choose the event');
  await effect('Hide');
  expect(await startsShown()).toBe(true);
  await effect('Show');
  expect(await startsShown()).toBe(false);
  await tool.use('Remove trigger');
  expect(await startsShown()).toBe(true);
});
