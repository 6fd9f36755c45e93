import fc from 'fast-check';
import { placeAlongCurve } from 'midplay/curves';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import {
  alignments,
  circle,
  cube,
  expectFitted,
  footLine,
  line,
  near,
  oddBounds,
  place,
  polyline,
  smoothCurves,
  square,
} from '../../../support/curves.js';
import { holds } from '../../../support/property.js';

const bounds = { a: { min: [-2, 0, -0.5], max: [2, 4, 0.5] }, half: { min: [0, 0, -0.5], max: [2, 4, 0.5] }, cube };
const fit = (shape, rule, options) => place(shape, { mode: 'fit', ...rule }, bounds, options);
const spans = ({ props }) => props.flatMap((prop) => footLine(prop, bounds).map(({ x }) => x));
const spread = (factors) => Math.max(...factors) - Math.min(...factors);

test('pieces with the pivot at one end cover the line exactly', () => {
  expect(spans(fit(line(10), { prefabs: [{ id: 'half' }] }))).toEqual(near([0, 2, 2, 4, 4, 6, 6, 8, 8, 10]));
});

test('a centred cube stands on the curve', () => {
  expect(fit(line(1), { prefabs: [{ id: 'cube' }] }).props[0].at.toArray()).toEqual(near([0.5, 0.5, 0]));
});

test.each([
  [2, 1],
  [5.2, 1],
  [5.5, 2],
  [10, 3],
  [41, 10],
])('a line of %d takes %i, the nearest to unstretched', (length, count) => {
  expect(fit(line(length)).count).toBe(count);
});

test('a yard has a joint and one post on each corner', () => {
  const { props } = fit(square(10), { post: 'cube' });
  const [pieces, posts] = ['a', 'cube'].map((id) => props.filter((prop) => prop.id === id));
  expect(expectFitted(square(10), pieces, bounds)).toEqual(near(Array(12).fill(10 / 12)));
  expect(posts.map(({ at }) => at.toArray())).toEqual(
    pieces.map((piece) => near(footLine(piece, bounds)[0].setY(0.5).toArray())),
  );
});

test('a loop with one corner is one run, whichever knot comes first', () => {
  const shape = { closed: true, knots: circle(10).knots.with(2, { position: [-15, 0, 0] }) };
  const { props } = fit(shape);
  expect(spread(expectFitted(shape, props, bounds))).toBeLessThan(1e-4);
  expect(footLine(props[0], bounds)[0].toArray()).toEqual(near([-15, 0, 0]));
});

test('pieces of different lengths share one factor round a circle', () => {
  const { props } = fit(circle(15), { prefabs: [{ id: 'a' }, { id: 'half' }] });
  const factors = expectFitted(circle(15), props, bounds);
  expect(new Set(props.map(({ id }) => id)).size).toBe(2);
  expect(spread(factors)).toBeLessThan(1e-4);
  expect(factors[0]).toBeCloseTo(1, 1.3);
});

test('joints meet on any curve, with any pivot and axis', () => {
  holds(
    fc.property(
      smoothCurves,
      oddBounds,
      oddBounds,
      fc.constantFrom(...alignments),
      fc.boolean(),
      (shape, a, b, align, upright) => {
        const { props } = place(shape, { mode: 'fit', align, upright, prefabs: [{ id: 'a' }, { id: 'b' }] }, { a, b });
        const factors = expectFitted(shape, props, { a, b }, align);
        expect(factors.toSorted()[factors.length >> 1]).toBeCloseTo(1, 0.5);
      },
    ),
    60,
  );
});

test('a hook at the end of a run doesn’t stretch the pieces before it', () => {
  const knots = [
    { position: [3.45, 0, 0], out: [0, 0, 0.5] },
    { position: [38.05, 0, 0], in: [7.4, 0, 3.9] },
  ];
  const sizes = { a: { min: [0, 0, 0], max: [3.89, 1, 1] }, b: { min: [0, 0, 0], max: [2.32, 1, 1] } };
  const { props } = place({ knots }, { mode: 'fit', prefabs: [{ id: 'a' }, { id: 'b' }] }, sizes);
  expect(expectFitted({ knots }, props, sizes)[0]).toBeCloseTo(1, 1);
});

