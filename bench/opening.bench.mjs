// The longest main-thread task while the editor and each tool open, in the release's demo on its Midplay and on ours.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';
import { root } from '../scripts/entries.mjs';
import { median, report } from './measure.mjs';
import { release, releaseFolder, unpackRelease } from './release.mjs';

const tools = ['Objects', 'Curves', 'Rooms', 'HUD', 'Noise', 'Planets', 'Gradients', 'Mods', 'Values'];
const rounds = 5;
const framesWatched = 30;

const built = {
  name: 'built',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^midplay/ }, ({ path }) => ({ path: new URL(import.meta.resolve(path)).pathname })),
};

/** The demo as a game ships it: minified, with the editor in a chunk of its own. By path. */
async function bundleDemo(midplay) {
  const { outputFiles } = await build({
    entryPoints: [`${releaseFolder}demo-game/src/main.ts`],
    ...{ bundle: true, splitting: true, format: 'esm', minify: true, write: false, outdir: '/', tsconfigRaw: {} },
    absWorkingDir: root,
    define: { 'import.meta.env.DEV': 'true' },
    logOverride: { 'ignored-bare-import': 'silent' },
    plugins: [midplay],
  });
  const page = readFileSync(`${releaseFolder}demo-game/index.html`, 'utf8').replace('./src/main.ts', '/main.js');
  return new Map([['/', page], ...outputFiles.map(({ path, text }) => [path, text])]);
}

const runFrames = (page, count) => page.evaluate((count) => window.runFrames(count), count);

/**
 * In milliseconds, from Chromium's own trace of the page's main thread. Without a GPU, the `Commit` of a frame sleeps
 * until the canvas has been drawn in software and read back. That sleep is taken off, and every other wait counts.
 */
async function longestTask(browser, page, act) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline'] });
  // The frames run meanwhile, as a game's do.
  await page.evaluate(() => window.startFrames());
  await act();
  await page.evaluate(() => window.stopFrames());
  await runFrames(page, framesWatched);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const named = (name) => traceEvents.filter((it) => it.name === name && it.pid === pid && it.tid === tid && it.dur);
  const commits = named('Commit');
  const sleepIn = ({ ts, dur }) =>
    commits.filter((it) => it.ts >= ts && it.ts < ts + dur).reduce((sum, it) => sum + it.dur - (it.tdur ?? it.dur), 0);
  return Math.max(...named('RunTask').map((task) => task.dur - sleepIn(task))) / 1000;
}

/** A browser of its own each time, since one keeps the shaders that it has compiled. */
async function visit(files) {
  const browser = await launchBrowser();
  try {
    // Few pixels, since they are drawn in software.
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.25 });
    await page.route('https://bench.invalid/**', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({
        body: files.get(pathname),
        contentType: pathname === '/' ? 'text/html' : 'text/javascript',
      });
    });
    await page.addInitScript({ path: `${root}bench/opening-page.js` });
    await page.goto('https://bench.invalid/?manual');
    await page.waitForFunction(() => window.game, null, { timeout: 120_000 });
    await page.evaluate(() => window.takeOver());
    await runFrames(page, framesWatched);

    const times = { game: await longestTask(browser, page, () => {}) };
    times.editor = await longestTask(browser, page, async () => {
      await page.keyboard.press('Backquote');
      await page.evaluate(() => window.game.midplay.open());
    });
    for (const tool of tools) {
      const { x, y } = await page.locator(`.tabs [aria-label="${tool}"]`).boundingBox();
      times[tool] = await longestTask(browser, page, () => page.mouse.click(x + 8, y + 8));
      if (tool !== 'Objects') continue;
      times.selection = await longestTask(browser, page, () => page.mouse.click(640, 420));
      await page.keyboard.press('Escape');
      await page.mouse.move(x, y);
      await runFrames(page, 5);
    }
    return times;
  } finally {
    await browser.close();
  }
}

const demos = { released: await bundleDemo(unpackRelease()), now: await bundleDemo(built) };
const visits = { released: [], now: [] };
for (let round = 0; round < rounds; round++) {
  for (const [name, files] of Object.entries(demos)) visits[name].push(await visit(files));
}
const typical = (name, what) => median(visits[name].map((times) => times[what]));
const compare = (label, what, target) => {
  const [now, released] = [typical('now', what), typical('released', what)];
  report(
    `${label}: ${now.toFixed(0)} ms, against ${release}'s ${released.toFixed(0)}`,
    now / released,
    '× the time',
    target,
  );
};
compare('the game alone', 'game');
compare('opening the editor', 'editor', { atMost: 0.25 });
for (const tool of tools) compare(`opening ${tool}`, tool, { atMost: 0.25 });
compare('the first selection', 'selection');
