import { describe, expect, test } from 'vitest';
import { button, field, row } from '../support/editor.js';
import { added, flat, levelOf, useEveryKind, world } from '../support/every-kind.js';

const boot = useEveryKind();
const names = (records) =>
  Object.values(records)
    .map(({ name }) => name)
    .sort();
const dialog = ({ page }) => page.locator('.dialog');
const answer = (editor, name) => editor.game.click(dialog(editor).getByRole('button', { name, exact: true }));
const notice = ({ page }) => page.locator('.toast').textContent();
const { planets, gradients, noise, hudScenes, hudElements, curves, props, rooms } = world;
const sharing = { home: {}, away: { planets }, shared: { gradients, noise } };

async function copyTo(editor, level) {
  await editor.game.press('Control+c');
  await editor.switchTo(level);
  await editor.game.press('Control+v');
}

describe('what other levels use', () => {
  test.each([
    ['Gradients', 'Sea', 'gradients', 'sea'],
    ['Noise', 'Hills', 'noise', 'hills'],
  ])('%s: a use in another level is listed, and shown before a deletion or a move', async (tool, name, kind, id) => {
    const editor = await boot(sharing);
    const before = await editor.files();
    await editor.choose(tool, name);
    expect(await editor.page.locator('.side .uses').textContent()).toBe('Planet “Terra”level “away”');

    for (const action of ['Delete', 'Move to this level']) {
      await editor.click(action);
      expect(await dialog(editor).textContent()).toMatch(new RegExp(`“${name}”.*Planet “Terra”level “away”`));
      await answer(editor, 'Cancel');
      expect(await editor.files()).toEqual(before);
    }
    await editor.click('Move to this level');
    await answer(editor, 'Move');
    expect((await editor.files()).map((file) => file[kind][id]?.name)).toEqual([name, undefined]);
    await editor.game.press('Control+z');
    await editor.game.press('Delete');
    await answer(editor, 'Delete');
    expect((await editor.records())[kind][id]).toBeUndefined();
  });

  test('unsaved changes to another level count, both ways, and so do its tuned values and HUD', async () => {
    const levels = { cave: levelOf('cave', { values: { boat: { wake: 'land' } }, hudElements }) };
    const editor = await boot({ ...sharing, shared: { gradients, noise, hudScenes }, levels });
    await editor.switchTo('away');
    await editor.game.run(({ midplay: { document } }) => {
      const kind = document.kinds.find(({ name }) => name === 'planets');
      document.edit('Recolour', (tx) => tx.change(kind, 'terra', { terrain: { ocean: 'dusk' } }));
    });
    await editor.switchTo('home');

    await editor.choose('Gradients', 'Sea');
    await editor.page.getByText('Nothing uses it yet.').waitFor();
    await editor.game.press('Delete');
    await expect.poll(async () => names((await editor.records()).gradients)).toEqual(['Dusk', 'Ember', 'Land']);
    for (const [tool, name, use] of [
      ['Gradients', 'Dusk', 'Planet “Terra”level “away”'],
      ['Gradients', 'Land', 'Values: Boat › Wakelevel “cave”'],
      ['HUD', 'Menu', 'Element “Card”level “cave”'],
    ]) {
      await editor.choose(tool, name);
      await editor.game.press('Delete');
      expect(await dialog(editor).textContent()).toContain(use);
      await answer(editor, 'Cancel');
    }
  });

  test('a level with its own copy doesn’t count, and one that can’t be read is named', async () => {
    const editor = await boot({ ...sharing, away: { planets, gradients }, levels: { cave: '{ "format":' } });
    await editor.choose('Gradients', 'Sea');
    await editor.game.press('Delete');
    const text = await dialog(editor).textContent();
    expect([text.includes('Terra'), text.includes('The level “cave” couldn’t be read')]).toEqual([false, true]);
  });

  test('sharing something says what of it only this level has', async () => {
    const editor = await boot();
    await editor.choose('HUD', 'Menu');
    await editor.game.press('ArrowRight');
    await editor.game.click(row(editor.game, 'Card'));
    await editor.click('Share with all levels');
    expect(await dialog(editor).textContent()).toContain('It needs “Menu”, which only this level has.');
  });
});

