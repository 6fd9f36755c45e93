import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { manifest } from '../../scripts/entries.mjs';
import { useBrowser } from '../support/browser.js';
import { polyline } from '../support/curves.js';
import { button, dragAlongX, foldPanels, openEditor, row, slider } from '../support/editor.js';
import { at, hudLevel, showAtTrueSize } from '../support/hud.js';
import { peerFolders } from '../support/oldest.js';

const open = useBrowser();

const versionOf = (peers, name) => JSON.parse(readFileSync(join(peerFolders[peers](), name, 'package.json'))).version;
const recordsOf = (game, name) =>
  game.run(({ midplay: { document } }, name) => {
    const kind = document.kinds.find((kind) => kind.name === name);
    return document.ids(kind).map((id) => document.get(kind, id));
  }, name);
const add = (game, kind, records) => game.run(({ add }, given) => add(...given), [kind, records]);

async function dragBetween(game, ...points) {
  const [from, to] = await game.run(({ project }, points) => points.map(project), points);
  await game.drag(from, { by: [to[0] - from[0], to[1] - from[1]] });
}

/** Each tool's page, and a drag there with what must come of it. */
const tools = {
  async Values(start) {
    const game = await start('street.html');
    await game.drag(slider(game, 'Speed'), { by: [200, 0] });
    expect(await game.run(({ player }) => player.speed)).toBe(20);
  },
  async Objects(start) {
    const game = await start('street.html');
    await game.click(row(game, 'lamp'));
    await dragAlongX(game, [-6, 0, 0], 2);
    expect((await game.run(({ placeOf }) => placeOf('lamp')))[0]).toBeCloseTo(-4, 1);
  },
  async Curves(start) {
    const game = await start('building.html');
    const line = polyline([
      [-10, 0, 0],
      [10, 0, 0],
    ]);
    await add(game, 'curves', { row: { ...line, name: 'Row', rules: { trees: { prefabs: [{ id: 'tree' }] } } } });
    await game.click(row(game, 'Row'));
    await dragBetween(game, [-10, 0, 0], [-16, 0, 0]);
    const leftmost = await game.run(({ paths }) =>
      Math.min(...paths.instances().map(({ matrix }) => matrix.elements[12])),
    );
    expect(leftmost).toBeCloseTo(-16, 0);
  },
  async Rooms(start) {
    const game = await start('building.html');
    await add(game, 'rooms', { hall: { prefab: 'hub', position: [0, 0, 0] } });
    await game.frame();
    await game.click(await game.run(({ project }) => project([-2, 0, 2])));
    await dragBetween(game, [2.5, 0, 0], [10.5, 0, 0]);
    expect((await recordsOf(game, 'rooms'))[0].position[0]).toBeCloseTo(8, 0);
  },
  async HUD(start) {
    const game = await start('hud.html');
    const elements = {
      play: { type: 'button', ...at(100, 100, 200, 100) },
      health: { type: 'bar', value: 'health', ...at(100, 300, 200, 40) },
      volume: { type: 'slider', value: 'volume', ...at(100, 400, 200, 40) },
      map: { type: 'minimap', ...at(600, 400, 200, 200), map: { markers: { spot: { color: '#ff0000' } } } },
      muted: { type: 'checkbox', value: 'muted', ...at(100, 500, 200, 40) },
    };
    await game.run(({ midplay }, level) => midplay.loadLevel(level), hudLevel(elements));
    await game.run(({ ui }) => void ui.minimap.add('spot', { x: 0, z: 0 }));
    await showAtTrueSize(game);
    await foldPanels(game);
    await game.drag([200, 150], { by: [300, 0] });
    expect(await game.run(({ ui }) => ui.rectOf('play').x)).toBeCloseTo(400);
    const pixel = await game.pixels();
    expect([pixel(120, 150), pixel(420, 150)].map((rgb) => Math.max(...rgb) > 20)).toEqual([false, true]);
    expect(pixel(700, 500)).toEqual([255, 0, 0]);
  },
  async Noise(start) {
    const game = await start('noise.html');
    const graph = { nodes: { a: { type: 'perlin', name: 'A', position: [0, 0] } }, output: 'a' };
    await game.run(
      ({ midplay, noiseKind }, graph) => midplay.document.edit('Add', (tx) => tx.add(noiseKind, 'land', graph)),
      graph,
    );
    await game.frame();
    await game.drag(game.page.getByRole('option', { name: 'A', exact: true }), { by: [100, 0] });
    expect((await recordsOf(game, 'noise'))[0].nodes.a.position[0]).toBeGreaterThan(50);
  },
  async Planets(start) {
    const game = await start('planets.html');
    await game.click(button(game, 'Gas giant'));
    await game.page.waitForFunction(() => window.game.frame(0) ?? window.game.sky.isReady, null, { polling: 20 });
    await game.frame();
    expect(Math.max(...(await game.pixels())(700, 420))).toBeGreaterThan(40);
    const [x, y, z] = (await recordsOf(game, 'planets'))[0].position;
    await dragAlongX(game, [x - 0.6, y, z], 2);
    expect((await recordsOf(game, 'planets'))[0].position[0]).toBeCloseTo(x + 2, 1);
  },
  async Gradients(start) {
    const game = await start('gradients.html?length');
    await game.run(({ midplay, gradientKind }) => {
      const keys = ['#0000ff', '#ff0000'].map((color, time) => ({ time, color, step: 'constant' }));
      midplay.document.edit('Recolour', (tx) => tx.change(gradientKind, 'sea', { keys }));
    });
    await game.click(row(game, 'Sea'));
    await game.drag(button(game, 'Key 2'), { by: [-200, 0] });
    await foldPanels(game);
    const edge = (await recordsOf(game, 'gradients')).find(({ name }) => name === 'Sea').keys[1].time * 512;
    const pixel = await game.pixels();
    // One strip is drawn by three.js, and one by PixiJS.
    for (const y of [350, 450]) expect([pixel(edge - 5, y), pixel(edge + 5, y)].join(' ')).toBe('0,0,255 255,0,0');
  },
};

