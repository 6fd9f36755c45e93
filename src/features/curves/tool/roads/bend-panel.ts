import type { Binding, Panel } from 'midplay/editor/shell';
import { curveKind, type Rule } from '../../kind';
import { profileNames } from '../../roads/fields';
import type { CurvesToolState } from '../state';

const isBent = ({ mode }: Rule) => mode === 'bend';

const quarters: readonly Rule['align'][] = ['+x', '+z', '-x', '-z'];

const profiles = /* @__PURE__ */ Object.entries(profileNames).map(([id, name]) => [name, id] as const);

/** The controls of a rule in `bend` mode. */
export function listBend(panel: Panel<Rule>, state: CurvesToolState): void {
  const pathTo = (field: keyof Rule) => ['rules', state.ruleId ?? '', field];
  const profile: Binding<string> = {
    get: () => (state.rule?.prefabs.length ? '' : state.rule?.profile),
    set(chosen, tx) {
      if (state.id === undefined || !chosen) return;
      tx.set(curveKind, state.id, pathTo('profile'), chosen);
      tx.set(curveKind, state.id, pathTo('prefabs'), undefined);
    },
    places: () => [pathTo('profile'), pathTo('prefabs')].map((path) => ({ kind: curveKind, id: state.id ?? '', path })),
  };
  panel.choice(profile, {
    label: 'Profile',
    hint: 'A plain shape to bend, in place of a prefab',
    when: isBent,
    options: () => [...(state.rule?.prefabs.length ? [['Its prefabs', ''] as const] : []), ...profiles],
  });
  panel.actions({
    label: 'Turn the model',
    hint: 'By a quarter, if it lies across the curve',
    when: () => !!state.rule && isBent(state.rule) && state.rule.prefabs.length > 0,
    run() {
      const { tool, id = '', rule } = state;
      const next = quarters[(quarters.indexOf(rule?.align ?? 'none') + 1) % quarters.length];
      tool.edit('Turn the model', (tx) => tx.set(curveKind, id, pathTo('align'), next));
    },
  });
}
