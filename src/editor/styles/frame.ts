/** Where the bar, the drawer and the messages stand. */
export const frameStyles = /* css */ `
  .overlay {
    position: fixed; inset: 0; width: auto; height: auto; max-width: none; max-height: none; margin: 0; padding: 0;
    border: 0; background: none; overflow: clip; pointer-events: none;
    grid-template: 'bar bar bar' auto 'left work right' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  }
  .overlay:is(:popover-open, [open]) { display: grid; }
  .overlay::backdrop { display: none; }

  .cover { position: absolute; z-index: -1; pointer-events: auto; touch-action: none; }
  .cover > :is(.layer, canvas) { position: absolute; inset: 0; width: 100%; height: 100%; }
  .cover > canvas { transform: var(--magnified, none); transform-origin: 0 0; }
  [data-mode='playing'] :is(.cover:not(:has(> .in-play)), .cover > :not(.in-play), .rail) { display: none; }
  /* What is drawn during Play shows, and the pointer and the focus pass it by. */
  [data-mode='playing'] .cover { visibility: hidden; }
  .cover > .in-play { visibility: visible; pointer-events: none; }

  .bar {
    grid-area: bar; display: flex; align-items: center; gap: 6px; height: 40px; padding: 0 8px; overflow: auto hidden;
    border-bottom: 1px solid var(--line); background: var(--surface); box-shadow: 0 2px 14px #0006;
    pointer-events: auto; scrollbar-width: none;
  }
  .bar .button { height: 28px; background: none; color: var(--muted); }
  .bar .button:is(:hover, [aria-expanded='true']) { background: var(--raised); color: var(--text); }
  .bar .button[aria-pressed='true'] { background: #ffb45424; color: var(--accent); }
  .tabs, .group { display: flex; flex: none; gap: 2px; }
  .tabs { margin-right: auto; }
  .group + .group { padding-left: 6px; border-left: 1px solid var(--line); }
  .bar .level { max-width: 130px; color: var(--text); }
  .bar [data-count] { color: var(--warn); }
  .bar [data-count]::after { content: attr(data-count); }
  .bar [data-save] { min-width: 72px; }
  .bar .button[data-save='unsaved'] { background: var(--accent); color: #261a06; font-weight: 650; }
  .spark { width: 32px; stroke: var(--good); stroke-width: 1.1; }
  .figure { min-width: 36px; font-size: 11px; text-align: right; }
  .bar[data-saves~='spacing'] { gap: 3px; padding: 0 4px; }
  .bar[data-saves~='spacing'] .figure { display: none; }
  .bar[data-saves~='spacing'] .spark { width: 18px; }
  .bar[data-saves~='spacing'] .group { gap: 0; }
  .bar[data-saves~='spacing'] .group + .group { padding-left: 3px; }
  .bar[data-saves~='spacing'] .button { gap: 2px; padding: 0 4px; }
  .bar[data-saves~='icons'] .tabs .button:not([aria-pressed='true']) .icon { display: none; }
  .bar[data-saves~='rows'] { flex-wrap: wrap; height: auto; padding-block: 4px; }
  .bar[data-saves~='labels'] .tabs .button:not([aria-pressed='true']) span { display: none; }

  .body { min-height: 0; overflow: hidden auto; overscroll-behavior: contain; }
  .resizer { position: absolute; border-radius: 4px; touch-action: none; }
  .resizer:hover { background: #ffb45466; }

  .workspace { grid-area: work; position: relative; display: flex; flex-direction: column; gap: 6px; margin: 6px 0; }
  .drawer { position: relative; order: 1; display: flex; flex: none; flex-direction: column; height: var(--height, max(340px, 42%)); max-height: 92%; }
  .header { display: flex; flex: none; align-items: center; justify-content: space-between; gap: 8px; padding: 4px 6px 4px 12px; }
  .drawer > .body { position: relative; flex: 1; overflow: hidden; border-radius: 0 0 9px 9px; }
  .drawer > .resizer { inset: -4px 8px auto; height: 7px; cursor: ns-resize; }
  .drawer .actions > .button { flex: none; }
  .drawer .fold .icon { rotate: 90deg; }
  .drawer[data-open='false'] { height: auto; }
  .drawer[data-open='false'] .fold .icon { rotate: -90deg; }
  .drawer[data-open='false'] > :is(.body, .resizer) { display: none; }

  .messages { display: flex; flex: 1; flex-direction: column; align-items: center; gap: 6px; min-height: 0; padding-inline: min(46px, 12%); }
  .alerts { display: grid; gap: 6px; margin-bottom: auto; }
  .alert, .toast, .hint { display: flex; align-items: center; gap: 12px; max-width: min(680px, 100%); padding: 7px 12px; }
  .alert { margin: 0 8px; border-color: var(--warn); }
  .alert .actions { flex: none; }
  .hint { background: #1b1e29e6; color: #cdd2e2; pointer-events: none; }
  .hint .button { flex: none; margin: -3px -7px -3px 0; pointer-events: auto; }
  .toast { z-index: 4; overflow-wrap: anywhere; white-space: pre-line; animation: fade 0.4s 3.5s; cursor: pointer; }
  .toast[role='alert'] { border-color: var(--bad); background: #3a1d27; animation-delay: 12s; }
  .toast:hover { animation-play-state: paused; }
  @keyframes fade { to { opacity: 0; } }

  .menu { position: absolute; z-index: 2; width: 310px; max-height: calc(100% - 56px); overflow: hidden auto; padding-top: 8px; }
  .backdrop { position: absolute; z-index: 3; inset: 0; display: grid; place-items: center; background: #07080d99; pointer-events: auto; }
  .dialog { display: flex; flex-direction: column; width: min(420px, 94vw / var(--scale)); max-height: calc(90vh / var(--scale)); padding: 16px 6px 14px; }
  .dialog:has(.help) { width: min(980px, 94vw / var(--scale)); }
  .dialog > h2 { margin: 0 10px 8px; font-size: 15px; overflow-wrap: anywhere; }
  .answers { display: flex; justify-content: end; gap: 8px; margin: 8px 10px 0; }
  .answers .button { height: 30px; padding: 0 14px; }
  .answers .button:last-child { background: var(--accent); color: #261a06; font-weight: 650; }
  .help { columns: 270px; column-gap: 32px; }
  .help section { padding-bottom: 14px; break-inside: avoid; }
  .help h3 { margin-bottom: 4px; color: var(--accent); font-weight: 650; }
  .help section > div { display: flex; align-items: center; gap: 4px; min-height: 23px; }
  .help span { flex: 1; }
  kbd { padding: 1px 6px; border-radius: 4px; background: var(--raised); font: inherit; font-size: 11px; white-space: nowrap; }
`;
