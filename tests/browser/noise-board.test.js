import { readFile } from 'node:fs/promises';
import { compileNoise, noisePresets } from 'midplay/noise';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { button, choose, downloaded, dropFile, field, row, type } from '../support/editor.js';
import { centreOf } from '../support/game.js';
import { chain, only } from '../support/noise.js';
import {
  card,
  dragTo,
  inlet,
  loadGraphs,
  outlet,
  pick,
  settled,
  stored,
  three,
  useBoard,
} from '../support/noise-board.js';

const { openWith } = useBoard();

const heading = (game, name) => card(game, name).locator('.heading');
const number = (game, name, value) => card(game, name).locator(`[data-value="${value}"]`);
const gives = (game) => game.run(({ field }) => field.at(0.3, 0.1, 0.7));
const graphIds = (game) => game.run(({ midplay, noiseKind }) => midplay.document.ids(noiseKind));
const reading = async (game, label) =>
  Number((await game.page.getByLabel(label, { exact: true }).textContent()).replace('−', '-') || NaN);
async function select(game, ...names) {
  for (const [index, name] of names.entries())
    await game.click(heading(game, name), { modifiers: index ? ['Shift'] : [] });
}
async function doubleClick(game, target) {
  await game.page.mouse.dblclick(...(Array.isArray(target) ? target : await centreOf(target)));
  await game.frame();
}

test('a number on a card scrubs in one undo step, cancels, and can be typed', async () => {
  const game = await openWith(three);
  const params = async () => (await stored(game)).nodes.a.params;
  await game.drag(number(game, 'A', 'frequency'), { by: [50, 0], hold: true });
  expect([await number(game, 'A', 'frequency').textContent(), await game.run(({ graph }) => graph.nodes.a)]).toEqual([
    'Frequency1.5',
    expect.objectContaining({ params: expect.objectContaining({ frequency: 1.5 }), position: [0, 0] }),
  ]);
  await game.release();
  await game.press('Control+z');
  await game.drag(number(game, 'A', 'frequency'), { by: [50, 0], hold: true });
  await game.press('Escape');
  await game.release();
  await game.drag(number(game, 'A', 'octaveCount'), { by: [-60, 0] });
  expect(await params()).toMatchObject({ frequency: 1, octaveCount: 1 });

  for (const text of ['2,5', '*=2', 'lots']) {
    await game.click(number(game, 'A', 'frequency'));
    await pick(game, text);
  }
  await game.page.getByText('“lots” isn’t a number.').waitFor();
  expect((await params()).frequency).toBe(5);
});

test('Alt+Up in a whole-number field shows what the field holds', async () => {
  const game = await openWith(three);
  await select(game, 'B');
  await field(game, 'Octaves').focus();
  const step = async (keys) => {
    await game.press(keys);
    return [await field(game, 'Octaves').inputValue(), (await stored(game)).nodes.b.params.octaveCount];
  };
  expect([await step('Alt+ArrowUp'), await step('ArrowUp')]).toEqual([
    ['3', 3],
    ['4', 4],
  ]);
});

test('a frame is named, carries its nodes, resizes, duplicates with them and keeps them through a tidy', async () => {
  const game = await openWith(three);
  const start = await game.save();
  await select(game, 'A', 'B');
  await game.press('j');
  await pick(game, 'Sources');
  await game.press('Escape');
  await game.press('f');
  const title = card(game, 'Sources').locator('.title');
  await game.drag(title, { by: [40, 0] });
  const moved = await stored(game);
  const [frame] = Object.values(moved.frames);
  const [by] = moved.nodes.a.position;
  expect(by).toBeGreaterThan(39);
  expect([moved.nodes.b.position, moved.nodes.sum.position, frame.position[0]]).toEqual([[by, 150], [420, 0], by - 20]);

  await game.drag(card(game, 'Sources').locator('[data-sides="right"]'), { by: [40, 0] });
  expect(Object.values((await stored(game)).frames)[0].size).toEqual([frame.size[0] + by, frame.size[1]]);
  await doubleClick(game, title);
  await pick(game, 'Noises');
  await game.press('Control+d');
  await game.press('g');
  const { nodes, frames } = await stored(game);
  const namesIn = ({ position: [left, top], size: [width, height] }) =>
    Object.values(nodes)
      .filter(({ position: [x, y] }) => x + 144 > left && x < left + width && y + 108 > top && y < top + height)
      .map(({ name }) => name)
      .sort();
  expect(Object.values(frames).map((each) => [each.title, ...namesIn(each)])).toEqual([
    ['Noises', 'A', 'B'],
    ['Noises', 'A', 'B'],
  ]);

  for (let step = 0; step < 7; step++) await game.press('Control+z');
  expect(await game.save()).toBe(start);
});