describe('deleting', () => {
  test('a planet takes what only it used, and the next one has a name of its own', async () => {
    const editor = await boot({ home: {} });
    await editor.click('Planets');
    for (let count = 0; count < 3; count++) await editor.click('Gas giant');
    await editor.game.click(row(editor.game, 'Planet 1'));
    await editor.game.press('Delete');
    await expect.poll(() => notice(editor)).toMatch(/^Also deleted “\w+ of Planet 1” and “\w+ of Planet 1”/);
    await editor.click('Gas giant');
    const after = await editor.records();
    const left = ['Planet 2', 'Planet 3', 'Planet 4'];
    expect(names(after.planets)).toEqual(left);
    expect(names(after.gradients)).toEqual(
      ['Bands', 'Rings'].flatMap((use) => left.map((name) => `${use} of ${name}`)),
    );
  });

  test.each([
    ['another planet', { home: { ...world, planets: { ...planets, twin: { ...planets.terra, name: 'Twin' } } } }],
    ['another level', { ...sharing, home: { planets } }],
    ['the game’s code', { binds: { gradients: ['sea', 'land'], noise: ['hills'] } }],
    ['a level that isn’t listed', { ...sharing, home: { planets }, away: {}, listsLevels: false }],
    ['a level that can’t be read', { ...sharing, home: { planets }, away: 'damaged' }],
  ])('a planet leaves what %s may use', async (_, options) => {
    const editor = await boot(options);
    const before = await editor.records();
    await editor.choose('Planets', 'Terra');
    await editor.game.press('Delete');
    await expect.poll(async () => Object.keys(added(await editor.records(), before))).toEqual(['planets']);
  });

  test('the level’s own gradient goes at once, with a word on what used it', async () => {
    const editor = await boot();
    await editor.choose('Gradients', 'Sea');
    await editor.game.press('Delete');
    expect(await notice(editor)).toBe('Planet “Terra” used “Sea”. Undo brings it back.');
  });

  test('a curve goes together with a room while Rooms is open', async () => {
    const editor = await boot({ home: { curves, rooms } });
    await editor.choose('Curves', 'Wood');
    await editor.clickAt([-16, 0, 8], { shift: true });
    await editor.game.press('Delete');
    expect(await editor.files()).toEqual([{ curves: {}, rooms: {} }, {}]);
  });
});

