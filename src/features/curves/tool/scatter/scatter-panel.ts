import type { Action, Panel } from 'midplay/editor/shell';
import { propKind } from 'midplay/world';
import { type Scatter, scatterKind } from '../../scatter/kind';
import { addAsProps } from '../rules/bake';
import { randomSeed } from '../rules/edited-rule';
import { listClearedCurves } from '../rules/masks/curves-panel';
import { listLimits } from '../rules/masks/limits-panel';
import { addPropChoosing, listObstacles } from '../rules/masks/obstacles-panel';
import { listThinning } from '../rules/masks/thinning-panel';
import { listChance, listDensity, listFooting, listMix } from '../rules/scattering-panel';
import type { ScatterState } from './state';

const isEmpty = (tiles: object) => Object.keys(tiles).length === 0;
const isUnpainted = ({ paint, raised }: Scatter) => isEmpty(paint) && Object.values(raised).every(isEmpty);

function bake({ tool, id, placements, outcome }: ScatterState): void {
  if (id === undefined) return;
  const isBaked = tool.edit('Bake scatter', (tx) => {
    tx.remove(scatterKind, id);
    for (const placement of placements) addAsProps(tx, placement);
  });
  if (isBaked) tool.notify(`Baked ${outcome?.count} props.`);
}

function actionsOf(state: ScatterState): Action[] {
  const { tool } = state;
  return [
    tool.command({
      name: 'curves.reshuffleScatter',
      label: 'Reshuffle',
      hint: 'Try another random seed',
      keys: 'KeyU',
      when: () => !!state.scatter && !state.curves.curve,
      run: () => state.change('Reshuffle', { seed: randomSeed() }),
    }),
    {
      label: 'Bake',
      hint: 'Turn this scatter into single props',
      disabled: () => tool.cannotAdd(propKind) || (!state.outcome?.count && 'This scatter places nothing.'),
      run: () => bake(state),
    },
  ];
}

/** Describes the inspector of a painted scatter. */
export function addScatterPanel(state: ScatterState, paint: Action): void {
  const { tool } = state;
  const actions = actionsOf(state);
  const chooseProps = addPropChoosing(state);

  tool.inspector(scatterKind, (panel: Panel) => {
    const scatter = panel.of(scatterKind, () => state.id);
    const rule = scatter.at('rule');
    const isOneOfSeveral = () => tool.selection.ids(scatterKind).length > 1;
    panel.of(scatterKind, () => tool.selection.ids(scatterKind)).text('name');
    scatter.note(({ name }) => isOneOfSeveral() && `The rest is of “${name || state.id}”, which was selected last.`);
    scatter.note((record) => isUnpainted(record) && 'Nothing is painted. Take up the brush, and drag over the level.');
    scatter.note(() => state.outcome?.reason, 'warning');
    listDensity(rule, state);
    rule.number('scale', { label: 'Prop scale', min: 0.01 });
    listMix(rule, state, state.runtime.placements.prefabs);
    rule.readout('Placed', () => state.outcome?.count.toLocaleString('en'));
    rule.actions(paint, ...actions);
    rule.section('Random', listChance, { open: false });
    rule.section(
      'Ground and roads',
      (section) => {
        section.choice('ground', { label: 'Drop', options: { Upright: 'upright', 'Along the normal': 'normal' } });
        listLimits(section, state);
        listClearedCurves(section, state);
      },
      { open: false },
    );
    rule.section('Rooms and props', (section) => listObstacles(section, state, chooseProps), { open: false });
    rule.section('Thinning', (section) => listThinning(section, state), { open: false });
    rule.section('Alignment', (section) => listFooting(section, state), { open: false });
    scatter.section('Pose', (section) => state.poses.listPose(section, { scaleLabel: 'Spread' }), { open: false });
  });
}
