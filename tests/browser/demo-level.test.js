import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { demoFile, skipDrawing } from '../support/demo.js';

const open = useBrowser();
const { hudElements } = demoFile('levels/shared').records;
const travelButton = Object.keys(hudElements).find((id) => hudElements[id].name === 'Travel');

/** Runs the courier from one `[x, z]` to each of the next, for four seconds each at most. Gives where each leg ended. */
function walk({ player, world, midplay, base }, [[x, z], ...stops]) {
  player.placeAt({ x, y: world.ground.heightAt(x, z), z });
  return stops.map(([x, z]) => {
    for (let step = 0; step < 240 && Math.hypot(x - player.position.x, z - player.position.z) > 0.3; step++) {
      const viewYaw = Math.atan2(player.position.x - x, player.position.z - z);
      player.update(1 / 60, { move: { x: 0, y: 0.5 }, viewYaw, jump: false });
      midplay.update(1 / 60);
    }
    return { ...player.position, room: base.roomAt({ ...player.position, y: player.position.y + 1 }) };
  });
}

test('the demo’s stairs and arches can be walked, its key opens its gate, its walls stop the courier, and the rover patrols', async () => {
  const game = await open('/demo-game/index.html?manual');
  expect(await game.run(({ midplay }) => midplay.problems)).toEqual([]);

  // biome-ignore format: a route
  const [, , atGate] = await game.run(walk, [[-10, -18], [-30, -18], [-30, -34], [-22, -34]]);
  expect([atGate.room, atGate.x < -26]).toEqual(['loft', true]);

  // biome-ignore format: a route
  const tour = [[-10, -18], [-22, -18], [-22, -34], [-29, -34], [-28, -32], [-30, -34], [-38, -34], [-38, -18], [-30, -18], [-30, -34], [-22, -34], [-10, -34]];
  const legs = await game.run(walk, tour);
  expect(legs.map(({ room }) => room)).toEqual([
    'lobby',
    'garden',
    'sorting',
    'sorting',
    'sorting',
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

  // A box round the arch would stop both.
  const [throughArch] = await game.run(walk, [
    [-2.2, 12],
    [-2.2, 6],
  ]);
  const [atPillar] = await game.run(walk, [
    [-4.5, 12],
    [-4.5, 6],
  ]);
  expect([throughArch.z < 6.5, atPillar.z > 9]).toEqual([true, true]);

  const along = await game.run(({ act, paths, cast }) =>
    [1, 2].map((seconds) => {
      act(seconds);
      return paths.nearestPoint('patrol', cast.get('rover').object.position).distance;
    }),
  );
  expect(along[1] - along[0]).toBeCloseTo(10, 0);
});

test('the demo’s zone warns and takes air, a bubble gives it back, and a restart returns what was taken', async () => {
  const game = await open('/demo-game/index.html?manual', { viewport: { width: 640, height: 400 } });
  await skipDrawing(game);
  await game.run(({ restart }) => restart());
  const visit = async (id) => {
    await game.run(({ player, cast }, id) => player.placeAt(cast.get(id).object.position), id);
    await game.frame(6);
    return game.run(({ ui, shift, cast }) => ({
      warns: ui.isShown('leak'),
      air: shift.air,
      hasBubble: cast.get('bubble1').isEnabled,
    }));
  };
  const leaking = await visit('crystals');
  expect([leaking.warns, leaking.air < 99.3]).toEqual([true, true]);
  expect(await visit('bubble1')).toEqual({
    warns: false,
    air: expect.toSatisfy((air) => air > 99.5),
    hasBubble: false,
  });
  await game.run(({ restart }) => restart());
  expect(await game.run(({ cast }) => cast.get('bubble1').isEnabled)).toBe(true);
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
  await game.run(({ cast }) => cast.get('key').emit('taken'));
  for (const { id, stops } of routes) expect((await game.run(walk, stops)).at(-1).room).toBe(id);

  // biome-ignore format: a route
  const roundTheOutpost = { 'Far Side': [[-50, -52]], 'Ice Works': [[-45, 0], [0, 4]] };
  expect(await game.run(deliver, roundTheOutpost)).toBe(6);
  await game.run(({ quit }) => quit());
  await game.frame();
  await fly('moon');
  expect(await state()).toEqual(atHome);
});
