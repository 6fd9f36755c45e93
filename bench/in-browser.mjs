import { build } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';
import { root } from '../scripts/entries.mjs';

/**
 * Bundles a script of this folder against the built package, loads it in Chromium, and hands the page to `use`.
 * `options` are esbuild's.
 */
export async function inBrowser(script, use, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [`${root}bench/${script}`],
    tsconfigRaw: {},
    bundle: true,
    write: false,
    logOverride: { 'ignored-bare-import': 'silent' },
    ...options,
  });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    // IndexedDB needs an origin, and the finest clock an isolated one. Nothing is fetched from it.
    const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
    await page.route('https://bench.invalid/', (route) =>
      route.fulfill({ contentType: 'text/html', body: '', headers }),
    );
    await page.goto('https://bench.invalid/');
    await page.addScriptTag({ content: outputFiles[0].text });
    await use(page);
  } finally {
    await browser.close();
  }
}
