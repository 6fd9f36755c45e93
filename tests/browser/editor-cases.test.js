import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { skipDrawing } from '../support/demo.js';
import { button, downloaded, openEditor, row, type } from '../support/editor.js';
import { space } from '../support/planets.js';

const open = useBrowser();

const recordsOf = (game, name) =>
  game.run(({ midplay: { document } }, name) => {
    const kind = document.kinds.find((kind) => kind.name === name);
    return Object.fromEntries(document.ids(kind).map((id) => [id, document.get(kind, id)]));
  }, name);

async function openSea() {
  const game = await openEditor(await open('gradients.html'), 'Gradients');
  await game.click(row(game, 'Sea'));
  return { game, keys: async () => (await recordsOf(game, 'gradients')).sea?.keys };
}

test('Delete and Ctrl+D act on a gradient’s key after its colour is typed, until Escape or a click on the gradient', async () => {
  const { game, keys } = await openSea();
  const colors = async () => (await keys())?.map(({ color }) => color);
  await game.click(button(game, 'Key 2'));
  await type(game, 'Colour', '#00ff00');
  await game.press('Control+d');
  await type(game, 'Colour', '#0000ff');
  expect(await colors()).toEqual(['#808080', '#00ff00', '#0000ff']);
  await game.press('Delete');
  expect(await colors()).toEqual(['#808080', '#00ff00']);
  await game.press('Delete');
  await game.press('Delete');
  await game.page.getByRole('alert').getByText('A gradient needs at least one key.').waitFor();
  expect(await colors()).toEqual(['#808080']);

  await game.press('Escape');
  await game.press('Control+d');
  expect(Object.keys(await recordsOf(game, 'gradients'))).toHaveLength(3);
  await game.click(row(game, 'Sea'));
  await game.click(button(game, 'Key 1'));
  await game.click(row(game, 'Sea'));
  await game.press('Delete');
  expect(await colors()).toBeUndefined();
});

test('the reset beside a key’s Time takes back only that, even after a key is added before it', async () => {
  const { game, keys } = await openSea();
  await type(game, 'Time', 0.1);
  await game.click(button(game, 'Duplicate key'));
  expect(await button(game, 'Reset Time').isVisible()).toBe(false);
  await game.click(button(game, 'Key 3'));
  await type(game, 'Time', 0.8);
  await game.click(button(game, 'Reset Time'));
  expect((await keys()).map(({ time }) => time)).toEqual([0.1, 0.55, 1]);
  await game.click(button(game, 'Reset keys'));
  expect((await keys()).map(({ time }) => time)).toEqual([0, 1]);
});

test('Delete on a key of a planet’s colours leaves the planet', async () => {
  const records = space();
  records.gradients.ocean.keys = ['#000088', '#0000ff'].map((color, time) => ({ color, time }));
  const prepare = (page) => page.addInitScript((records) => Object.assign(window, { records }), records);
  const game = await openEditor(await open('planets.html', { prepare }), 'Planets');
  const planets = await recordsOf(game, 'planets');
  await game.click(row(game, Object.values(planets).find(({ type }) => type !== 'gas').name));
  await game.click(button(game, 'Edit Ocean gradient'));
  await game.click(button(game, 'Key 2'));
  await type(game, 'Colour', '#00ff00');
  await game.press('Delete');
  expect((await recordsOf(game, 'gradients')).ocean.keys).toMatchObject([{ color: '#000088' }]);
  expect(await recordsOf(game, 'planets')).toEqual(planets);
});

async function openNoiseCurve() {
  const game = await open('noise.html');
  const controlPoints = [-1, -0.5, 0, 0.5, 1].map((input) => [input, input]);
  const land = { nodes: { bend: { type: 'curve', name: 'Bend', params: { controlPoints } } }, output: 'bend' };
  const level = { format: 'midplay', version: 1, game: 'noise', id: 'hills', records: { noise: { land } } };
  await game.run(({ midplay }, level) => midplay.loadLevel(level), level);
  await openEditor(game);
  await game.click(game.page.getByRole('option', { name: 'Bend', exact: true }));
  return {
    game,
    point: (input) => game.page.getByTitle(new RegExp(`^${input}0* →`)),
    points: async () => (await recordsOf(game, 'noise')).land.nodes.bend?.params.controlPoints,
  };
}

