import { newId } from 'midplay';
import { type Command, defineTool, type Tool } from 'midplay/editor/shell';
import type { Body } from 'midplay/editor/viewport';
import { icons } from 'midplay/editor/widgets';
import { gradientKind } from 'midplay/gradients';
import { gradientUsesInCode } from 'midplay/gradients/tool';
import { noiseKind } from 'midplay/noise';
import { graphUsesInCode } from 'midplay/noise/tool';
import { uniqueName } from 'midplay/schema';
import { Box3, Raycaster, Vector3 } from 'three';
import { heightRangeOf, terrainKind } from '../kind';
import { terrainLink } from '../link';
import { listBrushes } from './brush-panel';
import { Brushes } from './brushes';
import { acceptPictures } from './pictures';
import { listSettings } from './settings';
import { itemOf, TerrainToolState } from './state';
import { type Template, templates, terrainFrom } from './templates';

const icon = 'M1 13.5l4.5-9 3.2 6 2-3.5 4.3 6.5zM3.9 7.7l1.6 1 1.4-1.4';

function bodyOf({ tool, landscape, space }: TerrainToolState): Body {
  const { selection } = tool;
  return {
    // In other tools a click on the ground selects nothing, as one on the game's own does.
    pick({ origin, direction }) {
      const raycaster = new Raycaster(origin, direction);
      raycaster.layers.enableAll();
      const hits = [...(tool.isActive ? landscape.views.values() : [])]
        .filter(({ id }) => !selection.isLocked(itemOf(id)) && !selection.isHidden(itemOf(id)))
        .flatMap(({ id, object }) => raycaster.intersectObject(object).map(({ distance }) => ({ id, distance })));
      return hits.sort((a, b) => a.distance - b.distance)[0];
    },
    bounds({ id }) {
      const terrain = tool.document.get(terrainKind, id);
      if (!terrain) return undefined;
      const [low, high] = heightRangeOf(terrain);
      const reach = terrain.size / 2;
      return {
        box: new Box3().setFromPoints([new Vector3(-reach, low, -reach), new Vector3(reach, high, reach)]),
        matrix: space.matrix,
      };
    },
    items: () => [],
    outline: false,
  };
}

function addingCommand({ tool, viewport, space }: TerrainToolState, name: string, template: Template): Command {
  const { document } = tool;
  return tool.command({
    name: `terrain.add.${name}`,
    label: template.label,
    icon: icons.add,
    hint: template.hint,
    when: () => tool.ids(terrainKind).length === 0,
    disabled: () =>
      tool.cannotAdd(terrainKind) ?? tool.cannotAdd(gradientKind) ?? (template.graph && tool.cannotAdd(noiseKind)),
    run() {
      const id = newId();
      const taken = new Set(document.ids(terrainKind).map((each) => document.get(terrainKind, each)?.name));
      const isMade = tool.edit('Add terrain', (tx) =>
        tx.add(terrainKind, id, terrainFrom(tx, uniqueName('Terrain', taken), template)),
      );
      if (!isMade) return;
      tool.selection.set([itemOf(id)]);
      // The camera may now be under the ground.
      const middle = new Box3(new Vector3(-80, 0, -80), new Vector3(80, template.height, 80));
      viewport.frame(middle.applyMatrix4(space.matrix));
    },
  });
}

/** Adds a terrain, sculpts and paints it, and edits its shape, colours and water. */
export const terrainTool: Tool = /* @__PURE__ */ defineTool({
  name: 'terrain',
  label: 'Terrain',
  icon,
  feature: terrainLink,
  kinds: [terrainKind],
  start(tool, landscape) {
    const state = new TerrainToolState(tool, landscape);
    const brushes = new Brushes(state);
    const adding = Object.entries(templates).map(([name, template]) => addingCommand(state, name, template));

    tool.selectable(terrainKind, {
      noun: 'terrain',
      hide: (id, isHidden) => landscape.hide(id, isHidden),
      // Every terrain is centred on the origin.
      fits: () => true,
    });
    // An editor may have neither of their own tools, and a terrain mustn't take along what the game's code uses.
    tool.uses(gradientKind, gradientUsesInCode);
    tool.uses(noiseKind, graphUsesInCode);
    state.viewport.add(terrainKind, bodyOf(state));
    acceptPictures(state, brushes);

    tool.hint(() =>
      state.terrain ? 'Choose a brush, and drag over the ground.' : 'Choose a landscape to start from.',
    );
    tool.outline(terrainKind, {
      label: 'Terrains',
      icon,
      describe: (id) => ({
        detail: `${tool.document.get(terrainKind, id)?.size} across`,
        warning: landscape.views.has(id) ? undefined : 'Set aside: the level’s terrains pass their budget.',
      }),
    });
    tool.inspector(terrainKind, (panel) => listSettings(panel, state), { isDefault: true });
    tool.panel((panel) => {
      panel.note(() => !state.terrain && 'This level has no terrain. Start from one of these.');
      panel.actions(...adding);
      panel.dynamic(
        () => !!state.terrain || undefined,
        (inner) => listBrushes(inner, state, brushes),
      );
    });
  },
});
