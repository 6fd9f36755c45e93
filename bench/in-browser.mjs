import { build } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';
import { root } from '../scripts/entries.mjs';

/** Bundles a script of this folder against the built package, loads it in Chromium, and hands the page to `use`. */
export async function inBrowser(script, use) {
  const { outputFiles } = await build({
    entryPoints: [`${root}bench/${script}`],
    tsconfigRaw: {},
    bundle: true,
    write: false,
  });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    // IndexedDB needs an origin. Nothing is fetched from it.
    await page.route('http://bench.invalid/', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto('http://bench.invalid/');
    await page.addScriptTag({ content: outputFiles[0].text });
    await use(page);
  } finally {
    await browser.close();
  }
}
