import { createLink } from 'midplay';
import type { Placements, Props } from 'midplay/world';
import type { FramedCurves } from './framed';
import type { Ground } from './ground';
import type { Placement } from './placement/placer';
import type { Roads } from './roads/roads';
import type { Scatters } from './scatter/scatters';
import type { Track } from './shape/track';
import type { LevelSurroundings } from './surroundings/level-surroundings';

/** What the curves tool may reach in the running feature. */
export interface CurvesRuntime {
  /** A source's part is its rule's id, and an instance's index is its index in that rule's placement. */
  readonly placements: Placements;
  readonly props: Props;
  readonly framed: FramedCurves;
  readonly roads: Roads;
  readonly scatters: Scatters;
  readonly surroundings: LevelSurroundings;
  readonly ground: Ground | undefined;
  trackOf(curveId: string): Track | undefined;
  /** What a rule placed in the last update, with its reason if it fell short. */
  placementOf(curveId: string, ruleId: string): Placement | undefined;
}

export const curvesLink = /* @__PURE__ */ createLink<CurvesRuntime>();
