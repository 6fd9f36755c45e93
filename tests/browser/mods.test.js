import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, downloaded, dropFile, field, openEditor, outlinerRows, stored, type } from '../support/editor.js';

const open = useBrowser();
const play = (more = '', options = {}) => open(`street.html?access=player${more}`, options);
const playerOf = (game) => game.run(({ player: { speed, name, health } }) => ({ speed, name, health }));
const tuning = (id, fields, more) =>
  JSON.stringify({
    ...{ format: 'midplay-mod', version: 1, game: 'street', id, name: id, ...more },
    changes: { shared: { values: { player: Object.entries(fields).map(([key, value]) => ({ path: [key], value })) } } },
  });
const install = (game, ...texts) =>
  game.run(async ({ midplay }, texts) => {
    for (const text of texts) await midplay.mods.install(text);
  }, texts);
const card = (game, name) => ({ page: game.page.getByRole('group', { name: `Mod ${name}` }) });

async function reload(game) {
  await stored(game);
  await game.reload();
}

test('the overlay is off until the game exposes it, and then offers only what is moddable', async () => {
  const game = await play();
  await game.press('Backquote');
  expect(await game.run(({ midplay }) => midplay.isOpen)).toBe(false);
  await game.run(({ midplay }) => Object.assign(midplay, { debugMode: true }) && 0);
  await openEditor(game);
  expect(await game.page.locator('.tabs button').allTextContents()).toEqual(['Values', 'Objects', 'Mods']);
  expect(
    await game.page.locator('.inspector').locator('.tp-lblv_l:visible, .pane .button:visible').allTextContents(),
  ).toEqual(['Speed', 'Name']);
  await type(game, 'Speed', 99);
  expect((await playerOf(game)).speed).toBe(20);
  await game.click(button(game, 'Objects'));
  expect(await outlinerRows(game)).toEqual(['Values 1', 'Player', 'Objects 1', 'lamp']);
});

test('a designer’s stored draft is held to what is moddable once the game is a player’s', async () => {
  const game = await openEditor(await open('street.html'));
  await type(game, 'Speed', 9);
  await type(game, 'Health', 7);
  await stored(game);
  await game.goto(`${game.page.url()}?access=player`);
  expect(await playerOf(game)).toMatchObject({ speed: 9, health: 500 });
});

test('with debug mode off, a dropped mod shows its changes as text and asks first', async () => {
  const game = await play();
  const text = tuning('fast', { speed: 14, health: 1 }, { name: '<img src=x onerror=alert(1)>' });
  await dropFile(game, 'fast.txt', text);
  const prompt = game.page.getByRole('dialog');
  expect(await prompt.textContent()).toMatch(/Install “<img src=x.*speed → 14.*doesn’t allow 1 of these/);
  await game.click(button(game, 'Cancel'));
  expect((await playerOf(game)).speed).toBe(5);
  await dropFile(game, 'fast.txt', text);
  await game.click(button(game, 'Install'));
  await expect.poll(() => playerOf(game)).toMatchObject({ speed: 14, health: 500 });
  await dropFile(game, 'chess.json', text.replace('"street"', '"chess"'));
  expect(await prompt.textContent()).toMatch(/Nothing was installed.*for the game "chess"/);
  expect(await game.run(({ midplay }) => midplay.isOpen || midplay.debugMode)).toBe(false);
});

test('a player reviews, reverts one change and shares the rest as a link, which a second player opens', async () => {
  const author = await openEditor(await play('&debug&nomods', { permissions: ['clipboard-read'] }));
  await type(author, 'Speed', 9);
  await type(author, 'Name', 'Bo');
  await author.click(button(author, 'Mods'));
  await author.click(button(author, 'Revert Player: name “Ada” → “Bo”'));
  await author.press('Control+s');
  await field(author, 'Name').fill('Quick');
  await author.click(button(author, 'Copy link'));
  await author.page.getByText('Copied.').waitFor();

  const link = await author.page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe('?access=player');
  const friend = await open(link);
  await friend.click(button(friend, 'Install'));
  await expect.poll(() => playerOf(friend)).toMatchObject({ speed: 9, name: 'Ada' });
  expect(friend.page.url()).not.toContain('#');

  await friend.run(({ midplay }) => midplay.mods.setEnabled(midplay.mods.list()[0].id, false));
  await friend.page.goto(link);
  await friend.click(button(friend, 'Switch on'));
  await expect.poll(() => playerOf(friend)).toMatchObject({ speed: 9 });
});

test('an older version says that it is, the same one says that it is there, and UTF-16 is named', async () => {
  const game = await play();
  const prompt = game.page.getByRole('dialog');
  const newer = tuning('fast', { speed: 14 }, { modVersion: '1.10' });
  await install(game, newer);
  await dropFile(game, 'fast.json', newer);
  expect(await prompt.textContent()).toMatch(/^“fast” is already installed and on/);
  await game.click(button(game, 'Close'));
  await dropFile(game, 'fast.json', Buffer.from(newer, 'utf16le').toString('latin1'));
  expect(await prompt.textContent()).toMatch(/Nothing was installed.*UTF-16/);
  await game.click(button(game, 'Close'));
  await dropFile(game, 'fast.json', tuning('fast', { speed: 9 }, { modVersion: '1.9' }));
  expect(await prompt.textContent()).toMatch(/Version 1\.9 is older than your “fast” 1\.10/);
  await game.click(button(game, 'Replace'));
  await expect.poll(() => playerOf(game)).toMatchObject({ speed: 9 });
});

