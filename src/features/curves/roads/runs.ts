import { straightOn } from '../shape/track';
import type { Leg, LegEnd } from './legs';

/**
 * Some legs that are built together, and from nothing else but the ends of their neighbours. So a dragged knot costs
 * the same on a road of any length.
 */
export interface Run {
  /** That of its first leg. */
  readonly index: number;
  readonly legs: readonly Leg[];
  /** What the margins leave of it, as distances from the start of its first leg. */
  readonly from: number;
  readonly to: number;
  /** The ends that it meets. */
  readonly before: LegEnd | undefined;
  readonly after: LegEnd | undefined;
  /** Two runs with one key are alike. */
  readonly key: string;
}

export interface RunOptions {
  readonly closed: boolean;
  /** A leg shorter than this shares a run with its neighbours, unless a sharp knot parts them. */
  readonly shortest?: number;
  readonly marginStart?: number;
  readonly marginEnd?: number;
}

const lengthOf = (legs: readonly Leg[]) => legs.reduce((sum, { length }) => sum + length, 0);

function groupLegs(legs: readonly Leg[], shortest: number): Leg[][] {
  const groups: Leg[][] = [];
  legs.forEach((leg, index) => {
    const last = legs[index - 1];
    const carriesOn =
      last && Math.min(last.length, leg.length) < shortest && last.end.ahead.dot(leg.start.ahead) > straightOn;
    if (carriesOn) groups.at(-1)?.push(leg);
    else groups.push([leg]);
  });
  return groups;
}

export function runsOf(
  all: readonly Leg[],
  { closed, shortest = 0, marginStart = 0, marginEnd = 0 }: RunOptions,
): Run[] {
  const isLoop = closed && !marginStart && !marginEnd;
  const legAt = (index: number) => (isLoop ? all.at(index % all.length) : all[index]);
  const end = marginEnd ? lengthOf(all) - marginEnd : Infinity;
  const runs: Run[] = [];
  let index = 0;
  let start = 0;
  // So that a margin which ends at a knot leaves no sliver beside it.
  const least = 1e-6;
  for (const legs of groupLegs(all, shortest)) {
    const length = lengthOf(legs);
    const from = Math.max(marginStart - start, 0);
    const to = Math.min(end - start, length);
    const before = !marginStart || start > marginStart + least ? legAt(index - 1)?.end : undefined;
    const after = start + length < end - least ? legAt(index + legs.length)?.start : undefined;
    const key = `${before?.key} ${legs.map((leg) => leg.key)} ${after?.key} ${from} ${length - to}`;
    if (to - from > least) runs.push({ index, legs, from, to, before, after, key });
    index += legs.length;
    start += length;
  }
  return runs;
}
