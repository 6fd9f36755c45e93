import { describe, expect, test } from 'vitest';
import { png } from '../support/asset-files.js';
import { useBrowser } from '../support/browser.js';
import { button, choose, field, find, openEditor, row, stored } from '../support/editor.js';
import { kindTable } from '../support/kind-table.js';

const open = useBrowser();
const edit = async (options) => openEditor(await open('title.html', options), 'Stage');
const selected = (game) =>
  game.page.getByRole('treeitem', { selected: true }).evaluateAll((rows) => rows.map(({ title }) => title));
const recordsOf = async (game) => JSON.parse(await game.save()).records.stageObjects ?? {};
const problemsOf = (game) => game.run(({ midplay }) => midplay.problems.map(({ message }) => message));
const colourAt = async (game, at) => (await game.pixels())(...at);
const [sky, white, red, green, yellow] = [
  [0, 0, 64],
  [255, 255, 255],
  [255, 0, 0],
  [0, 255, 0],
  [255, 255, 0],
];
const isGreenish = ([r, g, b]) => g > 120 && r < 60 && b < 60;
const logo = [680, 160];

async function type(game, label, text) {
  await field(game, label).and(game.page.getByRole('textbox')).first().fill(String(text));
  await game.press('Enter');
}

async function pick(game, at) {
  await game.click(at);
  return (await selected(game)).join();
}

async function install(game, changes) {
  const mod = {
    format: 'midplay-mod',
    version: 1,
    game: 'title',
    id: 'mod',
    name: 'Mod',
    changes: { home: { stageObjects: changes } },
  };
  await game.run(({ midplay }, text) => midplay.mods.install(text), JSON.stringify(mod));
  await game.frame(2);
}

describe.each(['newest', 'oldest'])('on the %s PixiJS', (peers) => {
  test('a logo and one of three unlabelled coins are moved and tinted, and hold through a resize and a reload', async () => {
    const game = await edit({ peers });
    await game.drag(logo, { by: [-40, 80] });
    await type(game, 'Tint', '#ff0000');
    await game.drag([640, 500], { by: [0, 60] });
    expect(await recordsOf(game)).toMatchObject({ '/menu/logo': { offset: [-40, 80], tint: '#ff0000' } });
    await game.press('Backquote');
    await game.page.setViewportSize({ width: 900, height: 700 });
    await game.frame();
    const look = async () => {
      const pixel = await game.pixels();
      return [pixel(320, 230), pixel(450, 150), pixel(450, 560), pixel(450, 500), pixel(350, 500)];
    };
    expect(await look()).toEqual([red, sky, yellow, sky, yellow]);
    await stored(game);
    await game.reload();
    expect([await look(), await problemsOf(game)]).toEqual([[red, sky, yellow, sky, yellow], []]);
    expect(await game.run(({ logo }) => [logo.x, logo.y, logo.tint])).toEqual([450, 150, 0xffffff]);
  });

  test('a text gets other words and another style, while the game reads and fits its own', async () => {
    const game = await edit({ peers });
    const inkWidth = async () => {
      const pixel = await game.pixels();
      const columns = Array.from({ length: 600 }, (_, x) => x + 340);
      const inked = columns.filter((x) => [340, 350, 360].some((y) => isGreenish(pixel(x, y))));
      return inked.length && inked.at(-1) - inked[0];
    };
    await game.click([550, 330]);
    await type(game, 'Words', 'HHHH');
    await type(game, 'Colour', '#00ff00');
    await type(game, 'Size', 2);
    const wide = await inkWidth();
    expect(wide).toBeGreaterThan(130);

    const fitted = await game.run(({ caption }) => {
      caption.text += ' on and on';
      for (let turns = 0; caption.width > 80 && turns < 99; turns++) caption.style.fontSize--;
      return [caption.text, caption.style.fontSize];
    });
    await game.frame();
    expect(fitted[0]).toBe('Go on and on');
    expect((await inkWidth()) / wide).toBeCloseTo(fitted[1] / 30, 0.8);
    await game.click(button(game, 'Reset to the game’s'));
    expect([await inkWidth(), await recordsOf(game)]).toEqual([0, {}]);
  });

  test('a sprite takes one of the game’s pictures or an imported one at its own size, and goes to the front', async () => {
    const game = await edit({ peers });
    await game.click(logo);
    await choose(game, 'Picture', 'coin');
    let pixel = await game.pixels();
    expect([pixel(665, 170), pixel(710, 170)]).toEqual([yellow, sky]);
    await game.run(({ library }, bytes) => library.add(new Uint8Array(bytes), 'Leaf.png'), [...png(50, 20, green)]);
    await game.press('Shift');
    await choose(game, 'Picture', 'Leaf');
    await game.run(({ library }) => library.ready());
    await game.frame(2);
    await game.drag(logo, { by: [0, 200] });
    expect(await colourAt(game, [560, 370])).toEqual([64, 64, 64]);
    await game.click(button(game, 'To the front'));
    pixel = await game.pixels();
    expect([pixel(560, 370), await problemsOf(game)]).toEqual([green, []]);
    for (let step = 0; step < 5; step++) await game.press('Control+z');
    expect([await colourAt(game, logo), await recordsOf(game)]).toEqual([white, {}]);
  });
});

