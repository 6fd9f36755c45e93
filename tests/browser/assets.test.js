import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boxGlb, boxParts, glbOf, jsonOfGlb, png, zipOf } from '../support/asset-files.js';
import { useBrowser } from '../support/browser.js';
import { button, dropFromDisk, field, openEditor, region, runCommand, stored, type } from '../support/editor.js';
import { iconFont, wav } from '../support/encoded-files.js';
import { describeReference, referencePath } from '../support/reference.js';
import {
  centreOfHud,
  countStored,
  dragTile,
  dropAndWait,
  eventually,
  screenOf,
  tile,
  toast,
  useDesk,
} from '../support/studio.js';
import { studioLevel } from '../support/studio-level.js';

const open = useBrowser();
const lamp = (height) => boxGlb({ size: [0.5, height, 0.5], color: 0xff0000 });
const heights = ({ heights }) => [...new Set(heights())];
const assetsOf = (game) => game.run(({ records }) => records('assets'));
const problemsOf = (game) => game.run(({ midplay }) => midplay.problems.map(({ message }) => message));
const isNear = (color) => color.map((part) => expect.closeTo(part, -1));

async function withRoadOfLamps() {
  const game = await open('studio.html');
  const desk = useDesk();
  await dropAndWait(game, [desk('lamp.glb', lamp(2))]);
  await dragTile(game, 'lamp', await screenOf(game, [0, 0, -4]));
  return { game, desk };
}

