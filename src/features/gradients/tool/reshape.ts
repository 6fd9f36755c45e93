import { inTimeOrder, type Key, withConstantSteps, withoutConstantSteps } from '../keys';

export const tidyTime = (time: number): number => Number(Math.min(Math.max(time, 0), 1).toFixed(3));

/** The same colours from right to left. */
export function reversed(keys: readonly Key[]): Key[] {
  const mirrored = withoutConstantSteps(keys).map((key, index, sorted) => ({
    time: Number((1 - key.time).toFixed(6)),
    color: key.color,
    // A step belongs to the key on its left, which is now the other one.
    step: sorted[index - 1]?.step,
  }));
  return withConstantSteps(mirrored.reverse());
}

/** The two keys of a hard edge move as one. */
export function spacedEvenly(keys: readonly Key[]): Key[] {
  const sorted = inTimeOrder(keys);
  const times = [...new Set(sorted.map(({ time }) => time))];
  // A last key that is constant stands for a band, which needs room too.
  const gaps = Math.max(times.length - (sorted.at(-1)?.step === 'constant' ? 0 : 1), 1);
  return keys.map((key) => ({ ...key, time: Number((times.indexOf(key.time) / gaps).toFixed(4)) }));
}

/** The key after this one in time, or else the one before it. */
function neighbourOf(keys: readonly Key[], key: Key): Key | undefined {
  const sorted = inTimeOrder(keys);
  return sorted.find(({ time }) => time > key.time) ?? sorted.findLast(({ time }) => time < key.time);
}

/** The key that does most for the colour at a time: the nearer of the two around it, or that of its flat band. */
export function indexNearest(keys: readonly Key[], time: number): number {
  const sorted = inTimeOrder(keys);
  const before = sorted.findLast((key) => key.time <= time);
  const after = sorted.find((key) => key.time > time);
  const isAfter = !before || (after && before.step !== 'constant' && after.time - time < time - before.time);
  const nearest = isAfter ? after : before;
  return nearest ? keys.indexOf(nearest) : 0;
}

/** A copy of a key, halfway to its neighbour. */
export const copyOf = (keys: readonly Key[], key: Key): Key => ({
  ...key,
  time: tidyTime((key.time + (neighbourOf(keys, key)?.time ?? Number(key.time < 0.5))) / 2),
});

/** The right-hand side of a hard edge at a key. It takes the neighbour's colour, so that the edge shows. */
export const twinOf = (keys: readonly Key[], key: Key): Key => ({
  ...key,
  color: (neighbourOf(keys, key) ?? key).color,
});
