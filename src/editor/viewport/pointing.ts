import { Vector3 } from 'three';
import type { Emitter } from '../../plumbing/events';
import type { Scope } from '../../plumbing/scope';
import type { MidplayEvents } from '../../runtime/midplay-events';
import { type Drag, followDrag } from '../dom';
import type { Feedback } from '../feedback';
import type { Overlay } from '../overlay';
import type { Redraw } from '../redraw';
import type { Item, SharedSelection } from '../selection/selection';
import type { Bodies } from './bodies';
import type { Steering } from './camera/steering';
import type { GameView } from './game-view';
import type { Gizmo } from './gizmo';
import type { CanvasPen, DrawnDot, ScreenBox } from './pen';
import { hullOf, leastBy } from './placing/hull';
import type { DotDrag, Mode, Pointer } from './types';

/** How near, in CSS pixels, a click must be to a thing that is only a point. */
const pointReach = 10;
const vertexReach = 16;

export interface PointingNeeds {
  readonly scope: Scope;
  readonly overlay: Overlay;
  readonly gameEvents: Emitter<MidplayEvents>;
  readonly selection: SharedSelection;
  readonly feedback: Feedback;
  readonly redraw: Redraw;
  readonly view: GameView;
  readonly bodies: Bodies;
  readonly gizmo: Gizmo;
  readonly steering: Steering;
  readonly pen: CanvasPen;
}

/** What the pointer does over the game: steer the camera, serve a tool's mode, drag the gizmo or a dot, or select. */
export class Pointing {
  mode?: Mode;
  /** The corners of the selection box being dragged. */
  box?: ScreenBox;
  #lastMove?: PointerEvent;
  #isOnHandle = false;
  #modeDrag?: DotDrag;

