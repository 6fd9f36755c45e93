import type { Action, Panel, ToolContext } from 'midplay/editor/shell';
import { createRow } from 'midplay/editor/widgets';

const styles = /* css */ `
  .hud-icons { flex-wrap: nowrap; gap: 2px; }
  .hud-icons > .button { flex: 1; min-width: 0; padding: 0; }
  .hud-adders { display: grid; grid-template-columns: repeat(auto-fill, minmax(50px, 1fr)); }
  .hud-adders.hud-wide { grid-template-columns: repeat(3, 1fr); }
  .hud-adders > .button { flex-direction: column; gap: 0; height: 33px; }
  .hud-adders > .button::after { content: attr(data-name); color: var(--muted); font-size: 10px; white-space: nowrap; }
`;

/** Buttons that show only their icons. */
export function addIconRow<Subject>(
  tool: ToolContext,
  panel: Panel<Subject>,
  actions: readonly Action[],
  className = '',
): void {
  tool.style(styles);
  const buttons = actions.map((action) => {
    const button = tool.button(action, 'icon');
    button.element.dataset.name = action.label.replace(/^Add |(?<!Add) (box|group)$/g, '');
    return button;
  });
  panel.custom(createRow(`actions hud-icons ${className}`, buttons));
}
