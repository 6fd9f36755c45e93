import { type Ground, groundNormal, heightAt } from './ground';
import type { Rule } from './kind';
import { type Meter, outOfSteps } from './limit';
import { origin, type Point } from './span';
import type { Track } from './track';

/** What a rule may look at besides its own curve. */
export interface Surroundings {
  readonly ground: Ground | undefined;
  /** What is left of the level's work. A rule takes from it. */
  spareSteps: number;
  trackOf(curveId: string, meter: Meter): Track | undefined;
}

/** Decides whether a rule may use a spot: is there ground, is it flat and clear of other curves, and is there time? */
export class Site implements Meter {
  /** The ground that the rule drops onto, if it does. */
  readonly ground: Ground | undefined;
  /** Whether it can refuse or move anything. */
  readonly matters: boolean;
  /** The ground's height and normal at the last spot that it allowed. */
  height = 0;
  readonly normal: Point = { x: 0, y: 1, z: 0 };
  /** Why it last refused a spot. */
  refusal: string | undefined;
  readonly #surroundings: Surroundings;
  readonly #reserve: number;
  readonly #needsNormal: boolean;
  readonly #leastNormalY: number;
  readonly #roads: { track: Track; distance: number }[];

  constructor({ ground, maxSlope, keepClear }: Rule, surroundings: Surroundings) {
    this.#surroundings = surroundings;
    // A rule may take half of what is left, so that one runaway doesn't stop the others.
    this.#reserve = surroundings.spareSteps / 2;
    this.ground = ground === 'none' ? undefined : surroundings.ground;
    this.#needsNormal = ground === 'normal' || maxSlope < 90;
    this.#leastNormalY = Math.cos((maxSlope * Math.PI) / 180) - 1e-9;
    this.#roads = keepClear.flatMap(({ curve, distance }) => {
      const track = surroundings.trackOf(curve, this);
      return track ? [{ track, distance }] : [];
    });
    this.matters = !!this.ground || this.#roads.length > 0;
  }

  spend(steps: number): void {
    const left = this.#surroundings.spareSteps - steps;
    if (left < this.#reserve) throw new RangeError(outOfSteps);
    this.#surroundings.spareSteps = left;
  }

  /** `reach` is how far the thing placed there extends along its curve, each way, as x and z. */
  allows(x: number, z: number, reachX: number, reachZ: number): boolean {
    const { ground } = this;
    for (const { track, distance } of this.#roads) {
      if (this.#passes(track, distance, x, z, reachX, reachZ))
        return this.#refuse('too near a curve that it keeps clear of');
    }
    if (!ground) return true;
    const height = heightAt(ground, x, z);
    if (height === undefined) return this.#refuse('off the ground');
    this.height = height;
    if (this.#needsNormal) groundNormal(ground, x, height, z, this.normal);
    return this.normal.y >= this.#leastNormalY || this.#refuse('steeper than the slope limit');
  }

  #refuse(why: string): false {
    this.refusal = why;
    return false;
  }

  /** Seen from above. A track can't come nearer faster than it is walked, so far parts are passed in long strides. */
  #passes(track: Track, within: number, x: number, z: number, reachX: number, reachZ: number): boolean {
    const point = origin();
    const square = reachX * reachX + reachZ * reachZ || 1;
    for (let distance = 0; ; ) {
      this.spend(1);
      track.locate(distance, point);
      const along = Math.min(Math.max(((point.x - x) * reachX + (point.z - z) * reachZ) / square, -1), 1);
      const [dx, dz] = [point.x - x - reachX * along, point.z - z - reachZ * along];
      const spare = Math.sqrt(dx * dx + dz * dz) - within;
      if (spare < 0) return true;
      if (distance >= track.length) return false;
      distance = Math.min(distance + Math.max(spare, within / 50), track.length);
    }
  }
}
