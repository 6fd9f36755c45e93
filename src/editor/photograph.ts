import type { Emitter } from '../plumbing/events';
import { el } from './dom';
import type { EditorEvents } from './events';
import type { Redraw } from './redraw';

export interface PhotographNeeds {
  readonly events: Emitter<EditorEvents>;
  readonly redraw: Redraw;
}

/** A WebGL or WebGPU canvas is blank once it has been shown, so it is copied within the frame that draws it. */
export async function photograph(canvas: HTMLElement, { events, redraw }: PhotographNeeds): Promise<HTMLCanvasElement> {
  if (!(canvas instanceof HTMLCanvasElement)) throw new Error('The game isn’t drawn on a canvas that can be read.');
  // This goes on once the game's own callback has returned, and so after its render.
  await new Promise<void>((resolve) => {
    const stop = events.on('frame', () => {
      stop();
      resolve();
    });
    redraw.requestFrame();
  });
  const copy = Object.assign(el('canvas'), { width: canvas.width, height: canvas.height });
  copy.getContext('2d', { willReadFrequently: true })?.drawImage(canvas, 0, 0);
  return copy;
}
