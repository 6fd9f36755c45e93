import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, dragAlongX, field, openEditor, row } from '../support/editor.js';
import { space } from '../support/planets.js';

const open = useBrowser();

async function settle(game) {
  await game.frame();
  await game.page.waitForFunction(() => window.game.sky.isReady, null, { polling: 20 });
  await game.frame();
  return game;
}
const prepareWith = (records) => (page) => page.addInitScript((records) => Object.assign(window, { records }), records);
const visit = async (records = space()) => settle(await open('planets.html', { prepare: prepareWith(records) }));
const change = (game, kind, id, fields) =>
  game.run(
    ({ midplay, kinds, frame }, [kind, id, fields]) => {
      midplay.document.edit('Change', (tx) => tx.change(kinds[kind], id, fields));
      frame(0);
    },
    [kind, id, fields],
  );

const spots = { ocean: [-6, -1, 2.6], tropics: [-6, 1, 2.7], surface: [1.8, 0, 1.8], ring: [4, 0, 0] };
const screenOf = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);
async function colorsAt(game, points = Object.values(spots)) {
  const pixel = await game.pixels();
  return (await Promise.all(points.map((point) => screenOf(game, point)))).map((at) => pixel(...at));
}
const brightest = (color) => 'rgb'[color.indexOf(Math.max(...color))];

test('each use changes with its own gradient on the next frame, with no new geometry or shader', async () => {
  const game = await visit();
  const work = await game.page.evaluateHandle(() => {
    const gl = window.game.renderer.getContext();
    const calls = { compileShader: 0, bufferData: 0, bufferSubData: 0, texSubImage2D: 0 };
    for (const name of Object.keys(calls)) {
      const call = gl[name].bind(gl);
      gl[name] = (...given) => ++calls[name] && call(...given);
    }
    return calls;
  });
  let before = await colorsAt(game);
  expect(before.map(brightest).join('')).toBe('bgrr');
  for (const use of Object.keys(spots)) {
    await change(game, 'gradientKind', use, { keys: [{ time: 0, color: '#ff00ff' }] });
    const after = await colorsAt(game);
    expect(Object.keys(spots).filter((_, at) => `${after[at]}` !== `${before[at]}`)).toEqual([use]);
    before = after;
  }
  expect(await work.jsonValue()).toEqual({ compileShader: 0, bufferData: 0, bufferSubData: 0, texSubImage2D: 4 });
});

test('land takes its biome, its cliffs and, however high, its last key', async () => {
  const game = await visit();
  const [[r, g, b]] = await colorsAt(game, [[-6.2, 2.6, 1.6]]);
  expect([r > 100, g, b]).toEqual([true, r, r]);
  const land = async () => brightest((await colorsAt(await settle(game), [[-6, 1.3, 2.8]]))[0]);
  await change(game, 'gradientKind', 'tropics', {
    keys: ['#00ff00', '#00ff00', '#ff0000'].map((color, index) => ({ time: index / 2, color })),
  });
  expect(await land()).toBe('g');
  await change(game, 'noiseKind', 'north', { nodes: { height: { params: { scale: 200 } } } });
  expect(await land()).toBe('r');
  await change(game, 'planetKind', 'world', { terrain: { cliffColor: '#0000ff', cliffSlope: 10 } });
  expect(await land()).toBe('b');
});

test('rings take the planet’s shadow, and pass before and behind it', async () => {
  const game = await visit();
  const [lit, shadowed] = await colorsAt(game, [spots.ring, [-1.5, 0, 0]]);
  expect([lit[1] > 150, shadowed]).toEqual([true, [0, 0, 0]]);
  await change(game, 'planetKind', 'giant', { tilt: 15 });
  const [near, far] = await colorsAt(game, [
    [1.5, -0.78, 2.9],
    [1.5, 0.78, -2.9],
  ]);
  expect([near[1] > 150, far[0] > 100, far[1] < 60]).toEqual([true, true, true]);
});

test('planets follow the game’s light, fog and tone mapping, and glow at the rim', async () => {
  const game = await visit();
  const look = async (script, point = spots.surface) => {
    await game.run(script);
    await game.frame();
    return (await colorsAt(game, [point]))[0];
  };
  const plain = await look(() => {});
  const mapped = await look(
    ({ renderer, THREE }) => void Object.assign(renderer, { toneMapping: THREE.ReinhardToneMapping }),
  );
  expect(mapped[0]).toBeLessThan(plain[0] - 20);

  const beyondRim = [-3.75, -0.6, 0.5];
  expect(await look(() => {}, beyondRim)).toEqual([0, 0, 0]);
  await change(game, 'planetKind', 'world', { atmosphere: { strength: 2, height: 0.4 } });
  expect((await look(() => {}, beyondRim))[2]).toBeGreaterThan(30);

  expect(await look(({ sun }) => void sun.position.negate())).toEqual([0, 0, 0]);
  expect(await look(({ scene, THREE }) => void Object.assign(scene, { fog: new THREE.Fog('#00ff00', 1, 2) }))).toEqual([
    0, 255, 0,
  ]);
  await change(game, 'planetKind', 'giant', { fog: false });
  expect(await look(() => {})).toEqual([0, 0, 0]);
});

