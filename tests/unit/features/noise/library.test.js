import { createMidplay } from 'midplay';
import { compileNoise, noise, noiseKind, noisePoints } from 'midplay/noise';
import { expect, onTestFinished, test } from 'vitest';
import { chain, only, tutorial5 } from '../../../support/noise.js';

async function start(graphs = {}) {
  const level = { format: 'midplay', version: 1, game: 'test', records: { noise: graphs } };
  const midplay = await createMidplay({ game: 'test', level, moddable: true });
  onTestFinished(() => midplay.dispose());
  const change = (id, fields) => {
    midplay.document.edit('Change', (tx) => tx.change(noiseKind, id, fields));
    midplay.update(0);
  };
  return {
    midplay,
    change,
    graphs: midplay.use(noise()),
    problems: () => midplay.problems.map(({ message }) => message),
  };
}
const constant = (value) => only('const', { value });
const map = (side) => ({ shape: 'map', columns: side, rows: side, from: [0.1, 0.2], to: [3, 4] });
const heavy = chain(140, (last) => ({ type: 'turbulence', params: { roughness: 10 }, inputs: [last] }));

test('a binding hears of new values, but not of a moved node or one that isn’t wired in', async () => {
  const { graphs, change } = await start({ land: constant(1) });
  const heard = [];
  const unbind = graphs.bind('land', (field) => heard.push(field.at(0, 0, 0)));
  change('land', { nodes: { a: { position: [5, 5] }, spare: { type: 'perlin' } } });
  change('land', { nodes: { a: { params: { value: 2 } } } });
  unbind();
  change('land', { nodes: { a: { params: { value: 3 } } } });
  expect(heard).toEqual([1, 2]);
});

test('a missing graph gives 0 and is a problem, unless it is optional', async () => {
  const { graphs, problems } = await start();
  const heard = [];
  graphs.bind('spare', () => {}, { optional: true });
  const unbind = graphs.bind('land', (field, graph) => heard.push(field.at(1, 2, 3), graph));
  expect([heard, problems()]).toEqual([[0, undefined], [expect.stringContaining('"land" is missing')]]);
  unbind();
  expect(problems()).toEqual([]);
});

test('a script can’t make a cycle, and of two mods that make one together the later is set aside', async () => {
  const land = { nodes: { a: { type: 'abs' }, b: { type: 'abs' } }, output: 'a' };
  const { midplay, change, problems } = await start({ land });
  expect(() => change('land', { nodes: { a: { inputs: ['a'] } } })).toThrow('cycle');
  for (const [id, from] of ['ab', 'ba']) {
    const changes = { main: { noise: { land: [{ path: ['nodes', id, 'inputs'], value: [from] }] } } };
    await midplay.mods.install(
      JSON.stringify({ format: 'midplay-mod', version: 1, game: 'test', id, name: id, changes }),
    );
  }
  const { a, b } = midplay.document.get(noiseKind, 'land').nodes;
  expect([a.inputs, b.inputs, problems()]).toEqual([['b'], [], [expect.stringContaining('cycle')]]);
});

test('bound graphs past the level’s budget are set aside, and come back when there is room', async () => {
  const ids = [...'abcde'];
  const { graphs, change, problems } = await start(Object.fromEntries(ids.map((id) => [id, heavy])));
  const isShown = {};
  for (const id of ids) graphs.bind(id, (_, graph) => (isShown[id] = !!graph));
  expect([isShown.d, isShown.e, problems()]).toEqual([true, false, [expect.stringContaining('set aside')]]);
  change('a', { output: 'n0' });
  expect([isShown.e, problems()]).toEqual([true, []]);
});

test('sample gives what fill does, with progress, and can be cancelled', async () => {
  const { graphs, midplay } = await start();
  const steps = [];
  const { values, min, max } = await graphs.sample(tutorial5, map(300), { onProgress: (step) => steps.push(step) });
  const wanted = new Float32Array(300 * 300);
  (await compileNoise(tutorial5)).fill(noisePoints(map(300)), wanted);
  expect(Buffer.compare(Buffer.from(values.buffer), Buffer.from(wanted.buffer))).toBe(0);
  expect([min, max]).toEqual([wanted.toSorted()[0], wanted.toSorted().at(-1)]);
  expect([steps.length > 1, steps.at(-1)]).toEqual([true, 1]);

  const stop = new AbortController();
  await expect(
    graphs.sample(tutorial5, map(2000), { signal: stop.signal, onProgress: () => stop.abort() }),
  ).rejects.toThrow('abort');
  await expect(graphs.sample(tutorial5, map(5000))).rejects.toThrow('at most');
  const cutShort = graphs.sample(tutorial5, map(2000));
  midplay.dispose();
  await expect(cutShort).rejects.toThrow('disposed');
});

test('a sampler shows a coarse pass first, and drops the requests that were overtaken', async () => {
  const { graphs } = await start();
  const passes = [];
  await new Promise((resolve) => {
    const sampler = graphs.sampler(
      ({ area, max }, isFinal) => passes.push([max, area.columns]) && isFinal && resolve(),
    );
    for (const value of [1, 2, 3, 4]) sampler.request(constant(value), map(129));
  });
  expect(passes).toEqual([
    [1, 33],
    [4, 33],
    [4, 129],
  ]);
});

test('a sampler past the level’s budget waits as a problem until another lets go', async () => {
  const { graphs, problems } = await start();
  const [first, second] = [graphs.sampler(() => {}), graphs.sampler(() => {})];
  for (const sampler of [first, second]) sampler.request(heavy, map(700));
  expect(problems()).toEqual([expect.stringContaining('4,000,000,000 octaves of sampled noise')]);
  first.cancel();
  expect(problems()).toEqual([]);
});
