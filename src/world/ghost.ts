import { type Matrix4, Mesh, MeshLambertMaterial, type Object3D } from 'three';
import { type Batch, Instances } from './instances';
import type { Model } from './model';

/** Models in one see-through colour, to show what a click would place. */
export class Ghost {
  readonly #material = new MeshLambertMaterial({ transparent: true, opacity: 0.72, flatShading: true });
  readonly #instances: Instances<undefined>;
  readonly #tinted = new WeakMap<Model, Model>();
  #batch?: Batch<undefined>;

  /** `space` takes the matrices that it is given into the world. */
  constructor(
    parent: Object3D,
    private readonly space: { readonly matrix: Matrix4 },
  ) {
    this.#instances = new Instances(parent, 'Midplay ghost');
  }

  show(placed: readonly { model: Model; matrix: Matrix4 }[], color = '#ffffff'): void {
    if (this.#batch) this.#instances.remove(this.#batch);
    this.#material.color.set(color);
    this.#material.emissive.set(color).multiplyScalar(0.2);
    this.#batch = {
      owner: undefined,
      models: placed.map(({ model }) => this.#tint(model)),
      matrices: new Float32Array(placed.flatMap(({ matrix }) => this.space.matrix.clone().multiply(matrix).elements)),
    };
    this.#instances.add(this.#batch);
    this.#instances.flush();
  }

  dispose(): void {
    this.#instances.dispose();
    this.#material.dispose();
  }

  #tint(model: Model): Model {
    const tinted = this.#tinted.get(model) ?? {
      ...model,
      instanced: true,
      parts: model.parts.map((part) => ({ ...part, mesh: new Mesh(part.geometry, this.#material) })),
    };
    this.#tinted.set(model, tinted);
    return tinted;
  }
}
