import fc from 'fast-check';
import { roomKind } from 'midplay/rooms';
import { BoxGeometry, Group, Mesh, PlaneGeometry, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { drawnPositions, meshesIn } from '../../../support/drawn.js';
import { holds } from '../../../support/property.js';
import { named } from '../../../support/room-kit.js';
import { at, startRooms } from '../../../support/rooms.js';

const messages = ({ problems }) => problems.map(({ message }) => message);
const blocks = (boxes, point) =>
  boxes.some(({ bounds, matrix }) => bounds.containsPoint(new Vector3(...point).applyMatrix4(matrix.clone().invert())));
const grid = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`r${index}`, at('hub', (index % 10) * 8, Math.floor(index / 10) * 8)]),
  );

test('a join shows one doorway and no wall, and deleting a room brings the wall back', async () => {
  const { scene, kit, building, edit, midplay } = await startRooms({
    a: at('corridor', 0, 0),
    b: at('corridor', 0, 8),
  });
  expect(drawnPositions(scene, kit.lintel)).toEqual([[0, 0, 4]]);
  expect(drawnPositions(scene, kit.wall)).toEqual([
    [0, 0, -4],
    [0, 0, 12],
  ]);
  expect(blocks(building.colliders(), [0, 1, 4])).toBe(false);
  expect(messages(midplay)).toEqual([]);

  edit((tx) => tx.remove(roomKind, 'b'));
  expect(drawnPositions(scene, kit.lintel)).toEqual([]);
  expect(drawnPositions(scene, kit.wall)).toEqual([
    [0, 0, -4],
    [0, 0, 4],
  ]);
  expect(blocks(building.colliders(), [0, 1, 4])).toBe(true);
});

test('the game can list doors, find its room and find a way upstairs', async () => {
  const { building } = await startRooms({
    hall: at('hub', 0, 0),
    stairs: at('stairs', 0, -8),
    landing: at('corner', 0, -16, 180, 3),
    shed: at('garage', 40, 0, 45),
  });
  expect(building.list().map(({ id }) => id)).toEqual(['hall', 'landing', 'shed', 'stairs']);
  expect(building.joins()).toHaveLength(2);
  expect(building.freeDoors()).toHaveLength(5);
  expect(
    [
      [3.9, 0, 3.9],
      [0, 1, -4.1],
      [0, 4, -16],
      [45, 1, 0],
      [43.9, 1, 3.9],
    ].map(([x, y, z]) => building.roomAt({ x, y, z })),
  ).toEqual(['hall', 'stairs', 'landing', 'shed', undefined]);
  const { rooms, doors } = building.route('hall', 'landing');
  expect(rooms).toEqual(['hall', 'stairs', 'landing']);
  expect(doors.map(({ socket }) => socket)).toEqual(['north', 'top']);
  expect(building.route('hall', 'shed')).toBeUndefined();
  expect(building.route('gone', 'gone')).toBeUndefined();
  expect(building.boxes(['hall']).map(({ bounds }) => [bounds.min.toArray(), bounds.max.toArray()])).toEqual([
    [
      [-4, 0, -4],
      [4, 3, 4],
    ],
  ]);
});

test('moving a room tells the game of it and its neighbours only, and draw calls don’t grow', async () => {
  const { scene, building, edit } = await startRooms(grid(100));
  const heard = [];
  building.on('change', ({ rooms }) => heard.push(rooms.toSorted()));
  edit((tx) => tx.change(roomKind, 'r55', { position: [500, 0, 0] }));
  expect(heard).toEqual([['r45', 'r54', 'r55', 'r56', 'r65']]);
  expect(meshesIn(scene).length).toBeLessThanOrEqual(9);
});

test('an overlap from a file is shown and reported until it is mended, and the game’s rule refuses', async () => {
  const refuse = (_, joins) => (joins.length ? undefined : 'Rooms must connect.');
  const { scene, kit, midplay, building, edit } = await startRooms(
    { a: at('hub', 0, 0), b: at('corner', 2, 0) },
    { refuse },
  );
  expect(drawnPositions(scene, kit.floor)).toHaveLength(2);
  expect(messages(midplay)).toEqual([
    'Room "hub" at 0, 0, 0: It overlaps "corner" at 2, 0, 0.',
    'Room "corner" at 2, 0, 0: It overlaps "hub" at 0, 0, 0.',
  ]);
  edit((tx) => tx.remove(roomKind, 'b'));
  expect(messages(midplay)).toEqual([]);
  expect([1, 8, 30].map((x) => building.whyNot(at('hub', x, 0)))).toEqual([
    'It would overlap "hub".',
    undefined,
    'Rooms must connect.',
  ]);
});

