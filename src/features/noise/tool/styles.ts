import type { Family } from '../graph/node-types';
import { card } from './board/faces';
import { frame } from './board/frames';

export const familyColors: Readonly<Record<Family, string>> = {
  Generate: '#62d6b0',
  Shape: '#79b4ff',
  Combine: '#f490c0',
  Warp: '#bd9dff',
  Organise: '#e3cf8f',
};

const families = /* @__PURE__ */ Object.entries(familyColors).map(
  ([name, color]) => `[data-family='${name}'] { --family: ${color}; }`,
);

export const noiseStyles = /* css */ `
  ${families.join('\n')}
  [data-family='Frame'] { --family: var(--muted); }

  .noise-drawer { position: absolute; inset: 0; display: flex; border-top: 1px solid var(--line); }
  .noise-stage { position: relative; flex: 1; contain: strict; }
  .noise-board {
    position: absolute; inset: 0; overflow: clip; touch-action: none; contain: strict;
    background-color: var(--sunken); background-image: radial-gradient(circle, #ffffff1c 1px, transparent 1.3px);
  }
  .noise-board .plane { position: absolute; transform-origin: 0 0; }
  .noise-board .wires { position: absolute; width: 1px; height: 1px; overflow: visible; fill: none; stroke-linecap: round; pointer-events: none; }
  .noise-board .above { z-index: 3; }
  .noise-board .wire { stroke: #7d86a6; stroke-width: max(2px, var(--pixel)); }
  .noise-board .wire[data-state='lit'] { stroke: #ffd9a6; }
  .noise-board .wire[data-state='split'] { stroke: var(--accent); stroke-width: 5; }
  .noise-board .wire[data-state='doomed'] { stroke: var(--bad); stroke-dasharray: 2 6; }
  .noise-board .loose { stroke: var(--accent); stroke-width: 2.5; }
  .noise-board .lasso { fill: #ffb45414; stroke: var(--accent); stroke-width: var(--pixel); }
  .noise-board .knife { stroke: var(--bad); stroke-width: calc(2 * var(--pixel)); stroke-linejoin: round; }
  .noise-advice { position: absolute; inset: 0; display: grid; place-items: center; color: var(--muted); pointer-events: none; }
  .noise-advice.warning { inset: auto auto 7px 7px; max-width: calc(100% - 165px); margin: 0; padding: 4px 9px; border-radius: 7px; background: #1b1e29eb; box-shadow: 0 0 0 1px var(--warn); color: var(--warn); }
  .noise-advice:empty { display: none; }

  .noise-typing { position: absolute; z-index: 4; padding: 0 6px; border-radius: 5px; background: var(--sunken); user-select: text; -webkit-user-select: text; }
  :is(.noise-trail, .noise-overview) { position: absolute; border-radius: 7px; background: #1b1e29eb; box-shadow: 0 0 0 1px #ffffff26, 0 3px 10px #0008; }
  .noise-trail { top: 7px; left: 7px; display: flex; align-items: center; max-width: calc(100% - 14px); height: 24px; padding: 0 2px; color: var(--muted); }
  .noise-trail .label { padding: 2px 6px; border-radius: 5px; }
  .noise-trail button:hover { background: var(--hover); color: var(--text); }
  .noise-trail b { color: var(--text); }
  .noise-trail .icon { width: 11px; }
  .noise-overview { right: 7px; bottom: 7px; overflow: clip; cursor: pointer; touch-action: none; }
  .noise-overview canvas { display: block; width: 100%; height: 100%; }
  .noise-overview .window { position: absolute; top: 0; left: 0; border: 1px solid var(--accent); border-radius: 2px; background: #ffb4541f; }

  .noise-board .frames { position: absolute; z-index: 0; }
  .noise-frame {
    position: absolute; border-radius: 10px; pointer-events: none;
    background: color-mix(in oklab, currentColor 12%, transparent); box-shadow: 0 0 0 max(1px, var(--pixel)) color-mix(in oklab, currentColor 45%, transparent);
  }
  .noise-frame[aria-selected='true'], [data-far='true'] .noise-frame[aria-selected='true'] .title { box-shadow: 0 0 0 max(2px, 1.5 * var(--pixel)) var(--accent); }
  .noise-frame > * { position: absolute; pointer-events: auto; }
  /* From afar a title grows upwards, so that it can still be read and held. */
  .noise-frame .title {
    --height: clamp(${frame.header}px, 15 * var(--pixel), 150px); top: calc(${frame.header}px - var(--height)); width: 100%; height: var(--height); padding: 0 12px;
    border-radius: 10px 10px 0 0; background: color-mix(in oklab, currentColor 30%, var(--sunken)); cursor: grab;
    -webkit-text-fill-color: var(--text); font-size: max(14px, var(--height) * 0.62 - 5px); font-weight: 650; line-height: var(--height);
  }
  .noise-frame .grip { --reach: calc(-4 * var(--pixel)); inset: var(--reach); }
  .noise-frame .grip[data-sides*='top'] { bottom: calc(100% + var(--reach) / 2); cursor: ns-resize; }
  .noise-frame .grip[data-sides*='bottom'] { top: calc(100% + var(--reach)); cursor: ns-resize; }
  .noise-frame .grip[data-sides*='left'] { right: calc(100% + var(--reach)); cursor: ew-resize; }
  .noise-frame .grip[data-sides*='right'] { left: calc(100% + var(--reach)); cursor: ew-resize; }
  .noise-frame .grip:is([data-sides='top left'], [data-sides='bottom right']) { cursor: nwse-resize; }
  .noise-frame .grip:is([data-sides='top right'], [data-sides='bottom left']) { cursor: nesw-resize; }

  .noise-card {
    position: absolute; border-radius: 7px; cursor: grab; background: #232736;
    box-shadow: 0 0 0 1px color-mix(in oklab, var(--family) 42%, var(--sunken)), 0 4px 10px #0008;
  }
  .noise-card[data-type='graph'] { box-shadow: 0 0 0 1px color-mix(in oklab, var(--family) 50%, var(--sunken)), 3px 3px 0 0 var(--sunken), 4px 4px 0 0 color-mix(in oklab, var(--family) 50%, var(--sunken)); }
  .noise-card[aria-selected='true'] { z-index: 2; box-shadow: 0 0 0 max(2px, 1.5 * var(--pixel)) var(--accent), 0 6px 20px #000a; }
  .noise-card[aria-invalid] { --family: var(--bad); }
  .noise-card .heading {
    display: flex; align-items: center; gap: 5px; height: ${card.header}px; padding: 0 5px 0 8px; border-radius: 7px 7px 0 0; font-weight: 650;
    background: color-mix(in oklab, var(--family) 36%, var(--surface));
  }
  .noise-menu .choice::before { content: ''; flex: none; width: 7px; height: 7px; border-radius: 2px; background: var(--family); }
  .noise-card .label { flex: 1; }
  .noise-card .alarm { display: flex; color: var(--bad); }
  .noise-card .badge { padding: 0 4px; border-radius: 4px; background: var(--accent); color: #261a06; font-size: 9px; font-weight: 800; line-height: 14px; }
  .noise-card[data-output='false'] .badge { background: var(--family); }
  .noise-card[data-output='false']:not([data-type='input']) .badge { display: none; }
  .noise-card .screen { position: relative; border-radius: 0 0 7px 7px; background: var(--sunken); }
  .noise-card .screen:has(+ .values) { margin-bottom: 3px; border-radius: 0; }
  .noise-card canvas { display: block; width: 100%; height: 100%; border-radius: inherit; }
  .noise-card .values { display: flex; gap: 2px; height: ${card.row}px; padding: 0 4px 2px; color: #c3c8da; font-size: 10px; line-height: ${card.row - 2}px; }
  .noise-card .values > .label { flex: 0 0 36px; padding-left: 5px; }
  .noise-card .field { display: flex; flex: 1; justify-content: center; gap: 4px; min-width: 0; padding: 0 5px; border-radius: 4px; background: #3a4056; cursor: ew-resize; }
  .noise-card .field:hover { background: #4a5270; }
  .noise-card .field:not(:only-child) { gap: 2px; padding: 0 2px; }
  .noise-card .field:not(:only-child) .label { flex: none; color: var(--muted); }
  .noise-card .number { overflow: hidden; color: #fff; text-overflow: ellipsis; white-space: nowrap; }
  .noise-card :is(.port, .range) { position: absolute; background: #11131bc4; font-size: 10px; line-height: 14px; white-space: nowrap; }
  .noise-card .range { right: 0; bottom: 0; padding: 0 5px; border-radius: 6px 0 0; color: #cdd2e2; font-size: 9px; line-height: 12px; }
  .noise-card .port { left: 0; display: flex; max-width: 110px; margin-top: -7px; padding: 0 6px 0 9px; border-radius: 0 7px 7px 0; }
  .noise-card :is(.port, .outlet)::before {
    content: ''; position: absolute; box-sizing: border-box; top: 1px; left: -6px; width: 12px; height: 12px; cursor: crosshair;
    border: 2px solid var(--sunken); border-radius: 50%; background: #cdd2e2;
  }
  .noise-card:not([data-type='graph']) .port[data-empty='true'] { color: var(--warn); }
  .noise-card .port[data-empty='true']::before { border-color: currentColor; background: var(--sunken); }
  .noise-card .outlet { position: absolute; right: -6px; width: 12px; height: 14px; margin-top: -7px; }
  .noise-card .outlet::before { left: 0; background: var(--family); }
  .noise-card :is(.port, .outlet):hover::before { scale: 1.3; }
  .noise-card[data-type='reroute'] { border-radius: 50%; background: #cdd2e2; }
  .noise-card[data-type='reroute'][data-output='true'] { background: var(--accent); }
  .noise-card[data-type='reroute'] .outlet { right: -12px; }
  .noise-card[data-type='reroute']:not(:hover) .outlet { opacity: 0; }
  .noise-board[data-far='true'] :is(.port, .range, .outlet, .values), .noise-board[data-tiny='true'] .noise-card .label { display: none; }
  .noise-board[data-far='true'] .screen { position: static; border-radius: 0; }
  /* Even a canvas's own clip adds to the sorting of layers, which each move of a card brings on. */
  .noise-board[data-far='true'] canvas { overflow: visible; }
  .noise-board[data-far='true'] .noise-card:not([aria-selected='true']) { box-shadow: none; }
  .noise-board[data-far='true'] .noise-card:not([data-type='reroute']) { background: #3a4056; }
  .noise-board[data-far='true'] .heading { background: color-mix(in oklab, var(--family) 70%, var(--surface)); }

  .menu[aria-label='Selected nodes'] { width: 170px; }
  .menu[aria-label='Selected nodes'] .button { justify-content: start; }
  .menu[aria-label='Selected nodes'] .button:not(:hover) { background: none; }
  .noise-menu {
    position: absolute; z-index: 4; display: flex; flex-direction: column; gap: 5px; width: 380px; max-height: calc(100% - 12px); padding: 6px;
    left: clamp(6px, var(--x), 100% - 386px); top: clamp(6px, var(--y) - 20px, 100% - 330px);
  }
  .noise-menu .search { flex: none; }
  .noise-menu .types { min-height: 0; max-height: 250px; overflow: hidden auto; }
  .noise-menu .columns { columns: 3; column-gap: 2px; }
  .noise-menu .choice > .label { flex: 0 1 auto; }
  .noise-menu .choice { justify-content: start; gap: 6px; padding: 2px 6px; cursor: pointer; white-space: nowrap; }
  .noise-menu .note { flex: none; padding: 4px 6px 1px; border-top: 1px solid var(--line); font-size: 11px; }

  .noise-preview { display: flex; flex: none; flex-direction: column; max-width: 40%; aspect-ratio: 0.78; border-left: 1px solid var(--line); }
  .noise-preview .screen { position: relative; flex: 1; background: #0a0b11; }
  .noise-preview .screen canvas { position: absolute; width: 100%; height: 100%; object-fit: cover; cursor: crosshair; touch-action: none; }
  .noise-preview [data-shape='sphere'] canvas { height: calc(100% - 28px); object-fit: contain; }
  .noise-preview .legend { position: absolute; inset: 6px 6px auto; display: flex; justify-content: space-between; gap: 6px; pointer-events: none; }
  .noise-preview .legend > :not(:empty) { padding: 2px 7px; border-radius: 5px; background: #11131bcc; font-size: 11px; }
  .noise-preview .legend output { flex: none; }
  .noise-preview .views { position: absolute; bottom: 6px; left: 50%; display: flex; padding: 2px; border-radius: 7px; background: #11131be6; translate: -50%; }
  .noise-preview .views .button { height: 20px; padding: 0 4px; border-radius: 5px; font-size: 11px; }
  .noise-preview .views .button:not([aria-pressed='true'], :hover) { background: none; }
  .noise-preview .views .button:last-child { margin-left: 6px; }
  .noise-preview .bars { position: relative; height: 28px; margin: 6px 8px 0; }
  .noise-preview .histogram { display: block; width: 100%; height: 100%; }
  .noise-preview .mark { position: absolute; inset-block: -2px 0; width: 2px; margin-left: -1px; background: #fff; }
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
