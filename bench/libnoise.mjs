import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { root } from '../scripts/entries.mjs';

const driver = `${root}.cache/libnoise`;

/** Compiles the driver. Says whether it could. */
export function buildLibnoise() {
  mkdirSync(`${root}.cache`, { recursive: true });
  return spawnSync('g++', ['-O2', `${root}bench/libnoise.cpp`, '-lnoise', '-o', driver]).status === 0;
}

/** Builds a parsed graph in native libnoise. `run` gives its processor time for the points, and the sum of their values. */
export function startLibnoise({ nodes, output }, points) {
  const child = spawn(driver, { stdio: ['pipe', 'pipe', 'inherit'] });
  const places = new Map();
  const list = (numbers) => `${numbers.length} ${numbers.join(' ')}`;
  const asNumber = (value) => (typeof value === 'string' ? ['fast', 'standard', 'best'].indexOf(value) : Number(value));
  function send(id) {
    if (places.has(id)) return places.get(id);
    const { type, params, inputs } = nodes[id];
    child.stdin.write(`node ${type} ${list(inputs.map(send))} ${list(Object.values(params).flat(2).map(asNumber))}\n`);
    return places.set(id, places.size).get(id);
  }
  send(output);
  child.stdin.write(`points ${points.length / 3} ${points.join(' ')}\n`);
  return {
    async run() {
      child.stdin.write('run\n');
      const [time, sum] = String(await once(child.stdout, 'data')).split(' ');
      return { time: Number(time), sum: Number(sum) };
    },
    stop: () => child.stdin.end(),
  };
}
