import { colliders } from 'midplay/physics';
import { findJoins, findOverlaps, roomKind, rooms, snapRoom } from 'midplay/rooms';
import { prefabKind, propKind, world } from 'midplay/world';
import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { suggestTile } from '../../../../src/features/rooms/tool/tiles/suggest';
import { drawnPositions } from '../../../support/drawn.js';
import { createEngine, extentOf } from '../../../support/physics.js';
import { at, startRooms } from '../../../support/rooms.js';
import { floorTile, groupOf, hexTile, slab, wallOf } from '../../../support/tile-kit.js';
import { startGame } from '../../../support/world.js';

const snap = (building, from, socket, to, toSocket) =>
  snapRoom({ room: {}, shape: building.shapeOf(from), socket }, { shape: building.shapeOf(to), socket: toSocket });

test('on a grid, a tile with a bush that overhangs and one with a pit snap to the next cell', async () => {
  const prefabs = {
    plain: floorTile(),
    bush: groupOf(floorTile(), slab([1, 0, 1], [2.1, 1, 2.6])),
    canopy: groupOf(floorTile(), slab([-4, 3, -4], [4, 3.2, 4])),
    pit: groupOf(floorTile(), slab([-1, -1, -1], [1, 0, 1])),
  };
  const { building } = await startRooms({ a: at('bush', 0, 0) }, { prefabs, tile: 4 });
  for (const next of Object.keys(prefabs)) {
    expect(snap(building, 'bush', 'south', next, 'north')).toEqual({ position: [0, 0, 4], yaw: 0 });
    expect([building.whyNot(at(next, 0, 4)), building.whyNot(at(next, 0, 3))]).toEqual([
      undefined,
      expect.stringContaining('overlap'),
    ]);
  }
});

test('a piece covers the cells that it spans, wherever its pivot is', async () => {
  const prefabs = {
    long: slab([-2, 0, -2], [6.2, 1, 2]),
    large: slab([-4, 0, -4], [4, 1, 4]),
    cornered: slab([0, 0, 0], [4, 1, 4]),
    bent: groupOf(slab([-2, 0, -2], [6, 1, 2]), slab([-2, 0, 2], [2, 1, 6])),
  };
  const { building } = await startRooms({ a: at('bent', 0, 0) }, { prefabs, tile: 4 });
  const doorsOf = (id) => Object.keys(building.shapeOf(id).sockets).length;
  expect(Object.keys(prefabs).map(doorsOf)).toEqual([6, 8, 4, 8]);
  expect(building.shapeOf('long').boxes).toEqual([{ min: [-2, 0, -2], max: [6, 1, 2] }]);
  expect(building.shapeOf('large').boxes).toEqual([{ min: [-4, 0, -4], max: [4, 1, 4] }]);
  expect(snap(building, 'cornered', 'east', 'cornered', 'west').position).toEqual([4, 0, 0]);
  expect([building.whyNot(at('cornered', 2, 2)), building.whyNot(at('cornered', -2, 2))]).toEqual([
    undefined,
    expect.any(String),
  ]);
});

test.each([
  ['hex', 0],
  ['flatHex', Math.PI / 2],
])('six %s tiles meet round a seventh, and only touch', async (shape, turn) => {
  const { building } = await startRooms({}, { prefabs: { hex: hexTile().rotateY(turn) }, tile: { size: 2, shape } });
  const hex = building.shapeOf('hex');
  const sides = Object.keys(hex.sockets);
  const ring = sides.map((side) => [side, { prefab: 'hex', ...snap(building, 'hex', side, 'hex', sides[0]) }]);
  const all = { middle: at('hex', 0, 0), ...Object.fromEntries(ring) };
  expect([findJoins(all, { hex }).length, findOverlaps(all, { hex })]).toEqual([12, []]);
  const nudged = {
    middle: all.middle,
    other: { prefab: 'hex', position: ring[1][1].position.map((along) => along * 0.95) },
  };
  expect(findOverlaps(nudged, { hex })).toHaveLength(1);
});

