import type { Panel } from 'midplay/editor/shell';
import { curveKind, type Rule, type RuleInput } from '../../../kind';
import { ruleField, type Scattering, type ShownRule } from '../edited-rule';
import { ifIdle } from './idle';

type Cleared = Rule['keepClear'][number];

function listCleared(panel: Panel<Scattering>, edited: ShownRule, index: number): void {
  const { document } = edited.tool;
  const curves = () => document.ids(curveKind).map((id) => [document.get(curveKind, id)?.name || id, id] as const);
  const entry = () => edited.rule?.keepClear[index];
  const curve = () => document.get(curveKind, entry()?.curve ?? '');
  const field = <Value>(key: keyof Cleared, read: (entry: Cleared) => Value) =>
    ruleField(
      edited,
      'keepClear',
      ({ keepClear }) => keepClear[index] && read(keepClear[index]),
      ({ keepClear }, value) =>
        keepClear.map((each, at) => (at === index ? { ...each, [key]: value || undefined } : each)),
      [`${index}`, key],
    );

  panel.choice(
    field('curve', ({ curve }) => curve),
    { label: 'Clear of', options: curves, warning: () => !curve() && 'It leaves nothing out: that curve is gone.' },
  );
  panel.number(
    field('distance', ({ distance }) => distance),
    {
      label: 'By',
      min: 0.01,
      warning: () => !!curve() && !entry()?.inside && ifIdle(edited, 'curves', 'nothing stands that near'),
    },
  );
  panel.toggle(
    field('inside', ({ inside = false }) => inside),
    {
      label: 'Inside too',
      hint: 'Keep out of all that the curve encloses, as of a lake',
      when: () => !!(curve()?.closed || entry()?.inside),
      warning() {
        if (!entry()?.inside || !curve()) return false;
        return curve()?.closed ? ifIdle(edited, 'inside', 'nothing stands in there') : 'An open curve has no inside.';
      },
    },
  );
  panel.actions({
    label: 'Stop keeping clear',
    run: () => edited.change('Stop keeping clear', { keepClear: edited.rule?.keepClear.toSpliced(index, 1) }),
  });
}

/** The curves that a rule keeps clear of. `suggest` gives the one that it most likely wants next. */
export function listKeepingClear(
  panel: Panel<Scattering>,
  edited: ShownRule,
  suggest: () => NonNullable<RuleInput['keepClear']>[number] | undefined,
): void {
  panel.dynamic(
    ({ keepClear }) => keepClear.length,
    (list, count) => {
      for (let index = 0; index < count; index++) listCleared(list, edited, index);
    },
  );
  panel.actions({
    label: 'Keep clear of a curve',
    hint: 'So that a road cuts through a forest, or a lake stays empty',
    disabled: () => edited.tool.document.ids(curveKind).length === 0 && 'Draw a curve first.',
    run() {
      const cleared = suggest();
      if (cleared) edited.change('Keep clear', { keepClear: [...(edited.rule?.keepClear ?? []), cleared] });
      else edited.tool.notify('It keeps clear of every curve already.');
    },
  });
}
