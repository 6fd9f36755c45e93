import type { CopiedObject } from 'midplay/scene';
import { Group, type Object3D } from 'three';
import type { Pool } from '../instances/pools';
import type { CameraView } from './camera-view';

/** Draws what of one model can't be instanced, as a copy for each instance. three.js culls them by view itself. */
export class Clones {
  readonly #clones: { group: Group; dispose(): void }[] = [];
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
        const group = this.#clones[index++]?.group;
        group?.matrix.fromArray(matrices, start);
        group?.updateMatrixWorld(true);
      }
    }
  }

  showInRange(cameraView: CameraView): void {
    const range = { near: 0, far: this.pool.measurements.drawDistance };
    if (range.far === Infinity) return;
    for (const { group } of this.#clones) group.visible = cameraView.isInRange(group.matrix.elements, 0, range);
  }

  dispose(): void {
    this.#resize(0);
  }

  #resize(count: number): void {
    for (const { group, dispose } of this.#clones.splice(count)) {
      group.removeFromParent();
      dispose();
    }
    while (this.#clones.length < count) {
      const { object, dispose } = this.clone();
      const group = new Group().add(object);
      group.matrixAutoUpdate = false;
      this.parent.add(group);
      this.#clones.push({ group, dispose });
    }
  }
}
