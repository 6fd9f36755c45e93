import { readFileSync } from 'node:fs';
import { measureModel } from 'midplay/world';
import { expect, test } from 'vitest';
import { expectFitted, line, near, place, survey } from '../support/curves.js';
import { loadReferenceModel } from '../support/models.js';
import { describeReference, referencePath } from '../support/reference.js';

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