test('each export is a new mod, even after one was reopened and then discarded', async () => {
  const game = await openEditor(await play('&debug'));
  async function exportAs(name, speed) {
    await game.click(button(game, 'Values'));
    await type(game, 'Speed', speed);
    await game.press('Control+s');
    await field({ page: game.page.getByRole('dialog', { name: 'Export a mod' }) }, 'Name').fill(name);
    await downloaded(game, () => game.click(button(game, 'Download')));
    await game.click(button(game, 'Mods'));
    await card(game, name).page.waitFor();
  }
  async function discard() {
    await game.click(button(game, 'Revert all'));
    await game.click(button({ page: game.page.locator('.dialog') }, 'Revert all'));
  }
  await exportAs('Speedy', 11);
  await exportAs('Floaty', 3);
  await discard();
  await game.click(button(card(game, 'Speedy'), 'Reopen'));
  await discard();
  await exportAs('Sleepy', 1);
  expect(await game.run(({ midplay }) => midplay.mods.list().map(({ name }) => name))).toEqual([
    'Speedy',
    'Floaty',
    'Sleepy',
  ]);
});

test('where a player’s edit hides a mod, the field and the card both say who wins', async () => {
  const game = await openEditor(await play('&debug'));
  await install(game, tuning('fast', { speed: 14, name: 'Bo' }));
  await type(game, 'Speed', 9);
  expect(await button(game, 'Reset Speed').getAttribute('title')).toMatch(/Your change wins over the mod “fast”\.$/);
  await game.click(button(game, 'Mods'));
  expect(await card(game, 'fast').page.textContent()).toMatch(
    /Your changes win over this mod on Values: player, speed\./,
  );
});

test('where a mod hides what a designer has saved, the field and the card both say who wins', async () => {
  const game = await openEditor(await open('street.html?access=designer'));
  const level = { format: 'midplay', game: 'street', id: 'yard', records: { values: { player: { speed: 9 } } } };
  const changes = { yard: { values: { player: [{ path: ['speed'], value: 14 }] } } };
  await game.run(({ midplay }, level) => midplay.loadLevel(level), level);
  await install(game, JSON.stringify({ ...JSON.parse(tuning('fast', {})), changes }));
  await game.frame();
  expect(await button(game, 'Set by the mod “fast”').getAttribute('title')).toMatch(/wins over the saved level/);
  await game.click(button(game, 'Mods'));
  expect(await card(game, 'fast').page.textContent()).toMatch(/wins over the saved level on Values: player, speed\./);
});

test('an author reopens a mod, changes it and exports it under the same id', async () => {
  const game = await openEditor(await play('&debug'), 'Mods');
  await install(game, tuning('mine', { speed: 9, name: 'Bo' }, { name: '../Mine', author: 'Me' }));
  await game.click(button(card(game, '../Mine'), 'Reopen'));
  await game.click(button(game, 'Values'));
  await type(game, 'Speed', 11);
  await game.press('Control+s');
  await field(game, 'Version').fill('1.1');
  const { name, text } = await downloaded(game, () => game.click(button(game, 'Download')));
  expect(name).toBe('Mine.mod.json');
  expect(JSON.parse(text)).toMatchObject({
    ...JSON.parse(tuning('mine', { name: 'Bo', speed: 11 })),
    name: '../Mine',
    author: 'Me',
    modVersion: '1.1',
  });
});

test('a new version of a mod that is on keeps what the mod held', async () => {
  const game = await openEditor(await play('&debug'));
  await install(game, tuning('mine', { name: 'Bo' }));
  await type(game, 'Speed', 11);
  await game.press('Control+s');
  await field(game, 'Export as').selectOption('A new version of “mine”');
  await game.click(button(game, 'Keep'));
  await game.page.getByText('is now one of your mods').waitFor();
  await reload(game);
  expect(await playerOf(game)).toMatchObject({ speed: 11, name: 'Bo' });
  await game.run(({ midplay }) => midplay.mods.setEnabled('mine', false));
  expect(await playerOf(game)).toMatchObject({ speed: 5, name: 'Ada' });
});

test('the panel names a conflict, reorders, switches and removes, all kept across reloads', async () => {
  const game = await openEditor(await play('&debug'));
  await install(game, tuning('slow', { speed: 1 }), tuning('fast', { speed: 14 }), tuning('named', { name: 'Bo' }));
  await button(game, 'Set by the mod “fast”').waitFor();
  await game.click(button(game, 'Mods'));
  expect(await card(game, 'slow').page.textContent()).toMatch(/“fast” overrides “slow” on Values: player, speed/);
  await game.click(button(card(game, 'slow'), 'Later'));
  await game.click(game.page.getByRole('checkbox', { name: 'named' }));
  await reload(game);
  expect(await playerOf(game)).toMatchObject({ speed: 1, name: 'Ada' });

  await openEditor(game);
  await game.click(button(card(game, 'slow'), 'Remove'));
  await game.click(button({ page: game.page.locator('.dialog') }, 'Remove'));
  await reload(game);
  expect((await playerOf(game)).speed).toBe(14);
});

