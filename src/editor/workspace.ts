import { ContextMenu, type ContextMenuNeeds } from './frame/context-menu';
import { createSides, type SidesNeeds } from './frame/sides';
import { createToolPanel, type ToolPanelNeeds } from './frame/tool-panel';
import { createViewMenu, type ViewMenuNeeds } from './frame/view-menu';
import { createInspector, type InspectorNeeds } from './inspector/inspector';
import { addOutlinerCommands } from './outliner/commands';
import { Outliner, type OutlinerNeeds } from './outliner/outliner';
import type { TimeSlicer } from './time-slicer';
import type { Widget } from './widget';

/** What its parts need, less what they get from each other. */
export type WorkspaceNeeds = OutlinerNeeds &
  ToolPanelNeeds &
  InspectorNeeds &
  ContextMenuNeeds &
  Omit<SidesNeeds, 'outliner' | 'toolPanel' | 'inspector'> &
  Omit<ViewMenuNeeds, 'sides'> & { readonly slicer: TimeSlicer };

/** The panels round the game, and the menus that belong to them. */
export interface Workspace {
  /** The outliner and the tool's panel. */
  readonly level: Widget;
  readonly inspector: Widget;
  readonly contextMenu: Widget;
  /** A button for the bar. */
  readonly viewMenu: Widget;
}

export function createWorkspace(needs: WorkspaceNeeds): Workspace {
  const { keymap, selection, slicer } = needs;
  const outliner = new Outliner(needs);
  const sides = createSides({
    ...needs,
    // A step of its own, after the tool's panel has taken its height.
    outliner: {
      element: outliner.element,
      refresh: () => slicer.allowsFirst(outliner) && outliner.refresh(),
      dispose: () => outliner.dispose(),
    },
    toolPanel: createToolPanel(needs),
    inspector: createInspector(needs),
  });
  const { level, inspector, folds } = sides;
  addOutlinerCommands({ keymap, selection, outliner, fold: folds.outliner, refresh: () => level.refresh?.() });
  return { level, inspector, contextMenu: new ContextMenu(needs), viewMenu: createViewMenu({ ...needs, sides }) };
}