describe('an artist’s model', () => {
  test('is dropped on the running game, lines a road, and is there after a reload', async () => {
    const { game } = await withRoadOfLamps();
    const [{ id }] = await assetsOf(game);
    const [road] = await game.run(({ records }) => records('curves'));
    expect(Object.values(road.rules).map(({ prefabs }) => prefabs[0].id)).toEqual([id]);
    expect(await game.run(({ heights }) => heights().length)).toBeGreaterThan(3);
    // The drawer stays, although the curve's tool has taken over.
    expect(await tile(game, 'lamp').innerText()).toMatch(/12 tris · \d kB\s+1$/);

    await stored(game);
    await game.reload();
    expect(await game.run(heights)).toEqual([2]);
    const [red, green] = (await game.pixels())(...(await screenOf(game, [-5, 1, -4])));
    expect(red - green).toBeGreaterThan(200);
    expect(await problemsOf(game)).toEqual([]);
  });

  test('is replaced by a drop of the same name, which keeps its uses and settings and can be undone', async () => {
    const { game, desk } = await withRoadOfLamps();
    await game.click(tile(game, 'lamp'));
    await type(game, 'Scale', 2);
    await eventually(game, heights).toEqual([4]);
    await dropFromDisk(game, [desk('again/lamp.glb', lamp(3))]);
    await game.click(button(game, 'Replace'));
    await eventually(game, heights).toEqual([6]);
    expect(await assetsOf(game)).toMatchObject([{ name: 'lamp', file: 'lamp.glb' }]);
    await game.press('Control+z');
    await eventually(game, heights).toEqual([4]);
  });

  test('follows its file when that is exported again, once the artist comes back to the page', async () => {
    const { game, desk } = await withRoadOfLamps();
    utimesSync(desk('lamp.glb', lamp(5)), new Date(2040, 1), new Date(2040, 1));
    await game.page.evaluate(() => dispatchEvent(new Event('focus')));
    await eventually(game, heights).toEqual([5]);
    expect(await toast(game).innerText()).toBe('Updated from lamp.glb.');
  });

  test('follows its own file, where two have one name, and waits for its level', async () => {
    const { game, desk } = await withRoadOfLamps();
    await dropFromDisk(game, [desk('other/lamp.glb', lamp(5))]);
    await game.click(button(game, 'Keep both'));
    await eventually(game, ({ records }) => records('assets').length).toBe(2);
    const [other] = (await assetsOf(game)).filter(({ file }) => file === 'lamp-2.glb');
    await game.run(({ edit }, prefab) => edit('props', 'other', { prefab }), other.id);
    const comeBack = () => game.page.evaluate(() => dispatchEvent(new Event('focus')));

    await game.run(({ midplay }, level) => midplay.loadLevel(level), { ...studioLevel, id: 'second' });
    await game.run(({ library }, bytes) => library.add(bytes, 'lamp.glb'), lamp(9));
    const inSecond = await assetsOf(game);
    utimesSync(desk('other/lamp.glb', lamp(6)), new Date(2040, 1), new Date(2040, 1));
    await comeBack();
    await game.run(({ midplay }, level) => midplay.loadLevel(level), studioLevel);
    await comeBack();
    await eventually(game, ({ heights }) => [...new Set(heights())].sort()).toEqual([2, 6]);
    await game.run(({ midplay }, level) => midplay.loadLevel(level), { ...studioLevel, id: 'second' });
    expect(await assetsOf(game)).toEqual(inSecond);
  });

  test('that came without its picture is mended by a drop of its folder', async () => {
    const game = await open('studio.html');
    const desk = useDesk();
    const { json, bin } = boxParts({ picture: png() });
    const wall = desk('kit/wall.glb', glbOf({ ...json, images: [{ uri: 'map.png' }] }, bin));
    desk('kit/map.png', png());
    await dropAndWait(game, [wall], 'came without map.png');
    await dropFromDisk(game, [desk('kit')]);
    await game.click(button(game, 'Replace'));
    await toast(game).getByText('Updated from wall.glb.').waitFor();
    expect([(await assetsOf(game)).length, await problemsOf(game)]).toEqual([1, []]);
  });

  test('says where it is used as it is deleted, and its bytes go once nothing needs them', async () => {
    const { game } = await withRoadOfLamps();
    await game.click(tile(game, 'lamp'));
    await region(game, 'Inspector').getByText('Curve “Road”').waitFor();
    await game.press('Delete');
    expect(await toast(game).innerText()).toBe('Curve “Road” used “lamp”. Undo brings it back.');
    expect(await countStored(game)).toBe(1);
    await game.press('Control+z');
    await eventually(game, heights).toEqual([2]);

    await game.press('Control+Shift+z');
    await stored(game);
    await game.reload();
    await expect.poll(() => countStored(game)).toBe(0);
  });

  test('is shown in another tab, and comes back on undo although that tab has freed its bytes', async () => {
    const { game } = await withRoadOfLamps();
    const other = await open('studio.html', { beside: game });
    await eventually(other, heights).toEqual([2]);
    await game.click(tile(game, 'lamp'));
    await game.press('Delete');
    await expect.poll(() => countStored(game)).toBe(0);
    await game.press('Control+z');
    await eventually(other, heights).toEqual([2]);
    await other.reload();
    expect(await other.run(heights)).toEqual([2]);
  });

  test('is placed where it is dragged to, and Escape puts it back', async () => {
    const game = await open('studio.html');
    await dropAndWait(game, [useDesk()('lamp.glb', lamp(2))]);
    const at = await screenOf(game, [3, 0, -8]);
    await dragTile(game, 'lamp', at, { hold: true });
    await game.page.getByText('Place here').waitFor();
    await game.press('Escape');
    await game.release();
    expect(await game.run(({ records }) => records('props'))).toEqual([]);
    await dragTile(game, 'lamp', at);
    const [{ position }] = await game.run(({ records }) => records('props'));
    expect(position).toEqual([3, 0, -8].map((part) => expect.closeTo(part, 0)));
    await region(game, 'Outliner').getByRole('treeitem', { name: 'lamp', selected: true }).waitFor();
  });

  test('gets an offer to be scaled when it is a hundred times too large', async () => {
    const game = await open('studio.html');
    const desk = useDesk();
    await dropAndWait(game, [desk('giant.glb', lamp(180)), desk('tower.glb', lamp(12))]);
    await game.click(button(game, 'Scale by 0.01'));
    expect((await assetsOf(game)).map(({ name, scale }) => [name, scale])).toEqual([
      ['giant', 0.01],
      ['tower', 1],
    ]);
    expect(await button(game, 'Scale by 0.01').isVisible()).toBe(false);
  });

  test('that holds a kit is split into pieces, which share its bytes', async () => {
    const game = await open('studio.html');
    const nodes = [1, 2, 3].map((height) => ({
      name: `Wall ${height}`,
      size: [1, height, 1],
      offset: [height * 5, 0, 0],
    }));
    await dropAndWait(game, [useDesk()('kit.glb', boxGlb({ nodes }))]);
    await game.click(button(game, 'Split into 3 pieces'));
    await game.click(button(game, 'Folder kit'));
    await dragTile(game, 'Wall 3', await screenOf(game, [3, 0, -8]));
    const bounds = ({ placed }) => placed.instances().map(({ bounds }) => [...bounds.min, ...bounds.max]);
    await eventually(game, bounds).toEqual([[-0.5, 0, -0.5, 0.5, 3, 0.5]]);
    expect(await countStored(game)).toBe(1);
  });

  test('is exported with the level, even straight after it was placed', async () => {
    const game = await open('studio.html');
    const glb = await game.run(
      async ({ midplay, library, edit, exportGlb }, bytes) => {
        edit('props', 'one', { prefab: await library.add(bytes, 'sign.glb') });
        return exportGlb(midplay);
      },
      boxGlb({ picture: png() }),
    );
    const { nodes, images, meshes } = jsonOfGlb(glb);
    expect(nodes.map(({ name }) => name)).toContain('sign');
    expect([images.length, meshes.length]).toEqual([1, 1]);
  });
});