describe.each(['oldest', 'newest'])('on the %s peers', (peers) => {
  test.each(Object.keys(tools))('%s opens and takes a drag', async (tool) => {
    let game;
    const complaints = [];
    const prepare = (page) =>
      page.on('console', (message) => /THREE\.|PixiJS Dep/.test(message.text()) && complaints.push(message.text()));
    await tools[tool](async (address) => {
      game = await openEditor(await open(address, { peers, prepare }), tool);
      return game;
    });
    expect([await game.run(({ midplay }) => midplay.problems), complaints]).toEqual([[], []]);
  });

  test('the pages get those very versions', async () => {
    const game = await open('gradients.html', { peers });
    const [, revision] = versionOf(peers, 'three').split('.');
    expect(await game.run(({ versions }) => versions)).toEqual({ three: revision, pixi: versionOf(peers, 'pixi.js') });
  });
});

test('a PixiJS that can’t stretch a gradient over a shape says what to do', async () => {
  const warnings = [];
  const prepare = (page) => page.on('console', (message) => warnings.push(message.text()));
  await open('gradients.html', { peers: 'oldest', prepare });
  expect(warnings).toContainEqual(expect.stringMatching(/gradient "sea".*`length`/));
});

test('the oldest peers are the lower ends of the ranges that the package admits', () => {
  for (const [name, range] of Object.entries(manifest.peerDependencies)) {
    expect(range, name).toBe(`>=${versionOf('oldest', name)}`);
  }
});

test('with a renderer from a three.js that is too old, createMidplay names the version needed', async () => {
  const game = await open('street.html', { peers: 'oldest' });
  // As text, so that the test runner leaves the import to the browser.
  const starting = game.page.evaluate(`
    import('/tests/oldest/node_modules/three-too-old/build/three.module.js').then(({ WebGLRenderer }) => {
      const editor = { load: game.loadEditor, access: 'designer', renderer: new WebGLRenderer() };
      return game.createMidplay({ game: 'old', editor });
    })`);
  await expect(starting).rejects.toThrow('needs three.js 0.169 or newer, and this game has 0.160');
});
