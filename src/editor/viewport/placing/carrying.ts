import type { Edits } from '../../edits';
import type { Bodies, Posed } from '../bodies';
import { carry, type Placed } from './carry';

/** Things that are being moved, turned or scaled as one, in one undo step. */
export interface Carrying {
  /** Shows them as if their pivot had gone from `start` to `now`. */
  show(start: Placed, now: Placed): void;
  commit(): void;
  cancel(): void;
}

export function carryThings(
  { edits, bodies }: { edits: Edits; bodies: Bodies },
  label: string,
  posed: readonly Posed[],
): Carrying {
  const write = bodies.startDrag(posed.map(({ item }) => item));
  const { preview, commit, cancel } = edits.begin(label);
  return {
    commit,
    cancel,
    show(start, now) {
      const { moves, transform } = carry(posed, start, now);
      preview((tx) => write(tx, moves, transform));
    },
  };
}
