import { type Box3, MathUtils, OrthographicCamera, PerspectiveCamera, type Quaternion, Sphere, Vector3 } from 'three';
import { type AnyCamera, type Area, isOrthographic } from '../game-view';
import type { Gravity } from '../types';
import { type AxisView, axisViews, turnFor } from './axis-views';
import { lensFrom } from './lens';
import { rollOf, turnedFreely, turnedLevel } from './turns';
import type { Viewpoint } from './viewpoint';

/** Further above a planet than this many units, it flies faster in proportion. */
const cruisingHeight = 40;
const closestToGround = 0.05;

/** The editor's camera and its moves. It knows no pointer. */
export class FlyCamera {
  /** One of two, with perspective and without. */
  camera: AnyCamera;
  /** The point that it last zoomed at or framed. */
  focus?: Vector3;
  /** Whether it has taken a view for which the game's near and far planes weren't meant. */
  isDeep = false;
  /** That of a planet which it is near, whose up then takes the place of the world's. */
  gravity?: Gravity;
  /** Whether a planet has taken it off the world's level. */
  #isLeaning = false;
  readonly #lenses = { flat: new OrthographicCamera(), perspective: new PerspectiveCamera() };
  readonly #start: { readonly position: Vector3; readonly quaternion: Quaternion; readonly zoom: number };
  /** How far ahead the game's perspective would show as much as the flat lens does. */
  #depth = 10;
  #isFlatForAxis = false;

  /** Starts where the game's camera is. */
  constructor(
    readonly source: AnyCamera,
    up: Vector3,
  ) {
    for (const lens of Object.values(this.#lenses)) {
      lens.up.copy(up);
      lens.zoom = source.zoom;
    }
    if (isOrthographic(source)) this.#lenses.perspective.zoom = 1;
    this.camera = isOrthographic(source) ? this.#lenses.flat : this.#lenses.perspective;
    this.#start = {
      position: source.getWorldPosition(this.camera.position).clone(),
      quaternion: source.getWorldQuaternion(this.camera.quaternion).clone(),
      zoom: this.camera.zoom,
    };
    this.sync(source);
  }

  get isFlat(): boolean {
    return isOrthographic(this.camera);
  }

  /** Whether it is flat in a game that has perspective. It then stands as far off as that would, for levels of detail. */
  get isFlattened(): boolean {
    return this.isFlat && !isOrthographic(this.source);
  }

  /** The view that it has, if it is flat and looks along an axis. */
  get axisView(): AxisView | undefined {
    const { quaternion, up } = this.camera;
    return this.isFlat ? axisViews.find((name) => turnFor(name, up).angleTo(quaternion) < 1e-4) : undefined;
  }

