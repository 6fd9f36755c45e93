import { readFileSync } from 'node:fs';
import FastNoiseLite from 'fastnoise-lite';
import { compileNoise, noiseKind, noisePoints } from 'midplay/noise';
import { createNoise3D } from 'simplex-noise';
import { only, tutorial5 } from '../tests/support/noise.js';
import { buildLibnoise, startLibnoise } from './libnoise.mjs';
import { median, race, report } from './measure.mjs';

const grid = { columns: 256, rows: 256 };
const areas = {
  map: noisePoints({ shape: 'map', ...grid, from: [6, 1], to: [10, 5] }),
  sphere: noisePoints({ shape: 'sphere', ...grid }),
  // Ground seen from close by.
  patch: noisePoints({ shape: 'map', ...grid, from: [0.3, 0.4], to: [0.303, 0.403] }).map((value) => value || 0.866),
};
const out = new Float32Array(256 * 256);
const hasLibnoise = buildLibnoise();
if (!hasLibnoise) console.log('  No baseline: install g++ and libnoise-dev to compare with native libnoise.');

/** Six octaves from another package, which is another noise function. */
function rivals(points) {
  const lite = new FastNoiseLite();
  lite.SetNoiseType(FastNoiseLite.NoiseType.Perlin);
  lite.SetFractalType(FastNoiseLite.FractalType.FBm);
  lite.SetFractalOctaves(6);
  lite.SetFrequency(1);
  const simplex = createNoise3D();
  return {
    'fastnoise-lite'() {
      for (let at = 0; at < points.length; at += 3)
        out[at / 3] = lite.GetNoise(points[at], points[at + 1], points[at + 2]);
    },
    'simplex-noise'() {
      for (let at = 0; at < points.length; at += 3) {
        let sum = 0;
        for (let f = 1; f <= 32; f *= 2) sum += simplex(points[at] * f, points[at + 1] * f, points[at + 2] * f) / f;
        out[at / 3] = sum;
      }
    },
  };
}

/** In milliseconds. Unlike the clock's, it leaves out the turns that a busy machine gives to other programs. */
function processorTime(run) {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

async function compare(name, graph, area, options = {}) {
  const { atLeast, others, rounds = 21, isInLibnoise = true, isSameNoise = true } = options;
  const points = areas[area];
  const field = await compileNoise(graph);
  const native = hasLibnoise && isInLibnoise ? startLibnoise(noiseKind.parse(graph), points) : undefined;
  const runs = [];
  const ownTimes = [];
  const cases = {
    ...others?.(points),
    native: async () => runs.push(await native?.run()),
    fill: () => ownTimes.push(processorTime(() => field.fill(points, out))),
  };
  const { fill, native: _, ...rest } = await race(cases, { rounds, warmUp: Math.ceil(rounds / 4) });
  native?.stop();
  report(`${name}, ${area}: fill`, fill, 'ms');
  for (const [rival, time] of Object.entries(rest)) report(`  times as fast as ${rival}`, time / fill, '×');
  if (!native) return;
  const sum = out.reduce((total, value) => total + value, 0);
  if (isSameNoise && Math.abs(sum / runs[0].sum - 1) > 1e-3)
    throw new Error(`libnoise sums to ${runs[0].sum}, not ${sum}.`);
  const ratios = runs.map(({ time }, round) => time / ownTimes[round]).slice(-rounds);
  report('  times as fast as native libnoise', median(ratios), '×', { atLeast });
}

for (const area of ['map', 'sphere']) {
  await compare('six-octave perlin', only('perlin'), area, { atLeast: 7.2, others: rivals });
  await compare('tutorial 5', tutorial5, area, { atLeast: 3.5 });
}
// Neighbours share no cell at this frequency, so it is the slowest that six octaves get.
await compare('six-octave perlin, finer than the grid', only('perlin', { frequency: 77.7 }), 'sphere');
await compare('six-octave simplex', only('simplex'), 'sphere', { others: rivals, isInLibnoise: false });
// Debian's build overflows in the random numbers that voronoi uses, so its cells are elsewhere.
await compare('voronoi', only('voronoi', { frequency: 4 }), 'map', { rounds: 7, isSameNoise: false });
if (process.env.MIDPLAY_REFERENCE) {
  const [{ graph }] = JSON.parse(readFileSync(`${process.env.MIDPLAY_REFERENCE}/noise/complexplanet.json`, 'utf8'));
  await compare('libnoise’s 128-node planet', graph, 'sphere', { atLeast: 6, rounds: 9 });
  await compare('libnoise’s 128-node planet', graph, 'patch', { rounds: 5 });
} else console.log('  No planet: set MIDPLAY_REFERENCE to the folder of reference files.');
