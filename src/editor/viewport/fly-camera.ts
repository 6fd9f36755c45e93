import { type Box3, Euler, MathUtils, OrthographicCamera, PerspectiveCamera, Quaternion, Sphere, Vector3 } from 'three';
import { type AnyCamera, isOrthographic } from './game-view';

/** The editor's camera and its moves. It knows no pointer. */
export class FlyCamera {
  readonly camera: AnyCamera;
  /** The point that it last zoomed at or framed. */
  focus?: Vector3;
  readonly #start;
  readonly #startZoom;
  /** From a world with y up to the game's. */
  readonly #level;

  /** Starts where the game's camera is. */
  constructor(
    readonly source: AnyCamera,
    up: Vector3,
  ) {
    this.camera = isOrthographic(source) ? new OrthographicCamera() : new PerspectiveCamera();
    this.camera.zoom = source.zoom;
    this.camera.up.copy(up);
    this.#level = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), up);
    this.#start = source.getWorldPosition(this.camera.position).clone();
    source.getWorldQuaternion(this.camera.quaternion);
    this.sync(source);
    this.#startZoom = source.zoom;
  }

  /** How much more of the world the screen's height spans than at the start, without perspective. */
  get widened(): number {
    return this.heightAt(0) * (1 - this.camera.zoom / this.#startZoom);
  }

  /** How far the view has gone from where it started, in world units. */
  get strayed(): number {
    return this.camera.position.distanceTo(this.#start) + Math.abs(this.widened);
  }

  get risen(): number {
    return this.camera.position.clone().sub(this.#start).dot(this.camera.up);
  }

  /** Takes the lens from the game's camera, which follows the canvas's size, but for its planes. */
  sync({ near, far }: { near: number; far: number } = this.camera): void {
    const { camera, source } = this;
    const lens = isOrthographic(source)
      ? { left: source.left, right: source.right, top: source.top, bottom: source.bottom }
      : { fov: source.fov, aspect: source.aspect, filmGauge: source.filmGauge, filmOffset: source.filmOffset };
    const { coordinateSystem, view } = source;
    Object.assign(camera, lens, { near, far, coordinateSystem, view: view && { ...view } });
    // The renderer sets this only midway through a camera's first frame, and never if the game copies the matrices.
    if (source.reversedDepth) Object.assign(camera, { _reversedDepth: true });
    camera.layers.mask = source.layers.mask;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Turns by radians, about a pivot or on the spot, and comes out level. */
  turn(right: number, down: number, pivot = this.camera.position.clone()): void {
    const { position, quaternion } = this.camera;
    const offset = position.clone().sub(pivot).applyQuaternion(quaternion.clone().invert());
    const { yaw, pitch } = anglesOf(this.#level.clone().invert().multiply(quaternion));
    const angles = new Euler(MathUtils.clamp(pitch - down, -Math.PI / 2, Math.PI / 2), yaw - right, 0, 'YXZ');
    quaternion.setFromEuler(angles).premultiply(this.#level);
    position.copy(offset.applyQuaternion(quaternion).add(pivot));
  }

  /** Moves by world units: sideways and forward as the camera looks, and straight up. */
  fly(right: number, up: number, forward: number): void {
    const { camera } = this;
    // Without perspective, moving along the view shows nothing, so forward is up the screen.
    const step = isOrthographic(camera) ? new Vector3(right, forward, 0) : new Vector3(right, 0, -forward);
    camera.position.add(step.applyQuaternion(camera.quaternion)).addScaledVector(camera.up, up);
  }

  /** Slides so that `anchor` moves on screen by these fractions of the screen's height. */
  pan(right: number, down: number, anchor: Vector3): void {
    const height = this.heightAt(-this.camera.worldToLocal(anchor.clone()).z);
    this.camera.translateX(-right * height).translateY(down * height);
  }

  /** Makes things look `factor` times as large, keeping `anchor` where it is on screen. */
  zoom(factor: number, anchor: Vector3): void {
    const { camera } = this;
    this.focus = anchor;
    if (isOrthographic(camera)) {
      const { x, y } = camera.worldToLocal(anchor.clone());
      camera.translateX(x * (1 - 1 / factor)).translateY(y * (1 - 1 / factor)).zoom *= factor;
    } else {
      const way = anchor.clone().sub(camera.position);
      // A least step lets the camera pass what it is close to, rather than creep up on it for ever.
      camera.position.add(way.setLength(Math.max(way.length(), 1) * (1 - 1 / factor)));
    }
  }

  /** Backs away along the view until the box fits. */
  frame(box: Box3): void {
    const { camera } = this;
    const { center, radius } = box.getBoundingSphere(new Sphere());
    const { elements } = camera.projectionMatrix;
    const height = 2.6 * Math.max(radius, 0.75) * Math.max(1, elements[0] / elements[5]);
    const ahead = camera.getWorldDirection(new Vector3());
    const isFlat = isOrthographic(camera);
    const distance = isFlat
      ? Math.max(center.clone().sub(camera.position).dot(ahead), radius * 2)
      : height / this.heightAt(1);
    if (isFlat) camera.zoom *= this.heightAt(0) / height;
    camera.position.copy(center).addScaledVector(ahead, -distance);
    this.focus = center;
  }

  /** How many world units the screen's height spans at a depth. */
  heightAt(depth: number): number {
    return (2 / this.camera.projectionMatrix.elements[5]) * (isOrthographic(this.camera) ? 1 : depth);
  }
}

function anglesOf(quaternion: Quaternion): { yaw: number; pitch: number } {
  const ahead = new Vector3(0, 0, -1).applyQuaternion(quaternion);
  const side = new Vector3(1, 0, 0).applyQuaternion(quaternion);
  // Looking steeply up or down, the screen's edge says more about the heading than the view does.
  const yaw = Math.abs(ahead.y) > 0.9 ? Math.atan2(-side.z, side.x) : Math.atan2(-ahead.x, -ahead.z);
  return { yaw, pitch: Math.asin(MathUtils.clamp(ahead.y, -1, 1)) };
}
