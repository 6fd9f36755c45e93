import { isControl, runOf } from '../kind';
import { contains, type HudScreen, spanOf } from '../layout/placement';
import { isEnabled, valueAtFraction } from '../state/values';
import type { ShownElement } from '../view/hud-view';
import type { Listen } from './listen';
import type { Menu } from './menu';
import { activate, type InputTarget } from './target';

/** The events that a browser derives from a press. A game may listen for any of them. */
const mouseEventsAfterPointer = ['mousedown', 'mouseup', 'click', 'dblclick', 'auxclick', 'touchstart'] as const;

interface Surface {
  /** What the HUD is drawn on. */
  readonly canvas: HTMLElement;
  /** What the pointer lands on. With stacked canvases it is the lower one. */
  target(): HTMLElement;
  screen(): HudScreen;
}

/**
 * Works the controls by mouse, pen and touch. It listens at the window, ahead of PixiJS's own events, since those
 * can't keep a press from the game's listeners. Returns what puts the game's cursor back.
 */
export function listenToPointer(listen: Listen, surface: Surface, hud: InputTarget, menu: Menu): () => void {
  /** By pointer, the presses that the game didn't get, and the control that each is on. */
  const presses = new Map<number, ShownElement | undefined>();
  let blocksMouseEvents = false;
  let gameCursor: string | undefined;

  function locate({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { left, top, width, height } = surface.canvas.getBoundingClientRect();
    const screen = surface.screen();
    return [((clientX - left) * screen.width) / width, ((clientY - top) * screen.height) / height];
  }

  const isOnCanvas = (event: Event) =>
    [surface.canvas, surface.target()].some((each) => each === event.composedPath()[0]);

  /** The control under the pointer, and whether the HUD takes a press there. */
  function hit(event: PointerEvent): { control?: ShownElement; isTaken: boolean } {
    if (!hud.isLive || surface.canvas.ownerDocument.pointerLockElement || !isOnCanvas(event)) return { isTaken: false };
    const [x, y] = locate(event);
    for (const { scene, elements } of hud.scenes().toReversed()) {
      const top = elements.findLast(
        ({ element, place }) => (isControl(element) || element.type === 'slot') && contains(place, x, y),
      );
      if (top && isControl(top.element))
        return { control: isEnabled(top.element, hud.read) ? top : undefined, isTaken: true };
      if (scene.modal) return { isTaken: !top };
    }
    return { isTaken: false };
  }

  function slide(event: PointerEvent) {
    const { element, place } = presses.get(event.pointerId) ?? {};
    if (element?.type !== 'slider' || !element.value || !place) return;
    const { axis, isReversed } = runOf(element);
    const { start, length } = spanOf(place, axis);
    const knob = axis ? place.width : place.height;
    const fraction = (locate(event)[axis] - start - knob / 2) / Math.max(length - knob, 1);
    hud.change(element.value, valueAtFraction(element, isReversed ? 1 - fraction : fraction));
  }

  function hover(control?: ShownElement) {
    hud.touch({ hovered: control?.id });
    if (control) menu.focus(control.id);
    const { style } = surface.target();
    if (control) gameCursor ??= style.cursor;
    if (gameCursor !== undefined) style.cursor = control ? 'pointer' : gameCursor;
    if (!control) gameCursor = undefined;
  }

  function press(event: PointerEvent) {
    const { control, isTaken } = hit(event);
    blocksMouseEvents = isTaken;
    if (!isTaken) return;
    event.stopImmediatePropagation();
    presses.set(event.pointerId, event.button === 0 ? control : undefined);
    hover(control);
    hud.touch({ pressed: presses.get(event.pointerId)?.id });
    slide(event);
  }

  function release(event: PointerEvent) {
    const pressed = presses.get(event.pointerId);
    if (!presses.delete(event.pointerId)) return;
    event.stopImmediatePropagation();
    const isOn = pressed?.element.type === 'slider' || hit(event).control?.id === pressed?.id;
    hud.touch({ pressed: undefined });
    if (pressed && isOn && event.type === 'pointerup') activate(hud, pressed.element);
    hover(event.pointerType === 'touch' ? undefined : hit(event).control);
  }

  function move(event: PointerEvent) {
    hover(hit(event).control);
    slide(event);
  }

  const early = { capture: true };
  listen('pointerdown', press, early);
  listen('pointermove', move, early);
  listen('pointerup', release, early);
  listen('pointercancel', release, early);
  listen('pointerout', (event) => event.relatedTarget || hover(), early);
  for (const name of mouseEventsAfterPointer) {
    listen(name, (event) => blocksMouseEvents && isOnCanvas(event) && event.stopImmediatePropagation(), early);
  }
  return () => hover();
}
