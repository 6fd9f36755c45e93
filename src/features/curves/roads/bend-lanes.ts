import type { Ground } from '../ground';
import type { Curve, Rule } from '../kind';
import { chance, diceFor } from '../placement/random';
import * as stream from '../placement/streams';
import { type BentRun, bendRun } from './bend-run';
import type { Leg } from './legs';
import { type MainRoads, mouthsOf } from './mouth';
import { runsOf } from './runs';
import { mostOf, offsetsOf, type Stock } from './stock';
import { Sweep } from './sweep';

/** The most triangles that one rule may come to. */
export const maxTriangles = 1_000_000;

/** A road laps this far onto the one that it branches from, in half widths from its middle, which covers its edge. */
const lappedTo = 0.66;

export interface LanesJob {
  readonly curve: Curve;
  readonly rule: Rule;
  readonly legs: readonly Leg[];
  readonly stock: readonly Stock[];
  readonly ground: Ground | undefined;
  readonly mainRoads: MainRoads;
  readonly allowedTriangles: number;
  /** What was made for the same rule and models before, by key. */
  readonly known: ReadonlyMap<string, BentRun>;
}

/** A bent run, under a name for its place and a key for all that it was made from. */
export interface KeyedRun {
  readonly place: string;
  readonly key: string;
  readonly bent: BentRun;
}

function chooser({ rule, stock }: LanesJob, firstTurn: number, spot: number): (index: number) => Stock {
  const total = stock.reduce((sum, { weight }) => sum + weight, 0);
  const dice = diceFor(rule.seed, spot);
  return (index) => {
    let left = rule.pick === 'turn' ? (firstTurn + index) % total : chance(diceFor(dice, index), stream.prefab) * total;
    for (const each of stock) {
      left -= each.weight;
      if (left < 0) return each;
    }
    throw new RangeError('Every weight is 0.');
  };
}

/** Bends a rule along its curve, run by run, and takes over each run that is as it was. Throws a RangeError past its limit. */
export function bendLanes(job: LanesJob): KeyedRun[] {
  const { curve, rule, legs, stock, ground, mainRoads, known } = job;
  const { marginStart, marginEnd, scale, lift } = rule;
  const runs = runsOf(legs, { closed: curve.closed, shortest: mostOf(stock, 'length'), marginStart, marginEnd });
  const size = { halfWidth: mostOf(stock, 'halfWidth'), height: mostOf(stock, 'height') };
  const isUpright = rule.upright || rule.ground === 'upright';
  const isMixed = stock.length > 1;
  let left = job.allowedTriangles;
  function spend(triangles: number): void {
    left -= triangles;
    if (left < 0)
      throw new RangeError('Its bends would take too many triangles. Use a coarser model, or gentler bends.');
  }

  return offsetsOf(rule).flatMap((offset, side) => {
    const isTurned = side > 0 && rule.sides === 'facing';
    // A fence beside a branch stops at the other road's edge, while a wall or a pipe runs right into its like.
    const stopsAt = size.height < size.halfWidth / 2 ? lappedTo : offset ? 1 : 0;
    let laid = 0;
    return runs.map((run) => {
      const { mouths, key: mouthsKey } = mouthsOf(run, mainRoads, { stopsAt, isOver: true });
      const mix = !isMixed ? '' : rule.pick === 'turn' ? laid % stock.length : run.index;
      const key = `${side} ${mix} ${mouthsKey} ${run.key}`;
      let bent = known.get(key);
      if (bent) spend(bent.triangles);
      else {
        const sweep = new Sweep(run, { ...size, offset, isUpright, lift, mouths, ground });
        bent = bendRun({ sweep, scale, isTurned, isMixed, stockAt: chooser(job, laid, run.index * 2 + side), spend });
      }
      laid += bent.repeats;
      return { place: `${side}.${run.index}`, key, bent };
    });
  });
}
