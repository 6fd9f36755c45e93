import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, downloaded, dragAlongX, dropFile, field, openEditor, row, stored, type } from '../support/editor.js';

const open = useBrowser();
const edit = async (tool, options) => openEditor(await open('street.html', options), tool);
const speedOf = (game) => game.run(({ player }) => player.speed);
const lampOf = (game) => game.run(({ placeOf }) => placeOf('lamp'));

async function reload(game) {
  await stored(game);
  await game.reload();
}

async function switchLevel(game, from, to) {
  await game.click(button(game, from));
  await game.click(button(game, to));
  await game.page.getByRole('toolbar').getByRole('button', { name: to, exact: true }).waitFor();
  await game.frame();
}

test('an edit survives a reload, and a discarded one is gone for good', async () => {
  const game = await edit();
  await type(game, 'Speed', 9);
  await reload(game);
  expect(await speedOf(game)).toBe(9);
  await openEditor(game);
  for (const name of ['a', 'Discard changes', 'Discard']) await game.click(button(game, name));
  expect(await speedOf(game)).toBe(5);
  await reload(game);
  expect(await speedOf(game)).toBe(5);
});

test('without the plugin, Ctrl+S downloads the changed file, and undo works across it', async () => {
  const game = await edit();
  await type(game, 'Speed', 9);
  const { name, text } = await downloaded(game, () => game.press('Control+s'));
  expect([name, JSON.parse(text).records.values]).toEqual(['shared.json', { player: { speed: 9 } }]);
  await button(game, 'Saved').waitFor();
  await game.press('Control+z');
  expect([await speedOf(game), await button(game, 'Save').count()]).toEqual([5, 1]);
});

test('a dropped level opens once the editor has asked, and a damaged one says where', async () => {
  const game = await open('street.html');
  const level = await game.run(({ levels }) => JSON.stringify({ ...levels.b, id: 'a' }, null, 2));
  await dropFile(game, 'mine.txt', level);
  await button(game, 'Open').waitFor();
  expect(await lampOf(game)).toEqual([-6, 0, 0]);
  await game.click(button(game, 'Open'));
  expect(await lampOf(game)).toEqual([-6, -1, 0]);
  await dropFile(game, 'broken.json', level.replace('"id"', 'id'));
  expect(await game.page.getByRole('alert').textContent()).toMatch(/line 5/);
  await reload(game);
  expect(await lampOf(game)).toEqual([-6, -1, 0]);
});

test.each(['b', 'cave'])('a dropped level “%s” that isn’t the loaded one is there after a reload', async (id) => {
  const game = await edit();
  const records = { objects: { '/lamp': { position: [1, 2, 3] } } };
  await dropFile(game, 'mine.json', JSON.stringify({ format: 'midplay', game: 'street', id, records }));
  await game.click(button({ page: game.page.locator('.dialog') }, 'Open'));
  await button(game, id).waitFor();
  await reload(game);
  await openEditor(game);
  await switchLevel(game, 'a', id);
  expect(await lampOf(game)).toEqual([1, 2, 3]);
});

test('when storage is full, the editor says so and offers a download', async () => {
  const game = await edit();
  const devTools = await game.page.context().newCDPSession(game.page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(game.page.url()).origin, quotaSize: 1 });
  await type(
    game,
    'Name',
    Array.from({ length: 200_000 }, (_, index) => ((index * 2654435761) % 4294967296).toString(36)).join(''),
  );
  await expect.poll(() => game.page.getByRole('alert').textContent()).toMatch(/storage is full or blocked/);
  // Listing the levels reads the store, which still works.
  await game.click(button(game, 'a'));
  await button(game, 'b').waitFor();
  await game.press('Escape');
  const { text } = await downloaded(game, () => game.click(button(game, 'Download')));
  expect(text.length).toBeGreaterThan(1e6);
});

test('each level keeps its own edits, and a switch in mid-drag cancels the drag', async () => {
  const game = await edit('Objects');
  await game.click(row(game, 'lamp'));
  await type(game, 'Position y', 1);
  await dragAlongX(game, [-6, 1, 0], 2, { hold: true });
  await game.run(({ midplay, levels }) => midplay.loadLevel(levels.b));
  await game.page.mouse.move(600, 300);
  await game.release();
  await game.press('Control+z');
  expect(await lampOf(game)).toEqual([-6, -1, 0]);
  const { text } = await downloaded(game, () => game.press('Control+s'));
  expect(JSON.parse(text).records).toEqual(await game.run(({ levels }) => levels.b.records));
  expect(await game.page.getByRole('status').textContent()).toMatch(/“a” has changes too/);
  await switchLevel(game, 'b', 'a');
  expect(await lampOf(game)).toEqual([-6, 1, 0]);
});

