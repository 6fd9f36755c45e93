/**
 * The median time of each case in milliseconds. The cases take turns within each round, so that a slow moment of the
 * machine falls on all alike and their ratios hold.
 */
export async function race(cases, { rounds = 21, warmUp = 5 } = {}) {
  const times = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [name, run] of Object.entries(cases)) {
      const start = performance.now();
      await run(round);
      if (round >= warmUp) times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints one figure, and whether it meets its target if it has one. */
export function report(label, value, unit, { atMost, atLeast } = {}) {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined && `at least ${atLeast}`;
  const verdict = target ? `  (${target}: ${met ? 'met' : 'MISSED'})` : '';
  console.log(`  ${label.padEnd(72)} ${String(Number(value.toPrecision(3))).padStart(8)} ${unit}${verdict}`);
}