test('a missing prefab is a placeholder until it is registered, and keeps its record', async () => {
  const { scene, kit, midplay, building } = await startRooms({ a: at('hub', 0, 0), b: at('vault', 8, 0) });
  expect(messages(midplay)).toEqual([expect.stringContaining('no prefab "vault"')]);
  expect(meshesIn(scene).some(({ material }) => material.color?.getHex() === 0xff00cc)).toBe(true);
  expect(midplay.document.save()).toContain('vault');
  building.registerPrefab('vault', kit.prefabs.hub);
  midplay.update(0);
  expect([messages(midplay), building.joins().length]).toEqual([[], 1]);
  expect(() => building.registerPrefab('slip', undefined)).toThrow('isn’t an Object3D');
  midplay.dispose();
  expect(scene.children).toEqual([]);
});

test('a heap of rooms is cut short, and one comes back when another is deleted', async () => {
  const heap = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`r${index}`, at('hub', 0, 0)]));
  const { building, midplay, edit } = await startRooms(heap);
  const setAside = () => messages(midplay).filter((message) => message.includes('set aside'));
  expect([building.list().length, setAside()]).toEqual([64, [expect.stringContaining('and 435 more')]]);
  edit((tx) => tx.remove(roomKind, 'r0'));
  expect([building.list().length, setAside()]).toEqual([64, [expect.stringContaining('and 434 more')]]);
});

test('a view updated step by step equals one built afresh', async () => {
  const cell = fc.nat(2).map((index) => index * 8);
  const room = fc.tuple(
    fc.constantFrom('hub', 'corner', 'corridor', 'garage'),
    cell,
    cell,
    fc.constantFrom(0, 90, 180),
  );
  const look = ({ scene, kit, midplay }) => [
    drawnPositions(scene, kit.wall),
    drawnPositions(scene, kit.lintel),
    messages(midplay).sort(),
  ];
  await holds(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(7), fc.option(room)), { maxLength: 25, size: 'max' }), async (steps) => {
      const stepped = await startRooms({});
      for (const [id, placed] of steps) {
        if (placed) stepped.edit((tx) => tx.set(roomKind, `r${id}`, [], at(...placed)));
        else if (stepped.midplay.document.get(roomKind, `r${id}`)) stepped.edit((tx) => tx.remove(roomKind, `r${id}`));
      }
      expect(look(stepped)).toEqual(
        look(await startRooms(JSON.parse(stepped.midplay.document.save()).records.rooms ?? {})),
      );
    }),
    30,
  );
});

describe('reading a prefab', () => {
  const cube = () => new Mesh(new BoxGeometry(2, 2, 2));
  const start = (prefab, records = { a: at('it', 0, 0) }) => startRooms(records, { prefabs: { it: prefab } });

  test('a plain flat tile gets a socket on each side, and can’t lie on another', async () => {
    const tile = new Mesh(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2).translate(1, 0, 1));
    const { building } = await start(tile, { a: at('it', 0, 0), b: at('it', 2, 0) });
    expect(building.shapeOf('it').sockets.east).toEqual({ position: [2, 0, 1], direction: [1, 0, 0] });
    expect(building.joins()).toHaveLength(1);
    expect(building.whyNot(at('it', 0, 0))).toContain('overlap');
  });

  test('extras, Blender’s numbered copies and turned empties are read, and markers aren’t drawn', async () => {
    const extras = (node, userData) => Object.assign(node, { userData });
    const volume = extras(named('Empty', undefined, [0, 1, 0], 30), { roomBox: true });
    volume.scale.set(3, 1, 2);
    const prefab = new Group().add(
      named('box', cube()),
      volume,
      extras(named('Arrow', cube(), [1, 0, 0], 90), { socket: 'gate', socketType: 'wide' }),
      named('Socket: side.001', undefined, [0, 0, 1]),
      named('socket:side.002', undefined, [1, 0, 1]),
    );
    const { building, scene } = await start(prefab);
    expect(building.shapeOf('it')).toMatchObject({
      sockets: {
        gate: { direction: [1, 0, 0], type: 'wide' },
        side: { position: [0, 0, 1] },
        'side 2': { position: [1, 0, 1] },
      },
      boxes: [{ min: [-3, 0, -2], max: [3, 2, 2], yaw: 30 }],
    });
    expect(meshesIn(scene).map(({ name }) => name)).toEqual(['box']);
  });

  test('options in code give sockets and parts, and their slips are reported', async () => {
    const [plug, stray] = [named('Plug', cube(), [0, 0, 1]), named('closed:nowhere', cube())];
    const sockets = {
      front: { position: [0, 0, 1], direction: [0, 0, 1], closed: 'Plug', open: 'Arch' },
      flat: { position: [0, 0, 0], direction: [0, 0, 0] },
    };
    const { scene, midplay, edit } = await start({ object: new Group().add(cube(), plug, stray), sockets });
    expect(drawnPositions(scene, plug)).toHaveLength(1);
    expect(messages(midplay)[0]).toMatch(/no node "Arch".*"flat" needs.*"closed:nowhere" belongs to no socket/);
    edit((tx) => tx.add(roomKind, 'b', at('it', 0, 2, 180)));
    expect(drawnPositions(scene, plug)).toHaveLength(0);
  });
});
