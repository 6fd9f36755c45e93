import { inBrowser } from './in-browser.mjs';
import { report } from './measure.mjs';

await inBrowser('world-page.js', async (page) => {
  const { flights, idle, picks } = await page.evaluate(() => window.measure());
  for (const { share, waste, calls, ours, rival } of Object.values(flights)) {
    const view = `${Number((100 * share).toPrecision(2))}% of 100,000 trees in view`;
    report(`${view}: triangles submitted over those in view`, waste, '×', { atMost: 4 });
    report(`${view}: draw calls`, calls, '', { atMost: 100 });
    report(`${view}: CPU time of a frame in flight`, ours, 'ms');
    report(`${view}: against InstancedMesh2 with its BVH`, ours / rival, '× the time', { atMost: 1 });
  }
  report('a frame with nothing changed, among 100,000', idle.large, 'ms');
  report('the same, against 10,000', idle.large / idle.small, '× the time', { atMost: 2 });
  report('a pick among 100,000', picks.large, 'ms');
  report('the same, against 10,000', picks.large / picks.small, '× the time', { atMost: 2 });
});
