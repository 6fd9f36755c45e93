import { expect, test } from 'vitest';
import { useBrowser, webGpuArgs } from '../support/browser.js';
import { button, field, openEditor, row } from '../support/editor.js';
import { space } from '../support/planets.js';
import { brightest, change, colorsAt, prepareWith, screenOf, settle, spots } from '../support/planets-page.js';

const openers = { WebGL: useBrowser(), WebGPU: useBrowser(webGpuArgs) };
const renderers = Object.keys(openers);

async function visit(renderer, records) {
  const fetched = [];
  async function prepare(page) {
    page.on('request', (request) => fetched.push(request.url()));
    await prepareWith(records)(page);
  }
  const game = await openers[renderer](`planets.html${renderer === 'WebGPU' ? '?way=webgpu' : ''}`, { prepare });
  await game.run(({ renderer }) => renderer.setSize(320, 180, false));
  return Object.assign(await settle(game), { fetched });
}

/** A world of radius 10,000 whose shore runs along its equator, with the land to the north. */
function large(terrain = {}) {
  const records = space();
  const { world } = records.planets;
  Object.assign(world, { position: [0, 0, 0], radius: 10_000, detail: 64, atmosphere: {} });
  Object.assign(world.terrain, { seaLevel: -0.016, ...terrain });
  return { ...records, planets: { world } };
}

/** Stands the game's camera over the shore, and turns it up from the horizon by radians. It looks east. */
const stand = (game, height, pitch, aside = 0) =>
  game.run(
    ({ THREE, camera, sky }, [height, pitch, aside]) => {
      let [south, north] = [-0.1, 0.1];
      const heightAt = (y) => sky.heightAt('world', { x: 0, y, z: 1 });
      while (north - south > 1e-12) {
        if (heightAt((south + north) / 2) > 0) north = (south + north) / 2;
        else south = (south + north) / 2;
      }
      camera.up.set(0, north, 1).normalize();
      camera.position.copy(camera.up).multiplyScalar(10_000 + height);
      camera.lookAt(new THREE.Vector3(1, 0, 0).add(camera.position));
      camera.rotateX(pitch).translateX(aside);
      Object.assign(camera, { far: 100_000 }).updateProjectionMatrix();
    },
    [height, pitch, aside],
  );

const grid = Array.from({ length: 32 * 18 }, (_, at) => [22 + (at % 32) * 40, 22 + Math.floor(at / 32) * 40]);
const pictureOf = async (game) => {
  const pixel = await (await settle(game)).pixels();
  return grid.flatMap((at) => pixel(...at));
};
const meanGap = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;

test('planets look the same under both renderers, from orbit and from the ground, and WebGL fetches no nodes', async () => {
  const records = space();
  Object.assign(records.planets.world, { atmosphere: { height: 0.3 } });
  Object.assign(records.planets.world.terrain, { noise: 'rough', clouds: 0.5 });
  Object.assign(records.planets.giant, { tilt: 30, gas: { surface: 'bands' } });
  records.gradients.bands = { keys: ['#803010', '#f0e0c0', '#2050a0'].map((color, at) => ({ time: at / 2, color })) };
  records.gradients.ring.keys.push({ time: 1, color: '#ffffff00' });
  const pictures = {};
  for (const renderer of renderers) {
    const game = await visit(renderer, records);
    const orbit = await pictureOf(game);
    await change(game, 'planetKind', 'world', large({ noise: 'north', clouds: 0.5 }).planets.world);
    await stand(game, 30, -0.05);
    pictures[renderer] = { orbit, ground: await pictureOf(game) };
    expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);
    expect(game.fetched.some((url) => /nodes|webgpu\.js/.test(url))).toBe(renderer === 'WebGPU');
  }
  const { WebGL, WebGPU } = pictures;
  expect(WebGL.orbit.filter((value) => value > 60).length).toBeGreaterThan(100);
  expect(meanGap(WebGL.orbit, WebGPU.orbit)).toBeLessThan(0.6);
  expect(meanGap(WebGL.ground, WebGPU.ground)).toBeLessThan(2.5);
});

