import { createMidplay } from 'midplay';
import { compileNoise, noise, noisePoints, sampleField } from 'midplay/noise';
import { expect, onTestFinished, test } from 'vitest';
import { chain, only, tutorial5 } from '../../../support/noise.js';

const tiled = (columns, rows, to = [3.3, 2.4]) => ({ shape: 'map', columns, rows, from: [0.1, 0.2], to, tile: true });
const size = (values) => Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
const range = (count) => [...Array(count).keys()];

test('the step across a seam is like the step before it: no cliff, and no doubled line', async () => {
  const [columns, rows] = [400, 300];
  const { values } = sampleField(await compileNoise(only('simplex', { octaveCount: 2 })), tiled(columns, rows));
  const at = (column, row) => values[(row % rows) * columns + (column % columns)];
  const across = (column) => size(range(rows).map((row) => at(column + 1, row) - at(column, row)));
  const down = (row) => size(range(columns).map((column) => at(column, row + 1) - at(column, row)));
  expect([across(columns - 1) / across(0), down(rows - 1) / down(0)]).toEqual([
    expect.closeTo(1, 1),
    expect.closeTo(1, 1),
  ]);
});

test('the first three quarters are the graph’s own values, and the blend has their contrast', async () => {
  const field = await compileNoise(only('simplex'));
  const area = tiled(64, 1000, [40, 900]);
  const { values } = sampleField(field, area);
  const own = new Float32Array(values.length);
  field.fill(noisePoints(area), own);
  const column = (all, index) => range(750).map((row) => all[row * 64 + index]);
  expect(column(values, 48)).toEqual(column(own, 48));
  expect(column(values, 56)).not.toEqual(column(own, 56));
  expect(size(column(values, 56)) / size(own)).toBeCloseTo(1, 1);
});

test('tiling gives nothing outside the graph’s range', async () => {
  const clamped = chain(1, (last) => ({ type: 'clamp', params: { lowerBound: 0, upperBound: 0.25 }, inputs: [last] }));
  expect(sampleField(await compileNoise(clamped), tiled(99, 99))).toMatchObject({ min: 0, max: 0.25 });
  expect(sampleField(await compileNoise(only('const', { value: 2 })), tiled(9, 1))).toMatchObject({ min: 2, max: 2 });
});

test('sampling in slices gives what code with no Midplay gets', async () => {
  const midplay = await createMidplay({ game: 'test' });
  onTestFinished(() => midplay.dispose());
  const area = tiled(301, 203);
  const { values, ...rest } = sampleField(await compileNoise(tutorial5), area);
  const sliced = await midplay.use(noise()).sample(tutorial5, area);
  expect(sliced).toMatchObject(rest);
  expect(sliced.values.findIndex((value, index) => value !== values[index])).toBe(-1);
});

test('sampleField refuses an area that is past the limit', async () => {
  const field = await compileNoise(tutorial5);
  expect(() => sampleField(field, tiled(5000, 5000))).toThrow('at most 16777216 points');
});
