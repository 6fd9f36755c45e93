import type { Fields } from 'midplay';
import type { Binding, Place, ToolContext } from 'midplay/editor/shell';
import type { Rule, RuleInput } from '../../kind';
import type { CurvesRuntime } from '../../link';
import type { Placement } from '../../placement/placer';
import type { Scatter } from '../../scatter/kind';
import type { Outcome } from '../../scatter/outcome';

/** The settings that a curve's rule and a painted scatter both have. */
export type Scattering = Omit<Scatter['rule'], 'ground'> & Pick<Rule, 'ground'>;

/** The rule that a panel shows: one of a curve's, or a painted scatter's. */
export interface ShownRule {
  readonly tool: ToolContext;
  readonly place: Place | undefined;
  readonly rule: Rule | undefined;
  readonly outcome: Outcome | undefined;
  readonly placements: readonly Placement[];
  /** Makes one undo step. */
  change(label: string, fields: Fields<RuleInput>): void;
}

/** One in a three.js scene. */
export interface EditedRule extends ShownRule {
  readonly runtime: CurvesRuntime;
}

export const randomSeed = (): number => 1 + Math.floor(Math.random() * 99_999);

export const placesOf =
  (edited: ShownRule, ...path: [keyof Rule, ...string[]]) =>
  (): Place[] => {
    const { place } = edited;
    return place ? [{ ...place, path: [...place.path, ...path] }] : [];
  };

/** A field of the rule, made from the whole rule. `within` leads to its place in a list. */
export function ruleField<Value>(
  edited: ShownRule,
  field: keyof Rule,
  read: (rule: Rule) => Value | undefined,
  write: (rule: Rule, value: Value) => unknown,
  within: string[] = [],
): Binding<Value> {
  return {
    places: placesOf(edited, field, ...within),
    get: () => edited.rule && read(edited.rule),
    set(value, tx) {
      for (const { kind, id, path } of placesOf(edited, field)())
        if (edited.rule) tx.set(kind, id, path, write(edited.rule, value));
    },
  };
}

/** A switch for a field that is absent while it is off. */
export const switchOf = (edited: ShownRule, field: keyof Rule, first: () => unknown): Binding<boolean> =>
  ruleField(
    edited,
    field,
    (rule) => rule[field] !== undefined,
    (_, isOn) => (isOn ? first() : undefined),
  );