test.each([0.01, 0.5, 1, 3])('joints and ends meet round a hairpin %d wide', (width) => {
  for (let depth = 3; depth < 30; depth += 0.7) {
    const shape = {
      knots: [
        { position: [0, 0, 0], out: [depth, 0, 0] },
        { position: [0, 0, width], in: [depth, 0, 0] },
      ],
    };
    const { props } = fit(shape);
    expect(props.length).toBeGreaterThan(0);
    expectFitted(shape, props, bounds);
  }
});

test('joints meet far from the origin', () => {
  const shape = {
    closed: true,
    knots: circle(30).knots.map((knot) => ({ ...knot, position: knot.position.map((at) => at + 1e5) })),
  };
  expect(spread(expectFitted(shape, fit(shape).props, bounds))).toBeLessThan(1e-4);
});

test('a run shorter than half a piece is left bare, and says so', () => {
  const placed = fit(
    polyline([
      [0, 0, 0],
      [8, 0, 0],
      [8, 0, 1.9],
    ]),
  );
  expect(placed).toMatchObject({
    count: 2,
    reason: 'A run 1.9 long is shorter than half a piece, so it is left bare.',
  });
});

test('gaps lie between pieces, not at the ends', () => {
  expect(spans(fit(line(14), { gap: 1 }))).toEqual(near([0, 4, 5, 9, 10, 14]));
  expect(spans(fit(line(10), { gap: -1 }))).toEqual(near([0, 4, 3, 7, 6, 10]));
});

test('without stretching, only whole pieces are laid', () => {
  expect(spans(fit(line(11), { stretch: false }))).toEqual(near([0, 4, 4, 8]));
  expect(spans(fit(line(9), { stretch: false, gap: 1 }))).toEqual(near([0, 4, 5, 9]));
});

test('on the ground, upright pieces stay plumb and still meet with one factor', () => {
  const ground = (x) => 2 * Math.sin(x / 4);
  const { props } = fit(line(40), { ground: 'upright' }, { ground });
  const feet = props.map((prop) => footLine(prop, bounds));
  feet.forEach(([start, end], index) => {
    expect(props[index].y.toArray()).toEqual([0, 1, 0]);
    expect(start.y).toBeCloseTo(ground(start.x), 4);
    expect(end.distanceTo(feet[index + 1]?.[0] ?? new Vector3(40, ground(40), 0))).toBeLessThan(4e-4);
  });
  expect(spread(feet.map(([start, end]) => start.distanceTo(end)))).toBeLessThan(1e-4);
});

test('a road takes out the piece that it crosses, even near its end', () => {
  const curves = {
    road: polyline([
      [4.5, 0, -9],
      [4.5, 0, 9],
    ]),
  };
  expect(spans(fit(line(12), { keepClear: [{ curve: 'road', distance: 0.2 }] }, { curves }))).toEqual(
    near([0, 4, 8, 12]),
  );
});

test('an offset fence has no hole inside a bend that is tighter than the offset', () => {
  const bend = {
    knots: [
      { position: [0, 0, 12], out: [14, 0, 0] },
      { position: [10, 3, -6], in: [-14, 0, 0] },
    ],
  };
  const bounds = { a: { min: [-2, 0, 0], max: [2, 2, 0] } };
  const { props, reason } = place(bend, { mode: 'fit', offset: 4 }, bounds);
  expect(reason).toBeUndefined();
  const feet = props.map((prop) => footLine(prop, bounds));
  expect(feet.length).toBeGreaterThan(4);
  for (const [index, [start]] of feet.slice(1).entries()) expect(start.distanceTo(feet[index][1])).toBeLessThan(4e-4);
});

test('a prefab with no bounds isn’t fitted, and the rule says so', () => {
  const curve = { ...line(10), rules: { wall: { mode: 'fit', prefabs: [{ id: 'wall' }] } } };
  expect(placeAlongCurve(curve, 'wall', {})).toMatchObject({ count: 0, reason: expect.stringContaining('"wall"') });
});
