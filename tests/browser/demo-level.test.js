import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

/** Runs the courier from one `[x, z]` to each of the next, for three seconds each at most. Gives where each leg ended. */
function walk({ player, world, patrol, base }, [[x, z], ...stops]) {
  patrol(1 / 60);
  player.placeAt({ x, y: world.ground.heightAt(x, z), z });
  return stops.map(([x, z]) => {
    for (let step = 0; step < 180 && Math.hypot(x - player.position.x, z - player.position.z) > 0.3; step++) {
      const viewYaw = Math.atan2(player.position.x - x, player.position.z - z);
      player.update(1 / 60, { move: { x: 0, y: 0.5 }, viewYaw, jump: false });
    }
    return { ...player.position, room: base.roomAt(player.position) };
  });
}

test('the demo’s base can be walked round and climbed, its walls and fences stop the courier, and the rover patrols', async () => {
  const game = await open('/demo-game/index.html?manual');
  expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);

  // biome-ignore format: a route
  const tour = [[-10, -18], [-22, -18], [-22, -34], [-38, -34], [-38, -18], [-30, -18], [-30, -34], [-22, -34], [-10, -34]];
  const legs = await game.run(walk, tour);
  expect(legs.map(({ room }) => room)).toEqual([
    'lobby',
    'garden',
    'northwest',
    'southwest',
    'south',
    'loft',
    'lookout',
    'lookout',
  ]);
  expect(legs.at(-1).y).toBeCloseTo(5.8);

  const [atClosedDoor] = await game.run(walk, [
    [-22, -10],
    [-22, -18],
  ]);
  expect(atClosedDoor.z).toBeGreaterThan(-14);
  const [atFence] = await game.run(walk, [
    [31.5, -1],
    [31.5, -12],
  ]);
  expect(atFence.z).toBeGreaterThan(-4.2);
  const [atWall] = await game.run(walk, [
    [-5, 13],
    [-14, 13],
  ]);
  expect(atWall.x).toBeGreaterThan(-9);

  const along = await game.run(({ patrol, paths, rover }) =>
    [0, 2].map((seconds) => {
      patrol(seconds);
      return paths.nearestPoint('patrol', rover.position).distance;
    }),
  );
  expect(along[1] - along[0]).toBeCloseTo(10, 0);
});
