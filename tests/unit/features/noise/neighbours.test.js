import { compileNoise, noisePresets } from 'midplay/noise';
import { expect, test } from 'vitest';
import { chain, only, tutorial5 } from '../../../support/noise.js';

function filled(field, points) {
  const values = new Float32Array(points.length);
  field.fill(Float64Array.from(points.flat()), values);
  return [...values];
}
const line = (count, [x, y, z], gap) =>
  Array.from({ length: count }, (_, at) => [x + at * gap, y && y - 0.6 * at * gap, z + 0.3 * at * gap]);

const graphs = {
  ...noisePresets,
  tutorial5,
  best: only('billow', { quality: 'best', lacunarity: 2.3, octaveCount: 22 }),
  warped: chain(1, (last) => ({ type: 'domainWarp', inputs: [last] }), { type: 'voronoi' }),
};

// Chunks of ground meet with no crack only if this holds.
test.each(Object.entries(graphs))('in %s, a point has the same value whatever is filled with it', async (_, graph) => {
  const field = await compileNoise(graph);
  const points = [
    ...line(256, [0.3, 0, -0.7], 0.02),
    ...line(301, [-1.2, 0.4, 0.1], 0.013),
    ...line(150, [40.1, -63.2, 7.7], 1e-6),
    ...line(43, [9e4, 3, -2], 0.7),
  ];
  const scattered = points.map((_, at) => (at * 331) % points.length);
  const inRows = filled(field, points);
  expect(points.flatMap((point) => filled(field, [point]))).toEqual(inRows);
  expect(
    filled(
      field,
      scattered.map((at) => points[at]),
    ),
  ).toEqual(scattered.map((at) => inRows[at]));
});

test.each(['perlin', 'simplex'])('%s keeps its slopes between points a millionth apart, far out', async (type) => {
  const field = await compileNoise(only(type, { octaveCount: 18 }));
  const points = line(500, [63.3, -41.7, 22.9], 1e-6);
  const errors = filled(field, points).map((value, at) => value - field.at(...points[at]));
  const rises = points.slice(1).map((point, at) => Math.abs(field.at(...point) - field.at(...points[at])));
  const slips = errors.slice(1).map((error, at) => Math.abs(error - errors[at]));
  const total = (values) => values.reduce((sum, value) => sum + value);
  expect(total(slips) / total(rises)).toBeLessThan(0.1);
});

test('a node that feeds both branches of a select, and what follows it, is right at every point', async () => {
  const nodes = {
    shared: { type: 'ridgedMulti' },
    bent: { type: 'exponent', params: { exponent: 2 }, inputs: ['shared'] },
    speckle: { type: 'perlin', params: { frequency: 31, octaveCount: 1 } },
    inner: { type: 'select', params: { lowerBound: 0.2 }, inputs: ['speckle', 'shared', 'speckle'] },
    outer: { type: 'select', params: { upperBound: 0, edgeFalloff: 0.1 }, inputs: ['inner', 'bent', 'speckle'] },
    sum: { type: 'add', inputs: ['outer', 'inner'] },
  };
  const field = await compileNoise({ nodes, output: 'sum' });
  const points = line(777, [0.11, 0.23, 0.37], 0.017);
  expect(filled(field, points)).toEqual(points.map((point) => expect.closeTo(field.at(...point), 4)));
});
