import { unzipSync } from 'fflate';
import { expect, inject, test } from 'vitest';
import { boxGlb, png, zipOf } from '../support/asset-files.js';
import { useBrowser } from '../support/browser.js';
import { button, dropFromDisk, field, openEditor, stored, type } from '../support/editor.js';
import {
  countStored,
  downloadedBytes,
  dragTile,
  dropAndWait,
  eventually,
  screenOf,
  useDesk,
} from '../support/studio.js';

const open = useBrowser();
const inOwnProfile = { locale: 'en' };
const heights = ({ heights }) => heights();
const tower = boxGlb({ size: [2, 3, 2], color: 0xff0000, picture: png() });

/** A mod of a tower in the main level, and a picture on the poster. */
async function makeMod(picture = png(8, 8, [0, 0, 255])) {
  const maker = await open('studio.html', inOwnProfile);
  return maker.run(
    async ({ library, edit }, [model, picture]) => {
      edit('props', 'tower', { prefab: await library.add(model, 'tower.glb') });
      edit('objects', '/poster', { materials: { 0: { map: await library.add(picture, 'flag.png') } } });
      return library.exportMod({ id: 'towers', name: 'Towers' });
    },
    [tower, picture],
  );
}

test('a player builds a level with their own model and picture, and a friend plays it from one zip', async () => {
  const desk = useDesk();
  const maker = await openEditor(await open('studio.html?player&debug'));
  await maker.click(button(maker, 'main'));
  await maker.click(button(maker, 'New level'));
  await type(maker, 'Name', 'Château <b>');
  await button(maker, 'Château <b>').waitFor();
  await dropAndWait(maker, [desk('tower.glb', tower), desk('flag.png', png(8, 8, [0, 0, 255]))]);
  await dragTile(maker, 'tower', await screenOf(maker, [3, 0, -8]));
  await dragTile(maker, 'flag', await screenOf(maker, [-4, 1, -9.9]));
  await maker.press('Control+s');
  await field(maker, 'Name').last().fill('Castle');
  expect(await button(maker, 'Copy link').count()).toBe(0);
  const { name, bytes } = await downloadedBytes(maker, () => maker.click(button(maker, 'Download')));
  expect([name, ...Object.keys(unzipSync(bytes)).sort()]).toEqual([
    'Castle.mod.zip',
    'midplay-assets/flag.png',
    'midplay-assets/tower.glb',
    'mod.json',
  ]);

  const friend = await open('studio.html?player', inOwnProfile);
  const requests = [];
  friend.page.on('request', (request) => requests.push(request.url()));
  await dropFromDisk(friend, [desk(name, bytes)]);
  const offer = friend.page.getByRole('dialog', { name: 'Install “Castle”?' });
  expect(await offer.innerText()).toMatch(/It brings 2 files of \d kB\.\s+Level: Château <b>/);
  await button(friend, 'Install').click();
  await button(friend, 'Play').click();
  await eventually(friend, heights).toEqual([3]);
  await eventually(friend, ({ poster }) => Boolean(poster.material.map)).toBe(true);
  expect((await friend.pixels())(...(await screenOf(friend, [-4, 1, -9.9])))).toEqual([0, 0, 255]);
  expect(requests.filter((url) => url.includes('midplay-assets'))).toEqual([]);

  await friend.reload();
  expect(await friend.run(heights)).toEqual([]);
  const listed = await friend.run(async ({ midplay, modLevels }) => {
    const levels = modLevels(midplay.mods);
    await midplay.loadLevel(levels[0].file);
    return levels.map(({ name }) => name);
  });
  expect(listed).toEqual(['Château <b>']);
  await eventually(friend, heights).toEqual([3]);
  expect(await friend.run(({ midplay }) => midplay.problems)).toEqual([]);

  // In a game with no menu for them, dropping it again is the way back in.
  await friend.reload();
  await dropFromDisk(friend, [desk(name)]);
  await button(friend, 'Play').click();
  await eventually(friend, heights).toEqual([3]);
});

test('a player’s copy of a level has what players may add, and the original is untouched', async () => {
  const game = await openEditor(await open('studio.html?player&debug'));
  await game.click(button(game, 'main'));
  await game.click(button(game, 'Save as'));
  await type(game, 'Name', 'Mine');
  await button(game, 'Mine').waitFor();
  await game.run(({ edit }) => edit('props', 'one', { prefab: 'post' }));
  expect(await game.run(({ records }) => records('curves').map(({ name }) => name))).toEqual(['Road']);
  await stored(game);
  await game.reload();
  expect(await game.run(heights)).toEqual([]);
  await openEditor(game);
  await game.click(button(game, 'main'));
  await game.click(button(game, 'Mine'));
  await eventually(game, heights).toEqual([2]);
});

