import { entities } from 'midplay/entities';
import { colliders } from 'midplay/physics';
import { roomKind, rooms } from 'midplay/rooms';
import { prefabKind, propKind, world } from 'midplay/world';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { drawnPositions } from '../../../support/drawn.js';
import { createEngine } from '../../../support/physics.js';
import { createKit } from '../../../support/room-kit.js';
import { at, startRooms } from '../../../support/rooms.js';
import { floorTile, groupOf, slab } from '../../../support/tile-kit.js';
import { box, startGame } from '../../../support/world.js';

const row = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`r${index}`, at('hub', index * 8, 0)]));

test('distances go from the start that the designer chose, even beside a larger building', async () => {
  const { building, edit } = await startRooms({ ...row(4), shed: at('hub', 0, 80), yard: at('hub', 8, 80) });
  expect([building.start, building.distanceOf('r1')]).toEqual([undefined, undefined]);
  edit((tx) => tx.change(roomKind, 'shed', { start: true }));
  expect([building.start, ...['shed', 'yard', 'r0'].map(building.distanceOf)]).toEqual(['shed', 0, 1, undefined]);
  edit((tx) => tx.change(roomKind, 'r3', { start: true }));
  expect(['r0', 'yard'].map(building.distanceOf)).toEqual([3, 1]);
});

test('a dungeon for one run is drawn, collides and is answered for, and leaves the document as it was', async () => {
  const { midplay, scene } = await startGame({ rooms: { hall: at('hub', 0, 0) } });
  const kit = createKit();
  const engine = createEngine();
  const building = midplay.use(rooms({ scene, prefabs: kit.prefabs }));
  midplay.use(colliders({ add: engine.add }));
  const saved = midplay.document.save();
  const keep = { hall: midplay.document.get(roomKind, 'hall') };
  const changes = [];
  building.on('change', ({ rooms: ids }) => changes.push(ids.length));

  building.show(await building.generate({ count: 30, loops: 1, seed: 1, keep }));
  expect([building.list().length, building.joins().length]).toEqual([30, 30]);
  midplay.update(0);
  const solid = () => new Set([...engine.live].map(({ source }) => source.id)).size;
  expect([drawnPositions(scene, kit.floor).length, solid(), changes]).toEqual([30, 30, [30]]);
  midplay.document.undo();
  expect([midplay.document.save(), midplay.isModded, midplay.problems]).toEqual([saved, false, []]);

  building.show(await building.generate({ count: 12, seed: 2, start: 'corner' }));
  midplay.update(0);
  expect([midplay.problems, building.list().filter(({ prefab }) => prefab === 'corner').length]).toEqual([[], 1]);
  expect([drawnPositions(scene, kit.floor).length, building.distanceOf(building.start)]).toEqual([13, 0]);
  expect(() => building.show({ hall: at('corner', 8, 0) })).toThrow('The level has another room "hall"');
  expect(() => building.show({ odd: { prefab: 3 } })).toThrow('prefab');
  building.show({});
  midplay.update(0);
  expect([building.list().length, solid()]).toEqual([1, 1]);
});

test('the game’s own generator follows what the designer said of each prefab, and the game’s refusals', async () => {
  const prefabs = { ...createKit().prefabs, tile: floorTile() };
  const { building, edit } = await startRooms(
    {},
    { prefabs, refuse: ({ position }) => (position[1] ? 'Too high.' : undefined) },
  );
  edit((tx) => {
    tx.add(prefabKind, 'corner', { room: { weight: 0 } });
    tx.add(prefabKind, 'garage', { room: { weight: 0 } });
    tx.add(prefabKind, 'corridor', { room: { role: 'start' } });
    tx.add(prefabKind, 'stairs', { room: { least: 3, most: 3 } });
  });
  const made = Object.values(await building.generate({ count: 20, seed: 5 }));
  const countOf = (id) => made.filter(({ prefab }) => prefab === id).length;
  expect(['corridor', 'stairs', 'hub'].map(countOf)).toEqual([1, 3, 16]);
  expect(made.filter(({ position }) => position[1] !== 0)).toEqual([]);
  await expect(building.generate({ count: 5, seed: 1, kit: 'Castle' })).rejects.toThrow('There is no kit "Castle"');
});

