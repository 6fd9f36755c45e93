import type { Scope } from '../../plumbing/scope';
import type { Overlay } from '../overlay';

export interface PointerRoutingNeeds {
  readonly overlay: Overlay;
  readonly scope: Scope;
  readonly canvas: HTMLElement;
}

const presses = ['pointerdown', 'mousedown', 'touchstart', 'click', 'dblclick', 'auxclick', 'contextmenu'] as const;

/** Keeps presses from the game and lets releases through, so that nothing in it is left held down. */
export function routePointer({ overlay, scope, canvas }: PointerRoutingNeeds): void {
  const stop = (event: Event) => event.stopPropagation();
  for (const name of [...presses, 'pointermove', 'touchmove', 'wheel', 'keypress'] as const) {
    scope.listen(overlay.host, name, stop, { passive: true });
  }
  // Tweakpane follows a drag from the document.
  scope.listen(overlay.host, 'mousemove', (event) => event.buttons === 0 && stop(event));

  // A button that went down on the canvas now comes up on the overlay, where the canvas wouldn't hear it.
  let isOurs = false;
  scope.listen(overlay.host, 'pointerdown', () => (isOurs = true), { capture: true });
  scope.listen(overlay.host, 'pointerup', (event) => {
    if (isOurs) isOurs = false;
    else {
      const release = { button: event.button, pointerId: event.pointerId, pointerType: event.pointerType };
      canvas.dispatchEvent(new PointerEvent('pointerup', release));
      canvas.dispatchEvent(new MouseEvent('mouseup', release));
    }
  });
}
