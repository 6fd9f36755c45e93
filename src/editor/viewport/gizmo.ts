import { Group, MathUtils, Object3D, Plane, type Ray, Vector3 } from 'three';
import type { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { LayeredDocument } from '../../document/document';
import type { Scope } from '../../plumbing/scope';
import type { Drag } from '../dom';
import type { Edits } from '../edits';
import type { Redraw } from '../redraw';
import type { Bodies, Posed } from './bodies';
import { snapLevel } from './camera/up';
import { carry } from './carry';
import type { GameView } from './game-view';
import { createControls } from './gizmo-controls';

const modes = { move: 'translate', turn: 'rotate', scale: 'scale' } as const;
const labels = { move: 'Move', turn: 'Turn', scale: 'Scale' };
export type GizmoMode = keyof typeof modes;

export interface GizmoNeeds {
  readonly document: LayeredDocument;
  readonly scope: Scope;
  readonly edits: Edits;
  readonly redraw: Redraw;
  readonly view: GameView;
  readonly bodies: Bodies;
  invertsSnap(): boolean;
}

/**
 * Moves, turns and scales the selection about the thing selected last. TransformControls is never connected to the
 * DOM: it is handed rays, and drags a stand-in, so that it touches neither the game's canvas nor its objects.
 */
export class Gizmo {
  readonly object;
  readonly snap = { isOn: false, grid: 1, angle: 15 };
  mode: GizmoMode = 'move';
  isLocal = false;
  readonly #pivot = new Object3D();
  readonly #controls;
  #posed: Posed[] = [];
  #isDragging = false;

  constructor(private readonly needs: GizmoNeeds) {
    this.#controls = createControls(needs.view.camera, needs.scope);
    this.object = new Group().add(this.#pivot, this.#controls.getHelper());
  }

  get isSnapping(): boolean {
    return this.snap.isOn !== this.needs.invertsSnap();
  }

  /** Whether the selection can be changed in this way. Several things can always be turned or spread as a group. */
  allows(mode: GizmoMode): boolean {
    const posed = this.#posed;
    if (mode === 'move' || posed.length === 0) return true;
    if (mode === 'turn') return posed.length > 1 || posed.some(({ pose }) => pose.quaternion);
    return posed.some(({ pose }) => pose.scale) || (posed.length > 1 && posed.every(({ pose }) => !pose.quaternion));
  }

  get shownMode(): GizmoMode {
    return this.allows(this.mode) ? this.mode : 'move';
  }

  update(isShown: boolean): void {
    const controls = this.#controls;
    controls.camera = this.needs.view.camera;
    // Escape has cancelled the drag, though the button is still down.
    if (this.#isDragging && !this.needs.document.gesture) this.#stop();
    if (this.#isDragging) return;

    this.#posed = isShown ? this.needs.bodies.movable() : [];
    const last = this.#posed.at(-1)?.pose;
    if (!last) return void controls.detach();
    const mode = this.shownMode;
    const tilts =
      mode !== 'turn' || !this.#posed.some(({ item }) => this.needs.bodies.kinds.get(item.kind)?.staysUpright);
    this.#pivot.position.set(...last.position);
    this.#pivot.quaternion.identity();
    if (last.quaternion) this.#pivot.quaternion.copy(last.quaternion);
    this.#pivot.scale.setScalar(1);
    // What stays upright has its own y up.
    const { x, y, z } = this.isLocal ? new Vector3(0, 1, 0) : this.needs.view.up;
    controls.mode = modes[mode];
    controls.space = this.isLocal ? 'local' : 'world';
    controls.showX = tilts || Math.abs(x) > 0.5;
    controls.showY = tilts || Math.abs(y) > 0.5;
    controls.showZ = tilts || Math.abs(z) > 0.5;
    controls.attach(this.#pivot);
  }

  /** Lights up the handle on a ray. Returns whether there is one. */
  hover(ray: Ray): boolean {
    this.#aimAlong(ray).pointerHover(null);
    return this.#controls.axis !== null;
  }

  /** Starts dragging the handle on a ray, if there is one. */
  grab(ray: Ray): Drag | undefined {
    if (!this.hover(ray)) return undefined;
    this.#controls.pointerDown(null);
    return this.#drag(labels[this.shownMode], (next) => {
      const { grid, angle } = this.snap;
      const controls = this.#aimAlong(next);
      controls.translationSnap = this.isSnapping ? grid : null;
      controls.rotationSnap = this.isSnapping ? MathUtils.degToRad(angle) : null;
      controls.scaleSnap = this.isSnapping ? 0.1 : null;
      controls.pointerMove(null);
    });
  }

  /** Starts dragging the selection across the level plane through a point. */
  slide(ray: Ray, through: Vector3): Drag {
    const { up, gameCamera } = this.needs.view;
    const plane = new Plane().setFromNormalAndCoplanarPoint(up, through);
    const grabbed = ray.intersectPlane(plane, new Vector3()) ?? through;
    const start = this.#pivot.position.clone();
    const reach = Math.max(gameCamera.far, 10 * grabbed.distanceTo(ray.origin));
    return this.#drag(labels.move, (next) => {
      const point = next.intersectPlane(plane, new Vector3());
      // Near the horizon, a pixel is a mile.
      if (!point || point.distanceTo(next.origin) > reach) return;
      const position = this.#pivot.position.copy(start).add(point).sub(grabbed);
      if (this.isSnapping) snapLevel(position, this.snap.grid, up);
    });
  }

  #drag(label: string, follow: (ray: Ray) => void): Drag {
    const posed = this.#posed;
    const start = this.#pivot.clone();
    const write = this.needs.bodies.startDrag(posed.map(({ item }) => item));
    const gesture = this.needs.edits.begin(label);
    this.#isDragging = true;
    const end = (finish: () => void) => () => {
      finish();
      this.#stop();
    };
    return {
      move: (event) => {
        if (!this.#isDragging) return;
        follow(this.needs.view.pointerAt(event).ray);
        const { moves, transform } = carry(posed, start, this.#pivot);
        gesture.preview((tx) => write(tx, moves, transform));
        this.needs.redraw.invalidate();
      },
      drop: end(gesture.commit),
      click: end(gesture.cancel),
      abort: end(gesture.cancel),
    };
  }

  #aimAlong(ray: Ray): TransformControls {
    this.object.updateMatrixWorld(true);
    // Seen square on, an arrow has a seam between triangles along its middle, where an exact ray slips through.
    this.#controls
      .getRaycaster()
      .ray.copy(ray)
      .origin.add(new Vector3(1e-7, 2e-7, 3e-7));
    return this.#controls;
  }

  #stop(): void {
    this.#isDragging = false;
    this.#controls.pointerUp(null);
  }
}
