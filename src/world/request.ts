import { messageOf } from 'midplay';
import type { Model } from './prefabs/model';
import type { HeightBelow, Packed, Placed, Planned } from './types';

/** A list of placements, as it was when it was given. */
export interface Listed {
  readonly prefabs: readonly (string | Model)[];
  readonly matrices: Float32Array;
}

/** What one call of `set` asked for. It is a copy, so that a caller may reuse its matrices and lists. */
export type Request = Listed | Planned;

export const isPlanned = (placed: readonly Placed[] | Request): placed is Planned => 'make' in placed;

export function requestFor(placed: readonly Placed[] | Planned): Request {
  if (isPlanned(placed)) {
    return { estimate: new Map(placed.estimate), isStacked: placed.isStacked, make: (below) => placed.make(below) };
  }
  const matrices = new Float32Array(placed.length * 16);
  const prefabs = placed.map(({ prefab, matrix }, index) => {
    if (!matrix?.elements) throw new TypeError(`Placement ${index} has no \`matrix\`; give it a Matrix4.`);
    matrix.toArray(matrices, index * 16);
    return prefab;
  });
  assertFinite(matrices);
  return { prefabs, matrices };
}

/** What a plan makes, or nothing and the reason. */
export function carryOut(plan: Planned, heightBelow?: HeightBelow): Packed {
  try {
    const packed = plan.make(heightBelow);
    const { matrices, prefabIds } = packed;
    if (matrices.length !== prefabIds.length * 16) {
      throw new RangeError(`It gave ${matrices.length} numbers for ${prefabIds.length} instances, not 16 for each.`);
    }
    assertFinite(matrices);
    return packed;
  } catch (error) {
    return { prefabIds: [], matrices: new Float32Array(), reason: messageOf(error) };
  }
}

/** One such number would spoil the bounds of all its neighbours. */
function assertFinite(matrices: Float32Array): void {
  for (let at = 0; at < matrices.length; at++) {
    if (!Number.isFinite(matrices[at]))
      throw new RangeError(`The matrix of placement ${at >> 4} holds ${matrices[at]}.`);
  }
}
