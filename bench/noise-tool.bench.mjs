import { readFileSync } from 'node:fs';
import { tutorial5 } from '../tests/support/noise.js';
import { inBrowser } from './in-browser.mjs';
import { median, report } from './measure.mjs';

const graphs = [{ name: 'tutorial 5', graph: tutorial5, node: 'regions' }];
if (process.env.MIDPLAY_REFERENCE) {
  const [{ graph }] = JSON.parse(readFileSync(`${process.env.MIDPLAY_REFERENCE}/noise/complexplanet.json`, 'utf8'));
  // Its continents, on which most of the other nodes depend.
  graphs.push({ name: 'the planet', graph, node: 'n0' });
}
const drags = [
  ['a value', { drags: 'frequency' }],
  ['a value of a tidied graph', { drags: 'frequency', isTidied: true }],
  ['a card', { drags: 'card' }],
];
const frames = 90;
const rounds = 3;

await inBrowser('noise-page.js', async (page) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busyTime() {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }

  async function during({ graph, node }, how, measure) {
    await page.evaluate((input) => window.begin(...input), [graph, node, how]);
    return measure().finally(() => page.evaluate(() => window.end()));
  }

  /** `frame` is all that the main thread does for a step: style, layout, painting and the workers' answers too. */
  async function measureDrag() {
    const start = await busyTime();
    const { steps, paints } = await page.evaluate((frames) => window.measureSteps(frames), frames);
    return { step: median(steps), frame: ((await busyTime()) - start) / frames, paints: paints / frames };
  }

  for (const each of graphs) {
    const waits = await during(each, drags[0][1], () => page.evaluate(() => window.measureWaits()));
    report(`${each.name}: from a change to the first new preview`, median(waits.map(({ first }) => first)), 'ms');
    report('  to the last', median(waits.map(({ last }) => last)), 'ms');
  }
  for (const [dragged, how] of drags) {
    // In turns, so that neither graph has all of the cold start.
    const runs = graphs.map(() => []);
    for (let round = 0; round < rounds; round++)
      for (const [index, each] of graphs.entries()) runs[index].push(await during(each, how, measureDrag));
    const [small, large] = runs.map((own) => (figure) => median(own.map((run) => run[figure])));
    for (const [index, figureOf] of [small, large].slice(0, graphs.length).entries()) {
      report(`${graphs[index].name}: a step of dragging ${dragged}`, figureOf('step'), 'ms');
      report('  all of the main thread’s time, for a step', figureOf('frame'), 'ms');
      report('  pictures painted, for a step', figureOf('paints'), '');
    }
    if (!large) continue;
    report(`dragging ${dragged}, the planet against tutorial 5: a step`, large('step') / small('step'), '×', {
      atMost: 2,
    });
    report('  all of the main thread’s time', large('frame') / small('frame'), '×', { atMost: 2 });
  }
});
