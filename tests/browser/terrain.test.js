import { describe, expect, test } from 'vitest';
import { png } from '../support/asset-files.js';
import { useBrowser, webGpuArgs } from '../support/browser.js';
import { button, field, openEditor, stored, type } from '../support/editor.js';
import { validated } from '../support/export.js';
import { heightAt, openBrush, recordOf, spotOf, sweep, withTerrain } from '../support/land.js';

const open = useBrowser();
const openWithGpu = useBrowser(webGpuArgs);
const start = async (brush, fields) => openBrush(await withTerrain(await open('land.html'), fields), brush);

describe('brushes', () => {
  test('a stroke is one undo step, is the same however many frames it took, and survives a reload', async () => {
    const game = await start('Raise');
    const before = await game.save();
    const ground = await heightAt(game, [0, 0]);
    await game.drag([520, 360], { by: [240, 0], steps: 1 });
    const quick = await game.save();
    expect(await heightAt(game, [0, 0])).toBeGreaterThan(ground + 2);
    await game.press('Control+z');
    expect(await game.save()).toBe(before);

    await game.drag([520, 360], { by: [15, 0], hold: true });
    for (let x = 550; x <= 760; x += 35) {
      await game.page.mouse.move(x, 360);
      await game.frame();
    }
    await game.release();
    expect(await game.save()).toBe(quick);

    await game.drag([520, 420], { by: [100, 0], hold: true });
    await game.press('Escape');
    await game.page.mouse.move(700, 420);
    await game.release();
    expect(await game.save()).toBe(quick);
    await stored(game);
    await game.reload();
    expect(await game.save()).toBe(quick);
  });

  test('each brush does what it says, and Erase takes it all back', async () => {
    const game = await start('Lower');
    const before = await recordOf(game);
    const heights = (...places) => Promise.all(places.map((place) => heightAt(game, place)));
    const [middle] = await heights([0, 0]);
    await type(game, 'Strength', '1');
    await type(game, 'Falloff', '0');
    await type(game, 'Brush size', '16');
    await game.click(await spotOf(game, [0, 0]));
    const [sunk, rim, outside] = await heights([0, 0], [6, 0], [10, 0]);
    expect(sunk).toBeCloseTo(middle - 0.8, 1);

    await game.click(button(game, 'Smooth'));
    await sweep(game, [8, -4], [8, 4]);
    const [smoothRim, smoothOutside] = await heights([6, 0], [10, 0]);
    expect(smoothOutside - smoothRim).toBeLessThan(outside - rim - 0.2);

    await game.press('i');
    await sweep(game, [-12, 0], [12, 0]);
    const flat = await heights([-10, 2], [0, -2], [10, 2]);
    expect(Math.max(...flat) - Math.min(...flat)).toBeLessThan(0.01);

    const layers = () => game.run(({ land }) => [1, 2].map((layer) => land.layerAt(layer, 0, 0)));
    await game.click(button(game, 'Paint'));
    await sweep(game, [-5, 0], [5, 0]);
    expect(await layers()).toEqual([1, 0]);
    await game.click(button(game, 'Dirt'));
    await sweep(game, [-5, 0], [5, 0]);
    expect(await layers()).toEqual([0, 1]);

    await game.click(button(game, 'Hole'));
    await game.click(await spotOf(game, [0, 0]));
    expect(await heights([1, 1], [13, 1])).toEqual([undefined, expect.any(Number)]);

    await game.click(button(game, 'Erase'));
    for (let count = 0; count < 7; count++) await game.press('BracketRight');
    await game.click(await spotOf(game, [0, 0]));
    expect(await recordOf(game)).toEqual(before);
  });

  test('a pen’s pressure scales a stroke', async () => {
    const game = await start('Raise', { graph: '' });
    const session = await game.page.context().newCDPSession(game.page);
    for (const [place, force] of [
      [[-20, 0], 0.25],
      [[20, 0], 1],
    ]) {
      const [x, y] = await spotOf(game, place);
      for (const type of ['mousePressed', 'mouseReleased']) {
        await session.send('Input.dispatchMouseEvent', {
          type,
          x,
          y,
          force,
          button: 'left',
          clickCount: 1,
          pointerType: 'pen',
        });
      }
      await game.frame();
    }
    expect((await heightAt(game, [20, 0])) / (await heightAt(game, [-20, 0]))).toBeCloseTo(4, 0);
  });

  test('strokes in two tabs both hold, and another cell keeps them where they are', async () => {
    const game = await start('Raise', { graph: '' });
    await stored(game);
    const other = await openBrush(await open('land.html', { beside: game }), 'Lower');
    await sweep(game, [-40, 30], [-30, 30]);
    await sweep(other, [30, 30], [40, 30]);
    const heightsIn = async (tab) => {
      await tab.frame();
      return Promise.all([heightAt(tab, [-35, 30]), heightAt(tab, [35, 30])]);
    };
    for (const tab of [game, other])
      await expect.poll(async () => (await heightsIn(tab)).map(Math.sign)).toEqual([1, -1]);

    const before = await heightsIn(game);
    await field(game, 'Cell').selectOption({ label: '1' });
    const after = await heightsIn(game);
    expect((await recordOf(game)).cell).toBe(1);
    for (const index of [0, 1]) expect(after[index]).toBeCloseTo(before[index], 1);
  });
});

