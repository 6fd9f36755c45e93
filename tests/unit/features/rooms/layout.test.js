import fc from 'fast-check';
import { findJoins, findOverlaps, snapRoom } from 'midplay/rooms';
import { Box3, Matrix3, Matrix4, Vector3 } from 'three';
import { OBB } from 'three/addons/math/OBB.js';
import { describe, expect, test } from 'vitest';
import { holds } from '../../../support/property.js';
import { at } from '../../../support/rooms.js';

const door = (position, direction, type) => ({ sockets: { door: { position, direction, type } }, boxes: [] });
const snap = (first, second, options, room = at('a', 0, 0)) =>
  snapRoom({ room, shape: first, socket: 'door' }, { shape: second, socket: 'door' }, options);
const matrixOf = ({ position, yaw }) => new Matrix4().makeRotationY((yaw * Math.PI) / 180).setPosition(...position);

const box = { min: [-4, 0, -4], max: [4, 3, 4] };
const hub = {
  sockets: {
    north: { position: [0, 0, -4], direction: [0, 0, -1] },
    east: { position: [4, 0, 0], direction: [1, 0, 0] },
    south: { position: [0, 0, 4], direction: [0, 0, 1] },
    west: { position: [-4, 0, 0], direction: [-1, 0, 0] },
  },
  boxes: [box],
};

/** A hexagon with no boxes, whose walls stand out past its doors. */
const hexagon = {
  sockets: Object.fromEntries(
    [0, 1, 2, 3, 4, 5].map((side) => {
      const direction = [Math.sin((side * Math.PI) / 3), 0, Math.cos((side * Math.PI) / 3)];
      return [side, { position: direction.map((part) => part * 4), direction }];
    }),
  ),
  boxes: [],
  bounds: { min: [-5, 0, -4.3], max: [5, 3, 4.3] },
};

describe('snapping', () => {
  const south = door([2, 0, 4], [0, 0, 1]);

  test('off-centre doors meet, and the room turns if it must', () => {
    expect(snap(south, door([2, 0, -4], [0, 0, -1]))).toEqual({ position: [0, 0, 8], yaw: 0 });
    expect(snap(south, door([4, 0, 0], [5, 0, 0]))).toEqual({ position: [2, 0, 8], yaw: 90 });
  });

  test('types must match, unless the table lets them meet', () => {
    const [wide, narrow] = ['wide', 'narrow'].map((type) => door([0, 0, 4], [0, 0, 1], type));
    expect(() => snap(wide, narrow)).toThrow('A "narrow" door can’t meet a "wide" door.');
    expect(() => snap(wide, south)).toThrow('no type');
    const compatible = { narrow: ['wide'] };
    expect(snap(wide, narrow, { compatible })).toEqual(snap(narrow, wide, { compatible }));
    const pair = { a: at('wide', 0, 0), b: at('narrow', 0, 8, 180) };
    expect(findJoins(pair, { wide, narrow })).toHaveLength(0);
    expect(findJoins(pair, { wide, narrow }, { compatible })).toHaveLength(1);
  });

  test('a hatch meets a hatch and keeps the yaw, but not a door', () => {
    const [up, down] = [door([1, 3, 0], [0, 1, 0]), door([1, 0, 0], [0, -1, 0])];
    expect(snap(up, down, {}, at('a', 0, 0, 90))).toEqual({ position: [0, 3, 0], yaw: 90 });
    expect(() => snap(up, south)).toThrow('tilt');
  });

  test('a missing socket, direction or tolerance is named', () => {
    expect(() => snap(south, hub)).toThrow('no socket "door"; the shape has north, east, south, west');
    expect(() => snap(south, door([0, 0, 0], [0, 0, 0]))).toThrow('no direction');
    expect(() => snap(south, south, { tolerance: { angle: -1 } })).toThrow('tolerance.angle is -1');
  });

  test('after a chain of 1,000 snaps at odd angles, each pair of doors meets within 1e-6', () => {
    const sockets = {
      in: { position: [0.3, 0, -4.1], direction: [0.01, 0, -1] },
      out: { position: [1.7, 0.37, 3.3], direction: [0.13, 0, 1] },
    };
    const shape = { sockets, boxes: [] };
    const chain = [at('link', 1000.1, -333.3, 17.3)];
    for (let index = 0; index < 1000; index++) {
      const room = chain[index];
      const next = { prefab: 'link', ...snapRoom({ room, shape, socket: 'out' }, { shape, socket: 'in' }) };
      const where = (pose, { position }) => new Vector3(...position).applyMatrix4(matrixOf(pose));
      expect(where(room, sockets.out).distanceTo(where(next, sockets.in))).toBeLessThan(1e-6);
      chain.push(next);
    }
    expect(findJoins({ ...chain }, { link: shape }, { tolerance: { distance: 1e-6, angle: 0 } })).toHaveLength(1000);
  });
});

