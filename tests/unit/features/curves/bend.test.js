import fc from 'fast-check';
import { budget } from 'midplay/budget';
import { curveKind } from 'midplay/curves';
import { colliders } from 'midplay/physics';
import {
  BoxGeometry,
  BufferAttribute,
  CylinderGeometry,
  Group,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  LOD,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  PointLight,
  Vector3,
} from 'three';
import { describe, expect, test } from 'vitest';
import {
  alignments,
  circle,
  line,
  near,
  polyline,
  smoothCurves,
  square,
  startCurves,
} from '../../../support/curves.js';
import { meshesIn, meshesSeen } from '../../../support/drawn.js';
import { holds } from '../../../support/property.js';
import {
  allowanceFor,
  bent,
  bentPrefab,
  hitAt,
  pictureOf,
  trianglesIn,
  weld,
  winding,
} from '../../../support/roads.js';

const slab = (length = 4, height = 0.5, width = 2) => new Mesh(new BoxGeometry(length, height, width));

async function bend(shape, rule, a = slab(), options = {}) {
  const game = await startCurves({ curves: { c: bentPrefab(shape, rule) } }, { prefabs: { a }, ...options });
  return { ...game, triangles: trianglesIn(game.scene) };
}

const pointsOf = (triangles) => triangles.flatMap(({ points }) => points);
const rangeOf = (values) => [Math.min(...values), Math.max(...values)];
const messagesOf = (midplay) => midplay.problems.map(({ message }) => message);

function expectSealed(triangles, length = 4) {
  const { openEdges, widest } = weld(triangles);
  expect(openEdges).toBe(0);
  expect(widest).toBeLessThan(allowanceFor(triangles, length));
}

describe('shape', () => {
  test('a road round an ordinary bend has no gap, where fitted pieces open wedges', async () => {
    const gapsIn = async (mode) => {
      const { runtime } = await bend(circle(12), { mode }, slab(4, 0.2, 6));
      const angles = Array.from({ length: 720 }, (_, step) => (step * Math.PI) / 360 + 0.001);
      return angles.filter((angle) => !hitAt(runtime, 14.7 * Math.cos(angle), 14.7 * Math.sin(angle))).length;
    };
    expect(await gapsIn('fit')).toBeGreaterThan(50);
    expect(await gapsIn('bend')).toBe(0);
  });

  test('a loop is one sealed ring, round and true, though its model has only eight corners', async () => {
    const { triangles } = await bend(circle(10, { knots: 8 }), {}, slab(8));
    expectSealed(triangles);
    const walls = triangles.filter(({ shape }) => Math.abs(shape.getNormal(new Vector3()).y) < 0.1);
    for (const { shape } of walls) {
      const { x, z } = shape.getMidpoint(new Vector3());
      expect(Math.abs(Math.abs(Math.hypot(x, z) - 10) - 1)).toBeLessThan(0.012);
    }
    expect(rangeOf(pointsOf(triangles).map(({ y }) => y))).toEqual(near([0, 0.5]));
  });

  test('a straight run is not subdivided, and is closed only at its two ends', async () => {
    const { triangles } = await bend(line(40));
    expect(triangles).toHaveLength(10 * 8 + 4);
    expectSealed(triangles);
  });

  test('any smooth curve gives a sealed mesh, banked, widened and far from the origin', () => {
    const extras = fc.record({ bank: fc.integer({ min: -40, max: 40 }), far: fc.constantFrom(0, 5000) });
    const property = fc.asyncProperty(smoothCurves, extras, async ({ knots, closed }, { bank, far }) => {
      const moved = knots.map(({ position: [x, y, z], ...knot }, index) => ({
        ...{ ...knot, position: [x + far, y, z - far] },
        ...(index % 2 && { bank, width: 1.5 }),
      }));
      const { triangles, midplay } = await bend({ closed, knots: moved }, {}, slab(4, 0.3, 1));
      expect(weld(triangles, allowanceFor(triangles, 4) / 4).openEdges).toBe(0);
      expect(triangles.length).toBeGreaterThan(80);
      midplay.dispose();
    });
    return holds(property, 8);
  });

  test('every corner of a loop is mitred, the seam too, and the wall keeps its thickness', async () => {
    const { triangles } = await bend(square(20));
    expectSealed(triangles);
    const points = pointsOf(triangles);
    for (const [x, z] of [
      [-1, -1],
      [21, -1],
      [21, 21],
      [-1, 21],
      [1, 1],
      [19, 19],
    ]) {
      expect(Math.min(...points.map((point) => point.distanceTo(new Vector3(x, 0, z))))).toBeLessThan(1e-5);
    }
    const walls = triangles.filter(({ normals }) => Math.abs(normals[0].y) < 0.5);
    for (const { x, z } of pointsOf(walls))
      expect(Math.abs(Math.max(Math.abs(x - 10), Math.abs(z - 10)) - 10)).toBeCloseTo(1, 5);
  });

  test('the inside of a corner is lit from above where it leads into a bend on a slope', async () => {
    const knots = [
      { position: [-20, 0, 40] },
      { position: [-20, 5, -10] },
      { position: [25, -6, -12], in: [-10, 0, -10] },
    ];
    const { scene } = await startCurves({ curves: { c: bent({ knots }) } }, {});
    const tops = trianglesIn(scene).filter(({ uvs }) => uvs.some(([, across]) => across === 0.5));
    expect(Math.min(...tops.flatMap(({ normals }) => normals.map(({ y }) => y)))).toBeGreaterThan(0.7);
  });

  test.each([1, 0])('a hairpin that ends %d aside stays sealed and near its knot', async (aside) => {
    const { triangles } = await bend(
      polyline([
        [0, 0, 0],
        [30, 0, 0],
        [0, 0, aside],
      ]),
    );
    expect(weld(triangles).openEdges).toBe(0);
    // Four half widths along the leg, which itself leans a little.
    expect(Math.max(...pointsOf(triangles).map(({ x }) => x))).toBeLessThan(34.02);
    expect(triangles.flatMap(({ normals }) => normals).every((normal) => Math.abs(normal.length() - 1) < 1e-5)).toBe(
      true,
    );
  });

  test('a pipe turns straight up and over, and a road loops the loop with its top inside', async () => {
    const pipe = await startCurves(
      {
        curves: {
          c: bent(
            polyline([
              [0, 0, 0],
              [9, 0, 0],
              [9, 9, 0],
              [9, 9, 9],
            ]),
            { profile: 'pipe' },
          ),
        },
      },
      {},
    );
    expectSealed(trianglesIn(pipe.scene));
    const { triangles } = await bend(circle(10, { knots: 6, upright: true }));
    expectSealed(triangles);
    const [least, most] = rangeOf(pointsOf(triangles).map(({ x, y }) => Math.hypot(x, y)));
    expect(most - least).toBeCloseTo(0.5, 1);
  });

  test('knots that are closer than a repeat do not squash it', async () => {
    const { triangles } = await bend(polyline(Array.from({ length: 41 }, (_, x) => [x, 0, 0])));
    expect(triangles).toHaveLength(10 * 8 + 4);
  });
});

