import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, field, openEditor, type } from '../support/editor.js';

const open = useBrowser();
const at = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);
const eyeOf = (game) => game.run(({ midplay }) => midplay.editorCamera.position.toArray());
const near = (point) => point.map((part) => expect.closeTo(part, 1));

async function wheel(game, times, deltaY) {
  await game.page.mouse.move(640, 360);
  for (let turn = 0; turn < times; turn++) {
    const before = await game.run(
      ({ midplay: { editorCamera } }) => editorCamera.position.length() / editorCamera.zoom,
    );
    await game.page.mouse.wheel(0, deltaY);
    await game.page.waitForFunction((before) => {
      const { position, zoom } = window.game.midplay.editorCamera;
      return position.length() / zoom !== before;
    }, before);
  }
}

/** Flies for ten frames with these keys down, and gives the way that the camera went. */
async function fly(game, ...keys) {
  const before = await eyeOf(game);
  await game.drag([300, 600], { by: [0, 0], steps: 1, button: 'right', hold: true });
  for (const key of keys) await game.page.keyboard.down(key);
  await game.frame(10);
  for (const key of keys) await game.page.keyboard.up(key);
  await game.release('right');
  return (await eyeOf(game)).map((part, axis) => part - before[axis]);
}

describe('a game with fog and a far plane of 60', () => {
  /** Whether the magenta tower, 160 away, is in the picture in its own colour. */
  const showsTower = (game) =>
    game.run(({ shoot }) =>
      shoot().own.some((pixel) => (pixel & 0xff00) < 0x800 && (pixel & 0xff) > 150 && (pixel & 0xff0000) > 0x960000),
    );
  const fogOf = (game) => game.run(({ scene: { fog } }) => [fog.near, fog.far, fog.density]);

  test.each(['fog', 'fog=exp&copy', 'fog&ortho&way=reversed'])('shows whole after wheeling out: %s', async (search) => {
    const game = await open(`valley.html?${search}`);
    const fog = await fogOf(game);
    await openEditor(game, 'Objects');
    const programs = () => game.run(({ renderer }) => renderer.info.programs.length);
    const compiled = await programs();
    expect(await showsTower(game)).toBe(false);
    await wheel(game, 4, search.includes('ortho') ? 300 : 100);
    expect([await showsTower(game), await fogOf(game), await programs()]).toEqual([true, fog, compiled]);

    await game.press('z');
    expect(await showsTower(game)).toBe(false);
    await game.click(button(game, 'See through fog'));
    expect(await showsTower(game)).toBe(true);
  });

  test('shows its own fog in the inspector, and says why an edit of it can’t be seen', async () => {
    const game = await openEditor(await open('valley.html?fog'), 'Objects');
    await game.press('z');
    await game.click(game.page.getByRole('treeitem', { name: /^Scene/ }));
    expect(await field(game, 'Far').inputValue()).toBe('60');
    await type(game, 'Far', 40);
    await game.page.getByText('The camera is seeing through the fog').waitFor();
    await game.page.keyboard.press('Backquote');
    expect(await fogOf(game)).toEqual([10, 40, undefined]);
  });

  test('keeps its own fog and callbacks outside that render, however the frame ends', async () => {
    const game = await openEditor(await open('valley.html?fog'));
    await game.press('z');
    const seen = await game.run(async ({ midplay, scene, renderer, camera }) => {
      const seen = {};
      const crate = scene.getObjectByName('crate');
      const theirs = () => Object.assign(seen, { inTheirCallback: scene.fog.far });
      scene.onBeforeRender = theirs;
      const render = (midway) => {
        crate.onAfterRender = midway;
        midplay.update(0);
        seen.afterUpdate = scene.fog.far;
        renderer.render(scene, midplay.editorCamera);
      };
      scene.fog.far = 70;
      render(() => Object.assign(seen, { isThinned: scene.fog.far > 1000 }));
      seen.withoutOverlay = scene.fog.far;
      crate.onAfterRender = () => Object.assign(seen, { fromElsewhere: scene.fog.far });
      renderer.render(scene, camera.clone().translateX(1));
      await (async () => render(() => JSON.parse('')))().catch(() => {});
      seen.afterThrowing = scene.fog.far;
      render(() => midplay.dispose());
      return {
        ...seen,
        disposed: scene.fog.far,
        isUnhooked: scene.onBeforeRender === theirs && !Object.hasOwn(scene, 'onAfterRender'),
      };
    });
    const { isThinned, isUnhooked, ...fars } = seen;
    expect([isThinned, isUnhooked, Object.values(fars)]).toEqual([true, true, Array(6).fill(70)]);
  });
});