test('a click takes what is drawn, by pixels, masks and visibility, and goes into a group and out again', async () => {
  const game = await edit();
  const picks = [];
  for (const at of [
    [310, 300],
    [360, 300],
    [780, 280],
    [880, 280],
    [880, 480],
    [424, 300],
  ]) {
    picks.push(await pick(game, at));
    await game.press('Escape');
  }
  expect(picks).toEqual(['ring', 'sky', 'banner', 'sky', 'sky', 'ring']);
  const steps = [];
  for (let click = 0; click < 3; click++) steps.push(await pick(game, [550, 330]));
  expect(steps).toEqual(['play', 'plate', 'play']);
  await game.press('Shift+Enter');
  expect([await selected(game), await row(game, 'midplay:own').count()]).toEqual([['menu'], 0]);
  await game.press('Escape');

  await game.drag([480, 440], { by: [220, 110] });
  expect(await selected(game)).toEqual(['coin', 'coin']);
  await game.press('l');
  expect(await pick(game, [540, 500])).toBe('sky');
  expect(await game.run(({ heard }) => heard)).toEqual([]);
});

test('handles turn and scale a thing in a mirrored parent as they show, and a moved button is pressed where it is drawn', async () => {
  const game = await edit();
  await game.run(({ logo: { parent } }) => Object.assign(parent, { x: 1280, scale: { x: -1, y: 1 } }));
  await game.click(logo);
  await game.drag([740, 150], { by: [100, 0] });
  expect((await recordsOf(game))['/menu/logo']).toEqual({ scale: [1.5, 1], offset: [-50, 0] });
  await game.drag([690, 84], { by: [66, 66] });
  expect([(await recordsOf(game))['/menu/logo'].angle, await colourAt(game, [700, 280])]).toEqual([-90, white]);

  await game.drag([550, 330], { by: [0, 250] });
  await game.press('Backquote');
  const taps = () => game.run(({ heard }) => heard.filter((name) => name === 'pointertap').length);
  await game.click([550, 330]);
  expect(await taps()).toBe(0);
  await game.click([550, 580]);
  expect([await taps(), await game.run(({ heard }) => heard.includes('pointerover'))]).toEqual([1, true]);
});

test('Delete hides for good, and H only while the editor is open', async () => {
  const game = await edit();
  await game.click(logo);
  await game.press('Delete');
  await game.click([310, 300]);
  await game.press('h');
  let pixel = await game.pixels();
  expect([pixel(...logo), pixel(410, 280), await recordsOf(game)]).toEqual([
    sky,
    sky,
    { '/menu/logo': { visible: false } },
  ]);
  await game.press('Backquote');
  pixel = await game.pixels();
  expect([pixel(...logo), pixel(410, 280)]).toEqual([sky, [255, 128, 0]]);
});

