import type { Binding, Panel } from 'midplay/editor/shell';
import { prefabChoices } from 'midplay/world/tool';
import { type Curve, curveKind, type Rule, rulesOf, titleOf } from '../../kind';
import { listBend } from '../roads/bend-panel';
import type { CurvesToolState } from '../state';
import { placesOf, ruleField } from './edited-rule';
import { listClearedCurves } from './masks/curves-panel';
import { listLimits } from './masks/limits-panel';
import { listObstacles } from './masks/obstacles-panel';
import { listThinning } from './masks/thinning-panel';
import type { Rules } from './rules';
import { listChance, listDensity, listFooting, listMix } from './scattering-panel';

const inMode =
  (...modes: Rule['mode'][]) =>
  ({ mode }: Rule) =>
    modes.includes(mode);
const isAlong = inMode('count', 'spacing', 'fit', 'bend');
/** A bent mesh is one thing, so it has no spots to vary or to leave out. */
const hasSpots = inMode('count', 'spacing', 'fit', 'fill');

function listPlacement(panel: Panel<Rule>, state: CurvesToolState, rules: Rules) {
  const mode: Binding<Rule['mode']> = {
    places: placesOf(rules, 'mode'),
    get: () => state.rule?.mode,
    set: (mode, tx) => rules.setMode(tx, mode),
  };
  panel.choice(mode, { label: 'Place by', options: ['count', 'spacing', 'fit', 'bend', 'fill'] });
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
      options: () => [['None', ''] as const, ...prefabChoices(state.runtime.placements.prefabs)],
    },
  );
  panel.number('offset', { label: 'Sideways', when: isAlong, hint: 'To the right of the curve' });
  panel.choice('sides', {
    options: { 'One side': 'one', 'Both sides': 'both', 'Both, facing': 'facing' },
    when: (rule) => isAlong(rule) && rule.offset !== 0,
  });
  panel.number('scale', { min: 0.01 });
}

function listAlignment(panel: Panel<Rule>, rules: Rules) {
  const axes = (['+x', '-x', '+y', '-y', '+z', '-z'] as const).map((axis) => [axis.toUpperCase(), axis] as const);
  panel.choice('align', {
    options: [...axes, ['None', 'none']],
    when: (rule) => isAlong(rule) && (hasSpots(rule) || rule.prefabs.length > 0),
    hint: 'The model’s axis that follows the curve',
  });
  panel.toggle('upright', { when: isAlong, hint: 'Stay plumb on slopes' });
  panel.number('marginStart', { label: 'Start margin', min: 0, when: isAlong });
  panel.number('marginEnd', { label: 'End margin', min: 0, when: isAlong });
  listFooting(panel, rules);
}

function listGround(panel: Panel<Rule>, rules: Rules) {
  panel.choice('ground', { label: 'Drop', options: { No: 'none', Upright: 'upright', 'Along the normal': 'normal' } });
  panel.dynamic(
    (rule) => hasSpots(rule) || undefined,
    (spots) => {
      spots.choice('onto', {
        options: { 'The ground': 'ground', Anything: 'anything' },
        when: ({ ground }) => ground !== 'none',
        hint: 'Anything includes the rooms, props and other rules under the curve',
      });
      listLimits(spots, rules);
      listClearedCurves(spots, rules);
    },
  );
}

/** A button for each of the selected curve's rules. */
export function listRuleTabs(panel: Panel<Curve>, state: CurvesToolState, rules: Rules): void {
  panel.dynamic(
    () =>
      state.curve &&
      rulesOf(state.curve).map(([id, rule]) => ({ id, label: titleOf(rule, state.runtime.placements.prefabs) })),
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

/** The settings of the chosen rule, common ones first. */
export function listRule(panel: Panel<Curve>, state: CurvesToolState, rules: Rules): void {
  panel.dynamic(
    () => state.ruleId,
    (settings, ruleId) => {
      const rule = settings
        .of(curveKind, () => state.id)
        .at('rules')
        .at(ruleId);
      rule.note(() => rules.outcome?.reason, 'warning');
      listPlacement(rule, state, rules);
      listBend(rule, state);
      listMix(rule, rules);
      rule.readout('Placed', () => rules.outcome?.count.toLocaleString('en'));
      rule.actions(...rules.actions);
      rule.section('Random', listChance, { open: false, when: hasSpots });
      rule.section('Ground and roads', (section) => listGround(section, rules), { open: false });
      const closed = { open: false, when: hasSpots };
      rule.section('Rooms and props', (section) => listObstacles(section, rules, rules.chooseProps), closed);
      rule.section('Thinning', (section) => listThinning(section, rules), closed);
      rule.section('Alignment', (section) => listAlignment(section, rules), { open: false });
      rule.text('name', { label: 'Rule name' });
    },
  );
}
