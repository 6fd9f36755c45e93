import { defineFeature } from 'midplay';
import type { Material, Object3D } from 'three';
import { Landscape } from './landscape';
import { terrainLink } from './link';

export { type Terrain, terrainKind } from './kind';

export interface TerrainOptions {
  /** What the terrain is added to. It is centred on this object's origin, with y up. */
  readonly scene: Object3D;
  /** How the ground takes light, if not as a rough `MeshStandardMaterial`. It is copied, and given vertex colours. */
  readonly material?: Material;
}

/** The level's ground, in the space of `scene`. Every answer is exact as of the last update, whatever is still being built. */
export interface Terrains {
  /** On the triangle that is drawn at the finest detail. Undefined off the terrain, and in a hole. */
  heightAt(x: number, z: number): number | undefined;
  /** How much of a painted layer shows there, from 0 to 1. Layers are numbered from 1. */
  layerAt(layer: number, x: number, z: number): number;
  /** Undefined while there is no water. */
  readonly waterLevel: number | undefined;
  /** Holds all that is drawn, and gives that its `layers`. A raycast at it meets the finest triangles. */
  readonly root: Object3D;
  /** Resolves once every chunk that a camera has asked for is built and up to date. */
  ready(): Promise<void>;
  /**
   * `change` runs inside `midplay.update`, after the heights or the paint change. `ready` runs whenever what is drawn
   * has caught up. Returns what stops listening.
   */
  on(event: 'change' | 'ready', listener: () => void): () => void;
}

/** Shows the level's terrain, and makes it the ground of all that is placed. It brings noise and gradients with it. */
export const terrain = /* @__PURE__ */ defineFeature('terrain', (context, options: TerrainOptions): Terrains => {
  if (!options?.scene?.isObject3D) throw new TypeError('terrain() needs `scene`, a three.js Scene or Group.');
  const landscape = new Landscape(context, options.scene, options.material);
  const { root, surface, events } = landscape;
  terrainLink.share(context, landscape);
  return {
    root,
    heightAt: surface.heightAt,
    layerAt: surface.layerAt,
    get waterLevel() {
      return surface.waterLevel;
    },
    ready: () => landscape.ready(),
    on: events.on,
  };
});