test('with one stored mod damaged, the game starts, the good one applies and the other is named', async () => {
  const game = await play();
  await install(game, tuning('good', { speed: 14 }));
  await game.page.evaluate(async () => {
    const request = indexedDB.open('midplay:street');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result
      .transaction('rows', 'readwrite')
      .objectStore('rows')
      .put({ text: '{"format": "midp' }, ['mod', 'bad']);
  });
  await reload(game);
  expect((await playerOf(game)).speed).toBe(14);
  expect(await game.run(({ midplay }) => midplay.problems)).toEqual([
    { code: 'content', mod: 'bad', message: expect.stringMatching(/^Mod "bad".*line 1/) },
  ]);
});

test('?nomods turns off every mod and the player’s own edits, and loses none of them', async () => {
  const game = await openEditor(await play('&debug'));
  await install(game, tuning('fast', { speed: 14 }));
  await type(game, 'Name', 'Bo');
  await stored(game);
  await game.goto(`${game.page.url()}&nomods`);
  expect([await playerOf(game), await game.run(({ midplay }) => midplay.isModded)]).toMatchObject([
    { speed: 5, name: 'Ada' },
    false,
  ]);
  await openEditor(game, 'Mods');
  for (const name of ['fast', 'My edits']) await game.click(game.page.getByRole('checkbox', { name }));
  expect(await playerOf(game)).toMatchObject({ speed: 14, name: 'Bo' });
});

test('?nomods keeps edits from before and after a game update, even when storage is too full for their mod', async () => {
  const game = await play();
  const name = Array.from({ length: 200_000 }, (_, index) => ((index * 2654435761) % 2 ** 32).toString(36)).join('');
  const start = (version, withoutMods, edit) =>
    game.page
      .evaluate(
        async ([version, withoutMods, edit]) => {
          const notes = { name: 'notes', version, parse: (json) => json };
          const options = { game: 'notes', moddable: true, withoutMods, editor: { access: 'player' } };
          const midplay = await window.game.createMidplay(options);
          if (edit) midplay.document.edit('Add', (tx) => tx.add(notes, ...edit));
          for (const { id } of withoutMods ? [] : midplay.mods.list()) await midplay.mods.setEnabled(id, true);
          return { ids: midplay.document.ids(notes), problems: midplay.problems.length };
        },
        [version, withoutMods, edit],
      )
      .finally(() => stored(game));
  const devTools = await game.page.context().newCDPSession(game.page);
  const { origin } = new URL(game.page.url());
  // The draft holds the name twice, and its mod twice more. Chromium may count a write double while it is under way.
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: name.length * 3.7 });
  await start(1, false, ['old', { name }]);
  expect(await start(2, false, ['new', { name }])).toEqual({ ids: ['new', 'old'], problems: 0 });
  expect(await start(2, true)).toEqual({ ids: [], problems: 1 });
  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  expect(await start(2, true)).toEqual({ ids: [], problems: 0 });
  expect(await start(2, false)).toEqual({ ids: ['new', 'old'], problems: 0 });
});

test('?nomods starts clean with a draft of 20,000 props, which is too large for a mod file, and keeps it', async () => {
  const game = await play();
  const start = (options) =>
    game.page
      .evaluate(async ({ withoutMods = false, bake = 0, enable }) => {
        const props = { name: 'props', version: 1, parse: (json) => json };
        const options = { game: 'woods', moddable: true, withoutMods, editor: { access: 'player' } };
        const midplay = await window.game.createMidplay(options);
        midplay.document.edit('Bake', (tx) => {
          for (let index = 0; index < bake; index++) {
            const vector = [Math.sin(index), Math.cos(index), Math.sqrt(index)];
            tx.add(props, `tree${index}`, { prefab: 'tree', position: vector, rotation: vector, scale: vector });
          }
        });
        if (enable) await midplay.mods.setEnabled(midplay.mods.list()[0].id, true);
        return [midplay.document.ids(props).length, midplay.isModded, midplay.problems];
      }, options)
      .finally(() => reload(game));
  await start({ bake: 20_000 });
  expect(await start({ withoutMods: true })).toEqual([0, false, []]);
  expect(await start({ enable: true })).toEqual([20_000, true, []]);
});

test('a player who lacks a required mod can tell which from its id', async () => {
  const game = await openEditor(await play('&debug'));
  await type(game, 'Speed', 11);
  await game.press('Control+s');
  await field({ page: game.page.getByRole('dialog', { name: 'Export a mod' }) }, 'Name').fill('Night HUD!');
  const { text } = await downloaded(game, () => game.click(button(game, 'Download')));
  expect(JSON.parse(text).id).toMatch(/^night-hud-[a-z\d]{10}$/);
});
