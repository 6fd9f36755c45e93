import type { HudScreen } from '../layout/placement';
import type { ScreenPoint } from '../state/points';
import type { Controls } from './controls';
import { type Hit, hitAt, nothing } from './hit';
import type { Listen } from './listen';
import type { Menu } from './menu';
import { type Press, startPress } from './presses';
import type { InputTarget } from './target';

/** The events that a browser derives from a press. A game may listen for any of them. */
const mouseEventsAfterPointer = ['mousedown', 'mouseup', 'click', 'dblclick', 'auxclick', 'touchstart'] as const;

export interface PointerNeeds {
  readonly listen: Listen;
  readonly hud: InputTarget;
  readonly menu: Menu;
  readonly controls: Controls;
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
export function listenToPointer(needs: PointerNeeds): () => void {
  const { listen, hud, menu, controls, canvas } = needs;
  /** By pointer, the presses that the game didn't get. */
  const presses = new Map<number, Press | undefined>();
  let blocksMouseEvents = false;
  let gameCursor: string | undefined;

  function locate({ clientX, clientY }: MouseEvent): ScreenPoint {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const screen = needs.screen();
    return { x: ((clientX - left) * screen.width) / width, y: ((clientY - top) * screen.height) / height };
  }

  const isOnCanvas = (event: Event) => [canvas, needs.target()].some((each) => each === event.composedPath()[0]);

  function hit(event: MouseEvent): Hit {
    if (!hud.isLive || canvas.ownerDocument.pointerLockElement || !isOnCanvas(event)) return nothing;
    const { x, y } = locate(event);
    const found = hitAt(hud, controls, x, y);
    const { open } = hud.touched;
    // While a dropdown is open, a press anywhere else only closes it.
    return open?.optionList && found.control !== open ? { isTaken: true } : found;
  }

  function hover({ control, option }: Hit = nothing) {
    const { open, hovered } = hud.touched;
    hud.touch({ hovered: control });
    if (control && option !== undefined) controls.highlight(control, option);
    else if (!open && hovered && hud.touched.option?.of === hovered) hud.touch({ option: undefined });
    if (control && !open) menu.focus(control);
    const { style } = needs.target();
    if (control) gameCursor ??= style.cursor;
    const cursor = control?.element.type === 'input' ? 'text' : 'pointer';
    if (gameCursor !== undefined) style.cursor = control ? cursor : gameCursor;
    if (!control) gameCursor = undefined;
  }

  function press(event: PointerEvent) {
    const found = hit(event);
    if (isOnCanvas(event) && found.control !== hud.touched.open) controls.close();
    blocksMouseEvents = found.isTaken;
    if (!found.isTaken) return;
    event.stopImmediatePropagation();
    hover(found);
    const isMouse = event.pointerType === 'mouse';
    presses.set(
      event.pointerId,
      event.button === 0 ? startPress(hud, controls, found, locate(event), isMouse) : undefined,
    );
  }

  function release(event: PointerEvent) {
    const pressed = presses.get(event.pointerId);
    if (!presses.delete(event.pointerId)) return;
    event.stopImmediatePropagation();
    hud.touch({ pressed: undefined });
    pressed?.end(locate(event), event.type === 'pointerup' ? hit(event) : undefined);
    hover(event.pointerType === 'touch' ? nothing : hit(event));
  }

  function move(event: PointerEvent) {
    const pressed = presses.get(event.pointerId);
    pressed?.move(locate(event));
    // Rows pass under a pointer that is scrolling them.
    hover(pressed && !hud.touched.pressed ? nothing : hit(event));
  }

  function wheel(event: WheelEvent) {
    const { scroller } = event.ctrlKey ? nothing : hit(event);
    if (!scroller) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // Firefox reports a wheel in lines only if the mode is read first.
    const { deltaMode, deltaX, deltaY } = event;
    scroller.scrollTo(scroller.offset + (scroller.axis ? deltaY : deltaX || deltaY) * (deltaMode ? 32 : 1));
    hud.scrolled();
    hover(hit(event));
  }

  function block(event: Event) {
    if (!blocksMouseEvents || !isOnCanvas(event)) return;
    event.stopImmediatePropagation();
    // It would take the keys from a text field: after a touch, even from one that has just been opened.
    if (event.type === 'mousedown' && hud.touched.open) event.preventDefault();
  }

  const early = { capture: true };
  listen('pointerdown', press, early);
  listen('pointermove', move, early);
  listen('pointerup', release, early);
  listen('pointercancel', release, early);
  listen('pointerout', (event) => event.relatedTarget || hover(), early);
  listen('wheel', wheel, { ...early, passive: false });
  for (const name of mouseEventsAfterPointer) listen(name, block, early);
  return () => hover();
}
