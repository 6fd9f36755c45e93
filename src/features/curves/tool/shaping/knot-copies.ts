import type { Transaction, Vec3 } from 'midplay';
import type { Item } from 'midplay/editor/shell';
import { isEqual, isObject, type Json } from 'midplay/json';
import { curveKind, type Knot, type Shape } from '../../kind';
import { minus, plus, times } from '../../shape/triples';
import type { CurveEditing } from '../editing';
import { itemOf, pointOf } from '../editing';
import { extended, withAutoHandles, withKnotInserted } from './knots';
import { movedBy } from './reshape';

/** How far aside the copy of a curve goes, or of several knots. */
export const copyStep: Vec3 = [2, 0, 2];

/** The knots among some items, in their order along the curve. With a whole curve among them, there are none. */
export function copyKnots({ curve, id }: CurveEditing, items: readonly Item[]): Json | undefined {
  if (!curve || items.some(({ part }) => part === undefined)) return undefined;
  const indices = new Set(items.flatMap((item) => (item.id === id ? pointOf(item.part ?? '').index : [])));
  const knots = curve.knots.filter((_, index) => indices.has(index));
  return { knots: knots.map(({ junction: _junction, bank = 0, width = 1, ...knot }) => ({ ...knot, bank, width })) };
}

/** A knot's own copy goes halfway to the next, so that the shape stays, or else carries the curve on past its end. */
function withKnotDoubled(shape: Shape, index: number): Knot[] {
  const { knots, closed } = shape;
  if (knots.length > 1 && (closed || index < knots.length - 1)) return withKnotInserted(shape, index, 0.5);
  const end = knots[index]?.position ?? copyStep;
  const before = knots[index - 1];
  const onward = before ? times(minus(end, before.position), 1 / 2) : copyStep;
  return extended(shape, 'end', plus(end, onward));
}

function withKnotsAfter(shape: Shape, after: number, copies: readonly Knot[]): Knot[] {
  if (copies.length === 1 && isEqual(copies[0]?.position, shape.knots[after]?.position))
    return withKnotDoubled(shape, after);
  const taken = new Set(shape.knots.map(({ position }) => `${position}`));
  let knots = copies;
  while (knots.some(({ position }) => taken.has(`${position}`))) knots = movedBy({ knots, closed: false }, copyStep);
  const indices = knots.map((_, index) => after + 1 + index);
  return withAutoHandles({ ...shape, knots: shape.knots.toSpliced(after + 1, 0, ...knots) }, indices);
}

/** Puts copied knots after the selected ones, or at the end of the selected curve. Whole curves aren't its business. */
export function pasteKnots(state: CurveEditing, tx: Transaction, content: Json): Item[] | undefined {
  if (!isObject(content)) return undefined;
  const { tool, id, curve } = state;
  const refusal = state.cannotShape();
  if (id === undefined || !curve || refusal) throw new Error(`Knots are pasted into a curve. ${refusal}`);
  const { knots } = curveKind.parse({ knots: content.knots });
  const selected = tool.selection.parts(curveKind, id).map((part) => pointOf(part).index);
  const after = selected.length ? Math.max(...selected) : curve.knots.length - 1;
  state.writeKnots(tx, id, withKnotsAfter(curve, after, knots));
  return knots.map((_, index) => itemOf(id, { index: after + 1 + index }));
}
