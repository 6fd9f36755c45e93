import { type Box3, type Ray, Vector3 } from 'three';
import type { LayeredDocument } from '../../../document/document';
import type { Scope } from '../../../plumbing/scope';
import type { Overlay } from '../../overlay';
import type { Preferences } from '../../preferences';
import type { Redraw } from '../../redraw';
import type { Bodies } from '../bodies';
import type { Area, GameView } from '../game-view';
import type { Surfaces } from '../surfaces';
import type { AxisView } from './axis-views';
import { FlyCamera } from './fly-camera';
import { LevelStore } from './level-store';
import { findUp } from './up';
import { ViewRange } from './view-range';
import { type Viewpoint, viewpointSchema } from './viewpoint';

export interface NavigationNeeds {
  readonly game: string;
  readonly document: LayeredDocument;
  readonly scope: Scope;
  readonly overlay: Overlay;
  readonly preferences: Preferences;
  readonly redraw: Redraw;
  readonly view: GameView;
  readonly surfaces: Surfaces;
  readonly bodies: Bodies;
}

/** Keeps the editor's camera for each level, moves it, and switches between it and the game's. */
export class Navigation {
  readonly viewRange = new ViewRange();
  readonly #kept;
  #fly?: FlyCamera;
  /** The level that `#fly` is in. */
  #level = '';
  #usesGameCamera = false;

  constructor(private readonly needs: NavigationNeeds) {
    const { game, scope, overlay, preferences } = needs;
    this.#kept = new LevelStore(preferences, 'view', game, viewpointSchema());
    const keep = () => this.#keep();
    scope.listen(overlay.page.defaultView ?? overlay.page, 'pagehide', keep);
    // A hidden tab may be discarded with no further word.
    scope.listen(overlay.page, 'visibilitychange', keep);
    scope.onDispose(keep);
  }

  /** The editor's camera, while it is the one being looked through. */
  get fly(): FlyCamera | undefined {
    return this.#usesGameCamera ? undefined : this.#fly;
  }

  get usesGameCamera(): boolean {
    return this.#usesGameCamera;
  }

  set usesGameCamera(uses: boolean) {
    this.#usesGameCamera = uses;
    this.#fit();
  }

  /** The part of the view that the panels and the drawer leave free. */
  get freeArea(): Area {
    const { overlay, view } = this.needs;
    const free = overlay.workspace.getBoundingClientRect();
    for (const drawer of overlay.workspace.querySelectorAll('.drawer')) {
      const { top, height } = drawer.getBoundingClientRect();
      if (height > 0) free.height = Math.min(free.height, top - free.top);
    }
    return view.areaOf(free);
  }

  get centreRay(): Ray {
    const { x, y } = this.freeArea;
    return this.needs.view.rayThrough(x, y);
  }

  /** Takes the view from the game's camera, as it was last left in this level, or hands it back. */
  follow(isEditing: boolean): void {
    this.#keep();
    this.#level = this.needs.document.files[0].id;
    if (isEditing) this.#restart(this.#kept.get(this.#level));
    else this.#fly = undefined;
    this.#fit();
  }

  update(): void {
    const { document, view } = this.needs;
    const isStale = this.#fly && (this.#fly.source !== view.gameCamera || this.#level !== document.files[0].id);
    if (isStale) this.follow(true);
    else this.#fit();
  }

  /** Without a viewpoint, to where the game's camera is now. */
  goTo(viewpoint?: Viewpoint): void {
    if (!this.#fly) return;
    this.#usesGameCamera = false;
    this.#restart(viewpoint);
    this.#fit();
    this.needs.redraw.requestFrame();
  }

  frame(box: Box3, direction?: Vector3): void {
    if (!box.isEmpty()) this.steer((fly) => fly.frame(box, this.freeArea, direction));
  }

  lookFrom(name: AxisView): void {
    this.steer((fly) => fly.lookFrom(name, this.findPivot()));
  }

  setFlat(isFlat: boolean): void {
    this.steer((fly) => fly.setFlat(isFlat, this.findPivot()));
  }

  /** Moving the view while it is the game's carries on from there. */
  steer(move: (fly: FlyCamera) => void): void {
    if (this.#usesGameCamera) this.goTo();
    if (!this.#fly) return;
    this.#fly.gravity = this.#fly.isFlat ? undefined : this.needs.bodies.gravityAt(this.#fly.camera.position);
    move(this.#fly);
    this.#fit();
    this.needs.redraw.requestFrame();
  }

  /** What the camera swings about: the selection if that is in view, or else what is in the middle. */
  findPivot(): Vector3 {
    const { bodies, view } = this.needs;
    const selected = bodies.selectionBounds();
    const centre = selected.getCenter(new Vector3());
    const { rect } = view;
    const [x = -1, y = -1] = selected.isEmpty() ? [] : (view.project(centre, rect) ?? []);
    return x >= 0 && y >= 0 && x <= rect.width && y <= rect.height ? centre : this.anchorOn(this.centreRay);
  }

  /** What the camera moves about: the ground on this ray, unless that is far away. */
  anchorOn(ray: Ray): Vector3 {
    const { view, surfaces } = this.needs;
    const { fly } = this;
    if (fly?.isFlattened) {
      const level = ray.closestPointToPoint(fly.ahead, new Vector3());
      const hit = surfaces.hitAt(ray)?.point;
      return hit && hit.distanceTo(level) < 4 * fly.heightAt(0) ? hit : level;
    }
    const eye = view.eyeOn(ray);
    const reach = Math.max(60, Math.abs(eye.dot(view.up)) * 4);
    const ground = surfaces.groundAt(ray);
    const distance = ground?.distanceTo(eye) ?? Infinity;
    // A camera that stands in the ground plane, as a side-on game's does, meets it at its own lens.
    const isNear = distance > 1e-6 && (distance < reach || surfaces.footingOn(ray));
    return ground && isNear ? ground : eye.addScaledVector(ray.direction, reach / 2);
  }

  /** A camera that nobody has moved isn't kept, so that the editor goes on opening where the player is. */
  #keep(): void {
    if (this.#fly) this.#kept.set(this.#level, this.#fly.hasMoved ? this.#fly.viewpoint : undefined);
  }

  #restart(viewpoint: Viewpoint | undefined): void {
    const { view } = this.needs;
    view.up.copy(findUp(view.root, view.gameCamera));
    this.#fly = new FlyCamera(view.gameCamera, view.up);
    if (viewpoint) this.#fly.viewpoint = viewpoint;
    this.viewRange.reset();
  }

  #fit(): void {
    const { view } = this.needs;
    // The lens comes first, since the planes rest on how much it shows.
    this.#fly?.sync();
    this.#fly?.sync(this.viewRange.planesOf(this.#fly, view.fog));
    view.override = this.fly?.camera;
  }
}
