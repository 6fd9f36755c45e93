import type { Document } from '../../document/types';
import { el } from '../dom';
import type { Inspections } from '../inspector/inspections';
import type { MountPanel } from '../panel/panel';
import type { Panel } from '../panel/types';
import { isCrowdDragged } from '../selection/crowd';
import type { Selection } from '../selection/selection';
import type { StartedTool, ToolHost } from '../tools/tool-host';
import type { Widget } from '../widget';

export interface ToolPanelNeeds {
  readonly document: Document;
  readonly selection: Selection;
  readonly toolHost: ToolHost;
  readonly inspections: Inspections;
  readonly mountPanel: MountPanel;
}

const nothing = (panel: Panel) =>
  panel.note('There is nothing to edit yet. The game can tune a value or use a feature.');

/** The chosen tool's own options and palette. */
export function createToolPanel({ document, selection, toolHost, inspections, mountPanel }: ToolPanelNeeds): Widget {
  const element = el('div', 'body');
  let shown: { started?: StartedTool; panel: Required<Widget> } | undefined;
  return {
    element,
    refresh() {
      const started = toolHost.chosen;
      if (!shown || shown.started !== started) {
        shown?.panel.dispose();
        // A tool with no things of its own has no use for the outliner's room.
        element.toggleAttribute('data-tall', started?.tool.kinds.length === 0);
        const share = started && inspections.shareOf(started);
        shown = { started, panel: mountPanel(element, started?.panel ?? nothing, share) };
      }
      if (!isCrowdDragged(document, selection)) shown.panel.refresh();
    },
    dispose: () => shown?.panel.dispose(),
  };
}
