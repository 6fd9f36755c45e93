import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { demoFile } from '../support/demo.js';

const open = useBrowser();
const { hudElements } = demoFile('levels/shared').records;
const travelButton = Object.keys(hudElements).find((id) => hudElements[id].name === 'Travel');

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

/** Runs a shift past each `[x, z]` or else at the beacon, and jumps aside when held up. Gives the parcels delivered. */
function deliver({ player, shift, restart }, detours) {
  restart();
  while (shift.phase === 'running' && shift.parcels < 6) {
    const { position, pace } = player;
    const stops = detours[shift.destination.name] ?? [];
    const [x, z] = stops[0] ?? [shift.destination.position.x, shift.destination.position.z];
    if (Math.hypot(position.x - x, position.z - z) < 2) stops.shift();
    const before = position.clone();
    const viewYaw = Math.atan2(position.x - x, position.z - z);
    const run = (aside) => player.update(1 / 30, { move: { x: aside, y: 1 - aside }, viewYaw, jump: aside > 0 });
    run(0);
    run(Math.hypot(position.x - before.x, position.z - before.z) < pace / 60 ? 0.7 : 0);
    shift.update(1 / 15);
  }
  return shift.parcels;
}

test('the main menu flies to the Frontier, where a round can be delivered and every room walked to, and back', async () => {
  const game = await open('/demo-game/index.html?manual', { viewport: { width: 640, height: 400 } });
  const state = () =>
    game.run(({ midplay, base, paths }) => ({
      problems: midplay.problems,
      rooms: base.list().length,
      props: paths.instances().length,
    }));
  async function fly(level) {
    const { x, y, width, height } = await game.run(({ ui }, id) => ui.rectOf(id), travelButton);
    await game.click([x + width / 2, y + height / 2]);
    await game.page.waitForFunction((level) => window.game.ui.get('level') === level, level, { polling: 20 });
    await game.frame();
  }
  const atHome = await state();
  await fly('frontier');
  expect(await state()).toEqual({ problems: [], rooms: 20, props: expect.toSatisfy((count) => count >= 10_000) });

  const routes = await game.run(({ base }) => {
    const airlock = base.list().find(({ prefab }) => prefab === 'airlock');
    const centreOf = (id) => base.list().find((room) => room.id === id).position;
    return base.list().map(({ id }) => {
      const doors = base
        .route(airlock.id, id)
        .doors.flatMap(({ room, position, direction }) => [
          centreOf(room),
          position.map((part, axis) => part + direction[axis]),
        ]);
      return { id, stops: [[-30, 0, -5], airlock.position, ...doors].map(([x, , z]) => [x, z]) };
    });
  });
  for (const { id, stops } of routes) expect((await game.run(walk, stops)).at(-1).room).toBe(id);

  // biome-ignore format: a route
  const roundTheOutpost = { 'Far Side': [[-50, -52]], 'Ice Works': [[-45, 0], [0, 4]] };
  expect(await game.run(deliver, roundTheOutpost)).toBe(6);
  await game.run(({ quit }) => quit());
  await game.frame();
  await fly('moon');
  expect(await state()).toEqual(atHome);
});
