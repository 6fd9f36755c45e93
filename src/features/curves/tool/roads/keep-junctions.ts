import type { Transaction, Vec3 } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { curveKind, type Knot, type Shape } from '../../kind';
import type { SnappedCurves } from '../../snapped';
import { nearestOnSegments, withoutJunction } from '../shaping/knots';
import { footingOf, storeKnots } from '../shaping/store-knots';

export interface JunctionNeeds {
  readonly tool: Pick<ToolContext, 'mayChange'>;
  readonly runtime: { readonly framed: SnappedCurves };
}

/** The `at` of a curve's nearest point. One that is all but on a knot is on it. */
export function nearestAt(shape: Shape, point: Vec3): number | undefined {
  const place = nearestOnSegments(shape, point);
  if (!place) return undefined;
  const at = place.segment + place.t;
  return Math.abs(at - Math.round(at)) < 1e-4 ? Math.round(at) : Number(at.toFixed(6));
}

function changeKnotsOf(
  { tool, runtime: { framed } }: JunctionNeeds,
  tx: Transaction,
  id: string,
  change: (knot: Knot) => Knot,
): void {
  const curve = framed.get(id);
  if (!curve || !tool.mayChange(curveKind, id)) return;
  storeKnots(tx, id, curve.knots.map(change), footingOf(framed, id));
}

/** A knot that is snapped to a curve, with its junction at the same spot of that curve's new shape. */
function keptOn(knot: Knot, target: string, shape: Shape): Knot {
  const at = knot.junction?.curve === target ? nearestAt(shape, knot.position) : undefined;
  return at === undefined ? knot : { ...knot, junction: { curve: target, at } };
}

/** Keeps the ends that are snapped to a curve where they are, through an edit that renumbers its knots. */
export function keepJunctions(needs: JunctionNeeds, tx: Transaction, target: string, shape: Shape): void {
  for (const id of needs.runtime.framed.followersOf(target)) {
    if (id !== target) changeKnotsOf(needs, tx, id, (knot) => keptOn(knot, target, shape));
  }
}

/** Leaves the ends that were snapped to deleted curves where they stand. The edit has already written those in `touched`. */
export function freeFollowers(
  needs: JunctionNeeds,
  tx: Transaction,
  deleted: readonly string[],
  touched: ReadonlySet<string>,
): void {
  const free = (knot: Knot) => (knot.junction && deleted.includes(knot.junction.curve) ? withoutJunction(knot) : knot);
  for (const id of new Set(deleted.flatMap((target) => needs.runtime.framed.followersOf(target)))) {
    if (!touched.has(id)) changeKnotsOf(needs, tx, id, free);
  }
}