describe('copying', () => {
  test('a planet is the same in another level, even one with another “sea”, and twice brings nothing twice', async () => {
    const editor = await boot({ away: { gradients: { sea: flat('Sea', '#ff0000') } } });
    await editor.choose('Planets', 'Terra');
    await copyTo(editor, 'away');
    await editor.game.press('Control+v');
    const after = await editor.records();
    const [first, second] = Object.values(after.planets).sort((a, b) => a.position[0] - b.position[0]);
    const { ocean } = first.terrain;
    expect(first).toEqual({ ...planets.terra, terrain: { ...planets.terra.terrain, ocean } });
    expect(second).toEqual({ ...first, name: 'Terra copy', position: [19.5, 3, -12] });
    expect(after.gradients).toEqual({
      sea: flat('Sea', '#ff0000'),
      land: gradients.land,
      [ocean]: { ...gradients.sea, name: 'Sea copy' },
    });
    expect([after.noise, await editor.problems()]).toEqual([{ hills: noise.hills }, []]);
  });

  test('a duplicated forest keeps clear of its own road', async () => {
    const editor = await boot({ home: { curves } });
    await editor.choose('Curves', 'Wood');
    await editor.game.press('Control+d');
    await editor.game.frame();
    const trees = await editor.game.run(({ paths }) =>
      paths
        .instances()
        .flatMap(({ prefab, matrix }) => (prefab === 'tree' ? [(matrix.elements ?? matrix).slice(12, 15)] : [])),
    );
    const isClearIn =
      (shift) =>
      ([x, , z]) =>
        Math.abs(x - shift + 14) <= 3.01 && Math.abs(z - shift + 9) <= 2.01;
    expect(trees.filter((tree) => !isClearIn(0)(tree) && !isClearIn(2)(tree))).toEqual([]);
    expect(trees.filter((tree) => !isClearIn(0)(tree)).length).toBeGreaterThan(0);
  });

  test('a curve that is pasted without the one that it keeps clear of says so', async () => {
    const rules = { trees: { ...curves.wood.rules.trees, keepClear: [{ curve: 'lane' }] } };
    const editor = await boot({ home: { curves: { wood: { ...curves.wood, rules }, lane: { name: 'Lane' } } } });
    await editor.choose('Curves', 'Wood');
    await copyTo(editor, 'away');
    expect(await notice(editor)).toBe('The copy refers to “Lane”, which this level doesn’t have.');
  });

  test('a room pastes while Values is open, and a prop in a room stays in the room’s copy', async () => {
    const editor = await boot({ home: { rooms, props: { oak: { ...props.oak, position: [-14, 0, 6] } } } });
    const { game, records } = editor;
    await editor.clickAt([-17, 0, 9]);
    await game.press('Control+c');
    await editor.click('Values');
    await game.press('Control+v');
    await editor.clickAt([10, 0, -10]);
    const before = await records();
    expect(names(before.rooms)).toEqual(['Hall', 'Hall copy']);

    await editor.clickAt([-17, 0, 9]);
    await editor.clickAt([-14, 3.5, 6], { shift: true });
    await game.press('Control+d');
    const {
      rooms: [room],
      props: [prop],
    } = added(before, await records());
    expect([room.name, prop.name, await editor.problems()]).toEqual(['Hall copy 2', 'Oak copy', []]);
    expect(prop.position.map((part, axis) => part - room.position[axis])).toEqual([2, 0, -2]);
  });

  test('a tool written for 0.1.0 does its own copying and deleting, and its gradient is looked after', async () => {
    const bells = { old: { name: 'Tom', glow: [1, 'dusk'] } };
    const editor = await boot({ home: { bells, gradients } });
    await editor.choose('Bells', 'Tom');
    await editor.game.press('Control+c');
    await editor.switchTo('away');
    await editor.click('Values');
    await editor.game.press('Control+v');
    const pasted = await editor.records();
    expect([names(pasted.bells), names(pasted.gradients)]).toEqual([['Echo of Tom'], ['Dusk']]);
    await editor.game.press('Delete');
    expect(await editor.files()).toEqual([{}, {}]);
  });
});

describe('a HUD scene of one level', () => {
  test.each([
    ['This level only', 'button', { hudScenes, hudElements }],
    ['Move to this level', 'text', { hudScenes: {}, hudElements: {} }],
  ])('after “%s”, a new %s is in that level alone', async (action, type, shared) => {
    const editor = await boot({ home: {}, shared: { hudScenes, hudElements } });
    await editor.choose('HUD', 'Menu');
    await editor.click(action);
    await expect.poll(async () => (await editor.files())[0].hudScenes).toEqual(hudScenes);
    await editor.click(`Add ${type}`);
    await editor.game.press('Control+d');
    const files = await editor.files();
    expect([Object.keys(files[0].hudElements).length, files[1]]).toEqual([4, shared]);
  });

  test('deleting one of its elements that all levels have says so, and asks before they lose it', async () => {
    const editor = await boot({ home: {}, shared: { hudScenes, hudElements: { card: hudElements.card } } });
    await editor.choose('HUD', 'Menu');
    await editor.click('This level only');
    await editor.game.click(row(editor.game, 'Menu'));
    await editor.game.press('ArrowRight');
    await editor.game.click(row(editor.game, 'Card'));
    await editor.game.press('Delete');
    expect(await notice(editor)).toBe('This level’s own “Card” has gone, so the shared one shows again.');
    await editor.game.press('Delete');
    expect(await dialog(editor).textContent()).toMatch(/^Delete “Card” from every level\?/);
  });
});