test('a new level is listed after a reload, and a taken name is refused', async () => {
  const game = await edit('Objects');
  for (const name of ['a', 'New level']) await game.click(button(game, name));
  await type(game, 'Name', 'B');
  expect(await game.page.getByRole('status').textContent()).toMatch(/already a level/);
  await type(game, 'Name', 'cave');
  await button(game, 'cave').waitFor();
  await game.click(row(game, 'lamp'));
  await type(game, 'Position z', 3);
  await reload(game);
  await openEditor(game);
  await switchLevel(game, 'a', 'cave');
  expect(await lampOf(game)).toEqual([-6, 0, 3]);
});

test('"This level only" gives a level its own copy of a shared record', async () => {
  const game = await edit('Gradients');
  await game.click(row(game, 'Sky'));
  await game.click(button(game, 'This level only'));
  await type(game, 'Name', 'Dusk');
  expect(JSON.parse(await game.save()).records.gradients.sky.name).toBe('Dusk');
  await switchLevel(game, 'a', 'b');
  await game.click(row(game, 'Sky'));
  expect(await field(game, 'Name').inputValue()).toBe('Sky');
});

test('a record moves between the shared file and the level, in one undo step', async () => {
  const game = await edit('Gradients');
  const names = () =>
    game.run(({ midplay: { document } }) =>
      [document.save(), document.saveShared()].map((text) => JSON.parse(text).records.gradients?.sky?.name),
    );
  await game.click(row(game, 'Sky'));
  await type(game, 'Name', 'Dusk');
  await game.click(button(game, 'Move to this level'));
  // The other levels are read first.
  await expect.poll(names).toEqual(['Dusk', undefined]);
  await game.press('Control+z');
  expect(await names()).toEqual([undefined, 'Dusk']);
  await game.press('Control+Shift+z');
  await game.click(button(game, 'Share with all levels'));
  expect(await names()).toEqual([undefined, 'Dusk']);

  await game.click(button(game, 'This level only'));
  expect(await button(game, 'Share with all levels').isVisible()).toBe(false);
});

test('tuned values that are moved to one level leave the others as they were', async () => {
  const game = await edit();
  await type(game, 'Speed', 9);
  await game.click(button(game, 'Move to this level'));
  await switchLevel(game, 'a', 'b');
  expect(await speedOf(game)).not.toBe(9);
  await switchLevel(game, 'b', 'a');
  expect(await speedOf(game)).toBe(9);
});

test('fifty switches of level leak nothing', async () => {
  const game = await openEditor(await open('street.html', { isFresh: true }), 'Objects');
  const devTools = await game.page.context().newCDPSession(game.page);
  async function countAfter(switches) {
    const gpu = await game.run(async ({ midplay, levels, frame, renderer }, switches) => {
      for (let turn = 0; turn < switches; turn++)
        frame(await midplay.loadLevel(turn % 2 ? levels.a : levels.b).then(() => 0));
      return { ...renderer.info.memory };
    }, switches);
    await stored(game);
    await devTools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
    return { ...gpu, nodes, jsEventListeners };
  }
  const first = await countAfter(2);
  expect(await countAfter(50)).toEqual(first);
});

test('a game with no shared file isn’t offered a move out of it', async () => {
  const game = await open('street.html');
  await game.run(async (game) => {
    const { renderer, scene, camera } = game;
    game.midplay.dispose();
    const editor = { load: game.loadEditor, access: 'designer', renderer, scene, camera };
    game.midplay = await game.createMidplay({ game: 'plain', editor });
    game.midplay.tune('player', game.player, { speed: {} });
  });
  await openEditor(game);
  await field(game, 'Speed').waitFor();
  expect(await button(game, 'Move to this level').isVisible()).toBe(false);
});

test('adding a record that only another tab’s newer file has is a conflict with that tab’s edit of it', async () => {
  const stale = await openEditor(await open('street.html?props'));
  const fresh = await openEditor(await open('street.html?props', { beside: stale }));
  await fresh.run(async ({ midplay }) => {
    const { document } = midplay;
    await midplay.loadLevel({ ...JSON.parse(document.save()), records: { props: { gate: { prefab: 'totem' } } } });
    document.edit('Name', (tx) =>
      tx.set(
        document.kinds.find(({ name }) => name === 'props'),
        'gate',
        ['name'],
        'North gate',
      ),
    );
  });
  await expect.poll(() => stale.run(({ midplay }) => midplay.isModded)).toBe(true);
  await stale.run(({ midplay: { document } }) =>
    document.edit('Add', (tx) =>
      tx.add(
        document.kinds.find(({ name }) => name === 'props'),
        'gate',
        { prefab: 'totem', name: 'South gate' },
      ),
    ),
  );
  await fresh.click(button(fresh, 'Choose'));
  const cells = await fresh.page.getByRole('table').locator('td').allTextContents();
  expect(cells.join()).toMatch(/South gate.*North gate/);
});