test('props and rooms are placed on it, even from so far off that it is drawn coarsely', async () => {
  const game = await withTerrain(await open('land.html'), { size: 1024, featureSize: 12 });
  await game.run(({ camera }) => {
    camera.position.set(0, 500, 200);
    camera.lookAt(0, 0, 0);
  });
  await openEditor(game, 'Props');
  await game.click(button(game, 'crate'));
  await game.click(await spotOf(game, [33, 21]));
  await game.click(button(game, 'Rooms'));
  await game.click(button(game, 'hut'));
  await game.page.mouse.move(...(await spotOf(game, [-60, 0])));
  await game.frame();
  await game.click(await spotOf(game, [-61, 0]));
  const { props, rooms } = JSON.parse(await game.save()).records;
  const [[x, y, z], room] = [props, rooms].map((all) => Object.values(all)[0].position);
  expect(Math.abs(y)).toBeGreaterThan(0.1);
  expect(y).toBeCloseTo(await heightAt(game, [x, z]), 1);
  expect(Math.abs(room[1] - (await heightAt(game, [room[0], room[2]])))).toBeLessThan(5);
  expect(room[1]).not.toBe(0);
});

/** A flat white terrain with a cliff whose shadow falls east, a pit of water, and a patch with a red texture. */
async function dress(game) {
  await withTerrain(game, { graph: '', size: 256, water: { level: -2 }, slopeGradient: '' });
  await game.run(
    async ({ midplay, terrainKind, TileDraft, library }, picture) => {
      const tilesOf = (patches) => {
        const draft = new TileDraft({});
        for (const [column, row, value] of patches) {
          for (let at = 0; at < 100; at++) draft.set(column + (at % 10), row + Math.floor(at / 10), value);
        }
        return draft.changes();
      };
      const texture = await library.add(Uint8Array.from(picture), 'red.png');
      midplay.document.edit('Dress', (tx) =>
        tx.change(terrainKind, 'land', {
          sculpt: tilesOf([
            [-20, 0, 128 * 20],
            [10, 10, -128 * 9],
          ]),
          paint: { 2: tilesOf([[-5, 15, 255]]) },
          layers: { 2: { texture } },
        }),
      );
      await library.ready();
    },
    [...png(4, 4, [255, 0, 0])],
  );
  await game.frame(2);
  return game;
}

test.each([
  ['WebGLRenderer', 'newest'],
  ['WebGPURenderer', 'newest'],
  ['WebGLRenderer', 'oldest'],
])(
  'under %s, on the %s three.js, it takes light, shadow and fog, and shows textures and water',
  async (renderer, peers) => {
    const game = await dress(
      await (renderer === 'WebGPURenderer' ? openWithGpu('land.html?webgpu', { peers }) : open('land.html', { peers })),
    );
    const coloursAt = async (...places) => {
      await game.frame(2);
      const colourAt = await game.pixels();
      return Promise.all(places.map(async (place) => colourAt(...(await spotOf(game, place)))));
    };
    const [lit, shaded, painted, wet] = await coloursAt([30, 0], [-15, 2], [0, 40], [29, 29]);
    expect(lit[1]).toBeGreaterThan(Math.max(lit[0], lit[2]) + 20);
    expect(shaded[1]).toBeLessThan(lit[1] - 25);
    expect(painted[0]).toBeGreaterThan(painted[1] + 120);
    expect(wet[2]).toBeGreaterThan(wet[0] + 50);

    await game.run(({ scene }) => void Object.assign(scene.fog, { near: 1, far: 2 }));
    for (const [, , blue] of await coloursAt([30, 0], [0, 40])) expect(blue).toBeGreaterThan(235);
  },
);

test('it is exported whole at the finest detail, with its texture and its water', async () => {
  const game = await dress(await open('land.html'));
  const bytes = Buffer.from(
    await game.run(async ({ midplay, exportGlb }) => (await exportGlb(midplay)).toBase64()),
    'base64',
  );
  const { meshes, accessors, materials } = await validated(bytes);
  const trianglesOf = (name) =>
    meshes
      .flatMap(({ primitives }) => primitives)
      .filter(({ material }) => materials[material].name === name)
      .reduce((sum, { indices }) => sum + accessors[indices].count / 3, 0);
  expect(trianglesOf('Terrain')).toBe(2 * 128 ** 2);
  expect(trianglesOf('Water')).toBe(2 * 11 ** 2 - 2);
  expect(materials.find(({ name }) => name === 'Terrain layer 2').pbrMetallicRoughness.baseColorTexture).toBeDefined();
});