test('walls snap along the grid, stand on floors and meet each other, and trim leaves the next storey free', async () => {
  const tower = groupOf(floorTile(), slab([-2, 0, -2], [2, 4.4, 2]));
  const prefabs = { floor: floorTile(), wall: wallOf('west', 'east'), corner: wallOf('west', 'south'), tower };
  const level = { a: at('floor', 0, 0), b: at('wall', 2, 2), c: at('tower', 20, 0) };
  const { building } = await startRooms(level, { prefabs, tile: { size: 4, height: 4 } });
  expect(snap(building, 'wall', 'east', 'corner', 'west')).toEqual({ position: [4, 0, 0], yaw: 0 });
  const tries = [at('corner', -2, 2), at('floor', 20, 0, 0, 4), at('corner', 2, 2)];
  expect(tries.map(building.whyNot)).toEqual([undefined, undefined, expect.stringContaining('overlap')]);
});

test('nothing may be built on top of stairs whose doors have been marked', async () => {
  const prefabs = { steps: slab([-2, 0, -2], [2, 2, 2]), floor: floorTile() };
  const { building, edit } = await startRooms({ a: at('steps', 0, 0) }, { prefabs, tile: { size: 4, height: 4 } });
  const refusals = () => [2, 6].map((y) => building.whyNot(at('floor', 0, 0, 0, y)) !== undefined);
  expect(refusals()).toEqual([false, false]);
  edit((tx) => tx.add(prefabKind, 'steps', { room: { doors: { north: { position: [0, 2, -2] } } } }));
  expect(refusals()).toEqual([true, false]);
});

test('a grid that is none is refused, and one that is far too fine is reported', async () => {
  const { midplay, scene } = await startGame();
  expect(() => midplay.use(rooms({ scene, tile: 0 }))).toThrow('The tile’s size is 0; use a number above 0.');
  expect(() => midplay.use(rooms({ scene, tile: { size: 2, shape: 'round' } }))).toThrow(
    'use one of square, hex, flatHex',
  );
  const fine = await startRooms({ a: at('floor', 0, 0) }, { prefabs: { floor: floorTile() }, tile: 0.001 });
  expect(fine.midplay.problems[0].message).toContain('It covers too many tiles');
  const hexes = await startRooms(
    { a: at('floor', 0, 0) },
    { prefabs: { floor: floorTile() }, tile: { size: 0.2, shape: 'hex' } },
  );
  expect(hexes.midplay.problems[0].message).toContain('It covers too many tiles');
});

test('the grid that is suggested is that of most pieces, trim aside', () => {
  const suggest = (...objects) => suggestTile(objects.map((object) => new Box3().setFromObject(object, true)));
  const walls = [wallOf('west', 'east'), wallOf('west', 'east'), wallOf('west', 'south')];
  expect(suggest(floorTile(), slab([-2, 0, -2], [2.3, 1, 2]), slab([0, 0, 0], [1, 1, 1]), ...walls)).toEqual({
    size: 4,
    height: 4,
  });
  expect(suggest(hexTile(), slab([0, 0, 0], [1.7, 1, 1.6]))).toEqual({ size: 2, shape: 'hex' });
  expect(suggest(hexTile().rotateY(Math.PI / 2))).toEqual({ size: 2, shape: 'flatHex' });
});

test('a record’s doors, types, parts and boxes lie over the model’s, and placed rooms follow them and their undoing', async () => {
  const leaf = slab([1.8, 0, -1], [2, 3, 1], 'leaf');
  const prefabs = { cell: groupOf(floorTile(), leaf) };
  const { building, midplay, scene, edit } = await startRooms(
    { a: at('cell', 0, 0), b: at('cell', 4, 0) },
    { prefabs, tile: 4 },
  );
  const mark = (room) => edit((tx) => tx.set(prefabKind, 'cell', [], { room }));
  const seen = () => [building.joins().length, drawnPositions(scene, leaf).length];
  expect(seen()).toEqual([1, 2]);
  mark({ doors: { east: { closed: ['leaf'] } } });
  expect(seen()).toEqual([1, 1]);
  mark({ doors: { east: { closed: ['leaf'], type: 'wide' } } });
  expect(seen()).toEqual([0, 2]);
  mark({
    doors: { east: { closed: ['leaf'], fixed: 'closed' }, hatch: { position: [0, 3, 0], direction: [0, 1, 0] } },
  });
  expect([seen(), Object.keys(building.shapeOf('cell').sockets)]).toEqual([
    [0, 2],
    ['north', 'south', 'west', 'hatch'],
  ]);
  mark({ doors: { east: { closed: ['gone'] } }, boxes: [{ min: [-3, 0, -2], max: [3, 1, 2] }] });
  expect(midplay.problems[0].message).toMatch(/It overlaps.*"gone" of its door "east" is no longer in its model/);

  for (let step = 0; step < 4; step++) midplay.document.undo();
  midplay.update(0);
  expect([seen(), midplay.problems]).toEqual([[1, 2], []]);
});