test('the edits of a relabelled object are reported, and can be given to it', async () => {
  const game = await edit();
  await game.drag(logo, { by: [0, 80] });
  await game.run(({ logo, edits }) => {
    logo.label = 'title';
    edits.refresh();
  });
  await game.frame();
  expect(await problemsOf(game)).toEqual([expect.stringContaining('“/menu/logo”')]);
  await game.click(logo);
  await game.click(button(game, 'Give to the selected'));
  expect([await recordsOf(game), await problemsOf(game)]).toEqual([{ '/menu/title': { offset: [0, 80] } }, []]);
});

test('a mod’s giant text is set aside by the budget, and it can’t make the game fetch a picture', async () => {
  const game = await edit();
  const requests = [];
  const note = (request) => requests.push(request.url());
  game.page.on('request', note);
  const giant = { text: 'W'.repeat(1000), style: { size: 20 }, offset: [0, 5] };
  await install(game, {
    '/menu/play/caption': [{ path: [], value: giant }],
    '/menu/logo': [{ path: ['texture'], value: '/nowhere.png' }],
  });
  game.page.off('request', note);
  expect((await problemsOf(game)).sort()).toEqual([
    expect.stringMatching(/caption.*set aside.*pixels of text/),
    expect.stringContaining('missing its picture'),
  ]);
  expect([
    await game.run(({ caption }) => caption.getGlobalPosition().y),
    requests.filter((url) => url.includes('nowhere')),
  ]).toEqual([355, []]);
});

describe('as every kind does', () => {
  const {
    id,
    at,
    row: name,
    field: [label, text, key],
  } = kindTable.stageObjects;
  const edited = { [id]: { [key]: [0, text] } };
  async function start() {
    const game = await edit();
    await game.click(at);
    await type(game, label, text);
    expect(await recordsOf(game)).toEqual(edited);
    return game;
  }

  test('it is selected from another tool or by its name, resets, and undoes', async () => {
    const game = await start();
    await game.press('Escape');
    await game.click(button(game, 'Values'));
    expect(await pick(game, [at[0], at[1] + text])).toBe(name);
    await game.press('Escape');
    await find(game, name);
    await game.click(game.page.locator('.origin[data-layer=draft]').filter({ visible: true }));
    expect(await recordsOf(game)).toEqual({});
    await game.press('Control+z');
    expect(await recordsOf(game)).toEqual(edited);
  });

  test('its edits paste into another level, and a duplicate says why there is none', async () => {
    const game = await start();
    await game.click([310, 300]);
    await game.click([at[0], at[1] + text]);
    await game.press('Control+d');
    await game.page.getByText('there can’t be another').waitFor();
    await game.press('Control+c');
    await game.run(({ midplay, levels }) => midplay.loadLevel(levels.away));
    await game.frame(2);
    expect(await game.run(({ logo }) => logo.getGlobalPosition().y)).toBe(150);
    await game.press('Control+v');
    await expect.poll(() => recordsOf(game)).toEqual(edited);
  });

  test('its edits reach another tab, and make a mod that goes on and off', async () => {
    const game = await start();
    const heightIn = (tab) => tab.frame().then(() => tab.run(({ logo }) => logo.getGlobalPosition().y));
    await stored(game);
    const other = await open('title.html', { beside: game });
    expect(await heightIn(other)).toBe(150 + text);
    const mod = await game.run(({ midplay }) => midplay.mods.export({ id: 'mine', name: 'Mine' }));
    await game.run(({ midplay }) => midplay.document.undo());
    await expect.poll(() => heightIn(other)).toBe(150);
    await game.run(({ midplay }, mod) => midplay.mods.install(mod), mod);
    expect(await heightIn(game)).toBe(150 + text);
    await game.run(({ midplay }) => midplay.mods.setEnabled('mine', false));
    expect(await heightIn(game)).toBe(150);
  });
});

test('removing the feature with the editor open takes its tool, its edits and the editor’s view away', async () => {
  const game = await edit();
  await game.drag(logo, { by: [0, 80] });
  await game.drag([900, 600], { by: [-50, -200], button: 'middle' });
  await game.run(({ midplay, edits }) => midplay.remove(edits));
  await game.frame(2);
  expect([await colourAt(game, logo), await button(game, 'Stage').count()]).toEqual([white, 0]);
});
