import { WorldInstance } from './world.js';
export { Prop, propKind } from './shared/kind5.js';
import { Feature, FeatureLink } from './index.js';
import { Vector3, Vector3Like, Matrix4, Box3, Object3D } from 'three';
import { Prefab } from './world.js';
import { CurveInput } from './shared/kind3.js';
export { Curve, curveKind } from './shared/kind3.js';
import { Vec3, Frozen, Kind, KindOptions } from './index.js';
import * as v from 'valibot';
import { Parent } from './schema.js';
import './shared/json.js';
import './shared/midplay-events.js';
import './shared/shapes.js';

/** The height of the ground at a point, or undefined where there is none. */
type Ground = (x: number, z: number) => number | undefined;

/** A prefab's box around its pivot. */
interface Bounds {
    readonly min: Vec3;
    readonly max: Vec3;
}

/** What one rule places, in curve order. */
interface Placement {
    readonly count: number;
    readonly prefabIds: string[];
    /** 16 column-major numbers for each instance. */
    readonly matrices: Float32Array;
    /** Each instance's spot: the number to list in the rule's `struck` to leave it out. */
    readonly spots: Int32Array;
    /** Why the rule placed nothing, or left out a run. */
    readonly reason?: string;
}

declare const scatterSchema: () => v.ObjectSchema<{
    readonly position: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly rotation: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly scale: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly shear: v.OptionalSchema<v.GenericSchema<Vec3>, Vec3>;
    readonly parent: v.OptionalSchema<v.GenericSchema<Parent>, undefined>;
    readonly name: v.OptionalSchema<v.GenericSchema<string>, "">;
    /** The settings of a fill. */
    readonly rule: v.OptionalSchema<v.ObjectSchema<{
        readonly keepClear: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<{
            curve: string;
            distance?: number | undefined;
            inside?: boolean | undefined;
        }[], v.ErrorMessage<v.CustomIssue> | undefined>, v.MaxLengthAction<{
            curve: string;
            distance?: number | undefined;
            inside?: boolean | undefined;
        }[], number, string>, v.ArraySchema<v.GenericSchema<{
            curve: string;
            distance?: number | undefined;
            inside?: boolean | undefined;
        }, {
            curve: string;
            distance: number;
            inside?: boolean | undefined;
        }>, undefined>]>, readonly []>;
        readonly clearOfRoads: v.OptionalSchema<v.GenericSchema<number>, undefined>;
        readonly clearOfRooms: v.OptionalSchema<v.GenericSchema<number>, undefined>;
        readonly clearOfProps: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<{
            prop: string;
            distance?: number | undefined;
        }[], v.ErrorMessage<v.CustomIssue> | undefined>, v.MaxLengthAction<{
            prop: string;
            distance?: number | undefined;
        }[], number, string>, v.ArraySchema<v.GenericSchema<{
            prop: string;
            distance?: number | undefined;
        }, {
            prop: string;
            distance: number;
        }>, undefined>]>, undefined>;
        readonly minHeight: v.OptionalSchema<v.GenericSchema<number>, undefined>;
        readonly maxHeight: v.OptionalSchema<v.GenericSchema<number>, undefined>;
        readonly aboveWater: v.OptionalSchema<v.GenericSchema<number>, undefined>;
        readonly byNoise: v.OptionalSchema<v.ObjectSchema<{
            readonly graph: v.GenericSchema<string>;
            readonly featureSize: v.OptionalSchema<v.GenericSchema<number>, 40>;
            readonly threshold: v.OptionalSchema<v.GenericSchema<number>, 0>;
            readonly softness: v.OptionalSchema<v.GenericSchema<number>, 0.3>;
            readonly invert: v.OptionalSchema<v.BooleanSchema<"use one of true, false">, false>;
        }, undefined>, undefined>;
        readonly byLayer: v.OptionalSchema<v.ObjectSchema<{
            readonly layer: v.SchemaWithPipe<readonly [v.GenericSchema<number>, v.IntegerAction<number, "use a whole number">]>;
            readonly invert: v.OptionalSchema<v.BooleanSchema<"use one of true, false">, false>;
        }, undefined>, undefined>;
        readonly fade: v.OptionalSchema<v.GenericSchema<number>, undefined>;
        readonly prefabs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<{
            id: string;
            weight?: number | undefined;
        }[], v.ErrorMessage<v.CustomIssue> | undefined>, v.MaxLengthAction<{
            id: string;
            weight?: number | undefined;
        }[], number, string>, v.ArraySchema<v.GenericSchema<{
            id: string;
            weight?: number | undefined;
        }, {
            id: string;
            weight: number;
        }>, undefined>]>, readonly []>;
        readonly pick: v.OptionalSchema<v.PicklistSchema<("random" | "turn")[], `use one of ${string}`>, "random">;
        readonly seed: v.OptionalSchema<v.SchemaWithPipe<readonly [v.GenericSchema<number>, v.IntegerAction<number, "use a whole number">]>, 1>;
        readonly density: v.OptionalSchema<v.GenericSchema<number>, 0.05>;
        readonly minDistance: v.OptionalSchema<v.GenericSchema<number>, 0>;
        readonly origin: v.OptionalSchema<v.PicklistSchema<("foot" | "pivot")[], `use one of ${string}`>, undefined>;
        readonly lift: v.OptionalSchema<v.GenericSchema<number>, 0>;
        readonly scale: v.OptionalSchema<v.GenericSchema<number>, 1>;
        readonly random: v.OptionalSchema<v.ObjectSchema<{
            readonly rotation: v.OptionalSchema<v.GenericSchema<Vec3>, readonly [0, 0, 0]>;
            readonly horizontal: v.OptionalSchema<v.GenericSchema<number>, 0>;
            readonly vertical: v.OptionalSchema<v.GenericSchema<number>, 0>;
            readonly scale: v.OptionalSchema<v.GenericSchema<number>, 0>;
        }, undefined>, {}>;
        readonly maxSlope: v.OptionalSchema<v.GenericSchema<number>, 90>;
        readonly ground: v.OptionalSchema<v.PicklistSchema<("normal" | "upright")[], `use one of ${string}`>, "upright">;
    }, undefined>, {}>;
    /** How far apart the paint's grid points are. */
    readonly cell: v.OptionalSchema<v.GenericSchema<number>, 1>;
    /** On the ground, whatever its height. */
    readonly paint: v.OptionalSchema<v.GenericSchema<Record<string, string>>, {}>;
    /** On anything else, each point with the height at which it was painted. */
    readonly raised: v.OptionalSchema<v.ObjectSchema<Record<"1" | "2" | "3" | "4", v.OptionalSchema<v.GenericSchema<Record<string, string>>, {}>>, undefined>, {}>;
}, undefined>;
/** Painted areas, each with the rule that scatters props over it. */
declare const scatterKind: Kind<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    rule: {
        keepClear: {
            curve: string;
            distance: number;
            inside?: boolean | undefined;
        }[];
        clearOfRoads?: number | undefined;
        clearOfRooms?: number | undefined;
        clearOfProps?: {
            prop: string;
            distance: number;
        }[] | undefined;
        minHeight?: number | undefined;
        maxHeight?: number | undefined;
        aboveWater?: number | undefined;
        byNoise?: {
            graph: string;
            featureSize: number;
            threshold: number;
            softness: number;
            invert: boolean;
        } | undefined;
        byLayer?: {
            layer: number;
            invert: boolean;
        } | undefined;
        fade?: number | undefined;
        prefabs: {
            id: string;
            weight: number;
        }[];
        pick: "random" | "turn";
        seed: number;
        density: number;
        minDistance: number;
        origin?: "foot" | "pivot" | undefined;
        lift: number;
        scale: number;
        random: {
            rotation: Vec3;
            horizontal: number;
            vertical: number;
            scale: number;
        };
        maxSlope: number;
        ground: "normal" | "upright";
    };
    cell: number;
    paint: Record<string, string>;
    raised: {
        1: Record<string, string>;
        2: Record<string, string>;
        3: Record<string, string>;
        4: Record<string, string>;
    };
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    rule?: {
        keepClear?: {
            curve: string;
            distance?: number | undefined;
            inside?: boolean | undefined;
        }[] | undefined;
        clearOfRoads?: number | undefined;
        clearOfRooms?: number | undefined;
        clearOfProps?: {
            prop: string;
            distance?: number | undefined;
        }[] | undefined;
        minHeight?: number | undefined;
        maxHeight?: number | undefined;
        aboveWater?: number | undefined;
        byNoise?: {
            graph: string;
            featureSize?: number | undefined;
            threshold?: number | undefined;
            softness?: number | undefined;
            invert?: boolean | undefined;
        } | undefined;
        byLayer?: {
            layer: number;
            invert?: boolean | undefined;
        } | undefined;
        fade?: number | undefined;
        prefabs?: {
            id: string;
            weight?: number | undefined;
        }[] | undefined;
        pick?: "random" | "turn" | undefined;
        seed?: number | undefined;
        density?: number | undefined;
        minDistance?: number | undefined;
        origin?: "foot" | "pivot" | undefined;
        lift?: number | undefined;
        scale?: number | undefined;
        random?: {
            rotation?: Vec3 | undefined;
            horizontal?: number | undefined;
            vertical?: number | undefined;
            scale?: number | undefined;
        } | undefined;
        maxSlope?: number | undefined;
        ground?: "normal" | "upright" | undefined;
    } | undefined;
    cell?: number | undefined;
    paint?: Record<string, string> | undefined;
    raised?: {
        1?: Record<string, string> | undefined;
        2?: Record<string, string> | undefined;
        3?: Record<string, string> | undefined;
        4?: Record<string, string> | undefined;
    } | undefined;
}> & Pick<KindOptions<{
    position: Vec3;
    rotation: Vec3;
    scale: Vec3;
    shear: Vec3;
    parent?: Parent | undefined;
    name: string;
    rule: {
        keepClear: {
            curve: string;
            distance: number;
            inside?: boolean | undefined;
        }[];
        clearOfRoads?: number | undefined;
        clearOfRooms?: number | undefined;
        clearOfProps?: {
            prop: string;
            distance: number;
        }[] | undefined;
        minHeight?: number | undefined;
        maxHeight?: number | undefined;
        aboveWater?: number | undefined;
        byNoise?: {
            graph: string;
            featureSize: number;
            threshold: number;
            softness: number;
            invert: boolean;
        } | undefined;
        byLayer?: {
            layer: number;
            invert: boolean;
        } | undefined;
        fade?: number | undefined;
        prefabs: {
            id: string;
            weight: number;
        }[];
        pick: "random" | "turn";
        seed: number;
        density: number;
        minDistance: number;
        origin?: "foot" | "pivot" | undefined;
        lift: number;
        scale: number;
        random: {
            rotation: Vec3;
            horizontal: number;
            vertical: number;
            scale: number;
        };
        maxSlope: number;
        ground: "normal" | "upright";
    };
    cell: number;
    paint: Record<string, string>;
    raised: {
        1: Record<string, string>;
        2: Record<string, string>;
        3: Record<string, string>;
        4: Record<string, string>;
    };
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    rule?: {
        keepClear?: {
            curve: string;
            distance?: number | undefined;
            inside?: boolean | undefined;
        }[] | undefined;
        clearOfRoads?: number | undefined;
        clearOfRooms?: number | undefined;
        clearOfProps?: {
            prop: string;
            distance?: number | undefined;
        }[] | undefined;
        minHeight?: number | undefined;
        maxHeight?: number | undefined;
        aboveWater?: number | undefined;
        byNoise?: {
            graph: string;
            featureSize?: number | undefined;
            threshold?: number | undefined;
            softness?: number | undefined;
            invert?: boolean | undefined;
        } | undefined;
        byLayer?: {
            layer: number;
            invert?: boolean | undefined;
        } | undefined;
        fade?: number | undefined;
        prefabs?: {
            id: string;
            weight?: number | undefined;
        }[] | undefined;
        pick?: "random" | "turn" | undefined;
        seed?: number | undefined;
        density?: number | undefined;
        minDistance?: number | undefined;
        origin?: "foot" | "pivot" | undefined;
        lift?: number | undefined;
        scale?: number | undefined;
        random?: {
            rotation?: Vec3 | undefined;
            horizontal?: number | undefined;
            vertical?: number | undefined;
            scale?: number | undefined;
        } | undefined;
        maxSlope?: number | undefined;
        ground?: "normal" | "upright" | undefined;
    } | undefined;
    cell?: number | undefined;
    paint?: Record<string, string> | undefined;
    raised?: {
        1?: Record<string, string> | undefined;
        2?: Record<string, string> | undefined;
        3?: Record<string, string> | undefined;
        4?: Record<string, string> | undefined;
    } | undefined;
}>, "schema">;
type Scatter = Frozen<v.InferOutput<ReturnType<typeof scatterSchema>>>;
/** A scatter as it may be written, with any defaults left out. */
type ScatterInput = Frozen<v.InferInput<ReturnType<typeof scatterSchema>>>;