describe('joins and overlaps', () => {
  const square = { a: at('hub', 0, 0), b: at('hub', 8, 0, 90), c: at('hub', 8, 8, 180), d: at('hub', 0, 8, -90) };

  test('four rooms in a square make four joins and only touch, and a fifth on one overlaps', () => {
    expect(findJoins(square, { hub })).toHaveLength(4);
    expect(findJoins(square, { hub })[0]).toEqual([
      { room: 'a', socket: 'east' },
      { room: 'b', socket: 'north' },
    ]);
    expect(findOverlaps({ ...square, above: at('hub', 0, 0, 0, 3) }, { hub })).toEqual([]);
    expect(findOverlaps({ ...square, e: at('hub', 8, 0) }, { hub })).toEqual([['b', 'e']]);
    expect(findJoins({ ...square, e: at('hub', 8, 0), lost: at('constructor', 16, 0) }, { hub })).toHaveLength(4);
  });

  test('tolerances decide near misses', () => {
    const [gap, dent] = [8.05, 7.95].map((x) => ({ a: at('hub', 0, 0), b: at('hub', x, 0) }));
    expect(findJoins(gap, { hub })).toHaveLength(0);
    expect(findJoins(gap, { hub }, { tolerance: { distance: 0.1 } })).toHaveLength(1);
    expect(findOverlaps(dent, { hub })).toHaveLength(1);
    expect(findOverlaps(dent, { hub }, { tolerance: { overlap: 0.1 } })).toHaveLength(0);
  });

  test('the notch of an L is free', () => {
    const ell = {
      sockets: {},
      boxes: [
        { min: [-4, 0, -4], max: [12, 3, 4] },
        { min: [-4, 0, 4], max: [4, 3, 12] },
      ],
    };
    expect(findOverlaps({ a: at('ell', 0, 0), b: at('hub', 8, 8) }, { ell, hub })).toEqual([]);
    expect(findOverlaps({ a: at('ell', 0, 0), b: at('hub', 0, 8) }, { ell, hub })).toHaveLength(1);
  });

  test('six hexagons round a seventh all join and only touch', () => {
    const rooms = { middle: at('hexagon', 3, 5, 10) };
    for (const socket of Object.keys(hexagon.sockets)) {
      const pose = snapRoom({ room: rooms.middle, shape: hexagon, socket }, { shape: hexagon, socket: '2' });
      rooms[socket] = { prefab: 'hexagon', ...pose };
    }
    expect(findJoins(rooms, { hexagon })).toHaveLength(12);
    expect(findOverlaps(rooms, { hexagon })).toEqual([]);
    expect(findOverlaps({ a: at('hexagon', 0, 0), b: at('hexagon', 0, 7.5) }, { hexagon })).toHaveLength(1);
  });

  test('overlaps are those that three.js’s OBB finds, for rooms of very different sizes', () => {
    const sizes = [0.3, 4, 90];
    const shapes = {
      ...sizes.map((size) => ({ sockets: {}, boxes: [{ min: [-size, 0, 0], max: [size, size, size] }] })),
    };
    const tenths = (reach) => fc.integer({ min: -reach * 10, max: reach * 10 }).map((value) => value / 10);
    const room = fc.tuple(fc.nat(2), tenths(30), tenths(30), tenths(180), tenths(4));
    holds(
      fc.property(fc.array(room, { maxLength: 40, size: 'max' }), (list) => {
        const rooms = list.map(([prefab, x, z, yaw, y], index) =>
          at(`${prefab}`, x + index * 0.00137, z + index * 0.00071, yaw, y + index * 0.0011),
        );
        const boxes = rooms.map((placed) => {
          const { min, max } = shapes[placed.prefab].boxes[0];
          const own = new OBB().fromBox3(new Box3(new Vector3(...min), new Vector3(...max)));
          const matrix = matrixOf(placed);
          return new OBB(own.center.applyMatrix4(matrix), own.halfSize, new Matrix3().setFromMatrix4(matrix));
        });
        const expected = boxes.flatMap((a, i) =>
          boxes.flatMap((b, j) => (`${i}` < `${j}` && a.intersectsOBB(b, 1e-9) ? `${i},${j}` : [])),
        );
        expect(
          findOverlaps({ ...rooms }, shapes, { tolerance: { overlap: 0 } })
            .map(String)
            .sort(),
        ).toEqual(expected.sort());
      }),
    );
  });
});