test('a game that allows neither offers players no new level, and refuses a zip with the reason', async () => {
  const zip = await makeMod();
  const game = await open('studio.html?player&debug&plain');
  await dropFromDisk(game, [useDesk()('towers.zip', zip)]);
  await game.page.getByText('this game takes no mods with assets').waitFor();
  await button(game, 'Close').click();
  await openEditor(game);
  await game.click(button(game, 'main'));
  expect([await button(game, 'New level').isVisible(), await button(game, 'Assets').isVisible()]).toEqual([
    false,
    false,
  ]);
});

test('a mod’s assets that come and go leave the renderer and the storage as they were', async () => {
  const zip = await makeMod();
  const game = await open('studio.html');
  const counts = await game.run(async ({ midplay, library, renderer, frame }, zip) => {
    const seen = [{ ...renderer.info.memory }];
    const count = () => {
      frame(0);
      seen.push({ ...renderer.info.memory });
    };
    for (let round = 0; round < 3; round++) {
      await midplay.mods.install(zip);
      await library.ready();
      count();
      await midplay.mods.remove('towers');
      count();
    }
    return seen;
  }, zip);
  expect(counts[1].geometries).toBeGreaterThan(counts[0].geometries);
  expect(counts[1].textures).toBeGreaterThanOrEqual(counts[0].textures + 2);
  expect(counts[6]).toEqual(counts[2]);
  expect(counts[6].geometries).toBe(counts[0].geometries);
  await expect.poll(() => countStored(game)).toBe(0);
});

test('a mod that is off keeps its files, and its card gives the zip again', async () => {
  const zip = await makeMod();
  const game = await open('studio.html');
  await game.run(({ midplay: { mods } }, zip) => mods.install(zip).then(({ id }) => mods.setEnabled(id, false)), zip);
  await game.reload();
  await openEditor(game, 'Mods');
  const again = await downloadedBytes(game, () => game.click(button(game, 'Download')));
  expect(unzipSync(again.bytes)).toEqual(unzipSync(zip));
  await game.click(button(game, 'Reopen'));
  await eventually(game, heights).toEqual([3]);
});

test.each(['', '?player'])('an unpacked mod installs from its folder, and not from its JSON%s', async (query) => {
  const desk = useDesk();
  for (const [path, bytes] of Object.entries(unzipSync(await makeMod()))) desk(`Towers.mod/${path}`, bytes);
  const game = await open(`studio.html${query}`);
  await dropFromDisk(game, [desk('Towers.mod/mod.json')]);
  await game.page.getByText('Use its zip, or the whole of its folder').waitFor();
  await button(game, 'Close').click();
  await dropFromDisk(game, [desk('Towers.mod')]);
  await button(game, 'Install').click();
  await eventually(game, heights).toEqual([3]);
});

test('a model that is dropped on the closed game is imported in debug mode, and else called no mod', async () => {
  const model = useDesk()('tower.glb', tower);
  await dropAndWait(await open('studio.html?player&debug', inOwnProfile), [model]);
  const game = await open('studio.html?player');
  await dropFromDisk(game, [model]);
  await game.page.getByText('tower.glb is no mod.').waitFor();
});

test('the hotkey doesn’t open the editor under a mod’s prompt', async () => {
  const game = await open('studio.html?player&debug');
  await dropFromDisk(game, [useDesk()('towers.zip', await makeMod())]);
  await button(game, 'Install').waitFor();
  await game.press('Backquote');
  expect(await game.run(({ midplay }) => midplay.isOpen)).toBe(false);
});

test('a picture that is damaged past its header refuses the whole mod', async () => {
  const files = unzipSync(await makeMod());
  files['midplay-assets/flag.png'] = png(64, 64).fill(7, 41, -16);
  const game = await open('studio.html');
  await expect(game.run(({ midplay }, zip) => midplay.mods.install(zip), zipOf(files))).rejects.toThrow(
    /flag.png is damaged: the browser can’t decode/,
  );
  expect([await game.run(({ midplay }) => midplay.mods.list()), await countStored(game)]).toEqual([[], 0]);
});

test('with storage full, neither a mod nor an import changes anything, and edits are still kept', async () => {
  const zip = await makeMod(Uint8Array.of(...png(), ...crypto.getRandomValues(new Uint8Array(60_000))));
  const game = await open(undefined, inOwnProfile);
  const session = await game.page.context().newCDPSession(game.page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: inject('origin'), quotaSize: 30_000 });
  await game.goto(`${inject('origin')}/tests/browser/pages/studio.html`);
  await expect(game.run(({ midplay }, zip) => midplay.mods.install(zip), zip)).rejects.toThrow(/storage is full/);
  const picture = unzipSync(zip)['midplay-assets/flag.png'];
  await expect(game.run(({ library }, bytes) => library.add(bytes, 'flag.png'), picture)).rejects.toThrow(
    /storage is full/,
  );
  expect(await game.run(({ midplay }) => midplay.isModded)).toBe(false);

  await game.run(({ edit }) => edit('props', 'one', { prefab: 'post' }));
  await stored(game);
  await game.reload();
  expect(await game.run(({ midplay, heights }) => [midplay.mods.list(), heights()])).toEqual([[], [2]]);
});
