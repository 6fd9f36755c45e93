import fc from 'fast-check';
import { curveKind, meshGround, placeAlongCurve } from 'midplay/curves';
import { Group, Mesh, PlaneGeometry, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import {
  alignments,
  circle,
  line,
  near,
  place,
  polyline,
  smoothCurves,
  square,
  survey,
} from '../../../support/curves.js';
import { holds } from '../../../support/property.js';

const steps = (props) => props.slice(1).map((prop, index) => [props[index], prop]);

describe('count and spacing', () => {
  test('are even in distance, not in t', () => {
    expect(place(line(10), { count: 5 }).props.map(({ at }) => at.x)).toEqual(near([0, 2.5, 5, 7.5, 10]));
  });

  test('stand where a fine survey of a random curve puts them', () => {
    holds(
      fc.property(smoothCurves, (shape) => {
        const curve = survey(shape);
        const step = curve.length / (shape.closed ? 200 : 199);
        place(shape, { count: 200 }).props.forEach(({ at }, index) => {
          if (index % 7 === 0) expect(at.distanceTo(curve.pointAt(index * step))).toBeLessThan(step * 5e-4);
        });
      }),
      40,
    );
  });

  test('stay even when thousands share a bend that starts from a handle of no length', () => {
    const shape = { knots: [{ position: [0, 0, 0] }, { position: [10, 0, 10], in: [0, 0, -9] }] };
    const step = survey(shape).length / 4999;
    const errors = steps(place(shape, { count: 5000 }).props).map(([a, b]) =>
      Math.abs(a.at.distanceTo(b.at) / step - 1),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-3);
  });

  test('a closed circle has no doubled prop', () => {
    const angles = place(circle(10), { count: 8 }).props.map(({ at }) => (Math.atan2(-at.z, at.x) * 180) / Math.PI);
    expect(angles.map((angle) => (angle + 360.5) % 360)).toEqual(
      near(
        [0, 1, 2, 3, 4, 5, 6, 7].map((at) => at * 45 + 0.5),
        2,
      ),
    );
  });

  test('margins shorten the run, and a whole number of spacings reaches its end', () => {
    const { props } = place(line(10), { mode: 'spacing', spacing: 2, marginStart: 1, marginEnd: 3 });
    expect(props.map(({ at }) => at.x)).toEqual(near([1, 3, 5, 7]));
  });

  test('spacing is measured where offset props stand', () => {
    const { props } = place(circle(10), { mode: 'spacing', spacing: 1, offset: 2 });
    expect(props).toHaveLength(75);
    for (const [a, b] of steps(props)) expect(a.at.distanceTo(b.at)).toBeCloseTo(1, 2);
    for (const { at } of props) expect(at.length()).toBeCloseTo(12, 2);
  });

  test.each([
    [1, 32],
    [-1, 48],
  ])('an offset of %i mitres the corners of a yard', (offset, count) => {
    const { props } = place(square(10), { mode: 'spacing', spacing: 1, offset });
    expect(props).toHaveLength(count);
    for (const { at } of props) expect(Math.max(Math.abs(at.x - 5), Math.abs(at.z - 5))).toBeCloseTo(5 - offset);
  });

  test('an offset inside a tight bend makes no loop', () => {
    const shape = {
      knots: [
        { position: [-20, 0, 0], out: [20, 0, 0] },
        { position: [0, 0, 20], in: [0, 0, -20] },
      ],
    };
    const curve = survey(shape, 300);
    const { props } = place(shape, { count: 60, offset: 8 });
    expect(props).toHaveLength(60);
    for (const { at } of props) expect(curve.distanceTo(at)).toBeCloseTo(8, 1);
  });

  test('both sides can face each other', () => {
    const { props } = place(line(10), { count: 1, offset: 3, sides: 'facing' });
    expect(props.map(({ at, z }) => [at.z, z.z])).toEqual([near([3, 1]), near([-3, -1])]);
  });

  test.each([
    ['one prop', line(10)],
    [
      'knots at one point',
      polyline(
        [
          [1, 2, 3],
          [1, 2, 3],
          [1, 2, 3],
        ],
        true,
      ),
    ],
    [
      'a vertical line',
      polyline([
        [0, 0, 0],
        [0, 9, 0],
      ]),
    ],
    [
      'there and back',
      polyline(
        [
          [0, 0, 0],
          [9, 0, 0],
        ],
        true,
      ),
    ],
    [
      'a cusp',
      {
        knots: [
          { position: [0, 0, 0], out: [10, 0, 10] },
          { position: [10, 0, 0], in: [-10, 0, 10] },
        ],
      },
    ],
    ['no knots', polyline([])],
  ])('%s gives proper matrices or a reason', (_, shape) => {
    for (const mode of ['count', 'spacing', 'fit', 'fill']) {
      for (const more of [{ count: 0 }, { count: 1 }, { offset: 1, sides: 'both' }, { upright: true, post: 'a' }]) {
        const { count, reason, props } = place(shape, { mode, ...more });
        expect(count || reason).toBeTruthy();
        for (const { matrix } of props) expect(matrix.determinant()).toBeGreaterThan(0);
      }
    }
  });
});

describe('alignment', () => {
  test.each(alignments)('%s follows the curve', (align) => {
    const [prop] = place(
      polyline([
        [0, 0, 0],
        [3, 0, 4],
      ]),
      { align },
    ).props;
    expect(prop[align[1]].multiplyScalar(Number(`${align[0]}1`)).toArray()).toEqual(near([0.6, 0, 0.8]));
    expect(prop.matrix.determinant()).toBeCloseTo(1);
  });

  test('none leaves the model as it is, and upright only turns it', () => {
    const slope = polyline([
      [0, 0, 0],
      [0, 3, 4],
    ]);
    expect(place(slope, { align: 'none' }).props[0].x.toArray()).toEqual([1, 0, 0]);
    const [{ x, y }] = place(slope, { upright: true }).props;
    expect([...x, ...y]).toEqual(near([0, 0, 1, 0, 1, 0]));
  });

  test('props on a falling bend don’t roll', () => {
    const shape = {
      knots: [
        { position: [0, 0, 0], out: [5.5, -1.1, 0] },
        { position: [10, -3.1, 10], in: [0, 1.1, -5.5] },
      ],
    };
    for (const { y, z } of place(shape, { count: 50 }).props) {
      expect(z.y).toBeCloseTo(0, 6);
      expect(y.y).toBeGreaterThan(0.9);
    }
  });

  test.each([
    ['a vertical loop', circle(10, { upright: true })],
    [
      'a loop that isn’t flat',
      {
        closed: true,
        knots: circle(10).knots.map((knot, index) => ({ ...knot, position: knot.position.with(1, index * 3) })),
      },
    ],
    [
      'a loop with one vertical stretch',
      { closed: true, knots: circle(10).knots.with(2, { position: [-10, 0, 0], in: [0, -8, 0], out: [0, 8, 0] }) },
    ],
  ])('props never flip on %s, nor at its seam', (_, shape) => {
    const { props } = place(shape, { count: 4000 });
    expect(Math.min(...steps([...props, props[0]]).map(([a, b]) => a.z.dot(b.z)))).toBeGreaterThan(0.95);
  });
});

describe('chance', () => {
  const random = { rotation: [10, 180, 10], horizontal: 1, vertical: 0.5, scale: 0.3 };
  const prefabs = [
    { id: 'a', weight: 3 },
    { id: 'b', weight: 1 },
    { id: 'c', weight: 0 },
  ];

  test('a seed gives the numbers that saved levels rely on', () => {
    const rule = { count: 3, random, prefabs, seed: 7 };
    expect(
      place(line(10), rule).props.map(({ id, at, x }) =>
        [id, ...at, ...x].map((value) => value.toFixed?.(3) ?? value).join(' '),
      ),
    ).toMatchInlineSnapshot(`
      [
        "a -0.302 -0.014 0.460 -0.492 0.198 0.650",
        "a 5.025 0.325 -0.067 0.701 -0.086 0.221",
        "a 9.442 0.143 -0.031 -0.988 0.125 0.460",
      ]
    `);
    expect(place(line(10), { ...rule, seed: 8 }).matrices).not.toEqual(place(line(10), rule).matrices);
  });

  test('changing one setting reshuffles no other', () => {
    const before = place(line(100), { count: 50, random, prefabs });
    const after = place(line(100), { count: 50, random: { ...random, rotation: [0, 0, 0] }, prefabs });
    const rest = ({ id, at, x }) => [id, ...at, expect.closeTo(x.length(), 5)];
    expect(after.props.map(({ id, at, x }) => [id, ...at, x.length()])).toEqual(before.props.map(rest));
  });

  test('each setting uses its range and stays in it', () => {
    const { props } = place(line(1999), { count: 2000, random: { ...random, rotation: [0, 40, 0] } });
    const range = (measure) => [Math.min(...props.map(measure)), Math.max(...props.map(measure))];
    expect(range(({ at }, index) => Math.hypot(at.x - index, at.z))).toEqual(near([0, 1], 1));
    expect(range(({ at }) => at.y)).toEqual(near([-0.5, 0.5], 2));
    expect(range(({ y }) => y.y)).toEqual(near([0.7, 1.3], 2));
    expect(range(({ x }) => (Math.atan2(x.z, x.x) * 180) / Math.PI)).toEqual(near([-40, 40], 0));
  });

  test('prefabs go by weight, or in turn', () => {
    const { prefabIds } = place(line(10), { count: 4000, prefabs });
    expect(['a', 'b', 'c'].map((id) => prefabIds.filter((other) => other === id).length / 4000)).toEqual(
      near([0.75, 0.25, 0], 1),
    );
    expect(place(line(10), { count: 4, prefabs, pick: 'turn' }).prefabIds).toEqual(['a', 'b', 'c', 'a']);
  });
});

describe('the ground and other curves', () => {
  const trees = { count: 20, ground: 'upright', random: { rotation: [0, 180, 0], scale: 0.2 } };

  test('a slope limit, or striking out, takes one tree and leaves the rest as they were', () => {
    const ground = (x) => Math.min(Math.max(x - 6.8, 0), 0.4) * 5;
    const all = place(line(19), trees, {}, { ground });
    expect(all.props[10].at.y).toBeCloseTo(2);
    expect(place(line(19), { ...trees, maxSlope: 30 }, {}, { ground }).props).toEqual(all.props.toSpliced(7, 1));
    expect(place(line(19), { ...trees, struck: [all.spots[3]] }, {}, { ground }).props).toEqual(
      all.props.toSpliced(3, 1),
    );
  });

  test('props can lean with the ground', () => {
    const [{ y, at }] = place(line(5), { ground: 'normal', lift: 1 }, {}, { ground: (_, z) => z + 2 }).props;
    expect([...y, at.y]).toEqual(near([0, Math.SQRT1_2, -Math.SQRT1_2, 3]));
  });

  test('meshGround reads a moved mesh without changing it', () => {
    const geometry = new PlaneGeometry(10, 10, 8, 8);
    const index = geometry.index.array.slice();
    const terrain = new Group().add(new Mesh(geometry).rotateX(-Math.PI / 2));
    terrain.position.set(100, 3, 0);
    const ground = meshGround(terrain);
    expect([ground(101, 2), ground(0, 0)]).toEqual([expect.closeTo(3), undefined]);
    expect(geometry.index.array).toEqual(index);
  });

  test('a road cuts through a forest and disturbs nothing else', () => {
    const forest = { mode: 'fill', density: 1 };
    const road = polyline([
      [-5, 9, 15],
      [50, 9, 15],
    ]);
    const cut = place(square(30), { ...forest, keepClear: [{ curve: 'road', distance: 3 }] }, {}, { curves: { road } });
    expect(cut.props).toEqual(place(square(30), forest).props.filter(({ at }) => Math.abs(at.z - 15) >= 3));
  });
});

describe('fill', () => {
  const u = polyline(
    [
      [0, 0, 0],
      [60, 0, 0],
      [60, 0, 60],
      [40, 0, 60],
      [40, 0, 20],
      [20, 0, 20],
      [20, 0, 60],
      [0, 0, 60],
    ],
    true,
  );

  test('covers a concave shape at its density, and keeps the least distance', () => {
    const { props } = place(u, { mode: 'fill', density: 0.25, minDistance: 1.2 });
    expect(props.length / 2800).toBeCloseTo(0.25, 1.7);
    const outside = ({ at: { x, z } }) => Math.min(x, z) < 0 || Math.max(x, z) > 60 || (x > 20 && x < 40 && z > 20);
    expect(props.filter(outside)).toEqual([]);
    const nearest = props.map((a, index) => Math.min(...props.slice(0, index).map((b) => a.at.distanceTo(b.at))));
    expect(Math.min(...nearest)).toBeGreaterThan(1.2 - 1e-5);
  });

  test('growing the shape keeps the trees that were there', () => {
    const [small, large] = [20, 30].map((size) => place(square(size), { mode: 'fill', density: 0.5 }).props);
    expect(large.filter(({ at }) => at.x < 20 && at.z < 20)).toEqual(small);
  });

  test('lies in the plane of a tilted curve', () => {
    const { props } = place(
      polyline(
        [
          [0, 0, 0],
          [20, 10, 0],
          [20, 10, 20],
          [0, 0, 20],
        ],
        true,
      ),
      { mode: 'fill' },
    );
    expect(props.length).toBeGreaterThan(10);
    for (const { at } of props) expect(at.dot(new Vector3(1, -2, 0))).toBeCloseTo(0);
  });
});

describe('refusals', () => {
  test.each([
    [{ prefabs: [] }, /Pick a prefab/],
    [{ prefabs: [{ id: 'a', weight: 0 }] }, /weight is 0/],
    [{ marginStart: 6, marginEnd: 6 }, /margins/],
    [{ mode: 'fill' }, /closed/],
    [{ mode: 'fit', prefabs: [{ id: 'toString' }] }, /bounds of "toString"/],
    [{ mode: 'fit', gap: -1 }, /swallows/],
    [{ ground: 'upright' }, /off the ground/],
  ])('%j says why it places nothing', (rule, reason) => {
    expect(place(line(10), rule, undefined, { ground: () => Number.NaN })).toMatchObject({
      count: 0,
      reason: expect.stringMatching(reason),
    });
  });

  test.each([
    { count: 200_001 },
    { mode: 'spacing', spacing: 1e-9 },
    { mode: 'fit', scale: 1e-4 },
    { mode: 'fill', density: 1e4 },
  ])('%j is refused before the ground is asked', (rule) => {
    const ground = () => expect.unreachable();
    expect(() => place(square(100), { ...rule, ground: 'upright' }, undefined, { ground })).toThrow(/200,?000/);
  });

  test('a parsed curve places the same, and an unknown rule is named', () => {
    const curve = { ...line(10), rules: { posts: { prefabs: [{ id: 'a' }] } } };
    expect(placeAlongCurve(curveKind.parse(curve), 'posts', {})).toEqual(placeAlongCurve(curve, 'posts', {}));
    expect(() => placeAlongCurve(curve, 'constructor', {})).toThrow('no rule "constructor"');
  });
});

test('keeping clear of a scribble is refused before it can hang the game', () => {
  const scribble = polyline(Array.from({ length: 2000 }, (_, index) => [(index % 2) * 100, 0, 0.02]));
  const rule = { count: 200_000, keepClear: [{ curve: 'scribble', distance: 0.01 }] };
  expect(() => place(line(100), rule, undefined, { curves: { scribble } })).toThrow('too long');
});
