import type { Binding, Panel } from 'midplay/editor/shell';
import { prefabChoices } from 'midplay/world/tool';
import { type Curve, curveKind, type Rule, titleOf } from '../../kind';
import { listBend } from '../roads/bend-panel';
import { type CurvesToolState, rulesOf } from '../state';
import type { Rules } from './rules';

const inMode =
  (...modes: Rule['mode'][]) =>
  ({ mode }: Rule) =>
    modes.includes(mode);
const isAlong = inMode('count', 'spacing', 'fit', 'bend');
/** A bent mesh is one thing, so it has no spots to vary or to leave out. */
const hasSpots = inMode('count', 'spacing', 'fit', 'fill');

const placesOf =
  (state: CurvesToolState, field: keyof Rule, ...within: string[]) =>
  () =>
    state.id === undefined || state.ruleId === undefined
      ? []
      : [{ kind: curveKind, id: state.id, path: ['rules', state.ruleId, field, ...within] }];

/** A field of the chosen rule, made from the whole rule. `within` leads to its place in a list. */
function ruleField<Value>(
  state: CurvesToolState,
  field: keyof Rule,
  read: (rule: Rule) => Value | undefined,
  write: (rule: Rule, value: Value) => unknown,
  within: string[] = [],
): Binding<Value> {
  return {
    places: placesOf(state, field, ...within),
    get: () => state.rule && read(state.rule),
    set(value, tx) {
      for (const { id, path } of placesOf(state, field)())
        if (state.rule) tx.set(curveKind, id, path, write(state.rule, value));
    },
  };
}

function limitOnDensity({ density, minDistance }: Rule): string | false {
  const most = 1 / minDistance ** 2;
  return density > most && `The least distance holds it to ${Number(most.toPrecision(2))}. Lower that for more props.`;
}

