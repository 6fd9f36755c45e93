import type { Binding, Panel, ToolContext } from 'midplay/editor/shell';
import type { Key } from '../keys';
import { type GradientKey, gradientKind, gradientSteps } from '../kind';
import { createHistogram, type Shares } from './histogram';
import { KeyBar } from './key-bar';
import { useKeyCommands } from './key-commands';
import { reversed, spacedEvenly, twinOf } from './reshape';
import { useStyles } from './styles';

export interface ControlExtras {
  histogram?(): Shares | undefined;
  /** A time to mark, whose key is chosen whenever it changes. */
  time?(): number | undefined;
}

/** Lists the bar of a gradient's keys, and the fields of the chosen key. It knows nothing of what uses the gradient. */
export function addGradientControl<Subject>(
  tool: ToolContext,
  parent: Panel<Subject>,
  id: string,
  { histogram, time }: ControlExtras = {},
): void {
  useStyles(tool);
  useKeyCommands(tool);
  const panel = parent.of(gradientKind, id);
  const bar = new KeyBar(tool, id, time);
  const bind = <Field extends keyof GradientKey>(field: Field): Binding<GradientKey[Field]> => ({
    get: () => bar.key?.[field],
    set: (value, tx) => bar.change(tx, { [field]: value }),
    places: () => [{ kind: gradientKind, id, path: ['keys', `${bar.chosen}`, field] }],
  });
  const rewrite = (label: string, reshape: (keys: readonly Key[]) => Key[]) => () =>
    tool.edit(label, (tx) => bar.write(tx, reshape(bar.keys)));

  if (histogram) panel.custom(createHistogram(() => tool.document.get(gradientKind, id), histogram));
  panel.custom(bar);
  panel.color(bind('color'), { label: 'Colour', alpha: true, hint: 'Type or paste any CSS colour' });
  panel.number(bind('time'), { label: 'Time', min: 0, max: 1 });
  panel.choice(bind('step'), {
    label: 'To next key',
    hint: 'How the colour goes from this key to the next',
    options: gradientSteps,
    columns: 3,
  });
  panel.actions(
    { label: 'Duplicate key', hint: 'Add a copy beside it', run: () => bar.duplicate() },
    {
      label: 'Hard edge',
      hint: 'Split this key in two, with a colour for each side',
      disabled: () => bar.keys.filter(({ time }) => time === bar.key?.time).length > 1 && 'It is a hard edge already.',
      run: () => bar.insert('Make hard edge', twinOf),
    },
    {
      label: 'Remove key',
      hint: 'Or press Delete on the key',
      disabled: () => bar.cannotRemove,
      run: () => bar.remove(),
    },
  );
  panel.choice('space', {
    label: 'Blend in',
    hint: 'sRGB is as in most paint programs, linear is as light mixes, and Oklab looks the most even',
    options: [
      ['sRGB', 'srgb'],
      ['Linear', 'linear'],
      ['Oklab', 'oklab'],
    ],
    columns: 3,
  });
  panel.actions(
    { label: 'Reverse', icon: 'M2 5h12l-3-3M14 11H2l3 3', run: rewrite('Reverse gradient', reversed) },
    { label: 'Space evenly', icon: 'M2.5 3v10M8 3v10M13.5 3v10', run: rewrite('Space keys evenly', spacedEvenly) },
  );
}
