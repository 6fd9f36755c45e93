import fc from 'fast-check';
import { curveKind } from 'midplay/curves';
import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { transformed } from '../../../../src/features/curves/shape/transform';
import {
  extended,
  nearestOnSegments,
  reversed,
  withClosed,
  withHandleAt,
  withHandleMode,
  withKnotAt,
  withKnotInserted,
  withoutKnots,
} from '../../../../src/features/curves/tool/shaping/knots';
import { centredOn, dropped, flattened, straightened } from '../../../../src/features/curves/tool/shaping/reshape';
import { circle, near, polyline, smoothCurves, survey } from '../../../support/curves.js';
import { holds } from '../../../support/property.js';

const drawn = (points) =>
  points.reduce((shape, point) => ({ closed: false, knots: extended(shape, 'end', point) }), polyline([]));
const bend = curveKind.parse({
  knots: [{ position: [0, 1, 0] }, { position: [6, 2, 0], in: [-1, 1, 0], out: [0, 0, 3] }, { position: [6, 5, 8] }],
});
const positions = (knots) => knots.map(({ position }) => position);

test('inserting a knot or reversing keeps the shape', () => {
  holds(
    fc.property(smoothCurves, fc.nat(), fc.integer({ min: 1, max: 99 }), (input, pick, percent) => {
      const shape = curveKind.parse(input);
      const segment = pick % (shape.knots.length - (shape.closed ? 0 : 1));
      const [before, after, back] = [shape.knots, withKnotInserted(shape, segment, percent / 100), reversed(shape)].map(
        (knots) => survey({ ...shape, knots }),
      );
      for (const share of [0.1, 0.35, 0.6, 0.95]) {
        const point = before.pointAt(share * before.length);
        expect(after.pointAt(share * after.length).distanceTo(point)).toBeLessThan(1e-3);
        expect(back.pointAt((1 - share) * back.length).distanceTo(point)).toBeLessThan(1e-3);
      }
    }),
    25,
  );
});

test('a knot is inserted at the point nearest a click', () => {
  const ring = curveKind.parse(circle(10, { knots: 12 }));
  const { segment, t } = nearestOnSegments(ring, [12, 3, 5]);
  expect(withKnotInserted(ring, segment, t)[12].position).toEqual(near([120 / 13, 0, 50 / 13], 2));
});

test('four clicks and closing make a circle', () => {
  const knots = withClosed(drawn(positions(circle(10).knots)), true);
  for (const point of survey({ closed: true, knots }, 20).points) expect(point.length()).toBeCloseTo(10, 2);
});

test('automatic handles follow a move, a deletion and an extension at the start', () => {
  const [a, b, c, d] = [
    [0, 0, 0],
    [5, 0, 2],
    [9, 1, 7],
    [3, 0, 9],
  ];
  expect(withKnotAt(drawn([a, d, c]), 1, b)).toEqual(drawn([a, b, c]).knots);
  expect(withoutKnots(drawn([a, b, c, d]), [2])).toEqual(drawn([a, b, d]).knots);
  expect(extended(drawn([b, c]), 'start', a)).toEqual(drawn([a, b, c]).knots);
});

test.each([
  ['free', [-1, 1, 0]],
  ['aligned', [-Math.SQRT2, 0, 0]],
  ['mirrored', [-4, 0, 0]],
])('dragging a %s handle', (handles, other) => {
  const shape = { ...bend, knots: bend.knots.map((knot) => ({ ...knot, handles })) };
  expect(withHandleAt(shape, 1, 'out', [4, 0, 0])[1]).toMatchObject({ in: near(other), out: [4, 0, 0] });
});

test.each(['auto', 'aligned', 'mirrored'])('making a sharp knot %s smooths it', (handles) => {
  for (const shape of [bend, curveKind.parse(polyline(positions(bend.knots)))]) {
    const knot = withHandleMode(shape, 1, handles)[1];
    expect(knot.handles).toBe(handles);
    expect(new Vector3(...knot.in).angleTo(new Vector3(...knot.out))).toBeCloseTo(Math.PI);
  }
});

test('flatten, straighten, drop and move reshape the whole curve', () => {
  const pointsOf = (knots) => survey({ knots }, 10).points;
  for (const { y } of pointsOf(flattened(bend, 3))) expect(y).toBeCloseTo(3);
  for (const { x, y } of pointsOf(dropped(bend, (x) => x / 2))) expect(y).toBeCloseTo(x / 2);
  expect(survey({ knots: straightened(bend) }).length).toBeCloseTo(Math.hypot(6, 4, 8));
  expect(positions(centredOn(bend, [0, 0, 0]))).toEqual([
    [-3, -2, -4],
    [3, -1, -4],
    [3, 2, 4],
  ]);
  const matrix = new Matrix4().makeRotationY(1).setPosition(4, 5, 6);
  expect(pointsOf(transformed(bend, matrix)).map((point) => point.toArray())).toEqual(
    pointsOf(bend.knots).map((point) => near(point.applyMatrix4(matrix).toArray())),
  );
});
