import { Json } from './json.js';

/** A file's text, or its parsed JSON. */
type Source = string | object;
/** Parses a file into JSON of our own. Throws a `MidplayError` that gives the cause and, for damage, the line. */
declare function readJson(source: Source, maxMegabytes: number): Json;

export { readJson };
export type { Source };
