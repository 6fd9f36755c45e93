import type { Vec3 } from 'midplay';
import type { Rule, Shape } from '../kind';
import { norm } from '../shape/span';
import { segmentsOf, stepsPerSpan } from '../shape/trace';
import { groundStep, mostRoll, mostTurn } from './cuts';
import { meanOf, offsetsOf, type Stock } from './stock';

/** A piece ends with the repeat that takes it to this length, or to this many triangles. */
export const pieceLength = 64;
export const pieceTriangles = 30_000;

/** A curve, measured by its knots and handles alone. */
export interface RoughShape {
  readonly legs: number;
  readonly length: number;
  /** Its length, with each stretch counted by its width. */
  readonly area: number;
  /** In degrees, all told. */
  readonly turn: number;
  readonly roll: number;
  /** The work of tracing it. */
  readonly steps: number;
}

function degreesBetween(a: Vec3, b: Vec3): number {
  const cosine = (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) / (norm(...a) * norm(...b));
  return Math.abs(cosine) <= 1 ? (Math.acos(cosine) * 180) / Math.PI : 0;
}

const minus = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

const roughShapes = new WeakMap<Shape, RoughShape>();

export function roughly(shape: Shape): RoughShape {
  const known = roughShapes.get(shape);
  if (known) return known;
  const rough = { legs: 0, length: 0, area: 0, turn: 0, roll: 0, steps: 0 };
  for (const { from, to } of segmentsOf(shape)) {
    const chord = minus(to.position, from.position);
    const arriving = minus([0, 0, 0], to.in);
    const middle = minus(minus(chord, from.out), arriving);
    const length = (norm(...chord) + norm(...from.out) + norm(...middle) + norm(...arriving)) / 2;
    const turn = degreesBetween(from.out, middle) + degreesBetween(middle, arriving);
    rough.legs++;
    rough.length += length;
    rough.area += (length * ((from.width ?? 1) + (to.width ?? 1))) / 2;
    rough.turn += turn;
    rough.roll += Math.abs((to.bank ?? 0) - (from.bank ?? 0));
    rough.steps += (turn > 0 ? 80 : 8) * stepsPerSpan;
  }
  roughShapes.set(shape, rough);
  return rough;
}

/** What bending will take, judged without tracing the curve. */
export interface BendEstimate {
  readonly triangles: number;
  readonly pieces: number;
  readonly steps: number;
}

const stepsPerTriangle = 10;
const stepsPerCut = 50;

export function estimateBend(shape: Shape, rule: Rule, stock: readonly Stock[]): BendEstimate {
  const rough = roughly(shape);
  const lanes = offsetsOf(rule).length;
  const length = Math.max(rough.length - rule.marginStart - rule.marginEnd, 0);
  const repeats = Math.ceil(length / meanOf(stock, 'length'));
  const cuts = rough.turn / mostTurn + rough.roll / mostRoll + (rule.ground === 'none' ? 0 : length / groundStep);
  const own = meanOf(stock, 'triangles');
  // A cut crosses a ring of a model's triangles.
  const triangles = repeats * own + cuts * Math.min(own, 4 * Math.sqrt(own));
  const pieces = Math.max(length / pieceLength, Math.min(rough.legs, repeats));
  return {
    triangles: Math.ceil(triangles * lanes),
    pieces: Math.ceil(Math.min(pieces, repeats) * lanes),
    steps: rough.steps + lanes * (triangles * stepsPerTriangle + (repeats + cuts) * stepsPerCut),
  };
}
