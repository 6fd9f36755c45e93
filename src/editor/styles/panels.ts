/** The outliner, the tool's panel and the inspector, in their two columns. */
export const panelStyles = /* css */ `
  .side { position: relative; display: flex; flex-direction: column; gap: 6px; min-height: 0; margin: 6px; }
  .side[data-edge='left'] { grid-area: left; align-items: start; }
  .side[data-edge='right'] { grid-area: right; align-items: end; }
  .level-side { --usual: clamp(244px, 16vw / var(--scale), 340px); }
  .selection-side { --usual: clamp(304px, 18vw / var(--scale), 400px); }
  .side:has([data-open='true']) { width: min(var(--width, var(--usual)), 40vw / var(--scale)); }

  .side-card { display: flex; flex: none; flex-direction: column; min-height: 0; max-width: 100%; }
  .side-card[data-open='true'] { flex: 0 1 auto; width: 100%; }
  .side-card.what[data-open='true'] { flex: 1 1 0; min-height: 132px; }
  .side-card.how { position: relative; }
  .what[data-open='true'] + .how[data-open='true'] { height: var(--held, var(--height, auto)); max-height: var(--height, var(--most, 50%)); }
  .how:has(> [data-tall]) { --most: 76%; }
  .side-card[data-open='false'] .resizer, .what[data-open='false'] + .how > .resizer { display: none; }
  .how > .resizer { inset: -7px 8px auto; height: 7px; cursor: ns-resize; }
  .column-edge > .resizer { inset-block: 8px; width: 7px; cursor: ew-resize; }
  [data-edge='left'] .column-edge > .resizer { right: -6px; }
  [data-edge='right'] .column-edge > .resizer { left: -6px; }
  .selection-side > .side-card { position: relative; }
  /* A lifted game leaves the page bare beside the drawer, and the panel covers that. */
  :has(> .workspace > [data-lifted='true']) .side-card[data-open='true']:only-child { flex-grow: 1; }

  .title { display: flex; align-items: center; gap: 4px; width: 100%; height: 28px; padding: 0 12px 0 7px; border-radius: 9px; }
  .title .icon { width: 13px; height: 13px; color: var(--muted); }
  .title:hover .icon { color: var(--text); }
  .title[aria-expanded='true'] .icon { rotate: 90deg; }
  .side-card > h2 { flex: none; font-size: 12px; }

  .outliner, .inspector { display: flex; flex: 1 1 auto; flex-direction: column; min-height: 0; }
  .filters { display: flex; flex: none; gap: 4px; margin: 0 6px 4px; }
  .filters .search { flex: 1; min-width: 0; }
  .only { flex: none; width: 68px; padding: 0 2px 0 4px; border: 0; border-radius: 6px; background: var(--raised); color: var(--text); font: inherit; text-overflow: ellipsis; }
  .only[data-on] { width: 96px; color: var(--accent); }
  .outliner > .list { flex: 1 1 0; border-radius: 0 0 9px 9px; background: none; }
  .outliner > .note { padding: 6px 12px; }

  .inspector > .head { flex: none; gap: 6px; padding: 0 10px 8px; }
  .inspector > .head .button:not(:hover, [aria-pressed='true']) { background: var(--sunken-glaze); }
  .subject { display: flex; align-items: center; gap: 6px; min-height: 20px; }
  .subject > .icon { color: var(--accent); }
  .subject > b { flex: 0 1 auto; font-size: 14px; font-weight: 650; }
  .subject > .detail { flex: none; margin-left: auto; }
  .inspector h3 { padding: 5px 12px; background: #ffffff0d; color: var(--accent); font-weight: 650; }
  .sharing { margin: 0 10px 10px; }
  .sharing:not(:has(> :not([hidden]))) { display: none; }
`;
