import type { Binding, Panel } from 'midplay/editor/shell';
import { type Curve, type Rule, rulesOf, titleOf } from '../../kind';
import type { CurveEditing } from '../editing';
import { placesOf, ruleField } from './edited-rule';
import type { RuleEditing } from './rule-editing';
import { listDensity } from './scattering-panel';

export const inMode =
  (...modes: Rule['mode'][]) =>
  ({ mode }: Rule) =>
    modes.includes(mode);
export const isAlong = inMode('count', 'spacing', 'fit', 'bend');

export function listPlacement(
  panel: Panel<Rule>,
  state: CurveEditing,
  rules: RuleEditing,
  modes: readonly Rule['mode'][],
): void {
  const mode: Binding<Rule['mode']> = {
    places: placesOf(rules, 'mode'),
    get: () => state.rule?.mode,
    set: (mode, tx) => rules.setMode(tx, mode),
  };
  panel.choice(mode, { label: 'Place by', options: modes });
  panel.number('count', { min: 0, step: 1, when: inMode('count') });
  panel.number('spacing', { min: 0.01, when: inMode('spacing'), hint: 'From one prop to the next' });
  listDensity(panel, rules);
  panel.number('gap', { when: inMode('fit'), hint: 'Between pieces. Below 0, they overlap' });
  panel.toggle('stretch', { when: inMode('fit'), hint: 'Stretch the pieces so that they reach the end' });
  panel.choice(
    ruleField(
      rules,
      'post',
      ({ post }) => post ?? '',
      (_, post) => post || undefined,
    ),
    {
      label: 'Post',
      hint: 'A prefab to stand at each joint',
      when: inMode('fit'),
      options: () => [['None', ''] as const, ...state.prefabs.ids.map((id) => [state.prefabs.nameOf(id), id] as const)],
    },
  );
  panel.number('offset', { label: 'Sideways', when: isAlong, hint: 'To the right of the curve' });
  panel.choice('sides', {
    options: { 'One side': 'one', 'Both sides': 'both', 'Both, facing': 'facing' },
    when: (rule) => isAlong(rule) && rule.offset !== 0,
  });
  panel.number('scale', { min: 0.01 });
}

/** A button for each of the selected curve's rules. */
export function listRuleTabs(panel: Panel<Curve>, state: CurveEditing, rules: RuleEditing): void {
  panel.dynamic(
    () => state.curve && rulesOf(state.curve).map(([id, rule]) => ({ id, label: titleOf(rule, state.prefabs) })),
    (tabs, all) => {
      const buttons = all.map(({ id, label }) => ({
        label,
        hint: 'Show this rule',
        pressed: () => state.ruleId === id,
        run: () => Object.assign(state, { chosenRule: id }),
      }));
      tabs.actions(...buttons, rules.add);
    },
  );
}
