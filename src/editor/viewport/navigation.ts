import { type Box3, MathUtils, type Ray, Vector3 } from 'three';
import type { Scope } from '../../plumbing/scope';
import { followDrag } from '../dom';
import type { Keymap } from '../input/keymap';
import type { Overlay } from '../overlay';
import type { Redraw } from '../redraw';
import type { Bodies } from './bodies';
import { FlyCamera } from './fly-camera';
import type { GameView } from './game-view';
import type { Surfaces } from './surfaces';
import { findUp } from './up';
import { ViewRange } from './view-range';
import { listenForZoom, type Zoom } from './wheel';

const radiansPerPixel = 0.004;

export interface NavigationNeeds {
  readonly scope: Scope;
  readonly overlay: Overlay;
  readonly keymap: Keymap;
  readonly redraw: Redraw;
  readonly view: GameView;
  readonly surfaces: Surfaces;
  readonly bodies: Bodies;
}

/** Flies, orbits, pans and zooms the editor's camera, and switches between it and the game's. */
export class Navigation {
  /** In world units a second. */
  speed = 14;
  isFlying = false;
  readonly viewRange = new ViewRange();
  #fly?: FlyCamera;
  #usesGameCamera = false;
  readonly #held;

  constructor(private readonly needs: NavigationNeeds) {
    const { scope, overlay, keymap } = needs;
    const group = { label: 'Camera' };
    const gestures = { 'Look around': 'Right-drag', Orbit: 'Alt+drag', Pan: 'Middle-drag', Zoom: 'Wheel, or pinch' };
    for (const [label, keys] of Object.entries(gestures)) keymap.hold({ name: '', label, keys }, group);
    const flyKey = (way: string, keys: string | string[]) => {
      const shortcut = { name: `fly${way}`, label: `Fly ${way.toLowerCase()}, while looking`, keys };
      return keymap.hold({ ...shortcut, when: () => this.isFlying }, group);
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
    listenForZoom(overlay.cover, scope, (zoom) => this.#onZoom(zoom));
    scope.listen(overlay.cover, 'contextmenu', (event) => event.preventDefault());
  }

  get usesGameCamera(): boolean {
    return this.#usesGameCamera;
  }

  set usesGameCamera(uses: boolean) {
    this.#usesGameCamera = uses;
    this.#publish();
  }

  /** Starts afresh from the game's camera, or hands the view back to it. */
  reset(isEditing: boolean): void {
    const { view } = this.needs;
    if (isEditing) view.up.copy(findUp(view.root, view.gameCamera));
    this.#fly = isEditing ? new FlyCamera(view.gameCamera, view.up) : undefined;
    this.viewRange.reset();
    this.isFlying = false;
    this.#publish();
  }

  update(seconds: number): void {
    if (this.#fly && this.#fly.source !== this.needs.view.gameCamera) this.reset(true);
    this.#fit();
    if (!this.isFlying) return;
    const held = this.#held;
    // A game that renders on demand may report no time, or all the time that it stood still.
    const step = this.speed * (held.fast() ? 4 : 1) * (Math.min(seconds, 0.1) || 1 / 60);
    const along = (more: () => boolean, less: () => boolean) => (Number(more()) - Number(less())) * step;
    const way = [along(held.right, held.left), along(held.up, held.down), along(held.forward, held.back)] as const;
    if (way.some(Boolean)) this.#steer((fly) => fly.fly(...way));
  }

  frame(box: Box3): void {
    if (!box.isEmpty()) this.#steer((fly) => fly.frame(box));
  }

  /** Starts moving the camera if the press is one that does. Returns whether it is. */
  takes(press: PointerEvent): boolean {
    const { view } = this.needs;
    if (press.button === 2) {
      this.isFlying = true;
      this.#follow(press, (fly, x, y) => fly.turn(x * radiansPerPixel, y * radiansPerPixel));
    } else if (press.button === 1 || this.#held.pan()) {
      const anchor = this.#anchorOn(view.pointerAt(press).ray);
      const { height } = view;
      this.#follow(press, (fly, x, y) => fly.pan(x / height, y / height, anchor));
    } else if (press.altKey) {
      const selected = this.needs.bodies.selectionBounds();
      const pivot = selected.isEmpty() ? this.#anchorOn(view.rayThrough(0, 0)) : selected.getCenter(new Vector3());
      this.#follow(press, (fly, x, y) => fly.turn(x * radiansPerPixel * 1.5, y * radiansPerPixel * 1.5, pivot));
    } else return false;
    press.preventDefault();
    return true;
  }

  #follow(press: PointerEvent, steer: (fly: FlyCamera, x: number, y: number) => void): void {
    let last = press;
    const end = () => {
      this.isFlying = false;
    };
    followDrag(this.needs.overlay.cover, press, {
      move: (event) => {
        // A menu of the browser's has swallowed the release.
        if (event.buttons === 0) return end();
        this.#steer((fly) => steer(fly, event.clientX - last.clientX, event.clientY - last.clientY));
        last = event;
      },
      click: end,
      drop: end,
      abort: end,
    });
  }

  #onZoom({ factor, isPinch, at }: Zoom): void {
    if (this.isFlying && !isPinch) this.speed = MathUtils.clamp(this.speed * factor, 0.1, 2000);
    else this.#steer((fly) => fly.zoom(factor, this.#anchorOn(this.needs.view.pointerAt(at).ray)));
  }

  /** What the camera moves about: the ground on this ray, unless that is far away. */
  #anchorOn(ray: Ray): Vector3 {
    const reach = Math.max(60, Math.abs(ray.origin.dot(this.needs.view.up)) * 4);
    const ground = this.needs.surfaces.groundAt(ray);
    const distance = ground?.distanceTo(ray.origin) ?? Infinity;
    // A camera that stands in the ground plane, as a side-on game's does, meets it at its own lens.
    return ground && distance > 1e-6 && distance < reach ? ground : ray.at(reach / 2, new Vector3());
  }

  #steer(move: (fly: FlyCamera) => void): void {
    if (this.#usesGameCamera) {
      this.#usesGameCamera = false;
      this.reset(true);
    }
    if (!this.#fly) return;
    move(this.#fly);
    this.#fit();
    this.needs.redraw.requestFrame();
  }

  #fit(): void {
    // The lens comes first, since the planes rest on how much it shows.
    this.#fly?.sync();
    this.#fly?.sync(this.viewRange.planesOf(this.#fly, this.needs.view.fog));
  }

  #publish(): void {
    this.needs.view.override = this.#usesGameCamera ? undefined : this.#fly?.camera;
  }
}
