import type { Panel } from 'midplay/editor/shell';
import type { Curve, Knot } from '../../kind';
import { widthLimits } from '../../roads/fields';
import { type End, endAt, endMet, type Junction } from '../../roads/junctions';
import { isPlain } from '../../shape/blend';
import { itemOf } from '../editing';
import { knotField } from '../shaping/knot-field';
import { changeKnot, withoutJunction } from '../shaping/knots';
import type { CurvesToolState } from '../state';
import { isRoad } from './snap-end';

/** Whether anything lies across a curve, for a bank or a width to act on. */
export const hasSides = (curve: Curve): boolean =>
  isRoad(curve) || Object.values(curve.rules).some(({ mode, offset }) => mode !== 'fill' && offset !== 0);

/** The selected knot, and its junction if it is an end that has one. */
function selectedKnot({ runtime, id, point }: CurvesToolState): { knot?: Knot; end?: End; junction?: Junction } {
  const curve = id === undefined ? undefined : runtime.framed.get(id);
  const knot = point && curve?.knots[point.index];
  const end = curve && point && endAt(curve, point.index);
  return { knot, end, junction: end && knot?.junction };
}

/** Why the selected knot's bank or width can't be changed, if it can't. */
export function whyFixed(state: CurvesToolState, field: 'bank' | 'width'): string | false {
  const { junction } = selectedKnot(state);
  const target = junction && state.runtime.framed.get(junction.curve);
  const isTaken = target && (field === 'bank' || endMet(target, junction.at));
  return (
    state.cannotShape() || (!!isTaken && `It takes its ${field} from the curve that it is snapped to. Free it first.`)
  );
}

/** A knot's bank, width and junction. */
export function listRoadKnot(panel: Panel<Curve>, state: CurvesToolState): void {
  const field = (name: 'bank' | 'width', fallback: number) =>
    knotField(
      state,
      name,
      (knot) => knot[name] ?? fallback,
      (curve, index, value) => changeKnot(curve, index, () => ({ [name]: value })),
    );
  const idle = () =>
    !!state.curve &&
    !hasSides(state.curve) &&
    !isPlain(selectedKnot(state).knot ?? {}) &&
    'Bank and width act on a bent mesh, levelled ground, or a rule that is set sideways.';
  panel.number(field('bank', 0), {
    ...{ label: 'Bank', hint: 'How far the right side dips, in degrees', min: -180, max: 180, step: 0.1 },
    disabled: () => whyFixed(state, 'bank'),
  });
  panel.number(field('width', 1), {
    ...{ label: 'Width', hint: 'How many times its usual width it is here', min: widthLimits.min, step: 0.01, span: 2 },
    disabled: () => whyFixed(state, 'width'),
    warning: idle,
  });
  panel.note(() => {
    const { end, junction } = selectedKnot(state);
    if (!junction)
      return end && !!state.curve && isRoad(state.curve) && 'Drag this end onto another curve to snap it there.';
    const isThere = !!state.runtime.framed.get(junction.curve);
    return isThere && `Snapped to “${state.tool.titleOf(itemOf(junction.curve))}”, which it follows.`;
  });
  panel.actions({
    label: 'Free this end',
    hint: 'It stays where it is, and stops following',
    when: () => !!selectedKnot(state).junction,
    disabled: state.cannotShape,
    run: () =>
      state.reshape('Free end', ({ knots }) =>
        knots.map((knot, index) => (index === state.point?.index ? withoutJunction(knot) : knot)),
      ),
  });
}
