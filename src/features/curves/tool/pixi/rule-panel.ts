import type { Panel } from 'midplay/editor/shell';
import { type Curve, curveKind, type Rule } from '../../kind';
import { whatIsIdle } from '../../pixi/flat-rule';
import { originOf } from '../../placement/axes';
import { ruleField } from '../rules/edited-rule';
import { listKeepingClear } from '../rules/masks/cleared-panel';
import { isAlong, listPlacement } from '../rules/placement-panel';
import { listMix } from '../rules/scattering-panel';
import type { RowEditing } from './rules';
import type { StageCurveEditing } from './state';

/** The side of a sprite that points along the curve, by the record's name for that axis. */
const leadingSides = {
  'Stay upright': 'none',
  'Right side first': '+x',
  'Left side first': '-x',
  'Top first': '-z',
  'Bottom first': '+z',
} as const;

function listChance(panel: Panel<Rule>, rules: RowEditing): void {
  const angle = ruleField(
    rules,
    'random',
    ({ random }) => random.rotation[1],
    ({ random }, degrees) => ({ ...random, rotation: random.rotation.with(1, degrees) }),
    ['rotation'],
  );
  panel.number(angle, { label: 'Angle', min: 0, max: 180, hint: 'Up to so many degrees each way' });
  panel.at('random').number('horizontal', { label: 'Stray', min: 0, hint: 'How far a sprite may stray' });
  panel
    .at('random')
    .number('scale', { label: 'Size', min: 0, max: 0.99, hint: 'How much larger or smaller it may be' });
  panel.number('seed', { step: 1 });
}

function listAlignment(panel: Panel<Rule>, rules: RowEditing): void {
  panel.number('marginStart', { label: 'Start margin', min: 0, when: isAlong });
  panel.number('marginEnd', { label: 'End margin', min: 0, when: isAlong });
  panel.choice(
    ruleField(rules, 'origin', originOf, (_, origin) => origin),
    {
      label: 'Stand on',
      options: { 'Its middle': 'foot', 'Its anchor': 'pivot' },
      hint: 'What of a sprite goes on the spot',
    },
  );
  panel.number('lift', { label: 'Layer', hint: 'Its height. A higher row is drawn on top' });
}

/** The settings of the chosen rule that mean something in 2D, common ones first. */
export function listRule(panel: Panel<Curve>, state: StageCurveEditing, rules: RowEditing): void {
  panel.dynamic(
    () => state.ruleId,
    (settings, ruleId) => {
      const rule = settings
        .of(curveKind, () => state.id)
        .at('rules')
        .at(ruleId);
      rule.note(() => rules.outcome?.reason, 'warning');
      rule.note(whatIsIdle, 'warning');
      listPlacement(rule, state, rules, ['count', 'spacing', 'fit', 'fill']);
      rule.choice('align', {
        label: 'Turn',
        options: leadingSides,
        when: isAlong,
        hint: 'The side of a sprite that leads along the curve',
      });
      listMix(rule, rules, state.prefabs);
      rule.readout('Placed', () => rules.outcome?.count.toLocaleString('en'));
      rule.actions(...rules.varying, rules.remove);
      rule.section('Random', (section) => listChance(section, rules), { open: false });
      rule.section(
        'Keeping clear',
        (section) => {
          listKeepingClear(section, rules, () => rules.nextToClear());
          section.number('fade', { min: 0, fallback: 0, hint: 'How far from its edges it thins out' });
        },
        { open: false },
      );
      rule.section('Alignment', (section) => listAlignment(section, rules), { open: false });
      rule.text('name', { label: 'Rule name' });
    },
  );
}
