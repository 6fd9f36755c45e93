import { Group, MathUtils, Object3D, Plane, type Ray, Vector3 } from 'three';
import type { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { Scope } from '../../plumbing/scope';
import type { Drag } from '../dom';
import type { Keymap } from '../input/keymap';
import type { Redraw } from '../redraw';
import { isCrowd } from '../selection/crowd';
import type { Selection } from '../selection/selection';
import type { Bodies, Posed } from './bodies';
import { snapLevel } from './camera/up';
import type { GameView } from './game-view';
import { createControls } from './gizmo-controls';
import type { Dragging, Grip } from './placing/dragging';
import type { Guidance } from './placing/guide';
import type { Pointer } from './types';

const modes = { move: 'translate', turn: 'rotate', scale: 'scale' } as const;
export type GizmoMode = keyof typeof modes;

/** How far, in CSS pixels, the middle handle goes to double the size. */
const pixelsToDouble = 80;
const scaleStep = 0.1;

export interface GizmoNeeds {
  readonly scope: Scope;
  readonly keymap: Keymap;
  readonly view: GameView;
  readonly selection: Selection;
  readonly redraw: Redraw;
  readonly bodies: Bodies;
  readonly dragging: Dragging;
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
  guidance: Guidance = 'none';
  readonly #pivot = new Object3D();
  #built?: TransformControls;
  #posed: Posed[] = [];
  readonly #posedCrowd;
  readonly #holdsVertexKey;

  constructor(private readonly needs: GizmoNeeds) {
    this.object = new Group().add(this.#pivot);
    this.#posedCrowd = needs.redraw.memoize(() => needs.bodies.movable());
    // At other times the key is free for a tool's command.
    const vertexKey = { name: 'holdVertexSnap', label: 'Snap to vertices, while held', keys: 'KeyV' };
    this.#holdsVertexKey = needs.keymap.hold(
      { ...vertexKey, when: () => needs.dragging.isUnderWay },
      { label: 'While moving' },
    );
  }

  /** Builds the handles, which takes a while, ahead of their first use. */
  prepare(): TransformControls {
    if (this.#built) return this.#built;
    this.#built = createControls(this.needs.view.camera, this.needs.scope);
    this.object.add(this.#built.getHelper());
    return this.#built;
  }

  get #controls(): TransformControls {
    return this.prepare();
  }

  get currentGuidance(): Guidance {
    return this.#holdsVertexKey() ? 'vertex' : this.guidance;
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
    if (this.needs.dragging.isUnderWay) return;

    const { selection, bodies } = this.needs;
    this.#posed = !isShown ? [] : isCrowd(selection) ? this.#posedCrowd() : bodies.movable();
    const last = this.#posed.at(-1)?.pose;
    if (!last) return void controls.detach();
    const mode = this.shownMode;
    const tilts = mode !== 'turn' || !this.#posed.some(({ item }) => bodies.kinds.get(item.kind)?.staysUpright);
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

  /** Starts dragging the handle under the pointer, if there is one: with the selection, or with copies of it. */
  grab(from: Pointer, copies: boolean): Drag | undefined {
    if (!this.hover(from.ray)) return undefined;
    const controls = this.#controls;
    controls.pointerDown(null);
    const mode = this.shownMode;
    const handle = controls.axis ?? '';
    const axes = [...handle].map((name) => new Vector3().setComponent('XYZ'.indexOf(name), 1));
    if (this.isLocal) for (const axis of axes) axis.applyQuaternion(this.#pivot.quaternion);
    return this.#drag({ mode, axes, copies }, ({ ray, x, y }) => {
      const { grid, angle } = this.snap;
      const { isSnapping } = this;
      controls.translationSnap = isSnapping ? grid : null;
      controls.rotationSnap = isSnapping ? MathUtils.degToRad(angle) : null;
      controls.scaleSnap = isSnapping ? scaleStep : null;
      this.#aimAlong(ray).pointerMove(null);
      if (mode !== 'scale' || handle !== 'XYZ') return;
      // TransformControls divides by how far from the very middle it was grabbed, which is next to nothing.
      const factor = 2 ** ((x - from.x + from.y - y) / pixelsToDouble);
      this.#pivot.scale.setScalar(isSnapping ? Math.max(Math.round(factor / scaleStep), 1) * scaleStep : factor);
    });
  }

  /** Starts dragging the selection by a point of it: on the level, or across the screen if that is seen edge on. */
  slide(ray: Ray, through: Vector3, { isVertex = false } = {}): Drag {
    const { up, gameCamera } = this.needs.view;
    const normal = Math.abs(ray.direction.dot(up)) < 1e-3 ? ray.direction : up;
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, through);
    const grabbed = ray.intersectPlane(plane, new Vector3()) ?? through;
    const reach = Math.max(gameCamera.far, 10 * grabbed.distanceTo(ray.origin));
    const axes = [0, 1, 2].map((index) => new Vector3().setComponent(index, 1));
    const by = new Vector3();
    return this.#drag({ mode: 'move', axes, copies: false, vertex: isVertex ? through : undefined }, (next) => {
      const point = next.ray.intersectPlane(plane, new Vector3());
      // Near the horizon, a pixel is a mile.
      if (point && point.distanceTo(next.ray.origin) <= reach) by.subVectors(point, grabbed);
      const position = this.#pivot.position.add(by);
      if (this.isSnapping) snapLevel(position, this.snap.grid, normal);
    });
  }

  #drag(how: Pick<Grip, 'mode' | 'axes' | 'copies' | 'vertex'>, follow: (pointer: Pointer) => void): Drag {
    const { view, bodies, dragging } = this.needs;
    const pivot = this.#pivot;
    const start = pivot.clone();
    return dragging.begin({
      ...how,
      start,
      posed: bodies.movable(),
      follow: (event) => {
        // A guide may have taken the pivot off the plane that the handle is dragged in.
        pivot.position.copy(start.position);
        follow(view.pointerAt(event));
        return {
          now: pivot.clone(),
          guidance: this.currentGuidance,
          grid: this.isSnapping ? this.snap.grid : undefined,
        };
      },
      shown: ({ position }) => pivot.position.copy(position),
      end: () => this.#controls.pointerUp(null),
    });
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
}