test('a room that was made of props loses its wall’s collider where it is joined', async () => {
  const props = { floor: { prefab: 'floor' }, wall: { prefab: 'wall', position: [2, 0, 0], rotation: [0, 90, 0] } };
  const doors = { east: { position: [2, 0, 0], direction: [1, 0, 0], closed: ['wall/#1'] } };
  const records = { prefabs: { cell: { props, room: { sides: false, doors } } }, rooms: { a: at('cell', 0, 0) } };
  const { midplay, scene, edit } = await startGame(records);
  const engine = createEngine();
  midplay.use(rooms({ scene, prefabs: { floor: floorTile(), wall: wallOf('west', 'east') }, tile: 4 }));
  midplay.use(colliders({ add: engine.add }));
  midplay.update(0);
  const tallest = () => Math.max(...[...engine.live].map((collider) => extentOf(collider)[4]));
  expect(tallest()).toBeCloseTo(4);
  edit((tx) => tx.add(roomKind, 'b', at('cell', 4, 0, 180)));
  expect(tallest()).toBeCloseTo(0.05);
});

test('a mirrored room’s doors, boxes and collider are flipped, and what is in it isn’t', async () => {
  const bench = slab([1, 0, -1], [6, 1, 1]);
  const sockets = { door: { position: [6, 0, 1], direction: [1, 0, 0] } };
  const prefabs = { wing: { object: bench, sockets }, crate: slab([0, 0, 0], [1, 1, 1]) };
  const props = { crate: { prefab: 'crate', position: [2, 0, 0], parent: { kind: 'rooms', id: 'a' } } };
  const { midplay, scene } = await startGame({ rooms: { a: { ...at('wing', 10, 0), mirrored: true } }, props });
  const level = midplay.use(world({ scene, prefabs: { crate: { object: prefabs.crate, collider: 'none' } } }));
  const building = midplay.use(rooms({ scene, prefabs }));
  const engine = createEngine();
  midplay.use(colliders({ add: engine.add }));
  midplay.update(0);

  expect(building.freeDoors()).toMatchObject([{ position: [4, 0, 1], direction: [-1, 0, 0] }]);
  const [{ bounds, matrix }] = building.boxes();
  expect([bounds.applyMatrix4(matrix).min.x, matrix.determinant(), building.roomAt({ x: 5, y: 0.5, z: 0 })]).toEqual([
    4,
    1,
    'a',
  ]);
  expect([...engine.live].map(extentOf)).toEqual([[4, 0, -1, 9, 1, 1]]);
  expect(new Vector3().setFromMatrixPosition(level.instances({ kind: propKind })[0].matrix).x).toBe(12);
  const shape = building.shapeOf('wing');
  const next = snapRoom({ room: building.list()[0], shape, socket: 'door' }, { shape, socket: 'door' });
  expect(next).toEqual({ position: [-2, 0, 0], yaw: 0 });
});

test('rooms that a mod gives a great many doors give way to the game’s own', async () => {
  const heap = Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`r${index}`, at('floor', index * 4, 0)]));
  const { midplay, scene, messages } = await startGame({ rooms: { ...heap, own: at('other', 0, 8) } });
  const building = midplay.use(rooms({ scene, prefabs: { floor: floorTile(), other: floorTile() } }));
  const doors = Array.from({ length: 124 }, (_, index) => [
    `d${index}`,
    { position: [0, index, 0], direction: [1, 0, 0] },
  ]);
  midplay.document.edit('Mod', (tx) => tx.add(prefabKind, 'floor', { room: { doors: Object.fromEntries(doors) } }));
  const mod = midplay.mods.export({ id: 'doors', name: 'Doors' });
  midplay.document.undo();
  await midplay.mods.install(mod);
  midplay.update(0);
  expect([building.list().length, building.roomAt({ x: 0, y: 0, z: 8 })]).toEqual([313, 'own']);
  expect(messages().join()).toContain('20,000 rooms');
});