  constructor(private readonly needs: PointingNeeds) {
    const { scope, overlay, gameEvents, feedback, view } = needs;
    scope.listen(overlay.cover, 'pointerdown', (press) => this.#onPress(press));
    scope.listen(overlay.cover, 'pointermove', (event) => this.#onHover(event));
    scope.listen(overlay.cover, 'pointerup', (event) => this.#onHover(event));
    scope.listen(overlay.cover, 'pointerleave', () => this.#onHover(undefined));
    scope.listen(overlay.cover, 'dblclick', (event) => {
      feedback.attempt(() => this.mode?.doubleClick?.(view.pointerAt(event)));
    });
    scope.onDispose(gameEvents.on('level', () => this.setMode(undefined)));
  }

  /** Worked out afresh, since the camera may have moved under a still pointer. */
  get pointer(): Pointer | undefined {
    return this.#lastMove && this.needs.view.pointerAt(this.#lastMove);
  }

  /** The pointer, while a click would select what it is on. */
  get idlePointer(): Pointer | undefined {
    const isBusy = this.mode || this.#lastMove?.buttons || this.#isOnHandle || this.needs.steering.isFlying;
    return isBusy ? undefined : this.pointer;
  }

  /** The dot that a press would take. */
  get hoveredDot(): DrawnDot | undefined {
    const { pointer } = this;
    return pointer && !this.#lastMove?.buttons && !this.needs.steering.isFlying ? this.#dotAt(pointer) : undefined;
  }

  /** The vertex of the selection that a press would take hold of. */
  vertexAt(pointer: Pointer): Vector3 | undefined {
    const { gizmo, bodies, view } = this.needs;
    if (gizmo.currentGuidance !== 'vertex' || pointer.shiftKey || gizmo.shownMode !== 'move') return undefined;
    const posed = bodies.movable();
    const { rect } = view;
    const gapTo = (point: Vector3) => view.gapTo(point, pointer, rect);
    const nearest = leastBy(
      posed.flatMap((each) => hullOf(bodies, each, posed.length)),
      gapTo,
    );
    return nearest && gapTo(nearest) <= vertexReach ? nearest : undefined;
  }

  setMode(mode: Mode | undefined): void {
    const last = this.mode;
    if (mode === last) return;
    this.mode = mode;
    this.#takeModeDrag()?.abort();
    last?.end?.();
    this.needs.overlay.cover.style.cursor = mode ? 'crosshair' : '';
    this.needs.redraw.invalidate();
  }

  #onHover(event: PointerEvent | undefined): void {
    this.#lastMove = event;
    const { overlay, gizmo, redraw } = this.needs;
    const { pointer } = this;
    if (pointer && !this.mode && !event?.buttons) {
      this.#isOnHandle = gizmo.hover(pointer.ray) || Boolean(this.#dotAt(pointer));
      overlay.cover.style.cursor = this.#isOnHandle ? 'pointer' : '';
    }
    redraw.requestFrame();
  }

  #onPress(press: PointerEvent): void {
    const { overlay, feedback, view, steering, gizmo } = this.needs;
    const { mode } = this;
    overlay.cover.focus({ preventScroll: true });
    this.#lastMove = press;
    const pointer = view.pointerAt(press);
    const copying = press.altKey && press.button === 0 && !mode && !steering.isFlying && gizmo.grab(pointer, true);
    if (copying) return void followDrag(overlay.cover, press, copying);
    if (steering.takes(press) || press.button !== 0) return;
    const dot = this.#dotAt(pointer);
    const follow = (drag: Drag) => followDrag(overlay.cover, press, drag);
    const attempting = (job: () => void) => () => void feedback.attempt(job);
    if (dot?.drag && (!mode || dot.inMode)) follow(this.#handle(dot.drag(pointer), dot));
    else if (dot?.click) follow({ click: attempting(dot.click) });
    else if (mode?.drag) feedback.attempt(() => this.#dragInMode(mode, press));
    else if (mode) {
      const serve = attempting(() => mode.click(pointer));
      follow({ click: serve, drop: serve });
    } else follow(this.#grab(pointer, dot));
  }

  #dragInMode(mode: Mode, press: PointerEvent): void {
    const { overlay, feedback, view, redraw } = this.needs;
    const pointerOf = (event: PointerEvent): Pointer => ({
      ...view.pointerAt(event),
      pressure: event.pointerType === 'pen' ? event.pressure : undefined,
    });
    const attempt = (job: () => void) => {
      feedback.attempt(job);
      redraw.invalidate();
    };
    const release = (event: PointerEvent) => attempt(() => this.#takeModeDrag()?.release(pointerOf(event)));
    this.#takeModeDrag()?.abort();
    this.#modeDrag = mode.drag?.(pointerOf(press));
    followDrag(overlay.cover, press, {
      move: (event) => {
        // Pages that aren't served securely have no coalesced events.
        const passed = event.getCoalescedEvents?.().slice(0, -1).map(pointerOf);
        attempt(() => this.#modeDrag?.move({ ...pointerOf(event), passed }));
      },
      drop: release,
      click: release,
      abort: () => attempt(() => this.#takeModeDrag()?.abort()),
    });
  }

  #takeModeDrag(): DotDrag | undefined {
    const drag = this.#modeDrag;
    this.#modeDrag = undefined;
    return drag;
  }

  #handle(drag: DotDrag, { click }: DrawnDot): Drag {
    const { feedback, view, redraw } = this.needs;
    const attempt = (job: () => void) => {
      feedback.attempt(job);
      redraw.invalidate();
    };
    return {
      move: (event) => attempt(() => drag.move(view.pointerAt(event))),
      drop: (event) => attempt(() => drag.release(view.pointerAt(event))),
      abort: () => attempt(() => drag.abort()),
      click: () =>
        attempt(() => {
          drag.abort();
          click?.();
        }),
    };
  }

  #grab(pointer: Pointer, dot?: DrawnDot): Drag {
    const { selection, gizmo, bodies } = this.needs;
    if (!dot?.item) {
      const select = this.#select(pointer);
      const vertex = this.vertexAt(pointer);
      const drag = vertex ? gizmo.slide(pointer.ray, vertex, { isVertex: true }) : gizmo.grab(pointer, false);
      // A Shift-click on the gizmo's wide handles is meant for what is behind them.
      const picksThrough =
        pointer.shiftKey || selection.items.some(({ kind }) => bodies.kinds.get(kind)?.picksThroughGizmo);
      const click = (event: PointerEvent) => {
        drag?.click?.(event);
        if (!drag || picksThrough) select.click?.(event);
      };
      return (!drag && this.#slide(pointer, select)) || { ...(drag ?? select), click };
    }

    const item = bodies.groupOf(dot.item);
    const clicked = bodies.groupOf(dot.item, true);
    if (pointer.shiftKey) return { click: () => selection.toggle(item) };
    if (!selection.has(item)) selection.set([item]);
    gizmo.update(true);
    const slide = gizmo.slide(pointer.ray, dot.at);
    return {
      ...slide,
      click(event) {
        slide.click?.(event);
        selection.set([clicked]);
      },
    };
  }

  /** A drag of the selection by one of its bodies, if the pointer is on one that allows it. */
  #slide(pointer: Pointer, select: Drag): Drag | undefined {
    const { selection, gizmo, bodies } = this.needs;
    const slides = ({ kind }: Item) => bodies.kinds.get(kind)?.slides;
    const item = !pointer.shiftKey && selection.items.some(slides) ? this.pick(pointer) : undefined;
    const body = item && slides(item) && selection.has(item) ? bodies.kinds.get(item.kind) : undefined;
    const distance = body?.pick?.(pointer.ray)?.distance;
    if (distance === undefined) return undefined;
    const slide = gizmo.slide(pointer.ray, pointer.ray.at(distance, new Vector3()));
    return {
      ...slide,
      click(event) {
        slide.click?.(event);
        select.click?.(event);
      },
    };
  }

  /** What stands there, whatever group it is in. */
  pick(pointer: Pointer): Item | undefined {
    const { bodies, view } = this.needs;
    const { rect } = view;
    return bodies.pick(pointer.ray, (point) => view.gapTo(point, pointer, rect) <= pointReach);
  }

  #select(from: Pointer): Drag {
    const { selection } = this.needs;
    const close = () => {
      this.box = undefined;
    };
    return {
      click: () => {
        const hit = this.pick(from);
        const item = hit && this.needs.bodies.groupOf(hit, !from.shiftKey);
        if (!from.shiftKey) selection.set(item ? [item] : []);
        else if (item) selection.toggle(item);
      },
      move: (_, [x, y]) => {
        this.box = { x: from.x, y: from.y, toX: from.x + x, toY: from.y + y };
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
    const { bodies, pen, view } = this.needs;
    const { x = 0, y = 0, toX = 0, toY = 0 } = this.box ?? {};
    const holds = (at?: readonly [number, number]) =>
      at !== undefined && (at[0] - x) * (at[0] - toX) <= 0 && (at[1] - y) * (at[1] - toY) <= 0;
    const dotted = pen.dots.flatMap((dot) =>
      dot.item && !dot.isAside && this.#isFree(dot) && holds([dot.x, dot.y]) ? [bodies.groupOf(dot.item)] : [],
    );
    const { rect } = view;
    return dotted.some(({ part }) => part !== undefined)
      ? dotted
      : [...dotted, ...bodies.within((point) => holds(view.project(point, rect)))];
  }

  #isFree({ item }: DrawnDot): boolean {
    const { bodies } = this.needs;
    return item !== undefined && bodies.isFree(item) && bodies.isFree(bodies.groupOf(item));
  }

  #dotAt({ x, y }: Pointer): DrawnDot | undefined {
    const { pen } = this.needs;
    const gap = (dot: DrawnDot) => Math.hypot(dot.x - x, dot.y - y) - (dot.size ?? 0);
    const near = pen.dots.filter((dot) => gap(dot) < 4 && (dot.click || dot.drag || this.#isFree(dot)));
    // Of two on one spot, the one drawn last is on top.
    return near.reverse().sort((a, b) => gap(a) - gap(b))[0];
  }
}
