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

await inBrowser('hud-editing-page.js', async (page) => {
  async function edit(count) {
    const at = await page.evaluate((count) => window.openTool(count), count);
    await page.mouse.move(...at);
    await page.mouse.down();
    const drag = await page.evaluate((at) => window.drag(at), at);
    await page.mouse.up();
    return { drag, nudge: await page.evaluate(() => window.nudge()) };
  }
  // The first run only warms the code up.
  await edit(200);
  const [many, few] = [await edit(2000), await edit(200)];
  report('a step of a drag among 200 elements', few.drag.own, 'ms');
  report('among 2,000', many.drag.own, 'ms');
  report('2,000 over 200', many.drag.own / few.drag.own, '×', { atMost: 2 });
  report('with PixiJS’s draw, among 200', few.drag.whole, 'ms');
  report('with PixiJS’s draw, among 2,000', many.drag.whole, 'ms');
  report('with PixiJS’s draw, 2,000 over 200', many.drag.whole / few.drag.whole, '×');
  report('an edit by an arrow key among 2,000, with the draw', many.nudge.whole, 'ms');

  const scroll = (count) => page.evaluate((count) => window.scrollList(count), count);
  await scroll(100);
  const [long, short] = [await scroll(10_000), await scroll(100)];
  report('a frame of scrolling 100 items, with the draw', short.whole, 'ms');
  report('of 10,000', long.whole, 'ms');
  report('10,000 over 100', long.whole / short.whole, '×', { atMost: 2 });
});
