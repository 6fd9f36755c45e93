import fc from 'fast-check';
import { compileNoise, noise, noiseKind, noisePresets } from 'midplay/noise';
import { usedBy } from 'midplay/schema';
import { expect, test } from 'vitest';
import { LayeredDocument } from '../../../../src/document/document';
import { readLevel } from '../../../../src/document/level-file';
import { level, mod, problemsOf, start } from '../../../support/levels.js';
import { chain, only, tutorial5 } from '../../../support/noise.js';
import { holds } from '../../../support/property.js';

async function startWith(records) {
  const midplay = await start({ noise: records });
  const graphs = midplay.use(noise());
  const shown = { count: 0 };
  graphs.bind('land', (field, graph) => Object.assign(shown, { field, graph, count: shown.count + 1 }));
  function edit(change) {
    midplay.document.edit('Change', change);
    midplay.update(0);
  }
  const change = (id, fields) => edit((tx) => tx.change(noiseKind, id, fields));
  return { midplay, graphs, shown, edit, change, value: () => shown.field.at(0.3, 0.1, 0.7) };
}

const using = (graph, more) => ({ type: 'graph', graph, ...more });
const wrapping = (graph, more) => ({ nodes: { a: using(graph, more) }, output: 'a' });
const twice = (graph) => ({
  nodes: { a: using(graph), b: using(graph), sum: { type: 'add', inputs: ['a', 'b'] } },
  output: 'sum',
});
const gain = {
  name: 'Gain',
  nodes: {
    in: { type: 'input', params: { value: 10 } },
    out: { type: 'scaleBias', params: { scale: 2 }, inputs: ['in'] },
  },
  output: 'out',
  settings: { by: { label: 'By', node: 'out', param: 'scale' } },
};

test('each use of a graph has its own inputs and values, and follows an edit of what it left alone', async () => {
  const nodes = {
    // An id such as expansion might choose.
    inner1: { type: 'const', params: { value: 3 } },
    wired: using('gain', { inputs: ['inner1'] }),
    own: using('gain', { params: { by: 100 } }),
    sum: { type: 'add', inputs: ['wired', 'own'] },
  };
  const { midplay, change, value } = await startWith({ gain, land: { nodes, output: 'sum' } });
  expect(value()).toBe(3 * 2 + 10 * 100);
  change('gain', { nodes: { out: { params: { scale: 5 } } } });
  expect(value()).toBe(3 * 5 + 10 * 100);
  expect(usedBy(midplay.document, noiseKind, 'gain').map(({ id }) => id)).toEqual(['land']);
});

test('a setting can be exposed again, by the graph that uses it', async () => {
  const middle = { ...wrapping('gain'), settings: { loud: { label: 'Loud', node: 'a', param: 'by' } } };
  const { value } = await startWith({ gain, middle, land: wrapping('middle', { params: { loud: 7 } }) });
  expect(value()).toBe(70);
});

test('a warp inside a graph moves what is wired to its port', async () => {
  const { swirled, ...rest } = tutorial5.nodes;
  const swirl = { nodes: { land: { type: 'input' }, swirled }, output: 'swirled' };
  const land = { nodes: { ...rest, a: using('swirl', { inputs: ['land'] }) }, output: 'a' };
  const { value } = await startWith({ swirl, land });
  expect(value()).toBe((await compileNoise(tutorial5)).at(0.3, 0.1, 0.7));
});

test('what a binding gives stands on its own; a record is sampled with the level’s graphs, and a file with its own', async () => {
  const { midplay, graphs, shown, value } = await startWith({ inner: tutorial5, land: twice('inner') });
  const record = midplay.document.get(noiseKind, 'land');
  const at = async (graph) => (await compileNoise(graph)).at(0.3, 0.1, 0.7);
  expect(value()).toBe(2 * (await at(tutorial5)));
  expect(await at(structuredClone(shown.graph))).toBe(value());
  expect(await at({ ...record, graphs: { inner: tutorial5 } })).toBe(value());
  await expect(at(record)).rejects.toThrow('"inner"');
  const area = { shape: 'points', points: Float64Array.of(0.3, 0.1, 0.7), isExact: true };
  expect([...(await graphs.sample(record, area)).values]).toEqual([Math.fround(value())]);
  const { values } = await new Promise((resolve) => graphs.sampler(resolve).request(record, area));
  expect([...values]).toEqual([Math.fround(value())]);
});

