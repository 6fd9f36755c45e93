export const styles = /* css */ `
  .type-badge { display: grid; place-items: center; width: 36px; height: 36px; border-radius: 50%; color: #0b0d14; font-size: 16px; font-weight: 700; }
  .type-badge .icon { width: 22px; height: 22px; }

  .reference { display: flex; align-items: center; gap: 4px; }
  .reference > .detail { flex: 1; padding-left: 4px; }
  .reference > .button { flex: none; min-width: 23px; height: 23px; padding: 0; }
  .reference > .chooser { display: flex; flex: 1; align-items: center; min-width: 0; height: 23px; padding: 0 6px; border-radius: 5px; background: var(--sunken); }
  .reference > .chooser:hover { background: #0b0c12; }
  .chooser[data-look='empty'] { color: var(--faint); }
  .chooser[data-look='missing'] { color: var(--warn); }
  .slot:has(> .item-buttons) { position: relative; z-index: 1; height: 0; margin-bottom: -5px !important; }
  .slot:has(> .item-buttons) + * .tp-lblv_l { padding-left: 12px; color: var(--faint); }
  .item-buttons { position: absolute; top: 2px; right: calc(62% + 3px); display: flex; }
  .item-buttons > .button { min-width: 19px; height: 19px; padding: 0; background: none; color: var(--muted); }
  .item-buttons > .button:hover { background: var(--raised); color: var(--text); }
  .item-buttons .icon { width: 12px; height: 12px; }

  .wires-heading { color: var(--muted); font-size: 11px; }
  .wire-row { display: flex; align-items: center; gap: 2px; padding-right: 4px; border-radius: 6px; background: var(--sunken); }
  .wire-row:has(.wire:hover) { background: #0b0c12; }
  .wire-row > .origin { position: static; flex: none; }
  .wire-row > .button { flex: none; min-width: 22px; height: 22px; padding: 0; background: none; color: var(--muted); }
  .wire-row > .button:hover { background: var(--raised); color: var(--text); }
  .wire-row .icon { width: 13px; height: 13px; }
  .wire { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); gap: 1px; min-width: 0; padding: 5px 4px 5px 8px; border-radius: 6px; text-align: left; }
  .wire > span { display: flex; align-items: center; gap: 4px; }
  .wire .when { justify-content: space-between; color: var(--muted); }
  .wire .detail { flex: none; }
  .wire .deed .icon { margin-left: -3px; color: var(--accent); }
  .wire[data-broken] .deed { color: var(--bad); }
  .connect > .button { background: var(--accent); color: #261a06; font-weight: 650; }
  .connect > .button:hover { background: #ffc577; }
`;
