import { measureSizes } from '../scripts/sizes.mjs';
import { report } from './measure.mjs';

for (const { name, size, limit } of await measureSizes()) report(`${name}, gzipped`, size, 'kB', { atMost: limit });