test.each(renderers)('under %s, the shore underfoot is a crisp line that doesn’t shake', async (renderer) => {
  const game = await visit(renderer, large({ relief: 0 }));
  await change(game, 'planetKind', 'world', { terrain: { relief: 0.001 } });
  await game.run(({ camera }) => Object.assign(camera, { near: 0.01 }));
  /** Where green gives way across the middle of the picture, and over how many of the renderer's pixels. */
  async function findShore() {
    const pixel = await (await settle(game)).pixels();
    const blues = Array.from({ length: 320 }, (_, x) => pixel(4 * x + 2, 362)[2]);
    const [land, sea] = [blues[0], blues.at(-1)];
    const shares = blues.map((blue) => Math.min(Math.max((blue - land) / (sea - land), 0), 1));
    return {
      at: shares.findIndex((share) => share > 0.5),
      width: shares.filter((share) => share > 0.2 && share < 0.6).length,
    };
  }
  // From a tenth of a unit, a pixel is 0.0004 units, which is less than binary32 can tell apart at 10,000.
  const pixelSize = (0.1 * 2 * Math.tan(Math.PI / 9)) / 180;
  const found = [];
  for (const step of [0, 1, 2, 3, 4]) {
    await stand(game, 0.1, -Math.PI / 2, step * 3 * pixelSize);
    found.push(await findShore());
  }
  expect(found.slice(1).map(({ at }, step) => found[step].at - at)).toEqual([3, 3, 3, 3]);
  expect(Math.max(...found.map(({ width }) => width))).toBeLessThan(3);
});

test('from the ground the air is a sky, by day alone, and the clouds are overhead', async () => {
  const game = await visit('WebGL', large());
  const look = async (height, pitch) => {
    await stand(game, height, pitch);
    return (await (await settle(game)).pixels())(640, 300);
  };
  const [overhead, low] = [await look(2, 1.2), await look(2, 0)];
  expect([brightest(overhead), overhead[2] > 150, low[0] > overhead[0] + 40]).toEqual(['b', true, true]);

  await change(game, 'planetKind', 'world', { terrain: { clouds: 1 }, atmosphere: { strength: 0 } });
  const isWhite = (color) => Math.min(...color) > 120;
  // They are at 406 units.
  expect(
    [await look(300, 1.5), await look(300, -1.5), await look(600, 1.5), await look(600, -1.5)].map(isWhite),
  ).toEqual([true, false, false, true]);

  await change(game, 'planetKind', 'world', { terrain: { clouds: 0 }, atmosphere: { strength: 1 } });
  await game.run(({ sun }) => void sun.position.negate());
  expect(await look(2, 1.2)).toEqual([0, 0, 0]);
});

