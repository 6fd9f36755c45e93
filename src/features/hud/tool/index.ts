import type { Kind } from 'midplay';
import { defineTool, type Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { hudElementKind, hudSceneKind } from '../kind';
import { hudLink } from '../link';
import { hudStyleKind } from '../styles';
import { EditedHud, elementItem } from './edited-hud';
import { addArranging } from './edits/arrange';
import { shareArt } from './edits/art';
import { offerClips } from './edits/clips';
import { hudOpener } from './edits/opener';
import { createMarks } from './marks/sheet';
import { addAdding } from './panel/adding';
import { addElementSettings } from './panel/element';
import { addIconRow } from './panel/icon-row';
import { addStyleSettings } from './panel/looks';
import { createOutline, hudIcon } from './panel/outline';
import { addPreviewSettings, addScreenChoice } from './panel/preview';
import { addSceneSettings } from './panel/scene';
import { addStyleAdding, createStyleOutline } from './panel/styles';
import { followPointer } from './pointer/dragging';
import { addSteering } from './pointer/steering';
import { Typing } from './pointer/typing';
import { Showing } from './showing';

/** Lays out and wires the HUD on the screen itself. */
export const hudTool = /* @__PURE__ */ defineTool({
  name: 'hud',
  label: 'HUD',
  icon: hudIcon,
  feature: hudLink,
  kinds: [hudSceneKind, hudElementKind, hudStyleKind],
  start(tool, runtime) {
    const hud = new EditedHud(tool, runtime);
    const showing = new Showing(hud);
    const drawMarks = createMarks(hud);
    const steering = addSteering(hud);
    const typing = new Typing(hud);
    const pointing = followPointer(hud, typing);
    const adding = addAdding(hud);
    const addingStyles = addStyleAdding(hud);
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
    const replay = tool.command({
      name: 'hud.replay',
      label: 'Try the transition',
      icon: icons.play,
      run: () => showing.replay(),
    });

    tool.onActivate(() => {
      hud.scene = runtime.state.shownScenes().at(-1) ?? hud.scene;
      return () => {
        typing.end();
        showing.end();
      };
    });
    tool.onUpdate((seconds) => {
      hud.refresh();
      showing.refresh(seconds);
      typing.refresh();
      if (!tool.isPlaying) drawMarks(pointing);
    });

    tool.hint(() => {
      if (hud.trees.tops(hud.scene).length === 0) return 'Add an element from the HUD panel, or drop an image here.';
      if (hud.selected.length === 0)
        return 'Click an element, or drag a box round several · wheel to zoom · Space and drag to pan';
      return 'Drag to move · click again to go inside · double-click to type · hold Alt for distances';
    });
    tool.outline([hudSceneKind, hudElementKind], createOutline(hud));
    tool.outline(hudStyleKind, createStyleOutline(hud));
    // The inspector also shows these under other tools, when nothing else keeps the layout up to date.
    const caughtUp = () => {
      hud.refresh();
      return true;
    };
    const inspect = (kind: Kind, build: (panel: Panel) => void) =>
      tool.inspector(kind, (panel) => panel.dynamic(caughtUp, build));
    inspect(hudSceneKind, (panel) => addSceneSettings(hud, panel, replay));
    inspect(hudElementKind, (panel) => addElementSettings(hud, panel, { arranging, replay }));
    inspect(hudStyleKind, (panel) => addStyleSettings(hud, panel));
    tool.panel((panel) => {
      addIconRow(tool, panel, adding, 'hud-adders');
      addIconRow(tool, panel, steering);
      addScreenChoice(hud, panel);
      panel.section('Styles', (section) => addIconRow(tool, section, addingStyles, 'hud-adders hud-wide'), {
        open: false,
      });
      addPreviewSettings(hud, panel);
    });
  },
});