function listPlacement(panel: Panel<Rule>, state: CurvesToolState, rules: Rules) {
  const mode: Binding<Rule['mode']> = {
    places: placesOf(state, 'mode'),
    get: () => state.rule?.mode,
    set: (mode, tx) => rules.setMode(tx, mode),
  };
  panel.choice(mode, { label: 'Place by', options: ['count', 'spacing', 'fit', 'bend', 'fill'], columns: 3 });
  panel.number('count', { min: 0, step: 1, when: inMode('count') });
  panel.number('spacing', { min: 0.01, when: inMode('spacing'), hint: 'From one prop to the next' });
  panel.number('density', {
    min: 0,
    step: 0.001,
    when: inMode('fill'),
    hint: 'Props to a square unit',
    warning: limitOnDensity,
  });
  panel.number('minDistance', { label: 'Least distance', min: 0, when: inMode('fill') });
  panel.number('gap', { when: inMode('fit'), hint: 'Between pieces. Below 0, they overlap' });
  panel.toggle('stretch', { when: inMode('fit'), hint: 'Stretch the pieces so that they reach the end' });
  panel.choice(
    ruleField(
      state,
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

function listMix(panel: Panel<Rule>, state: CurvesToolState) {
  const isMixed = ({ prefabs }: Rule) => prefabs.length > 1;
  panel.choice('pick', { label: 'Mix', options: { 'At random': 'random', 'In turn': 'turn' }, when: isMixed });
  panel.dynamic(
    () => state.rule?.prefabs.map(({ id }) => id),
    (weights, ids) => {
      ids.forEach((id, index) => {
        const weight = ruleField(
          state,
          'prefabs',
          ({ prefabs }) => prefabs[index]?.weight,
          ({ prefabs }, weight) => prefabs.with(index, { id, weight }),
          [`${index}`, 'weight'],
        );
        const name = state.runtime.placements.prefabs.nameOf(id);
        weights.number(weight, {
          label: name,
          hint: `The weight of ${name}`,
          min: 0,
          when: (rule) => isMixed(rule) && rule.pick === 'random',
        });
      });
    },
  );
}

function listAlignment(panel: Panel<Rule>) {
  const axes = (['+x', '-x', '+y', '-y', '+z', '-z'] as const).map((axis) => [axis.toUpperCase(), axis] as const);
  panel.choice('align', {
    options: [...axes, ['None', 'none']],
    when: isAlong,
    hint: 'The model’s axis that follows the curve',
  });
  panel.choice('origin', {
    label: 'Stand on',
    options: { 'Its foot': 'foot', 'Its pivot': 'pivot' },
    hint: 'The foot is the bottom centre of the model’s bounds',
  });
  panel.toggle('upright', { when: (rule) => isAlong(rule) && hasSpots(rule), hint: 'Stay plumb on slopes' });
  panel.number('marginStart', { label: 'Start margin', min: 0, when: isAlong });
  panel.number('marginEnd', { label: 'End margin', min: 0, when: isAlong });
  panel.number('lift', { hint: 'Raise or sink everything' });
}

function listChance(panel: Panel<Rule>) {
  const random = panel.at('random');
  random.vector('rotation', { min: 0, max: 180, hint: 'Up to so many degrees each way, about x, y and z' });
  random.number('horizontal', { min: 0, hint: 'How far a prop may stray' });
  random.number('vertical', { min: 0, hint: 'How far up or down a prop may stray' });
  random.number('scale', { label: 'Size', min: 0, max: 0.99, hint: 'How much larger or smaller it may be' });
  panel.number('seed', { step: 1 });
}

function listGround(panel: Panel<Rule>, state: CurvesToolState, rules: Rules) {
  const { document } = state.tool;
  panel.choice('ground', { label: 'Drop', options: { No: 'none', Upright: 'upright', 'Along the normal': 'normal' } });
  panel.choice('onto', {
    options: { 'The ground': 'ground', Anything: 'anything' },
    when: (rule) => hasSpots(rule) && rule.ground !== 'none',
    hint: 'Anything includes the rooms, props and other rules under the curve',
  });
  panel.number('maxSlope', {
    label: 'Slope limit',
    min: 0,
    max: 90,
    when: (rule) => hasSpots(rule) && rule.ground !== 'none',
    hint: 'In degrees',
  });
  const curves = () => document.ids(curveKind).map((id) => [document.get(curveKind, id)?.name || id, id] as const);
  panel.dynamic(
    (rule) => (hasSpots(rule) ? rule.keepClear.length : undefined),
    (list, count) => {
      for (let index = 0; index < count; index++) {
        const field = <Key extends 'curve' | 'distance'>(key: Key) =>
          ruleField(
            state,
            'keepClear',
            ({ keepClear }) => keepClear[index]?.[key],
            ({ keepClear }, value) => keepClear.map((entry, at) => (at === index ? { ...entry, [key]: value } : entry)),
            [`${index}`, key],
          );
        list.choice(field('curve'), { label: 'Clear of', options: curves });
        list.number(field('distance'), { label: 'By', min: 0.01 });
        list.actions({
          label: 'Stop keeping clear',
          run: () => rules.change('Stop keeping clear', { keepClear: state.rule?.keepClear.toSpliced(index, 1) }),
        });
      }
    },
  );
  panel.actions({
    label: 'Keep clear of a curve',
    hint: 'So that a road cuts through a forest',
    when: () => !!state.rule && hasSpots(state.rule),
    run: () => rules.keepClear(),
  });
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
      rule.note(() => rules.placement?.reason, 'warning');
      listPlacement(rule, state, rules);
      listBend(rule, state);
      listMix(rule, state);
      rule.readout('Placed', () => rules.placement?.count.toLocaleString('en'));
      rule.actions(...rules.actions);
      rule.section('Random', listChance, { open: false, when: hasSpots });
      rule.section('Ground and roads', (section) => listGround(section, state, rules), { open: false });
      rule.section('Alignment', listAlignment, { open: false });
      rule.text('name', { label: 'Rule name' });
    },
  );
}