test('the wheel lands on a shore, the view comes level there, and what is placed stands upright on the planet', async () => {
  const game = await visit('WebGL', large());
  await game.run(({ camera }) => {
    camera.position.set(0, 100, 30_000);
    Object.assign(camera, { far: 100_000 }).updateProjectionMatrix();
  });
  await openEditor(game);
  const view = () =>
    game.run(({ THREE, midplay: { editorCamera: camera } }) => {
      const up = camera.position.clone().normalize().applyQuaternion(camera.quaternion.clone().invert());
      return { height: camera.position.length() - 10_000, roll: THREE.MathUtils.radToDeg(Math.atan2(up.x, up.y)) };
    });
  await game.page.mouse.move(640, 360);
  for (let turns = 0; (await view()).height > 40; turns++) {
    expect(turns).toBeLessThan(30);
    await game.page.mouse.wheel(0, -240);
    await game.run(({ midplay }) => midplay.update(0));
  }
  await game.drag([640, 500], { by: [90, -280], steps: 10, button: 'right' });
  expect(Math.abs((await view()).roll)).toBeLessThan(2);

  await settle(game);
  await game.click([640, 600]);
  expect(await field(game, 'Colour').inputValue()).toBe('#00ff00ff');
  await game.click(button(game, 'Props'));
  await game.click(button(game, 'hut'));
  await game.click([640, 600]);
  await game.press('Escape');
  const hut = () =>
    game.run(({ THREE, placed, sky }) => {
      const { matrix } = placed.instances()[0];
      const foot = new THREE.Vector3().setFromMatrixPosition(matrix);
      const above = foot.length() - 10_000 - sky.heightAt('world', sky.globeOf('world').worldToLocal(foot.clone()));
      return {
        above: Math.round(above * 10) / 10 + 0,
        isUpright: new THREE.Vector3(0, 1, 0).transformDirection(matrix).angleTo(foot) < 1e-3,
      };
    });
  expect(Object.values(JSON.parse(await game.save()).records.props)).toMatchObject([
    { parent: { kind: 'planets', id: 'world' } },
  ]);
  expect(await hut()).toEqual({ above: 0, isUpright: true });

  await change(game, 'planetKind', 'world', { terrain: { seaLevel: -0.01599, relief: 0 } });
  expect((await hut()).above).toBeGreaterThan(1);
  await game.page.mouse.move(640, 300);
  await game.press('Shift+E');
  expect(await hut()).toEqual({ above: 0, isUpright: true });

  await change(game, 'planetKind', 'world', { terrain: { relief: 0.2 } });
  await game.click(row(game, 'World'));
  await game.click(button(game, 'Stand them on the ground'));
  expect(await hut()).toEqual({ above: 0, isUpright: true });
  await game.click(row(game, 'World'));
  await game.press('Delete');
  expect(JSON.parse(await game.save()).records.props).toBeUndefined();
});

test('the wheel doesn’t pass through the ground of a small planet', async () => {
  const game = await openEditor(await visit('WebGL', space()));
  await game.page.mouse.move(...(await screenOf(game, spots.ocean)));
  for (let turns = 0; turns < 25; turns++) {
    await game.page.mouse.wheel(0, -240);
    await game.run(({ midplay }) => midplay.update(0));
  }
  const height = await game.run(
    ({ midplay, sky }) => sky.globeOf('world').worldToLocal(midplay.editorCamera.position.clone()).length() - 1,
  );
  expect([height > 0, height < 0.03]).toEqual([true, true]);
});

test('under WebGPU, a gradient’s texture follows its edits, and the minimap’s picture is as WebGL’s', async () => {
  const maps = {};
  for (const renderer of renderers) {
    const game = await visit(renderer, space());
    await game.run(async ({ THREE, midplay, scene }) => {
      const [{ gradients }, { gradientTexture }] = await window.game.loadGradients();
      const map = gradientTexture(midplay.use(gradients()), 'ice');
      const strip = new THREE.Mesh(new THREE.BoxGeometry(4, 1, 4), new THREE.MeshBasicMaterial({ map }));
      scene.add(strip.translateX(8).translateY(-3).translateZ(-3));
    });
    await change(game, 'gradientKind', 'ice', { keys: [{ time: 0, color: '#804020' }] });
    await change(game, 'gradientKind', 'ocean', { keys: [{ time: 0, color: '#ff0000' }] });
    const [strip, ocean] = await colorsAt(await settle(game), [[8, -3, -1], spots.ocean]);
    expect([strip, brightest(ocean)]).toEqual([[128, 64, 32], 'r']);
    maps[renderer] = await game.run((game) => game.captureMinimap({ size: 50, bounds: [-11, -6, 11, 5] }));
  }
  const { WebGL, WebGPU } = maps;
  const texel = (x, y) => WebGPU.slice(4 * (y * 50 + x), 4 * (y * 50 + x) + 3);
  expect([WebGPU.length, texel(43, 6), texel(43, 20)]).toEqual([50 * 25 * 4, [128, 64, 32], [0, 0, 0]]);
  expect(meanGap(WebGL, WebGPU)).toBeLessThan(1.5);
});
