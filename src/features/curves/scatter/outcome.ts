import { type Refusal, refusals } from '../placement/masks/masks';
import type { Placement } from '../placement/placer';

/** What a rule came to, as a panel tells it. */
export type Outcome = Pick<Placement, 'count' | 'reason' | 'refusals'>;

/** Of a scatter's chunks together. */
export function outcomeOf(placements: readonly Placement[]): Outcome {
  const count = placements.reduce((sum, placement) => sum + placement.count, 0);
  const all = new Set<Refusal>(placements.flatMap((placement) => [...(placement.refusals ?? [])]));
  const [first] = all;
  const lack = count === 0 && first ? `Nothing is left: its spots are ${refusals[first]}.` : undefined;
  return { count, reason: placements.find(({ reason }) => reason)?.reason ?? lack, refusals: all };
}