test('only rooms near the player are drawn, with what is in them, and all keep their colliders', async () => {
  const inRoom = (id) => ({ parent: { kind: 'rooms', id } });
  const records = {
    rooms: row(6),
    props: { far: { prefab: 'crate', ...inRoom('r5') } },
    entities: { bat: { type: 'bat', ...inRoom('r4') } },
  };
  const { midplay, scene, edit } = await startGame(records);
  const kit = createKit();
  const crate = box(1, 1, 1);
  const engine = createEngine();
  midplay.use(world({ scene, prefabs: { crate, bat: box(1, 1, 1) } }));
  const building = midplay.use(rooms({ scene, prefabs: kit.prefabs }));
  const cast = midplay.use(entities({ scene, types: { bat: { prefab: 'bat' } } }));
  midplay.use(colliders({ add: engine.add }));
  midplay.update(0);
  const solids = engine.live.size;
  const player = new Vector3(0, 1, 0);
  const seenFrom = (x) => {
    player.x = x;
    midplay.update(0);
    return [
      drawnPositions(scene, kit.floor).length,
      drawnPositions(scene, crate).length,
      cast.get('bat').object.parent.visible,
    ];
  };
  building.follow(player, { drawWithin: 1 });
  expect([seenFrom(0), engine.live.size]).toEqual([[2, 0, false], solids]);
  expect(seenFrom(32)).toEqual([3, 1, true]);
  edit((tx) => tx.add(propKind, 'late', { prefab: 'crate', ...inRoom('r0') }));
  expect(seenFrom(32)).toEqual([3, 1, true]);
  expect(seenFrom(-50)).toEqual([6, 2, true]);
  seenFrom(0);
  midplay.remove(building);
  midplay.update(0);
  expect(drawnPositions(scene, crate)).toHaveLength(2);
});

test('the floor plan reveals rooms as they are visited, over flat tiles too', async () => {
  const bent = groupOf(slab([-2, 0, -2], [6, 0.1, 2]), slab([-2, 0, 2], [2, 0.1, 6]));
  const level = { a: at('tile', -8, 0), b: at('tile', -4, 0), c: at('bent', 0, 0), loft: at('tile', -8, 0, 0, 5) };
  const { building, midplay } = await startRooms(level, { prefabs: { tile: floorTile(), bent }, tile: 4 });
  const player = new Vector3(-8, 1, 0);
  const states = () => Object.fromEntries(building.plan.rooms.map(({ id, state }) => [id, state]));
  building.follow(player);
  midplay.update(0);
  expect(states()).toEqual({ a: 'current', b: 'glimpsed', c: 'unseen', loft: 'unseen' });
  const { rooms: before } = building.plan;
  midplay.update(0);
  expect(building.plan.rooms).toBe(before);

  player.x = -4;
  midplay.update(0);
  expect([states(), building.visited]).toEqual([
    { a: 'visited', b: 'current', c: 'glimpsed', loft: 'unseen' },
    ['a', 'b'],
  ]);
  const drawn = (id) => building.plan.rooms.find((room) => room.id === id);
  const length = drawn('c').walls.reduce((sum, [x, z, toX, toZ]) => sum + Math.hypot(toX - x, toZ - z), 0);
  expect([length, drawn('b').doors.length, drawn('loft').isOnOtherStorey]).toEqual([expect.closeTo(32), 2, true]);
  building.visited = ['c'];
  expect(states()).toMatchObject({ a: 'unseen', c: 'visited' });
});

test('furniture that was made in the editor is no room, even beside plain tiles', async () => {
  const { building, edit } = await startRooms({}, { prefabs: { tile: floorTile() }, tile: 4 });
  edit((tx) => tx.add(prefabKind, 'camp', { props: { mat: { prefab: 'tile' } } }));
  expect(new Set(Object.values(await building.generate({ count: 20, seed: 1 })).map(({ prefab }) => prefab))).toEqual(
    new Set(['tile']),
  );
});
