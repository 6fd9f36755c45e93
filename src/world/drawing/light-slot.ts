import { Color, Object3D, Vector3 } from 'three';
import { type AnyLight, copyLight } from '../prefabs/prefab-light';
import type { LightGlow } from './light-glow';
import type { PlacedLight } from './nearest-lights';

/** What one light of a type may differ in from another without a new shader, beside its intensity and colour. */
const settingNames = ['groundColor', 'distance', 'decay', 'angle', 'penumbra', 'width', 'height'];

/** One real light of a pool, which stands for one placed light after another. */
export class LightSlot {
  readonly light: AnyLight;
  readonly #target = new Object3D();
  /** That of the light that it stands for, or last stood for. */
  #glow: LightGlow;
  #brightness = 0;
  /** What it was last given, to tell what the game has set since. */
  #shownIntensity = 0;
  readonly #shownColor = new Color();

  constructor(parent: Object3D, settings: AnyLight, glow: LightGlow) {
    this.light = Object.assign(copyLight(settings), { visible: true, castShadow: false, matrixAutoUpdate: false });
    this.#glow = glow;
    parent.add(this.light);
    if (this.light.target) parent.add(this.#target);
    this.shine();
  }

  /** From 0 to 1: how much of its light's intensity it has. */
  get brightness(): number {
    return this.#brightness;
  }

  standFor({ light: source, matrix }: PlacedLight, glow: LightGlow, brightness: number): void {
    const { light } = this;
    this.#glow = glow;
    this.#brightness = brightness;
    for (const name of settingNames) {
      const value: unknown = Reflect.get(source.settings, name);
      if (value !== undefined) Reflect.set(light, name, value instanceof Color ? value.clone() : value);
    }
    light.matrix.multiplyMatrices(matrix, source.matrix).decompose(light.position, light.quaternion, light.scale);
    light.updateMatrixWorld(true);
    const { aim, settings } = source;
    if (aim instanceof Vector3) {
      this.#target.position.copy(aim).applyMatrix4(matrix);
      this.#target.updateMatrixWorld(true);
    }
    if (aim) light.target = aim instanceof Vector3 ? this.#target : aim;
    this.#setShadow(settings.castShadow, settings.shadow?.intensity ?? 1);
  }

  darken(): void {
    this.#brightness = 0;
    this.#setShadow(false, 0);
  }

  get isSetByGame(): boolean {
    return this.light.intensity !== this.#shownIntensity || !this.light.color.equals(this.#shownColor);
  }

  /** Makes what the game has set on it hold for all the lights like the one that it stands for. */
  keepWhatGameSet(): void {
    const { intensity, color } = this.light;
    if (intensity !== this.#shownIntensity) this.#glow.intensity = intensity;
    if (!color.equals(this.#shownColor)) this.#glow.color.copy(color);
  }

  shine(): void {
    this.#shownIntensity = this.#glow.intensity * this.#brightness;
    this.light.intensity = this.#shownIntensity;
    this.light.color.copy(this.#shownColor.copy(this.#glow.color));
  }

  dispose(): void {
    this.#target.removeFromParent();
    this.light.removeFromParent();
    this.light.dispose();
  }

  #setShadow(isCast: boolean, intensity: number): void {
    const { shadow } = this.light;
    if (!shadow) return;
    shadow.autoUpdate = isCast;
    shadow.intensity = isCast ? intensity : 0;
  }
}
