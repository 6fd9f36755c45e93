import type { Binding, Panel, ToolContext } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import type { Key } from '../keys';
import { type GradientKey, gradientKind, gradientSteps } from '../kind';
import { eyedropperActions } from './eyedropper';
import { createHistogram, type Shares } from './histogram';
import { createPaletteRow } from './importing/last-palette';
import { takeDrops, useOpener } from './importing/opener';
import { KeyBar, type KeyBarOptions } from './key-bar';
import { useKeyCommands } from './key-commands';
import { reversed, spacedEvenly, twinOf } from './reshape';
import { shifting, snapping } from './snap';
import { useStyles } from './styles';

export interface ControlOptions extends KeyBarOptions {
  histogram?(): Shares | undefined;
}

/** Lists the bar of a gradient's keys, and the fields of the chosen ones. It knows nothing of what uses the gradient. */
export function addGradientControl<Subject>(
  tool: ToolContext,
  parent: Panel<Subject>,
  id: string,
  { histogram, ...options }: ControlOptions = {},
): void {
  useStyles(tool);
  useKeyCommands(tool);
  useOpener(tool);
  const panel = parent.of(gradientKind, id);
  const bar = new KeyBar(tool, id, options);
  const { chosen } = bar;
  const bind = <Field extends keyof GradientKey>(field: Field): Binding<GradientKey[Field]> => ({
    get: () => chosen.keys.at(-1)?.[field],
    all: () => chosen.keys.map((key) => key[field]),
    set: (value, tx) => chosen.change(tx, () => ({ [field]: value })),
    places: () => chosen.indices.map((index) => ({ kind: gradientKind, id, path: ['keys', `${index}`, field] })),
  });
  // Several keys keep their distances, since one time for all would hide most of them.
  const time: Binding<number> = {
    ...bind('time'),
    all: undefined,
    set: (value, tx) => chosen.change(tx, shifting(chosen.keys, value - (chosen.keys.at(-1)?.time ?? 0))),
  };
  const rewrite = (label: string, reshape: (keys: readonly Key[]) => Key[]) => () =>
    tool.edit(label, (tx) => chosen.write(tx, reshape(chosen.all)));
  const thenFocus = (act: () => void) => () => {
    act();
    bar.focus();
  };
  const isHardEdge = (key: Key) => chosen.all.some((other) => other !== key && other.time === key.time);

  const above = histogram ? [createHistogram(() => chosen.gradient, histogram)] : [];
  for (const widget of [...above, bar]) {
    takeDrops(tool, widget.element, () => ({ id, chosen, isMeant: true }));
    panel.custom(widget);
  }
  panel.custom(createPaletteRow(tool, chosen));
  panel.color(bind('color'), { label: 'Colour', alpha: true, hint: 'Type or paste any CSS colour' });
  panel.number(time, { label: 'Time', min: 0, max: 1 });
  panel.choice(bind('step'), {
    label: 'To next key',
    hint: 'How the colour goes from this key to the next',
    options: gradientSteps,
    columns: 3,
  });
  panel.actions(
    { label: 'Duplicate key', hint: 'Add a copy beside it', run: thenFocus(() => chosen.duplicate()) },
    {
      label: 'Hard edge',
      hint: 'Split this key in two, with a colour for each side',
      disabled: () => chosen.keys.some(isHardEdge) && 'It is a hard edge already.',
      run: thenFocus(() => chosen.insert('Make hard edge', twinOf)),
    },
    {
      label: 'Remove key',
      hint: 'Or press Delete on the key',
      disabled: () => chosen.cannotRemove,
      run: thenFocus(() => chosen.remove()),
    },
  );
  panel.actions(...eyedropperActions(tool, chosen), {
    label: 'Snap keys',
    icon: icons.snap,
    hint: 'To other keys and to each 0.05. Hold X to invert',
    pressed: () => snapping.isOn,
    run() {
      snapping.isOn = !snapping.isOn;
    },
  });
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
