import type { CopiedObject } from 'midplay/scene';
import { Group, type Object3D } from 'three';
import type { Pool } from '../instances/pools';
import type { CameraView } from './camera-view';

/** Draws what of one model can't be instanced, as a copy for each instance. three.js culls them by view itself. */
export class Clones {
  readonly #clones: { meshParent: Group; dispose(): void }[] = [];
  #pages: Pool['pages'] = [];

  constructor(
    private readonly pool: Pool,
    private readonly clone: () => CopiedObject,
    private readonly parent: Object3D,
  ) {}

  sync(): void {
    if (this.#pages === this.pool.pages) return;
    this.#pages = this.pool.pages;
    this.#resize(this.#pages.reduce((sum, { count }) => sum + count, 0));
    let index = 0;
    for (const { matrices } of this.#pages) {
      for (let start = 0; start < matrices.length; start += 16) {
        const meshParent = this.#clones[index++]?.meshParent;
        meshParent?.matrix.fromArray(matrices, start);
        meshParent?.updateMatrixWorld(true);
      }
    }
  }

  showInRange(cameraView: CameraView): void {
    const range = { near: 0, far: this.pool.measurements.drawDistance };
    if (range.far === Infinity) return;
    for (const { meshParent } of this.#clones)
      meshParent.visible = cameraView.isInRange(meshParent.matrix.elements, 0, range);
  }

  dispose(): void {
    this.#resize(0);
  }

  #resize(count: number): void {
    for (const { meshParent, dispose } of this.#clones.splice(count)) {
      meshParent.removeFromParent();
      dispose();
    }
    while (this.#clones.length < count) {
      const { object, dispose } = this.clone();
      const meshParent = new Group().add(object);
      meshParent.matrixAutoUpdate = false;
      this.parent.add(meshParent);
      this.#clones.push({ meshParent, dispose });
    }
  }
}
