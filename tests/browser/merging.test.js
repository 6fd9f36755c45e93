import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, openEditor, row, slider, stored, type } from '../support/editor.js';
import { mod } from '../support/levels.js';
import { useProject } from '../support/project.js';

const open = useBrowser();
const project = useProject();
const { read, change } = project;

/** The page is marked, so that a reload shows. */
async function edit(tool = 'Values', options = {}) {
  const game = await openEditor(await open(project.origin, options), tool);
  await game.run((game) => Object.assign(game, { isFirstLoad: true }) && 0);
  return game;
}
const playerOf = (game) => game.run(({ player }) => ({ ...player }));
const shows = (game, fields) => expect.poll(() => playerOf(game)).toMatchObject(fields);
const cellsOf = (game, name) => game.page.getByRole('table', { name }).locator('th, td').allTextContents();
const clickAll = async (game, ...names) => {
  for (const name of names) await game.click(button(game, name));
};

async function save(game) {
  await game.press('Control+s');
  await game.page
    .getByRole('status')
    .filter({ hasText: /^Saved/ })
    .waitFor();
}

test('two tabs and a git merge: every change is in all three places, or was chosen', async () => {
  project.git('init', '-b', 'main');
  project.git('add', '.');
  project.git('commit', '-m', 'Start');
  project.git('switch', '-c', 'theirs');
  change('first', ({ values, gradients }) => {
    values.player.jump = 3;
    gradients.dusk.name = 'Sunset';
  });
  project.git('commit', '-am', 'Theirs');
  project.git('switch', 'main');
  await expect.poll(async () => (await fetch(`${project.origin}levels/first.json?import`)).text()).toContain('Dusk');

  const first = await edit();
  const second = await edit('Values', { beside: first });
  await type(first, 'Speed', 9);
  await type(second, 'Gravity', 4);
  await type(second, 'Jump', 7);
  project.git('merge', 'theirs');
  for (const game of [first, second]) {
    await game.page.getByText('Player was also changed on disk.').waitFor();
    await shows(game, { speed: 9, gravity: 4, jump: 7 });
  }

  await clickAll(first, 'Choose', 'Take theirs');
  await shows(second, { jump: 3 });
  await save(second);
  await button(first, 'Saved').waitFor();
  const all = { speed: 9, gravity: 4, jump: 3 };
  expect([read('first').values.player, read('first').gradients.dusk.name]).toEqual([all, 'Sunset']);
  for (const game of [first, second]) {
    expect(await playerOf(game)).toEqual(all);
    expect(await game.run(({ midplay, isFirstLoad }) => [midplay.problems, isFirstLoad])).toEqual([[], true]);
  }

  await first.press('Control+z');
  await first.press('Control+z');
  await shows(second, { speed: 5, gravity: 4 });
});

test('a conflict shows both values, survives a reload, and Save waits for it', async () => {
  const game = await edit();
  await type(game, 'Speed', 24);
  change('first', ({ values }) => Object.assign(values.player, { speed: 13 }));
  await button(game, 'Choose').waitFor();
  await game.reload();
  await openEditor(game);
  await game.press('Control+s');
  expect(await cellsOf(game, 'Player')).toEqual(expect.arrayContaining(['speed', '24', '13']));
  await clickAll(game, 'Close');
  expect(read('first').values.player.speed).toBe(13);

  await game.press('Control+s');
  await clickAll(game, 'Keep mine');
  await button(game, 'Saved').waitFor();
  expect(read('first').values.player.speed).toBe(24);
});

test('undoing an edit that the disk has overtaken uncovers the disk’s value', async () => {
  const game = await edit();
  await type(game, 'Speed', 24);
  change('first', ({ values }) => Object.assign(values.player, { speed: 13 }));
  await clickAll(game, 'Choose', 'Keep mine', 'Undo');
  expect(await playerOf(game)).toMatchObject({ speed: 13 });
  await button(game, 'Saved').waitFor();
});

test('two changes to one list are a choice that names each key, and all are settled at once', async () => {
  const game = await edit();
  await type(game, 'Speed', 24);
  await game.run(({ midplay: { document }, gradientKind }) => {
    const keys = document.get(gradientKind, 'dusk').keys.map(({ time, color }) => ({ time, color }));
    keys[0].color = '#ff0000';
    document.edit('Recolour', (tx) => tx.change(gradientKind, 'dusk', { keys }));
  });
  change('first', ({ values, gradients }) => {
    values.player.speed = 13;
    gradients.dusk.keys[2].color = '#0000ff';
  });
  await clickAll(game, 'Choose');
  expect((await cellsOf(game, 'Dusk')).slice(3, 9)).toEqual([
    ...['key 1 › color', '#ff0000', '#000000'],
    ...['key 3 › color', '#ffffff', '#0000ff'],
  ]);
  await clickAll(game, 'Take all theirs');
  await button(game, 'Saved').waitFor();
  expect(await playerOf(game)).toMatchObject({ speed: 13 });
});

test('a record that is deleted on disk while it is edited here stays until someone chooses', async () => {
  const game = await edit('Gradients');
  await game.click(row(game, 'Dusk'));
  await type(game, 'Name', 'Dawn');
  change('first', ({ gradients }) => delete gradients.dusk);
  await clickAll(game, 'Choose');
  expect(await cellsOf(game, 'Dawn')).toEqual(expect.arrayContaining(['kept', 'deleted', 'name', 'Dawn']));
  await clickAll(game, 'Keep mine');
  await save(game);
  expect(read('first').gradients.dusk).toMatchObject({ name: 'Dawn', keys: { length: 3 } });
});

