import { readFile } from 'node:fs/promises';
import { compileNoise, noisePresets } from 'midplay/noise';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { skipDrawing } from '../support/demo.js';
import { button, downloaded, dropFile, field, find, openEditor, type } from '../support/editor.js';
import { centreOf } from '../support/game.js';
import { only, tutorial5 } from '../support/noise.js';
import {
  card,
  dragTo,
  inlet,
  outlet,
  pick,
  pictures,
  settled,
  stored,
  three,
  useBoard,
} from '../support/noise-board.js';

const { open, openWith } = useBoard();

const inputsOf = async (game, id) => (await stored(game)).nodes[id].inputs;
const knob = (game, label) => game.page.locator('.tp-lblv', { has: field(game, label) }).locator('.tp-txtv_k');

test('tutorial 5 can be built with the pointer, from an empty level', async () => {
  const game = await openEditor(await open('noise.html'));
  await game.click(game.page.getByRole('button', { name: 'Blank' }));
  await game.page.mouse.move(268, 420);
  await game.page.mouse.wheel(0, 200);
  async function add(spot, search, params = {}) {
    await game.page.mouse.dblclick(...spot);
    await pick(game, search);
    await set(params);
  }
  async function set(params) {
    for (const [label, value] of Object.entries(params)) await type(game, label, value);
  }
  await add([338, 460], 'billow', { Frequency: 2 });
  await dragTo(game, await outlet(game, 'Billow'), [438, 460]);
  await pick(game, 'scale');
  await set({ Scale: 0.125, Bias: -0.75 });
  await add([488, 560], 'ridged');
  await add([488, 660], 'perlin', { Frequency: 0.5, Persistence: 0.25 });
  await add([668, 560], 'select', { 'Upper bound': 1000, 'Lower bound': 0, Falloff: 0.125 });
  for (const [from, port] of [
    ['Scale and bias', 'outside'],
    ['Ridged', 'inside'],
    ['Perlin', 'control'],
  ]) {
    await dragTo(game, await outlet(game, from), await inlet(game, 'Select', port));
  }
  // The output has moved along with the wires.
  await dragTo(game, await outlet(game, 'Select'), [778, 560]);
  await game.click(game.page.getByRole('menuitem', { name: 'Turbulence' }));
  await set({ Frequency: 4, Power: 0.125 });

  const wanted = await compileNoise(tutorial5);
  const points = Array.from({ length: 20 }, (_, at) => [at * 0.37, 0, 1 + at * 0.11]);
  expect(await game.run(({ field }, points) => points.map((point) => field.at(...point)), points)).toEqual(
    points.map((point) => wanted.at(...point)),
  );
});

test('a drag redraws what is downstream and in view as it goes and undoes in one step; moving a node evaluates nothing', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      window.sent = [];
      Worker.prototype.postMessage = function (message) {
        if (message.plan) window.sent.push(message.plan.work);
        postMessage.call(this, message);
      };
    });
  const far = { type: 'abs', name: 'Far', inputs: ['a'], position: [9000, 0] };
  const game = await openWith(three, { prepare });
  await game.run(
    ({ midplay, noiseKind }, far) =>
      midplay.document.edit('Add', (tx) => tx.change(noiseKind, 'land', { nodes: { far } })),
    far,
  );
  // The large preview then stays on the output, whatever is selected.
  await game.click(game.page.locator('.tp-lblv', { hasText: 'Show selection' }).locator('.tp-ckbv_w'));
  const before = await settled(game);
  expect(before.A).not.toBe(before.Abs);
  await expect.poll(() => game.page.getByLabel('Large preview').evaluate(({ width }) => width)).toBe(256);
  expect(await game.run(() => window.sent.splice(0).length)).toBeGreaterThan(0);

  await game.drag(card(game, 'A'), { by: [30, 10] });
  expect((await stored(game)).nodes.a.position).toEqual([30, 10]);
  expect(await game.run(() => window.sent)).toEqual([]);

  await game.drag(knob(game, 'Frequency'), { by: [80, 0], hold: true });
  const changed = async () =>
    Object.entries(await pictures(game)).flatMap(([name, picture]) => (picture === before[name] ? [] : name));
  await expect.poll(async () => (await changed()).sort()).toEqual(['A', 'Sum']);
  expect(await game.run(({ graph }) => graph.nodes.a.params.frequency)).toBeGreaterThan(1.2);
  // Plans are told apart by their work: only those of A and Sum were sent, and not that of Far, which is out of view.
  expect(await game.run(() => [...new Set(window.sent)].sort((a, b) => a - b))).toEqual([6.5, 10.5]);
  await game.release();
  await game.press('Control+z');
  await expect.poll(changed).toEqual([]);
});

