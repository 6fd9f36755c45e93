import { measurePixi, measureSizes } from '../scripts/sizes.mjs';
import { report } from './measure.mjs';

for (const { name, size, limit, target = limit } of await measureSizes()) {
  report(`${name}, gzipped`, size, 'kB', { atMost: target });
}
report('PixiJS and @pixi/ui, in a three.js game with a HUD', await measurePixi(), 'kB');
