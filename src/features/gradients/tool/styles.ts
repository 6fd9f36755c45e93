import type { ToolContext } from 'midplay/editor/shell';

const styles = /* css */ `
  .key-bar { position: relative; padding: 2px 8px 0; touch-action: none; }
  .key-bar .strip { position: relative; height: 36px; border-radius: 5px; box-shadow: 0 0 0 1px #fff2; cursor: copy; }
  .key-bar .spot {
    position: absolute; top: 50%; width: 10px; height: 10px; margin: -5px;
    border: 2px solid #fff; border-radius: 50%; box-shadow: 0 0 0 1px #000a; pointer-events: none;
  }
  .key-bar .box { position: absolute; top: 0; bottom: -24px; border-radius: 3px; background: #ffb45433; box-shadow: inset 0 0 0 1px var(--accent); }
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

  :is(.key-bar, .gradient-picker, .gradient-histogram).takes-drop { border-radius: 6px; outline: 2px dashed var(--accent); }
  .swatches { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--side), 1fr)); gap: 2px; max-height: 62px; padding: 2px 8px; overflow: hidden auto; --side: 14px; }
  .swatches button { height: var(--side); border-radius: 3px; box-shadow: inset 0 0 0 1px #fff2; }
  .swatches button:hover { box-shadow: inset 0 0 0 1.5px #fff; }
  .swatches button[aria-pressed='false'] { scale: 0.55; opacity: 0.6; }
  .dialog .swatches { gap: 3px; max-height: 136px; padding: 4px 0; --side: 21px; }
  .gradient-preview { display: grid; grid-template-columns: auto 1fr; align-items: center; gap: 4px 10px; padding: 6px 0 2px; color: var(--muted); }
  .gradient-preview div { height: 32px; border-radius: 5px; box-shadow: 0 0 0 1px #fff2; }
  .gradient-preview .before { height: 14px; }
  .dialog:has(.traced) { width: min(560px, 94vw / var(--scale)); }
  .traced { display: grid; place-items: center; margin-bottom: 4px; padding: 10px; border-radius: 8px; background: var(--sunken); }
  .traced > div { position: relative; cursor: crosshair; touch-action: none; }
  .traced :is(canvas, svg) { position: absolute; width: 100%; height: 100%; overflow: visible; }
  .traced line { stroke: #fff; stroke-width: 2; filter: drop-shadow(0 0 1px #000); }
  .traced button { position: absolute; width: 16px; height: 16px; margin: -8px; border: 2px solid #fff; border-radius: 50%; box-shadow: 0 0 0 1px #000a; cursor: move; }
  .eyedropper { position: fixed; cursor: crosshair; pointer-events: auto; }
  .eyedropper canvas { display: block; width: 100%; height: 100%; }
  .eyedropper output { position: fixed; display: flex; align-items: center; gap: 6px; margin: 14px; padding: 4px 8px 4px 4px; pointer-events: none; }
  .eyedropper output span { width: 26px; height: 26px; border-radius: 6px; box-shadow: inset 0 0 0 1px #fff4; }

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
