import { Vector3 } from 'three';
import type { Placement } from '../../placement/placer';

/** Where up to about so many of the props stand, evenly through them all. */
export function sampleOf(placements: readonly Placement[], most: number): Vector3[] {
  const step = Math.ceil(placements.reduce((sum, { count }) => sum + count, 0) / most);
  return placements.flatMap(({ count, matrices }) =>
    Array.from({ length: count && Math.ceil(count / step) }, (_, index) =>
      new Vector3().fromArray(matrices, index * step * 16 + 12),
    ),
  );
}
