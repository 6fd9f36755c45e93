import type { Object3D } from 'three';
import type { Pool } from '../instances/pools';
import type { PrefabLight } from '../prefabs/prefab-light';
import type { CameraView } from './camera-view';
import { LightGlow } from './light-glow';
import type { LightLoan } from './light-loan';
import { LightSlot } from './light-slot';
import { addNearest, type LightSource, nearestLights, type PlacedLight } from './nearest-lights';

/** How many of a type may cast shadows. Each takes a texture unit, and a point light six more passes. */
const mostShadows = 2;

/** The least distance that a light fades over, in world units. */
const leastFade = 0.5;

/** The lights of one type that features have lent, and one to make the pool's from. */
export interface Loans {
  readonly model: PrefabLight;
  readonly lent: Set<LightLoan>;
}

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
    /** By type. A type that has been lent keeps its entry. */
    private readonly loans: ReadonlyMap<string, Loans>,
  ) {
    for (const { model } of loans.values()) this.provideFor(model);
  }

  sync(pools: Iterable<Pool>): void {
    this.#sources = new Map();
    for (const { measurements, pages } of pools) {
      for (const light of measurements.lights) {
        this.#sources.set(light.type, [...(this.#sources.get(light.type) ?? []), { light, pages }]);
        this.provideFor(light);
      }
    }
  }

  /**
   * Takes up the intensities and colours that the game has set. It chooses the lights again for a new view, and
   * always where some are lent, since those may have moved.
   */
  update(cameraView: CameraView, isNewView = true): void {
    for (const [type, slots] of this.#slots) {
      const sources = this.#sources.get(type) ?? [];
      // The least faded has the last word, since a game may have scaled what it found.
      const setByGame = slots.filter((slot) => slot.isSetByGame).sort((a, b) => a.brightness - b.brightness);
      for (const slot of setByGame) slot.keepWhatGameSet();
      for (const { light } of sources) this.#glowOf(light).followPrefab();
      const loans = this.loans.get(type);
      if (isNewView || loans) this.#choose(slots, this.#nearest(sources, loans, cameraView, slots.length + 1));
      for (const slot of slots) slot.shine();
    }
  }

  dispose(): void {
    for (const slot of [...this.#slots.values()].flat()) slot.dispose();
  }

  #nearest(
    sources: readonly LightSource[],
    loans: Loans | undefined,
    cameraView: CameraView,
    most: number,
  ): PlacedLight[] {
    const nearest = nearestLights(sources, cameraView, most);
    if (!loans) return nearest;
    const lit = [...loans.lent].filter(({ isLit }) => isLit).map(({ source }) => source);
    addNearest(nearest, lit, { cameraView, toLocal: this.parent.matrixWorld.clone().invert(), most });
    for (const { light } of nearest) this.#glowOf(light).followPrefab();
    return nearest;
  }

  #choose(slots: readonly LightSlot[], nearest: readonly PlacedLight[]): void {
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

  /** Makes the real lights for a type, unless they are there. */
  provideFor(source: PrefabLight): void {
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