describe('surface', () => {
  test('normals stay square to the faces and tangents along them, through bends, banks and stretching', async () => {
    const geometry = new CylinderGeometry(0.3, 0.6, 3, 48, 4, true).rotateZ(Math.PI / 2);
    geometry.computeTangents();
    const shape = winding(3, (index) => ({ bank: index * 15, width: 1 + (index % 2) }));
    const { triangles } = await bend(shape, {}, new Mesh(geometry));
    const wide = triangles.filter(({ shape }) => shape.getArea() > 0.005);
    expect(wide.length).toBeGreaterThan(1000);
    for (const { shape, normals, geometry: made, corners } of wide) {
      const tangent = new Vector3().fromBufferAttribute(made.attributes.tangent, corners[0]);
      expect(normals[0].dot(shape.getNormal(new Vector3()))).toBeGreaterThan(0.98);
      expect(Math.abs(normals[0].dot(tangent))).toBeLessThan(0.02);
    }
  });

  test('the texture runs evenly through each repeat, and a whole number of them goes round a loop', async () => {
    const { triangles } = await bend(circle(10), {}, new Mesh(new PlaneGeometry(4, 2).rotateX(-Math.PI / 2)));
    const corners = triangles.flatMap(({ points, uvs }) => points.map((point, index) => ({ point, u: uvs[index][0] })));
    for (const { point, u } of corners) {
      const repeats = (Math.atan2(-point.z, point.x) / (2 * Math.PI)) * 16;
      expect(Math.abs(Math.sin((repeats - u) * Math.PI))).toBeLessThan(0.02);
    }
  });

  test('groups, several meshes, colours, packed attributes and mirrored nodes all come through', async () => {
    const paints = Array.from({ length: 6 }, () => new MeshBasicMaterial());
    const packed = new BoxGeometry(2, 2, 2);
    const { position, normal } = packed.attributes;
    const both = Array.from({ length: 24 }, (_, at) =>
      [position, normal].flatMap((each) => new Vector3().fromBufferAttribute(each, at).toArray()),
    );
    const buffer = new InterleavedBuffer(
      Int16Array.from(both.flat(), (value) => value * 32_767),
      6,
    );
    packed.setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0, true));
    packed.setAttribute('normal', new InterleavedBufferAttribute(buffer, 3, 3, true));
    packed.setAttribute('color', new BufferAttribute(new Uint8Array(24 * 3).fill(51), 3, true));
    const rail = Object.assign(new Mesh(packed, new MeshBasicMaterial({ vertexColors: true })), { castShadow: true });
    rail.scale.set(2, 0.25, -0.25);
    rail.position.y = 2;
    const model = new Group().add(new Mesh(new BoxGeometry(4, 1, 1).toNonIndexed(), paints), rail);
    const before = JSON.stringify(model.toJSON());

    const { triangles, scene } = await bend(winding(2), {}, model);
    expect(new Set(triangles.map(({ material }) => material))).toEqual(new Set([...paints, rail.material]));
    expectSealed(triangles);
    for (const { shape, normals } of triangles)
      expect(normals[0].dot(shape.getNormal(new Vector3()))).toBeGreaterThan(0.9);
    const rails = meshesIn(scene).filter(({ castShadow }) => castShadow);
    expect(rails.map(({ geometry }) => rangeOf(geometry.attributes.color.array))).toEqual(
      Array(2).fill(near([0.2, 0.2])),
    );
    expect(JSON.stringify(model.toJSON())).toBe(before);
  });

  test('of an LOD it takes the finest level', async () => {
    const { triangles } = await bend(line(4), {}, new LOD().addLevel(slab(), 0).addLevel(slab(), 50));
    expect(triangles).toHaveLength(12);
  });
});

