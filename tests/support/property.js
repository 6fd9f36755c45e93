import fc from 'fast-check';

/** Checks a property from a fixed seed. `npm run test:release` makes many times the runs. */
export function holds(property, runs = 100) {
  return fc.assert(property, { seed: 20_251_225, numRuns: runs * Number(process.env.MIDPLAY_RUNS_FACTOR ?? 1) });
}