/** The ids of the records whose instances or shape changed. */
interface CurvesChange {
    readonly curves: readonly string[];
    readonly props: readonly string[];
    /** Absent when no painted scatter has changed. */
    readonly scatters?: readonly string[];
}

interface CurvesOptions {
    /** Where the props go. Records are in this object's space. */
    readonly scene: Object3D;
    /** By id. They come before those of `world`. They stay the game's, and are never changed or disposed. */
    readonly prefabs?: Readonly<Record<string, Object3D | Prefab>>;
    readonly ground?: Ground;
}
interface CurvePoint {
    readonly position: Vector3;
    /** The unit direction of travel. */
    readonly tangent: Vector3;
    /** How far along the curve it is, in world units. */
    readonly distance: number;
}
/** The record that placed an instance: a curve's rule, or a prop. */
type InstanceSource = {
    readonly kind: 'curves';
    readonly id: string;
    readonly rule: string;
} | {
    readonly kind: 'props';
    readonly id: string;
    readonly rule?: undefined;
};
interface PlacedInstance {
    readonly source: InstanceSource;
    readonly prefab: string;
    readonly matrix: Matrix4;
    /** The prefab's box around its pivot. With `matrix` it makes a turned box. */
    readonly bounds: Box3;
}
/** What a game can ask. A curve that is missing or has no length gives 0 or undefined. */
interface Curves {
    length(curveId: string): number;
    /** The distance wraps round a closed curve, and stops at the ends of an open one. */
    pointAt(curveId: string, distance: number): CurvePoint | undefined;
    nearestPoint(curveId: string, point: Vector3Like): CurvePoint | undefined;
    /** What curves and single props have in the level as of the last update: everything, or what the given ones placed. */
    instances(of?: Partial<CurvesChange>): PlacedInstance[];
    /** What one painted scatter has in the level, or all of them. */
    painted(scatterId?: string): WorldInstance[];
    /** Runs inside `midplay.update`, after instances change. Returns what stops it. */
    on(event: 'change', listener: (change: CurvesChange) => void): () => void;
    /** Adds or replaces a prefab. What uses it is placed again in the next update. */
    registerPrefab(id: string, object: Object3D | Prefab): void;
    /** Says that the ground has changed, with a new function or the same one. */
    setGround(ground: Ground | undefined): void;
}
/** Places the rules of the level's curves, and its props, in a three.js scene. */
declare const curves: ((options: CurvesOptions) => Feature<Curves>) & FeatureLink<Curves>;

/**
 * The highest surface that an object draws, as it stands now. Called directly it answers in world space, and given to
 * `curves` in the space of their `scene`. It works on its own copy of the triangles, so call it again after the object
 * moves or changes. What Midplay placed under the object is left out.
 */
declare function meshGround(object: Object3D): Ground;

/**
 * Works out what one of a curve's rules places, without a scene. `bounds` holds each prefab's box around its pivot,
 * which only `fit` and `origin: 'foot'` need. `curves` holds those that the rule keeps clear of.
 * Throws for an invalid curve or an unknown rule, and a RangeError for a rule that is past the limits.
 */
declare function placeAlongCurve(curve: CurveInput, ruleId: string, bounds?: Readonly<Record<string, Bounds>>, { ground, curves }?: {
    ground?: Ground;
    curves?: Readonly<Record<string, CurveInput>>;
}): Placement;

export { CurveInput, curves, meshGround, placeAlongCurve, scatterKind };
export type { Bounds, CurvePoint, Curves, CurvesChange, CurvesOptions, Ground, InstanceSource, PlacedInstance, Placement, Scatter, ScatterInput };
