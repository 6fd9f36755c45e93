import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { demoFile, skipDrawing, withLevels } from '../support/demo.js';
import { button, field, find, openEditor, type } from '../support/editor.js';

const open = useBrowser();
const moon = demoFile('levels/moon');
const floor = 1.8;
const rooms = { yard: { name: 'Yard', prefab: 'lookout', position: [-30, floor, -26] } };
const bare = JSON.stringify({ ...moon, records: { ...moon.records, curves: {}, props: {}, entities: {}, rooms } });

/** Runs in the page. Walks the courier due north for a second and a half, and gives how far it got. */
function walkNorth({ player, midplay, act }, [x, y, z]) {
  player.placeAt({ x, y, z });
  for (let step = 0; step < 90; step++) {
    player.update(1 / 60, { move: { x: 0, y: 0.3 }, viewYaw: 0, jump: false });
    act(1 / 60);
    midplay.update(1 / 60);
  }
  return z - player.position.z;
}

test('a room is furnished, wired and moved in the overlay alone, and then plays against Rapier', async () => {
  const game = await open('/demo-game/index.html?manual', { prepare: withLevels({ moon: bare }) });
  await skipDrawing(game);
  await game.run(({ restart }) => restart());
  await openEditor(game, 'Props');
  await game.run(({ midplay: { editorCamera } }) => {
    editorCamera.position.set(-30, 17, -20);
    editorCamera.lookAt(-30, 2, -26);
  });
  await game.frame();
  /** Clicks a point that is given from the middle of the room's floor. */
  async function clickAt(x, z, y = 0) {
    const point = [x - 30, y + floor, z - 26];
    await game.click(
      await game.run(({ midplay, camera }, point) => {
        const seen = camera.position
          .clone()
          .set(...point)
          .project(midplay.editorCamera);
        return [((seen.x + 1) / 2) * innerWidth, ((1 - seen.y) / 2) * innerHeight];
      }, point),
    );
  }
  const click = (name) => game.click(button(game, name).first());
  async function place(tile, ...points) {
    await click(tile);
    for (const point of points) await clickAt(...point);
    await game.press('Escape');
  }

  await place('bench', [2.5, 0.5]);
  await click('Entities');
  await place('Gate', [-2, 0]);
  await place('Key', [2, 2.5]);
  await click('Wire to…');
  await clickAt(-2, 0, 1.5);
  await field(game, 'When').selectOption({ label: 'Taken' });
  await click('Connect');

  await place('Zone', [-2, -2]);
  for (const axis of 'xz') await type(game, `Size ${axis}`, 1.5);
  await click('To HUD');
  await field(game, 'To').selectOption({ label: 'HUD scene: Leak warning' });
  await click('Connect');

  await click('Curves');
  await place('Draw curve', [1, -2.5], [3, -2.5]);
  await click('Entities');
  await place('Rover', [0.5, -1]);
  await click('Pick Route');
  await clickAt(2, -2.5);

  await find(game, 'Yard');
  await type(game, 'Position x', -22);
  await click('Play');
  const walk = (x, z) => game.run(walkNorth, [x - 22, floor, z - 26]);
  const warns = () => game.run(({ ui }) => ui.isShown('leak'));
  expect([await walk(-2, 2), await warns()]).toEqual([expect.toSatisfy((gone) => gone < 1.7), false]);
  // Through the key, as far as the bench.
  expect(await walk(2.3, 3)).toBeLessThan(2.2);
  expect([await walk(-2, 2), await warns()]).toEqual([expect.toSatisfy((gone) => gone > 3), true]);
  const rover = await game.run(({ cast }) => cast.all('rover')[0].object.position.toArray());
  expect(rover).toEqual([expect.closeTo(-20, -0.4), expect.closeTo(floor, 0), expect.closeTo(-28.5, 0)]);
  expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);
});
