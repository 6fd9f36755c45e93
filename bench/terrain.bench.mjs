import { inBrowser } from './in-browser.mjs';
import { median, report } from './measure.mjs';

/** The median step of three strokes, and what the first added to the file. */
async function brush(page, name) {
  const { width, height } = page.viewportSize();
  await page.getByRole('button', { name, exact: true }).click();
  const steps = [];
  let added;
  for (let round = 0; round < 3; round++) {
    const before = await page.evaluate(() => window.fileSize());
    await page.mouse.move(width / 2 - 200, height / 2);
    await page.mouse.down();
    steps.push(await page.evaluate(() => window.stroke()));
    await page.mouse.up();
    added ??= (await page.evaluate(() => window.fileSize())) - before;
    await page.keyboard.press('Control+z');
  }
  return { added, own: median(steps.map(({ own }) => own)), built: median(steps.map(({ built }) => built)) };
}

async function measure(terrain) {
  const figures = {};
  await inBrowser('terrain-page.js', async (page) => {
    figures.building = await page.evaluate((terrain) => window.start(terrain), terrain);
    figures.triangles = await page.evaluate(() => window.walk());
    figures.miss = await page.evaluate(() => window.compare());
    await page.evaluate(() => window.edit());
    await page.getByRole('button', { name: 'Terrain', exact: true }).first().click();
    figures.raise = await brush(page, 'Raise');
    figures.flatten = await brush(page, 'Flatten');
  });
  return figures;
}

const small = await measure({ cells: 512 });
const large = await measure({ cells: 4096 });
const worked = await measure({ cells: 4096, sculpted: 1024 });
report(
  '`heightAt` against a ray at the finest mesh, worst of 1,000',
  Math.max(small.miss, large.miss, worked.miss),
  'units',
  { atMost: 0.001 },
);
report('a brush step until its chunks are built, on 512² cells', small.raise.built, 'ms');
report('of that, on the main thread', small.raise.own, 'ms');
report('a brush step on 4,096² cells, against 512²', large.raise.built / small.raise.built, '×', { atMost: 2 });
report('a brush step with 1,024² cells already sculpted, against none', worked.raise.built / large.raise.built, '×');
report('triangles from a walker’s view, on 512² cells', small.triangles, '');
report('the same on 4,096², against that', large.triangles / small.triangles, '×', { atMost: 4 });
report('from the start until a walker’s chunks are built, on 4,096² cells', large.building, 'ms');
report('a stroke across 100 cells, 16 wide, adds to the file: raising', small.raise.added / 1000, 'kB', { atMost: 20 });
report('the same, flattening', small.flatten.added / 1000, 'kB', { atMost: 20 });
