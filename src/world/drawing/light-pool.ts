import type { Object3D } from 'three';
import type { Pool } from '../instances/pools';
import type { PrefabLight } from '../prefabs/prefab-light';
import type { CameraView } from './camera-view';
import { LightGlow } from './light-glow';
import { LightSlot } from './light-slot';
import { type LightSource, nearestLights, type PlacedLight } from './nearest-lights';

/** How many of a type may cast shadows. Each takes a texture unit, and a point light six more passes. */
const mostShadows = 2;

/** The least distance that a light fades over, in world units. */
const leastFade = 0.5;

/**
 * Real lights for the prefabs' ones that matter most to a view. three.js compiles the number of lights into every lit material, so all of a
 * type come when the first such prefab is placed, and then stay: those that aren't needed are dark.
 */
export class LightPool {
  readonly #slots = new Map<string, LightSlot[]>();
  readonly #glows = new WeakMap<PrefabLight, LightGlow>();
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

  /** Takes up the intensities and colours that the game has set. Given a new view, it also chooses the lights again. */
  update(cameraView?: CameraView): void {
    for (const [type, slots] of this.#slots) {
      const sources = this.#sources.get(type) ?? [];
      // The least faded has the last word, since a game may have scaled what it found.
      const setByGame = slots.filter((slot) => slot.isSetByGame).sort((a, b) => a.brightness - b.brightness);
      for (const slot of setByGame) slot.keepWhatGameSet();
      for (const { light } of sources) this.#glowOf(light).followPrefab();
      if (cameraView) this.#choose(slots, sources, cameraView);
      for (const slot of slots) slot.shine();
    }
  }

  dispose(): void {
    for (const slot of [...this.#slots.values()].flat()) slot.dispose();
  }

  #choose(slots: readonly LightSlot[], sources: readonly LightSource[], cameraView: CameraView): void {
    const nearest = nearestLights(sources, cameraView, slots.length + 1);
    const brightnessAt = fadeBefore(nearest[slots.length], nearest[0]);
    const castsShadow = ({ light }: PlacedLight) => Number(light.settings.castShadow);
    // The first slots are those with shadows.
    const chosen = nearest.slice(0, slots.length).sort((a, b) => castsShadow(b) - castsShadow(a));
    slots.forEach((slot, index) => {
      const placed = chosen[index];
      if (placed) slot.standFor(placed, this.#glowOf(placed.light), brightnessAt(placed.distance));
      else slot.darken();
    });
  }

  #glowOf(light: PrefabLight): LightGlow {
    const glow = this.#glows.get(light) ?? new LightGlow(light.original);
    this.#glows.set(light, glow);
    return glow;
  }

  #provideFor(source: PrefabLight): void {
    const { type, settings, isLocal } = source;
    const length = Math.min(this.size, isLocal ? Infinity : 1);
    const slots =
      this.#slots.get(type) ?? Array.from({ length }, () => new LightSlot(this.parent, settings, this.#glowOf(source)));
    this.#slots.set(type, slots);
    for (const { light } of settings.castShadow ? slots.slice(0, mostShadows) : []) {
      if (light.castShadow || !light.shadow || !settings.shadow) continue;
      light.castShadow = true;
      // A shader can't sample a shadow map that was never drawn.
      light.shadow.copy(settings.shadow).needsUpdate = true;
    }
  }
}

/** A light dims as the first one left out draws level with it, so that the two change places unseen. */
function fadeBefore(leftOut?: PlacedLight, nearest?: PlacedLight): (distance: number) => number {
  // One that lights the whole scene would dim all of it.
  if (!leftOut || !nearest?.light.isLocal) return () => 1;
  const width = Math.max((leftOut.distance - nearest.distance) / 4, leastFade);
  return (distance) => Math.min((leftOut.distance - distance) / width, 1);
}
