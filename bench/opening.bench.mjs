// The longest main-thread task while the editor and each tool open, in the release's demo on its Midplay and on ours.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';
import { root } from '../scripts/entries.mjs';
import { median, report } from './measure.mjs';
import { release, releaseFolder, unpackRelease } from './release.mjs';

const tools = ['Objects', 'Curves', 'Rooms', 'HUD', 'Noise', 'Planets', 'Gradients', 'Mods', 'Values'];
const rounds = 3;
const framesWatched = 40;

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

/** Runs in the page. Each frame waits until the last is drawn, as on a GPU that keeps up. */
async function runFrames(count) {
  const gl = window.game.renderer.getContext();
  for (let frame = 0; frame < count; frame++) {
    await new Promise(requestAnimationFrame);
    window.game.frame(1 / 60);
    const drawn = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (gl.getSyncParameter(drawn, gl.SYNC_STATUS) !== gl.SIGNALED) await new Promise((done) => setTimeout(done, 2));
    gl.deleteSync(drawn);
  }
}

/** In milliseconds, from Chromium's own trace of the page's main thread. */
async function longestTask(browser, page, act) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline'] });
  await act();
  await page.evaluate(runFrames, framesWatched);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
  return Math.max(...tasks.map(({ dur = 0 }) => dur)) / 1000;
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
    await page.goto('https://bench.invalid/?manual');
    await page.waitForFunction(() => window.game, null, { timeout: 120_000 });
    await page.evaluate(runFrames, framesWatched);

    const times = { game: await longestTask(browser, page, () => {}) };
    times.editor = await longestTask(browser, page, async () => {
      await page.keyboard.press('Backquote');
      await page.evaluate(() => window.game.midplay.open());
    });
    for (const tool of tools) {
      const { x, y } = await page.locator(`.tabs [aria-label="${tool}"]`).boundingBox();
      times[tool] = await longestTask(browser, page, () => page.mouse.click(x + 8, y + 8));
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
report('the longest task of the game alone', typical('now', 'game'), 'ms');
for (const what of ['editor', ...tools]) {
  const [now, released] = [typical('now', what), typical('released', what)];
  const label = `opening ${what === 'editor' ? 'the editor' : what}: ${now.toFixed(0)} ms, against ${release}'s ${released.toFixed(0)}`;
  report(label, now / released, '× the time', { atMost: 0.25 });
}