test('a missing graph and a value that doesn’t suit are problems, until they are mended', async () => {
  const land = wrapping('inner', { params: { octaves: 1e9 } });
  const { midplay, edit, change, value } = await startWith({ land });
  expect([value(), problemsOf(midplay)]).toEqual([0, expect.stringContaining('"inner" is missing')]);
  const settings = { octaves: { label: 'Detail', node: 'a', param: 'octaveCount' } };
  edit((tx) => tx.add(noiseKind, 'inner', { ...only('perlin'), settings }));
  expect(value()).toBe((await compileNoise(only('perlin'))).at(0.3, 0.1, 0.7));
  expect(problemsOf(midplay)).toContain('“Octaves” can’t be 1000000000');
  change('land', { nodes: { a: { params: { octaves: 2 } } } });
  expect(problemsOf(midplay)).toBe('');
});

test('a cycle among graphs is refused as an edit, and set aside from a mod or a file', async () => {
  const { midplay, change, value } = await startWith({ gain, land: { ...wrapping('gain'), name: 'Land' } });
  expect(() => change('gain', { nodes: { back: using('land') } })).toThrow('cycle, “Gain” → “Land” → “Gain”');
  expect(() => change('land', { nodes: { self: using('land') } })).toThrow('cycle');
  await midplay.mods.install(mod('loop', { noise: { gain: [{ path: ['nodes', 'back'], value: using('land') }] } }));
  midplay.update(0);
  expect([value(), problemsOf(midplay)]).toEqual([20, expect.stringMatching(/Mod "loop".*cycle.*set aside/)]);

  const looped = await startWith({ land: wrapping('p'), p: wrapping('q'), q: wrapping('p') });
  expect(looped.midplay.document.ids(noiseKind)).toEqual(['land', 'q']);
  expect(problemsOf(looped.midplay)).toMatch(/noise\.p.*cycle.*set aside/);
  const file = { ...wrapping('p'), graphs: { p: wrapping('q'), q: wrapping('p') } };
  await expect(compileNoise(file)).rejects.toThrow('cycle');
});

test('of two tabs’ edits that make a cycle together, the one that arrives is set aside', () => {
  const document = new LayeredDocument([readLevel(level({ noise: { p: only('const'), q: only('const') } }), 'test')]);
  document.edit('Use', (tx) => tx.set(noiseKind, 'p', ['nodes', 'use'], using('q')));
  const entries = [{ path: ['nodes', 'use'], value: using('p') }];
  document.receive([{ file: 'main', kind: 'noise', id: 'q', entries }]);
  expect([Object.keys(document.get(noiseKind, 'q').nodes), problemsOf(document)]).toEqual([
    ['a'],
    expect.stringMatching(/cycle.*set aside/),
  ]);
});

test('a chain of 40 graphs that each double the last is refused without being expanded', async () => {
  const doubling = Object.fromEntries(
    Array.from({ length: 40 }, (_, at) => [`g${at}`, at > 0 ? twice(`g${at - 1}`) : only('perlin')]),
  );
  const { edit } = await startWith({});
  const addAll = (tx) => Object.entries(doubling).map(([id, graph]) => tx.add(noiseKind, id, graph));
  expect(() => edit(addAll)).toThrow('more than 1000 nodes');
  await expect(compileNoise({ ...wrapping('g39'), graphs: doubling })).rejects.toThrow('more than 1000 nodes');
  const { midplay } = await startWith({ ...doubling, land: wrapping('g39') });
  expect(problemsOf(midplay)).toMatch(/more than 1000 nodes.*set aside/);
});

test('a graph may be made of 50 others, and no more', async () => {
  const graphs = Object.fromEntries(
    Array.from({ length: 51 }, (_, at) => [`g${at}`, at > 0 ? wrapping(`g${at - 1}`) : only('const', { value: 3 })]),
  );
  expect((await compileNoise({ ...wrapping('g49'), graphs })).at(0, 0, 0)).toBe(3);
  await expect(compileNoise({ ...wrapping('g50'), graphs })).rejects.toThrow('more than 50 graphs');
});