test('wires are split, rewired, cut and kept from looping, and all of it undoes', async () => {
  const game = await openWith(three);
  const start = await game.save();
  const [from, to] = [await outlet(game, 'A'), await inlet(game, 'Sum', 'a')];
  await dragTo(game, await centreOf(card(game, 'Abs')), [(from[0] + to[0]) / 2, from[1] - 25]);
  expect([await inputsOf(game, 'abs'), await inputsOf(game, 'sum')]).toEqual([['a'], ['abs', 'b']]);

  await dragTo(game, await outlet(game, 'Sum'), await inlet(game, 'Abs', 'source'));
  await game.page.getByText('That wire would make a cycle.').waitFor();
  await dragTo(game, await inlet(game, 'Sum', 'b'), await inlet(game, 'Abs', 'source'));
  expect([await inputsOf(game, 'abs'), await inputsOf(game, 'sum')]).toEqual([['b'], ['abs']]);

  await game.drag(await inlet(game, 'Sum', 'a'), { by: [0, 150], hold: true });
  await game.press('Escape');
  await game.release();
  expect(await inputsOf(game, 'sum')).toEqual(['abs']);
  await game.drag(await inlet(game, 'Sum', 'a'), { by: [0, 150] });
  await game.page.keyboard.down('Alt');
  await game.drag([from[0] + 30, from[1] - 30], { by: [0, 230] });
  await game.page.keyboard.up('Alt');
  expect([await inputsOf(game, 'abs'), await inputsOf(game, 'sum')]).toEqual([[], []]);

  for (let step = 0; step < 4; step++) await game.press('Control+z');
  expect(await game.save()).toBe(start);
});

test('a node is found, wired and unwired with the keys alone, and a loop is refused', async () => {
  const game = await openWith({ ...three, name: 'Land' });
  await find(game, 'land');
  await game.press('Control+f');
  await game.press('Escape');
  await game.page.getByRole('tree').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await game.press(key);
  await field(game, 'Input “source”').selectOption('Sum');
  expect(await inputsOf(game, 'abs')).toEqual(['sum']);
  await game.page.getByRole('tree').press('End');
  await game.frame();
  await field(game, 'Input “a”').selectOption('Abs');
  expect(await game.page.getByRole('alert').textContent()).toContain('cycle');
  await field(game, 'Input “b”').selectOption('Nothing');
  expect(await inputsOf(game, 'sum')).toEqual(['a']);
});

test('a box selects nodes, which duplicate with their wires, paste, tidy and delete', async () => {
  const game = await openWith(three);
  const count = async () => Object.keys((await stored(game)).nodes).length;
  await dragTo(game, [268, 420], await centreOf(card(game, 'Sum')));
  await game.press('Control+d');
  const copies = Object.entries((await stored(game)).nodes).filter(([id]) => !three.nodes[id]);
  const [[copyOfA], [, copyOfSum]] = ['A', 'Sum'].map((name) => copies.find(([, node]) => node.name === name));
  expect([copies.length, copyOfSum.inputs]).toEqual([2, [copyOfA, 'b']]);

  await game.press('Control+c');
  await game.click(button(game, 'Paste'));
  expect(await count()).toBe(8);
  await game.press('g');
  const spots = Object.values((await stored(game)).nodes).map(({ position }) => position);
  expect(
    spots.filter(([x, y]) => spots.filter(([u, v]) => Math.abs(x - u) < 144 && Math.abs(y - v) < 108).length > 1),
  ).toEqual([]);
  await game.press('Delete');
  expect(await count()).toBe(6);
});

