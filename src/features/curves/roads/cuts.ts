import { MathUtils, Vector3 } from 'three';
import type { Section } from './section';
import type { Cut, Sweep } from './sweep';

/** The most that a mesh may turn from one cut to the next, and roll, in degrees. */
export const mostTurn = 5;
export const mostRoll = 2;
/** Between cuts that are further apart than this, a bump in the ground could hide. */
export const groundStep = 2;
/** How far it may stray between cuts, as a share of its size across. */
const mostSag = 0.005;
/** A stretch is halved at most so many times. */
const mostDepth = 7;

const between = /* @__PURE__ */ new Vector3();

function isStraightEnough({ lane }: Sweep, from: Cut, middle: Cut, to: Cut): boolean {
  const { halfWidth, height, ground } = lane;
  const length = to.distance - from.distance;
  if (ground && length > groundStep) return false;
  // The middle of an S-bend is in line with its ends, but faces another way.
  const turn = (from.ahead.angleTo(middle.ahead) + middle.ahead.angleTo(to.ahead)) * MathUtils.RAD2DEG;
  const roll = Math.abs(middle.bank - from.bank) + Math.abs(to.bank - middle.bank);
  if (turn > mostTurn || roll > mostRoll) return false;
  // The ground's creases never straighten out, however near one looks.
  if (ground && length < groundStep / 4) return true;
  const sagOf = (part: keyof Section) => between.lerpVectors(from[part], to[part], 0.5).distanceTo(middle[part]);
  const sag = sagOf('centre') + sagOf('up') * height + sagOf('right') * halfWidth;
  // So is that of an edge that eases out to a new width.
  const flare = Math.abs(to.right.length() - from.right.length()) * halfWidth;
  const size = Math.max(halfWidth, height, length / 4);
  return sag <= mostSag * size && flare <= 20 * mostSag * size;
}

/** The cuts that a stretch needs, with its ends: few where it is straight, and more where it bends, rolls or widens. */
export function cutsBetween(sweep: Sweep, first: Cut, last: Cut): Cut[] {
  const cuts = [first];
  function halve(from: Cut, to: Cut, depth: number): void {
    const middle = sweep.at((from.distance + to.distance) / 2);
    if (depth === mostDepth || isStraightEnough(sweep, from, middle, to)) cuts.push(to);
    else {
      halve(from, middle, depth + 1);
      halve(middle, to, depth + 1);
    }
  }
  const sliver = (last.distance - first.distance) / 1000;
  let from = first;
  for (const crease of sweep.creases) {
    if (crease < from.distance + sliver || crease > last.distance - sliver) continue;
    const to = sweep.at(crease);
    halve(from, to, 0);
    from = to;
  }
  halve(from, last, 0);
  return cuts;
}
