import { roomKind } from 'midplay/rooms';
import { expect, test } from 'vitest';
import { planCorridor } from '../../../../src/features/rooms/tool/corridors';
import { createKit } from '../../../support/room-kit.js';
import { at, startRooms } from '../../../support/rooms.js';

async function join(level, from, to, options) {
  const { building, runtime, midplay, edit } = await startRooms(level, options);
  const doorOf = (name) => building.freeDoors().find(({ room, socket }) => `${room} ${socket}` === name);
  const { rooms, reason } = planCorridor(runtime, doorOf(from), doorOf(to));
  edit((tx) => {
    for (const [index, room] of rooms.entries()) tx.add(roomKind, `new ${index}`, room);
  });
  expect(midplay.problems).toEqual([]);
  return reason ?? { prefabs: rooms.map(({ prefab }) => prefab), isJoined: building.route('a', 'b') !== undefined };
}

const joinedBy = (...prefabs) => ({ prefabs, isJoined: true });

test('the way is the shortest, with the fewest turns and no spare doors', async () => {
  const way = await join({ a: at('hub', 0, 0), b: at('hub', 24, 24) }, 'a east', 'b north');
  expect(way).toEqual(joinedBy('corridor', 'corridor', 'corner', 'corridor', 'corridor'));
});

test('it goes round what is in the way, and where the game refuses', async () => {
  const level = { a: at('hub', 0, 0), b: at('hub', 32, 0), shed: at('garage', 16, 0) };
  const way = await join(level, 'a east', 'b west', {
    refuse: ({ position }) => (position[2] < 0 || position[1] ? 'No.' : undefined),
  });
  expect(way).toEqual(joinedBy('corner', 'corner', 'corridor', 'corner', 'corner'));
});

test('it takes stairs to another storey', async () => {
  const { prefabs, isJoined } = await join({ a: at('hub', 0, 0), b: at('hub', 32, 0, 0, 6) }, 'a east', 'b west');
  expect([prefabs.toSorted(), isJoined]).toEqual([['corridor', 'stairs', 'stairs'], true]);
});

test('where no way fits, it says why', async () => {
  const { stairs, ...level } = createKit().prefabs;
  const a = at('hub', 0, 0);
  expect(await join({ a, b: at('hub', 32, 0, 0, 3) }, 'a east', 'b west', { prefabs: level })).toMatch(
    '3 apart in height, and the kit has no stairs',
  );
  expect(await join({ a, b: at('hub', 33, 0) }, 'a east', 'b west')).toMatch(
    'aren’t on one grid: the nearest corridor misses by 1.',
  );
  expect(await join({ a, b: at('garage', 32, 0) }, 'a east', 'b north')).toMatch(
    'No piece with two doors meets a "wide" door.',
  );
  expect(await join({ a, b: at('hub', 32, 0), c: at('garage', 24, 0) }, 'a east', 'b west')).toMatch(
    '“garage” is in the way.',
  );
});