test('a click on the ocean opens its gradient, and the ocean changes while a key is dragged', async () => {
  const records = space();
  records.gradients.ocean.keys = ['#0000ff', '#ff0000'].map((color, time) => ({ time, color, step: 'constant' }));
  const game = await openEditor(await visit(records));
  await game.click(await screenOf(game, spots.ocean));
  expect(await field(game, 'Colour').inputValue()).toBe('#0000ffff');
  await game.drag(button(game, 'Key 2'), { by: [-255, 0], hold: true });
  expect(brightest((await colorsAt(game))[0])).toBe('r');
  await game.release();

  await field(game, 'Ambient').scrollIntoViewIfNeeded();
  const isInView = () =>
    button(game, 'Key 2').evaluate((key) => {
      const { x, y, width, height } = key.getBoundingClientRect();
      return key.getRootNode().elementFromPoint(x + width / 2, y + height / 2) === key;
    });
  expect(await isInView()).toBe(false);
  await game.click(await screenOf(game, spots.ocean));
  expect(await isInView()).toBe(true);

  await game.click(await screenOf(game, [3.2, -2.2, 0]));
  expect(await field(game, 'Colour').inputValue()).toBe('#ffff00ff');
  await game.click(button(game, 'Gradients'));
  await game.click(row(game, 'Gradient').first());
  await game.click(button(game, 'Planet “World”'));
  expect(await field(game, 'Radius').inputValue()).toBe('3');
});

test('a click opens the gradient that is drawn there, under the gizmo and across a wandering border', async () => {
  const records = space();
  records.gradients.ice.keys[0].color = '#ff0000';
  const { world } = records.planets;
  Object.assign(world, { seed: 7, position: [-2, 0, 0] });
  Object.assign(world.terrain, { noise: 'plain', relief: 0, borderNoise: 45, borderBlend: 0 });
  world.terrain.biomes.ice.latitude = 20;
  records.noise.plain = { nodes: { height: { type: 'const', params: { value: 0.5 } } }, output: 'height' };
  const game = await visit({ ...records, planets: { world } });
  const pixel = await game.pixels();
  const grid = [-1.6, -0.8, 0, 0.8, 1.6].flatMap((x) => [-1.2, -0.6, 0, 0.6, 1.2].map((y) => [x - 2, y, 2.2]));
  // A pixel on a border shows either side.
  const isInland = ([x, y]) =>
    new Set([-2, 0, 2].flatMap((dx) => [-2, 0, 2].map((dy) => brightest(pixel(x + dx, y + dy))))).size === 1;
  const places = (await Promise.all(grid.map((point) => screenOf(game, point)))).filter(isInland);
  const drawn = places.map((place) => ({ r: '#ff0000ff', g: '#00ff00ff' })[brightest(pixel(...place))]);
  expect([places.length > 12, new Set(drawn).size]).toEqual([true, 2]);

  await openEditor(game);
  const opened = [];
  for (const place of places) {
    await game.click(place);
    opened.push(await field(game, 'Colour').inputValue());
  }
  expect(opened).toEqual(drawn);
});

test('a new planet comes with all that it needs in one undo step, moves by the gizmo and leaves nothing', async () => {
  const game = await openEditor(await visit({}), 'Planets');
  const empty = await game.save();
  const memory = () => game.run(({ renderer }) => renderer.info.memory.textures);
  const counts = [];
  for (const label of ['Gas giant', 'Earth-like']) {
    await game.click(button(game, label));
    await settle(game);
    expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);
    expect(Math.max(...(await game.pixels())(700, 420))).toBeGreaterThan(40);
    if (label === 'Gas giant') {
      const position = async () => Object.values(JSON.parse(await game.save()).records.planets)[0].position;
      const [x, y, z] = await position();
      await dragAlongX(game, [x - 0.6, y, z], 2);
      expect((await position())[0]).toBeCloseTo(x + 2, 1);
      await game.press('Control+z');
    }
    await game.press('Control+z');
    expect(await game.save()).toBe(empty);
    counts.push(await memory());
  }
  expect(counts[1]).toBe(counts[0]);
});

test('under WebGPURenderer, planets hide and say why', async () => {
  const game = await open('planets.html?way=webgpu', { prepare: prepareWith(space()) });
  await game.frame();
  expect(await game.run(({ midplay, sky }) => [sky.root.visible, midplay.problems[0].message])).toEqual([
    false,
    expect.stringContaining('WebGPURenderer can’t draw'),
  ]);
});
