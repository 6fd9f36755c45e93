import type { Panel } from 'midplay/editor/shell';
import { type Curve, curveKind, type Rule } from '../../kind';
import { listBend } from '../roads/bend-panel';
import type { CurvesToolState } from '../state';
import { listClearedCurves } from './masks/curves-panel';
import { listLimits } from './masks/limits-panel';
import { listObstacles } from './masks/obstacles-panel';
import { listThinning } from './masks/thinning-panel';
import { inMode, isAlong, listPlacement } from './placement-panel';
import type { Rules } from './rules';
import { listChance, listFooting, listMix } from './scattering-panel';

/** A bent mesh is one thing, so it has no spots to vary or to leave out. */
const hasSpots = inMode('count', 'spacing', 'fit', 'fill');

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
      listPlacement(rule, state, rules, ['count', 'spacing', 'fit', 'bend', 'fill']);
      listBend(rule, state);
      listMix(rule, rules, state.prefabs);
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
