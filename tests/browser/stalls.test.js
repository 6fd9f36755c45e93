import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, dragAlongX, openEditor } from '../support/editor.js';

const open = useBrowser();
const origin = (game) => game.run(({ screenOf }) => screenOf([0, 0, 0]));

/** From now on, notes in which frame each program is linked and first used, and how pixels are read. */
const watchDriver = (game) =>
  game.run((game) => {
    const gl = game.renderer.getContext();
    const seen = { frame: 0, programs: new Map(), reads: [] };
    const after = (owner, name, note) => {
      const own = owner[name];
      owner[name] = (...parts) => {
        const result = own.apply(owner, parts);
        note(...parts);
        return result;
      };
    };
    after(game, 'frame', () => seen.frame++);
    after(gl, 'linkProgram', (program) => seen.programs.set(program, { linked: seen.frame }));
    after(gl, 'useProgram', (program) => {
      if (seen.programs.has(program)) seen.programs.get(program).used ??= seen.frame;
    });
    after(gl, 'readPixels', (...parts) => seen.reads.push({ frame: seen.frame, blocks: parts[6] !== 0 }));
    game.seen = seen;
  });

/** Has the driver say that no shader is ready, until `game.isCompiled` is set. */
const slowDriver = (game) =>
  game.run((game) => {
    const { extensions } = game.renderer;
    const gl = game.renderer.getContext();
    const [{ has }, { getProgramParameter }, completionStatus] = [extensions, gl, 0x91b1];
    extensions.has = (name) => name === 'KHR_parallel_shader_compile' || has(name);
    gl.getProgramParameter = (program, name) =>
      name === completionStatus ? game.isCompiled === true : getProgramParameter.call(gl, program, name);
  });

const usedPrograms = (game) => game.run(({ seen }) => [...seen.programs.values()].filter((each) => 'used' in each));
const paintedTiles = ({ page }) =>
  page
    .locator('.tile canvas')
    .evaluateAll(
      (all) => all.filter((tile) => tile.getContext('2d').getImageData(0, 0, 128, 128).data.some(Boolean)).length,
    );

test.each(['newest', 'oldest'])(
  'the editor draws with no shader before it is ready, and paints one thumbnail a frame without waiting: %s',
  async (peers) => {
    const game = await open('valley.html', { peers });
    await watchDriver(game);
    await slowDriver(game);
    await openEditor(game, 'Curves');
    await game.click(await origin(game));
    await game.press('Shift+KeyO');
    // The gizmo can be dragged before it can be seen.
    await dragAlongX(game, [0, 0, 0], 2);
    expect((await game.run(({ placeOf }) => placeOf('crate')))[0]).toBeCloseTo(2, 1);
    await game.click(button(game, 'Curves'));
    await game.frame(3);
    expect([await usedPrograms(game), await paintedTiles(game)]).toEqual([[], 0]);

    await game.run((game) => Object.assign(game, { isCompiled: true }) && 0);
    const isPackBufferFree = ({ renderer, frame }) => {
      const gl = renderer.getContext();
      frame(0);
      return gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING) === null;
    };
    const paint = async () => {
      expect(await game.run(isPackBufferFree)).toBe(true);
      return paintedTiles(game);
    };
    await expect.poll(paint, { timeout: 20_000 }).toBeGreaterThanOrEqual(3);

    // The gizmo's, the outline's two, and a thumbnail's at the least.
    const used = await usedPrograms(game);
    expect(used.length).toBeGreaterThanOrEqual(4);
    expect(used.filter(({ linked, used }) => linked === used)).toEqual([]);
    const reads = await game.run(({ seen }) => seen.reads);
    expect(reads.filter(({ blocks }) => blocks)).toEqual([]);
    expect(new Set(reads.map(({ frame }) => frame)).size).toBe(reads.length);
  },
);

test('a game that renders on demand is asked for frames until the shaders are ready', async () => {
  const game = await open('street.html');
  await slowDriver(game);
  await openEditor(game);
  const asks = async () => {
    await game.frame(3);
    const before = await game.run(({ heard }) => heard.frames);
    await game.frame();
    return (await game.run(({ heard }) => heard.frames)) > before;
  };
  expect(await asks()).toBe(true);
  await game.run((game) => Object.assign(game, { isCompiled: true }) && 0);
  expect(await asks()).toBe(false);
});

test('the editor can be closed and opened again while it is being built', async () => {
  const game = await open('street.html');
  const wasBuilding = await game.run(async ({ midplay }) => {
    const first = midplay.open();
    const findRoot = () => document.querySelector('[data-midplay]')?.shadowRoot.querySelector('.overlay');
    await new Promise((done) =>
      new MutationObserver(() => findRoot() && done()).observe(document.body, { childList: true }),
    );
    const building = findRoot().matches('.opening');
    midplay.close();
    await first;
    await midplay.open();
    return building;
  });
  expect(wasBuilding).toBe(true);
  await game.click(button(game, 'Objects'));
  await game.click(await origin(game));
  await dragAlongX(game, [0, 0, 0], 2);
  expect((await game.run(({ placeOf }) => placeOf('crate')))[0]).toBeCloseTo(2, 1);
});
