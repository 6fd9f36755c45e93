import { icons } from '../../../editor/icons';
import type { Binding, Panel } from '../../../editor/panel/types';
import type { ToolContext } from '../../../editor/tool';
import { type Gradient, type GradientKey, gradientKind } from '../kind';
import { KeyBar } from './key-bar';

export { keyBarStyles as gradientControlStyles } from './key-bar';

/** Lists the bar of a gradient's keys, and the fields of the chosen key. It knows nothing of what uses the gradient. */
export function addGradientControl(tool: ToolContext, panel: Panel<Gradient>, id: string): void {
  const bar = new KeyBar(tool, id);
  const bind = <Field extends 'time' | 'color'>(field: Field): Binding<GradientKey[Field]> => ({
    get: () => bar.keys[bar.chosen]?.[field],
    set: (value, tx) =>
      bar.write(
        tx,
        bar.keys.map((key, index) => (index === bar.chosen ? { ...key, [field]: value } : key)),
      ),
    places: () => [{ kind: gradientKind, id, path: ['keys'] }],
  });
  panel.custom(bar);
  panel.color(bind('color'), { label: 'Colour', alpha: true });
  panel.number(bind('time'), { label: 'Time', min: 0, max: 1 });
  panel.actions({
    label: 'Remove key',
    icon: icons.delete,
    hint: 'Or press Delete on the key',
    disabled: () => bar.keys.length < 2 && 'A gradient needs at least one key.',
    run: () => bar.remove(),
  });
}
