import type { ToolContext } from 'midplay/editor/shell';

const styles = /* css */ `
  .key-bar { position: relative; padding: 2px 8px 0; touch-action: none; }
  .key-bar .strip { position: relative; height: 36px; border-radius: 5px; box-shadow: 0 0 0 1px #fff2; cursor: copy; }
  .key-bar .spot {
    position: absolute; top: 50%; width: 10px; height: 10px; margin: -5px;
    border: 2px solid #fff; border-radius: 50%; box-shadow: 0 0 0 1px #000a; pointer-events: none;
  }
  .key-bar .origin { z-index: 1; top: 5px; left: auto; right: 11px; background-color: var(--sunken); }
  .key-bar .handles { position: relative; height: 24px; }
  .key-bar .key {
    position: absolute; top: 5px; width: 15px; height: 15px; margin-left: -7.5px; rotate: 45deg;
    border: 2px solid #7d8499; border-radius: 0 50% 50%; background: currentColor; cursor: ew-resize;
  }
  .key-bar .key[data-side='left'] { margin-left: -15px; rotate: 90deg; }
  .key-bar .key[data-side='right'] { margin-left: 0; rotate: 0deg; }
  .key-bar .key[aria-current='true'] { z-index: 1; border-color: #c9cede; }
  .key-bar .key[aria-pressed='true'] { border-color: #fff; box-shadow: 0 0 0 2px var(--accent); }

  .gradient-histogram { padding: 2px 8px 0; margin-bottom: -4px; }
  .gradient-histogram .figures { display: flex; justify-content: space-between; padding-bottom: 3px; color: var(--muted); font-size: 11px; }
  .gradient-histogram .pointed { color: var(--text); }
  .gradient-histogram .plot { position: relative; height: 40px; border-radius: 5px 5px 0 0; background: linear-gradient(#ffffff05, #ffffff0f); }
  .gradient-histogram :is(.bars, .cursor) { position: absolute; inset: 0; }
  .gradient-histogram .bars { top: 3px; }
  .gradient-histogram .cursor { background: #fff4; }

  .gradient-picker { display: flex; gap: 4px; scroll-margin: 8px 0 100px; }
  .gradient-picker .origin { top: 4px; }
  .gradient-picker .chosen { flex: 1; min-width: 0; height: 26px; padding: 0 5px; border-radius: 6px; box-shadow: inset 0 0 0 1px #fff3; text-align: left; }
  .gradient-picker .chosen:hover { box-shadow: inset 0 0 0 1px #fff9; }
  .gradient-picker .caption { display: block; width: fit-content; max-width: 100%; padding: 0 5px; border-radius: 4px; background: #11131bb3; }
  .palette:has(.gradient-tile) { grid-template-columns: repeat(auto-fill, minmax(88px, 1fr)); }
  .picture:has(.gradient-tile) { height: 24px; margin-bottom: 2px; }
  .gradient-tile { width: 100%; height: 24px; border-radius: 4px; }
`;

const styled = new WeakSet<ToolContext>();

/** Any tool may show a gradient's controls, with or without the gradients tool. */
export function useStyles(tool: ToolContext): void {
  if (!styled.has(tool)) tool.style(styles);
  styled.add(tool);
}
