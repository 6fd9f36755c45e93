import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, downloaded, field, openEditor, row, stored, type } from '../support/editor.js';

import { mod } from '../support/levels.js';

const open = useBrowser();
const edit = async (tool, options) => openEditor(await open('street.html?props', options), tool);
const speedOf = (game) => game.run(({ player }) => player.speed);
const lampOf = (game) => game.run(({ placeOf }) => placeOf('lamp'));
const linesOf = (game) => game.page.locator('.change .words > :first-child').allTextContents();
const clickAll = async (game, ...names) => {
  for (const name of names) await game.click(button(game, name));
};

async function editLampAndSpeed(options) {
  const game = await edit('Values', options);
  await type(game, 'Speed', 9);
  await clickAll(game, 'Objects');
  await game.click(row(game, 'lamp'));
  await type(game, 'Position y', 1);
  return game;
}

test('the list of changes is in a designer’s words, leads to each, and reverts one alone', async () => {
  const game = await editLampAndSpeed();
  await game.run(async ({ midplay, levels }) => {
    const knots = [0, 8].map((x) => ({ position: [x, 0, 0] }));
    const rules = { k3j4h5g6f7: { prefabs: [{ id: 'totem' }], spacing: 4 } };
    await midplay.loadLevel({ ...levels.a, records: { curves: { a1b2c3d4e5: { name: 'Fence 2', knots, rules } } } });
    const curves = midplay.document.kinds.find(({ name }) => name === 'curves');
    midplay.document.edit('Space', (tx) => tx.set(curves, 'a1b2c3d4e5', ['rules', 'k3j4h5g6f7', 'spacing'], 3));
  });
  await clickAll(game, 'Changes');
  expect(await linesOf(game)).toEqual([
    'lamp: position -6, 0, 0 → -6, 1, 0',
    'Fence 2: totem › spacing 4 → 3',
    'Player: speed 5 → 9',
  ]);

  await game.click(game.page.getByText('spacing 4 → 3'));
  expect(await row(game, 'Fence 2').getAttribute('aria-selected')).toBe('true');
  await clickAll(game, 'Revert Player: speed 5 → 9');
  expect([await speedOf(game), await lampOf(game), (await linesOf(game)).length]).toEqual([5, [-6, 1, 0], 2]);
  await game.press('Control+z');
  expect(await speedOf(game)).toBe(9);
});

test('Discard lists what goes, can leave shared values, and is brought back after a switch and a reload', async () => {
  const game = await editLampAndSpeed();
  await clickAll(game, 'a', 'Discard changes');
  expect(await game.page.getByRole('dialog', { name: 'Discard 2 changes?' }).innerText()).toMatch(
    /In “a”\s+lamp: pos.*Shared by all levels\s+Player: sp/s,
  );
  await clickAll(game, 'Only this level’s');
  expect([await speedOf(game), await lampOf(game)]).toEqual([9, [-6, 0, 0]]);

  await clickAll(game, 'a', 'b');
  await stored(game);
  await game.reload();
  await clickAll(await openEditor(game), 'Changes', 'Bring back 1 change');
  expect(await lampOf(game)).toEqual([-6, 1, 0]);
});

test('two tabs show each other’s edits, and one that discards them tells the other, which can keep them', async () => {
  const first = await edit('Values');
  const second = await edit('Values', { beside: first });
  await type(first, 'Speed', 9);
  await type(second, 'Name', 'Bo');
  const valuesOf = (game) => game.run(({ player }) => [player.speed, player.name]);
  for (const game of [first, second]) await expect.poll(() => valuesOf(game)).toEqual([9, 'Bo']);
  expect(await field(first, 'Name').inputValue()).toBe('Bo');

  await clickAll(first, 'a', 'Discard changes', 'Discard');
  expect(await second.page.getByRole('alert').textContent()).toMatch(/Another tab has discarded/);
  await clickAll(second, 'Keep them');
  for (const game of [first, second]) await expect.poll(() => valuesOf(game)).toEqual([9, 'Bo']);
});

test('undo leaves a value that another tab has changed since, and says so', async () => {
  const first = await edit('Values');
  const second = await edit('Values', { beside: first });
  await type(first, 'Speed', 9);
  await expect.poll(() => speedOf(second)).toBe(9);
  await type(second, 'Speed', 12);
  await expect.poll(() => speedOf(first)).toBe(12);
  await first.press('Control+z');
  expect([await speedOf(first), await first.page.getByRole('status').textContent()]).toEqual([
    12,
    expect.stringMatching(/another tab/),
  ]);
});

/** Runs in the page. Nothing that it stores from then on reaches IndexedDB, as if it had had no time. */
function stallStore() {
  indexedDB.open('midplay:street').onsuccess = ({ target }) => {
    const rows = target.result.transaction('rows', 'readwrite').objectStore('rows');
    const spin = () => rows.count().addEventListener('success', spin);
    spin();
    window.game.isStalled = true;
  };
}

const addProps = ({ midplay: { document } }, count) => {
  const props = document.kinds.find(({ name }) => name === 'props');
  document.edit('Bake', (tx) => {
    for (let index = 0; index < count; index++)
      tx.add(props, `p${index}`, { prefab: 'totem', position: [index, 0, 99] });
  });
};

