import { roomKind } from 'midplay/rooms';
import { expect, test } from 'vitest';
import { Family } from '../../../../src/features/rooms/tool/tiles/family';
import { Frame } from '../../../../src/features/rooms/tool/tiles/frame';
import { planStroke } from '../../../../src/features/rooms/tool/tiles/stroke';
import { at, startRooms } from '../../../support/rooms.js';
import { floorTile, hexTile, socketsOn, wallOf } from '../../../support/tile-kit.js';

/** Paints a path through some cells of the grid that lies near a point. Gives the reasons for those that are left out. */
function paint({ runtime, edit }, prefab, cells, near = [0, 0, 0]) {
  const { footprint } = runtime.measured(prefab);
  const frame = Frame.near(runtime, footprint, near);
  const family = new Family(runtime, frame, prefab);
  const needs = { runtime, frame, family, prefab, footprint, turn: 0, whyFixed() {} };
  const { tiles, refused } = planStroke(needs, cells, true);
  edit((tx) => {
    for (const { room, replaces } of tiles) tx.set(roomKind, replaces ?? `${room.position}`, [], room);
  });
  return refused.map(({ reason }) => reason);
}

const prefabsIn = ({ building }) =>
  building
    .list()
    .map(({ prefab }) => prefab)
    .sort();

test('a river on hexagons chooses its bends by their typed doors, and says which the kit lacks', async () => {
  const game = await startRooms({}, { prefabs: { plain: hexTile() }, tile: { size: 2, shape: 'hex' } });
  const { sockets } = game.building.shapeOf('plain');
  const river = (...wet) => ({
    object: hexTile(),
    sockets: Object.fromEntries(
      Object.entries(sockets).map(([side, socket]) => [
        side,
        wet.includes(side) ? { ...socket, type: 'river' } : socket,
      ]),
    ),
  });
  game.building.registerPrefab('straight', river('east', 'west'));
  game.building.registerPrefab('bend', river('east', 'southwest'));
  expect(
    paint(game, 'straight', [
      [0, 0],
      [1, 0],
      [2, 0],
      [2, 1],
      [3, 1],
    ]),
  ).toEqual([]);
  const wetJoins = game.building.joins().filter(([{ type }]) => type === 'river');
  expect([prefabsIn(game), wetJoins.length]).toEqual([['bend', 'bend', 'straight', 'straight', 'straight'], 4]);
  expect(
    paint(
      game,
      'straight',
      [
        [0, 9],
        [1, 9],
        [0, 10],
      ],
      [0, 0, 40],
    ),
  ).toEqual(['The kit has no such corner.']);
});

test('a wall that meets another makes a junction of it, by the shapes of the pieces', async () => {
  const prefabs = {
    wall: wallOf('west', 'east'),
    corner: wallOf('west', 'south'),
    split: wallOf('west', 'east', 'south'),
  };
  const game = await startRooms({}, { prefabs, tile: 4 });
  paint(
    game,
    'wall',
    [
      [-1, 0],
      [0, 0],
      [1, 0],
    ],
    [0, 0, 40],
  );
  paint(
    game,
    'wall',
    [
      [0, -2],
      [0, -1],
      [0, 0],
    ],
    [0, 0, 40],
  );
  expect(prefabsIn(game)).toEqual(['split', 'wall', 'wall', 'wall', 'wall']);
  expect(game.building.list().find(({ prefab }) => prefab === 'split')).toMatchObject(at('split', 2, 2, 180));
});

test('a path lies on the grid of a tile that was moved and turned, and keeps a hall that it begins in', async () => {
  const road = (...sides) => ({ object: floorTile(), sockets: socketsOn(sides, 4) });
  const prefabs = { hall: road('north', 'east', 'south', 'west'), road: road('north', 'south') };
  const game = await startRooms({ hall: at('hall', 1.5, 0.7, 30) }, { prefabs, tile: 4 });
  paint(game, 'road', [
    [0, 0],
    [1, 0],
    [2, 0],
  ]);
  expect([prefabsIn(game), game.building.joins().length, game.midplay.problems]).toEqual([
    ['hall', 'road', 'road'],
    2,
    [],
  ]);
});