describe('a picture', () => {
  test('is dragged onto a HUD element and onto a material, and both follow when it is replaced', async () => {
    const game = await open('studio.html');
    await dropAndWait(game, [useDesk()('flag.png', png(8, 8, [0, 0, 255]))]);
    await dragTile(game, 'flag', await screenOf(game, [-4, 1, -9.9]));
    await dragTile(game, 'flag', await centreOfHud(game, 'badge'));
    await game.press('Backquote');
    const spots = [await screenOf(game, [-4, 1, -9.9]), await centreOfHud(game, 'badge')];
    async function shown() {
      await game.frame();
      const at = await game.pixels();
      return spots.map((spot) => at(...spot));
    }
    expect(await shown()).toEqual([isNear([0, 0, 255]), isNear([0, 0, 255])]);

    await game.run(
      ({ library, records }, bytes) => library.replace(records('assets')[0].id, bytes),
      png(4, 4, [0, 255, 0]),
    );
    expect(await shown()).toEqual([isNear([0, 255, 0]), isNear([0, 255, 0])]);
    await stored(game);
    await game.reload();
    expect(await shown()).toEqual([isNear([0, 255, 0]), isNear([0, 255, 0])]);

    await game.run(({ edit, records }) => edit('assets', records('assets')[0].id, undefined));
    await game.frame();
    expect(await game.run(({ poster }) => poster.material.map)).toBe(null);
    expect((await problemsOf(game)).join()).toMatch(/missing its picture.*|"Badge" is missing/);
  });

  test('keeps its shape on a HUD image, and the drawer covers none of the HUD', async () => {
    const game = await open('studio.html');
    await dropAndWait(game, [useDesk()('banner.png', png(24, 8, [0, 0, 255]))]);
    await dragTile(game, 'banner', await centreOfHud(game, 'badge'));
    const corner = { name: 'Corner', scene: 'play', anchor: 'bottom-left', size: [0.1, 0.1], texture: 'star' };
    await game.run(({ edit }, corner) => edit('hudElements', 'corner', { ...corner, tint: '#ff0000' }), corner);
    await game.frame(2);
    const { x, y } = await region(game, 'Assets').last().boundingBox();
    const at = await game.pixels();
    const above = Array.from({ length: Math.floor(y) }, (_, row) => row);
    const isRed = (column, row) => at(column, row).join() === '255,0,0';
    expect([40, 70, 100].some((inset) => above.some((row) => isRed(x + inset, row)))).toBe(true);
    await game.press('Backquote');
    const { width, height } = await game.run(({ ui }) => ui.rectOf('badge'));
    expect(width / height).toBeCloseTo(3, 1);
  });

  test('that the game lends fits a material, unless it is lent only to the HUD', async () => {
    const game = await openEditor(await open('studio.html'), 'Assets');
    const poster = await screenOf(game, [-4, 1, -9.9]);
    await dragTile(game, 'star', poster);
    expect(await toast(game).innerText()).toBe('The game lends this one to the HUD only.');
    await dragTile(game, 'moss', poster);
    await stored(game);
    await game.reload();
    expect([(await game.pixels())(...poster), await problemsOf(game)]).toEqual([[0, 255, 0], []]);
  });

  test('of an atlas is an asset for each frame, in a folder of its own', async () => {
    const game = await open('studio.html');
    const desk = useDesk();
    const frames = { 'ok.png': { frame: { x: 0, y: 0, w: 4, h: 8 } }, 'no.png': { frame: { x: 4, y: 0, w: 4, h: 2 } } };
    const atlas = desk('icons.json', JSON.stringify({ frames, meta: { image: 'sheet.png' } }));
    await dropAndWait(game, [atlas, desk('sheet.png', png(8, 8))]);
    await game.click(button(game, 'Folder icons'));
    await eventually(game, ({ library, records }) =>
      records('assets').map(({ id, name }) => [name, library.find('image', id)?.canvas.height]),
    ).toEqual([
      ['no', 2],
      ['ok', 8],
    ]);
    expect(await countStored(game)).toBe(1);
  });
});

