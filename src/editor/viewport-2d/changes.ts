import { round } from '../tidy';
import { spell } from '../viewports/readout';
import type { Posed } from './bodies';
import type { Handle, Hold } from './handles';
import { apply, applyToStep, areaOf, invert, madeIn, minus, moving, scaling, turning } from './transforms';
import type { Transform, Vec2, Viewport2d } from './types';

const scaleStep = 0.1;
const leastFactor = 0.01;

/** What a drag has done to the selection so far. */
export interface Change {
  /** On the canvas. */
  readonly transform: Transform;
  /** In degrees, clockwise. */
  readonly turn?: number;
  /** Along each thing's own axes. */
  readonly factors?: Vec2;
  readonly text: string;
}

/** A drag, on the canvas. */
export interface Pull {
  readonly from: Vec2;
  readonly to: Vec2;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  /** The amounts to snap by, if it snaps. */
  readonly snap: Viewport2d['snap'] | undefined;
}

export const toStep = (value: number, step: number): number => round(Math.round(value / step) * step, 9);

/** A round number of a space's units that is about one pixel or less, and at most 1. */
export function grainOf(space: Transform): number {
  const pixel = 1 / Math.sqrt(Math.abs(areaOf(space)));
  return Math.min(10 ** Math.floor(Math.log10(pixel * 4)), 1);
}

/** A move by so much in the coordinates of one of the things. */
export function stepOf({ space }: Posed, [x, y]: Vec2): Change {
  return { transform: moving(applyToStep(space, [x, y])), text: `Δx ${spell(x)}  Δy ${spell(y)}` };
}

/** `lead` is what lands on the grid. Shift keeps to one axis. */
export function moveOf(lead: Posed, { from, to, shiftKey, snap }: Pull): Change {
  const by = applyToStep(invert(lead.space), minus(to, from));
  const along = (axis: 0 | 1) => {
    const start = lead.pose.position[axis];
    if (shiftKey && axis !== (Math.abs(by[0]) >= Math.abs(by[1]) ? 0 : 1)) return 0;
    return snap ? toStep(start + by[axis], snap.grid) - start : toStep(by[axis], grainOf(lead.space));
  };
  return stepOf(lead, [along(0), along(1)]);
}

/** Shift goes by 45°. */
export function turnOf({ pivot, posed }: Hold, { from, to, shiftKey, snap }: Pull): Change {
  const headingOf = (point: Vec2) => (Math.atan2(point[1] - pivot[1], point[0] - pivot[0]) * 180) / Math.PI;
  const free = ((headingOf(to) - headingOf(from) + 540) % 360) - 180;
  const step = shiftKey ? 45 : snap?.angle;
  const [only] = posed.length === 1 ? posed : [];
  const start = only ? (only.pose.angle ?? 0) * Math.sign(areaOf(only.space)) : 0;
  const turn = step ? toStep(start + free, step) - start : round(free, 1);
  return { transform: madeIn(moving(pivot), turning(turn)), turn, text: `${spell(turn, 1)}°` };
}

/** From the opposite handle, or with Alt from the pivot. Shift keeps the proportions, as several things always do. */
export function scaleOf({ frame, pivot, posed }: Hold, { place }: Handle, pull: Pull): Change {
  const toSquare = invert(frame);
  const anchor: Vec2 = pull.altKey ? apply(toSquare, pivot) : [1 - place[0], 1 - place[1]];
  const arm = minus(place, anchor);
  const by = applyToStep(toSquare, minus(pull.to, pull.from));
  const isPulled = (axis: 0 | 1) => place[axis] !== 0.5 && Math.abs(arm[axis]) > 0.01;
  const pulled = (axis: 0 | 1) => (isPulled(axis) ? 1 + by[axis] / arm[axis] : 1);
  const even = isPulled(0) && isPulled(1) ? (pulled(0) + pulled(1)) / 2 : pulled(0) * pulled(1);
  const factorOf = (axis: 0 | 1) => {
    const factor = pull.shiftKey || posed.length > 1 ? even : pulled(axis);
    return pull.snap ? Math.max(toStep(factor, scaleStep), scaleStep) : Math.max(round(factor, 3), leastFactor);
  };
  const factors: Vec2 = [factorOf(0), factorOf(1)];
  return {
    transform: madeIn(frame, madeIn(moving(anchor), scaling(factors))),
    factors,
    text: [...new Set(factors.map((factor) => `×${spell(factor)}`))].join(' '),
  };
}
