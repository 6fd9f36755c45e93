import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, field, openEditor, region } from '../support/editor.js';

const open = useBrowser();

const onScreen = (game, id) =>
  game.run(({ cast }, id) => {
    const { x, y } = cast.get(id).object.getGlobalPosition();
    return [x, y];
  }, id);

test('the PixiJS example plays and is edited without three.js', async () => {
  const fetched = [];
  const prepare = (page) => page.on('request', (request) => fetched.push(request.url()));
  const game = await open('/examples/pixi-only/index.html?manual', { prepare });
  const { page } = game;
  await page.mouse.move(...(await onScreen(game, 'spark-1')));
  await game.run(({ simulate }) => [simulate(2), simulate(60)]);
  await game.frame();
  expect(await game.run(({ ui }) => [ui.get('score'), ui.isShown('over')])).toEqual([1, true]);
  await game.press('Enter');
  expect(await game.run(({ ui }) => [ui.get('score'), ui.isModal])).toEqual([0, false]);

  await game.press('Backquote');
  await page.getByLabel('Speed', { exact: true }).last().fill('900');
  await game.press('Enter');
  await game.click(page.getByRole('button', { name: 'HUD', exact: true }));
  await game.click(page.getByRole('button', { name: 'Add checkbox' }));
  expect(await game.run(({ rules, ui, midplay }) => [rules.speed, ui.isShown('Checkbox'), midplay.problems])).toEqual([
    900,
    true,
    [],
  ]);
  expect(fetched.filter((address) => /\bthree\b/.test(address))).toEqual([]);
});

test('in the PixiJS example the camera follows, wasps patrol their curves, and the gateway’s wires light the garden', async () => {
  const game = await open('/examples/pixi-only/index.html?manual');
  const look = () =>
    game.run(({ cast, paths, world, ui }) => {
      const wasp = cast.get('wasp-1').object;
      const { position, distance } = paths.nearestPoint('pond-patrol', wasp);
      const isLit = cast.get('lantern-north').object.getChildByLabel('glow').visible;
      return {
        camera: world.x,
        flown: distance,
        astray: Math.hypot(position.x - wasp.x, position.y - wasp.y),
        isLit,
        isGreeted: ui.isShown('welcome'),
      };
    });
  const before = await look();
  await game.page.mouse.move(...(await onScreen(game, 'gateway')));
  await game.run(({ frame }) => frame(1));
  await game.frame();
  const after = await look();
  expect([before.isLit, before.isGreeted, after.isLit, after.isGreeted]).toEqual([false, false, true, true]);
  expect(before.camera - after.camera).toBeGreaterThan(200);
  expect([after.flown - before.flown, after.astray]).toEqual([expect.closeTo(152.5, 1), expect.closeTo(0, 3)]);
});

test('in the PixiJS example a click inside a volume takes that in its own tool, and the lawn in another', async () => {
  const game = await open('/examples/pixi-only/index.html?manual');
  const [x, y] = await onScreen(game, 'gateway');
  await openEditor(game, 'Entities');
  await game.click([x - 35, y - 55]);
  expect(await field(game, 'Name').inputValue()).toBe('Gateway');
  await game.press('Escape');
  await game.click(button(game, 'Stage'));
  await game.click([x - 35, y - 55]);
  expect(await region(game, 'Inspector').innerText()).toContain('lawn');
});

test('the PixiJS example has a settings screen, whose name then follows the firefly', async () => {
  const game = await open('/examples/pixi-only/index.html?manual');
  const middleOf = (id) =>
    game.run(({ ui }, id) => {
      const { x, y, width, height } = ui.rectOf(id);
      return [x + width / 2, y + height / 2];
    }, id);
  await game.click(await middleOf('menu'));
  await game.page.keyboard.type('Ada');
  for (const key of ['Tab', 'Enter', 'ArrowUp', 'Enter', 'Escape']) await game.press(key);
  const { x } = await game.run(({ firefly }) => ({ x: firefly.getGlobalPosition().x }));
  expect(await game.run(({ ui }) => [ui.get('name'), ui.get('wasps'), ui.stack])).toEqual(['Ada', 'Sleepy', []]);
  expect((await middleOf('tag'))[0]).toBeCloseTo(x);
});

test('a click on the lawn leaves the Entities tool open, and in the Stage tool selects the lawn', async () => {
  const game = await open('/examples/pixi-only/index.html?manual');
  const tool = (name) => game.page.getByRole('button', { name, exact: true });
  const selected = () => game.page.getByRole('treeitem', { selected: true }).count();
  await game.run(({ midplay }) => midplay.open());
  for (const [name, count] of [
    ['Entities', 0],
    ['Stage', 1],
  ]) {
    await game.click(tool(name));
    await game.click([560, 130]);
    expect([await tool(name).getAttribute('aria-pressed'), await selected()]).toEqual(['true', count]);
  }
});
