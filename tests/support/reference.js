import { join } from 'node:path';
import { describe } from 'vitest';

const folder = process.env.MIDPLAY_REFERENCE;

export const referencePath = (...parts) => join(folder, ...parts);

/** A suite that needs third-party reference files. Without them it says so and is skipped. */
export function describeReference(name, suite) {
  if (folder) return describe(name, suite);
  console.warn(`Skipping "${name}": set MIDPLAY_REFERENCE to the folder of reference files.`);
  return describe.skip(name, (test) => test('needs MIDPLAY_REFERENCE'));
}
