import { MathUtils, type Vector3 } from 'three';
import type { Scope } from '../../../plumbing/scope';
import { type Drag, followDrag } from '../../dom';
import type { Keymap } from '../../input/keymap';
import type { Overlay } from '../../overlay';
import type { Preferences } from '../../preferences';
import { Setting } from '../../viewports/setting';
import { listenToWheel, type Swipe, type Zoom } from '../../viewports/wheel';
import type { GameView } from '../game-view';
import type { FlyCamera } from './fly-camera';
import type { Navigation } from './navigation';

const radiansPerPixel = { look: 0.004, orbit: 0.006 };

const gestures = {
  'Look around': 'Right-drag',
  Orbit: 'Alt+drag, or two fingers',
  Pan: 'Middle-drag, or Shift+two fingers',
  Zoom: 'Wheel, or pinch',
};

export interface SteeringNeeds {
  readonly scope: Scope;
  readonly overlay: Overlay;
  readonly keymap: Keymap;
  readonly preferences: Preferences;
  readonly view: GameView;
  readonly navigation: Navigation;
}

/** Flies, orbits, pans and zooms the camera from the pointer, the wheel and the held keys. */
export class Steering {
  /** In world units a second. */
  speed = 14;
  /** Whether it flies with no button down, and the left one looks around. */
  staysFlying = false;
  readonly scrolling;
  #isLooking = false;
  /** Found once for a stroke, or it would slip from one thing to the next. */
  #stroke?: { readonly pans: boolean; readonly about: Vector3 };
  /** Keys that outlast a flight. Their repeats would otherwise be taken for commands, such as Shift+D. */
  #stillDown = new Set<() => boolean>();
  readonly #held;

  constructor(private readonly needs: SteeringNeeds) {
    const { scope, overlay, keymap, preferences } = needs;
    this.scrolling = new Setting(preferences, 'scrolling', ['guess', 'zoom', 'orbit', 'pan']);
    const group = { label: 'Camera' };
    for (const [label, keys] of Object.entries(gestures)) keymap.hold({ name: '', label, keys }, group);
    const flyKey = (way: string, keys: string | string[]): (() => boolean) => {
      const shortcut = { name: `fly${way}`, label: `Fly ${way.toLowerCase()}, while looking`, keys };
      const isDown = keymap.hold({ ...shortcut, when: () => this.isFlying || this.#stillDown.has(isDown) }, group);
      return isDown;
    };
    this.#held = {
      forward: flyKey('Forward', 'KeyW'),
      back: flyKey('Back', 'KeyS'),
      left: flyKey('Left', 'KeyA'),
      right: flyKey('Right', 'KeyD'),
      down: flyKey('Down', 'KeyQ'),
      up: flyKey('Up', 'KeyE'),
      // Firefox keeps Shift with the right button for its own menu.
      fast: flyKey('Faster', ['ShiftLeft', 'Space']),
      pan: keymap.hold({ name: 'pan', label: 'Pan by dragging, while held', keys: 'Space' }, group),
    };
    listenToWheel(overlay.cover, scope, {
      isTrackpad: () => (this.scrolling.value === 'guess' ? undefined : this.scrolling.value !== 'zoom'),
      zoom: (zoom) => this.#onZoom(zoom),
      swipe: (swipe) => this.#onSwipe(swipe),
    });
    scope.listen(overlay.cover, 'contextmenu', (event) => event.preventDefault());
  }

  get isFlying(): boolean {
    return this.#isLooking || this.staysFlying;
  }

  stop(): void {
    this.#isLooking = false;
    this.staysFlying = false;
  }

  update(seconds: number): void {
    for (const isDown of this.#stillDown) if (!isDown()) this.#stillDown.delete(isDown);
    if (!this.isFlying) return;
    const held = this.#held;
    // A game that renders on demand may report no time, or all the time that it stood still.
    const step = this.speed * (held.fast() ? 4 : 1) * (Math.min(seconds, 0.1) || 1 / 60);
    const along = (more: () => boolean, less: () => boolean) => (Number(more()) - Number(less())) * step;
    const way = [along(held.right, held.left), along(held.up, held.down), along(held.forward, held.back)] as const;
    if (way.some(Boolean)) this.needs.navigation.steer((fly) => fly.fly(...way));
  }

  /** Starts moving the camera if the press is one that does. Returns whether it is. */
  takes(press: PointerEvent): boolean {
    const drag = this.#dragFor(press);
    if (!drag) return false;
    followDrag(this.needs.overlay.cover, press, drag);
    press.preventDefault();
    return true;
  }

  orbit(press: PointerEvent): Drag {
    const pivot = this.needs.navigation.findPivot();
    return this.#follow(press, (fly, x, y) => fly.turn(x * radiansPerPixel.orbit, y * radiansPerPixel.orbit, pivot));
  }

  #dragFor(press: PointerEvent): Drag | undefined {
    const { view, navigation } = this.needs;
    if (press.button === 2 || (press.button === 0 && this.staysFlying)) {
      this.#isLooking = true;
      return this.#follow(press, (fly, x, y) => fly.turn(x * radiansPerPixel.look, y * radiansPerPixel.look));
    }
    if (press.button === 1 || this.#held.pan()) {
      const anchor = navigation.anchorOn(view.pointerAt(press).ray);
      const { height } = view;
      return this.#follow(press, (fly, x, y) => fly.pan(x / height, y / height, anchor));
    }
    return press.altKey ? this.orbit(press) : undefined;
  }

  #follow(press: PointerEvent, steer: (fly: FlyCamera, x: number, y: number) => void): Drag {
    let last = press;
    const end = () => {
      if (this.#isLooking) this.#stillDown = new Set(Object.values(this.#held).filter((isDown) => isDown()));
      this.#isLooking = false;
    };
    return {
      move: (event) => {
        // A menu of the browser's has swallowed the release.
        if (event.buttons === 0) return end();
        this.needs.navigation.steer((fly) => steer(fly, event.clientX - last.clientX, event.clientY - last.clientY));
        last = event;
      },
      click: end,
      drop: end,
      abort: end,
    };
  }

  #onZoom({ factor, isPinch, at }: Zoom): void {
    const { view, navigation } = this.needs;
    if (this.isFlying && !isPinch) this.speed = MathUtils.clamp(this.speed * factor, 0.1, 2000);
    else navigation.steer((fly) => fly.zoom(factor, navigation.anchorOn(view.pointerAt(at).ray)));
  }

  #onSwipe({ x, y, isFirst, at }: Swipe): void {
    const { view, navigation } = this.needs;
    navigation.steer((fly) => {
      if (this.isFlying) return fly.turn(x * radiansPerPixel.look, y * radiansPerPixel.look);
      const last = isFirst ? undefined : this.#stroke;
      // An orbit would leave a view along an axis, which is rarely what is meant there.
      const pans = (this.scrolling.value === 'pan' || fly.axisView !== undefined) !== at.shiftKey;
      const findAnchor = () => (pans ? navigation.anchorOn(view.pointerAt(at).ray) : navigation.findPivot());
      const about = last?.pans === pans ? last.about : findAnchor();
      this.#stroke = { pans, about };
      if (pans) fly.pan(x / view.height, y / view.height, about);
      else fly.turn(x * radiansPerPixel.look, y * radiansPerPixel.look, about);
    });
  }
}
