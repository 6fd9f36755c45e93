/** The lists of changes and of conflicts. */
export const changeStyles = /* css */ `
  .bar [data-changes] { color: var(--accent); }
  .bar [data-changes]::after { content: attr(data-changes); }
  .menu:has(.changes .button) { width: 360px; }
  .changes { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1px; max-height: 50vh; overflow: hidden auto; }
  .changes h3 { margin: 6px 8px 2px; color: var(--accent); font-size: 11px; font-weight: 650; }
  .changes .note { padding: 4px 8px; }
  .change { display: flex; align-items: center; border-radius: 6px; }
  .change:has(button):hover { background: var(--raised); }
  .change .words { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); min-width: 0; padding: 4px 8px; text-align: left; overflow-wrap: anywhere; }
  .change b, .conflict b { font-weight: 650; }
  .change .button { flex: none; margin-right: 4px; background: none; color: var(--accent); }
  .change .button:hover { background: var(--hover); }
  .side .changes { max-height: 220px; }
  :is(.dialog, .side) .changes { padding: 2px 0 6px; border-radius: 8px; background: var(--sunken-glaze); }

  .dialog:has(.conflicts) { width: min(600px, 94vw / var(--scale)); }
  .conflicts { display: grid; gap: 8px; max-height: 56vh; overflow: hidden auto; }
  .conflict { width: 100%; padding: 4px; border-radius: 8px; border-spacing: 6px 4px; background: var(--sunken-glaze); color: inherit; font: inherit; table-layout: fixed; }
  .conflict :is(th, td) { font-weight: inherit; text-align: left; overflow-wrap: anywhere; }
  .conflict th { color: var(--muted); }
  .conflict td { padding: 4px 8px; border-radius: 6px; background: #ffffff0a; user-select: text; }
  .conflict .head th { color: var(--text); }
  .conflict .head .detail { display: block; }
  .conflict .head td { background: none; color: var(--muted); font-size: 11px; vertical-align: bottom; }
  .conflict .swatch { display: inline-block; margin-right: 6px; vertical-align: -3px; }
  .conflict td:has(.button) { padding: 0; }
  .conflict .button { width: 100%; }
`;
