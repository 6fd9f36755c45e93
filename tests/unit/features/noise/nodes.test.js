import { compileNoise, sampleField } from 'midplay/noise';
import { expect, test } from 'vitest';
import { chain, only } from '../../../support/noise.js';

const after = (type, params, first) => compileNoise(chain(1, (last) => ({ type, params, inputs: [last] }), first));

test('an octave of simplex noise fills −1 to 1, with no jump between its cells', async () => {
  const field = await compileNoise(only('simplex', { octaveCount: 1 }));
  const { min, max } = sampleField(field, { shape: 'cube', size: 100, radius: 30 });
  expect([min >= -1, min < -0.85, max > 0.85, max <= 1]).toEqual([true, true, true, true]);
  const along = (step) => field.at(step * 1e-3, step * 7e-4, step * -3e-4);
  const jumps = Array.from({ length: 30000 }, (_, step) => Math.abs(along(step + 1) - along(step)));
  expect(Math.max(...jumps)).toBeLessThan(0.01);
});

test.each([1, 7e4, 3e6, 5e9])('simplex noise’s fill keeps to at, %d from the origin', async (far) => {
  const field = await compileNoise(only('simplex', { seed: -7 }));
  const points = Float64Array.from({ length: 600 }, (_, at) => far * Math.sin(at * at));
  const out = new Float32Array(200);
  field.fill(points, out);
  expect([...out]).toEqual(Array.from(out, (_, at) => expect.closeTo(field.at(...points.subarray(3 * at)), 3)));
});

test.each([
  [{}, 0.5, 0.75],
  [{ toLow: 10, toHigh: 30 }, 2, 40],
  [{ toLow: 10, toHigh: 30, clamp: true }, 2, 30],
  [{ fromLow: 1, fromHigh: -1, clamp: true }, 0.5, 0.25],
  [{ fromLow: 1, fromHigh: -1, clamp: true }, -3, 1],
])('remap with %j takes %d to %d', async (params, value, wanted) => {
  expect((await after('remap', params, { type: 'const', params: { value } })).at(0, 0, 0)).toBe(wanted);
});

test('a domain warp pushes points in proportion to its amount, and another way for another seed', async () => {
  // Between these radii, spheres of this frequency give a straight ramp.
  const ramp = { type: 'spheres', params: { frequency: 0.001 } };
  const at = async (params) => (await after('domainWarp', params, ramp)).at(250, 0, 0) / 0.004;
  const pushed = await at({ amount: 0.1 });
  expect(await at({ amount: 0 })).toBe(0);
  expect(Math.abs(pushed)).toBeGreaterThan(0.001);
  expect((await at({ amount: 0.2 })) / pushed).toBeCloseTo(2, 1);
  expect(await at({ amount: 0.1, seed: 1 })).not.toBeCloseTo(pushed, 3);
});
