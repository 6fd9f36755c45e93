import { readFileSync } from 'node:fs';
import { tutorial5 } from '../tests/support/noise.js';
import { inBrowser } from './in-browser.mjs';
import { median, report } from './measure.mjs';

const cases = [['tutorial 5', tutorial5, 'regions']];
if (process.env.MIDPLAY_REFERENCE) {
  const [{ graph }] = JSON.parse(readFileSync(`${process.env.MIDPLAY_REFERENCE}/noise/complexplanet.json`, 'utf8'));
  cases.push(['the planet, dragging its continents', graph, 'n0']);
}

await inBrowser('noise-page.js', async (page) => {
  for (const [name, ...input] of cases) {
    const { waits, steps, longest } = await page.evaluate((input) => window.measure(...input), input);
    report(`${name}: from a change to the first new preview`, median(waits), 'ms');
    report('  a step of the drag, on the main thread', median(steps), 'ms');
    report('  the longest main-thread task of the drag', longest, 'ms');
  }
});