describe('settings', () => {
  const boundsOf = (triangles) =>
    ['x', 'y', 'z'].map((axis) => rangeOf(pointsOf(triangles).map((point) => point[axis])));

  test.each([
    [
      {},
      [
        [0, 20],
        [0, 0.5],
        [-1, 1],
      ],
    ],
    [
      { origin: 'pivot' },
      [
        [0, 20],
        [0.75, 1.25],
        [2, 4],
      ],
    ],
    [
      { scale: 2, lift: 1, offset: 5 },
      [
        [0, 20],
        [1, 2],
        [3, 7],
      ],
    ],
    [
      { offset: 5, sides: 'both', origin: 'pivot' },
      [
        [0, 20],
        [0.75, 1.25],
        [-3, 9],
      ],
    ],
    [
      { offset: 5, sides: 'facing', origin: 'pivot' },
      [
        [0, 20],
        [0.75, 1.25],
        [-9, 9],
      ],
    ],
    [
      { marginStart: 3, marginEnd: 6 },
      [
        [3, 14],
        [0, 0.5],
        [-1, 1],
      ],
    ],
  ])('%j', async (rule, bounds) => {
    const { triangles } = await bend(line(20), rule, new Mesh(new BoxGeometry(4, 0.5, 2).translate(7, 1, 3)));
    expect(boundsOf(triangles)).toEqual(bounds.map((range) => near(range)));
    expectSealed(triangles);
  });

  test.each(alignments)('along %s, faces still point outwards', async (align) => {
    const { triangles } = await bend(line(12), { align }, slab(1, 2, 3));
    const volume = triangles.reduce((sum, { points: [a, b, c] }) => sum + a.dot(b.clone().cross(c)) / 6, 0);
    expect(volume).toBeCloseTo((12 * 6) / { x: 1, y: 2, z: 3 }[align[1]], 4);
  });

  test('margins open a loop, and cut across knots', async () => {
    const { triangles, runtime } = await bend(square(20), { marginStart: 25, marginEnd: 20 });
    expectSealed(triangles);
    expect(
      [
        [10, 0],
        [20, 4],
        [20, 6],
        [0.1, 20],
        [0, 10],
      ].map(([x, z]) => !!hitAt(runtime, x, z)),
    ).toEqual([false, false, true, true, false]);
  });

  test('an upright wall stays plumb on a slope, and a dropped one follows the ground as that changes', async () => {
    const wall = slab(4, 3, 0.2);
    const sloped = await bend(
      polyline([
        [0, 0, 0],
        [20, 10, 0],
      ]),
      { upright: true },
      wall,
    );
    expect(boundsOf(sloped.triangles).slice(0, 2)).toEqual([near([0, 20]), near([0, 13])]);

    const { paths, midplay, runtime } = await bend(line(40), { ground: 'upright' }, wall, {
      ground: (x) => Math.sin(x / 3),
    });
    for (let x = 0.5; x < 40; x++) expect(hitAt(runtime, x, 0).point.y - 3).toBeCloseTo(Math.sin(x / 3), 1);
    paths.setGround(() => 7);
    midplay.update(0);
    expect(hitAt(runtime, 13, 0).point.y).toBeCloseTo(10, 4);
  });

  test('a dropped road leans with a hillside', async () => {
    const { runtime } = await bend(line(20), { ground: 'normal' }, slab(4, 0.1, 6), { ground: (_, z) => z / 4 });
    expect([-2, 2].map((z) => hitAt(runtime, 10, z).point.y)).toEqual(near([-0.4, 0.6], 1));
  });

  test('prefabs take turns across knots, or come up by their weights', async () => {
    const prefabs = { a: slab(4), b: slab(2) };
    const order = async (rule) => {
      const shape = polyline([
        [0, 0, 0],
        [10, 0, 0],
        [400, 0, 0],
      ]);
      const { runtime } = await startCurves({ curves: { c: bent(shape, rule) } }, { prefabs });
      return Array.from({ length: 200 }, (_, step) => hitAt(runtime, 1 + step * 2, 0).prefab).join('');
    };
    expect(await order({ prefabs: [{ id: 'a' }, { id: 'b' }], pick: 'turn' })).toMatch(/^(aab){66}aa$/);
    const weighted = [
      { id: 'a', weight: 1 },
      { id: 'b', weight: 8 },
    ];
    const random = await order({ prefabs: weighted });
    expect(random.replaceAll('a', '').length).toBeGreaterThan(130);
    expect(random).toContain('a');
    expect(await order({ prefabs: weighted, seed: 2 })).not.toBe(random);
  });

  test.each(['road', 'wall', 'pipe', 'river'])(
    'the %s needs no art, and leaves that id to the game',
    async (profile) => {
      const own = slab(1, 9, 1);
      const { midplay, scene, runtime } = await startCurves(
        { curves: { c: bent(circle(20), { profile }) } },
        { prefabs: { [profile]: own } },
      );
      const held = midplay.use(colliders({ add() {} }));
      expect(hitAt(runtime, 20, 0.1).point.y).toBeCloseTo({ road: 0.14, wall: 2, pipe: 1, river: 0.2 }[profile], 2);
      expect(
        trianglesIn(scene).every(({ shape, normals }) => normals[0].dot(shape.getNormal(new Vector3())) > 0.9),
      ).toBe(true);
      expect(held.list().length > 0).toBe(profile !== 'river');
      expect(runtime.placements.prefabs.ids).toEqual([profile]);
      expect(midplay.problems).toEqual([]);
    },
  );
});

