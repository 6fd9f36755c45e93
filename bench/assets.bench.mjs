import { TorusKnotGeometry } from 'three';
import { findAssetModules } from '../scripts/sizes.mjs';
import { boxGlb, png } from '../tests/support/asset-files.js';
import { modelGlb } from '../tests/support/encoded-files.js';
import { inBrowser } from './in-browser.mjs';
import { report } from './measure.mjs';

const { game, editor } = await findAssetModules();
report('modules for assets in a game that uses none', game.length, '', { atMost: 0 });
report('modules of their libraries in the editor', editor.length, '', { atMost: 0 });

const base64 = (bytes) => Buffer.from(bytes).toString('base64');

/** Each has its own bytes, 1,000 triangles and a picture, as the pieces of a kit do. */
const models = await Promise.all(
  Array.from({ length: 200 }, (_, index) => {
    const geometry = new TorusKnotGeometry(1 + index / 200, 0.3, 50, 10);
    return modelGlb([{ name: 'Knot', geometry }], { picture: [png(64, 64, [index, 99, 99]), 'image/png'] }).then(
      base64,
    );
  }),
);

await inBrowser('assets-page.js', async (page) => {
  for (const [way, label] of Object.entries({ drop: 'dropped on the editor', add: 'each by `library.add`' })) {
    const { few, many } = await page.evaluate(([way, models]) => window.measureImports(way, models), [way, models]);
    report(`importing 20 models, ${label}`, few.time, 'ms');
    report('200', many.time, 'ms');
    report('200 against 20', many.time / few.time, '×', { atMost: 12 });
    report('frames drawn meanwhile', many.frames, '');
    report('the longest gap between two', many.gap, 'ms');
  }

  const large = base64(await modelGlb([{ geometry: new TorusKnotGeometry(1, 0.3, 2500, 100) }]));
  const { imported, simplified } = await page.evaluate((model) => window.measureLarge(model), large);
  report('importing 500,000 triangles: the longest gap between frames', imported.gap, 'ms');
  report('making three simpler levels of them', simplified.time, 'ms');
  report('the longest gap between frames meanwhile', simplified.gap, 'ms');

  const files = { model: base64(boxGlb({ picture: png(8, 8) })), picture: base64(png(16, 16)) };
  const { before, during, after } = await page.evaluate((files) => window.measureMods(files), files);
  for (const count of ['geometries', 'textures']) {
    report(`${count} that a mod's assets add`, during[count] - before[count], '', { atLeast: 1 });
    report('those left after adding and removing it 50 times', after[count] - before[count], '', {
      atLeast: 0,
      atMost: 0,
    });
  }
});
