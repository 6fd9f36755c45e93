import fc from 'fast-check';
import { createMidplay } from 'midplay';
import { compileNoise, noise, noiseKind, noisePoints, noisePresets } from 'midplay/noise';
import { expect, onTestFinished, test } from 'vitest';
import { nodeTypeNames, nodeTypes } from '../../../../src/features/noise/graph/node-types';
import { planGraph } from '../../../../src/features/noise/graph/plan';
import { Op } from '../../../../src/features/noise/op';
import { chain, only, tutorial5 } from '../../../support/noise.js';
import { holds } from '../../../support/property.js';

const map = (side) => noisePoints({ shape: 'map', columns: side, rows: side, from: [-2.13, -1.7], to: [1.9, 2.31] });
function filled(field, points) {
  const values = new Float32Array(points.length / 3);
  return { values, faults: field.fill(points, values) };
}
const isClose = (fast, exact) => Math.abs(fast - exact) <= 5e-4 * Math.max(1, Math.abs(exact));

const real = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const levels = fc.uniqueArray(
  fc.integer({ min: -8, max: 8 }).map((level) => level / 4),
  { minLength: 4, maxLength: 7 },
);
function anyParam(name, { control, range }) {
  if (control === 'toggle') return fc.boolean();
  if (control === 'quality') return fc.constantFrom('fast', 'standard', 'best');
  if (control === 'levels') return levels;
  if (control === 'curve') return levels.map((inputs) => inputs.map((input) => [input, Math.sin(input * 5)]));
  if (range) return fc.integer(name === 'seed' ? {} : { min: 1, max: 4 });
  if (name === 'lowerBound' || name === 'fromLow') return real(-1, -0.01);
  if (name === 'upperBound' || name === 'fromHigh') return real(0, 1);
  return name === 'lacunarity' ? real(1, 2.5) : real(-1.5, 1.5);
}
const anyNode = fc.oneof(
  ...nodeTypeNames
    .filter((type) => type !== 'graph')
    .map((type) => {
      const { params, ports } = nodeTypes[type];
      return fc.record({
        type: fc.constant(type),
        params: fc.record(
          Object.fromEntries(Object.entries(params).map(([name, param]) => [name, anyParam(name, param)])),
        ),
        reaches: fc.array(fc.nat(2), { minLength: ports.length, maxLength: ports.length }),
      });
    }),
);
/** Each node is fed by some of the three before it, so that many feed several. */
const anyGraph = fc.array(anyNode, { minLength: 1, maxLength: 6 }).map((list) => {
  const nodes = { 0: { type: 'perlin' }, 1: { type: 'billow', params: { octaveCount: 2 } }, 2: { type: 'spheres' } };
  list.forEach(({ reaches, ...node }, index) => {
    nodes[index + 3] = { ...node, inputs: reaches.map((reach) => String(index + 2 - reach)) };
  });
  return { nodes, output: String(list.length + 2) };
});

test('fill keeps to at on random graphs, wherever the value is steady', async () => {
  let [compared, skipped] = [0, 0];
  await holds(
    fc.asyncProperty(anyGraph, fc.integer({ min: 1, max: 300 }), fc.boolean(), async (graph, count, isFlat) => {
      const field = await compileNoise(graph);
      const points = Float64Array.from({ length: 3 * count }, (_, at) =>
        isFlat && at % 3 === 1 ? 0 : 3 * Math.sin(at * at + 1),
      );
      filled(field, points).values.forEach((fast, index) => {
        const [x, y, z] = points.subarray(3 * index);
        const exact = field.at(x, y, z);
        const isSteady = () => [-2e-6, 2e-6].every((by) => isClose(field.at(x + by, y + by, z - by), exact));
        if (isClose(fast, exact)) compared++;
        else if (isSteady()) expect.fail(`at ${[x, y, z]} fill gives ${fast}, not ${exact}`);
        else skipped++;
      });
    }),
    300,
  );
  expect(skipped / compared).toBeLessThan(1e-3);
});

test('fill keeps to at through octaves so fine that their coordinates are folded', async () => {
  const field = await compileNoise(only('perlin', { octaveCount: 30, lacunarity: 3.3, persistence: 1 }));
  const points = noisePoints({ shape: 'cube', size: 5, center: [0.1, 0.2, 0.3] });
  const { values } = filled(field, points);
  expect([...values]).toEqual(Array.from(values, (_, at) => expect.closeTo(field.at(...points.subarray(3 * at)), 4)));
});

test.each([0, 1, 3, 255, 256, 257, 1025])('fill writes exactly %i values', async (count) => {
  const field = await compileNoise(tutorial5);
  const points = map(40).subarray(3, 3 + 3 * count);
  const out = new Float32Array(count + 1).fill(99);
  field.fill(points, out);
  expect([...out]).toEqual([
    ...Array.from({ length: count }, (_, at) => expect.closeTo(field.at(...points.subarray(3 * at, 3 * at + 3)), 4)),
    99,
  ]);
});

test('fill refuses ragged points and too little room', async () => {
  const field = await compileNoise(tutorial5);
  expect(() => field.fill(new Float64Array(4), new Float32Array(2))).toThrow('xyz triples');
  expect(() => field.fill(new Float64Array(6), new Float32Array(1))).toThrow('room for 1');
});

