import { inBrowser } from './in-browser.mjs';
import { median, report } from './measure.mjs';
import { release, unpackRelease } from './release.mjs';

async function timeDrag(options) {
  let time;
  const drag = async (page) => {
    await page.evaluate(() => window.select());
    const { width, height } = page.viewportSize();
    await page.mouse.move(width / 2, height / 2);
    await page.mouse.down();
    time = await page.evaluate(() => window.drag());
  };
  await inBrowser('prop-drag-page.js', drag, options);
  return time;
}

const plugins = [unpackRelease()];
const [now, released] = [[], []];
for (let round = 0; round < 3; round++) {
  now.push(await timeDrag());
  released.push(await timeDrag({ plugins }));
}
report('a step of dragging 2,000 selected props', median(now), 'ms');
report(`the same, against ${release}`, median(now) / median(released), '× the time', { atMost: 0.25 });
