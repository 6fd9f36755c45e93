import { readdirSync, readFileSync } from 'node:fs';
import { importGradients, sampleGradient } from 'midplay/gradients';
import { expect, test } from 'vitest';
import { apart } from '../support/gradients.js';
import { describeReference, referencePath } from '../support/reference.js';

const read = (...path) => readFileSync(referencePath('gradients', ...path), 'utf8');

describeReference('gradient files', () => {
  test('each .ggr gives the colours that GIMP does', () => {
    const { times, rgba } = JSON.parse(read('ggr', 'expected.json'));
    const files = readdirSync(referencePath('gradients', 'ggr')).filter((name) => name.endsWith('.ggr'));
    expect(Object.keys(rgba).sort()).toEqual(files.sort());
    for (const name of files) {
      const [gradient] = importGradients(read('ggr', name), name);
      const errors = times.map((time, index) => apart(sampleGradient(gradient, time), rgba[name][index]));
      expect(Math.max(...errors), name).toBeLessThan(2);
    }
  });

  test.each(['deep', 'ice', 'topo'])('%s.cpt keeps each of its 256 slices', (name) => {
    const text = read('cpt', `${name}.cpt`);
    const [gradient] = importGradients(text, `${name}.cpt`);
    const slices = text.match(/^\d.*/gm).map((line) => line.split(' ').map(Number));
    expect(slices).toHaveLength(256);
    for (const [low, r, g, b] of slices) {
      for (const within of [0.02, 0.5, 0.98])
        expect(apart(sampleGradient(gradient, (low - 1 + within) / 256), [r / 255, g / 255, b / 255, 1])).toBeLessThan(
          2,
        );
    }
  });

  test('relief.cpt has its names, its slashes and its hard step', () => {
    const [{ keys }] = importGradients(read('cpt', 'relief.cpt'), 'relief.cpt');
    expect(keys.map(({ time, color }) => `${color} ${time}`).join()).toBe(
      '#000000 0,#143c82 0.4,#96d7f0 0.6,#286e3c 0.6,#c8be78 0.7,#ffffff 1',
    );
  });
});
