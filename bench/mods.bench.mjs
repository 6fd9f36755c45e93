import { build } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';
import { root } from '../scripts/entries.mjs';
import { report } from './measure.mjs';

const { outputFiles } = await build({
  entryPoints: [`${root}bench/mods-page.js`],
  tsconfigRaw: {},
  bundle: true,
  write: false,
});
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  // IndexedDB needs an origin. Nothing is fetched from it.
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://bench.invalid/');
  await page.addScriptTag({ content: outputFiles[0].text });
  const { plain, modded, toggle, rebuilt } = await page.evaluate(() => window.measure());
  report('start-up with 2,000 records and no mods', plain, 'ms');
  report('the same with 100 stored mods of 20 changes each', modded, 'ms');
  report('switching one of them', toggle, 'ms');
  report('records that this rebuilds', rebuilt, '', { atMost: 20 });
} finally {
  await browser.close();
}