test('a node that feeds several is planned once, so a ladder of 900 diamonds is cheap', async () => {
  const ladder = chain(900, (last) => ({ type: 'max', inputs: [last, last] }));
  expect(planGraph(noiseKind.parse(ladder)).steps.filter(({ op }) => op === Op.Perlin)).toHaveLength(1);
  const [field, plain] = [await compileNoise(ladder), await compileNoise(only('perlin'))];
  expect(field.at(0.3, 0.4, 0.5)).toBe(plain.at(0.3, 0.4, 0.5));
  expect(filled(field, map(9))).toEqual(filled(plain, map(9)));
});

test.each([[[]], [[null]], [['gone']], [['toString']]])('a node with the inputs %j gives 0', async (inputs) => {
  const field = await compileNoise({ nodes: { a: { type: 'scaleBias', params: { bias: 5 }, inputs } }, output: 'a' });
  expect([field.at(1, 2, 3), ...filled(field, map(1)).values]).toEqual([0, 0]);
});

test('what isn’t finite comes out as 0 and is counted, unless select leaves it out', async () => {
  const nodes = {
    minus: { type: 'const', params: { value: -2 } },
    half: { type: 'const', params: { value: 0.5 } },
    root: { type: 'power', inputs: ['minus', 'half'] },
    checks: { type: 'checkerboard' },
    some: { type: 'select', params: { lowerBound: 0 }, inputs: ['root', 'half', 'checks'] },
  };
  const field = await compileNoise({ nodes, output: 'some' });
  const points = Float64Array.of(0.5, 0.5, 0.5, 1.5, 0.5, 0.5, 2.5, 0.5, 0.5);
  expect(filled(field, points)).toEqual({ values: Float32Array.of(0.5, 0, 0.5), faults: 1 });
  expect([field.at(0.5, 0.5, 0.5), field.at(1.5, 0.5, 0.5)]).toEqual([0.5, 0]);
  expect(
    filled(await compileNoise(only('perlin')), Float64Array.of(NaN, 0, 0, 0.3, 0.3, 0.3, 1, Infinity, 1)).faults,
  ).toBe(2);
});

test.each([
  [
    'a cycle',
    chain(2, (last) => ({ type: 'abs', inputs: [last] }), { type: 'abs', inputs: ['n2'] }),
    'cycle, n0 → n1 → n2 → n0',
  ],
  ['1,001 nodes', chain(1000, () => ({ type: 'const' })), 'at most 1000 nodes'],
  [
    'exponential warps',
    chain(60, (last) => ({ type: 'displace', inputs: [last, last, last, last] })),
    'budget of 5000',
  ],
  ['31 octaves', only('perlin', { octaveCount: 31 }), 'nodes.a.params.octaveCount is 31'],
  ['crossed bounds', only('clamp', { lowerBound: 2 }), 'lower bound must be below'],
  ['repeated levels', only('terrace', { controlPoints: [1, 1] }), 'two points are at one input'],
  ['an unknown type', only('wavelet'), 'nodes.a.type'],
  ['a remap from no range', only('remap', { fromLow: 1 }), 'must differ'],
])('%s is refused with the cause', (_, graph, cause) => expect(compileNoise(graph)).rejects.toThrow(cause));

test.each(Object.entries(noisePresets))('the preset %s varies, about within −1 and 1', async (_, graph) => {
  const { values, faults } = filled(await compileNoise(graph), noisePoints({ shape: 'cube', size: 24 }));
  const [min, max] = [Math.min(...values), Math.max(...values)];
  expect([faults, min > -1.6, max < 1.6, max - min > 0.6]).toEqual([0, true, true, true]);
});

test('a cube’s faces share their edges to the last bit', () => {
  const points = noisePoints({ shape: 'cube', size: 8, radius: 1.7, center: [3, 4, 5] });
  const distinct = new Set(Array.from({ length: 6 * 64 }, (_, at) => String(points.subarray(3 * at, 3 * at + 3))));
  expect(distinct.size).toBe(8 ** 3 - 6 ** 3);
});

test('the deepest graph that is allowed overflows no stack', async () => {
  const field = await compileNoise(chain(999, (last) => ({ type: 'exponent', inputs: [last] })));
  expect(filled(field, Float64Array.of(0.3, 0.4, 0.5)).values[0]).toBeCloseTo(field.at(0.3, 0.4, 0.5), 4);
});

test('a sampler that remembers its noises gives the bits of a fresh fill after any edit', async () => {
  const midplay = await createMidplay({ game: 'test' });
  onTestFinished(() => midplay.dispose());
  let show;
  const sampler = midplay.use(noise()).sampler(({ values }) => show(values));
  const areaAt = (x) => ({ shape: 'map', columns: 23, rows: 23, from: [x, -1.7], to: [1.9, 2.31] });
  // A select's bounds decide which of its branches' points are worked out, and so which are remembered.
  const chosen = ({ nodes, output }, lowerBound) => ({
    nodes: { ...nodes, last: { type: 'select', params: { lowerBound }, inputs: [output, '1', '0'] } },
    output: 'last',
  });
  const edit = fc.record({ seed: fc.nat(2), lowerBound: real(-0.5, 0.5), x: fc.constantFrom(-2.13, -2.14) });
  await holds(
    fc.asyncProperty(anyGraph, fc.array(edit, { minLength: 2, maxLength: 4 }), async (graph, edits) => {
      for (const { seed, lowerBound, x } of edits) {
        const edited = chosen(
          { ...graph, nodes: { ...graph.nodes, 0: { type: 'perlin', params: { seed } } } },
          lowerBound,
        );
        const values = await new Promise((resolve) => {
          show = resolve;
          sampler.cancel();
          sampler.request(edited, [areaAt(x)]);
        });
        expect(values).toEqual(filled(await compileNoise(edited), noisePoints(areaAt(x))).values);
      }
    }),
    60,
  );
});