describe('bank and width', () => {
  const banked = { knots: [{ position: [0, 0, 0] }, { position: [40, 0, 0], bank: 30, width: 2 }] };

  test('ease from knot to knot', async () => {
    const { runtime } = await bend(banked, {}, new Mesh(new PlaneGeometry(4, 4).rotateX(-Math.PI / 2)));
    for (const [x, degrees] of [
      [0.01, 0],
      [10, 4.69],
      [20, 15],
      [39.99, 30],
    ]) {
      expect(hitAt(runtime, x, 1.5).point.y).toBeCloseTo(-1.5 * Math.tan((degrees * Math.PI) / 180), 1);
    }
    expect([2.85, 2.95].map((z) => !!hitAt(runtime, 20, z))).toEqual([true, false]);
  });

  test('carry the props beside a road, which stay plumb', async () => {
    const lamps = { prefabs: [{ id: 'a' }], count: 2, offset: 3, sides: 'both', upright: true };
    const { paths } = await startCurves({ curves: { c: { ...banked, rules: { lamps } } } }, { prefabs: { a: slab() } });
    const across = 6 * Math.cos(Math.PI / 6);
    expect(paths.instances().map(({ matrix }) => matrix.elements.slice(12, 15))).toEqual(
      [
        [0, 0, 3],
        [40, -3, across],
        [0, 0, -3],
        [40, 3, -across],
      ].map((at) => near(at)),
    );
    expect(paths.instances().map(({ matrix }) => matrix.elements[5])).toEqual(near([1, 1, 1, 1]));
  });
});