test('edits survive a reload that comes before they are stored, a bake of 5,000 too', async () => {
  const game = await open('street.html?props');
  for (let speed = 1; speed <= 3; speed++) {
    const loaded = game.page.waitForEvent('load');
    await game.run(({ midplay: { document } }, speed) => {
      const values = document.kinds.find(({ name }) => name === 'values');
      document.edit('Speed', (tx) => tx.change(values, 'player', { speed }));
      location.reload();
    }, speed);
    await loaded;
    await game.page.waitForFunction(() => window.game);
    expect(await speedOf(game)).toBe(speed);
  }

  await game.page.evaluate(stallStore);
  await game.page.waitForFunction(() => window.game.isStalled);
  await game.run(addProps, 5000);
  await game.reload();
  expect(Object.keys(JSON.parse(await game.save()).records.props)).toHaveLength(5000);
  await expect.poll(() => game.run(() => Object.keys(localStorage).filter((key) => /unstored/.test(key)))).toEqual([]);
});

test('when an edit can be kept nowhere in time, the browser asks before leaving', async () => {
  const game = await edit('Values');
  await game.page.evaluate(stallStore);
  await game.page.waitForFunction(() => window.game.isStalled);
  await game.run(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await type(game, 'Speed', 9);
  const asked = game.page.waitForEvent('dialog');
  await game.run(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  expect(await speedOf(game)).toBe(9);
});

/** The browser's private folder stands in for the one that a person would pick in the system's dialog. */
const withFolder = (page) =>
  page.addInitScript(() => {
    window.showDirectoryPicker = () => {
      localStorage.picks = Number(localStorage.picks ?? 0) + 1;
      return navigator.storage.getDirectory();
    };
    const fileOf = async (name) =>
      (await (await navigator.storage.getDirectory()).getDirectoryHandle('levels', { create: true })).getFileHandle(
        name,
        {
          create: true,
        },
      );
    window.readFile = async (name) => JSON.parse(await (await (await fileOf(name)).getFile()).text());
    window.writeFile = async (name, json) => {
      const stream = await (await fileOf(name)).createWritable();
      await stream.write(JSON.stringify(json));
      await stream.close();
    };
  });

test('without Vite, Save writes in place into a folder that is chosen once, and changes there show', async () => {
  const first = await edit('Objects', { prepare: withFolder });
  const second = await open('street.html', { beside: first });
  const objectsOnDisk = () => first.run(async () => (await readFile('town.json')).records.objects);
  await first.run(({ levels }) => writeFile('town.json', levels.a));
  await first.click(row(first, 'lamp'));
  await type(first, 'Position y', 1);
  await first.press('Control+s');
  await first.page.getByText('Saved levels/town.json.').waitFor();
  expect(await objectsOnDisk()).toEqual({ '/lamp': { position: [-6, 1, 0] } });
  await stored(first);
  await second.frame();
  expect(await lampOf(second)).toEqual([-6, 1, 0]);

  await first.run(async () => {
    const level = await readFile('town.json');
    level.records.objects['/lamp'].position = [-6, 2, 0];
    await writeFile('town.json', level);
  });
  await expect.poll(() => first.frame().then(() => lampOf(first))).toEqual([-6, 2, 0]);

  await first.reload();
  await openEditor(first, 'Objects');
  await expect.poll(() => first.frame().then(() => lampOf(first))).toEqual([-6, 2, 0]);
  await first.click(row(first, 'lamp'));
  await type(first, 'Position z', 3);
  await first.press('Control+s');
  await expect.poll(objectsOnDisk).toEqual({ '/lamp': { position: [-6, 2, 3] } });
  expect(await first.run(() => localStorage.picks)).toBe('1');
});

test('a browser without the File System Access API downloads', async () => {
  const game = await edit('Values', { prepare: (page) => page.addInitScript(() => delete window.showDirectoryPicker) });
  await type(game, 'Speed', 9);
  expect((await downloaded(game, () => game.press('Control+s'))).name).toBe('shared.json');
  await clickAll(game, 'a');
  expect(await button(game, 'Save in a folder').isVisible()).toBe(false);
});

test('a mod that one tab installs or switches off shows in the other', async () => {
  const first = await open('street.html?access=player');
  const second = await open('street.html?access=player', { beside: first });
  const changes = { shared: { values: { player: [{ path: ['speed'], value: 11 }] } } };
  await first.run(({ midplay }, text) => midplay.mods.install(text), mod('fast', {}, { game: 'street', changes }));
  await expect.poll(() => speedOf(second)).toBe(11);
  await second.run(({ midplay }) => midplay.mods.setEnabled('fast', false));
  await expect.poll(() => speedOf(first)).toBe(5);
});

test('a folder whose file isn’t the one that the game loaded is used only if the designer says so', async () => {
  const game = await edit('Values', { prepare: withFolder });
  await game.run(({ levels }) => writeFile('a (1).json', { ...levels.b, id: 'a' }));
  await type(game, 'Speed', 9);
  await game.press('Control+s');
  await game.page.getByText(/levels\/a \(1\)\.json, which may be an old copy/).waitFor();
  await downloaded(game, () => clickAll(game, 'Cancel'));
  expect(await lampOf(game)).toEqual([-6, 0, 0]);
});

test('an edit survives a reload on which the game serves an older copy than the folder has', async () => {
  const game = await edit('Objects', { prepare: withFolder });
  await game.run(({ levels }) => writeFile('a.json', levels.a));
  await game.click(row(game, 'lamp'));
  await type(game, 'Position y', 1);
  await game.press('Control+s');
  await button(game, 'Saved').waitFor();
  await game.press('Control+z');
  await stored(game);
  await game.reload();
  await button(await openEditor(game), 'Save').waitFor();
  await game.frame();
  expect(await lampOf(game)).toEqual([-6, 0, 0]);
});
