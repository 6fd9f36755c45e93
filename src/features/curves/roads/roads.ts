import type { FeatureContext } from 'midplay';
import type { Placements } from 'midplay/world';
import type { FramedCurves } from '../framed';
import type { Ground } from '../ground';
import type { Placement } from '../placement/placer';

export interface RoadsNeeds {
  readonly context: FeatureContext;
  readonly framed: FramedCurves;
  readonly placements: Placements;
  /** What rules drop onto now: the game's ground, or the terrain. */
  ground(): Ground | undefined;
  /** Has these curves shown again in this update, as if their records had changed. */
  redo(ids: Iterable<string>): void;
}

/** Shows what curves do as roads: their bent meshes, and what they do to the land. */
export class Roads {
  constructor(readonly needs: RoadsNeeds) {}

  /** Lays these curves' ribbons. It comes before any rule is placed, since rules stand on the result. */
  shapeLand(_ids: ReadonlySet<string>): void {}

  /** Brings a curve's `bend` rules up to date, or takes them away if it has gone. */
  show(_id: string): void {}

  /** The game has given another ground. */
  followGround(): void {}

  placementOf(_curveId: string, _ruleId: string): Placement | undefined {
    return undefined;
  }
}
