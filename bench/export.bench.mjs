import { inBrowser } from './in-browser.mjs';
import { report } from './measure.mjs';

await inBrowser('export-page.js', async (page) => {
  const { small, large, bytes } = await page.evaluate(() => window.measure());
  report('exporting 10,000 props, each a named node', small, 'ms');
  report('exporting 100,000', large, 'ms');
  report('their file', bytes / 1e6, 'MB');
  report('100,000 against 10,000', large / small, '×', { atMost: 12 });
});
