/** The right-click menu and the list of commands. */
export const entryStyles = /* css */ `
  .context { display: contents; }
  .context > .entries { position: absolute; z-index: 4; min-width: 200px; max-height: calc(100% - 16px); padding: 4px; }
  .entries { overflow: hidden auto; }
  .entry { display: flex; align-items: center; gap: 8px; width: 100%; height: 24px; padding: 0 8px 0 6px; border-radius: 5px; text-align: left; cursor: pointer; }
  .entry > .icon { width: 14px; height: 14px; color: var(--muted); }
  .entry > .label { flex: 1 1 auto; }
  .entry > .detail { flex: none; padding-left: 12px; }
  .entry:is(:focus, [aria-selected='true'], [aria-expanded='true']) { background: var(--raised); }
  .entry:is([aria-disabled], [data-unready]) { color: var(--faint); }
  .entry[aria-checked='true'] > .icon { color: var(--accent); }
  .rule { margin: 4px 6px; border-top: 1px solid var(--line); }

  .dialog:has(.commands) { align-self: start; width: min(560px, 94vw / var(--scale)); margin-top: 64px; padding-block: 12px 4px; }
  .dialog:has(.commands) > .answers { display: none; }
  .commands .search { height: 32px; font-size: 13px; }
  .commands .entries { max-height: calc(60vh / var(--scale)); }
  .commands .entry { height: 28px; }
  .commands .entry[aria-selected='true'] { box-shadow: inset 2px 0 var(--accent); }
  .commands kbd { background: var(--sunken); color: var(--text); }
`;