test('an inner graph can’t grow past what an outer one has room for, and the budget counts every use', async () => {
  const long = (length) => chain(length, (last) => ({ type: 'abs', inputs: [last] }));
  const { midplay, shown, edit } = await startWith({ inner: long(10), land: twice('inner') });
  const replace = (graph) => edit((tx) => tx.set(noiseKind, 'inner', [], graph));
  expect(() => replace(long(600))).toThrow(/land.*more than 1000 nodes/);
  expect(shown.field.work).toBeGreaterThan(2 * (await compileNoise(long(10))).work);

  replace(chain(100, (last) => ({ type: 'turbulence', params: { roughness: 10 }, inputs: [last] })));
  expect([shown.graph, problemsOf(midplay)]).toEqual([undefined, expect.stringContaining('5000 octaves')]);
});

test('a mod that grows an inner graph past what the outer one has room for is named', async () => {
  const { midplay, shown } = await startWith({ inner: only('perlin'), land: twice('inner') });
  const long = chain(600, (last) => ({ type: 'abs', inputs: [last] }));
  await midplay.mods.install(mod('big', { noise: { inner: [{ path: [], value: long }] } }, { name: 'Big hills' }));
  midplay.update(0);
  expect([shown.graph, midplay.problems.find(({ id }) => id === 'land')]).toEqual([
    undefined,
    expect.objectContaining({ mod: 'big', message: expect.stringMatching(/1000 nodes.*Mod "Big hills"/) }),
  ]);
});

test('every setting of a preset changes its values', async () => {
  const points = Array.from({ length: 200 }, (_, at) => [at * 0.137, at * 0.071, at * 0.053]);
  for (const preset of Object.values(noisePresets)) {
    async function valuesWith(params) {
      const field = await compileNoise({ ...wrapping('preset', { params }), graphs: { preset } });
      return points.map((point) => field.at(...point));
    }
    const usual = await valuesWith({});
    expect(Object.keys(preset.settings).length).toBeGreaterThan(2);
    for (const [id, { max = 999 }] of Object.entries(preset.settings))
      expect(await valuesWith({ [id]: max }), `${preset.name} ${id}`).not.toEqual(usual);
  }
});

test('a graph that is edited step by step is what parsing it afresh gives, and keeps the nodes that weren’t touched', async () => {
  const { midplay } = await startWith({ land: tutorial5 });
  const { document } = midplay;
  const anyId = fc.constantFrom(...Object.keys(tutorial5.nodes), 'extra');
  const anyStep = fc.oneof(
    fc.tuple(fc.constant(['params', 'frequency']), fc.constantFrom(2, 3, 'high', undefined)),
    fc.tuple(fc.constant(['params', 'upperBound']), fc.constantFrom(-5, 5, undefined)),
    fc.tuple(fc.constant(['inputs']), fc.array(anyId, { maxLength: 1 })),
    fc.tuple(fc.constant(['position']), fc.constantFrom([1, 2], [3], undefined)),
    fc.tuple(fc.constant([]), fc.constantFrom({ type: 'perlin' }, { type: 'clamp' }, undefined)),
  );
  const before = document.get(noiseKind, 'land').nodes;
  document.edit('Change', (tx) => tx.set(noiseKind, 'land', ['nodes', 'lumps', 'params', 'frequency'], 3));
  expect(document.get(noiseKind, 'land').nodes.regions).toBe(before.regions);

  let made = 0;
  await holds(
    fc.property(anyId, anyStep, (id, [path, value]) => {
      try {
        document.edit('Change', (tx) => tx.set(noiseKind, 'land', ['nodes', id, ...path], value));
        made++;
      } catch (error) {
        expect(error.code).toBe('invalid');
      }
      expect(document.get(noiseKind, 'land')).toEqual(noiseKind.parse(document.stored(noiseKind, 'land')));
    }),
    300,
  );
  expect(made).toBeGreaterThan(50);
});
