import { isEqual } from '../../../document/json';
import { defineTool } from '../../../editor/tool';
import { sessionOf } from '../../../editor/tool-host';
import { hudElementKind, hudSceneKind } from '../kind';
import type { Insets } from '../layout';
import { hudLink, type Preview } from '../link';
import { addArranging } from './arrange';
import { offerClips } from './clips';
import { followPointer } from './dragging';
import { createMarks } from './marks';
import { hudOpener } from './opener';
import { addElementSettings } from './panel/element';
import { addOutline } from './panel/outline';
import { addPreviewSettings, addScreenChoice } from './panel/preview';
import { addSceneSettings } from './panel/scene';
import { elementItem, Workbench } from './workbench';

/** Lays out and wires the HUD on the screen itself. */
export const hudTool = /* @__PURE__ */ defineTool({
  name: 'hud',
  label: 'HUD',
  icon: 'M1.5 2.5h13v11h-13zM4 5.5h4M4 11h2M10.5 8.5h1.5V11h-1.5z',
  feature: hudLink,
  kinds: [hudSceneKind, hudElementKind],
  start(tool, runtime) {
    const bench = new Workbench(tool, runtime);
    const drawMarks = createMarks(bench);
    const pointing = followPointer(bench);
    const arranging = addArranging(bench);
    offerClips(bench);
    tool.opens(hudOpener(bench));
    tool.command({
      name: 'hud.selectParent',
      label: 'Select the parent',
      keys: 'Shift+Enter',
      when: () => bench.selected.some(({ parent }) => parent),
      run: () => tool.selection.set(bench.selected.map(({ id, parent }) => elementItem(parent?.id ?? id))),
    });

    let shown: Preview | undefined;
    let avoided: Insets = {};
    function show(preview?: Preview, covered: Insets = {}) {
      if (!isEqual(covered, avoided)) runtime.avoid(covered);
      avoided = covered;
      if (preview !== shown) runtime.preview(preview);
      shown = preview;
    }
    tool.onActivate(() => {
      bench.scene = runtime.state.shownScenes().at(-1) ?? bench.scene;
      return () => show();
    });
    tool.onUpdate(() => {
      bench.refresh();
      // During play the game has its own HUD back, clear of the panel, so that any new button can be tried.
      if (sessionOf(tool).host.state.isPlaying) show(undefined, bench.covered);
      else show(bench.preview);
      drawMarks(pointing);
    });

    tool.hint(() => {
      if (bench.shown.length === 0) return 'Add an element from the panel, then drag it into place.';
      if (bench.selected.length === 0) return 'Click an element, or drag a box round several.';
      return 'Drag or use the arrows to move · click again to go inside · hold X to invert snapping';
    });
    tool.panel((panel) => {
      addScreenChoice(bench, panel);
      addOutline(bench, panel);
      addSceneSettings(bench, panel);
      addElementSettings(bench, panel, arranging);
      addPreviewSettings(bench, panel);
    });
  },
});
