import type { Document } from '../../document/types';
import type { CreateButton } from '../button';
import { el, setAttributes, setText } from '../dom';
import { icons } from '../icons';
import type { Overlay } from '../overlay';
import type { MountPanel } from '../panel/panel';
import type { Panel } from '../panel/types';
import type { Preferences } from '../preferences';
import { isCrowdDragged } from '../selection/crowd';
import type { Selection } from '../selection/selection';
import type { StartedTool, ToolHost } from '../tools/tool-host';
import type { Widget } from '../widget';
import { createResizer } from './resizer';

export interface DockNeeds {
  readonly document: Document;
  readonly selection: Selection;
  readonly overlay: Overlay;
  readonly preferences: Preferences;
  readonly toolHost: ToolHost;
  readonly createButton: CreateButton;
  readonly mountPanel: MountPanel;
}

/** The panel at the side, with the chosen tool's controls. */
export function createDock(needs: DockNeeds): Widget {
  const { document, selection, overlay, preferences, toolHost, createButton, mountPanel } = needs;
  const isLeft = () => preferences.get('side') === 'left';
  const title = el('h2');
  const swap = createButton(
    {
      label: 'Move the panel to the other side',
      icon: icons.side,
      run: () => preferences.set('side', isLeft() ? 'right' : 'left'),
    },
    'icon',
  );
  const body = el('div', 'body');
  const element = el('aside', 'dock card', el('header', '', title, swap.element), body);
  const grow = ([x]: readonly [number, number]) => (isLeft() ? x : -x);
  element.append(createResizer(preferences, element, { name: 'panel', size: 'width', initial: 312, least: 250, grow }));

  let shown: { started?: StartedTool; panel: Required<Widget> } | undefined;
  const nothing = (panel: Panel) =>
    panel.note('There is nothing to edit yet. The game can tune a value or use a feature.');
  return {
    element,
    refresh() {
      setAttributes(overlay.root, { 'data-side': isLeft() ? 'left' : 'right' });
      const started = toolHost.chosen;
      if (!shown || shown.started !== started) {
        shown?.panel.dispose();
        shown = { started, panel: mountPanel(body, started?.panel ?? nothing) };
        setText(title, started?.tool.label ?? 'Midplay');
      }
      const isInUse = () => element.matches(':active, :focus-within');
      if (!isCrowdDragged(document, selection) || isInUse()) shown.panel.refresh();
    },
    dispose: () => shown?.panel.dispose(),
  };
}