  /** Whether anyone, a script included, has taken it from where it started. */
  get hasMoved(): boolean {
    return this.isDeep || this.strayed > 0 || !this.camera.quaternion.equals(this.#start.quaternion);
  }

  /** How much more of the world the screen's height spans than at the start, without perspective. */
  get widened(): number {
    return this.heightAt(0) * (1 - this.camera.zoom / this.#start.zoom);
  }

  /** How far the view has gone from where it started, in world units. */
  get strayed(): number {
    return this.camera.position.distanceTo(this.#start.position) + Math.abs(this.widened);
  }

  get risen(): number {
    return this.camera.position.clone().sub(this.#start.position).dot(this.camera.up);
  }

  get viewpoint(): Viewpoint {
    const { x, y, z, w } = this.camera.quaternion;
    return {
      position: this.camera.position.toArray(),
      quaternion: [x, y, z, w],
      height: this.isFlat ? Math.abs(this.heightAt(0)) : undefined,
      isFlatForAxis: this.#isFlatForAxis,
      isDeep: this.isDeep,
      focus: this.focus?.toArray(),
    };
  }

  set viewpoint({ position, quaternion, height, isFlatForAxis, isDeep, focus }: Viewpoint) {
    this.isDeep = isDeep;
    this.#useLens(height !== undefined);
    if (height !== undefined) this.#magnify(Math.abs(this.heightAt(0)) / height);
    this.camera.position.fromArray(position);
    this.camera.quaternion.fromArray(quaternion).normalize();
    this.#isFlatForAxis = isFlatForAxis;
    this.focus = focus && new Vector3(...focus);
  }

  /** Takes the lens from the game's camera, but for its planes. */
  sync({ near, far }: { near: number; far: number } = this.camera): void {
    const { camera, source } = this;
    const { coordinateSystem, view } = source;
    const lens = lensFrom(source, this.isFlat, this.#depth);
    Object.assign(camera, lens, { near, far, coordinateSystem, view: view && { ...view } });
    // The renderer sets this only midway through a camera's first frame, and never if the game copies the matrices.
    if (source.reversedDepth) Object.assign(camera, { _reversedDepth: true });
    camera.layers.mask = source.layers.mask;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Takes perspective away or gives it, so that what is as far off as `pivot` stays as it looks. */
  setFlat(isFlat: boolean, pivot: Vector3): void {
    this.#isFlatForAxis = false;
    if (isFlat === this.isFlat) return;
    const depth = this.#depthOf(pivot);
    const height = this.heightAt(Math.max(depth, 1e-3));
    this.#useLens(isFlat);
    if (isFlat) this.#magnify(this.heightAt(0) / height);
    else this.camera.translateZ(height / this.heightAt(1) - depth);
    this.focus = pivot;
  }

  /** Swings about a pivot to look along an axis. It stays flat until it is turned away. */
  lookFrom(name: AxisView, pivot: Vector3): void {
    const isFlatForAxis = this.#isFlatForAxis || !this.isFlat;
    this.setFlat(true, pivot);
    this.#swing(turnFor(name, this.camera.up), pivot);
    this.#isFlatForAxis = isFlatForAxis;
    this.isDeep = true;
  }

  /** Turns by radians, about a pivot or on the spot, and comes out level. */
  turn(right: number, down: number, pivot?: Vector3): void {
    if (this.#isFlatForAxis) this.setFlat(false, pivot ?? this.ahead);
    const { quaternion, up, position } = this.camera;
    this.#isLeaning = this.gravity !== undefined || (this.#isLeaning && Math.abs(rollOf(quaternion, up)) > 0.01);
    const turned = (this.#isLeaning ? turnedFreely : turnedLevel)(quaternion, this.gravity?.up ?? up, right, down);
    this.#swing(turned, pivot ?? (this.isFlattened ? this.ahead : position.clone()));
  }

  /** The point that a flattened camera looks at. */
  get ahead(): Vector3 {
    return new Vector3(0, 0, -this.#depth).applyQuaternion(this.camera.quaternion).add(this.camera.position);
  }

  /** Moves by world units: sideways and forward as the camera looks, and straight up. */
  fly(right: number, up: number, forward: number): void {
    const { camera, gravity } = this;
    // Without perspective, moving along the view shows nothing, so forward is up the screen.
    const step = this.isFlat ? new Vector3(right, forward, 0) : new Vector3(right, 0, -forward);
    step.applyQuaternion(camera.quaternion).addScaledVector(gravity?.up ?? camera.up, up);
    camera.position.addScaledVector(step, Math.max((gravity?.height ?? 0) / cruisingHeight, 1));
  }

  /** Slides so that `anchor` moves on screen by these fractions of the screen's height. */
  pan(right: number, down: number, anchor: Vector3): void {
    const height = this.heightAt(this.#depthOf(anchor));
    this.camera.translateX(-right * height).translateY(down * height);
  }

  /** Makes things look `factor` times as large, keeping `anchor` where it is on screen. */
  zoom(factor: number, anchor: Vector3): void {
    const { camera } = this;
    this.focus = anchor;
    if (this.isFlat) {
      const height = Math.abs(this.heightAt(0));
      const allowed = height / MathUtils.clamp(height / factor, 1e-4, 1e9);
      const { x, y, z } = camera.worldToLocal(anchor.clone());
      camera.translateX(x * (1 - 1 / allowed)).translateY(y * (1 - 1 / allowed));
      this.#magnify(allowed);
      if (this.isFlattened) camera.translateZ(z + this.#depth);
    } else {
      const way = anchor.clone().sub(camera.position);
      // A least step lets the camera pass what it is close to, rather than creep up on it for ever.
      // A planet's ground isn't to be passed.
      const reach =
        this.gravity && factor > 1 ? Math.max(way.length() - closestToGround, 0) : Math.max(way.length(), 1);
      camera.position.add(way.setLength(reach * (1 - 1 / factor)));
    }
  }

  /** Backs away along the view, or along another direction, until the box fits in a part of the screen. */
  frame(box: Box3, area: Area, direction?: Vector3): void {
    const { camera } = this;
    if (direction) camera.lookAt(camera.position.clone().add(direction));
    const { center, radius } = box.getBoundingSphere(new Sphere());
    const { elements } = camera.projectionMatrix;
    const aspect = elements[5] / elements[0];
    const height = (2.6 * Math.max(radius, 0.75)) / Math.min(area.height, area.width * aspect);
    if (this.isFlat) this.#magnify(this.heightAt(0) / height);
    const flatDistance = this.isFlattened ? this.#depth : Math.max(this.#depthOf(center), radius * 2);
    const distance = this.isFlat ? flatDistance : height / this.heightAt(1);
    const offset = new Vector3((-area.x * height * aspect) / 2, (-area.y * height) / 2, distance);
    camera.position.copy(center).add(offset.applyQuaternion(camera.quaternion));
    this.focus = center;
  }

  /** How many world units the screen's height spans at a depth. */
  heightAt(depth: number): number {
    return (2 / this.camera.projectionMatrix.elements[5]) * (this.isFlat ? 1 : depth);
  }

  #depthOf(point: Vector3): number {
    return -this.camera.worldToLocal(point.clone()).z;
  }

  #swing(to: Quaternion, pivot: Vector3): void {
    const { position, quaternion } = this.camera;
    position.sub(pivot).applyQuaternion(quaternion.invert()).applyQuaternion(to).add(pivot);
    quaternion.copy(to);
  }

  #magnify(factor: number): void {
    if (this.isFlattened) this.#depth /= factor;
    else this.camera.zoom *= factor;
    this.sync();
  }

  #useLens(isFlat: boolean): void {
    const before = this.camera;
    this.camera = isFlat ? this.#lenses.flat : this.#lenses.perspective;
    this.camera.position.copy(before.position);
    this.camera.quaternion.copy(before.quaternion);
    this.isDeep ||= isFlat !== isOrthographic(this.source);
    this.sync();
  }
}