test('Delete and Ctrl+D act on a noise curve’s point, and after Escape on its node', async () => {
  const { game, point, points } = await openNoiseCurve();
  const inputs = async () => (await points())?.map(([input]) => input);
  await game.click(point(0.5));
  await type(game, 'Out', 0.2);
  await game.press('Delete');
  expect(await inputs()).toEqual([-1, -0.5, 0, 1]);
  await game.press('Delete');
  await game.page.getByText('It needs at least 4 points.').waitFor();
  await game.press('Control+d');
  expect(await inputs()).toEqual([-1, -0.5, 0, 1, 0.5]);
  await game.press('Escape');
  await game.press('Delete');
  expect(await inputs()).toBeUndefined();
});

test('the reset beside a noise point’s Out takes back only that', async () => {
  const { game, point, points } = await openNoiseCurve();
  await type(game, 'Out', 0.9);
  await game.click(point(0.5));
  await type(game, 'Out', 0.2);
  await type(game, 'In', 0.6);
  await game.click(button(game, 'Reset Out'));
  expect((await points()).join(' ')).toBe('-1,0.9 -0.5,-0.5 0,0 0.6,0.5 1,1');
});

async function dropFiles({ page }, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('files that are dropped together all open in turn, and one that can’t is named at the end', async () => {
  const game = await open('gradients.html');
  const rule = (name) => `.${name} { background: linear-gradient(red, blue) }`;
  await dropFiles(game, {
    'notes.txt': 'Buy milk',
    'first.css': `${rule('dawn')} .bad { background: linear-gradient(red, nonsense) }`,
    'second.css': `${rule('noon')} .bad { background: linear-gradient(red, nonsense) }`,
    'third.css': rule('dusk'),
  });
  for (const name of [/dawn/i, /noon/i])
    await game.click(game.page.getByRole('dialog', { name }).getByRole('button', { name: 'Import' }));
  await game.page.getByText('1 of 4 files didn’t open. notes.txt isn’t').waitFor();
  const names = Object.values(await recordsOf(game, 'gradients')).map(({ name }) => name.toLowerCase());
  expect(names.sort()).toEqual(['dawn', 'dusk', 'fire', 'noon', 'sea']);
});

test('an export keeps its extension and has a name, whatever the thing is called', async () => {
  const { game } = await openSea();
  const names = [];
  for (const name of ['🌈🌈', '❤️ Deep sea 🌊', '..', 'a'.repeat(200)]) {
    await type(game, 'Name', name);
    names.push((await downloaded(game, () => game.click(button(game, 'CSS')))).name);
  }
  expect(names).toEqual(['untitled.css', 'Deep-sea.css', 'untitled.css', `${'a'.repeat(200)}.css`]);
});

test('a new level of the demo has a sky, and a reload comes back to it', async () => {
  const game = await open('/demo-game/index.html?manual');
  await skipDrawing(game);
  await openEditor(game);
  await game.click(button(game, 'moon'));
  await game.click(button(game, 'New level'));
  await game.page.getByRole('dialog', { name: 'New level' }).getByLabel('Name', { exact: true }).fill('fresh');
  await game.press('Enter');
  await game.page.getByText('Made “fresh”').waitFor();
  await game.frame();
  const state = () => game.run(({ midplay }) => [JSON.parse(midplay.document.save()).id, midplay.problems]);
  expect(await state()).toEqual(['fresh', []]);

  // The Vite plugin would have written it there.
  const body = await game.save();
  await game.page.route('**/levels/fresh.json', (route) => route.fulfill({ body }), { times: 1 });
  await game.reload();
  expect(await state()).toEqual(['fresh', []]);
});
