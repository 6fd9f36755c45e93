import { followDrag } from '../dom';
import type { ViewportNeeds } from '../tools/viewport-slot';
import { Setting } from '../viewports/setting';
import { listenToWheel } from '../viewports/wheel';
import { pointOf, type StageView } from './stage-view';
import { distance, minus } from './transforms';
import type { Vec2 } from './types';

const gestures = {
  Pan: 'Middle-drag, right-drag, or two fingers',
  Zoom: 'Wheel, or pinch',
};

export interface SteeringNeeds extends Pick<ViewportNeeds, 'scope' | 'overlay' | 'keymap' | 'preferences'> {
  readonly view: StageView;
  /** A second finger has come down, so what the first began is off. */
  interrupt(): void;
}

/** Pans and zooms from the pointer, the wheel, a trackpad and two fingers on the screen. */
export class Steering {
  readonly scrolling;
  /** Whether the left button pans too. */
  isHandOn = false;
  readonly #holdsPanKey;
  readonly #fingers = new Map<number, Vec2>();

  constructor(private readonly needs: SteeringNeeds) {
    const { scope, overlay, keymap, preferences, view } = needs;
    this.scrolling = new Setting(preferences, 'scrolling2d', ['guess', 'zoom', 'pan']);
    const group = { label: 'View' };
    for (const [label, keys] of Object.entries(gestures)) keymap.hold({ name: '', label, keys }, group);
    this.#holdsPanKey = keymap.hold({ name: 'pan', label: 'Pan by dragging, while held', keys: 'Space' }, group);
    // A tool that lays something over the game has the wheel to itself.
    const isFree = () => !overlay.cover.querySelector('.layer > *');
    listenToWheel(overlay.cover, scope, {
      isTrackpad: () => (this.scrolling.value === 'guess' ? undefined : this.scrolling.value === 'pan'),
      zoom: ({ factor, at }) => isFree() && view.zoomBy(factor, pointOf(view.spotAt(at))),
      swipe: ({ x, y }) => isFree() && view.pan([x, y]),
    });
    scope.listen(overlay.cover, 'pointermove', (event) => this.#onFingerMove(event));
    for (const name of ['pointerup', 'pointercancel'] as const) {
      scope.listen(overlay.cover, name, ({ pointerId }) => this.#fingers.delete(pointerId));
    }
  }

  get pansByDragging(): boolean {
    return this.isHandOn || this.#holdsPanKey();
  }

  /** Starts moving the view if the press is one that does. Returns whether it is. */
  takes(press: PointerEvent): boolean {
    const { overlay, view, interrupt } = this.needs;
    if (press.pointerType === 'touch') this.#fingers.set(press.pointerId, pointOf(view.spotAt(press)));
    if (this.#fingers.size > 1) {
      interrupt();
      return true;
    }
    if (press.button === 0 && !this.pansByDragging) return false;
    let last: Vec2 = [0, 0];
    followDrag(overlay.cover, press, {
      move: (event, by) => {
        // A menu of the browser's may have swallowed the release.
        if (event.buttons !== 0 && this.#fingers.size < 2) view.pan(minus(by, last));
        last = by;
      },
    });
    press.preventDefault();
    return true;
  }

  #onFingerMove(event: PointerEvent): void {
    const { view } = this.needs;
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(view.spotAt(event));
    this.#fingers.set(event.pointerId, to);
    const [, other] = [...this.#fingers].find(([id]) => id !== event.pointerId) ?? [];
    if (!other || distance(from, other) === 0) return;
    const middle = ([x, y]: Vec2): Vec2 => [(x + other[0]) / 2, (y + other[1]) / 2];
    view.zoomBy(distance(to, other) / distance(from, other), middle(from));
    view.pan(minus(middle(to), middle(from)));
  }
}
