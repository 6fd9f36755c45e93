import { newId } from 'midplay';
import { defineTool } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { uniqueName } from 'midplay/schema';
import { formatNames } from '../formats/recognise';
import { gradientKind } from '../kind';
import { gameBindingsLink, gradientsLink } from '../link';
import { addGradientControl } from './control';
import { exportActions } from './exporting';
import { aimOnShow } from './importing/aim';
import { chooseFile, useOpener } from './importing/opener';
import { addPresets, gradientNames, newGradient } from './listing';
import type { Preset } from './presets';
import { useStyles } from './styles';
import { swatchOf } from './swatch';
import { gradientUsesInCode } from './uses';

export { addGradientPicker, type GradientPickerOptions } from './picker';
export { gradientUsesInCode };

const icon = 'M2 3.5h12v9H2zM5 3.5v9M7.5 3.5v9M9.5 3.5v9M11 3.5v9M12.5 3.5v9';
const pictureIcon = 'M2 3h12v10H2zM2 11l3.5-3.5L9 11l2-2 3 3M10.5 6h.01';

/** The level's gradients, and the keys of the selected one. */
export const gradientsTool = /* @__PURE__ */ defineTool({
  name: 'gradients',
  label: 'Gradients',
  icon,
  feature: gradientsLink,
  kinds: [gradientKind],
  start(tool) {
    const { document, selection } = tool;
    const selected = () => selection.ids(gradientKind).at(-1);
    const disabled = () => tool.cannotAdd(gradientKind);
    useStyles(tool);
    tool.selectable(gradientKind, { noun: 'gradient' });
    tool.uses(gradientKind, gradientUsesInCode);
    useOpener(tool);
    tool.hint(
      () =>
        selected() !== undefined &&
        'Click the strip to add a key. Drag a key, with X to invert snapping. Shift-click selects several.',
    );

    const bound = () => gameBindingsLink.find(document)?.() ?? [];
    const unmet = () => bound().find((id) => !document.get(gradientKind, id));

    function add(record: Pick<Preset, 'keys'>) {
      // A gradient that the game is waiting for takes that id, which is all that binding it takes.
      const id = unmet() ?? newId();
      const name = uniqueName(gradientKind.parse(record).name, gradientNames(document));
      if (tool.edit('New gradient', (tx) => tx.add(gradientKind, id, { ...record, name })))
        selection.set([{ kind: gradientKind, id }]);
    }

    const commands = [
      { name: 'gradients.add', label: 'New gradient', icon: icons.add, disabled, run: () => add(newGradient()) },
      {
        name: 'gradients.import',
        label: 'Import',
        icon: icons.open,
        hint: `${formatNames}. Dropping or pasting works too`,
        disabled,
        run: tool.chooseFile,
      },
      {
        name: 'gradients.fromPicture',
        label: 'From a picture',
        icon: pictureIcon,
        hint: 'Take the colours along a line that you draw on it',
        disabled,
        run: () => chooseFile(tool, aimOnShow(tool), 'image/*'),
      },
    ].map(tool.command);

    tool.outline(gradientKind, {
      label: 'Gradients',
      icon,
      describe(id) {
        const gradient = document.get(gradientKind, id);
        return gradient && { swatch: swatchOf(gradient) };
      },
    });
    tool.inspector(gradientKind, (panel) =>
      panel.dynamic(selected, (inner, id) => {
        const isOneOfSeveral = () => selection.ids(gradientKind).length > 1;
        const gradient = inner.of(gradientKind, id);
        gradient.note(({ name }) => isOneOfSeveral() && `This is “${name}”, which was selected last.`);
        gradient.text('name');
        addGradientControl(tool, inner, id);
        inner.readout('Id', () => id);
        inner.section('Used by', (section) => section.usedBy({ kind: gradientKind, id }));
        inner.section('Export', (section) => section.actions(...exportActions(tool, id)));
      }),
    );
    tool.panel((panel) => {
      const isEmpty = () => tool.ids(gradientKind).length === 0;
      panel.note(() => isEmpty() && 'There are no gradients yet. Make one, take a preset, or drop a file here.');
      panel.note(
        () => unmet() && `The game asks for a gradient “${unmet()}”. Your next new gradient or preset becomes that.`,
        'warning',
      );
      panel.actions(...commands);
      addPresets(tool, panel, add);
    });
  },
});
