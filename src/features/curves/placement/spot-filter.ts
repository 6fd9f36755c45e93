import type { HeightBelow } from 'midplay/world';
import { type Ground, groundNormal, heightAt } from '../ground';
import type { Rule } from '../kind';
import type { Frame, Point } from '../shape/span';
import { Clearance } from './clearance';
import type { Meter } from './limit';
import { type Mask, masksOf, type Refusal, type Spot } from './masks/masks';
import { diceFor } from './random';
import type { IsNearEdge, Surroundings } from './surroundings';

/** A rule climbs onto what reaches no higher than this above its curve, and passes under the rest, such as a ceiling. */
const headroom = 2;

/** Decides whether a rule may use a spot: is there ground, is it flat enough, and does every mask let it stay? */
export class SpotFilter {
  /** Whether the rule drops, and has something to drop onto. */
  readonly drops: boolean;
  /** The ground's height and normal at the last spot that it allowed. */
  height = 0;
  readonly normal: Point = { x: 0, y: 1, z: 0 };
  /** Why it last refused a spot. */
  refusal: Refusal | undefined;
  /** Every reason that it has had. */
  readonly refusals = new Set<Refusal>();
  readonly #ground: Ground | undefined;
  readonly #heightBelow: HeightBelow | undefined;
  readonly #needsNormal: boolean;
  readonly #leastNormalY: number;
  readonly #clearances: Clearance[];
  readonly #masks: readonly Mask[];
  readonly #seed: number;
  readonly #spot: Spot = { x: 0, y: 0, z: 0, dice: 0 };

  constructor(rule: Rule, around: Surroundings, meter: Meter, spots: number, isNearEdge?: IsNearEdge) {
    const { ground, maxSlope, keepClear } = rule;
    this.#seed = rule.seed;
    this.#masks = masksOf(rule, { around, meter, isNearEdge });
    this.#ground = around.ground;
    this.#heightBelow = around.heightBelow;
    this.drops = ground !== 'none' && !!(around.ground ?? around.heightBelow);
    this.#needsNormal = ground === 'normal' || maxSlope < 90;
    this.#leastNormalY = Math.cos((maxSlope * Math.PI) / 180) - 1e-9;
    this.#clearances = keepClear.flatMap(({ curve, distance }) => {
      const track = around.trackOf(curve);
      return track ? new Clearance(track, distance, meter, spots) : [];
    });
  }

  /** The height that a point of the curve drops to, if there is anything there. */
  heightUnder(x: number, y: number, z: number): number | undefined {
    const ground = this.#ground && heightAt(this.#ground, x, z);
    return this.#heightBelow ? this.#highestOf(ground, x, y, z) : ground;
  }

  #highestOf(ground: number | undefined, x: number, y: number, z: number): number | undefined {
    const surface = this.#heightBelow?.(x, Math.max(y, ground ?? y) + headroom, z);
    return surface === undefined ? ground : Math.max(surface, ground ?? surface);
  }

  /** `reach` is how far the thing placed there extends along the frame, each way. */
  allows(frame: Frame, reach: number, spot: number): boolean {
    if (this.#clearances.length > 0 && !this.#isClear(frame, reach)) return this.#refuse('curves');
    if (this.drops && !this.#isOnGround(frame)) return false;
    return this.#masks.length === 0 || this.#passesMasks(frame, spot);
  }

  #isOnGround(frame: Frame): boolean {
    // Kept a number throughout, since one that may be undefined is boxed for every spot.
    const { x, y, z } = frame;
    this.height = (this.#heightBelow ? this.heightUnder(x, y, z) : this.#ground?.(x, z)) ?? Number.NaN;
    if (!Number.isFinite(this.height)) return this.#refuse('ground');
    return !this.#needsNormal || this.#isFlatEnough(frame) || this.#refuse('slope');
  }

  #passesMasks({ x, y, z }: Frame, number: number): boolean {
    const spot = this.#spot;
    spot.x = x;
    spot.y = this.drops ? this.height : y;
    spot.z = z;
    spot.dice = diceFor(this.#seed, number);
    for (const mask of this.#masks) if (mask.refuses(spot)) return this.#refuse(mask.refusal);
    return true;
  }

  #isClear({ x, z, dx, dz }: Frame, reach: number): boolean {
    for (const clearance of this.#clearances) if (clearance.isBrokenBy(x, z, dx * reach, dz * reach)) return false;
    return true;
  }

  #isFlatEnough({ x, y, z }: Frame): boolean {
    groundNormal((nearX, nearZ) => this.heightUnder(nearX, y, nearZ), x, this.height, z, this.normal);
    return this.normal.y >= this.#leastNormalY;
  }

  #refuse(why: Refusal): false {
    if (why !== this.refusal) this.refusals.add(why);
    this.refusal = why;
    return false;
  }
}
