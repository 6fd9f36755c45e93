export const styles = /* css */ `
  .hud-marks { position: absolute; inset: 0; overflow: hidden; contain: strict; pointer-events: none; }
  /* The world's icons and volumes would lie over the HUD. */
  .cover:has(> .layer > .hud-marks) > canvas { visibility: hidden; }
  .hud-marks > * { position: absolute; }
  .hud-marks [data-label]::after {
    content: attr(data-label); position: absolute; left: 50%; top: calc(100% + 7px); translate: -50%; padding: 1px 6px;
    border-radius: 4px; background: var(--surface); font-size: 11px; white-space: nowrap;
  }
  .hud-screen { outline: 1px solid #ffffff70; box-shadow: 0 0 0 2000vmax #0b0d14c4; }
  .hud-screen.hud-whole { box-shadow: 0 0 0 2000vmax #0f1118; }
  .hud-safe { outline: 1px dashed #ffffff59; }
  .hud-notch { border-radius: 12px; background: #000; }
  .hud-grid { background: linear-gradient(#ffffff1f 1px, #0000 0), linear-gradient(90deg, #ffffff1f 1px, #0000 0); }
  .hud-group { outline: 1px dotted #ffffff4d; }
  .hud-off { outline: 1.5px solid var(--bad); background: #ff7d8826; }
  .hud-overflow { outline: 1.5px dashed var(--bad); background: #ff7d8826; }
  .hud-hovered { outline: 1px solid var(--accent); }
  .hud-repeat { outline: 1px dashed #ffb45499; }
  .hud-selected { outline: 1.5px solid var(--accent); }
  .hud-marks .hud-selected::after { background: var(--accent); color: #261a06; }
  .hud-anchor { outline: 4px solid #5fd4ff; rotate: 45deg; }
  .hud-guide { outline: 0.5px solid #ff5fd2; }
  .hud-marquee { outline: 1px solid var(--accent); background: #ffb4541f; }
  .hud-marks > .hud-handle { box-sizing: content-box; margin: -5px; padding: 5px; pointer-events: auto; }
  .hud-handle::before { content: ''; position: absolute; inset: 1px; border: 1.5px solid var(--accent); border-radius: 2px; background: #fff; }
  .hud-marks > [data-handle='turn'] { transform: translateY(-20px); cursor: grab; }
  .hud-marks > [data-handle='turn']::before { inset: 0; border-radius: 50%; }
  .hud-marks > [data-handle='turn']::after { content: ''; position: absolute; left: 4.5px; top: 10px; width: 1px; height: 10px; background: var(--accent); pointer-events: none; }
  .hud-ruler { outline: 0.75px solid #ff5f6d; }
  .hud-thread, .hud-order { margin-left: -18px; }
  .hud-thread { outline: 1px solid #5fd4ffb3; transform-origin: 0 0; }
  .hud-marks :is(.hud-ruler, .hud-order, .hud-arrow)[data-label]::after { top: 50%; translate: -50% -50%; font-weight: 600; }
  .hud-marks .hud-ruler[data-label]::after { background: #d92b3f; color: #fff; }
  .hud-marks .hud-order[data-label]::after { border-radius: 9px; background: #5fd4ff; color: #06222e; }
  .hud-marks .hud-lost[data-label]::after { background: var(--bad); }
  .hud-marks .hud-arrow[data-label]::after { outline: 1px solid #5fd4ff; color: #5fd4ff; }
`;
