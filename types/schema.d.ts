export { color, keyed, reference, usedBy, vec3 } from './shared/schema.js';
export { convert, rename } from './shared/kind.js';
import 'valibot';