describe('an edit that nothing takes', () => {
  /** Opens the first problem's choices, and gives its line. */
  async function open(editor, count = '1 problem') {
    await editor.click(count);
    const line = editor.page.locator('.problems .lost').first();
    const text = await line.locator('span').first().textContent();
    await editor.game.click(line);
    return text;
  }
  async function give(editor, heir) {
    await field(editor.game, 'Give it to').selectOption({ label: heir });
    await answer(editor, 'Give');
    await button(editor.game, 'No problems').waitFor();
  }
  async function install({ game }, changes) {
    const mod = { format: 'midplay-mod', version: 1, game: 'kinds', id: 'old', name: 'Old', changes };
    await game.run(({ midplay }, mod) => midplay.mods.install(mod), mod);
    await game.frame();
  }

  test.each([
    {
      what: 'a renamed tune id',
      options: { home: {}, shared: { values: { hero: { speed: 9 } } } },
      line: '“Hero” has values (Speed 9), but nothing in the game has taken them.',
      heir: 'Player',
      read: ({ tunes }) => tunes.player.speed,
    },
    {
      what: 'a renamed nested field',
      options: {
        home: { values: { player: { jump: { power: 9 } } } },
        tunes: { player: { speed: 5, jump: { height: 2 } } },
      },
      line: 'Player › Jump › Power is set to 9, but the game has no such value.',
      heir: 'Player › Jump › Height',
      read: ({ tunes }) => tunes.player.jump.height,
    },
    {
      what: 'an object that has gone',
      options: { home: { objects: { '/yard/bust': { position: [9, 0, 0] } } } },
      line: 'The edits of “bust” (position) have no object in the scene.',
      heir: 'statue',
      read: ({ statue }) => statue.position.x,
    },
  ])('$what is listed, and given or dropped in one step', async ({ options, line, heir, read }) => {
    const editor = await boot(options);
    const { game } = editor;
    const [before, own] = [await editor.files(), await game.run(read)];
    expect(await open(editor)).toBe(line);
    await give(editor, heir);
    expect(await game.run(read)).toBe(9);
    expect((await editor.files()).map(Object.keys)).toEqual(before.map(Object.keys));
    await game.press('Control+z');
    await open(editor);
    await answer(editor, 'Drop');
    expect([await game.run(read), await editor.problems()]).toEqual([own, []]);
    await game.press('Control+z');
    expect(await editor.files()).toEqual(before);
  });

  test.each([
    [
      'curve',
      { home: { curves: { lane: [{ path: ['name'], value: 'Grove' }] } } },
      'Wood',
      'to “Name” are for a curve that has gone.',
    ],
    [
      'level',
      { cave: { curves: { wood: [{ path: ['name'], value: 'Grove' }] } } },
      'home',
      'are for the level “cave”, which the game doesn’t have.',
    ],
  ])('a mod’s %s that has gone is listed, and its changes given or dropped', async (_, changes, heir, line) => {
    const editor = await boot({ home: { curves } });
    await install(editor, changes);
    expect(await open(editor)).toBe(`The changes of the mod “Old” ${line}`);
    await give(editor, heir);
    expect((await editor.records()).curves.wood.name).toBe('Grove');
    await editor.game.press('Control+z');
    await open(editor);
    await answer(editor, 'Drop');
    await button(editor.game, 'No problems').waitFor();
    expect([(await editor.records()).curves, await editor.problems()]).toEqual([curves, []]);
  });

  test('a mod’s level hasn’t gone if the game lists it under another name', async () => {
    const editor = await boot({ levels: { 'The Cave': levelOf('cave') } });
    const changes = { props: { rock: [{ path: [], value: { prefab: 'tree' } }] } };
    await install(editor, { cave: changes, mine: changes });
    expect(await open(editor)).toContain('“mine”');
  });

  test('unsaved changes to a level that the game doesn’t list move to another, and a listed level’s are no problem', async () => {
    const editor = await boot({ home: {}, away: { props } });
    const { game } = editor;
    for (const level of [levelOf('away', { props }), levelOf('cave')]) {
      await game.run(async ({ midplay }, level) => {
        await midplay.loadLevel(level);
        const kind = midplay.document.kinds.find(({ name }) => name === 'props');
        midplay.document.edit('Plant', (tx) => tx.add(kind, level.id, { prefab: 'tree' }));
      }, level);
    }
    await editor.switchTo('home');
    expect(await open(editor)).toBe('Your unsaved changes are for the level “cave”, which the game doesn’t have.');
    await give(editor, 'home');
    expect((await editor.records()).props).toEqual({ cave: { prefab: 'tree' } });
  });
});
