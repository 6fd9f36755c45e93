import { Color, Object3D, Vector3 } from 'three';
import type { Pool } from '../instances/pools';
import { type AnyLight, copyLight, type PrefabLight } from '../prefabs/prefab-light';
import type { CameraView } from './camera-view';
import { type LightSource, nearestLights, type PlacedLight } from './nearest-lights';

/** How many of a type may cast shadows. Each takes a texture unit, and a point light six more passes. */
const mostShadows = 2;

/** What one light of a type may differ in from another without a new shader. */
const settingNames = ['color', 'groundColor', 'distance', 'decay', 'angle', 'penumbra', 'width', 'height'];

interface Slot {
  readonly light: AnyLight;
  readonly target: Object3D;
}

/** One that lights the whole scene, wherever it stands, is wanted only once. */
const isLocal = (light: AnyLight) => 'distance' in light || 'isRectAreaLight' in light;

/**
 * Real lights for the prefabs' nearest ones. three.js compiles the number of lights into every lit material, so all of a
 * type come when the first such prefab is placed, and then stay: those that aren't needed are dark.
 */
export class LightPool {
  readonly #slots = new Map<string, Slot[]>();
  #sources = new Map<string, LightSource[]>();

  constructor(
    private readonly parent: Object3D,
    readonly size: number,
  ) {}

  sync(pools: Iterable<Pool>): void {
    this.#sources = new Map();
    for (const { measurements, pages } of pools) {
      for (const light of measurements.lights) {
        this.#sources.set(light.type, [...(this.#sources.get(light.type) ?? []), { light, pages }]);
        this.#provideFor(light);
      }
    }
  }

  giveToNearest(cameraView: CameraView): void {
    for (const [type, slots] of this.#slots) {
      const nearest = nearestLights(this.#sources.get(type) ?? [], cameraView, slots.length + 1);
      const brightnessAt = fadeBefore(nearest[slots.length], nearest[0]);
      const castsShadow = ({ light }: PlacedLight) => Number(light.settings.castShadow);
      // The first slots are those with shadows.
      const chosen = nearest.slice(0, slots.length).sort((a, b) => castsShadow(b) - castsShadow(a));
      slots.forEach((slot, index) => {
        const placed = chosen[index];
        slot.light.intensity = placed ? placed.light.settings.intensity * brightnessAt(placed.distance) : 0;
        if (placed) stand(slot, placed);
        const { shadow } = slot.light;
        if (!shadow) return;
        shadow.autoUpdate = placed?.light.settings.castShadow ?? false;
        shadow.intensity = shadow.autoUpdate ? (placed?.light.settings.shadow?.intensity ?? 1) : 0;
      });
    }
  }

  dispose(): void {
    for (const { light, target } of [...this.#slots.values()].flat()) {
      this.parent.remove(light, target);
      light.dispose();
    }
  }

  #provideFor({ type, settings }: PrefabLight): void {
    const count = Math.min(this.size, isLocal(settings) ? Infinity : 1);
    const slots = this.#slots.get(type) ?? Array.from({ length: count }, () => this.#createSlot(settings));
    this.#slots.set(type, slots);
    for (const { light } of settings.castShadow ? slots.slice(0, mostShadows) : []) {
      if (light.castShadow || !light.shadow || !settings.shadow) continue;
      light.castShadow = true;
      // A shader can't sample a shadow map that was never drawn.
      light.shadow.copy(settings.shadow).needsUpdate = true;
    }
  }

  #createSlot(settings: AnyLight): Slot {
    const slot = { light: copyLight(settings), target: new Object3D() };
    Object.assign(slot.light, { visible: true, castShadow: false, matrixAutoUpdate: false });
    this.parent.add(slot.light);
    if (slot.light.target) this.parent.add(slot.target);
    return slot;
  }
}

/** A light dims as the first one left out draws level with it, so that the two change places unseen. */
function fadeBefore(leftOut?: PlacedLight, nearest?: PlacedLight): (distance: number) => number {
  const width = leftOut && nearest ? (leftOut.distance - nearest.distance) / 4 : 0;
  return (distance) => (leftOut && width > 0 ? Math.min((leftOut.distance - distance) / width, 1) : 1);
}

function stand({ light, target }: Slot, { light: source, matrix }: PlacedLight): void {
  for (const name of settingNames) {
    const value: unknown = Reflect.get(source.settings, name);
    if (value !== undefined) Reflect.set(light, name, value instanceof Color ? value.clone() : value);
  }
  light.matrix.multiplyMatrices(matrix, source.matrix).decompose(light.position, light.quaternion, light.scale);
  light.updateMatrixWorld(true);
  const { aim } = source;
  if (aim instanceof Vector3) {
    target.position.copy(aim).applyMatrix4(matrix);
    target.updateMatrixWorld(true);
  }
  if (aim) light.target = aim instanceof Vector3 ? target : aim;
}
