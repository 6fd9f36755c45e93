import type { Vector3 } from 'three';
import { cutsBetween } from './cuts';
import { pieceLength } from './estimate';
import type { Sweep } from './sweep';

/** A lane's two edges at one place. */
export interface Edges {
  readonly left: Vector3;
  readonly right: Vector3;
}

/** A run's edges, in stretches that are short enough for whatever follows them to work only near each. */
export function stretchesOf(sweep: Sweep): Edges[][] {
  const { from, to } = sweep.run;
  const { halfWidth } = sweep.lane;
  const count = Math.ceil((to - from) / pieceLength);
  const cutAt = (index: number) => sweep.at(from + ((to - from) * index) / count);
  return Array.from({ length: count }, (_, index) =>
    cutsBetween(sweep, cutAt(index), cutAt(index + 1)).map(({ centre, right }) => ({
      left: centre.clone().addScaledVector(right, -halfWidth),
      right: centre.clone().addScaledVector(right, halfWidth),
    })),
  );
}
