/** Tweakpane in the editor's theme. */
export const paneStyles = /* css */ `
  .pane {
    --tp-base-background-color: var(--surface);
    --tp-base-shadow-color: transparent;
    --tp-base-font-family: Inter, system-ui, sans-serif;
    --tp-blade-border-radius: 5px;
    --tp-blade-horizontal-padding: 6px;
    --tp-blade-value-width: 62%;
    --tp-button-background-color: var(--raised);
    --tp-button-background-color-hover: var(--hover);
    --tp-button-background-color-focus: var(--hover);
    --tp-button-background-color-active: var(--hover);
    --tp-button-foreground-color: var(--text);
    --tp-container-background-color: transparent;
    --tp-container-background-color-hover: #ffffff0a;
    --tp-container-background-color-focus: transparent;
    --tp-container-background-color-active: #ffffff14;
    --tp-container-foreground-color: var(--text);
    --tp-container-horizontal-padding: 10px;
    --tp-container-unit-size: 23px;
    --tp-container-vertical-padding: 0px;
    --tp-input-background-color: var(--sunken);
    --tp-input-background-color-hover: #0b0c12;
    --tp-input-background-color-focus: #0b0c12;
    --tp-input-background-color-active: #0b0c12;
    --tp-input-foreground-color: var(--text);
    --tp-label-foreground-color: #b9bfd2;
    --tp-monitor-background-color: var(--sunken);
    --tp-monitor-foreground-color: var(--good);
  }
  .tp-rotv { font-size: 12px; line-height: 1.35; background: none; }
  .tp-rotv_c, .tp-fldv_c { display: flex; flex-direction: column; gap: 5px; padding-left: 0; }
  :is(.tp-rotv_c, .tp-fldv_c) > * { flex: none; margin: 0 !important; }
  .tp-rotv_c, .tp-fldv-expanded > .tp-fldv_c { padding-bottom: 5px !important; }
  .tp-rotv_c { padding-bottom: 10px !important; }
  .tp-fldv_c, .tp-colv_p, .tp-p2dv_p { transition-duration: 1ms !important; transition-delay: 0s !important; }
  .tp-fldv_b { height: 30px; line-height: 29px; border-top: 1px solid var(--line); border-radius: 0 !important; font-weight: 650; }
  .tp-fldv_t, .tp-lblv_l { padding-left: 2px; }
  .tp-fldv:not(.bare) .tp-fldv:not(.bare) { margin-left: 12px !important; border-left: 1px solid var(--line); }
  .tp-fldv:not(.bare) .tp-fldv > .tp-fldv_b { height: 24px; line-height: 24px; border: 0; color: var(--muted); }
  .tp-fldv_m {
    width: 7px; height: 7px; right: 15px; border: solid var(--muted); border-width: 0 1.5px 1.5px 0; border-radius: 0;
    background: none; opacity: 1; transform: rotate(-45deg);
  }
  .tp-fldv.tp-fldv-expanded > .tp-fldv_b > .tp-fldv_m { transform: translateY(-2px) rotate(45deg); }
  .tp-fldv_i, .bare > .tp-fldv_b { display: none; }
  .bare:not(.tp-v-hidden), .bare > .tp-fldv_c { display: contents; }

  .slot { padding: 0 10px; }
  .slot > .tp-lblv { padding: 0; }
  .tp-lblv { position: relative; }
  .tp-lblv_l { padding-right: 18px; hyphens: manual; text-overflow: ellipsis; }
  .tp-lblv:has(.tp-colv-expanded, .tp-p2dv-expanded) > .tp-lblv_l { align-self: start; padding-top: 3px; }
  .tp-rotv .tp-lblv.tp-v-disabled { pointer-events: auto; }
  .tp-v-disabled > .tp-lblv_v { pointer-events: none; }
  .tp-txtv.tp-txtv-num .tp-txtv_i { padding: 0 5px 0 2px; }
  .tp-txtv-num > .tp-txtv_i:not(:focus), .tp-lblv:has(> .tp-lblv_v > :is(.tp-txtv-num, .tp-sldtxtv)) > .tp-lblv_l { cursor: ew-resize; }
  /* A lone number has no slider, so it gets a grip that is easy to see and to catch. */
  .tp-lblv_v > .tp-txtv-num .tp-txtv_k { left: 0; width: 40px; cursor: ew-resize; }
  .tp-lblv_v > .tp-txtv-num:not(.tp-txtv-drg) .tp-txtv_k::before {
    content: '◂ ▸'; inset: 0; width: auto; height: auto; margin: 0; background: none; color: var(--text);
    line-height: var(--cnt-usz); text-align: center; opacity: 0.5;
  }
  .tp-sldtxtv_t { flex: 0 0 58px; }
  .tp-lstv_s, .tp-radv_b { font-weight: 500; }
  .tp-sldv_t::before, .tp-rslv_t::before { height: 3px; background-color: var(--hover); }
  .tp-sldv_k::before, .tp-rslv_b::before { height: 3px; background-color: var(--accent); }
  .tp-sldv_t .tp-sldv_k::after, .tp-sldv_t:is(:hover, :focus, :active) .tp-sldv_k::after, .tp-rslv_k, .tp-rslv_k:is(:hover, :focus) {
    border-radius: 6px; background-color: var(--text);
  }
  .tp-sldv_t.tp-sldv_t:focus-visible { outline: none !important; }
  .tp-sldv_t:focus-visible .tp-sldv_k::after { box-shadow: 0 0 0 2px var(--surface), 0 0 0 4px var(--accent); }
  .tp-colpv_a { margin-top: 6px; padding-top: 6px; }
  .tp-ckbv_w { box-shadow: inset 0 0 0 1px #fff2; }
  .tp-ckbv_w svg path { stroke: var(--accent); }
  .tp-ckbv_i:indeterminate + .tp-ckbv_w { background: linear-gradient(var(--accent) 0 0) center / 10px 2px no-repeat, var(--sunken); }
  [data-mixed] :is(.tp-sldv_k, .tp-rslv_b, .tp-rslv_k) { opacity: 0.3; }
  .tp-ckbv_i:indeterminate + .tp-ckbv_w svg { visibility: hidden; }
  [data-mixed] .tp-colswv_sw { mask: linear-gradient(135deg, #000 50%, #0000 50%); }
  .tp-radv_b { opacity: 1; color: var(--muted); }
  .tp-radv_i:checked + .tp-radv_b { background-color: #ffb4542e; color: var(--accent); }

  /* Its curve takes the panel's whole width, and its four numbers say what the line of CSS above them would. */
  .easing { position: relative; }
  .easing .tp-cbzv_h { display: none; }
  .easing .tp-cbzv_p { height: auto !important; }
  .easing > .origin { right: 8px; top: 8px; }
  .tp-cbzgv_l { stroke: var(--accent); stroke-width: 2px; }

  .origin { position: absolute; top: 3px; right: calc(62% + 1px); z-index: 1; display: grid; place-items: center; width: 17px; height: 17px; border-radius: 5px; color: var(--accent); }
  .origin:hover { background: var(--raised); }
  .origin .icon { width: 12px; height: 12px; stroke-width: 1.8; }
  .origin[data-layer='draft'] + .tp-lblv_l { color: var(--accent); }
  .origin[data-layer='draft'][data-contested] { box-shadow: inset 0 0 0 1px #c3a6ff; }
  .origin[data-layer='mod'] + .tp-lblv_l { color: #c3a6ff; }
  .origin[data-layer='mod'] .icon { width: 7px; height: 7px; border-radius: 50%; background: #c3a6ff; stroke: none; }
`;
