import { inBrowser } from './in-browser.mjs';
import { report } from './measure.mjs';

await inBrowser('mods-page.js', async (page) => {
  const { plain, modded, toggle, rebuilt } = await page.evaluate(() => window.measure());
  report('start-up with 2,000 records and no mods', plain, 'ms');
  report('the same with 100 stored mods of 20 changes each', modded, 'ms');
  report('switching one of them', toggle, 'ms');
  report('records that this rebuilds', rebuilt, '', { atMost: 20 });
});
