import { inBrowser } from './in-browser.mjs';
import { report } from './measure.mjs';

await inBrowser('hud-page.js', async (page) => {
  const { first, idle, changed, markers, sprites, draws } = await page.evaluate(() => window.measure());
  report('150 labels: texts drawn at first', first.texts, '', { atLeast: 150 });
  report('nothing changed: layouts in 20 frames', idle.layouts, '', { atMost: 0 });
  report('nothing changed: texts drawn in 20 frames', idle.texts, '', { atMost: 0 });
  report('one value changed: layouts', changed.layouts, '', { atMost: 0 });
  report('one value changed: texts drawn', changed.texts, '', { atMost: 1 });
  report('5,000 moving markers, CPU time of a frame', markers, 'ms');
  report('the same as one Sprite each', sprites, 'ms');
  report('markers over sprites', markers / sprites, '×', { atMost: 0.5 });
  report('draw calls for the markers', draws, '', { atMost: 1 });
});
