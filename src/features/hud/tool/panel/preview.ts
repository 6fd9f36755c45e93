import { icons } from '../../../../editor/icons';
import type { Binding, Panel } from '../../../../editor/panel/types';
import type { HudValue } from '../../values';
import { customScreen, ownScreen, screens } from '../screens';
import { fallsOff } from '../warnings';
import { elementItem, type Workbench } from '../workbench';

/** The screen to preview, and what falls off it. */
export function addScreenChoice(bench: Workbench, root: Panel): void {
  const panel = root.state(bench.settings);
  const options = [ownScreen, ...Object.keys(screens), customScreen].map((name) => [name, name] as const);
  const fallen = () => bench.shown.filter((piece) => fallsOff(bench, piece));
  panel.choice('screen', { options, hint: 'Previews another screen. Nothing stored changes' });
  panel.vector('custom', {
    label: 'Resolution',
    min: 100,
    max: 16_384,
    step: 1,
    when: ({ screen }) => screen === customScreen,
  });
  panel.actions({
    get label() {
      return `Select what falls off (${fallen().length})`;
    },
    icon: icons.problem,
    when: () => fallen().length > 0,
    run: () => bench.tool.selection.set(fallen().map(({ id }) => elementItem(id))),
  });
}

/** Settings that change only what the designer sees. */
export function addPreviewSettings(bench: Workbench, root: Panel): void {
  const { samples, runtime } = bench;
  const sample = <Value extends HudValue>(name: string, cast: (value: unknown) => Value): Binding<Value> => ({
    get: () => cast(bench.read(name)),
    set: (value) => void samples.set(name, value),
  });
  const addSamples = (section: Panel) => {
    section.note('Try the HUD with other values. The game keeps its own.');
    section.dynamic(
      () => [...runtime.state.values].map(([label, value]) => ({ label, type: typeof value })),
      (fields, values) => {
        for (const { label, type } of values) {
          if (type === 'number') fields.number(sample(label, Number), { label });
          else if (type === 'boolean') fields.toggle(sample(label, Boolean), { label });
          else fields.text(sample(label, String), { label });
        }
      },
    );
    section.actions({
      label: 'Use the game’s values',
      icon: icons.reset,
      when: () => samples.size > 0,
      run: () => samples.clear(),
    });
  };
  root.section('Sample values', addSamples, { open: false });

  const addView = (section: Panel<Workbench['settings']>) => {
    section.toggle('fits', {
      label: 'Fit beside panel',
      hint: 'Otherwise it has its true size',
      when: ({ screen }) => screen === ownScreen,
    });
    section.toggle('snaps', { label: 'Snap', hint: 'To edges, centres and the grid. Hold X for the opposite' });
    section.number('grid', { min: 0, max: 64, step: 1, hint: 'Pixels. With 0 there is none' });
  };
  root.state(bench.settings).section('View and snapping', addView, { open: false });
}
