import { Matrix4, Object3D } from 'three';

const poseParts = ['position', 'rotation', 'quaternion', 'scale'] as const;

interface Watcher {
  onTouch(): void;
  /** False while the game has given it a parent that may move. */
  isAtHome(): boolean;
}

/**
 * An object that says when it may have been moved, so that nobody need poll thousands. It knows as soon as its pose
 * is reached for, and of a change through a vector that the game has kept, when its matrices are next updated.
 */
export class EntityObject extends Object3D {
  readonly #watcher: Watcher | undefined;
  readonly #lastUpdated = new Matrix4();
  #isUpdating = false;

  constructor(watcher?: Watcher) {
    super();
    this.#watcher = watcher;
    if (!watcher) return;
    for (const name of poseParts) {
      const part = this[name];
      const get = () => {
        if (!this.#isUpdating) watcher.onTouch();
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
    if (!this.#watcher || (this.matrix.equals(this.#lastUpdated) && this.#watcher.isAtHome())) return;
    this.#lastUpdated.copy(this.matrix);
    this.#watcher.onTouch();
  }
}
