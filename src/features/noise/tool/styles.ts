import { card } from './board/layout';

export const noiseStyles = /* css */ `
  [data-family='Generate'] { --family: #62d6b0; }
  [data-family='Shape'] { --family: #79b4ff; }
  [data-family='Combine'] { --family: #f490c0; }
  [data-family='Warp'] { --family: #bd9dff; }

  .noise-drawer { position: absolute; inset: 0; display: flex; border-top: 1px solid var(--line); }
  .noise-board {
    position: relative; flex: 1; overflow: clip; touch-action: none; contain: strict;
    background-color: var(--sunken); background-image: radial-gradient(circle, #ffffff1c 1px, transparent 1.3px);
  }
  .noise-board .plane { position: absolute; transform-origin: 0 0; }
  .noise-board .wires { position: absolute; width: 1px; height: 1px; overflow: visible; fill: none; stroke-linecap: round; pointer-events: none; }
  .noise-board .above { z-index: 3; }
  .noise-board .wire { stroke: #7d86a6; stroke-width: 2; }
  .noise-board[data-far='true'] .wire { stroke-width: 6; }
  .noise-board .wire[data-state='lit'] { stroke: #ffd9a6; }
  .noise-board .wire[data-state='split'] { stroke: var(--accent); stroke-width: 5; }
  .noise-board .wire[data-state='doomed'] { stroke: var(--bad); stroke-dasharray: 2 6; }
  .noise-board .loose { stroke: var(--accent); stroke-width: 2.5; }
  .noise-board .lasso { fill: #ffb45414; stroke: var(--accent); }
  .noise-board .knife { stroke: var(--bad); stroke-width: 2; stroke-linejoin: round; }
  .noise-advice { position: absolute; inset: 0; display: grid; place-items: center; color: var(--muted); pointer-events: none; }

  .noise-card {
    position: absolute; width: ${card.width}px; height: ${card.height}px; border-radius: 8px; cursor: grab;
    background: color-mix(in oklab, var(--family) 20%, var(--surface));
    box-shadow: 0 0 0 1px color-mix(in oklab, var(--family) 42%, var(--sunken)), 0 5px 14px #0008;
  }
  .noise-card[aria-selected='true'] { z-index: 2; box-shadow: 0 0 0 2px var(--accent), 0 6px 20px #000a; }
  .noise-card[aria-invalid] { --family: var(--bad); }
  .noise-card .heading { display: flex; align-items: center; gap: 5px; height: ${card.header}px; padding: 0 5px 0 8px; font-weight: 650; }
  .noise-card .heading::before, .noise-menu .choice::before { content: ''; flex: none; width: 7px; height: 7px; border-radius: 2px; background: var(--family); }
  .noise-card .label { flex: 1; }
  .noise-card .alarm { display: flex; color: var(--bad); }
  .noise-card .badge { padding: 0 4px; border-radius: 4px; background: var(--accent); color: #261a06; font-size: 9px; font-weight: 800; line-height: 14px; }
  .noise-card[data-output='false'] .badge { display: none; }
  .noise-card canvas { display: block; width: 100%; height: ${card.height - card.header}px; border-radius: 0 0 8px 8px; background: var(--sunken); }
  .noise-card :is(.port, .range) { position: absolute; background: #11131bc4; font-size: 10px; line-height: 14px; white-space: nowrap; }
  .noise-card .range { right: 0; bottom: 0; padding: 0 5px; border-radius: 6px 0 8px; color: #cdd2e2; font-size: 9px; }
  .noise-card .port { left: 0; margin-top: -7px; padding: 0 6px 0 9px; border-radius: 0 7px 7px 0; }
  .noise-card :is(.port, .outlet)::before {
    content: ''; position: absolute; box-sizing: border-box; top: 1px; left: -6px; width: 12px; height: 12px; cursor: crosshair;
    border: 2px solid var(--sunken); border-radius: 50%; background: #cdd2e2;
  }
  .noise-card .port[data-empty='true'] { color: var(--warn); }
  .noise-card .port[data-empty='true']::before { border-color: var(--warn); background: var(--sunken); }
  .noise-card .outlet { position: absolute; top: ${(card.height + card.header) / 2 - 7}px; right: -6px; width: 12px; height: 14px; }
  .noise-card .outlet::before { left: 0; background: var(--family); }
  .noise-card :is(.port, .outlet):hover::before { scale: 1.3; }
  .noise-board[data-far='true'] :is(.port, .range) { display: none; }
  .noise-board[data-far='true'] [aria-selected='true'] { box-shadow: 0 0 0 10px var(--accent); }

  .noise-menu {
    position: absolute; z-index: 4; display: flex; flex-direction: column; gap: 5px; width: 360px; max-height: calc(100% - 12px); padding: 6px;
    left: clamp(6px, var(--x), 100% - 366px); top: clamp(6px, var(--y) - 20px, 100% - 306px);
  }
  .noise-menu .search { flex: none; }
  .noise-menu .types { columns: 3; column-gap: 2px; min-height: 0; overflow: auto; }
  .noise-menu .choice { justify-content: start; gap: 6px; padding: 3px 6px; cursor: pointer; white-space: nowrap; }
  .noise-menu .note { flex: none; padding: 4px 6px 1px; border-top: 1px solid var(--line); font-size: 11px; }

  .noise-preview { display: flex; flex: none; flex-direction: column; max-width: 40%; aspect-ratio: 0.82; border-left: 1px solid var(--line); }
  .noise-preview .screen { position: relative; flex: 1; background: #0a0b11; }
  .noise-preview .screen canvas { position: absolute; width: 100%; height: 100%; object-fit: cover; cursor: crosshair; touch-action: none; }
  .noise-preview [data-shape='sphere'] canvas { object-fit: contain; }
  .noise-preview .legend { position: absolute; inset: 6px 6px auto; display: flex; justify-content: space-between; gap: 6px; pointer-events: none; }
  .noise-preview .legend > :not(:empty) { padding: 2px 7px; border-radius: 5px; background: #11131bcc; font-size: 11px; }
  .noise-preview .histogram { flex: none; width: calc(100% - 16px); height: 28px; margin: 6px 8px 0; }
  .noise-preview .ends { display: flex; justify-content: space-between; padding: 2px 8px 5px; font-size: 11px; }
  .noise-preview .ends span { color: var(--muted); }

  .noise-points { position: relative; height: 150px; border-radius: 6px; background: var(--sunken); touch-action: none; overflow: clip; }
  .noise-points svg { width: 100%; height: 100%; fill: none; stroke: #79b4ff; stroke-width: 2; }
  .noise-points path { vector-effect: non-scaling-stroke; }
  .noise-points .grid { stroke: var(--line); stroke-width: 1; }
  .noise-points .point { position: absolute; width: 12px; height: 12px; margin: -6px; border: 2px solid var(--sunken); border-radius: 50%; background: var(--text); cursor: grab; }
  .noise-points .point[aria-current='true'] { box-shadow: 0 0 0 1px var(--muted); }
  .noise-points .point[data-highlighted='true'] { background: var(--accent); box-shadow: 0 0 0 2px #fff; }
  .noise-points .origin { top: 4px; left: 4px; }
  .noise-thumbnail { width: 100%; height: 54px; border-radius: 5px; background: var(--sunken); }
  .noise-progress { width: 100%; accent-color: var(--accent); }
`;
