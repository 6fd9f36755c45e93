import type { Kind, Path } from 'midplay';
import type { Box3, Matrix4, Object3D, Ray } from 'three';
import type { PlacedBy } from './instances/batch';
import type { Prefabs } from './prefabs/library';
import type { Model, Prefab } from './prefabs/model';
import type { PickOptions, WorldHit } from './scenery';

/** One prefab, or a model of some of its nodes, and where it stands in the space of `scene`. */
export interface Placed {
  readonly prefab: string | Model;
  readonly matrix: Matrix4;
}

/** Many instances, without an object for each. */
export interface Packed {
  readonly prefabIds: readonly string[];
  /** 16 column-major numbers for each instance. */
  readonly matrices: Float32Array;
  /** Why it fell short, if it did. It is listed among the problems. */
  readonly reason?: string;
}

/**
 * The height of the first surface straight below a point, or undefined if nothing is placed there. Throws a
 * RangeError where so much is heaped up that it would stall the game.
 */
export type HeightBelow = (x: number, y: number, z: number) => number | undefined;

/** Placements that take work, which is done only once the budget has room for them. */
export interface Planned {
  /** Each prefab that it may use, with about how many instances of it there will be. */
  readonly estimate: ReadonlyMap<string, number>;
  /**
   * Whether they stand on what else is placed in the same `scene`. They are then given `heightBelow`, and are made again
   * when what lies under them changes. Nothing is stacked on them in turn.
   */
  readonly isStacked?: boolean;
  make(heightBelow?: HeightBelow): Packed;
}

export interface PlaceOptions {
  /** What a message calls the source. By default, its kind and id. */
  readonly title?: string;
  /** The record's fields that decide how much it places. If a mod has set one, it gives way to the game's own. */
  readonly paths?: readonly Path[];
  /** Other records that decide that, such as its parents. */
  readonly restsOn?: readonly { readonly kind: Kind; readonly id: string }[];
  /** It goes by the models' bounds, so a misplaced pivot does it no harm. */
  readonly ignoresPivots?: boolean;
}

export type InstanceFilter = Pick<PlacedBy, 'kind'> & Partial<PlacedBy>;

/** Something that stands in the world. */
export interface WorldInstance {
  readonly source: PlacedBy;
  readonly prefab: string;
  /** In the space of its `scene`. */
  readonly matrix: Matrix4;
  /** The prefab's box around its pivot. With `matrix` it makes a turned box. */
  readonly bounds: Box3;
}

export interface PlacementsOptions {
  /** Where they go. Matrices are in this object's space. By default, the one that the game gave `world`. */
  readonly scene?: Object3D;
  /** By id. They come before those that the game gave `world`. */
  readonly prefabs?: Readonly<Record<string, Object3D | Prefab>>;
}

export type PlacementsEvents = {
  /** What these placed has come, gone or moved. */
  change: readonly PlacedBy[];
  /** These ids now name other prefabs. */
  prefabs: ReadonlySet<string>;
  /** Another feature is about to read the whole world, so what has been put off until `onUpdate` is due now. */
  due: undefined;
  /** A record has been hidden or shown again, whichever feature it is of. */
  hide: { readonly record: PlacedBy; readonly isHidden: boolean };
};

/** What one feature has put in the world. All of it goes when the feature ends. */
export interface Placements {
  readonly prefabs: Prefabs;
  /** The object that they are drawn under. It shares the space of `scene`. */
  readonly root: Object3D;
  /** Replaces what a source has placed, by the end of this or the next `midplay.update`. Returns what takes it away. */
  set(source: PlacedBy, placed: readonly Placed[] | Planned, options?: PlaceOptions): () => void;
  /** Shows every feature's changes now, for one that has made its own late in an update. */
  flush(): void;
  /** What the feature has standing in the world: all of it, or that of a kind, a record or one part of that. */
  instances(of?: InstanceFilter): WorldInstance[];
  /** The limit of the budget that keeps a source out of the world, if one does. */
  refusalOf(source: PlacedBy): string | undefined;
  /** The nearest thing that is drawn on a world ray, whichever feature placed it. */
  pick(ray: Ray, options?: PickOptions): WorldHit | undefined;
  /**
   * Stops drawing and picking a record, as the editor's "Hide" does, or starts again. With a `reason` of its own, it
   * stays hidden until no reason is left.
   */
  hide(kind: Kind, id: string, isHidden: boolean, reason?: string): void;
  /** Returns what stops listening. */
  on<Name extends keyof PlacementsEvents>(name: Name, listener: (event: PlacementsEvents[Name]) => void): () => void;
}
