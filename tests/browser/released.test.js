import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/entries.mjs';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();
const start = (given) =>
  open('released.html', { prepare: (page) => page.addInitScript((given) => Object.assign(window, { given }), given) });
const see = (game) => game.run(({ see }) => see());

test('a row that holds its conflicts as `rivals` keeps them', async () => {
  const level = { format: 'midplay', version: 1, game: 'released' };
  const entries = [{ path: ['speed'], value: 2 }];
  const rivals = [{ path: ['speed'], from: 'tab', value: 3 }];
  const game = await start({ level, rows: [[['draft', 'main', 'values', 'player'], { at: 0, entries, rivals }]] });
  expect(await see(game)).toMatchObject({
    records: { values: { player: { speed: 2 } } },
    problems: [{ code: 'conflict' }],
  });
});

// The stored rows and the mod hold the same changes to the level, so each must give what `seen.json` holds.
describe.each(readdirSync(`${root}tests/fixtures`))('from release %s', (release) => {
  const read = (name) => readFileSync(`${root}tests/fixtures/${release}/${name}`, 'utf8');
  const [level, seen] = [read('level.json'), JSON.parse(read('seen.json'))];

  test('a level opens with a stored draft and a stored mod', async () => {
    const game = await start({ level, rows: JSON.parse(read('rows.json')) });
    expect(await see(game)).toMatchObject(seen);
  });

  test.each(['mod.json', 'link.txt'])('%s installs', async (name) => {
    const game = await start({ level });
    await game.run(async ({ midplay, readModLink }, text) => {
      await midplay.mods.install(text.startsWith('http') ? await readModLink(text.trim()) : text);
    }, read(name));
    expect(await see(game)).toMatchObject(seen);
  });
});
