import { defineTool, type Tool } from 'midplay/editor/shell';
import { Space, useViewport } from 'midplay/editor/viewport';
import { groupKind } from '../parents/kind';
import { propKind } from '../props/kind';
import { propsLink } from '../props/link';
import { prefabKind } from '../stored/kind';
import { prefabTiles } from './palette';
import { editProps } from './prop-editing';
import { propsIcon } from './prop-panels';

/** Places the prefabs of the game's `world` as single props. */
export const propsTool: Tool = /* @__PURE__ */ defineTool({
  name: 'props',
  label: 'Props',
  icon: propsIcon,
  feature: propsLink,
  kinds: [propKind, groupKind, prefabKind],
  start(tool, props) {
    const viewport = useViewport(tool);
    const { prefabs, root } = props.placements;
    const editing = editProps(tool, props, 'props');
    new Space(root).expectUpright(tool, viewport, 'world');
    tool.hint(() => 'Click a prefab and then the level to place it, or click a prop to change it.');
    tool.panel((panel) => {
      panel.palette({
        label: 'Prefabs',
        empty:
          'There are no prefabs yet. Right-click one of the game’s objects and choose “Make prefab”, or pass some to world({ prefabs }).',
        watch: () => prefabs.version,
        tiles: () => prefabTiles(viewport, prefabs),
        isChosen: (id) => editing.armed === id,
        choose: editing.arm,
        drop: (id, event) => editing.place(id, viewport.pointerAt(event)),
      });
      editing.listJoining(panel);
    });
  },
});