test('the output moves on only to a node that a wire completes, and a chosen one stays', async () => {
  const game = await openWith({ nodes: { ...three.nodes, sum: { ...three.nodes.sum, inputs: [] } }, output: 'a' });
  async function wire(from, to, port) {
    await dragTo(game, await outlet(game, from), await inlet(game, to, port));
    return (await stored(game)).output;
  }
  expect([await wire('A', 'Sum', 'a'), await wire('B', 'Sum', 'b')]).toEqual(['a', 'sum']);
  await game.click(card(game, 'A'));
  await game.click(button(game, 'Make output'));
  expect([await wire('A', 'Sum', 'b'), await wire('A', 'Abs', 'source')]).toEqual(['a', 'a']);
});

test.for(['continents', 'mountains'])('no wire of the %s preset is laid out behind a card', async (name) => {
  const game = await openWith(noisePresets[name]);
  const hidden = await game.page.locator('.noise-board').evaluate((board) => {
    const cards = [...board.querySelectorAll('.noise-card')].map((each) => each.getBoundingClientRect());
    const isCovered = ({ x, y }) =>
      cards.some(({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom);
    return [...board.querySelectorAll('.wire')].map((wire) =>
      Array.from({ length: 49 }, (_, step) => wire.getPointAtLength((wire.getTotalLength() * (step + 1)) / 50))
        .map((point) => point.matrixTransform(wire.getScreenCTM()))
        .some(isCovered),
    );
  });
  expect(hidden).toEqual(Object.values(noisePresets[name].nodes).flatMap(({ inputs = [] }) => inputs.map(() => false)));
});

test('a node whose values all lie above 1 still shows its pattern', async () => {
  const raised = { type: 'scaleBias', name: 'Raised', params: { scale: 0.3, bias: 1.7 }, inputs: ['a'] };
  const game = await openWith({ nodes: { a: { type: 'perlin' }, raised }, output: 'raised' });
  await field(game, 'Colours').selectOption('Grey');
  await settled(game);
  const greys = await card(game, 'Raised')
    .locator('canvas')
    .evaluate((canvas) => new Set(canvas.getContext('2d').getImageData(0, 0, 144, 72).data).size);
  expect(greys).toBeGreaterThan(20);
});

test('“Use as” gives the game a copy of the open graph, under the name that it had', async () => {
  const game = await openWith({ ...three, name: 'Islands' });
  await game.click(button(game, 'New graph'));
  await game.click(button(game, 'Islands'));
  await game.page.getByRole('treeitem', { name: 'Islands 2' }).waitFor();
  await game.click(button(game, 'Use as “land”'));
  await game.click(button(game, 'Replace'));
  expect(await stored(game)).toMatchObject(noisePresets.islands);
});

test('a curve’s points drag, and a node that isn’t finite is flagged', async () => {
  const controlPoints = [-1, -0.5, 0.5, 1].map((input) => [input, input]);
  const nodes = {
    ...three.nodes,
    abs: { type: 'curve', params: { controlPoints }, inputs: ['a'], position: [420, 150] },
    sum: { ...three.nodes.sum, type: 'power' },
  };
  const game = await openWith({ ...three, nodes });
  await game.page.locator('[aria-invalid]').and(card(game, 'Sum')).waitFor();
  expect(await card(game, 'A').getAttribute('aria-invalid')).toBeNull();
  await game.click(card(game, 'Curve'));
  await game.drag(game.page.locator('.noise-points .point').nth(1), { by: [0, -65] });
  expect((await stored(game)).nodes.abs.params.controlPoints[1]).toEqual([
    expect.closeTo(-0.5, 1),
    expect.closeTo(0.5, 1),
  ]);
  await game.page.locator('.noise-points').dblclick({ position: { x: 145, y: 140 } });
  expect((await stored(game)).nodes.abs.params.controlPoints).toHaveLength(5);
});

test('the large preview reads, pans and zooms; a graph exports as JSON and a 16-bit PNG, and imports again', async () => {
  const game = await openWith(only('cylinders', { frequency: 0.1 }));
  const preview = game.page.getByLabel('Large preview');
  const reading = async (label) =>
    Number((await game.page.getByLabel(label, { exact: true }).textContent()).replace('−', '-') || NaN);
  await preview.hover();
  await expect.poll(() => reading('Value')).toBeCloseTo(1 - 0.4 * Math.hypot(0.37, 0.21), 1);

  await game.click(button(game, 'Height map'));
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.click(button(game, 'Export'))]);
  const png = PNG.sync.read(await readFile(await download.path()), { skipRescale: true });
  const levels = [...new Set(png.data.filter((_, at) => at % 4 === 0))].sort((a, b) => a - b);
  expect([png.width, png.height, png.depth, levels[0], levels.at(-1), levels.length > 30_000]).toEqual([
    1024,
    1024,
    16,
    0,
    65535,
    true,
  ]);

  await preview.hover();
  await game.page.mouse.wheel(0, -500);
  await expect.poll(() => game.frame().then(() => reading('Lowest'))).toBeCloseTo(1 - 0.4 * Math.hypot(1.37, 1.21), 1);
  await game.drag(preview, { by: [-120, 0] });
  await expect.poll(() => game.frame().then(() => reading('Highest'))).toBeLessThan(0.92);

  const { text } = await downloaded(game, () => game.click(button(game, 'JSON')));
  await dropFile(game, 'Rings.noise.json', `\uFEFF${text}`);
  await game.page.getByRole('treeitem', { name: 'Rings' }).waitFor();
  const graphs = Object.values(JSON.parse(await game.save()).records.noise);
  expect(graphs.map(({ nodes }) => nodes)).toEqual([JSON.parse(text).nodes, JSON.parse(text).nodes]);
  await dropFile(game, 'loop.json', JSON.stringify({ nodes: { a: { type: 'abs', inputs: ['a'] } } }));
  await game.page.getByText(/loop\.json can’t be read.*cycle/).waitFor();
});

