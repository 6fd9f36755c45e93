import { inBrowser } from './in-browser.mjs';
import { median, report } from './measure.mjs';

await inBrowser('planets-page.js', async (page) => {
  const { cold, edits, recolours, meshes } = await page.evaluate(() => window.measure());
  const usual = (figure) => median(edits.map((edit) => edit[figure]));
  report('a noise edit at 6 × 256² vertices: the first mesh', usual('first'), 'ms');
  report('the final mesh', usual('final'), 'ms');
  report('the longest main-thread task', usual('longest'), 'ms');
  report('start-up: the final mesh', cold.final, 'ms');
  report('start-up: the longest main-thread task', cold.longest, 'ms');
  report('a gradient edit, through to its texture', median(recolours), 'ms');
  report('meshes rebuilt by gradient edits', meshes, '', { atMost: 0 });
});
