import { readFileSync } from 'node:fs';
import { compileNoise } from 'midplay/noise';
import { expect, test } from 'vitest';
import { gradientTable } from '../../src/features/noise/evaluation/gradient-table';
import { describeReference, referencePath } from '../support/reference.js';

const read = (name) => JSON.parse(readFileSync(referencePath('noise', `${name}.json`), 'utf8'));
const worstError = (found, wanted) =>
  Math.max(...wanted.map((value, index) => Math.abs(found[index] - value) / Math.max(1, Math.abs(value))));

describeReference('noise against libnoise', () => {
  test('the gradient table is libnoise’s', () => expect(gradientTable).toEqual(read('gradients').flat()));

  test.each(['modules', 'tutorials', 'complexplanet'])('every vector of %s', async (file) => {
    for (const { name, graph, points, values } of read(file)) {
      const field = await compileNoise(graph);
      const exact = points.map((point) => field.at(...point));
      expect.soft(worstError(exact, values), `at, ${name}`).toBeLessThan(1e-9);
      const fast = new Float32Array(values.length);
      field.fill(new Float64Array(points.flat()), fast);
      expect.soft(worstError(fast, values), `fill, ${name}`).toBeLessThan(5e-4);
    }
  });
});
