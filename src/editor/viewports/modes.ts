import type { Command } from '../command';
import { type Drag, followDrag } from '../dom';
import type { ViewportNeeds } from '../tools/viewport-slot';
import type { DotLook } from './types';

/** These three are each viewport's `DotDrag`, `Mode` and `Dot`, for its own kind of pointer. */
export interface PointerDrag<Pointer> {
  move(pointer: Pointer): void;
  release(pointer: Pointer): void;
  abort(): void;
}

export interface PointerMode<Pointer> {
  hint(): string;
  click(pointer: Pointer): void;
  doubleClick?(pointer: Pointer): void;
  drag?(from: Pointer): PointerDrag<Pointer> | undefined;
  end?(): void;
}

export interface PointerDot<Pointer> extends DotLook {
  drag?(from: Pointer): PointerDrag<Pointer>;
}

export interface ModesNeeds<Pointer>
  extends Pick<ViewportNeeds, 'scope' | 'overlay' | 'gameEvents' | 'feedback' | 'redraw'> {
  pointerAt(event: MouseEvent): Pointer;
  /** In place of `pointerAt` in a mode's drag, where there is more to tell. */
  draggedAt?(event: PointerEvent): Pointer;
}

/** Gives presses to a tool: to its mode, or to a dot that it drew as a handle. */
export class Modes<Pointer> {
  mode?: PointerMode<Pointer>;
  #drag?: PointerDrag<Pointer>;

  constructor(private readonly needs: ModesNeeds<Pointer>) {
    const { scope, overlay, gameEvents, feedback, pointerAt } = needs;
    scope.listen(overlay.cover, 'dblclick', (event) => {
      feedback.attempt(() => this.mode?.doubleClick?.(pointerAt(event)));
    });
    scope.onDispose(gameEvents.on('level', () => this.set(undefined)));
  }

  /** Adds the command that ends a mode, and shows it beside the mode's hint. */
  offerDone(needs: Pick<ViewportNeeds, 'keymap' | 'hints' | 'createButton'>, showsHint = () => true): void {
    const done: Command = {
      name: 'done',
      label: 'Done',
      keys: ['Escape', 'Enter'],
      when: () => Boolean(this.mode),
      run: () => this.set(undefined),
    };
    needs.keymap.add(done, { label: 'Selection' });
    needs.hints.unshift({ text: () => showsHint() && this.mode?.hint(), button: needs.createButton(done) });
  }

  set(mode: PointerMode<Pointer> | undefined): void {
    const last = this.mode;
    if (mode === last) return;
    this.mode = mode;
    this.#takeDrag()?.abort();
    last?.end?.();
    this.needs.overlay.cover.style.cursor = mode ? 'crosshair' : '';
    this.needs.redraw.invalidate();
  }

  /** Follows a press of the left button if it is a tool's. Returns whether it is. */
  takes(press: PointerEvent, dot: PointerDot<Pointer> | undefined): boolean {
    const { overlay, feedback, pointerAt } = this.needs;
    const { mode } = this;
    const pointer = pointerAt(press);
    const follow = (drag: Drag) => followDrag(overlay.cover, press, drag);
    const attempting = (job: () => void) => () => void feedback.attempt(job);
    if (dot?.drag && (!mode || dot.inMode)) follow(this.#handle(dot.drag(pointer), dot));
    else if (dot?.click) follow({ click: attempting(dot.click) });
    else if (mode?.drag) feedback.attempt(() => this.#dragInMode(mode, press));
    else if (mode) {
      const serve = attempting(() => mode.click(pointer));
      follow({ click: serve, drop: serve });
    } else return false;
    return true;
  }

  #dragInMode(mode: PointerMode<Pointer>, press: PointerEvent): void {
    const { overlay, pointerAt, draggedAt = pointerAt } = this.needs;
    const release = (event: PointerEvent) => this.#attempt(() => this.#takeDrag()?.release(draggedAt(event)));
    this.#takeDrag()?.abort();
    this.#drag = mode.drag?.(draggedAt(press));
    followDrag(overlay.cover, press, {
      move: (event) => this.#attempt(() => this.#drag?.move(draggedAt(event))),
      drop: release,
      click: release,
      abort: () => this.#attempt(() => this.#takeDrag()?.abort()),
    });
  }

  #handle(drag: PointerDrag<Pointer>, { click }: DotLook): Drag {
    const { pointerAt } = this.needs;
    return {
      move: (event) => this.#attempt(() => drag.move(pointerAt(event))),
      drop: (event) => this.#attempt(() => drag.release(pointerAt(event))),
      abort: () => this.#attempt(() => drag.abort()),
      click: () =>
        this.#attempt(() => {
          drag.abort();
          click?.();
        }),
    };
  }

  #takeDrag(): PointerDrag<Pointer> | undefined {
    const drag = this.#drag;
    this.#drag = undefined;
    return drag;
  }

  #attempt(job: () => void): void {
    this.needs.feedback.attempt(job);
    this.needs.redraw.invalidate();
  }
}
