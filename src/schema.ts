export { color, keyed, reference, usedBy, vec3 } from './document/schema';
export { convert, rename } from './document/upgrades';
