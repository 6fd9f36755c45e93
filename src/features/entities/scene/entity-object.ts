import { Matrix4, Object3D } from 'three';

const poseParts = ['position', 'rotation', 'quaternion', 'scale'] as const;

interface Watcher {
  onTouch(): void;
  /** False while the game has given it a parent that may move. */
  isAtHome(): boolean;
}

/** An object that says when it may have been moved, so that nobody need poll thousands. It looks as its matrices are updated. */
export class EntityObject extends Object3D {
  readonly #watcher: Watcher | undefined;
  readonly #lastUpdated = new Matrix4();
  #isUpdating = false;
  #isWatchedClosely = false;

  constructor(watcher?: Watcher) {
    super();
    this.#watcher = watcher;
  }

  /** Has it tell whenever its pose is reached for. That slows its matrix updates, so it waits until the game asks for it. */
  static watchClosely(object: EntityObject): void {
    const watcher = object.#watcher;
    if (!watcher || object.#isWatchedClosely) return;
    object.#isWatchedClosely = true;
    for (const name of poseParts) {
      const part = object[name];
      const get = () => {
        if (!object.#isUpdating) watcher.onTouch();
        return part;
      };
      Object.defineProperty(object, name, { get, enumerable: true, configurable: true });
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
