import { defineTool, type Tool } from 'midplay/editor/shell';
import type { Body } from 'midplay/editor/viewport';
import { gradientKind } from 'midplay/gradients';
import { gradientUsesInCode } from 'midplay/gradients/tool';
import { noiseKind } from 'midplay/noise';
import { graphUsesInCode } from 'midplay/noise/tool';
import { Box3, Raycaster, Vector3 } from 'three';
import { heightRangeOf, terrainKind } from '../kind';
import { terrainLink } from '../link';
import { listBrushes } from './brush-panel';
import { Brushes } from './brushes';
import { acceptPictures } from './pictures';
import { listSettings } from './settings';
import { startingCommand } from './starting';
import { itemOf, TerrainToolState } from './state';
import { templates } from './templates';

const icon = 'M1.5 13.5h13M1.5 11c2-4.5 5-4.5 7-1.5 2-2 4-2 6 1M11.5 6V5M9.5 5h4l-2-3.5z';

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
    const adding = Object.entries(templates).map(([name, template]) => startingCommand(state, name, template));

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
      panel.dynamic(
        () => !!state.terrain,
        (inner, hasTerrain) => {
          if (hasTerrain) {
            listBrushes(inner, state, brushes);
            inner.section('Another landscape', (section) => section.actions(...adding), { open: false });
          } else {
            inner.note('This level has no terrain. Start from one of these.');
            inner.actions(...adding);
          }
        },
      );
    });
  },
});