test('a dot is put in a wire, moved, branched from and taken out, and changes no value', async () => {
  const game = await openWith(three);
  const before = await gives(game);
  const [from, to] = [await outlet(game, 'A'), await inlet(game, 'Sum', 'a')];
  await doubleClick(game, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  await game.drag(card(game, 'Reroute'), { by: [0, 30] });
  await dragTo(game, await outlet(game, 'Reroute'), await inlet(game, 'Abs', 'source'));
  const { nodes } = await stored(game);
  const [dot] = nodes.sum.inputs;
  expect([nodes[dot].inputs, nodes.abs.inputs, await gives(game)]).toEqual([['a'], [dot], before]);
  expect(nodes[dot].position[1]).toBeGreaterThan(55);
  await game.press('Delete');
  expect((await stored(game)).nodes).toMatchObject({ sum: { inputs: ['a', 'b'] }, abs: { inputs: ['a'] } });
});

test('in a row of 100 nodes, F shows all, and search and the overview each go to one', async () => {
  const row = chain(99, (last) => ({ type: 'abs', inputs: [last] }));
  Object.assign(row.nodes.n70, { type: 'invert', name: 'Cliffs' });
  const game = await openWith(row, { viewport: { width: 1280, height: 720 } });
  const shown = () => game.page.locator('.noise-card').evaluateAll((all) => all.map(({ dataset }) => dataset.node));
  const overview = game.page.getByRole('img', { name: 'Overview' });
  for (const words of ['cliff', 'invert']) {
    await game.page.getByRole('listbox').hover({ position: { x: 20, y: 20 } });
    await game.press('Control+f');
    await pick(game, words);
    expect([(await shown()).sort(), await field(game, 'Name').inputValue()]).toEqual([['n69', 'n70', 'n71'], 'Cliffs']);
    await game.click(overview, { position: { x: 5, y: 38 } });
    expect(await shown()).toContain('n0');
    await game.press('Escape');
  }
  await game.drag(overview, { by: [61, 0] });
  expect(await shown()).toContain('n99');

  await game.press('f');
  const inView = await game.page.locator('.noise-board').evaluate((board) => {
    const { left, right } = board.getBoundingClientRect();
    const boxes = [...board.querySelectorAll('.noise-card')].map((each) => each.getBoundingClientRect());
    return boxes.filter((box) => box.left >= left && box.right <= right).length;
  });
  expect([inView, await overview.isVisible()]).toEqual([100, false]);
});

test('selected nodes become a graph, which is stepped into, exposes a setting, and unpacks again', async () => {
  const abs = { ...three.nodes.abs, type: 'scaleBias', name: 'Gain', params: { scale: 2 }, inputs: ['sum'] };
  const game = await openWith({ name: 'Land', nodes: { ...three.nodes, abs }, output: 'abs' });
  const before = await gives(game);
  const { Sum: picture } = await settled(game);
  await select(game, 'A', 'B');
  await game.press('Control+g');
  await game.page.getByText('both “A” and “B” are used outside').waitFor();
  await select(game, 'Sum', 'B', 'Gain');
  await game.press('Control+g');
  expect([Object.keys((await stored(game)).nodes).length, await gives(game)]).toEqual([2, before]);
  await card(game, 'Group').locator('[data-port="A"]').waitFor();

  await doubleClick(game, heading(game, 'Group'));
  // Inside, an input shows what the outer graph wires to it.
  expect((await settled(game)).Sum).toBe(picture);
  await select(game, 'Gain');
  await type(game, 'Scale', 4);
  expect(await gives(game)).toBe(2 * before);
  await choose(game, 'Expose', 'Scale');
  await game.click(button(game, 'Exposed: Scale'));
  await type(game, 'Shown as', 'Height');

  await game.click(button(game, 'Back to Land'));
  await type(game, 'Height', 8);
  expect([await gives(game), await card(game, 'Group').locator('.field').textContent()]).toEqual([
    4 * before,
    'Height8',
  ]);
  await heading(game, 'Group').hover();
  await game.press('Tab');
  expect(await field(game, 'Height').inputValue()).toBe('4');
  await game.page.getByText('“Land” sets its own “Height”').waitFor();
  await game.press('n');
  expect(await game.page.getByRole('menuitem', { name: /^(Land|Group)$/ }).count()).toBe(0);
  await game.press('Escape');
  await heading(game, 'Sum').hover();
  await game.press('Tab');

  await game.click(heading(game, 'Group'), { button: 'right' });
  await game.click(game.page.getByRole('dialog', { name: 'Selected nodes' }).getByRole('button', { name: 'Unpack' }));
  const types = Object.values((await stored(game)).nodes).map(({ type }) => type);
  expect([types.sort(), await gives(game)]).toEqual([['add', 'billow', 'perlin', 'scaleBias'], 4 * before]);
});

test('a graph’s inner graphs go along in its file, and with its nodes to a level that uses their ids otherwise', async () => {
  const game = await openWith(only('const'), { others: { inner: noisePresets.hills } });
  await game.press('n');
  await pick(game, 'hills');
  await game.press('o');
  await game.press('Control+c');
  const before = await gives(game);
  const { text } = await downloaded(game, () => game.click(button(game, 'JSON')));
  expect([before !== 0, (await compileNoise(JSON.parse(text))).at(0.3, 0.1, 0.7)]).toEqual([true, before]);

  const elsewhere = { land: only('const'), inner: only('const', { value: 7 }) };
  await loadGraphs(game, elsewhere, 'second');
  await game.press('Control+v');
  await game.press('o');
  expect(await gives(game)).toBe(before);

  await loadGraphs(game, elsewhere, 'third');
  await dropFile(game, 'Land.noise.json', text);
  await game.click(button(game, 'Use as “land”'));
  await game.click(button(game, 'Replace'));
  expect([await gives(game), (await graphIds(game)).length]).toEqual([before, 4]);
});

test('a player changes what a graph exposes, and what its node exposes of a graph that they can’t open', async () => {
  const settings = { lumps: { label: 'Bumps', node: 'a', param: 'lumpiness' } };
  const land = { nodes: { a: { type: 'graph', graph: 'hills' } }, output: 'a', settings };
  const game = await openWith(land, { page: 'noise.html?player&debug', others: { hills: noisePresets.hills } });
  const before = await gives(game);
  await type(game, 'Bumps', 0.4);
  expect([(await stored(game)).nodes.a.params, await gives(game)]).toEqual([
    { lumpiness: 0.4 },
    expect.not.closeTo(before),
  ]);
  await doubleClick(game, heading(game, 'Hills'));
  await game.page.getByText('doesn’t let players change that graph').waitFor();
});

test('the large preview follows the selection, flat or on a sphere, and a map that tiles is shown and exported so', async () => {
  const nodes = { rings: { type: 'spheres', name: 'Rings', params: { frequency: 0.1 } }, a: { type: 'const' } };
  const game = await openWith({ nodes, output: 'a' });
  const preview = game.page.getByLabel('Large preview');
  const later = (label) => expect.poll(() => game.frame().then(() => reading(game, label)));
  await select(game, 'Rings');
  await later('Highest').toBeGreaterThan(0.9);
  await game.click(button(game, 'Sphere'));
  await preview.hover();
  await later('Value').toBe(0.6);

  await game.click(button(game, 'Flat'));
  await game.click(button(game, 'Tile'));
  await expect.poll(() => preview.evaluate(({ width }) => width)).toBe(512);
  await game.press('o');
  await game.click(button(game, 'Height map'));
  await choose(game, 'Width', '256');
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.click(button(game, 'Export'))]);
  const { data } = PNG.sync.read(await readFile(await download.path()), { skipRescale: true });
  const jump = (a, b) => Math.abs(data[4 * (128 * 256 + a)] - data[4 * (128 * 256 + b)]);
  expect(jump(255, 0)).toBeLessThan(2 * jump(0, 1));
});