test('workers give what the page does and end with Midplay; under a strict policy the page serves, and says so', async () => {
  const sample = (game) =>
    game.run(
      async ({ graphs }, graph) => [...(await graphs.sample(graph, { shape: 'cube', size: 6 })).values],
      tutorial5,
    );
  const game = await open('noise.html');
  const values = await sample(game);
  expect([game.page.workers().length > 0, await game.run(({ midplay }) => midplay.problems)]).toEqual([true, []]);
  await game.run(({ midplay }) => midplay.dispose());
  await expect.poll(() => game.page.workers().length).toBe(0);

  const prepare = (page) =>
    page.route('**/noise.html', async (route) =>
      route.fulfill({
        response: await route.fetch(),
        headers: { 'content-type': 'text/html', 'content-security-policy': "script-src 'self'" },
      }),
    );
  const strict = await open('noise.html', { prepare });
  expect(await sample(strict)).toEqual(values.map((value) => expect.closeTo(value, 4)));
  expect(await strict.run(({ midplay }) => midplay.problems.map(({ message }) => message))).toEqual([
    expect.stringContaining('WebAssembly'),
    expect.stringContaining('workers'),
  ]);
});

test('the demo’s ground, courier and props follow a drag; a new level is flat until the overlay gives it hills', async () => {
  const game = await open('/demo-game/index.html?manual');
  const survey = () =>
    game.run(({ world, player, paths }) => {
      const drop = (x, y, z) => y - world.ground.heightAt(x, z);
      const props = paths.instances().map(({ matrix }) => matrix.elements.slice(12, 15));
      return {
        courier: player.position.y,
        isOnGround: Math.abs(drop(...player.position.toArray())) < 1e-3,
        props: props.reduce((sum, [, y]) => sum + y, 0),
      };
    });
  await game.run(({ world, player }) => player.placeAt({ x: 41, y: world.ground.heightAt(41, 61), z: 61 }));
  await skipDrawing(game);
  await openEditor(game, 'Noise');
  const before = await survey();
  await game.click(card(game, 'Swells'));
  await game.drag(knob(game, 'Frequency'), { by: [60, 0], hold: true });
  const during = await survey();
  expect([during.isOnGround, during.courier === before.courier, during.props === before.props]).toEqual([
    true,
    false,
    false,
  ]);
  await game.release();

  await game.run(({ midplay }) => midplay.loadLevel({ format: 'midplay', version: 1, game: 'moonpost', id: 'fresh' }));
  await game.frame();
  expect(await survey()).toEqual({ courier: 0, isOnGround: true, props: 0 });
  for (const name of ['Terrain', 'Another landscape', 'Hills']) await game.click(button(game, name).first());
  expect((await survey()).courier).not.toBe(0);
});
