import { newId } from '../../../document/id';
import { icons } from '../../../editor/icons';
import { defineTool } from '../../../editor/tool';
import { gradients } from '..';
import { gradientKind } from '../kind';
import { addGradientControl, gradientControlStyles } from './control';
import { swatchOf } from './swatch';

/** The level's gradients, and the keys of the selected one. */
export const gradientsTool = /* @__PURE__ */ defineTool({
  name: 'gradients',
  label: 'Gradients',
  icon: 'M2 3.5h12v9H2zM5 3.5v9M7.5 3.5v9M9.5 3.5v9M11 3.5v9M12.5 3.5v9',
  feature: gradients,
  kinds: [gradientKind],
  start(tool) {
    const { document, selection } = tool;
    const selected = () => selection.ids(gradientKind).at(-1);
    tool.style(gradientControlStyles);
    tool.selectable(gradientKind, { noun: 'gradient', vary: ({ name }) => ({ name: `${name} copy` }) });

    function add() {
      const id = newId();
      const keys = [
        { time: 0, color: '#1b2a6b' },
        { time: 1, color: '#ffb454' },
      ];
      if (tool.edit('New gradient', (tx) => tx.add(gradientKind, id, { keys })))
        selection.set([{ kind: gradientKind, id }]);
    }

    tool.panel((panel) => {
      panel.list({
        label: 'Gradients',
        empty: 'There are no gradients yet. Make one, then bind it by its id in the game.',
        rename: ({ id }, name) => tool.edit('Rename gradient', (tx) => tx.change(gradientKind, id, { name })),
        rows: () =>
          tool.ids(gradientKind).flatMap((id) => {
            const gradient = document.get(gradientKind, id);
            return gradient
              ? [{ item: { kind: gradientKind, id }, label: gradient.name, swatch: swatchOf(gradient) }]
              : [];
          }),
      });
      panel.actions({ label: 'New gradient', icon: icons.add, disabled: () => tool.cannotAdd(gradientKind), run: add });
      panel.selectionActions();
      panel.dynamic(selected, (settings, id) =>
        settings.of(gradientKind, id).section('Gradient', (section) => {
          addGradientControl(tool, section, id);
          section.text('name');
          section.readout('Id', () => id);
        }),
      );
    });
  },
});
