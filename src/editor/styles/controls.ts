/** The controls that aren't Tweakpane's own. */
export const controlStyles = /* css */ `
  .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 5px; min-width: 26px; height: 26px;
    padding: 0 6px; border-radius: 6px; background: var(--raised); white-space: nowrap;
  }
  .button > span { overflow: hidden; padding: 0 2px; text-overflow: ellipsis; }
  .button:hover { background: var(--hover); }
  .button[aria-pressed='true'] { background: #ffb4542e; color: var(--accent); }
  .button[aria-disabled] { opacity: 0.45; cursor: not-allowed; }
  .actions { display: flex; flex-wrap: wrap; gap: 4px; }
  .actions > .button { flex: 1 1 auto; }
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; }

  .note, .warning { color: var(--muted); line-height: 1.45; white-space: pre-line; overflow-wrap: anywhere; }
  .warning { padding: 6px 8px; border-radius: 6px; background: #ffd1661a; color: var(--warn); }
  .readout { display: block; padding: 3px 0; overflow-wrap: anywhere; user-select: text; }
  .search, .rename, textarea { width: 100%; height: 26px; padding: 0 8px; border-radius: 6px; background: var(--sunken); }
  ::placeholder { color: var(--faint); }

  .list { overflow: hidden auto; border-radius: 6px; background: var(--sunken-glaze); }
  .rows { position: relative; }
  .row { position: absolute; inset-inline: 0; display: flex; align-items: center; gap: 4px; height: 24px; padding-right: 6px; cursor: pointer; }
  .row:hover { background: #ffffff0d; }
  .row[aria-selected='true'] { background: #ffb45429; color: #ffd9a6; }
  .row[data-heading] { font-weight: 650; }
  .row[data-heading] > span.symbol:has(.icon) { color: var(--accent); }
  .row[data-heading] > .detail { font-weight: 500; }
  .row[data-hidden]:not([aria-selected='true']) .label { color: var(--faint); }
  .row[aria-selected='true'] .detail { color: #e3c9a5; }
  .list:focus-visible:has([data-cursor]) { outline: none !important; }
  .list:focus-visible [data-cursor] { border-radius: 4px; outline: 2px solid var(--accent); outline-offset: -2px; }
  .row > span:has(.icon) { display: flex; flex: none; color: var(--muted); }
  .row .icon { width: 14px; height: 14px; }
  /* The detail has only the room that the name leaves. */
  .row .label { flex: 0 1 auto; min-width: 0; }
  .row .detail { flex: 1 1 0; min-width: 0; text-align: right; }
  .label, .detail, .caption { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .detail { color: var(--muted); font-size: 11px; }
  .row > span.warns:has(.icon) { color: var(--warn); }
  .row > span.edited:has(.icon) { margin-inline: -3px; color: var(--accent); }
  .row > span.modded:has(.icon) { margin-inline: -3px; color: #c3a6ff; }
  .row :is(.edited, .modded) .icon { fill: currentColor; }
  .row .fold .icon { width: 12px; height: 12px; }
  .row[aria-expanded='true'] .fold { rotate: 90deg; }
  .row:not(:hover) :is(.hide, .lock):not([data-on]) { display: none; }
  .row > span:is(.hide, .lock):hover { color: var(--text); }
  .swatch { flex: none; width: 14px; height: 14px; border-radius: 4px; box-shadow: inset 0 0 0 1px #fff2; }
  .swatch[style*='gradient'] { width: 40px; }
  .rename { position: absolute; z-index: 1; height: 24px; }
  .drop-marker { position: absolute; z-index: 1; inset-inline: 0; height: 24px; border: 0 solid var(--accent); pointer-events: none; }
  .drop-marker[data-where='before'] { border-top-width: 2px; }
  .drop-marker[data-where='after'] { border-bottom-width: 2px; }
  .drop-marker[data-where='inside'] { border-width: 1px; border-radius: 5px; }

  .palette { display: grid; grid-template-columns: repeat(auto-fill, minmax(62px, 1fr)); gap: 4px; }
  .menu .palette, .dialog .palette, .inspector .palette { max-height: 250px; overflow: hidden auto; }
  .tile { display: grid; grid-template-columns: minmax(0, 1fr); padding: 3px; border-radius: 7px; background: var(--raised); touch-action: pan-y; }
  .tile:hover { background: var(--hover); }
  .tile[aria-pressed='true'] { background: #ffb45429; box-shadow: inset 0 0 0 1.5px var(--accent); }
  .picture { display: grid; place-items: center; height: 48px; overflow: hidden; }
  .picture > * { max-width: 100%; max-height: 48px; pointer-events: none; }
  .tile { align-content: start; }
  .caption { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; font-size: 11px; line-height: 1.2; white-space: normal; overflow-wrap: anywhere; }
  .carried { position: absolute; z-index: 5; top: 0; left: 0; padding: 3px 8px; border-radius: 6px; background: var(--accent); color: #261a06; }

  .choices { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1px; max-height: 60vh; overflow: hidden auto; }
  .choice { display: flex; align-items: center; justify-content: space-between; gap: 12px; padding: 5px 8px; border-radius: 5px; text-align: left; overflow-wrap: anywhere; }
  .choice > :first-child { flex: none; max-width: 100%; }
  button.choice:hover { background: var(--raised); }
  .choice[aria-current='true'] { background: #ffb45429; color: #ffd9a6; }
  .choice[data-undone] { color: var(--faint); }
  .problems .choice { border-left: 2px solid var(--warn); border-radius: 0 5px 5px 0; user-select: text; }
  .problems { gap: 6px; }
  .problems .lost { flex-direction: column; align-items: start; gap: 3px; }
  .remedy { color: var(--accent); font-weight: 650; }
  .uses { max-height: 220px; border-radius: 6px; background: var(--sunken-glaze); }
  .budget { gap: 10px; max-height: none; padding-block: 4px; }
  .budget section { display: grid; grid-template-columns: minmax(0, 1fr); }
  .budget .choice { padding-block: 3px; }
  .budget .label { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .budget .heading { font-weight: 600; }
  .budget .rest, .budget .choice:not(.heading) > .detail { color: var(--muted); }
  .meter { height: 4px; margin: 2px 8px 4px; border-radius: 2px; background: linear-gradient(90deg, currentColor max(var(--share), 2px), var(--raised) 0); color: var(--good); }
  .budget [data-tight] .meter, .bar [data-tight] { color: var(--warn); }
  .uses .choice > .label { flex: 0 1 auto; }
  .uses .choice > .detail { flex: none; max-width: 50%; }
`;
