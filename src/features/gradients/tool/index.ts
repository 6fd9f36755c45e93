import { newId } from 'midplay';
import { defineTool } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { uniqueName } from 'midplay/schema';
import { gradientKind } from '../kind';
import { gameBindingsLink, gradientsLink } from '../link';
import { addGradientControl } from './control';
import { exportActions, gradientOpener } from './files';
import { addPresets, byName, gradientNames, newGradient } from './listing';
import type { Preset } from './presets';
import { useStyles } from './styles';
import { swatchOf } from './swatch';
import { gradientUsesInCode } from './uses';

export { addGradientPicker, type GradientPickerOptions } from './picker';
export { gradientUsesInCode };

/** The level's gradients, and the keys of the selected one. */
export const gradientsTool = /* @__PURE__ */ defineTool({
  name: 'gradients',
  label: 'Gradients',
  icon: 'M2 3.5h12v9H2zM5 3.5v9M7.5 3.5v9M9.5 3.5v9M11 3.5v9M12.5 3.5v9',
  feature: gradientsLink,
  kinds: [gradientKind],
  start(tool) {
    const { document, selection } = tool;
    const selected = () => selection.ids(gradientKind).at(-1);
    const disabled = () => tool.cannotAdd(gradientKind);
    useStyles(tool);
    tool.selectable(gradientKind, { noun: 'gradient' });
    tool.uses(gradientKind, gradientUsesInCode);
    tool.opens(gradientOpener(tool));
    tool.hint(() => selected() !== undefined && 'Click the strip to add a key. Drag a key, or nudge it with ← and →.');

    const bound = () => gameBindingsLink.find(document)?.() ?? [];
    const unmet = () => bound().find((id) => !document.get(gradientKind, id));

    function add(record: Pick<Preset, 'keys'>) {
      // A gradient that the game is waiting for takes that id, which is all that binding it takes.
      const id = unmet() ?? newId();
      const name = uniqueName(gradientKind.parse(record).name, gradientNames(document));
      if (tool.edit('New gradient', (tx) => tx.add(gradientKind, id, { ...record, name })))
        selection.set([{ kind: gradientKind, id }]);
    }

    tool.panel((panel) => {
      panel.list({
        label: 'Gradients',
        height: 6,
        empty: 'There are no gradients yet. Make one, take a preset, or drop a file here.',
        rename: ({ id }, name) => tool.edit('Rename gradient', (tx) => tx.change(gradientKind, id, { name })),
        rows: () =>
          byName(document, tool.ids(gradientKind)).map(({ id, gradient }) => ({
            item: { kind: gradientKind, id },
            label: gradient.name,
            swatch: swatchOf(gradient),
          })),
      });
      panel.note(
        () => unmet() && `The game asks for a gradient “${unmet()}”. Your next new gradient or preset becomes that.`,
        'warning',
      );
      panel.actions(
        { label: 'New gradient', icon: icons.add, disabled, run: () => add(newGradient()) },
        {
          label: 'Import',
          icon: icons.open,
          hint: 'GIMP .ggr, GMT .cpt, CSS or hex colours. Dropping or pasting works too',
          disabled,
          run: tool.chooseFile,
        },
      );
      panel.selectionActions();
      panel.dynamic(selected, (inner, id) => {
        inner.section('Gradient', (section) => {
          section.of(gradientKind, id).text('name');
          addGradientControl(tool, section, id);
          section.readout('Id', () => id);
        });
        inner.section('Used by', (section) => section.usedBy({ kind: gradientKind, id }));
        inner.section('Export', (section) => section.actions(...exportActions(tool, id)));
      });
      addPresets(tool, panel, add);
    });
  },
});
