import type { Vector3 } from 'three';
import { type Ground, groundNormal, heightAt } from '../ground';
import { eased } from '../shape/blend';
import { lastAtOrBefore } from './bisect';
import { type End, ends } from './junctions';
import type { Bearing } from './legs';
import { findStop, type Mouth, meetSurface, riseOver } from './mouth';
import type { Run } from './runs';
import { axesOf, mitre, type Section, type Stance, sectionAcross, sectionParts, skewed } from './section';

/** One line of something along a curve: a road, either of two walls, or a strip of levelled ground. */
export interface Lane extends Stance {
  /** How far it reaches from its own middle, sideways and up or down. */
  readonly halfWidth: number;
  readonly height: number;
  readonly lift: number;
  readonly mouths: readonly Mouth[];
  /** What it drops onto. Unless it is upright, it leans with that. */
  readonly ground?: Ground;
}

/** A lane's section at some distance along a run, with the curve's own direction and bank there. */
export interface Cut extends Section, Pick<Bearing, 'ahead' | 'bank'> {
  readonly distance: number;
}

/** What turns a run's own section at one end into the one that it shares there. It fades with distance from that end. */
interface Joint {
  readonly at: number;
  readonly fade: number;
  /** In the axes of the curve, so that it turns with a bend. */
  readonly change: Section;
}

/** Gives a lane's section anywhere on a run. */
export class Sweep {
  /** Short of any road that it stops at. */
  readonly run: Run;
  readonly #joints: Joint[] = [];
  readonly #starts: number[] = [];

  constructor(
    private readonly whole: Run,
    readonly lane: Lane,
  ) {
    const { legs, before, after } = whole;
    let start = 0;
    for (const { length } of legs) {
      this.#starts.push(start);
      start += length;
    }
    const [startStop, endStop] = ends.map((end) => this.#stopAt(end));
    const from = startStop?.distance ?? whole.from;
    const to = endStop?.distance ?? whole.to;
    this.run = { ...whole, from, to };

    const first = legs[0]?.start;
    const last = legs.at(-1)?.end;
    if (before && first) this.#joints.push(this.#jointAt(from, mitre(before, first, lane)));
    if (after && last) this.#joints.push(this.#jointAt(to, mitre(last, after, lane)));
    for (const stop of [startStop, endStop]) {
      if (stop)
        this.#joints.push(this.#jointAt(stop.distance, skewed(this.#bearingAt(stop.distance), stop.across, lane)));
    }
  }

  /** The distances at which its sections change abruptly, in order. */
  get creases(): number[] {
    const { from } = this.run;
    const creases = this.#joints.map(({ at, fade }) => (at === from ? at + fade : at - fade));
    return creases.sort((a, b) => a - b);
  }

  at(distance: number): Cut {
    const { lift, mouths, ground } = this.lane;
    const bearing = this.#bearingAt(distance);
    const section = sectionAcross(bearing, this.lane);
    for (const { at, fade, change } of this.#joints) {
      const share = 1 - Math.abs(distance - at) / fade;
      if (share <= 0) continue;
      const axes = axesOf(bearing);
      for (const part of sectionParts) section[part].addScaledVector(change[part].clone().applyMatrix3(axes), share);
    }
    section.centre.add(bearing.point);
    if (ground) this.#drop(section, ground);
    for (const mouth of mouths) this.#open(section, mouth, distance);
    section.centre.y += lift;
    return { ...section, distance, ahead: bearing.ahead, bank: bearing.bank };
  }

  /** Two ends that both stop share the run between them. */
  #stopAt(end: End): ReturnType<typeof findStop> {
    const { lane } = this;
    const mouth = lane.mouths.find((each) => each.end === end);
    const [near, far] = end === 'start' ? [this.whole.from, this.whole.to] : [this.whole.to, this.whole.from];
    const laneAt = (distance: number) => {
      const bearing = this.#bearingAt(distance);
      return { centre: sectionAcross(bearing, lane).centre.add(bearing.point), ahead: bearing.ahead };
    };
    return mouth && findStop(mouth, near, near + (far - near) * (lane.mouths.length > 1 ? 0.45 : 0.9), laneAt);
  }

  /** It fades out by the run's other end, where the next run knows nothing of it. */
  #open(section: Section, mouth: Mouth, distance: number): void {
    const { from, to } = this.run;
    const share = eased(Math.min((2 * (mouth.end === 'start' ? to - distance : distance - from)) / (to - from), 1));
    const { ground, halfWidth, isUpright, lift } = this.lane;
    if (!ground && !mouth.road.isDropped) meetSurface(section, mouth, isUpright ? 0 : halfWidth, share);
    section.centre.y += riseOver(mouth, lift) * share;
  }

  #bearingAt(distance: number): Bearing & { readonly point: Vector3 } {
    const index = lastAtOrBefore(this.#starts, distance);
    const leg = this.whole.legs[index];
    if (!leg) throw new RangeError('A run has at least one leg.');
    return leg.at(distance - (this.#starts[index] ?? 0));
  }

  #jointAt(at: number, shared: Section): Joint {
    const { halfWidth, height } = this.lane;
    const bearing = this.#bearingAt(at);
    const own = sectionAcross(bearing, this.lane);
    const toOwnAxes = axesOf(bearing).transpose();
    for (const part of sectionParts) shared[part].sub(own[part]).applyMatrix3(toOwnAxes);
    const furthest = shared.centre.length() + shared.up.length() * height + shared.right.length() * halfWidth;
    const length = this.run.to - this.run.from;
    // Over twice as far as any point is moved, so that the inside of a corner doesn't fold. Mere rounding needs no crease.
    const fade = furthest < (halfWidth + height) / 100 ? length : Math.min(2 * furthest, length);
    return { at, fade, change: shared };
  }

  /** It stays at the curve's height where there is no ground. */
  #drop({ centre, up, right }: Section, ground: Ground): void {
    const { halfWidth, isUpright } = this.lane;
    const under = (across: number) => heightAt(ground, centre.x + right.x * across, centre.z + right.z * across);
    const middle = under(0);
    if (middle === undefined) return;
    centre.y = middle;
    if (isUpright) return;
    const reach = Math.max(halfWidth, 0.05);
    const leftEdge = under(-reach) ?? middle;
    const rightEdge = under(reach) ?? middle;
    // It rests on a ridge, and bridges a ditch.
    centre.y = Math.max(middle, (leftEdge + rightEdge) / 2);
    // Its own bank comes on top of the ground's.
    groundNormal(ground, centre.x, middle, centre.z, up);
    up.addScaledVector(right.clone().setY(0), -right.y / (right.x ** 2 + right.z ** 2 || 1)).normalize();
    right.y += (rightEdge - leftEdge) / (2 * reach);
  }
}
