import { curveKind, type RuleInput } from '../../kind';
import { RuleEditing } from '../rules/rule-editing';
import type { StageCurveEditing } from './state';

/** A sprite this many times as long as it is wide is taken for a piece of a fence or a wall. */
const leastElongation = 2;

const roughly = (value: number) => Number(Math.max(value, 0.1).toPrecision(2));

/** What a designer does to the selected curve's rows of sprites. */
export class RowEditing extends RuleEditing {
  constructor(protected override readonly state: StageCurveEditing) {
    super(state);
  }

  /** Gives a curve a new row of a prefab. */
  dress(id: string | undefined, prefab: string): void {
    this.create(id, () => ({ ...this.#firstRule(prefab), prefabs: [{ id: prefab }] }));
  }

  /**
   * Makes a prefab the one that the rule places, unless it is another sort of thing, as a lamp is to a fence. With
   * `mixes`, it joins the others, or leaves them.
   */
  choose(prefab: string, mixes: boolean): void {
    const { rule, id } = this.state;
    const others = rule?.prefabs.filter((entry) => entry.id !== prefab) ?? [];
    const isAlike = rule?.prefabs.some((entry) => this.#isLong(entry.id) === this.#isLong(prefab));
    if (rule && mixes)
      this.change('Mix prefabs', {
        prefabs: others.length < rule.prefabs.length ? others : [...others, { id: prefab }],
      });
    else if (rule?.prefabs.length === 0) {
      // Settings that the designer has already chosen stay.
      this.change('Choose prefab', {
        ...(rule.mode === 'count' && this.#firstRule(prefab)),
        prefabs: [{ id: prefab }],
      });
    } else if (isAlike) this.change('Choose prefab', { prefabs: [{ id: prefab }] });
    else this.dress(id, prefab);
  }

  /** A curve that the rule doesn't yet keep clear of: another, or else its own. */
  nextToClear(): NonNullable<RuleInput['keepClear']>[number] | undefined {
    const { tool, rule, id: own } = this.state;
    const free = tool.document.ids(curveKind).filter((id) => !rule?.keepClear.some(({ curve }) => curve === id));
    const curve = free.find((id) => id !== own) ?? free[0];
    return curve === undefined ? undefined : { curve, distance: 1 };
  }

  #sizeOf(prefab: string): { width: number; height: number } {
    const { min, max } = this.state.runtime.boundsOf(prefab);
    return { width: max[0] - min[0], height: max[2] - min[2] };
  }

  #isLong(prefab: string): boolean {
    const { width, height } = this.#sizeOf(prefab);
    return width >= leastElongation * height;
  }

  /** What is wide is fitted end to end. Anything else lines the curve the right way up, as a tree or a lamp is drawn. */
  #firstRule(prefab: string): RuleInput {
    if (this.#isLong(prefab)) return { mode: 'fit' };
    const { width, height } = this.#sizeOf(prefab);
    const size = Math.max(width, height) || 1;
    const density = Number((0.6 / size ** 2).toPrecision(2));
    return { mode: 'spacing', spacing: roughly(size * 1.3), align: 'none', density, minDistance: roughly(size * 0.7) };
  }
}
