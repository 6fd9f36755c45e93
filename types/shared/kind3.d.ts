import * as v from 'valibot';
import { Frozen, Vec3, Kind, KindOptions } from './schema.js';
import { Parent } from './pose-fields.js';

declare const curveSchema: () => v.ObjectSchema<{
    readonly position: v.OptionalSchema<v.GenericSchema<Vec3>, undefined>;
    readonly rotation: v.OptionalSchema<v.GenericSchema<Vec3>, undefined>;
    readonly scale: v.OptionalSchema<v.GenericSchema<Vec3>, undefined>;
    readonly shear: v.OptionalSchema<v.GenericSchema<Vec3>, undefined>;
    readonly parent: v.OptionalSchema<v.GenericSchema<Parent>, undefined>;
    readonly name: v.OptionalSchema<v.GenericSchema<string>, "">;
    readonly closed: v.OptionalSchema<v.BooleanSchema<"use one of true, false">, false>;
    readonly knots: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<{
        bank?: number | undefined;
        width?: number | undefined;
        junction?: {
            curve: string;
            at: number;
        } | undefined;
        position: Vec3;
        in?: Vec3 | undefined;
        out?: Vec3 | undefined;
        handles?: "aligned" | "auto" | "free" | "mirrored" | undefined;
    }[], v.ErrorMessage<v.CustomIssue> | undefined>, v.MaxLengthAction<{
        bank?: number | undefined;
        width?: number | undefined;
        junction?: {
            curve: string;
            at: number;
        } | undefined;
        position: Vec3;
        in?: Vec3 | undefined;
        out?: Vec3 | undefined;
        handles?: "aligned" | "auto" | "free" | "mirrored" | undefined;
    }[], number, string>, v.ArraySchema<v.GenericSchema<{
        bank?: number | undefined;
        width?: number | undefined;
        junction?: {
            curve: string;
            at: number;
        } | undefined;
        position: Vec3;
        in?: Vec3 | undefined;
        out?: Vec3 | undefined;
        handles?: "aligned" | "auto" | "free" | "mirrored" | undefined;
    }, {
        bank?: number | undefined;
        width?: number | undefined;
        junction?: {
            curve: string;
            at: number;
        } | undefined;
        position: Vec3;
        in: Vec3;
        out: Vec3;
        handles: "aligned" | "auto" | "free" | "mirrored";
    }>, undefined>]>, readonly []>;
    readonly terrain: v.OptionalSchema<v.ObjectSchema<{
        readonly follow: v.OptionalSchema<v.BooleanSchema<"use one of true, false">, false>;
        readonly aboveWater: v.OptionalSchema<v.GenericSchema<number>, undefined>;
        readonly level: v.OptionalSchema<v.BooleanSchema<"use one of true, false">, false>;
        readonly paint: v.OptionalSchema<v.SchemaWithPipe<readonly [v.GenericSchema<number>, v.IntegerAction<number, "use a whole number">]>, 0>;
        readonly width: v.OptionalSchema<v.GenericSchema<number>, 0>;
        readonly shoulder: v.OptionalSchema<v.GenericSchema<number>, 6>;
    }, undefined>, {}>;
    readonly rules: v.OptionalSchema<v.SchemaWithPipe<readonly [v.CustomSchema<Record<string, {
        profile?: "pipe" | "river" | "road" | "wall" | undefined;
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
        name?: string | undefined;
        order?: number | undefined;
        mode?: "bend" | "count" | "fill" | "fit" | "spacing" | undefined;
        prefabs?: {
            id: string;
            weight?: number | undefined;
        }[] | undefined;
        pick?: "random" | "turn" | undefined;
        seed?: number | undefined;
        count?: number | undefined;
        spacing?: number | undefined;
        density?: number | undefined;
        minDistance?: number | undefined;
        gap?: number | undefined;
        stretch?: boolean | undefined;
        post?: string | undefined;
        align?: "+x" | "+y" | "+z" | "-x" | "-y" | "-z" | "none" | undefined;
        upright?: boolean | undefined;
        origin?: "foot" | "pivot" | undefined;
        marginStart?: number | undefined;
        marginEnd?: number | undefined;
        offset?: number | undefined;
        sides?: "both" | "facing" | "one" | undefined;
        lift?: number | undefined;
        scale?: number | undefined;
        random?: {
            rotation?: Vec3 | undefined;
            horizontal?: number | undefined;
            vertical?: number | undefined;
            scale?: number | undefined;
        } | undefined;
        ground?: "none" | "normal" | "upright" | undefined;
        onto?: "anything" | "ground" | undefined;
        maxSlope?: number | undefined;
        struck?: number[] | undefined;
    }>, v.ErrorMessage<v.CustomIssue> | undefined>, v.GenericSchema<Record<string, {
        profile?: "pipe" | "river" | "road" | "wall" | undefined;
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
        name?: string | undefined;
        order?: number | undefined;
        mode?: "bend" | "count" | "fill" | "fit" | "spacing" | undefined;
        prefabs?: {
            id: string;
            weight?: number | undefined;
        }[] | undefined;
        pick?: "random" | "turn" | undefined;
        seed?: number | undefined;
        count?: number | undefined;
        spacing?: number | undefined;
        density?: number | undefined;
        minDistance?: number | undefined;
        gap?: number | undefined;
        stretch?: boolean | undefined;
        post?: string | undefined;
        align?: "+x" | "+y" | "+z" | "-x" | "-y" | "-z" | "none" | undefined;
        upright?: boolean | undefined;
        origin?: "foot" | "pivot" | undefined;
        marginStart?: number | undefined;
        marginEnd?: number | undefined;
        offset?: number | undefined;
        sides?: "both" | "facing" | "one" | undefined;
        lift?: number | undefined;
        scale?: number | undefined;
        random?: {
            rotation?: Vec3 | undefined;
            horizontal?: number | undefined;
            vertical?: number | undefined;
            scale?: number | undefined;
        } | undefined;
        ground?: "none" | "normal" | "upright" | undefined;
        onto?: "anything" | "ground" | undefined;
        maxSlope?: number | undefined;
        struck?: number[] | undefined;
    }>, Record<string, {
        profile: "pipe" | "river" | "road" | "wall";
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
        name: string;
        order: number;
        mode: "bend" | "count" | "fill" | "fit" | "spacing";
        prefabs: {
            id: string;
            weight: number;
        }[];
        pick: "random" | "turn";
        seed: number;
        count: number;
        spacing: number;
        density: number;
        minDistance: number;
        gap: number;
        stretch: boolean;
        post?: string | undefined;
        align: "+x" | "+y" | "+z" | "-x" | "-y" | "-z" | "none";
        upright: boolean;
        origin?: "foot" | "pivot" | undefined;
        marginStart: number;
        marginEnd: number;
        offset: number;
        sides: "both" | "facing" | "one";
        lift: number;
        scale: number;
        random: {
            rotation: Vec3;
            horizontal: number;
            vertical: number;
            scale: number;
        };
        ground: "none" | "normal" | "upright";
        onto: "anything" | "ground";
        maxSlope: number;
        struck: number[];
    }>>]>, {}>;
}, undefined>;
/** Cubic Bezier curves, each with the rules that dress it. */
declare const curveKind: Kind<{
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name: string;
    closed: boolean;
    knots: {
        bank?: number | undefined;
        width?: number | undefined;
        junction?: {
            curve: string;
            at: number;
        } | undefined;
        position: Vec3;
        in: Vec3;
        out: Vec3;
        handles: "aligned" | "auto" | "free" | "mirrored";
    }[];
    terrain: {
        follow: boolean;
        aboveWater?: number | undefined;
        level: boolean;
        paint: number;
        width: number;
        shoulder: number;
    };
    rules: Record<string, {
        profile: "pipe" | "river" | "road" | "wall";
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
        name: string;
        order: number;
        mode: "bend" | "count" | "fill" | "fit" | "spacing";
        prefabs: {
            id: string;
            weight: number;
        }[];
        pick: "random" | "turn";
        seed: number;
        count: number;
        spacing: number;
        density: number;
        minDistance: number;
        gap: number;
        stretch: boolean;
        post?: string | undefined;
        align: "+x" | "+y" | "+z" | "-x" | "-y" | "-z" | "none";
        upright: boolean;
        origin?: "foot" | "pivot" | undefined;
        marginStart: number;
        marginEnd: number;
        offset: number;
        sides: "both" | "facing" | "one";
        lift: number;
        scale: number;
        random: {
            rotation: Vec3;
            horizontal: number;
            vertical: number;
            scale: number;
        };
        ground: "none" | "normal" | "upright";
        onto: "anything" | "ground";
        maxSlope: number;
        struck: number[];
    }>;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    closed?: boolean | undefined;
    knots?: {
        bank?: number | undefined;
        width?: number | undefined;
        junction?: {
            curve: string;
            at: number;
        } | undefined;
        position: Vec3;
        in?: Vec3 | undefined;
        out?: Vec3 | undefined;
        handles?: "aligned" | "auto" | "free" | "mirrored" | undefined;
    }[] | undefined;
    terrain?: {
        follow?: boolean | undefined;
        aboveWater?: number | undefined;
        level?: boolean | undefined;
        paint?: number | undefined;
        width?: number | undefined;
        shoulder?: number | undefined;
    } | undefined;
    rules?: Record<string, {
        profile?: "pipe" | "river" | "road" | "wall" | undefined;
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
        name?: string | undefined;
        order?: number | undefined;
        mode?: "bend" | "count" | "fill" | "fit" | "spacing" | undefined;
        prefabs?: {
            id: string;
            weight?: number | undefined;
        }[] | undefined;
        pick?: "random" | "turn" | undefined;
        seed?: number | undefined;
        count?: number | undefined;
        spacing?: number | undefined;
        density?: number | undefined;
        minDistance?: number | undefined;
        gap?: number | undefined;
        stretch?: boolean | undefined;
        post?: string | undefined;
        align?: "+x" | "+y" | "+z" | "-x" | "-y" | "-z" | "none" | undefined;
        upright?: boolean | undefined;
        origin?: "foot" | "pivot" | undefined;
        marginStart?: number | undefined;
        marginEnd?: number | undefined;
        offset?: number | undefined;
        sides?: "both" | "facing" | "one" | undefined;
        lift?: number | undefined;
        scale?: number | undefined;
        random?: {
            rotation?: Vec3 | undefined;
            horizontal?: number | undefined;
            vertical?: number | undefined;
            scale?: number | undefined;
        } | undefined;
        ground?: "none" | "normal" | "upright" | undefined;
        onto?: "anything" | "ground" | undefined;
        maxSlope?: number | undefined;
        struck?: number[] | undefined;
    }> | undefined;
}> & Pick<KindOptions<{
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name: string;
    closed: boolean;
    knots: {
        bank?: number | undefined;
        width?: number | undefined;
        junction?: {
            curve: string;
            at: number;
        } | undefined;
        position: Vec3;
        in: Vec3;
        out: Vec3;
        handles: "aligned" | "auto" | "free" | "mirrored";
    }[];
    terrain: {
        follow: boolean;
        aboveWater?: number | undefined;
        level: boolean;
        paint: number;
        width: number;
        shoulder: number;
    };
    rules: Record<string, {
        profile: "pipe" | "river" | "road" | "wall";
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
        name: string;
        order: number;
        mode: "bend" | "count" | "fill" | "fit" | "spacing";
        prefabs: {
            id: string;
            weight: number;
        }[];
        pick: "random" | "turn";
        seed: number;
        count: number;
        spacing: number;
        density: number;
        minDistance: number;
        gap: number;
        stretch: boolean;
        post?: string | undefined;
        align: "+x" | "+y" | "+z" | "-x" | "-y" | "-z" | "none";
        upright: boolean;
        origin?: "foot" | "pivot" | undefined;
        marginStart: number;
        marginEnd: number;
        offset: number;
        sides: "both" | "facing" | "one";
        lift: number;
        scale: number;
        random: {
            rotation: Vec3;
            horizontal: number;
            vertical: number;
            scale: number;
        };
        ground: "none" | "normal" | "upright";
        onto: "anything" | "ground";
        maxSlope: number;
        struck: number[];
    }>;
}, {
    position?: Vec3 | undefined;
    rotation?: Vec3 | undefined;
    scale?: Vec3 | undefined;
    shear?: Vec3 | undefined;
    parent?: Parent | undefined;
    name?: string | undefined;
    closed?: boolean | undefined;
    knots?: {
        bank?: number | undefined;
        width?: number | undefined;
        junction?: {
            curve: string;
            at: number;
        } | undefined;
        position: Vec3;
        in?: Vec3 | undefined;
        out?: Vec3 | undefined;
        handles?: "aligned" | "auto" | "free" | "mirrored" | undefined;
    }[] | undefined;
    terrain?: {
        follow?: boolean | undefined;
        aboveWater?: number | undefined;
        level?: boolean | undefined;
        paint?: number | undefined;
        width?: number | undefined;
        shoulder?: number | undefined;
    } | undefined;
    rules?: Record<string, {
        profile?: "pipe" | "river" | "road" | "wall" | undefined;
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
        name?: string | undefined;
        order?: number | undefined;
        mode?: "bend" | "count" | "fill" | "fit" | "spacing" | undefined;
        prefabs?: {
            id: string;
            weight?: number | undefined;
        }[] | undefined;
        pick?: "random" | "turn" | undefined;
        seed?: number | undefined;
        count?: number | undefined;
        spacing?: number | undefined;
        density?: number | undefined;
        minDistance?: number | undefined;
        gap?: number | undefined;
        stretch?: boolean | undefined;
        post?: string | undefined;
        align?: "+x" | "+y" | "+z" | "-x" | "-y" | "-z" | "none" | undefined;
        upright?: boolean | undefined;
        origin?: "foot" | "pivot" | undefined;
        marginStart?: number | undefined;
        marginEnd?: number | undefined;
        offset?: number | undefined;
        sides?: "both" | "facing" | "one" | undefined;
        lift?: number | undefined;
        scale?: number | undefined;
        random?: {
            rotation?: Vec3 | undefined;
            horizontal?: number | undefined;
            vertical?: number | undefined;
            scale?: number | undefined;
        } | undefined;
        ground?: "none" | "normal" | "upright" | undefined;
        onto?: "anything" | "ground" | undefined;
        maxSlope?: number | undefined;
        struck?: number[] | undefined;
    }> | undefined;
}>, "schema">;
type Curve = Frozen<v.InferOutput<ReturnType<typeof curveSchema>>>;
/** A curve as it may be written, with any defaults left out. */
type CurveInput = Frozen<v.InferInput<ReturnType<typeof curveSchema>>>;

export { curveKind };
export type { Curve, CurveInput };
