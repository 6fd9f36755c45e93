import { type Light, Matrix4, type Object3D } from 'three';
import { measureLight, type PrefabLight } from '../prefabs/prefab-light';

/** A light that a feature keeps in the scene and changes as it likes. It is never drawn: a pooled one stands for it. */
export class LightLoan {
  /** What the pool needs to know of it, read from the light itself. */
  readonly source: PrefabLight;
  /** As it was when it was lent, on its own layers. The pool makes its lights from this. */
  readonly model: PrefabLight;
  readonly #layers: number;

  constructor(private readonly light: Light) {
    this.#layers = light.layers.mask;
    this.model = measureLight(light, light, Infinity);
    const { original } = this.model;
    this.source = {
      ...this.model,
      settings: original,
      matrix: new Matrix4(),
      aim: original.target,
      get reach() {
        return original.distance || Infinity;
      },
    };
    light.layers.disableAll();
  }

  /** Whether it would shine, were it drawn. */
  get isLit(): boolean {
    let node: Object3D = this.light;
    while (node.visible && node.parent) node = node.parent;
    return node.visible && 'isScene' in node && this.light.intensity > 0;
  }

  end(): void {
    this.light.layers.mask = this.#layers;
  }
}
