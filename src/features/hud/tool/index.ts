import type { Kind } from 'midplay';
import { defineTool, type Panel } from 'midplay/editor/shell';
import { isEqual } from 'midplay/json';
import { hudElementKind, hudSceneKind } from '../kind';
import type { Insets } from '../layout/placement';
import { hudLink } from '../link';
import type { Preview } from '../view/preview';
import { EditedHud, elementItem } from './edited-hud';
import { addArranging } from './edits/arrange';
import { shareArt } from './edits/art';
import { offerClips } from './edits/clips';
import { hudOpener } from './edits/opener';
import { addAdding } from './panel/adding';
import { addElementSettings } from './panel/element';
import { addIconRow } from './panel/icon-row';
import { createOutline, hudIcon } from './panel/outline';
import { addPreviewSettings, addScreenChoice } from './panel/preview';
import { addSceneSettings } from './panel/scene';
import { followPointer } from './pointer/dragging';
import { createMarks } from './pointer/marks';

/** Lays out and wires the HUD on the screen itself. */
export const hudTool = /* @__PURE__ */ defineTool({
  name: 'hud',
  label: 'HUD',
  icon: hudIcon,
  feature: hudLink,
  kinds: [hudSceneKind, hudElementKind],
  start(tool, runtime) {
    const hud = new EditedHud(tool, runtime);
    const drawMarks = createMarks(hud);
    const pointing = followPointer(hud);
    const adding = addAdding(hud);
    const arranging = addArranging(hud);
    offerClips(hud);
    shareArt(hud);
    tool.opens(hudOpener(hud));
    tool.command({
      name: 'hud.selectParent',
      label: 'Select the parent',
      keys: 'Shift+Enter',
      when: () => hud.selected.some(({ parent }) => parent),
      run: () => tool.selection.set(hud.selected.map(({ id, parent }) => elementItem(parent?.id ?? id))),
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
      hud.scene = runtime.state.shownScenes().at(-1) ?? hud.scene;
      return () => show();
    });
    tool.onUpdate(() => {
      hud.refresh();
      // During play the game has its own HUD back, clear of the panel, so that any new button can be tried.
      if (tool.isPlaying) show(undefined, hud.covered);
      else show(hud.preview);
      drawMarks(pointing);
    });

    tool.hint(() => {
      if (hud.shown.length === 0) return 'Add an element from the HUD panel, then drag it into place.';
      if (hud.selected.length === 0) return 'Click an element, or drag a box round several.';
      return 'Drag or use the arrows to move · click again to go inside · hold X to invert snapping';
    });
    tool.outline([hudSceneKind, hudElementKind], createOutline(hud));
    // The inspector also shows these under other tools, when nothing else keeps the layout up to date.
    const caughtUp = () => {
      hud.refresh();
      return true;
    };
    const inspect = (kind: Kind, build: (panel: Panel) => void) =>
      tool.inspector(kind, (panel) => panel.dynamic(caughtUp, build));
    inspect(hudSceneKind, (panel) => addSceneSettings(hud, panel));
    inspect(hudElementKind, (panel) => addElementSettings(hud, panel, arranging));
    tool.panel((panel) => {
      addIconRow(tool, panel, adding, 'hud-adders');
      addScreenChoice(hud, panel);
      addPreviewSettings(hud, panel);
    });
  },
});
