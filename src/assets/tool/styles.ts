export const styles = /* css */ `
  .drawer:has(.art-drawer) { height: var(--height, 264px); }
  .drawer[data-open='false']:has(.art-drawer) { height: auto; }
  .art-drawer {
    position: absolute; inset: 0; display: grid; gap: 0 6px; padding: 0 0 0 8px;
    grid-template: 'finding grid' auto 'folders grid' minmax(0, 1fr) 'progress progress' auto / clamp(116px, 22%, 190px) minmax(0, 1fr);
  }
  .art-finding { grid-area: finding; display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; padding-bottom: 4px; }
  .drawer .art-finding .actions { flex-wrap: nowrap; }
  .drawer .art-finding .actions > .button { flex: 1; }
  .art-folders { grid-area: folders; display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 1px; padding-bottom: 6px; overflow: hidden auto; }
  .art-folders .choice { gap: 6px; padding-block: 4px; }
  .art-folders .choice > .label { flex: 0 1 auto; }
  .art-folders .choice > .detail { flex: none; }

  .art-progress { grid-area: progress; display: flex; align-items: center; gap: 10px; padding: 6px 8px 6px 4px; }
  .art-progress progress { flex: 0 0 35%; height: 8px; accent-color: var(--accent); }
  .art-progress .label { flex: 1; color: var(--muted); }

  .art-grid { grid-area: grid; padding: 0 8px 8px 0; overflow: hidden auto; }
  .art-grid > .note:not(:empty) { padding: 28px 16px; text-align: center; }
  .art-grid > .tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(92px, 1fr)); gap: 5px; }
  .tile.art { position: relative; padding: 4px 5px 5px; cursor: grab; touch-action: pan-y; }
  .tile.art .picture { height: 66px; color: var(--muted); }
  .tile.art .picture > * { max-height: 64px; }
  .tile.art .picture > .icon { width: 26px; height: 26px; stroke-width: 1; }
  .tile.art .detail { min-height: 14px; font-size: 10px; }
  .tile.art[aria-pressed='true'] .detail { color: #e3c9a5; }
  .tile.art[data-state='failed'] :is(.picture, .detail) { color: var(--warn); }
  .tile.art .count:not(:empty) {
    position: absolute; top: 4px; right: 4px; min-width: 16px; padding: 0 4px; border-radius: 8px;
    background: var(--sunken); color: var(--good); font-size: 10px; line-height: 16px;
  }
  .checkered { border-radius: 4px; background: repeating-conic-gradient(#565c70 0 25%, #444a5c 0 50%) 0 0 / 12px 12px; }
  .sample { color: var(--text); font-size: 40px; font-weight: 400; line-height: 1.2; }
  .art-preview { display: grid; place-items: center; height: 136px; border-radius: 7px; background: var(--sunken-glaze); color: var(--muted); }
  .art-preview > .icon { width: 40px; height: 40px; stroke-width: 0.8; }
  .art-preview > .sample { font-size: 80px; }

  .carried.art { display: grid; max-width: 240px; padding: 5px 9px; background: var(--raised); color: var(--muted); box-shadow: 0 4px 14px #0008; }
  .carried.art b { color: var(--text); font-weight: 650; }
  .carried.art[data-fits='true'] { background: var(--accent); }
  .carried.art[data-fits='true'], .carried.art[data-fits='true'] b { color: #261a06; }
`;
