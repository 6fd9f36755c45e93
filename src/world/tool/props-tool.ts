import { defineTool, type Tool } from 'midplay/editor/shell';
import { Space, useViewport } from 'midplay/editor/viewport';
import { propKind } from '../props/kind';
import { propsLink } from '../props/link';
import { prefabTiles } from './palette';
import { editProps } from './prop-editing';

/** Places the prefabs of the game's `world` as single props. */
export const propsTool: Tool = /* @__PURE__ */ defineTool({
  name: 'props',
  label: 'Props',
  icon: 'M2 8.5h6v5.5H2zM8 8.5h6v5.5H8zM5 3h6v5.5H5z',
  feature: propsLink,
  kinds: [propKind],
  start(tool, props) {
    const viewport = useViewport(tool);
    const { prefabs, root } = props.placements;
    const editing = editProps(tool, props, 'props');
    new Space(root).expectUpright(tool, viewport, 'world');
    tool.hint(() => 'Click a prefab and then the level to place it, or click a prop to change it.');
    tool.panel((panel) => {
      panel.palette({
        label: 'Prefabs',
        empty: 'The game has given no prefabs. Pass them to world({ prefabs }).',
        watch: () => prefabs.version,
        tiles: () => prefabTiles(viewport, prefabs),
        isChosen: (id) => editing.armed === id,
        choose: editing.arm,
        drop: (id, event) => editing.place(id, viewport.pointerAt(event)),
      });
      editing.listAll(panel, { empty: 'Click a prefab, and then the ground.' });
      panel.selectionActions();
      editing.listFields(panel);
    });
  },
});