describe('in the world', () => {
  test('it is listed under its rule, culled in pieces, picked, hidden and stood on', async () => {
    const crates = {
      ...line(30),
      rules: { on: { prefabs: [{ id: 'a' }], count: 3, ground: 'upright', onto: 'anything' } },
    };
    const { paths, scene, runtime, midplay } = await startCurves(
      { curves: { c: bentPrefab(line(1000)), crates } },
      { prefabs: { a: slab() } },
    );
    const pieces = paths.instances({ curves: ['c'] });
    expect(pieces.length).toBeGreaterThan(10);
    for (const { source, prefab } of pieces)
      expect([source, prefab]).toEqual([{ kind: 'curves', id: 'c', rule: 'road' }, 'a']);
    expect(paths.instances({ curves: ['crates'] }).map(({ matrix }) => matrix.elements[13])).toEqual(
      near([0.5, 0.5, 0.5]),
    );

    const camera = new PerspectiveCamera();
    camera.position.set(500, 30, 0);
    camera.lookAt(500, 0, 0);
    expect(meshesSeen(scene, camera).length).toBeLessThan(4);
    expect(hitAt(runtime, 700, 0).source).toMatchObject({ id: 'c', part: 'road' });
    runtime.placements.hide(curveKind, 'c', true);
    midplay.update(0);
    expect(hitAt(runtime, 700, 0)).toBeUndefined();
  });

  test('a moved knot replaces the meshes and colliders of its two spans alone, and frees them', async () => {
    const { midplay, scene, edit } = await bend(winding(30));
    const log = [];
    const held = midplay.use(colliders({ add: () => log.push('add') && (() => log.push('remove')) }));
    expect(held.list().map(({ shape }) => shape.type)).toEqual(Array(30).fill('mesh'));
    const freed = new Set();
    const geometries = () => new Set(meshesIn(scene).map(({ geometry }) => geometry));
    const before = geometries();
    for (const geometry of before) geometry.addEventListener('dispose', () => freed.add(geometry));
    log.length = 0;

    edit((tx) =>
      tx.change(
        curveKind,
        'c',
        winding(30, (index) => index === 15 && { position: [3, 1, 9] }),
      ),
    );
    expect(log.sort()).toEqual(['add', 'add', 'remove', 'remove']);
    expect([...before].filter((geometry) => !geometries().has(geometry))).toEqual([...freed]);
    expect(freed.size).toBe(2);
    midplay.dispose();
    expect(freed.size).toBe(30);
  });

  test('it follows a prefab that is registered later, and says so meanwhile', async () => {
    const { midplay, paths, runtime } = await startCurves({ curves: { c: bentPrefab(line(20)) } }, {});
    expect(messagesOf(midplay)).toEqual([expect.stringMatching(/^Curve "c", rule "a": .*"a"/)]);
    paths.registerPrefab('a', { object: slab(4, 3), collider: 'none' });
    midplay.update(0);
    expect(hitAt(runtime, 5, 0).point.y).toBeCloseTo(3);
    expect(midplay.use(colliders({ add() {} })).list()).toEqual([]);
    expect(midplay.problems).toEqual([]);
  });

  test.each([
    [line(0), {}, slab(), 'The curve has no length.'],
    [line(9), { marginStart: 5, marginEnd: 5 }, slab(), 'The margins are longer than the curve.'],
    [line(9), { prefabs: [{ id: 'a', weight: 0 }] }, slab(), 'Every weight is 0.'],
    [line(9), {}, new PointLight(), '"a" has no mesh to bend.'],
    [line(9), { align: '+z' }, new Mesh(new PlaneGeometry()), '"a" has no length along +z; align another axis.'],
    [
      line(1e5),
      { scale: 1e-4 },
      slab(),
      'It would come to about 3,000,000,000 triangles, and a rule may bend 1,000,000.',
    ],
  ])('it says why it shows nothing (%#)', async (shape, rule, model, reason) => {
    const { midplay, triangles } = await bend(shape, rule, model);
    expect(triangles).toEqual([]);
    expect(messagesOf(midplay)).toEqual([`Curve "c", rule "a": ${reason}`]);
  });

  test('what the budget has no room for is set aside, and comes back as it was', async () => {
    const { midplay, scene } = await bend(winding(10));
    const picture = pictureOf(scene);
    const limit = midplay.use(budget({ bentTriangles: 100 }));
    midplay.update(0);
    expect(pictureOf(scene)).toEqual([]);
    expect(messagesOf(midplay)).toEqual(['Curve "c", rule "a" is set aside: a level may hold 100 bent triangles.']);
    midplay.remove(limit);
    midplay.update(0);
    expect(pictureOf(scene)).toEqual(picture);
  });
});
