import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, openEditor, row, stored, type } from '../support/editor.js';
import { withoutHooks } from '../support/unmodified.js';

const open = useBrowser();
const options = { prepare: withoutHooks, viewport: { width: 960, height: 540 } };

test('first person: a lamp that is moved and recoloured is found again after a reload and another level', async () => {
  const game = await open('/examples/first-person/', options);
  const lamp = () =>
    game.run(({ scenes: [scene], frame }) => {
      frame(0);
      const found = scene.getObjectByName('lamp 1');
      return found && { x: found.position.x, light: found.getObjectByName('light').color.getHexString() };
    });
  await expect.poll(lamp).toEqual({ x: -3, light: 'ffb866' });
  await openEditor(game);
  await game.click([353, 280]);
  expect(await row(game, 'lamp 1').getAttribute('aria-selected')).toBe('true');
  await game.drag([395, 342], { by: [85, 0] });
  await game.page.getByRole('textbox', { name: 'Colour', exact: true }).first().fill('#40c0ff');
  await game.press('Enter');
  const edited = await lamp();
  expect(edited).toEqual({ x: expect.closeTo(-1, 0), light: '40c0ff' });

  await stored(game);
  await game.reload();
  await expect.poll(lamp).toEqual(edited);
  await game.press('n');
  await expect.poll(lamp).toBeUndefined();
  await game.press('n');
  await expect.poll(lamp).toEqual(edited);
});

test('spawn points: a game’s own tool has the gizmo, copies, undo, a draft and mods', async () => {
  const game = await open('/examples/spawn-points/', options);
  /** The x of each herd that is drawn, and its size. A herd's first creature stands due south of its middle. */
  const herds = () =>
    game.run(({ scenes: [scene], frame }) => {
      frame(0);
      const slimes = scene
        .getObjectsByProperty('isInstancedMesh', true)
        .filter(({ material }) => material.color.getHex() === 0xff8fb1);
      const cells = slimes.flatMap(({ instanceMatrix, count }) => [...instanceMatrix.array.subarray(0, count * 16)]);
      const firsts = cells.flatMap((cell, at) => (at % 16 === 0 && cell === 1 ? Math.round(cells[at + 12]) + 0 : []));
      return firsts.sort((a, b) => a - b).map((x) => [x, cells.length / 16 / firsts.length]);
    });
  await openEditor(game);
  await game.press('n');
  await game.click([480, 270]);
  await type(game, 'Count', 8);
  await game.drag([520, 270], { by: [-71, 0] });
  expect(await herds()).toEqual([[-3, 8]]);

  // A creature stands for its spawn point. This one is well away from the dot.
  await game.click([330, 450]);
  expect(await row(game, 'Spawn point').getAttribute('aria-selected')).toBe('false');
  await game.click([368, 294]);
  expect(await row(game, 'Spawn point').getAttribute('aria-selected')).toBe('true');

  for (const keys of ['Control+c', 'Control+v', 'Control+d']) await game.press(keys);
  expect(await herds()).toEqual([
    [-3, 8],
    [-1, 8],
    [1, 8],
  ]);
  for (const keys of ['Delete', 'Control+z', 'Control+z', 'Control+z']) await game.press(keys);
  await stored(game);
  await game.reload();
  expect(await herds()).toEqual([[-3, 8]]);

  await openEditor(game, 'Mods');
  await game.click(button(game, 'Export'));
  await game.page.getByLabel('Name', { exact: true }).fill('Slimes');
  await game.click(button(game, 'Keep'));
  await button(game, 'Saved').waitFor();
  await game.click(game.page.getByRole('checkbox', { name: 'Slimes' }));
  expect(await herds()).toEqual([]);
});

test('forest: the flight draws a small part of its trees in a few calls', async () => {
  const game = await open('/examples/forest/', { ...options, viewport: { width: 320, height: 180 } });
  const cost = async () => (await game.page.locator('p').textContent()).replaceAll(',', '').match(/\d+/g).map(Number);
  const standing = await game.run(({ scenes: [scene] }) => {
    const meshes = scene.getObjectsByProperty('isInstancedMesh', true);
    return meshes.reduce((sum, { count, geometry }) => sum + (count * (geometry.index?.count ?? 0)) / 3, 0);
  });
  await game.run(({ frame }) => Array.from({ length: 5 }, () => frame(0.1)));
  const [calls, triangles] = await cost();
  // The land alone has 51,200.
  expect(triangles).toBeGreaterThan(55_000);
  expect([standing > 4_000_000, calls < 12, triangles < standing / 20]).toEqual([true, true, true]);
});

test('orbit: holding a key lands from orbit, where the ground has split into many chunks', async () => {
  const game = await open('/examples/orbit/', { ...options, viewport: { width: 96, height: 54 } });
  const caption = () => game.page.locator('p').textContent();
  const chunks = () => game.run(({ scenes: [scene] }) => scene.getObjectsByProperty('name', 'Ground').length);
  expect(await caption()).toMatch(/^16,000 m up/);
  await game.page.keyboard.down('ArrowDown');
  await game.run(({ frame }) => Array.from({ length: 12 }, () => frame(1)));
  expect(await caption()).toMatch(/^4 m up/);
  // From orbit, the planet and its moon have 96 each.
  await expect.poll(chunks, { timeout: 60_000 }).toBeGreaterThan(300);
  // Its camera's up is the planet's, which says nothing of the world's.
  await game.page.setViewportSize({ width: 800, height: 60 });
  await openEditor(game);
  expect(
    await game.page
      .getByRole('button', { name: /problem/i })
      .first()
      .innerText(),
  ).not.toMatch(/\d/);
});
