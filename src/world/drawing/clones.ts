import type { CopiedObject } from 'midplay/scene';
import { Group, type Object3D } from 'three';
import type { Pool } from '../instances/pools';
import type { Sight } from './sight';

/** Draws what of one model can't be instanced, as a copy for each instance. three.js culls them by view itself. */
export class Clones {
  readonly #clones: { holder: Group; dispose(): void }[] = [];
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
        const holder = this.#clones[index++]?.holder;
        holder?.matrix.fromArray(matrices, start);
        holder?.updateMatrixWorld(true);
      }
    }
  }

  showInRange(sight: Sight): void {
    const range = { near: 0, far: this.pool.measurements.drawDistance };
    if (range.far === Infinity) return;
    for (const { holder } of this.#clones) holder.visible = sight.isInRange(holder.matrix.elements, 0, range);
  }

  dispose(): void {
    this.#resize(0);
  }

  #resize(count: number): void {
    for (const { holder, dispose } of this.#clones.splice(count)) {
      holder.removeFromParent();
      dispose();
    }
    while (this.#clones.length < count) {
      const { object, dispose } = this.clone();
      const holder = new Group().add(object);
      holder.matrixAutoUpdate = false;
      this.parent.add(holder);
      this.#clones.push({ holder, dispose });
    }
  }
}