test('cut nodes are pasted with their settings and their output, here or in another graph', async () => {
  const settings = { size: { label: 'Size', node: 'a', param: 'frequency' } };
  const other = { name: 'Other', nodes: { a: { type: 'perlin', name: 'Own' } }, output: 'a', settings };
  const game = await openWith({ ...three, settings }, { others: { other } });
  const before = await gives(game);
  const warning = game.page.getByText('This graph has no output');
  async function exposed(id) {
    const { nodes, settings, output } = await stored(game, id);
    return [nodes[output]?.name, ...Object.values(settings).map(({ label, node }) => `${label}: ${nodes[node].name}`)];
  }
  await select(game, 'Sum');
  await game.press('Delete');
  await warning.waitFor();
  await game.press('Control+z');
  await select(game, 'A');
  await game.press('Control+a');
  await game.press('Control+x');
  await expect.poll(() => exposed('land')).toEqual([undefined]);
  await game.press('Control+v');
  await expect.poll(() => exposed('land')).toEqual(['Sum', 'Size: A']);
  expect([await gives(game), (await stored(game)).settings.size?.label, await warning.count()]).toEqual([
    before,
    'Size',
    0,
  ]);
  await game.press('Control+d');
  expect(await exposed('land')).toEqual(['Sum', 'Size: A']);

  await game.click(row(game, 'Other'));
  await select(game, 'Own');
  await game.press('Control+v');
  await expect.poll(() => exposed('other')).toEqual(['Own', 'Size: Own', 'Size 2: A']);
});

test('nodes of one type have one name each everywhere, and a graph made of some covers no other', async () => {
  const nodes = {
    a: { type: 'perlin', position: [0, 0] },
    b: { type: 'perlin', position: [200, 0] },
    abs: { type: 'abs', name: 'Abs', inputs: ['a'], position: [400, 0] },
  };
  const game = await openWith({ nodes, output: 'abs' });
  await select(game, 'Perlin 2');
  expect(await row(game, 'Perlin 2').getAttribute('aria-selected')).toBe('true');
  await select(game, 'Perlin', 'Abs');
  await game.press('Control+g');
  const made = await stored(game);
  const [x, y] = made.nodes[made.output].position;
  expect([x, Math.abs(y)]).toEqual([200, 128]);
});
