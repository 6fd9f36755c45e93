import { type Drag, followDrag } from '../dom';
import { type Item, keyOfItem } from '../selection/selection';
import type { ViewportNeeds } from '../tools/viewport-slot';
import { dotAt, type ScreenBox } from '../viewports/ink';
import { Modes } from '../viewports/modes';
import type { Bodies, Found } from './bodies';
import type { Dragging } from './dragging';
import { cursorOf, type Handle, handleAt } from './handles';
import type { DrawnDot } from './pen';
import { pointOf, type Spot, type StageView } from './stage-view';
import { Steering } from './steering';
import { areaOf, isInFrame } from './transforms';
import type { Vec2 } from './types';

/** A thing that covers this much of the game's screen is a backdrop: a drag on it draws a box, until it is selected. */
const backdropShare = 0.5;

export interface PointingNeeds
  extends Pick<
    ViewportNeeds,
    'scope' | 'overlay' | 'keymap' | 'preferences' | 'gameEvents' | 'selection' | 'feedback' | 'redraw' | 'toolHost'
  > {
  readonly view: StageView;
  readonly bodies: Bodies;
  readonly dragging: Dragging;
  readonly dots: readonly DrawnDot[];
}

/** What a press would take. */
export interface Hover {
  readonly dot?: DrawnDot;
  readonly item?: Item;
  readonly cursor: string;
}

/** What the pointer does over the game: steer the view, serve a tool's mode, drag a handle or a thing, or select. */
export class Pointing {
  readonly modes;
  readonly steering;
  /** The corners of the selection box being dragged. */
  box?: ScreenBox;
  #lastMove?: PointerEvent;
  #drag?: Drag;
  #picked: { readonly key: string; readonly item?: Item } = { key: '' };

  constructor(private readonly needs: PointingNeeds) {
    const { scope, overlay, view, redraw } = needs;
    this.modes = new Modes<Spot>({ ...needs, pointerAt: (event) => view.spotAt(event) });
    const cancel = () => this.#takeDrag()?.abort?.();
    this.steering = new Steering({ ...needs, interrupt: cancel });
    const cancelBox = {
      name: 'cancelBox',
      label: 'Cancel the box',
      keys: 'Escape',
      when: () => Boolean(this.box),
      run: cancel,
    };
    needs.keymap.add(cancelBox, { label: 'Selection' });
    scope.listen(overlay.cover, 'pointerdown', (press) => this.#onPress(press));
    for (const name of ['pointermove', 'pointerup', 'pointerleave'] as const) {
      scope.listen(overlay.cover, name, (event) => {
        this.#lastMove = name === 'pointerleave' ? undefined : event;
        redraw.requestFrame();
      });
    }
  }

  get spot(): Spot | undefined {
    return this.#lastMove && this.needs.view.spotAt(this.#lastMove);
  }

  /** Undefined while a button is down. It picks only when something has changed. */
  findHover(): Hover | undefined {
    const { bodies, dragging, redraw } = this.needs;
    const { spot } = this;
    if (!spot || this.#lastMove?.buttons) return undefined;
    if (this.steering.pansByDragging) return { cursor: 'grab' };
    const dot = this.#dotAt(spot);
    if (this.modes.mode) return { dot, cursor: 'crosshair' };
    if (dot) return { dot, cursor: 'pointer' };
    const { hold } = dragging;
    const handle = hold && handleAt(hold, pointOf(spot));
    if (hold && handle) return { cursor: cursorOf(hold, handle) };
    const key = [spot.x, spot.y, redraw.revision, ...Object.values(this.needs.view.toCanvas(null))].join();
    if (key !== this.#picked.key) {
      const hit = this.#pick(spot)?.item;
      this.#picked = { key, item: hit && bodies.choose(hit, 'click') };
    }
    return { item: this.#picked.item, cursor: '' };
  }

  #onPress(press: PointerEvent): void {
    const { overlay, view } = this.needs;
    overlay.cover.focus({ preventScroll: true });
    this.#lastMove = press;
    if (this.steering.takes(press)) return;
    const spot = view.spotAt(press);
    const dot = this.#dotAt(spot);
    if (this.modes.takes(press, dot)) return;
    this.#drag = this.#grab(spot, dot);
    followDrag(overlay.cover, press, {
      move: (event, by) => this.#drag?.move?.(event, by),
      drop: (event) => this.#takeDrag()?.drop?.(event),
      click: (event) => this.#takeDrag()?.click?.(event),
      abort: () => this.#takeDrag()?.abort?.(),
    });
  }

  #takeDrag(): Drag | undefined {
    const drag = this.#drag;
    this.#drag = undefined;
    return drag;
  }

  /** Nothing is decided until the pointer moves or lets go, since a click and a drag choose differently. */
  #grab(spot: Spot, dot: DrawnDot | undefined): Drag {
    const { selection, bodies, dragging } = this.needs;
    const { hold } = dragging;
    const handle = !dot && hold ? handleAt(hold, pointOf(spot)) : undefined;
    const found = dot?.item ? { item: dot.item, hit: dot.item } : this.#pick(spot);
    let drag: Drag | undefined;
    return {
      move: (event, by) => {
        drag ??= this.#beginDrag(spot, handle, found);
        drag.move?.(event, by);
      },
      drop: (event) => drag?.drop?.(event),
      abort: () => drag?.abort?.(),
      click() {
        if (handle && handle.does !== 'move') return;
        const item = found && bodies.choose(found.item, spot.shiftKey ? 'add' : 'click');
        if (!spot.shiftKey) selection.set(item ? [item] : []);
        else if (item) selection.toggle(item);
      },
    };
  }

