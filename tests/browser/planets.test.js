import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, choose, dragAlongX, field, openEditor, row, type } from '../support/editor.js';
import { space } from '../support/planets.js';
import { brightest, change, colorsAt, prepareWith, screenOf, settle, spots } from '../support/planets-page.js';

const open = useBrowser();

const visit = async (records = space()) => settle(await open('planets.html', { prepare: prepareWith(records) }));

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
  for (const label of ['Gas giant', 'Earth-like', 'Moon']) {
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
  expect(counts).toEqual([counts[0], counts[0], counts[0]]);
});

test('a click chooses the key of the spot, over a histogram of how much of the surface falls there', async () => {
  const records = space();
  records.gradients.surface.keys = ['#ff0000', '#ee0000', '#dd0000'].map((color, at) => ({ time: at / 2, color }));
  records.planets.giant.tilt = 0;
  const game = await openEditor(await visit(records));
  await game.click(await screenOf(game, [1.8, 0.3, 1.8]));
  expect(await field(game, 'Colour').inputValue()).toBe('#ee0000ff');
  await game.page.getByText('100% of the surface').waitFor();
  // The sea is what lies south of a plane just north of the equator.
  await game.click(await screenOf(game, spots.ocean));
  await expect.poll(() => game.frame().then(() => game.page.getByText(/^5[01]% of the surface/).count())).toBe(1);
  await type(game, 'Sea level', -1);
  await expect.poll(() => game.frame().then(() => game.page.getByText(/^(0%|None) of the surface/).count())).toBe(1);
});

const planetsIn = async (game) => JSON.parse(await game.save()).records.planets;

test.each([
  ['looks at the horizon', [0, 3, 12], [0, 3, 0]],
  ['looks straight down', [0, 30, 0.1], [0, 0, 0]],
])('new planets land in clear sky, apart from the level and each other, when the camera %s', async (_, from, at) => {
  const game = await visit({});
  await game.run(
    ({ THREE, scene, camera }, [from, at]) => {
      const box = (size, position) => {
        const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), new THREE.MeshBasicMaterial());
        scene.add(Object.assign(mesh, { name: 'Solid' }));
        mesh.position.set(...position);
      };
      box([200, 1, 200], [0, -0.5, 0]);
      box([1, 2, 1], [0, 1, 2]);
      box([8, 60, 8], [0, 30, -40]);
      camera.position.set(...from);
      camera.lookAt(...at);
    },
    [from, at],
  );
  await game.frame();
  await openEditor(game, 'Planets');
  for (const label of ['Moon', 'Gas giant']) {
    await game.click(button(game, label));
    const { position } = Object.values(await planetsIn(game)).find(
      ({ type }) => (type === 'gas') === (label !== 'Moon'),
    );
    const [x, y] = await screenOf(await settle(game), position);
    expect([x > 280, x < 1000, y > 40, y < 720]).toEqual([true, true, true, true]);
    const first = await game.run(({ THREE, midplay, scene }, position) => {
      const eye = midplay.editorCamera.position;
      const raycaster = new THREE.Raycaster(eye, new THREE.Vector3(...position).sub(eye).normalize());
      return raycaster.intersectObjects(scene.children).find(({ object }) => object.name !== 'Rings').object.name;
    }, position);
    expect(first).toBe('Globe');
  }
  const [a, b] = Object.values(await planetsIn(game)).map(({ position, radius, rings }) => ({
    position,
    reach: radius * (rings ? 2.2 : 1.1),
  }));
  for (const { position, reach } of [a, b]) {
    expect(position[1] - reach).toBeGreaterThan(2);
    // The game's camera sees 2,000 units.
    expect(Math.hypot(...position) + reach).toBeLessThan(2000);
  }
  expect(Math.hypot(...a.position.map((part, axis) => part - b.position[axis]))).toBeGreaterThan(a.reach + b.reach);
});

