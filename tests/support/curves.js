import fc from 'fast-check';
import { createMidplay } from 'midplay';
import { curves, placeAlongCurve } from 'midplay/curves';
import { CubicBezierCurve3, Line3, Matrix4, Scene, Vector3 } from 'three';
import { expect, onTestFinished } from 'vitest';
import { curvesLink } from '../../src/features/curves/link';

/** A running curves feature over the given records. */
export async function startCurves(records, { scene = new Scene(), ...options }) {
  const midplay = await createMidplay({
    game: 'test',
    level: { format: 'midplay', version: 1, game: 'test', records },
  });
  onTestFinished(() => midplay.dispose());
  const paths = midplay.use(curves({ scene, ...options }));
  const edit = (change) => {
    midplay.document.edit('Edit', change);
    midplay.update(0);
  };
  return { scene, midplay, paths, edit, runtime: curvesLink.find(midplay.document) };
}

export const polyline = (points, closed = false) => ({ closed, knots: points.map((position) => ({ position })) });

export const line = (length) =>
  polyline([
    [0, 0, 0],
    [length, 0, 0],
  ]);

export const square = (size) =>
  polyline(
    [
      [0, 0, 0],
      [size, 0, 0],
      [size, 0, size],
      [0, 0, size],
    ],
    true,
  );

/** Anticlockwise from above, so that outward is to the right. `upright` stands it in the xy plane instead. */
export function circle(radius, { knots = 4, upright = false } = {}) {
  const handle = ((4 * radius) / 3) * Math.tan(Math.PI / 2 / knots);
  const at = (angle, size) =>
    upright
      ? [size * Math.cos(angle), size * Math.sin(angle), 0]
      : [size * Math.cos(angle), 0, -size * Math.sin(angle)];
  return {
    closed: true,
    knots: Array.from({ length: knots }, (_, index) => {
      const angle = (index * 2 * Math.PI) / knots;
      return { position: at(angle, radius), in: at(angle - Math.PI / 2, handle), out: at(angle + Math.PI / 2, handle) };
    }),
  };
}

export const cube = { min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] };

/** Places one rule, and adds each instance's matrix, position and axes as three.js objects. */
export function place(shape, rule, bounds = { a: cube }, options = undefined) {
  const placement = placeAlongCurve(
    { ...shape, rules: { rule: { prefabs: [{ id: 'a' }], ...rule } } },
    'rule',
    bounds,
    options,
  );
  const props = placement.prefabIds.map((id, index) => {
    const matrix = new Matrix4().fromArray(placement.matrices, index * 16);
    const [x, y, z, at] = [0, 1, 2, 3].map((column) => new Vector3().setFromMatrixColumn(matrix, column));
    return { id, matrix, x, y, z, at };
  });
  return { ...placement, props };
}

/** The two ends of a placed piece's foot line, in the world. */
export function footLine({ id, matrix }, bounds, align = '+x') {
  const { min, max } = bounds[id];
  const axis = 'xyz'.indexOf(align[1]);
  const down = axis === 1 ? 2 : 1;
  const end = (side) =>
    new Vector3(...[0, 1, 2].map((at) => (at === axis ? side[at] : at === down ? min[at] : (min[at] + max[at]) / 2)));
  return (align[0] === '+' ? [min, max] : [max, min]).map((side) => end(side).applyMatrix4(matrix));
}

/** A curve as a fine polyline, worked out by three.js. */
export function survey({ knots, closed }, steps = 2000) {
  const points = knots.slice(0, closed ? undefined : -1).flatMap((from, index) => {
    const to = knots[(index + 1) % knots.length];
    const point = ({ position }, handle = [0, 0, 0]) => new Vector3(...position).add(new Vector3(...handle));
    return new CubicBezierCurve3(point(from), point(from, from.out), point(to, to.in), point(to)).getPoints(steps);
  });
  const distances = [0];
  for (let index = 1; index < points.length; index++)
    distances.push(distances.at(-1) + points[index].distanceTo(points[index - 1]));
  const [edge, nearest] = [new Line3(), new Vector3()];
  return {
    points,
    length: distances.at(-1),
    pointAt(distance) {
      const next = Math.max(
        1,
        distances.findIndex((reached) => reached >= Math.min(distance, distances.at(-1))),
      );
      const along = (distance - distances[next - 1]) / (distances[next] - distances[next - 1] || 1);
      return points[next - 1].clone().lerp(points[next], along);
    },
    distanceTo(point) {
      let least = Infinity;
      for (let index = 1; index < points.length; index++) {
        const apart = edge
          .set(points[index - 1], points[index])
          .closestPointToPoint(point, true, nearest)
          .distanceTo(point);
        if (apart < least) least = apart;
      }
      return least;
    },
  };
}

/** Checks that pieces meet each other and the curve's ends, on the curve, and gives the factor of each. */
export function expectFitted(shape, props, bounds, align = '+x') {
  const feet = props.map((prop) => footLine(prop, bounds, align));
  const axis = 'xyz'.indexOf(align[1]);
  const lengths = props.map(({ id }) => bounds[id].max[axis] - bounds[id].min[axis]);
  const largest = Math.max(...feet.flat().flatMap((end) => end.toArray().map(Math.abs)));
  const allowed = Math.max(1e-4 * Math.min(...lengths), 2.5e-7 * largest);
  const curve = survey(shape, 3000);
  feet.forEach(([start, end], index) => {
    const next = feet[index + 1]?.[0] ?? (shape.closed ? feet[0][0] : curve.points.at(-1));
    expect(end.distanceTo(next)).toBeLessThan(allowed);
    if (index % 16 === 1) expect(curve.distanceTo(start)).toBeLessThan(allowed);
  });
  if (!shape.closed) expect(feet[0][0].distanceTo(curve.points[0])).toBeLessThan(allowed);
  return feet.map(([start, end], index) => start.distanceTo(end) / lengths[index]);
}

const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const triple = (reach) =>
  fc.tuple(hundredths(-reach, reach), hundredths(-reach / 4, reach / 4), hundredths(-reach, reach));

/** Smooth curves of any shape, loops and hairpins too, whose knots are well apart. */
export const smoothCurves = fc.record({
  closed: fc.boolean(),
  knots: fc.array(fc.tuple(triple(20), triple(12)), { minLength: 2, maxLength: 5 }).map((knots) =>
    knots.map(([[x, y, z], [dx, dy, dz]], index) => ({
      position: [x + index * 45, y, z],
      in: [-dx - 0.005, -dy, -dz - 0.505],
      out: [dx + 0.005, dy, dz + 0.505],
    })),
  ),
});

/** Boxes with the pivot anywhere, outside them too. */
export const oddBounds = fc
  .tuple(triple(3), fc.tuple(hundredths(1, 4), hundredths(1, 4), hundredths(1, 4)))
  .map(([min, size]) => ({ min, max: min.map((low, axis) => low + size[axis]) }));

export const alignments = ['+x', '-x', '+y', '-y', '+z', '-z'];

export const near = (values, digits = 4) => values.map((value) => expect.closeTo(value, digits));
