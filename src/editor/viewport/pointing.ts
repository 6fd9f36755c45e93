import { type Drag, followDrag } from '../dom';
import type { Item } from '../selection';
import type { Session } from '../session';
import type { DrawnDot } from './pen';
import type { SharedViewport } from './shared-viewport';
import type { Mode, Pointer } from './types';

/** How near, in CSS pixels, a click must be to a thing that is only a point. */
const pointReach = 10;

/** What the pointer does over the game: steer the camera, serve a tool's mode, drag the gizmo or a dot, or select. */
export class Pointing {
  mode?: Mode;
  /** The corners of the selection box being dragged. */
  box?: [x: number, y: number, toX: number, toY: number];
  #lastMove?: PointerEvent;

  constructor(
    private readonly session: Session,
    private readonly viewport: SharedViewport,
  ) {
    const { scope, overlay, host } = session;
    scope.listen(overlay.stage, 'pointerdown', (press) => this.#onPress(press));
    scope.listen(overlay.stage, 'pointermove', (event) => this.#onHover(event));
    scope.listen(overlay.stage, 'pointerleave', () => this.#onHover(undefined));
    scope.listen(overlay.stage, 'dblclick', (event) => {
      session.attempt(() => this.mode?.doubleClick?.(viewport.view.pointerAt(event)));
    });
    session.arranger.pickInWorld = (event) => this.#pick(viewport.view.pointerAt(event));
    scope.onDispose(host.events.on('level', () => this.setMode(undefined)));
  }

  /** Worked out afresh, since the camera may have moved under a still pointer. */
  get pointer(): Pointer | undefined {
    return this.#lastMove && this.viewport.view.pointerAt(this.#lastMove);
  }

  setMode(mode: Mode | undefined): void {
    const last = this.mode;
    if (mode === last) return;
    this.mode = mode;
    last?.end?.();
    this.session.overlay.stage.style.cursor = mode ? 'crosshair' : '';
    this.session.invalidate();
  }

  #onHover(event: PointerEvent | undefined): void {
    this.#lastMove = event;
    const { pointer, session } = this;
    if (pointer && !this.mode && !event?.buttons) {
      const isOnHandle = this.viewport.gizmo.hover(pointer.ray) || this.#dotAt(pointer);
      session.overlay.stage.style.cursor = isOnHandle ? 'pointer' : '';
    }
    session.host.events.emit('frame', undefined);
  }

  #onPress(press: PointerEvent): void {
    const { session, viewport, mode } = this;
    session.overlay.stage.focus({ preventScroll: true });
    this.#lastMove = press;
    if (viewport.navigation.takes(press) || press.button !== 0) return;
    const pointer = viewport.view.pointerAt(press);
    const dot = this.#dotAt(pointer);
    const act = (run: () => void) => ({ click: () => void session.attempt(run) });
    const serve = () => mode?.click(pointer);
    const drag = dot?.click
      ? act(dot.click)
      : mode
        ? { ...act(serve), drop: act(serve).click }
        : this.#grab(pointer, dot);
    followDrag(session.overlay.stage, press, drag);
  }

  #grab(pointer: Pointer, dot?: DrawnDot): Drag {
    const { gizmo, bodies } = this.viewport;
    const { selection } = this.session;
    if (!dot?.item) {
      const select = this.#select(pointer);
      const drag = gizmo.grab(pointer.ray);
      // A Shift-click on the gizmo's wide handles is meant for what is behind them.
      const picksThrough =
        pointer.shiftKey || selection.items.some(({ kind }) => bodies.kinds.get(kind)?.picksThroughGizmo);
      const click = (event: PointerEvent) => {
        drag?.click?.(event);
        if (!drag || picksThrough) select.click?.(event);
      };
      return { ...(drag ?? select), click };
    }

    const { item } = dot;
    if (pointer.shiftKey) return { click: () => selection.toggle(item) };
    if (!selection.has(item)) selection.set([item]);
    gizmo.update(true);
    const slide = gizmo.slide(pointer.ray, dot.at);
    return {
      ...slide,
      click(event) {
        slide.click?.(event);
        selection.set([item]);
      },
    };
  }

  #pick({ ray, x, y }: Pointer): Item | undefined {
    const { bodies, view } = this.viewport;
    const { rect } = view;
    return bodies.pick(ray, (point) => {
      const at = view.project(point, rect);
      return at !== undefined && Math.hypot(at[0] - x, at[1] - y) <= pointReach;
    });
  }

  #select(from: Pointer): Drag {
    const { selection } = this.session;
    const close = () => Object.assign(this, { box: undefined });
    return {
      click: () => {
        const item = this.#pick(from);
        if (!from.shiftKey) selection.set(item ? [item] : []);
        else if (item) selection.toggle(item);
      },
      move: (_, [x, y]) => {
        this.box = [from.x, from.y, from.x + x, from.y + y];
      },
      drop: () => {
        selection.set([...(from.shiftKey ? selection.items : []), ...this.#itemsInBox()]);
        close();
      },
      abort: close,
    };
  }

  /** The dots in the box, or if there are none, the things that lie in it. */
  #itemsInBox(): Item[] {
    const { bodies, pen, view } = this.viewport;
    const [x, y, toX, toY] = this.box ?? [0, 0, 0, 0];
    const holds = (at?: readonly [number, number]) =>
      at !== undefined && (at[0] - x) * (at[0] - toX) <= 0 && (at[1] - y) * (at[1] - toY) <= 0;
    const dotted = pen.dots.flatMap((dot) =>
      dot.item && bodies.isFree(dot.item) && holds([dot.x, dot.y]) ? [dot.item] : [],
    );
    const { rect } = view;
    return dotted.some(({ part }) => part !== undefined)
      ? dotted
      : [...dotted, ...bodies.within((point) => holds(view.project(point, rect)))];
  }

  #dotAt({ x, y }: Pointer): DrawnDot | undefined {
    const { pen, bodies } = this.viewport;
    const gap = (dot: DrawnDot) => Math.hypot(dot.x - x, dot.y - y) - (dot.size ?? 0);
    const near = pen.dots.filter((dot) => gap(dot) < 4 && (dot.click || (dot.item && bodies.isFree(dot.item))));
    // Of two on one spot, the one drawn last is on top.
    return near.reverse().sort((a, b) => gap(a) - gap(b))[0];
  }
}
