import type { Binding } from 'midplay/editor/shell';
import { type Curve, curveKind, type Knot } from '../../kind';
import type { CurveEditing } from '../editing';

/** What is reset together with a field of a knot, the field itself first: the handles that follow from it. */
function pathsOf({ knots, closed }: Curve, index: number, field: keyof Knot): string[][] {
  const pathsAt = (at: number, ...fields: (keyof Knot)[]) => fields.map((each) => ['knots', `${at}`, each]);
  if (field === 'bank' || field === 'width') return pathsAt(index, field);
  if (field !== 'position') {
    const isAlone = field !== 'handles' && knots[index]?.handles === 'free';
    return isAlone ? pathsAt(index, field) : pathsAt(index, field, 'in', 'out', 'handles');
  }
  const near = [index - 1, index, index + 1].map((at) => (closed ? (at + knots.length) % knots.length : at));
  const automatic = near.filter((at) => knots[at]?.handles === 'auto');
  return [...pathsAt(index, field), ...automatic.flatMap((at) => pathsAt(at, 'in', 'out'))];
}

/** A field of the knot that was selected last. */
export function knotField<Value>(
  state: CurveEditing,
  field: keyof Knot,
  read: (knot: Knot) => Value,
  change: (curve: Curve, index: number, value: Value) => Knot[],
): Binding<Value> {
  const knot = () => state.point && state.curve?.knots[state.point.index];
  return {
    get: () => [knot() ?? []].flat().map(read)[0],
    set(value, tx) {
      const { id, curve, point } = state;
      if (id !== undefined && curve && point) state.writeKnots(tx, id, change(curve, point.index, value));
    },
    places() {
      const { id, curve, point } = state;
      if (id === undefined || !curve || !point) return [];
      return pathsOf(curve, point.index, field).map((path) => ({ kind: curveKind, id, path }));
    },
  };
}
