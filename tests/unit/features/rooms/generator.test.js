import fc from 'fast-check';
import { findJoins, findOverlaps, generateRooms } from 'midplay/rooms';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRoomKit } from '../../../../demo-game/src/art/room-kit.ts';
import { holds } from '../../../support/property.js';
import { at, startRooms } from '../../../support/rooms.js';
import { cell, socketsOn } from '../../../support/tile-kit.js';

const shapes = {
  hub: cell('north', 'east', 'south', 'west'),
  corridor: cell('north', 'south'),
  corner: cell('north', 'east'),
  closet: cell('north'),
  throne: cell('south'),
};

/** What a dungeon is like, worked out from its records alone. */
function survey(rooms, kit = shapes, options = {}) {
  const ids = Object.keys(rooms);
  const neighbours = new Map(ids.map((id) => [id, new Set()]));
  for (const [a, b] of findJoins(rooms, kit, options)) {
    neighbours.get(a.room).add(b.room);
    neighbours.get(b.room).add(a.room);
  }
  const distances = new Map([[ids.find((id) => rooms[id].start) ?? ids[0], 0]]);
  for (const [id, distance] of distances) {
    for (const next of neighbours.get(id)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  const joins = [...neighbours.values()].reduce((sum, { size }) => sum + size, 0) / 2;
  return {
    distances,
    facts: {
      count: ids.length,
      reached: distances.size,
      loops: joins - ids.length + 1,
      overlaps: findOverlaps(rooms, kit),
    },
    countOf: (prefab) => ids.filter((id) => rooms[id].prefab === prefab).length,
  };
}

const sound = (count, loops = expect.any(Number)) => ({ count, reached: count, loops, overlaps: [] });

/** A room of some cells of 4, with doors of two types in its outer sides, some of them a storey up. */
const randomShape = fc
  .record({
    width: fc.integer({ min: 1, max: 3 }),
    depth: fc.integer({ min: 1, max: 3 }),
    doors: fc.array(fc.record({ side: fc.nat(3), along: fc.nat(2), isWide: fc.nat(5), isUp: fc.nat(7) }), {
      minLength: 1,
      maxLength: 5,
      size: 'max',
    }),
  })
  .map(({ width, depth, doors }) => {
    const sockets = doors.map(({ side, along, isWide, isUp }) => {
      const x = (along % width) * 4 + 2;
      const z = (along % depth) * 4 + 2;
      const y = isUp === 7 ? 3 : 0;
      const [position, direction] = [
        [
          [x, y, 0],
          [0, 0, -1],
        ],
        [
          [width * 4, y, z],
          [1, 0, 0],
        ],
        [
          [x, y, depth * 4],
          [0, 0, 1],
        ],
        [
          [0, y, z],
          [-1, 0, 0],
        ],
      ][side];
      return [`${position}`, { position, direction, ...(isWide === 5 && { type: 'wide' }) }];
    });
    const top = Math.max(...sockets.map(([, { position }]) => position[1])) + 3;
    return { sockets: Object.fromEntries(sockets), boxes: [{ min: [0, 0, 0], max: [width * 4, top, depth * 4] }] };
  });

test('on random kits it gives all that was asked, or says why not', () => {
  let made = 0;
  const request = fc.record({
    kit: fc.array(randomShape, { minLength: 3, maxLength: 5 }),
    count: fc.integer({ min: 12, max: 40 }),
    loops: fc.option(fc.nat(2), { nil: undefined }),
    leastDistance: fc.nat(6),
    most: fc.integer({ min: 2, max: 30 }),
    seed: fc.nat(),
  });
  holds(
    fc.property(request, ({ kit, most, ...options }) => {
      const kitShapes = { ...kit, end: { ...kit[0] } };
      const bounds = { min: [-70, -9, -70], max: [70, 12, 70] };
      let rooms;
      try {
        rooms = generateRooms({
          ...options,
          shapes: kitShapes,
          end: 'end',
          bounds,
          prefabs: { 0: { least: 2, most } },
        });
      } catch (error) {
        expect(error.message).toMatch(/^Can’t make \d+ rooms( with \d loops?)?: .{12,}\.$/);
        return;
      }
      made++;
      const { facts, distances, countOf } = survey(rooms, kitShapes);
      expect(facts).toEqual(sound(options.count, options.loops));
      expect([countOf('end'), countOf('0') >= 2, countOf('0') <= most]).toEqual([1, true, true]);
      expect(distances.get(Object.keys(rooms).find((id) => rooms[id].name === 'End'))).toBeGreaterThanOrEqual(
        options.leastDistance,
      );
      for (const { position } of Object.values(rooms))
        expect(Math.max(...position.map(Math.abs))).toBeLessThanOrEqual(70);
    }),
    40,
  );
  expect(made).toBeGreaterThan(25);
}, 60_000);

test('the demo’s kit gives 200 rooms with 5 loops', async () => {
  const prefabs = createRoomKit();
  const { building } = await startRooms({}, { prefabs });
  const kit = Object.fromEntries(Object.keys(prefabs).map((id) => [id, building.shapeOf(id)]));
  for (let seed = 0; seed < 10; seed++) {
    expect(survey(generateRooms({ shapes: kit, count: 200, loops: 5, seed }), kit).facts).toEqual(sound(200, 5));
  }
});

test.each([
  [1, 0],
  [2, 0],
  [4, 1],
  [9, 0],
  [12, 3],
])('%i rooms with %i loops', (count, loops) => {
  expect(survey(generateRooms({ shapes, count, loops, seed: 3 })).facts).toEqual(sound(count, loops));
});

test('a seed gives the same rooms whatever the order of the options, and another seed other ones', () => {
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
  const shuffled = Object.fromEntries(
    Object.entries(reversed(shapes)).map(([id, shape]) => [id, { ...shape, sockets: reversed(shape.sockets) }]),
  );
  const options = { count: 60, loops: 2, seed: 'monday' };
  const rooms = generateRooms({ shapes, ...options });
  expect(generateRooms({ shapes: shuffled, ...options })).toEqual(rooms);
  expect(generateRooms({ shapes, ...options, seed: 'tuesday' })).not.toEqual(rooms);
});

test('a seed keeps its dungeon, which games may have shared', () => {
  const rooms = Object.values(generateRooms({ shapes, count: 8, loops: 1, seed: 'monday' }));
  expect(rooms.map(({ prefab, position, yaw }) => `${prefab} ${position} ${yaw}`)).toMatchInlineSnapshot(`
    [
      "hub 0,0,0 0",
      "hub 8,0,0 180",
      "corridor 16,0,0 90",
      "hub 0,0,8 0",
      "corner -8,0,8 0",
      "corner -8,0,0 270",
      "throne 8,0,-8 0",
      "closet 8,0,8 0",
    ]
  `);
});

test('it calls nothing that browsers round differently, on hexagons either', () => {
  const sockets = Array.from({ length: 6 }, (_, side) => {
    const direction = [Math.cos((side * Math.PI) / 3), 0, Math.sin((side * Math.PI) / 3)];
    return [`side ${side}`, { position: direction, direction }];
  });
  const boxes = [0, 60, 120].map((yaw) => ({ min: [-1, 0, -(3 ** -0.5)], max: [1, 1, 3 ** -0.5], yaw }));
  const kit = { hex: { sockets: Object.fromEntries(sockets), boxes } };
  const inexact = [
    'sin',
    'cos',
    'tan',
    'asin',
    'acos',
    'atan',
    'atan2',
    'hypot',
    'exp',
    'log',
    'log2',
    'pow',
    'random',
  ];
  const spies = inexact.map((name) => vi.spyOn(Math, name));
  onTestFinished(() => vi.restoreAllMocks());
  const rooms = generateRooms({ shapes: kit, count: 40, loops: 2, seed: 1 });
  expect(inexact.filter((_, index) => spies[index].mock.calls.length > 0)).toEqual([]);
  expect(survey(rooms, kit).facts).toEqual(sound(40, 2));
});

test('weights set how often a prefab turns up', () => {
  const counts = (weight) =>
    survey(generateRooms({ shapes, count: 150, seed: 1, prefabs: { corridor: { weight } } })).countOf('corridor');
  expect(counts(0)).toBe(0);
  expect(counts(8)).toBeGreaterThan(counts(1) * 2);
});

test('no loop brings the end nearer than the least distance', () => {
  for (let seed = 0; seed < 8; seed++) {
    const rooms = generateRooms({
      shapes,
      count: 90,
      loops: 8,
      seed,
      start: 'closet',
      end: 'throne',
      leastDistance: 25,
    });
    const { facts, distances, countOf } = survey(rooms);
    const end = Object.keys(rooms).find((id) => rooms[id].prefab === 'throne');
    expect([facts, countOf('closet'), countOf('throne')]).toEqual([sound(90, 8), 1, 1]);
    expect(distances.get(end)).toBeGreaterThanOrEqual(25);
  }
});

test('door types and the game’s refusals hold', () => {
  const kit = { ...shapes, vault: { ...cell(), sockets: socketsOn(['north'], 8, 'steel') } };
  const options = {
    shapes: kit,
    count: 30,
    seed: 2,
    start: 'hub',
    prefabs: { hub: { weight: 1 }, vault: { least: 1 } },
  };
  expect(() => generateRooms(options)).toThrow('no place for the least of "vault"');

  const compatible = { steel: [''] };
  const refuse = ({ position }, joins) =>
    position[0] < 0 ? 'The sea is there.' : joins.length > 1 ? 'One way in.' : undefined;
  const rooms = generateRooms({ ...options, compatible, refuse });
  expect(survey(rooms, kit, { compatible }).facts).toEqual(sound(30, 0));
  expect(Math.min(...Object.values(rooms).map(({ position }) => position[0]))).toBe(0);
});

test('kept rooms stay and are joined, and avoided ones are left alone', () => {
  const keep = { a: { ...at('hub', 0, 0), start: true }, b: at('throne', 48, -32), c: at('corner', -40, 24, 90) };
  const avoid = { well: at('hub', 16, 0), 'room-1': at('hub', -8, 16) };
  for (let seed = 0; seed < 5; seed++) {
    const rooms = generateRooms({ shapes, count: 70, loops: 2, seed, keep, avoid, end: 'throne', leastDistance: 16 });
    const { facts, distances } = survey(rooms);
    expect(rooms).toMatchObject(keep);
    expect([facts, distances.get('b') >= 16]).toEqual([sound(70, 2), true]);
    expect(survey({ ...rooms, ...avoid }).facts).toMatchObject({ count: 72, reached: 70, overlaps: [] });
  }
});

test.each([
  [
    'a pinned end, far from a new start',
    { count: 40, start: 'closet', end: 'throne', leastDistance: 9, keep: { a: at('throne', 0, 0) } },
  ],
  ['a pinned end, and any start', { count: 30, end: 'throne', leastDistance: 6, keep: { a: at('throne', 0, 0) } }],
  ['a pinned dead end and a new start', { count: 30, start: 'closet', keep: { a: at('throne', 0, 0) } }],
  ['two pinned dead ends', { count: 30, keep: { a: at('throne', 0, 0), b: at('closet', 0, 32) } }],
  [
    'loops of rooms that are all owed',
    { count: 30, loops: 2, prefabs: { hub: { least: 10 }, corridor: { least: 10 }, corner: { least: 10 } } },
  ],
  ['a kit that can’t branch', { count: 200, shapes: { corridor: shapes.corridor, corner: shapes.corner } }],
  ['the same, from a start to an end', { count: 30, start: 'closet', end: 'throne', prefabs: { hub: { weight: 0 } } }],
  ['one prefab that is the start too', { count: 10, start: 'hub', shapes: { hub: shapes.hub } }],
  ['bounds that just hold them', { count: 4, bounds: { min: [-8, 0, -8], max: [8, 3, 8] } }],
  [
    'a strip along x',
    { count: 5, shapes: { corridor: shapes.corridor }, bounds: { min: [-100, 0, -4], max: [100, 3, 4] } },
  ],
  ['an origin that is taken', { count: 20, avoid: { a: at('hub', 0, 0), b: at('hub', 8, 0) } }],
])('an awkward request is met: %s', (_, options) => {
  for (let seed = 0; seed < 4; seed++) {
    const rooms = generateRooms({ shapes, seed, ...options });
    const { facts, distances } = survey(rooms);
    expect(facts).toEqual(sound(options.count, options.loops));
    if (options.leastDistance) expect(distances.get('a')).toBeGreaterThanOrEqual(options.leastDistance);
  }
});

test('a kept start of the end’s prefab doesn’t let that pass its most', () => {
  const keep = { a: { ...at('corridor', 0, 0), start: true }, b: at('hub', 0, 80) };
  for (let seed = 0; seed < 6; seed++) {
    const rooms = generateRooms({
      shapes,
      count: 30,
      seed,
      keep,
      end: 'corridor',
      prefabs: { corridor: { weight: 9, most: 4 } },
    });
    expect(survey(rooms).countOf('corridor')).toBe(4);
  }
});

test('rooms with a heap of doors are counted as the work that they are', () => {
  const sockets = Array.from({ length: 128 }, (_, index) => [index, { position: [4, 0, 0], direction: [1, 0, 0] }]);
  const heap = { ...cell(), sockets: Object.fromEntries(sockets) };
  const ask = () => generateRooms({ shapes: { heap }, count: 10, seed: 1 });
  expect(ask).toThrow(expect.objectContaining({ code: 'unmet', message: expect.stringContaining('it gave up') }));
});

test('it grows from the one door that it is given', () => {
  const keep = { hall: at('hub', 0, 0) };
  const rooms = generateRooms({ shapes, count: 25, loops: 1, seed: 4, keep, from: { room: 'hall', socket: 'east' } });
  const used = findJoins(rooms, shapes)
    .flat()
    .filter(({ room }) => room === 'hall');
  expect([used, survey(rooms).facts]).toEqual([[{ room: 'hall', socket: 'east' }], sound(25, 1)]);
});

test.each([
  [{ shapes: { closet: shapes.closet } }, 'no prefab has more than one door'],
  [{ shapes: { corridor: shapes.corridor }, loops: 1 }, 'a loop needs a prefab that turns a corner'],
  [
    { shapes: { corner: shapes.corner, hub: shapes.hub }, prefabs: { corner: { most: 3 }, hub: { most: 4 } } },
    'allow only 7',
  ],
  [{ prefabs: { closet: { least: 25 } } }, 'come to 25'],
  [{ end: 'throne', leastDistance: 20 }, 'a way of 20 doors needs 21'],
  [{ bounds: { min: [-12, 0, -12], max: [12, 3, 12] } }, /only 9 fitted, as .*the bounds leave no space/],
  [
    { refuse: ({ position }) => (position.some(Boolean) ? 'No room.' : undefined) },
    /only 1 fitted, as the game refuses "\w+": No room/,
  ],
  [{ loops: 19 }, /only \d+ loops closed/],
  [
    { keep: { a: at('hub', 0, 0), b: { ...at('hub', 35, 0), name: 'Shed' } } },
    'joins the kept room "Shed" at 35, 0, 0',
  ],
  [{ keep: { a: at('hub', 0, 0), b: at('hub', 1, 0) } }, 'overlaps'],
  [{ count: 0 }, 'count is 0; use a whole number from 1 to 20,000.'],
  [{ count: 1e9 }, 'count is 1000000000'],
  [{ seed: undefined }, 'seed is undefined'],
  [{ start: 'lobby' }, 'There is no prefab "lobby".'],
  [{ prefabs: { hub: { weight: -1 } } }, '"hub" has the weight -1'],
])('what it can’t meet, it says: %j', (options, reason) => {
  expect(() => generateRooms({ shapes, count: 20, seed: 1, ...options })).toThrow(reason);
});

test('it tries a bounded number of rooms before it gives up', () => {
  let tries = 0;
  const refuse = () => void tries++;
  expect(() => generateRooms({ shapes, count: 50, loops: 45, seed: 1, refuse })).toThrow('loops closed');
  expect(tries).toBeLessThanOrEqual(20_000 + 150 * 50);
});
