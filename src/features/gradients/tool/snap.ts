import type { Key } from '../keys';

const gridStep = 0.05;
/** How near a key must come to be drawn in, in CSS pixels. */
const reach = 4;

/** Whether keys snap, in every bar. */
export const snapping = { isOn: true };

/** The nearest other key, marked time or twentieth, if one is in reach on a strip of that width. */
export function snapped(time: number, others: readonly number[], width: number): number {
  const nearest = (times: readonly number[]) =>
    times
      .filter((other) => Math.abs(other - time) * width <= reach)
      .sort((a, b) => Math.abs(a - time) - Math.abs(b - time))[0];
  return nearest(others) ?? nearest([Math.round(time / gridStep) * gridStep]) ?? time;
}

/** What moves each of some keys by as much of `shift` as keeps them all on the strip. */
export function shifting(keys: readonly Key[], shift: number): (key: Key) => Pick<Key, 'time'> {
  const times = keys.map(({ time }) => time);
  const allowed = Math.min(Math.max(shift, -Math.min(...times)), 1 - Math.max(...times));
  return ({ time }) => ({ time: Math.abs(Number((time + allowed).toFixed(6))) });
}
