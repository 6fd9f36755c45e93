import type { Color, Light } from 'three';

/**
 * How bright one of a prefab's lights is, and its colour: as the game last set them, whether on the prefab's own light
 * or on a pooled one that stands for it.
 */
export class LightGlow {
  intensity: number;
  readonly color: Color;
  /** As they were last seen on the prefab's light. */
  #ownIntensity: number;
  readonly #ownColor: Color;

  constructor(private readonly own: Light) {
    this.intensity = own.intensity;
    this.color = own.color.clone();
    this.#ownIntensity = own.intensity;
    this.#ownColor = own.color.clone();
  }

  /** Takes whichever of the two has changed on the prefab's light. */
  followPrefab(): void {
    const { intensity, color } = this.own;
    if (intensity !== this.#ownIntensity) this.intensity = intensity;
    if (!color.equals(this.#ownColor)) this.color.copy(color);
    this.#ownIntensity = intensity;
    this.#ownColor.copy(color);
  }
}
