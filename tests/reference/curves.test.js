import { readFileSync } from 'node:fs';
import { measureModel } from 'midplay/world';
import { BoxGeometry, Mesh } from 'three';
import { expect, test } from 'vitest';
import { expectFitted, line, near, place, startCurves, survey } from '../support/curves.js';
import { loadReferenceModel } from '../support/models.js';
import { describeReference, referencePath } from '../support/reference.js';
import { allowanceFor, bent, bentPrefab, hitAt, trianglesIn, weld } from '../support/roads.js';

const racetrack = () => JSON.parse(readFileSync(referencePath('curves', 'racetrack.json'), 'utf8'));

async function boundsOf(name) {
  const { min, max } = measureModel(name, { object: await loadReferenceModel(name) }).bounds;
  return { a: { min: min.toArray(), max: max.toArray() } };
}

describeReference('curves with real models', () => {
  test.each([
    ['kaykit-halloween/fence.gltf', [-2, 0, -0.25], [2, 2.2, 0.25]],
    ['kaykit-halloween/fence_gate.gltf', [-2, 0, -0.25], [2, 3, 0.25]],
    ['kaykit-dungeon/wall_half.gltf.glb', [0, 0, -0.5], [2, 4, 0.5]],
    ['kaykit-dungeon/wall_endcap.gltf.glb', [0, 0, -0.5], [1.07, 4, 0.5]],
    ['kenney-mini-arena/wall-gate.glb', [-0.5, 0, -0.3], [0.5, 1, 0.3]],
  ])('%s is measured, and fits the racetrack with one factor for each run', async (name, min, max) => {
    const bounds = await boundsOf(name);
    expect(bounds.a).toEqual({ min: near(min, 2), max: near(max, 2) });
    const shape = racetrack();
    const factors = expectFitted(shape, place(shape, { mode: 'fit' }, bounds).props, bounds);
    // Its two sharp knots make three runs, of which the last is 274 long.
    expect(factors.filter((factor, index) => !(Math.abs(factor - factors[index - 1]) < 1e-4))).toHaveLength(3);
    expect(Math.abs(factors.at(-1) - 1)).toBeLessThan((0.51 * (max[0] - min[0])) / 274);
  });

  test('five half walls cover ten units exactly', async () => {
    const { props } = place(line(10), { mode: 'fit' }, await boundsOf('kaykit-dungeon/wall_half.gltf.glb'));
    expect(props.map(({ at }) => at.x)).toEqual(near([0, 2, 4, 6, 8], 3));
  });

  test('props are evenly spaced round the racetrack, and none rolls', () => {
    const shape = racetrack();
    const truth = survey(shape);
    const { props } = place(shape, { count: 200 });
    const step = truth.length / (shape.closed ? 200 : 199);
    props.forEach(({ at, z }, index) => {
      expect(at.distanceTo(truth.pointAt(index * step))).toBeLessThan(1e-3 * step);
      expect(z.y).toBeCloseTo(0, 5);
    });
  });
});

describeReference('the racetrack, bent', () => {
  test('a slab along it is one sealed mesh', async () => {
    const { scene } = await startCurves(
      { curves: { track: bentPrefab(racetrack()) } },
      { prefabs: { a: new Mesh(new BoxGeometry(4, 0.3, 3)) } },
    );
    const triangles = trianglesIn(scene);
    expect(triangles.length).toBeGreaterThan(1000);
    expect(weld(triangles, allowanceFor(triangles, 4) / 4).openEdges).toBe(0);
  });

  test('the built-in road is under a car all the way round', async () => {
    const { runtime, midplay } = await startCurves({ curves: { track: bent(racetrack()) } }, {});
    const { points } = survey(racetrack(), 20);
    for (const { x, y, z } of points.slice(1, -1)) expect(hitAt(runtime, x, z).point.y).toBeGreaterThan(y + 0.05);
    expect(midplay.problems).toEqual([]);
  });

  test.each(['kaykit-halloween/fence_gate.gltf', 'kaykit-dungeon/wall_half.gltf.glb'])(
    '%s keeps its texture and its height along it',
    async (name) => {
      const a = await loadReferenceModel(name);
      const { scene, midplay } = await startCurves(
        { curves: { track: bentPrefab(racetrack(), { upright: true }) } },
        { prefabs: { a } },
      );
      const triangles = trianglesIn(scene).filter((_, index) => index % 997 === 0);
      const { points } = survey(racetrack(), 200);
      const { min, max } = (await boundsOf(name)).a;
      expect(triangles.length).toBeGreaterThan(20);
      for (const {
        points: [corner],
        uvs,
      } of triangles) {
        const beside = points.filter(({ x, z }) => Math.hypot(x - corner.x, z - corner.z) < 1);
        expect(beside.some(({ y }) => corner.y > y - 0.1 && corner.y < y + max[1] - min[1] + 0.1)).toBe(true);
        expect(uvs.flat().every((at) => at >= 0 && at <= 1)).toBe(true);
      }
      expect(midplay.problems).toEqual([]);
    },
  );
});