  #beginDrag(spot: Spot, handle: Handle | undefined, found: Found | undefined): Drag {
    const { selection, bodies, dragging } = this.needs;
    if (handle) return dragging.begin(spot, handle);
    const item = found && bodies.choose(found.item, 'drag');
    const isMovable = item && bodies.posesOf([item]).length > 0;
    if (isMovable && selection.has(item)) {
      return dragging.begin(spot, undefined, (posed) => keyOfItem(posed.item) === keyOfItem(item));
    }
    if (isMovable && !spot.shiftKey && !found.hit.isBehind && !this.#isBackdrop(item)) {
      selection.set([item]);
      return dragging.begin(spot);
    }
    // Between the letters of a word, say.
    const isAround = ({ item: held }: { item: Item }) => {
      const frame = bodies.bodyOf(held)?.outline !== false && bodies.frameOf(held);
      return frame && isInFrame(frame, pointOf(spot)) && !this.#isBackdrop(held);
    };
    return bodies.movable().some(isAround) ? dragging.begin(spot) : this.#dragBox(spot);
  }

  /** A click that just misses a tool's own things shouldn't leave that tool for the backdrop's. */
  #pick(spot: Spot): ReturnType<Bodies['pick']> {
    const { bodies, toolHost } = this.needs;
    const found = bodies.pick(spot);
    const hasOwnThings = toolHost.active?.tool.kinds.some((kind) => bodies.bodyOf({ kind, id: '' }));
    return found && hasOwnThings && !toolHost.isActiveFor(found.item.kind) && this.#isBackdrop(found.item)
      ? undefined
      : found;
  }

  #isBackdrop(item: Item): boolean {
    const { bodies, view } = this.needs;
    const frame = bodies.bodyOf(item)?.line?.(item) ? undefined : bodies.frameOf(item);
    return frame !== undefined && Math.abs(areaOf(frame) / areaOf(view.gameFrame)) >= backdropShare;
  }

  #dragBox({ x, y, shiftKey }: Spot): Drag {
    const { selection } = this.needs;
    const close = () => {
      this.box = undefined;
    };
    return {
      move: (_, by) => {
        this.box = { x, y, toX: x + by[0], toY: y + by[1] };
      },
      drop: () => {
        selection.set([...(shiftKey ? selection.items : []), ...this.#itemsInBox()]);
        close();
      },
      abort: close,
    };
  }

  /** The dots in the box, or if none of those is a part, the things that lie in it too. */
  #itemsInBox(): Item[] {
    const { bodies, dots } = this.needs;
    const { x = 0, y = 0, toX = 0, toY = 0 } = this.box ?? {};
    const holds = (at: Vec2) => (at[0] - x) * (at[0] - toX) <= 0 && (at[1] - y) * (at[1] - toY) <= 0;
    const dotted = dots.flatMap(({ item, isAside, ...at }) =>
      item && !isAside && bodies.isFree(item) && holds([at.x, at.y]) ? [item] : [],
    );
    return dotted.some(({ part }) => part !== undefined) ? dotted : [...dotted, ...bodies.within(holds)];
  }

  #dotAt(spot: Spot): DrawnDot | undefined {
    const { dots, bodies } = this.needs;
    return dotAt(dots, spot, ({ click, drag, item }) => Boolean(click || drag || (item && bodies.isFree(item))));
  }
}
