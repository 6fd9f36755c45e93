import { type Box3, Vector3 } from 'three';
import { distanceTo, Grid } from './grid';
import type { NearOptions } from './types';

/** How far a point may go before things are looked for again, as a share of the distance. */
const slack = 1 / 8;

/** Tells which things are near the game's points. While those stay about where they were, it does nothing. */
export class Nearby<Thing extends { readonly bounds: Box3 }> {
  readonly #grid: Grid<Thing>;
  readonly #near = new Set<Thing>();
  readonly #comesWithin: number;
  readonly #goesBeyond: number;
  /** Where the points were when things were last looked for. */
  #anchors: Vector3[] = [];

  constructor(private readonly options: NearOptions) {
    const { points, distance } = options;
    if (typeof points !== 'function') throw new TypeError('`near.points` must be a function that gives positions.');
    if (!(distance > 0 && distance < Infinity))
      throw new RangeError(`\`near.distance\` is ${distance}; use a number above 0.`);
    this.#grid = new Grid(distance / 2);
    this.#comesWithin = distance * (1 + slack);
    this.#goesBeyond = distance * (1.5 - slack);
  }

  /** Puts things in the place of others, and returns those of them that are near. */
  replace(before: readonly Thing[], after: readonly Thing[]): Thing[] {
    // One that is placed again where it stood is as near as it was.
    const held = new Set<string>();
    for (const thing of before) {
      this.#grid.delete(thing);
      if (this.#near.delete(thing) && !this.#isWithin(thing, this.#comesWithin)) held.add(placeOf(thing.bounds));
    }
    for (const thing of after) this.#grid.add(thing);
    const isHeld = (thing: Thing) => this.#isWithin(thing, this.#goesBeyond) && held.has(placeOf(thing.bounds));
    const near = after.filter((thing) => this.#isWithin(thing, this.#comesWithin) || isHeld(thing));
    for (const thing of near) this.#near.add(thing);
    return near;
  }

  /** Follows the points, and tells of each thing that has come near or gone far. */
  update(onChange: (thing: Thing, isNear: boolean) => void): void {
    const points = [...this.options.points()].map((point) => new Vector3().copy(point));
    if (points.some((point) => !Number.isFinite(point.lengthSq()))) {
      throw new RangeError('`near.points` must give positions with a finite x, y and z.');
    }
    const mayGo = this.options.distance * slack;
    const stays = (anchor: Vector3, index: number) => (points[index]?.distanceTo(anchor) ?? Infinity) <= mayGo;
    if (points.length === this.#anchors.length && this.#anchors.every(stays)) return;

    this.#anchors = points;
    for (const thing of this.#near) {
      if (this.#isWithin(thing, this.#goesBeyond)) continue;
      this.#near.delete(thing);
      onChange(thing, false);
    }
    for (const thing of points.flatMap((point) => this.#grid.within(point, this.#comesWithin))) {
      if (this.#near.has(thing)) continue;
      this.#near.add(thing);
      onChange(thing, true);
    }
  }

  #isWithin({ bounds }: Thing, distance: number): boolean {
    return this.#anchors.some((anchor) => distanceTo(bounds, anchor) <= distance);
  }
}

const placeOf = ({ min, max }: Box3) => `${min.toArray()} ${max.toArray()}`;
