import { readFileSync } from 'node:fs';
import { noisePresets } from 'midplay/noise';
import { inBrowser } from './in-browser.mjs';
import { median, report } from './measure.mjs';

/** That of a new planet. */
const detail = 192;
const { continents } = noisePresets;
const graphs = [{ name: '"Continents"', graph: continents, node: 'plates' }];
if (process.env.MIDPLAY_REFERENCE) {
  const [{ graph }] = JSON.parse(readFileSync(`${process.env.MIDPLAY_REFERENCE}/noise/complexplanet.json`, 'utf8'));
  graphs.push({ name: 'libnoise’s planet', graph, node: 'n0' });
}

await inBrowser('planets-page.js', async (page) => {
  const measure = (name, ...given) => page.evaluate(([name, given]) => window[name](...given), [name, given]);
  function reportWaits(label, rebuilds) {
    const usual = (figure) => median(rebuilds.map((rebuild) => rebuild[figure]));
    report(`${label}: the first meshes`, usual('first'), 'ms');
    report('  the last', usual('final'), 'ms');
    report('  the longest main-thread task', usual('longest'), 'ms');
  }

  const visits = await measure('measureDetail', continents, detail);
  const each = (figureOf) => visits.map(figureOf);
  report('triangles drawn from orbit', median(each(({ orbit }) => orbit.triangles)), '');
  report('triangles drawn on the ground', median(each(({ ground }) => ground.triangles)), '');
  const more = Math.max(...each(({ orbit, ground }) => ground.triangles / orbit.triangles));
  report('on the ground against from orbit, at the worst of 7 places and 4 headings', more, '×', { atMost: 4 });
  const finer = Math.min(...each(({ orbit, ground }) => orbit.cell / ground.cell));
  report('how much finer the cells underfoot are', finer, '×', { atLeast: 64 });
  reportWaits(
    'a jump from orbit to the ground',
    each(({ landing }) => landing),
  );

  for (const { name, graph, node } of graphs) {
    const { cold, orbit, ground, recolours, meshes } = await measure('measureEdits', graph, node, detail);
    reportWaits(`${name} at start-up`, [cold]);
    reportWaits(`an edit of ${name}, from orbit`, orbit);
    reportWaits(`an edit of ${name}, from the ground`, ground);
    if (graph !== continents) continue;
    report('a gradient edit, through to its texture', median(recolours), 'ms');
    report('meshes rebuilt by gradient edits', meshes, '', { atMost: 0 });
  }
  for (const count of [100, 1000])
    report(`a frame with ${count} props that turn`, median(await measure('measureTurning', continents, count)), 'ms');
});