test('changes from the disk and another tab end no drag, and one to the dragged field is a conflict', async () => {
  const first = await edit();
  const second = await edit('Values', { beside: first });
  await first.drag(slider(first, 'Speed'), { by: [10, 0], hold: true });
  const { speed } = await playerOf(first);
  change('first', ({ values }) => Object.assign(values.player, { jump: 3 }));
  await type(second, 'Gravity', 4);
  await type(second, 'Speed', 2);
  await stored(second);
  await shows(first, { speed, jump: 3, gravity: 4 });
  await expect.poll(async () => JSON.parse(await first.save()).records.values.player.speed).toBe(2);

  await first.page.mouse.move(1270, 100);
  await first.release();
  await shows(second, { speed: 40 });
  await clickAll(second, 'Choose');
  expect(await cellsOf(second, 'Player')).toEqual(expect.arrayContaining(['speed', '40', '2']));
  await clickAll(second, 'Take the other');
  await shows(first, { speed: 2 });
});

test('the file of a level that isn’t open changes: no reload, and the game’s stale copy of it is passed over', async () => {
  const game = await edit();
  await type(game, 'Speed', 9);
  const isRead = game.page.waitForResponse((response) => response.request().postData()?.includes('"faults"'));
  change('second', ({ values }) => Object.assign(values.player, { jump: 8 }));
  await isRead;
  expect(await game.run(({ player, isFirstLoad }) => [player.speed, isFirstLoad])).toEqual([9, true]);
  await game.run(({ midplay, second }) => midplay.loadLevel(second));
  expect(await playerOf(game)).toMatchObject({ jump: 8 });
});

test('a read-only file is refused with the reason, and a save of two files that fails halfway loses nothing', async () => {
  const game = await edit('Gradients');
  await game.click(row(game, 'Dusk'));
  await clickAll(game, 'Share with all levels', 'Values');
  await type(game, 'Speed', 9);
  chmodSync(project.pathOf('shared'), 0o444);
  await game.press('Control+s');
  expect(await game.page.getByRole('alert').textContent()).toMatch(/shared\.json is read-only.*first\.json was saved/);
  expect([read('first').values.player.speed, Object.keys(read('first').gradients)]).toEqual([9, ['dusk']]);

  chmodSync(project.pathOf('shared'), 0o644);
  await game.reload();
  await save(await openEditor(game));
  expect([read('first').gradients, Object.keys(read('shared').gradients)]).toEqual([{}, ['dusk', 'sky']]);
});

test('a record that is moved to one level, saved from another and discarded in the first is still in a file', async () => {
  const game = await edit('Gradients');
  await game.click(row(game, 'Sky'));
  await clickAll(game, 'Move to this level', 'first', 'second', 'Values');
  await type(game, 'Speed', 9);
  await save(game);
  await clickAll(game, 'second', 'first', 'first', 'Discard changes', 'Discard', 'Gradients');
  await button(game, 'Saved').waitFor();
  expect([Object.keys(read('shared').gradients), await row(game, 'Sky').count()]).toEqual([['sky'], 1]);
});

test('saving under a mod says that the mod wins', async () => {
  const game = await edit();
  const speedy = { first: { values: { player: [{ path: ['speed'], value: 30 }] } } };
  await game.run(({ midplay }, text) => midplay.mods.install(text), mod('Speedy', {}, { changes: speedy }));
  await type(game, 'Speed', 9);
  await save(game);
  expect(await game.page.getByRole('status').textContent()).toMatch(/“Speedy” also changes Player, and wins/);
  expect([read('first').values.player.speed, (await playerOf(game)).speed]).toEqual([9, 30]);
});

test('unsaved changes outlive a look at a branch that has them, or that lacks their record', async () => {
  const game = await edit('Gradients');
  await game.click(row(game, 'Dusk'));
  await type(game, 'Name', 'Dawn');
  await clickAll(game, 'Values');
  await type(game, 'Speed', 9);
  const before = read('first');
  change('first', ({ values, gradients }) => Object.assign(values.player, { speed: 9 }) && delete gradients.dusk);
  await button(game, 'Choose').waitFor();
  change('first', (records) => Object.assign(records, before));
  await button(game, 'Choose').waitFor({ state: 'hidden' });
  await shows(game, { speed: 9 });
  await save(game);
  expect([read('first').values.player.speed, read('first').gradients.dusk.name]).toEqual([9, 'Dawn']);
});

test('a teammate’s change follows a record that I have moved', async () => {
  const game = await edit('Gradients');
  await game.click(row(game, 'Sky'));
  await clickAll(game, 'Move to this level');
  await button(game, 'Share with all levels').waitFor();
  change('shared', ({ gradients }) => Object.assign(gradients.sky, { name: 'Heaven' }));
  await clickAll(game, 'Choose');
  expect((await cellsOf(game, 'Heaven')).join()).toMatch(/moved to “first”/);
  await clickAll(game, 'Keep mine');
  await save(game);
  expect([read('first').gradients.sky.name, read('shared').gradients]).toEqual(['Heaven', {}]);
});

test('Save says which change it had to leave in the draft', async () => {
  const game = await edit('Gradients');
  const added = {
    first: { gradients: { neon: [{ path: [], value: { ...read('first').gradients.dusk, name: 'Neon' } }] } },
  };
  await game.run(({ midplay }, text) => midplay.mods.install(text), mod('Glow', {}, { changes: added }));
  await game.click(row(game, 'Neon'));
  await type(game, 'Name', 'Argon');
  await game.press('Control+s');
  await game.page.getByText(/Argon stayed in the draft/).waitFor();
});
