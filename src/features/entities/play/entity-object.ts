import { Matrix4, Object3D } from 'three';

const poseParts = ['position', 'rotation', 'quaternion', 'scale'] as const;

/**
 * An object that says when it may have been moved, so that nobody need poll thousands. It knows as soon as its pose
 * is reached for, and of a change through a vector that the game has kept, when its matrices are next updated.
 */
export class EntityObject extends Object3D {
  #onTouch: (() => void) | undefined;
  #isAtHome = () => true;
  #isUpdating = false;
  readonly #lastUpdated = new Matrix4();

  /** `isAtHome` tells whether its parent stands still. */
  watch(onTouch: () => void, isAtHome: () => boolean): void {
    this.#onTouch = onTouch;
    this.#isAtHome = isAtHome;
    for (const name of poseParts) {
      const part = this[name];
      const get = () => {
        if (!this.#isUpdating) onTouch();
        return part;
      };
      Object.defineProperty(this, name, { get, enumerable: true, configurable: true });
    }
  }

  override updateMatrix(): void {
    this.#isUpdating = true;
    super.updateMatrix();
    this.#isUpdating = false;
    this.#compare();
  }

  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force);
    if (!this.matrixAutoUpdate) this.#compare();
  }

  #compare(): void {
    if (!this.#onTouch || (this.matrix.equals(this.#lastUpdated) && this.#isAtHome())) return;
    this.#lastUpdated.copy(this.matrix);
    this.#onTouch();
  }
}
