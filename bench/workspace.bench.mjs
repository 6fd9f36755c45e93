import { inBrowser } from './in-browser.mjs';
import { median, report } from './measure.mjs';

const [rounds, warmUp] = [60, 15];
const times = { 500: {}, 5000: {}, 50000: {} };

/** Opens a page for each size, and keeps them all open, so that they can take turns. */
function withPages([count, ...rest], use, pages = {}) {
  if (!count) return use(pages);
  return inBrowser('workspace-page.js', async (page) => {
    await page.evaluate((count) => window.start(count), Number(count));
    await withPages(rest, use, { ...pages, [count]: page });
  });
}

await withPages(Object.keys(times), async (pages) => {
  for (const work of ['select', 'frame', 'search']) {
    for (let round = 0; round < (work === 'search' ? rounds / 3 : rounds) + warmUp; round++) {
      for (const [count, page] of Object.entries(pages)) {
        const time = await page.evaluate(([work, round]) => window[work](round), [work, round]);
        if (round >= warmUp) times[count][work] = [...(times[count][work] ?? []), time];
      }
    }
  }
});

function compare(label, work, fewer, atMost) {
  const [many, few] = [50_000, fewer].map((count) => median(times[count][work]));
  report(`${label}, with 50,000 records`, many, 'ms');
  report(`the same, against ${fewer.toLocaleString('en')}`, many / few, '× the time', { atMost });
}
compare('a frame of the open editor', 'frame', 500, 2);
compare('a selection', 'select', 500, 2);
compare('a search keystroke', 'search', 5000, 12);
