import { findRoot } from '../shape/root';
import { origin, type Point, separation } from '../shape/span';

/** A stretch of curve between two places that must be joints, and the pieces that are waiting to be laid on it. */
export interface Run {
  readonly from: number;
  readonly to: number;
  readonly gap: number;
  /** Whether its ends meet smoothly, so that there is a gap between them too. */
  readonly ring: boolean;
  locate(distance: number, out: Point): void;
  /** The unstretched length of its nth piece. */
  lengthOf(index: number): number;
}

/** How much of the gap at the nth of a run's joints each neighbouring piece gives up. */
export const halfGap = ({ gap, ring }: Run, joint: number, pieces: number): number =>
  ring || (joint > 0 && joint < pieces) ? gap / 2 : 0;

const gapsOf = (run: Run, index: number, pieces: number) =>
  halfGap(run, index, pieces) + halfGap(run, index + 1, pieces);

/**
 * Lays pieces end to end as chords, and gives the distance of each joint. `over` is how far the last piece would
 * pass the end of the run, and is negative if it falls short.
 */
function stepChords(run: Run, pieces: number, factor: number): { joints: number[]; over: number } {
  const joints = [run.from];
  const joint = origin();
  const probe = origin();
  let distance = run.from;
  let chord = 0;
  let over = 0;
  const excess = (at: number) => {
    run.locate(at, probe);
    return separation(joint, probe) - chord;
  };

  for (let index = 0; index < pieces; index++) {
    chord = Math.max(run.lengthOf(index) * factor + gapsOf(run, index, pieces), 0);
    if (over) {
      over += chord;
      continue;
    }
    run.locate(distance, joint);
    // A chord is no longer than its arc, so these strides can't step far over the first point that is far enough.
    let low = distance;
    let below = -chord;
    let high = distance;
    let above = -chord;
    while (above < 0 && high < run.to) {
      low = high;
      below = above;
      high = Math.min(run.to, low - below * 1.01 + chord * 0.01 + 1e-8);
      above = excess(high);
    }
    if (above >= 0) {
      distance = findRoot(excess, low, below, high, above, chord * 1e-10);
      joints.push(distance);
    } else if (pieces === Infinity) break;
    else over = -above;
  }
  return { joints, over: over || distance - run.to };
}

/** The joints of so many pieces that end where the run ends, and the mean square of how far they are stretched. */
function stretchToFit(run: Run, pieces: number): { joints: number[]; strain: number } {
  const overAt = (factor: number) => stepChords(run, pieces, factor).over;
  const length = run.to - run.from;
  let total = 0;
  for (let index = 0; index < pieces; index++) total += run.lengthOf(index);

  let low = 1;
  let below = overAt(1);
  let high = low;
  let above = below;
  for (let stride = (1.2 * Math.abs(below)) / total, round = 0; round < 60 && (below > 0 || above < 0); round++) {
    if (below > 0) {
      high = low;
      above = below;
      low = Math.max(low - stride, low / 2);
      below = overAt(low);
    } else {
      low = high;
      below = above;
      high += stride;
      above = overAt(high);
    }
    stride *= 2;
  }
  const { joints: found } = stepChords(run, pieces, findRoot(overAt, low, below, high, above, (1e-7 * total) / pieces));

  // Round a bend tighter than a piece no one factor may do. Then the joints share out what is left.
  if (found.length === pieces) found.push(run.to);
  const reached = found.length > pieces && (found.at(-1) ?? 0) - run.from;
  const joints = Array.from(
    { length: pieces + 1 },
    (_, index) => run.from + length * (reached ? ((found[index] ?? 0) - run.from) / reached : index / pieces),
  );

  const start = origin();
  const end = origin();
  let strain = 0;
  for (let index = 0; index < pieces; index++) {
    run.locate(joints[index] ?? 0, start);
    run.locate(joints[index + 1] ?? 0, end);
    const factor = (separation(start, end) - gapsOf(run, index, pieces)) / run.lengthOf(index);
    strain += factor > 1e-6 ? (factor - 1) ** 2 / pieces : Infinity;
  }
  return { joints, strain };
}

/** The distances of a run's joints, first to last. There are fewer than two when no piece fits. */
export function layChords(run: Run, stretch: boolean): number[] {
  const whole = stepChords(run, Infinity, 1).joints.length - 1;
  if (!stretch) {
    for (let pieces = whole + 1; pieces > 0; pieces--) {
      const { joints, over } = stepChords(run, pieces, 1);
      if (joints.length > pieces) return joints;
      if (joints.length === pieces && over < 1e-6 * run.lengthOf(pieces - 1)) return [...joints, run.to];
    }
    return [];
  }
  if (run.to - run.from < (run.lengthOf(0) / 2) * (1 - 1e-9)) return [];

  // Two chords can't enclose anything.
  const fewest = Math.max(whole, run.ring ? 3 : 1);
  let best = { joints: [run.from], strain: Infinity };
  for (let pieces = fewest; pieces <= fewest + (best.strain * fewest > 0.06 ? 2 : 1); pieces++) {
    const tried = stretchToFit(run, pieces);
    if (tried.strain < best.strain) best = tried;
  }
  return best.joints;
}

/** Joints for a preview: evenly by distance along the curve, which takes no search. */
export function layRoughly({ from, to }: Run, pitch: number): number[] {
  const pieces = Math.max(Math.round((to - from) / pitch), 1);
  return Array.from({ length: pieces + 1 }, (_, joint) => from + ((to - from) * joint) / pieces);
}