describe('up', () => {
  const problems = (game) => game.run(({ midplay }) => midplay.problems.map(({ message }) => message));
  /** The height of the camera's right-hand side, which is 0 while the horizon is level. */
  const rollOf = (game) => game.run(({ midplay }) => midplay.editorCamera.matrixWorld.elements[2]);

  test('with z up, the camera, the ground, sliding and building keep to it', async () => {
    const game = await openEditor(await open('valley.html?zUp'), 'Curves');
    expect(await fly(game, 'e')).toEqual(near([0, 0, 14 / 6]));
    await game.drag([300, 600], { by: [40, 10], button: 'right' });
    const [, , height] = await eyeOf(game);
    await game.page.keyboard.down('Alt');
    await game.drag([300, 600], { by: [60, 0] });
    await game.page.keyboard.up('Alt');
    expect([await rollOf(game), (await eyeOf(game))[2]]).toEqual([expect.closeTo(0, 5), expect.closeTo(height)]);

    await game.run(({ level }) => level.remove(...level.children.filter(({ isMesh }) => isMesh)) && 0);
    await game.press('n');
    for (const x of [-2, 4]) await game.click(await at(game, [x, 2, 0]));
    await game.press('Escape');
    const [from, to] = [await at(game, [4, 2, 0]), await at(game, [4, 6, 0])];
    await game.drag(from, { by: [to[0] - from[0], to[1] - from[1]] });
    const [{ knots }] = Object.values(JSON.parse(await game.save()).records.curves);
    expect(knots.map(({ position }) => position)).toEqual([near([-2, 0, -2]), near([4, 0, -6])]);

    expect(await problems(game)).toEqual([]);
    await game.click(button(game, 'Play from here'));
    expect(await game.run(({ plays }) => plays[0].point[2])).toBeCloseTo(0);
  });

  test('curves and rooms say so when their space isn’t upright', async () => {
    const game = await openEditor(await open('valley.html?zUp=default&unturned'));
    expect((await problems(game)).sort()).toEqual(
      ['curves', 'rooms'].map((name) => expect.stringMatching(`The ${name} tool builds with y up.*\\(0, 0, 1\\)`)),
    );
  });

  test('y stays up for a camera that looks straight down, or rolls with a car', async () => {
    const game = await openEditor(await open('valley.html'));
    for (const kind of ['from above', 'from above, with +z at the top', 'on a car', 'on a car, sharing its up']) {
      await game.run(({ THREE, midplay, scene }, kind) => {
        const camera = new THREE.PerspectiveCamera();
        if (kind.startsWith('from above')) {
          camera.up.set(0, 0, kind.includes('+z') ? 1 : -1);
          camera.translateY(20).lookAt(0, 0, 0);
        } else {
          scene.add(new THREE.Group().rotateZ(1.2).add(camera));
          if (kind.includes('sharing')) camera.up.applyQuaternion(camera.parent.quaternion);
        }
        midplay.setView({ camera });
      }, kind);
      await game.frame();
      expect([kind, await fly(game, 'e'), await problems(game)]).toEqual([kind, near([0, 14 / 6, 0]), []]);
    }
  });
});

test('Space flies fast without Shift, and a pinch zooms by as much as the fingers spread', async () => {
  const game = await openEditor(await open('valley.html'));
  await game.page.mouse.move(640, 360);
  // From the face of the crate that is under the pointer.
  const distance = async () => (await eyeOf(game))[2] - 1;
  await game.page.keyboard.down('Control');
  await wheel(game, 7, -10);
  await game.page.keyboard.up('Control');
  expect(await distance()).toBeCloseTo(15 / Math.exp(0.7), 1);

  // Safari's events, which Chromium can't be made to send.
  await game.page.locator('.cover').evaluate((stage) => {
    for (const [type, scale] of [
      ['gesturestart', 1],
      ['gesturechange', 0.8],
      ['gesturechange', 0.5],
      ['gestureend', 0.5],
    ]) {
      stage.dispatchEvent(Object.assign(new Event(type), { scale, clientX: 640, clientY: 360 }));
    }
  });
  expect(await distance()).toBeCloseTo(30 / Math.exp(0.7), 1);
  expect((await fly(game, 'Space', 'e'))[1]).toBeCloseTo((4 * 14) / 6);
});
