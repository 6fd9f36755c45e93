import { type Box3, Euler, MathUtils, OrthographicCamera, PerspectiveCamera, Sphere, Vector3 } from 'three';
import { type AnyCamera, isOrthographic } from './game-view';

/** The editor's camera and its moves. It knows no pointer. */
export class FlyCamera {
  readonly camera: AnyCamera;

  /** Starts where the game's camera is. */
  constructor(readonly source: AnyCamera) {
    this.camera = isOrthographic(source) ? new OrthographicCamera() : new PerspectiveCamera();
    this.camera.zoom = source.zoom;
    source.getWorldPosition(this.camera.position);
    source.getWorldQuaternion(this.camera.quaternion);
    this.sync();
  }

  /** Takes the lens from the game's camera, which follows the canvas's size. */
  sync(): void {
    const { camera, source } = this;
    const lens = isOrthographic(source)
      ? { left: source.left, right: source.right, top: source.top, bottom: source.bottom }
      : { fov: source.fov, aspect: source.aspect };
    Object.assign(camera, lens, { near: source.near, far: source.far, coordinateSystem: source.coordinateSystem });
    camera.layers.mask = source.layers.mask;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Turns by radians, about a pivot or on the spot. */
  turn(right: number, down: number, pivot = this.camera.position.clone()): void {
    const { position, quaternion } = this.camera;
    const offset = position.clone().sub(pivot).applyQuaternion(quaternion.clone().invert());
    const { x, y } = new Euler().setFromQuaternion(quaternion, 'YXZ');
    quaternion.setFromEuler(new Euler(MathUtils.clamp(x - down, -Math.PI / 2, Math.PI / 2), y - right, 0, 'YXZ'));
    position.copy(offset.applyQuaternion(quaternion).add(pivot));
  }

  /** Moves by world units: sideways and forward as the camera looks, and straight up. */
  fly(right: number, up: number, forward: number): void {
    const { camera } = this;
    // Without perspective, moving along the view shows nothing, so forward is up the screen.
    const step = isOrthographic(camera) ? new Vector3(right, forward, 0) : new Vector3(right, 0, -forward);
    camera.position.add(step.applyQuaternion(camera.quaternion)).y += up;
  }

  /** Slides so that `anchor` moves on screen by these fractions of the screen's height. */
  pan(right: number, down: number, anchor: Vector3): void {
    const height = this.#heightAt(-this.camera.worldToLocal(anchor.clone()).z);
    this.camera.translateX(-right * height).translateY(down * height);
  }

  /** Makes things look `factor` times as large, keeping `anchor` where it is on screen. */
  zoom(factor: number, anchor: Vector3): void {
    const { camera } = this;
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
      : height / this.#heightAt(1);
    if (isFlat) camera.zoom *= this.#heightAt(0) / height;
    camera.position.copy(center).addScaledVector(ahead, -distance);
  }

  /** How many world units the screen's height spans at a depth. */
  #heightAt(depth: number): number {
    return (2 / this.camera.projectionMatrix.elements[5]) * (isOrthographic(this.camera) ? 1 : depth);
  }
}
