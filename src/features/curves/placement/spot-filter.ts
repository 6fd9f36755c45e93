import type { HeightBelow } from 'midplay/world';
import { type Ground, groundNormal, heightAt } from '../ground';
import type { Rule } from '../kind';
import type { Frame, Point } from '../shape/span';
import type { Track } from '../shape/track';
import { Clearance } from './clearance';
import type { Meter } from './limit';

/** What a rule may look at besides its own curve. */
export interface Surroundings {
  readonly ground: Ground | undefined;
  /** For a rule that drops onto anything. */
  readonly heightBelow?: HeightBelow;
  trackOf(curveId: string): Track | undefined;
}

/** A rule climbs onto what reaches no higher than this above its curve, and passes under the rest, such as a ceiling. */
const headroom = 2;

/** Decides whether a rule may use a spot: is there ground, is it flat enough, and is it clear of other curves? */
export class SpotFilter {
  /** Whether the rule drops, and has something to drop onto. */
  readonly drops: boolean;
  /** The ground's height and normal at the last spot that it allowed. */
  height = 0;
  readonly normal: Point = { x: 0, y: 1, z: 0 };
  /** Why it last refused a spot. */
  refusal: string | undefined;
  readonly #ground: Ground | undefined;
  readonly #heightBelow: HeightBelow | undefined;
  readonly #needsNormal: boolean;
  readonly #leastNormalY: number;
  readonly #clearances: Clearance[];

  constructor({ ground, maxSlope, keepClear }: Rule, around: Surroundings, meter: Meter, spots: number) {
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
  allows(frame: Frame, reach: number): boolean {
    if (this.#clearances.length > 0 && !this.#isClear(frame, reach)) {
      return this.#refuse('too near a curve that it keeps clear of');
    }
    if (!this.drops) return true;
    // Kept a number throughout, since one that may be undefined is boxed for every spot.
    const { x, y, z } = frame;
    this.height = (this.#heightBelow ? this.heightUnder(x, y, z) : this.#ground?.(x, z)) ?? Number.NaN;
    if (!Number.isFinite(this.height)) return this.#refuse('off the ground');
    return !this.#needsNormal || this.#isFlatEnough(frame) || this.#refuse('steeper than the slope limit');
  }

  #isClear({ x, z, dx, dz }: Frame, reach: number): boolean {
    for (const clearance of this.#clearances) if (clearance.isBrokenBy(x, z, dx * reach, dz * reach)) return false;
    return true;
  }

  #isFlatEnough({ x, y, z }: Frame): boolean {
    groundNormal((nearX, nearZ) => this.heightUnder(nearX, y, nearZ), x, this.height, z, this.normal);
    return this.normal.y >= this.#leastNormalY;
  }

  #refuse(why: string): false {
    this.refusal = why;
    return false;
  }
}
