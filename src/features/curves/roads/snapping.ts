import type { Knot, Shape } from '../kind';
import { berthBetween, berthed, type End, endAt, endMet, indexOfEnd, junctionAt, placeOn } from './junctions';

/** One end of one curve. */
interface CurveEnd {
  readonly id: string;
  readonly end: End;
}

/** The most ends that one may follow, through each other. */
const longestChain = 64;

const keyOf = ({ id, end }: CurveEnd) => `${end} ${id}`;

/**
 * Works out where snapped ends are, for curves as they stand now. An end follows only the two knots that it lies between,
 * so two curves may be snapped to each other.
 */
export class Snapping {
  readonly #knots = new Map<string, Knot | undefined>();

  /** `shapeOf` gives a curve with its ends where they are stored. */
  constructor(private readonly shapeOf: (id: string) => Shape | undefined) {}

  /** Where an end is snapped to. Undefined if it is free, or can't follow its junction. */
  knotAt(own: CurveEnd): Knot | undefined {
    const key = keyOf(own);
    if (!this.#knots.has(key)) this.#knots.set(key, this.faultOf(own) ? undefined : this.#snap(own));
    return this.#knots.get(key);
  }

  /** Why an end stays where it is stored though it has a junction, if it does. */
  faultOf(own: CurveEnd): string | undefined {
    const shape = this.shapeOf(own.id);
    if (!shape || !junctionAt(shape, own.end)) return undefined;
    if (!this.#targetOf(own))
      return `Its ${own.end} is snapped to a curve that has gone. Free it, or snap it to another.`;
    const followed = new Map(this.#leadersOf(own).map((leader) => [keyOf(leader), leader]));
    for (const [key, leader] of followed) {
      if (key === keyOf(own))
        return `Its ${own.end} is snapped to a stretch that follows it in turn. Free one of them.`;
      if (followed.size > longestChain)
        return `Its ${own.end} would follow more than ${longestChain} other ends. Free one of them.`;
      for (const next of this.#leadersOf(leader)) followed.set(keyOf(next), next);
    }
    return undefined;
  }

  #targetOf({ id, end }: CurveEnd): { id: string; shape: Shape; at: number } | undefined {
    const own = this.shapeOf(id);
    const junction = own && junctionAt(own, end);
    const shape = junction && this.shapeOf(junction.curve);
    return shape && shape.knots.length > 1 ? { id: junction.curve, shape, at: junction.at } : undefined;
  }

  /** The snapped ends among the knots that decide where an end is. */
  #leadersOf(own: CurveEnd): CurveEnd[] {
    const target = this.#targetOf(own);
    if (!target) return [];
    const { id, shape, at } = target;
    const { from, to, t } = placeOn(shape, at);
    // At a knot, its handle gives the direction, and the other knot has no say.
    const isAtFrom = t === 0 && shape.knots[from]?.out.some(Boolean);
    const isAtTo = t === 1 && shape.knots[to]?.in.some(Boolean);
    return (isAtFrom ? [from] : isAtTo ? [to] : [from, to]).flatMap((index) => {
      const end = endAt(shape, index);
      return end && junctionAt(shape, end) ? { id, end } : [];
    });
  }

  #snap(own: CurveEnd): Knot | undefined {
    const shape = this.shapeOf(own.id);
    const target = this.#targetOf(own);
    if (!shape || !target) return undefined;
    const leaders = this.#leadersOf(own);
    const knotOf = (index: number) => {
      const leader = leaders.find(({ end }) => indexOfEnd(target.shape, end) === index);
      return (leader && this.knotAt(leader)) ?? target.shape.knots[index];
    };
    const place = placeOn(target.shape, target.at);
    const from = knotOf(place.from);
    const to = knotOf(place.to);
    return from && to && berthed(shape, own.end, berthBetween(from, to, place.t, endMet(target.shape, target.at)));
  }
}
