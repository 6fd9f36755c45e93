import type { Object3D } from 'three';
import { createEmitter } from '../plumbing/events';
import { createLink, type Feature, type FeatureContext } from '../runtime/feature';

/** How many layers a terrain can be painted with. They are numbered from 1. */
export const layerCount = 4;

/** A level rectangle. Its sides may be infinite. */
export interface Patch {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
}

/** The level's terrain, in the space of one object. Each answer is exact at once, whatever is still being drawn. */
export interface Surface {
  /** The height of its water, if it has any. A change of it is announced as a `natural` one. */
  readonly waterLevel: number | undefined;
  /** How far apart its grid points are, at the least. */
  readonly cell: number;
  /** On the triangle that is drawn at the finest detail. Undefined off the terrain and in its holes. */
  heightAt(x: number, z: number): number | undefined;
  /** The same before any ribbon levels it, and across holes too. A ribbon may depend on this, and on nothing else here. */
  naturalHeightAt(x: number, z: number): number | undefined;
  /** How much of a layer shows there, from 0 to 1, whether a brush or a ribbon painted it. */
  layerAt(layer: number, x: number, z: number): number;
}

/** What the terrain feature offers the others. */
export interface LandSource {
  /** Undefined while the level has no terrain. */
  surfaceIn(space: Object3D): Surface | undefined;
  /** Takes a change's patches into an object's space. */
  patchesIn(space: Object3D, change: LandChange): readonly Patch[];
  /** What a designer has called a layer, if anything. */
  nameOfLayer(layer: number): string | undefined;
}

/** A strip that shapes or paints the terrain under it, such as a stretch of road. */
export interface Ribbon {
  /** The object whose space it is in. */
  readonly space: Object3D;
  /** Six numbers for each cross-section, in order along it: the left edge's x, y and z, then the right edge's. */
  readonly sections: Float64Array;
  /** Whether the terrain is cut and filled to meet it. */
  readonly levels: boolean;
  /** How far beyond its edges that fades out. */
  readonly shoulder: number;
  /** The layer that it paints, if any. */
  readonly layer?: number;
}

export interface LandChange {
  /** `natural` changes every answer of a `Surface`, `height` all but `naturalHeightAt`, and `paint` only `layerAt`. */
  readonly what: 'natural' | 'height' | 'paint';
  /** In the terrain's own space. */
  readonly patches: readonly Patch[];
}

/** Where the terrain meets the features that stand on it or shape it, so that neither imports the other. */
export interface Land {
  /** Undefined while the game doesn't use `terrain`. */
  source: LandSource | undefined;
  readonly ribbons: ReadonlyMap<string, Ribbon>;
  /**
   * Lays a ribbon under a key of the caller's, or takes it away. The terrain has followed when this returns, and has
   * worked only near it, so lay a long road in stretches. Ribbons are the caller's to take away, and to budget for.
   */
  setRibbon(key: string, ribbon?: Ribbon): void;
  /** Hears of each ribbon that is laid or taken away. Returns what stops it. */
  onRibbon(listener: (key: string) => void): () => void;
  /** Hears where the terrain has changed, as it does. Only take note, since more may follow. Returns what stops it. */
  onChange(listener: (change: LandChange) => void): () => void;
  /** For the source to call. */
  announce(change: LandChange): void;
}

/** How a tool finds the land. */
export const landLink = /* @__PURE__ */ createLink<Land>();

const sharedLand: Feature<Land> = {
  name: 'land',
  start(context) {
    const events = createEmitter<{ change: LandChange; ribbon: string }>();
    const ribbons = new Map<string, Ribbon>();
    const land: Land = {
      source: undefined,
      ribbons,
      setRibbon(key, ribbon) {
        if (ribbon) ribbons.set(key, ribbon);
        else if (!ribbons.delete(key)) return;
        events.emit('ribbon', key);
      },
      onRibbon: (listener) => events.on('ribbon', listener),
      onChange: (listener) => events.on('change', listener),
      announce: (change) => events.emit('change', change),
    };
    landLink.share(context, land);
    return land;
  },
};

/** Lets a feature stand on the terrain or shape it, whether the game starts `terrain` before it, after it or never. */
export function useLand(context: FeatureContext, onChange?: (change: LandChange) => void): Land {
  const land = context.need(sharedLand);
  if (onChange) context.onDispose(land.onChange(onChange));
  return land;
}
