import { Path } from './json.js';
import { Kind, Frozen, Vec3, KindOptions } from './schema.js';
import { Object3D, Camera, Vector3, Matrix4, Box3, Ray } from 'three';
import { Model, Prefab } from './model.js';
import * as v from 'valibot';
import { Parent } from './pose-fields.js';

/** The record, or the part of one, that something in the world comes from. */
interface PlacedBy {
    readonly kind: Kind;
    readonly id: string;
    readonly part?: string;
    /** For a part that is placed in pieces, so that each can be replaced without the others. */
    readonly piece?: string;
}

/** The prefabs that a feature can place: its own, those that the game gave `world`, and those made in the editor. */
interface Prefabs {
    readonly ids: readonly string[];
    /** Those of them that were made in the editor. */
    readonly storedIds: readonly string[];
    /** Differs after each change, so that a palette knows when to look again. */
    readonly version: number;
    /** The magenta cube that stands in for a missing prefab. */
    readonly placeholder: Model;
    /** Adds or replaces a prefab. What uses it is placed again in the next update. */
    register(id: string, prefab: Object3D | Prefab): void;
    /** A prefab as it was registered. It stays the same object until it is replaced. */
    find(id: string): Prefab | undefined;
    /** Measures a prefab when it is first needed, so that an unused one costs nothing. */
    get(id: string): Model | undefined;
    /** What a designer calls a prefab. */
    nameOf(id: string): string;
    /** The sentence for a problem with an id that gives no prefab. */
    whyMissing(id: string): string;
}

/** Where a ray meets something that is placed. */
interface WorldHit {
    readonly source: PlacedBy;
    /** Which of the source's instances it is. */
    readonly index: number;
    readonly prefab: string;
    /** In the world. */
    readonly point: Vector3;
    readonly distance: number;
}
interface PickOptions {
    accepts?(source: PlacedBy): boolean;
    /** Leaves out what has no mesh to stand on, such as a bare light. */
    readonly isSolid?: boolean;
    /** Leaves out what is past its `drawDistance` from this camera. */
    readonly camera?: Camera;
}

/** One prefab, or a model of some of its nodes, and where it stands in the space of `scene`. */
interface Placed {
    readonly prefab: string | Model;
    readonly matrix: Matrix4;
}
/** Many instances, without an object for each. */
interface Packed {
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
type HeightBelow = (x: number, y: number, z: number) => number | undefined;
/** Placements that take work, which is done only once the budget has room for them. */
interface Planned {
    /** Each prefab that it may use, with about how many instances of it there will be. */
    readonly estimate: ReadonlyMap<string, number>;
    /**
     * Whether they stand on what else is placed in the same `scene`. They are then given `heightBelow`, and are made again
     * when what lies under them changes. Nothing is stacked on them in turn.
     */
    readonly isStacked?: boolean;
    make(heightBelow?: HeightBelow): Packed;
}
interface PlaceOptions {
    /** What a message calls the source. By default, its kind and id. */
    readonly title?: string;
    /** The record's fields that decide how much it places. If a mod has set one, it gives way to the game's own. */
    readonly paths?: readonly Path[];
    /** Other records that decide that, such as its parents. */
    readonly restsOn?: readonly {
        readonly kind: Kind;
        readonly id: string;
    }[];
    /** It goes by the models' bounds, so a misplaced pivot does it no harm. */
    readonly ignoresPivots?: boolean;
}
type InstanceFilter = Pick<PlacedBy, 'kind'> & Partial<PlacedBy>;
/** Something that stands in the world. */
interface WorldInstance {
    readonly source: PlacedBy;
    readonly prefab: string;
    /** In the space of its `scene`. */
    readonly matrix: Matrix4;
    /** The prefab's box around its pivot. With `matrix` it makes a turned box. */
    readonly bounds: Box3;
}
interface PlacementsOptions {
    /** Where they go. Matrices are in this object's space. By default, the one that the game gave `world`. */
    readonly scene?: Object3D;
    /** By id. They come before those that the game gave `world`. */
    readonly prefabs?: Readonly<Record<string, Object3D | Prefab>>;
}
type PlacementsEvents = {
    /** What these placed has come, gone or moved. */
    change: readonly PlacedBy[];
    /** These ids now name other prefabs. */
    prefabs: ReadonlySet<string>;
    /** Another feature is about to read the whole world, so what has been put off until `onUpdate` is due now. */
    due: undefined;
    /** A record has been hidden or shown again, whichever feature it is of. */
    hide: {
        readonly record: PlacedBy;
        readonly isHidden: boolean;
    };
};
/** What one feature has put in the world. All of it goes when the feature ends. */
interface Placements {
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

declare const propSchema: () => v.ObjectSchema<{
    readonly position: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly rotation: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly scale: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly shear: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly parent: v.OptionalSchema<v.GenericSchema<Parent>, undefined>;
    readonly name: v.OptionalSchema<v.GenericSchema<string>, "">;
    readonly prefab: v.GenericSchema<string>;
}, undefined>;
/** Single placed prefabs. */
declare const propKind: Kind<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    prefab: string;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    prefab: string;
}> & Pick<KindOptions<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    prefab: string;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    prefab: string;
}>, "schema">;
type Prop = Frozen<v.InferOutput<ReturnType<typeof propSchema>>>;

export { propKind };
export type { HeightBelow, InstanceFilter, Packed, PickOptions, PlaceOptions, Placed, PlacedBy, Placements, PlacementsEvents, PlacementsOptions, Planned, Prefabs, Prop, WorldHit, WorldInstance };
