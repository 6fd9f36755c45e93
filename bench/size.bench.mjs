import { measureSizes } from '../scripts/sizes.mjs';
import { report } from './measure.mjs';

for (const { name, size, limit, target = limit } of await measureSizes()) {
  report(`${name}, gzipped`, size, 'kB', { atMost: target });
}
