import type { Binding, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import type { HudValue } from '../../state/values';
import { type EditedHud, elementItem } from '../edited-hud';
import { customScreen, ownScreen, screens } from '../screens';
import { fallen, overflowing } from '../warnings';

/** The screen to preview, and what falls off it. */
export function addScreenChoice(hud: EditedHud, root: Panel): void {
  const panel = root.state(hud.settings);
  const options = [ownScreen, ...Object.keys(screens), customScreen].map((name) => [name, name] as const);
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
      return `Select what falls off (${fallen(hud).length})`;
    },
    icon: icons.problem,
    when: () => fallen(hud).length > 0,
    run: () => hud.tool.selection.set(fallen(hud).map(({ id }) => elementItem(id))),
  });
  panel.toggle('hasLongText', {
    label: 'Long text',
    hint: 'Makes every text as long as a translation may, and marks what overflows',
  });
  panel.actions({
    get label() {
      return `Select what overflows (${overflowing(hud).size})`;
    },
    icon: icons.problem,
    when: () => overflowing(hud).size > 0,
    run: () => hud.tool.selection.set([...overflowing(hud)].map(elementItem)),
  });
  panel.toggle('showsFocus', {
    label: 'Order of focus',
    hint: 'Numbers the controls as Tab takes them, and shows where the arrows lead',
  });
  panel.note(({ showsFocus }) => {
    const scene = showsFocus ? hud.scenes.get(hud.scene ?? '') : undefined;
    if (!scene) return false;
    return scene.modal || scene.takesKeys
      ? 'Tab follows the outliner’s order. Point at a control to see where each arrow leads.'
      : 'This scene takes no keys. Make it modal, or tick “Takes keys”.';
  });
}

/** Settings that change only what the designer sees. */
export function addPreviewSettings(hud: EditedHud, root: Panel): void {
  const { samples, runtime } = hud;
  const sample = <Value extends HudValue>(name: string, cast: (value: unknown) => Value): Binding<Value> => ({
    get: () => cast(hud.read(name)),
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

  const addView = (section: Panel<EditedHud['settings']>) => {
    const fits = { get: () => hud.lens.fits, set: (isOn: boolean) => hud.lens.setFits(isOn) };
    section.toggle(fits, { label: 'Fit between panels', hint: 'Otherwise it has its true size' });
    section.toggle('showsDistances', {
      label: 'Distances',
      hint: 'From the selection to its neighbours. Holding Alt shows them too',
    });
    section.toggle('snaps', { label: 'Snap', hint: 'To edges, centres and the grid. Hold X for the opposite' });
    section.number('grid', { min: 0, max: 64, step: 1, hint: 'Pixels. With 0 there is none' });
  };
  root.state(hud.settings).section('View and snapping', addView, { open: false });
}
