import type { Emitter } from '../../plumbing/events';
import { el, icon, setText } from '../dom';
import type { EditorEvents } from '../events';
import type { Redraw } from '../redraw';
import type { Widget } from '../widget';
import type { Menus } from './menus';

const frames = 32;

export interface FrameMenuNeeds {
  readonly menus: Menus;
  readonly events: Emitter<EditorEvents>;
  readonly redraw: Redraw;
}

/** The frame time: a small graph in the bar, and a larger one in its menu. */
export function createFrameMenu({ menus, events, redraw }: FrameMenuNeeds): Widget {
  const times: number[] = [];
  const latest = () => times.at(-1) ?? 0;
  const button = menus.createButton({ label: 'Frame time', icon: 'M0 0' }, (panel) => {
    panel.graph('Frame time, ms', latest, { max: 50 });
    panel.readout('Slowest lately', () => `${Math.max(0, ...times).toFixed(1)} ms`);
  });
  const graph = icon('');
  const figure = el('span', 'figure');
  graph.setAttribute('viewBox', `0 0 ${frames} 16`);
  graph.classList.add('spark');
  button.element.replaceChildren(graph, figure);

  // The game's own `seconds` is often capped, which would hide exactly the slow frames.
  let last: number | undefined;
  events.on('capture', () => {
    last = undefined;
  });
  events.on('frame', () => {
    const now = performance.now();
    if (last !== undefined && times.push(now - last) > frames) times.shift();
    last = now;
    const points = times.map((time, x) => `${x ? 'L' : 'M'}${x} ${(15 - Math.min(time / 50, 1) * 14).toFixed(1)}`);
    graph.firstElementChild?.setAttribute('d', points.join(''));
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    if (redraw.frame % 15 === 2 || times.length === 1) setText(figure, mean < 1000 ? `${mean.toFixed(0)} ms` : 'idle');
  });
  return button;
}