test('a font is dragged onto a HUD text, which is drawn in it after a reload too', async () => {
  const game = await open('studio.html');
  // The font's filled circle, which no other font has.
  const dot = { name: 'Dot', scene: 'play', type: 'text', text: '\uebb4', anchor: 'top', offset: [-0.12, 0.15] };
  await game.run(({ edit }, dot) => edit('hudElements', 'dot', { ...dot, size: [0.1, 0.2], font: { size: 100 } }), dot);
  await game.frame();
  const centre = await centreOfHud(game, 'dot');
  async function isFilled() {
    await game.frame(2);
    return (await game.pixels())(...centre).every((part) => part > 200);
  }
  expect(await isFilled()).toBe(false);
  await dropAndWait(game, [useDesk()('icons.ttf', iconFont())]);
  await dragTile(game, 'icons', centre);
  await stored(game);
  await game.reload();
  expect([await isFilled(), await problemsOf(game)]).toEqual([true, []]);
});

test('a sound is played by an entity, and follows its file', async () => {
  const game = await open('studio.html?sounds');
  const desk = useDesk();
  const hum = (seconds) => desk(`${seconds}/hum.wav`, wav(Array(48_000 * seconds).fill(0.1)));
  const heard = ({ cast }) => {
    const audio = cast.get('speaker').object.children[0];
    return audio?.isPlaying ? Math.round(audio.buffer.duration) : 'nothing';
  };
  await dropAndWait(game, [hum(1)]);
  const [{ id }] = await assetsOf(game);
  await game.run(({ edit }, imported) => edit('entities', 'speaker', { type: 'sound', fields: { imported } }), id);
  await game.click(button(game, 'Play'));
  await eventually(game, heard).toBe(1);
  await dropFromDisk(game, [hum(2)]);
  await game.click(button(game, 'Replace'));
  await toast(game).getByText('Updated from hum.wav.').waitFor();
  await stored(game);
  await game.reload();
  await eventually(game, heard).toBe(2);
  await game.run(({ edit }, id) => edit('assets', id, undefined), id);
  await eventually(game, heard).toBe('nothing');
});

