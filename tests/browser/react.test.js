import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, field, openEditor, stored, type } from '../support/editor.js';

const open = useBrowser();
const at = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);
const set = async (game, state) => game.run(({ set }, state) => set(state), state).then(() => game.frame(3));
/** React commits in its own time, so each try steps a frame. */
const soon = (game, read) => expect.poll(() => game.frame().then(() => game.run(read)));
const boxes = (game) => soon(game, ({ boxes }) => boxes());
const made = ['-2,0 ff0000', '0,0 ff0000', '2,0 ff0000'];

describe.each([
  { versions: 'React 19 and Fiber 9', peers: 'newest' },
  { versions: 'React 18 and Fiber 8', peers: 'oldest' },
])('$versions', ({ peers }) => {
  async function edit(flags, tool) {
    const game = await open(`fiber.html?${flags}`, { peers });
    await boxes(game).toEqual(made);
    return openEditor(game, tool);
  }

  test('edits to unnamed meshes hold through a render, a reordering, Suspense and a reload', async () => {
    const game = await edit('', 'Objects');
    await game.click(await at(game, [2, 0, 0]));
    await type(game, 'Position y', 2);
    await field(game, 'Colour').fill('#00ff00');
    await game.press('Enter');
    await game.press('Control+d');
    await game.click(await at(game, [-2, 0, 0]));
    await game.press('Delete');
    const edited = ['0,0 ff0000', '2,2 00ff00', '3,2 00ff00'];
    await boxes(game).toEqual(edited);

    await set(game, {});
    await boxes(game).toEqual(edited);
    await set(game, { xs: [2, 5, 0, -2] });
    await boxes(game).toEqual([...edited, '5,0 ff0000']);
    await set(game, { xs: [-2, 0, 5, 2] });
    await boxes(game).toEqual([...edited, '5,0 ff0000']);
    await game.run(({ set }) => set({ wait: new Promise(() => {}) }));
    await boxes(game).not.toContain('0,0 ff0000');
    await set(game, { wait: undefined, xs: [-2, 0, 2] });
    await boxes(game).toEqual(edited);

    await stored(game);
    await game.reload();
    await boxes(game).toEqual(edited);
    expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);
  });

  test('each entity has a component, which an edit renders again and a respawn mounts afresh', async () => {
    const game = await open('fiber.html?coins', { peers });
    await soon(game, ({ cast }) => cast !== undefined).toBe(true);
    const write = (path, value) =>
      game.run(
        ({ midplay, entityKind }, given) => midplay.document.edit('Edit', (tx) => tx.set(entityKind, 'a', ...given)),
        [path, value],
      );
    const coins = () =>
      soon(game, ({ three }) => {
        const found = [];
        three().scene.traverse(({ name, parent, userData: { mount } }) => {
          if (!mount) return;
          window.firstMount ??= mount;
          found.push([name, parent.position.x, mount === window.firstMount]);
        });
        return found;
      });
    await write([], { type: 'coin', position: [3, 0, 0] });
    await coins().toEqual([['coin 1', 3, true]]);
    await write(['fields'], { worth: 5 });
    await coins().toEqual([['coin 5', 3, true]]);
    await game.run(({ cast }) => cast.respawn());
    await coins().toEqual([['coin 5', 3, false]]);
    await game.run(({ midplay, entityKind }) => midplay.document.edit('Delete', (tx) => tx.remove(entityKind, 'a')));
    await coins().toEqual([]);
  });

  test('a reordering undoes no edit, though no prop changes', async () => {
    const game = await edit('plain', 'Objects');
    for (const x of [-2, 0, 2]) {
      await game.click(await at(game, [x, 0, 0]));
      await type(game, 'Position y', 2);
    }
    await set(game, { xs: [2, 0, -2] });
    await boxes(game).toEqual(['-2,2 ff0000', '0,2 ff0000', '2,2 ff0000']);
  });

  test('unmounting a feature’s component takes its edits and its tool away, and a new level is loaded', async () => {
    const game = await edit('', 'Objects');
    await game.click(await at(game, [0, 0, 0]));
    await type(game, 'Position y', 2);
    await set(game, { isEditing: false });
    await boxes(game).toEqual(made);
    expect(await button(game, 'Objects').count()).toBe(0);
    await set(game, { isEditing: true });
    await boxes(game).toContain('0,2 ff0000');
    await set(game, { level: 'other' });
    await boxes(game).toEqual(made);
    await game.run(({ root }) => root.unmount());
    await expect.poll(() => game.page.locator('[data-midplay]').count()).toBe(0);
  });

  test('hooks follow tuning and pausing, in the canvas and outside it, and the clock stands while paused', async () => {
    const game = await edit(peers === 'oldest' ? 'outer&bridge' : 'outer', 'Values');
    const status = () => expect.poll(() => game.page.locator('#root output').textContent());
    const tuned = ({ three }) => {
      const { scale, material } = three().scene.getObjectByName('tuned');
      return [scale.x, material.color.getHexString()];
    };
    const framesSimulated = async (act) => {
      const seconds = () => game.run(({ heard }) => heard.seconds);
      const before = await seconds();
      await act();
      await game.frame(4);
      return Math.round(((await seconds()) - before) * 60);
    };
    await type(game, 'Size', 2);
    await type(game, 'Tint', '#00ffff');
    await soon(game, tuned).toEqual([2, '00ffff']);
    await status().toBe('paused 2');
    expect(await framesSimulated(() => set(game, {}))).toBe(0);
    expect(await framesSimulated(() => game.page.keyboard.press('Period'))).toBe(1);
    await status().toBe('paused 2');
    await game.press('Control+z');
    await soon(game, tuned).toEqual([2, '0000ff']);
    await game.press('Backquote');
    await status().toBe('running 2');
    expect(await framesSimulated(() => {})).toBe(4);

    // A new canvas has a new renderer and scene, and the same Midplay.
    await game.run((game) => Object.assign(game, { last: game.three().gl }).set({ canvas: 1 }));
    await soon(game, ({ last, three }) => three().gl !== last && three().scene.children.length).toBe(4);
    await game.frame(2);
    await openEditor(game, 'Objects');
    await game.click(await at(game, [0, 0, 0]));
    await type(game, 'Position y', 2);
    await boxes(game).toContain('0,2 ff0000');
  });

  test.each(['frameloop=demand', 'own'])(
    'the editor’s view is drawn and the game’s camera is unharmed: %s',
    async (flags) => {
      const game = await edit(flags, 'Objects');
      const camera = () =>
        game.run(({ three }) => JSON.stringify([three().camera.toJSON(), three().camera.matrixWorld]));
      const before = await camera();
      const colorAt = async (point) => (await game.pixels())(...point);
      const start = await at(game, [0, 0, 0]);
      await game.drag([620, 500], { by: [0, -20], button: 'middle' });
      await game.frame(2);
      expect([await colorAt(await at(game, [0, 0, 0])), await colorAt(start)]).toEqual([
        [255, 0, 0],
        [255, 255, 255],
      ]);
      await game.press('Backquote');
      await game.frame(3);
      expect([await colorAt(start), await camera()]).toEqual([[255, 0, 0], before]);
    },
  );

  test('on demand, an idle editor draws nothing, and an edit draws', async () => {
    const game = await edit('frameloop=demand', 'Values');
    const frames = () => game.frame(5).then(() => game.run(({ heard }) => heard.frames));
    // Fiber 8 draws one frame for each that was asked for, up to 60.
    await game.frame(60);
    const idle = await frames();
    expect(await frames()).toBe(idle);
    await type(game, 'Size', 3);
    expect(await frames()).toBeGreaterThan(idle);
    expect((await game.pixels())(...(await at(game, [-4, 1.2, 0])))).toEqual([0, 0, 255]);
  });
});