test('a change of type keeps what both share, adds what the new one needs, and can be changed back', async () => {
  const game = await openEditor(await visit());
  const before = (await planetsIn(game)).giant;
  await game.click(row(game, 'Giant'));
  await choose(game, 'Type', 'Terrestrial');
  const { type, terrain, ...kept } = (await planetsIn(await settle(game))).giant;
  expect({ ...kept, type: 'gas' }).toEqual(before);
  expect([type ?? 'terrestrial', Object.keys(terrain.biomes).length]).toEqual(['terrestrial', 4]);
  expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);
  const gradientCount = async () => Object.keys(JSON.parse(await game.save()).records.gradients).length;
  const count = await gradientCount();
  await choose(game, 'Type', 'Gas giant');
  expect(brightest((await colorsAt(await settle(game), [spots.surface]))[0])).toBe('r');
  await choose(game, 'Type', 'Terrestrial');
  expect(await gradientCount()).toBe(count);
});

test('a ring’s inner radius can’t pass its outer, and a name can’t be empty', async () => {
  const game = await openEditor(await visit());
  await game.click(row(game, 'Giant'));
  await type(game, 'Inner radius', 3);
  expect((await planetsIn(game)).giant.rings).toMatchObject({ inner: 1.99, outer: 2 });
  await type(game, 'Outer radius', 1.2);
  expect((await planetsIn(game)).giant.rings).toMatchObject({ inner: 1.99, outer: 2 });
  await type(game, 'Name', '  ');
  await game.page.getByText('It needs a name.').first().waitFor();
  expect([(await planetsIn(game)).giant.name, await field(game, 'Name').inputValue()]).toEqual(['Giant', 'Giant']);
});

test('a planet exports as a model, and as colour and height maps that wrap three’s sphere', async () => {
  const records = space();
  Object.assign(records.planets.world.terrain, {
    noise: 'rough',
    cliffSlope: 90,
    biomes: { tropics: { gradient: 'tropics' } },
  });
  const game = await openEditor(await visit(records));
  await game.click(row(game, 'World'));
  await game.click(button(game, 'Export'));
  await choose(game, 'Map size', '1024 × 512');
  async function save(label) {
    const [download] = await Promise.all([game.page.waitForEvent('download'), game.click(button(game, label))]);
    await game.frame();
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
  const [colour, height] = [await save('Colour map'), await save('Height map')];
  expect([colour.name, height.name]).toEqual(['World-colour.png', 'World-height.png']);
  const colors = PNG.sync.read(colour.bytes);
  const heights = PNG.sync.read(height.bytes, { skipRescale: true });
  expect([colors.width, colors.height, heights.width, heights.depth]).toEqual([1024, 512, 1024, 16]);
  const [, black, white] = /black is (\S+) units.* white is (\S+)\.$/.exec(
    await game.page.getByText('In the height map').innerText(),
  );

  const places = await game.run(({ THREE, sky }) => {
    const { position, uv } = new THREE.SphereGeometry(1, 2048, 1024).attributes;
    return Array.from({ length: 60 }, (_, step) => {
      // At the middle of a pixel.
      const vertex = (2 * (20 + step * 8) + 1) * 2049 + 2 * ((step * 373) % 1024) + 1;
      const pixel = Math.floor((1 - uv.getY(vertex)) * 512) * 1024 + Math.floor(uv.getX(vertex) * 1024);
      return { pixel, height: sky.heightAt('world', new THREE.Vector3().fromBufferAttribute(position, vertex)) };
    });
  });
  for (const { pixel, height } of places) {
    expect(brightest([...colors.data.subarray(4 * pixel, 4 * pixel + 3)])).toBe(height > 0 ? 'g' : 'b');
    expect(Number(black) + (heights.data[4 * pixel] / 65535) * (white - black)).toBeCloseTo(height, 2);
  }
  expect(new Set(places.map(({ height }) => height > 0)).size).toBe(2);
  expect((await save('GLB')).bytes.subarray(0, 4).toString()).toBe('glTF');
});