describe('the drawer', () => {
  test('holds the game’s own prefabs and textures too, and finds by name, type and folder', async () => {
    const game = await open('studio.html');
    const desk = useDesk();
    desk('town/lights/lamp.glb', lamp(2));
    desk('town/sign.png', png());
    desk('town/LICENSE.txt', 'Free for all.');
    await dropAndWait(game, [desk('town')], 'Imported 2 files.');
    const names = () => game.page.getByRole('group', { name: 'Assets' }).locator('.label').allInnerTexts();
    expect(await names()).toEqual(['lamp', 'sign', 'post', 'moss', 'star']);
    await game.click(button(game, 'Only pictures'));
    expect(await names()).toEqual(['sign', 'moss', 'star']);
    await game.click(button(game, 'Only pictures'));
    await game.page.getByLabel('Search assets').fill('LIGHT');
    await game.frame();
    expect(await names()).toEqual(['lamp']);
    await game.page.getByLabel('Search assets').fill('');
    await game.click(button(game, 'Folder town/lights'));
    expect(await names()).toEqual(['lamp']);

    await game.click(tile(game, 'lamp'));
    const { x, y } = await button(game, 'Folder town').boundingBox();
    await dragTile(game, 'lamp', [x + 30, y + 10]);
    expect(await field(game, 'Folder').inputValue()).toBe('town');
    await game.click(button(game, 'Folder The game’s own'));
    await dragTile(game, 'post', await screenOf(game, [0, 0, -4]));
    expect(await game.run(heights)).toEqual([2]);
    await game.click(tile(game, 'post'));
    await game.page.getByRole('dialog', { name: 'post' }).getByText('Curve “Road”').waitFor();
  });

  test('takes the sound files of a drop, and says why not the others', async () => {
    const game = await open('studio.html');
    const desk = useDesk();
    const files = { 'lamp.glb': lamp(2), 'cut.glb': lamp(2).slice(0, 900), 'logo.png': '<svg></svg>' };
    const paths = Object.entries(files).map(([name, content]) => desk(name, content));
    const empty = desk('nothing.glb', glbOf({ asset: { version: '2.0' }, scene: 0, scenes: [{}] }));
    await dropFromDisk(game, [...paths, empty, desk('hero.fbx', 'Kaydara FBX Binary  \0')]);
    const report = game.page.getByRole('dialog', { name: 'Not everything could be imported' });
    await report.waitFor();
    await game.frame();
    expect(await report.innerText()).toMatch(/Imported lamp.glb\..*cut.glb.*logo.png.*SVG.*is empty.*hero.fbx.*FBX/s);
    await game.press('Escape');
    expect((await assetsOf(game)).map(({ name }) => name)).toEqual(['lamp']);
    await dropAndWait(game, [paths[0]], 'The level already has lamp.glb.');
  });

  test('shows a long import’s progress, and Cancel leaves nothing of it', async () => {
    const game = await openEditor(await open('studio.html'), 'Assets');
    const models = Array.from({ length: 3000 }, (_, index) => [`${index}.glb`, lamp(1 + index / 100)]);
    await dropFromDisk(game, [useDesk()('many.zip', zipOf(Object.fromEntries(models)))]);
    await game.page.getByText(/\d+ of 3000/).waitFor();
    await game.click(button(game, 'Cancel'));
    await toast(game).getByText('Cancelled. Nothing was imported.').waitFor();
    expect([await assetsOf(game), await countStored(game)]).toEqual([[], 0]);
  });

  test('imports chosen files in one undo step', async () => {
    const game = await openEditor(await open('studio.html'));
    const desk = useDesk();
    const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), runCommand(game, 'import files')]);
    await chooser.setFiles([desk('lamp.glb', lamp(2)), desk('sign.png', png())]);
    await toast(game).getByText('Imported 2 files.').waitFor();
    await game.press('Control+z');
    expect(await assetsOf(game)).toEqual([]);
  });
});

describeReference('the real kits', () => {
  const kits = { 'kaykit-dungeon': 10, 'kaykit-halloween': 7, 'kenney-mini-arena': 9 };
  const filesOf = (kit) =>
    readdirSync(referencePath('models', kit), { recursive: true }).filter((name) => name.includes('.'));
  const ways = {
    files: (kit) => filesOf(kit).map((name) => referencePath('models', kit, name)),
    'a folder': (kit) => [referencePath('models', kit)],
    'a zip'(kit) {
      const files = filesOf(kit).map((name) => [`${kit}/${name}`, readFileSync(referencePath('models', kit, name))]);
      return [useDesk()(`${kit}.zip`, zipOf(Object.fromEntries(files)))];
    },
  };

  test.each(Object.keys(ways))('are dropped as %s, whole and with their pictures', async (way) => {
    const game = await open('studio.html');
    for (const [kit, count] of Object.entries(kits)) {
      await dropFromDisk(game, ways[way](kit));
      await toast(game).getByText(`Imported ${count} files.`, { exact: true }).waitFor();
    }
    await eventually(game, ({ records }) => records('assets').length).toBe(26);
    const models = await game.run(async ({ library, records, edit }) => {
      for (const { id } of records('assets')) edit('props', id, { prefab: id });
      await library.ready();
      return records('assets').map(({ id, name }) => {
        const meshes = library.find('model', id).object.getObjectsByProperty('isMesh', true);
        return { name, isPainted: meshes.every(({ material }) => material.map?.image.width > 0) };
      });
    });
    expect(models.filter(({ isPainted }) => !isPainted)).toEqual([]);
    await game.frame();
    const tallest = await game.run(({ heights }) =>
      heights()
        .sort((a, b) => b - a)
        .slice(0, 3),
    );
    expect(tallest).toEqual([7.47, 5.1, 5.06].map((height) => expect.closeTo(height, 1)));
    expect(await problemsOf(game)).toEqual([]);
  });
});
