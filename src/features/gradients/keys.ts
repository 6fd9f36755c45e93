import type { GradientInput } from './kind';

/** A key as it is stored. */
export type Key = GradientInput['keys'][number];

/** The two keys of a hard edge keep their order. */
export const inTimeOrder = <Each extends Key>(keys: readonly Each[]): Each[] =>
  keys.toSorted((a, b) => a.time - b.time);

/** Leaving the default out keeps a file as short as a person would write it. */
export const lean = ({ step, ...key }: Key): Key => (step && step !== 'linear' ? { ...key, step } : key);

/** The same colours in time order, with each constant step spelt as a flat stretch that ends in a hard edge. */
export function withoutConstantSteps(keys: readonly Key[]): Key[] {
  return inTimeOrder(keys).flatMap((key, index, sorted) => {
    if (key.step !== 'constant') return [key];
    const { time, color } = key;
    const end = sorted[index + 1]?.time ?? time;
    return [...new Set([time, end])].map((each) => ({ time: each, color }));
  });
}

/** The reverse of `withoutConstantSteps`. The keys are in time order. */
export function withConstantSteps(keys: readonly Key[]): Key[] {
  const startsFlat = (index: number) => {
    const key = keys[index];
    const end = keys[index + 1];
    const next = keys[index + 2];
    return key && end && next && key.color === end.color && key.time < end.time && end.time === next.time;
  };
  return keys.flatMap((key, index): Key[] =>
    startsFlat(index - 1) ? [] : [startsFlat(index) ? { ...key, step: 'constant' } : key],
  );
}
