import { Vector3 } from 'three';
import type { Emitter } from '../../plumbing/events';
import type { Scope } from '../../plumbing/scope';
import type { MidplayEvents } from '../../runtime/midplay-events';
import { type Drag, followDrag } from '../dom';
import type { Feedback } from '../feedback';
import type { Overlay } from '../overlay';
import type { Redraw } from '../redraw';
import type { Item, SharedSelection } from '../selection/selection';
import { dotAt, type ScreenBox } from '../viewports/ink';
import { Modes } from '../viewports/modes';
import type { Bodies } from './bodies';
import type { Steering } from './camera/steering';
import type { GameView } from './game-view';
import type { Gizmo } from './gizmo';
import type { CanvasPen, DrawnDot } from './pen';
import { hullOf, leastBy } from './placing/hull';
import type { Mode, Pointer } from './types';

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
  /** The corners of the selection box being dragged. */
  box?: ScreenBox;
  #lastMove?: PointerEvent;
  #isOnHandle = false;
  readonly modes;

  constructor(private readonly needs: PointingNeeds) {
    const { scope, overlay, view } = needs;
    const pressedAt = (event: PointerEvent): Pointer => ({
      ...view.pointerAt(event),
      pressure: event.pointerType === 'pen' ? event.pressure : undefined,
    });
    this.modes = new Modes<Pointer>({
      ...needs,
      pointerAt: (event) => view.pointerAt(event),
      // Pages that aren't served securely have no coalesced events.
      draggedAt: (event) => ({
        ...pressedAt(event),
        passed: event.type === 'pointermove' ? event.getCoalescedEvents?.().slice(0, -1).map(pressedAt) : undefined,
      }),
    });
    scope.listen(overlay.cover, 'pointerdown', (press) => this.#onPress(press));
    scope.listen(overlay.cover, 'pointermove', (event) => this.#onHover(event));
    scope.listen(overlay.cover, 'pointerup', (event) => this.#onHover(event));
    scope.listen(overlay.cover, 'pointerleave', () => this.#onHover(undefined));
  }

  get mode(): Mode | undefined {
    return this.modes.mode;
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
    this.modes.set(mode);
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
    const { overlay, view, steering, gizmo } = this.needs;
    const { mode } = this;
    overlay.cover.focus({ preventScroll: true });
    this.#lastMove = press;
    const pointer = view.pointerAt(press);
    const copying = press.altKey && press.button === 0 && !mode && !steering.isFlying && gizmo.grab(pointer, true);
    if (copying) return void followDrag(overlay.cover, press, copying);
    if (steering.takes(press) || press.button !== 0) return;
    const dot = this.#dotAt(pointer);
    if (!this.modes.takes(press, dot)) followDrag(overlay.cover, press, this.#grab(pointer, dot));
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

  #dotAt(pointer: Pointer): DrawnDot | undefined {
    return dotAt(this.needs.pen.dots, pointer, (dot) => Boolean(dot.click || dot.drag) || this.#isFree(dot));
  }
}
