import { Feature, FeatureLink } from './index.js';
import { Vec3 } from './index.js';
import * as v from 'valibot';
import { Kind, KindOptions } from './index.js';
import './shared/midplay-events.js';

/** A grid on the plane y = 0, row by row. Its first point is at `from` and its last at `to`, each an x and a z. */
interface MapArea {
    readonly shape: 'map';
    readonly columns: number;
    readonly rows: number;
    readonly from: readonly [x: number, z: number];
    readonly to: readonly [x: number, z: number];
}
interface Ball {
    /** 1 unless given. */
    readonly radius?: number;
    /** The origin unless given. Another centre gives another world from the same graph. */
    readonly center?: Vec3;
}
/** A sphere by latitude and longitude: rows from the north pole (+y) to the south, columns from −180° to 180°. */
interface SphereArea extends Ball {
    readonly shape: 'sphere';
    readonly columns: number;
    readonly rows: number;
}
/** A sphere as the six faces of a cube, each `size` × `size` points. `noisePoints` gives their order. */
interface CubeArea extends Ball {
    readonly shape: 'cube';
    readonly size: number;
}
/** Any xyz triples. They are read while the request runs, so leave them as they are. */
interface PointsArea {
    readonly shape: 'points';
    readonly points: Float64Array;
}
type NoiseArea = MapArea | SphereArea | CubeArea | PointsArea;
/**
 * The xyz triples of an area, or of a run of its points. A cube's faces come in the order +x, −x, +y, −y, +z, −z. Seen
 * from outside, a face's columns run right and its rows run up, and faces share their edges' points to the last bit.
 */
declare function noisePoints(area: NoiseArea, start?: number, count?: number): Float64Array;

/** What a step of a plan does. TypeScript and AssemblyScript both read this file. */
declare enum Op {
    /** The points that were asked for. This and the next two give points; the rest give values. */
    Points = 0,
    /** points; a 3×4 matrix by rows. */
    Transform = 1,
    /** points, dx, dy, dz; a factor for the three. */
    Displace = 2,
    /** value. */
    Constant = 3,
    /** points; frequency, lacunarity, octaves, persistence, quality from 0 to 2, seed. So do the next two. */
    Perlin = 4,
    Billow = 5,
    Ridged = 6,
    /** points; frequency, displacement, whether to add the distance, seed. */
    Voronoi = 7,
    Checkerboard = 8,
    /** points; the frequency along x and z, and along y. */
    Shells = 9,
    Abs = 10,
    /** source; scale, bias. */
    Linear = 11,
    /** source; lower bound, upper bound. */
    Clamp = 12,
    /** source; sorted pairs of in and out. */
    Curve = 13,
    /** source; whether to invert, then the sorted levels. */
    Terrace = 14,
    Add = 15,
    Multiply = 16,
    Min = 17,
    Max = 18,
    Power = 19,
    Blend = 20,
    /** outside, inside, control; lower bound, upper bound, falloff. */
    Select = 21
}

type ParamValue = number | boolean | string | readonly number[] | readonly (readonly number[])[];
/** One parameter of a node type: what a file may hold, and how a panel offers it. */
interface Param<Value = ParamValue> {
    readonly control: 'number' | 'toggle' | 'quality' | 'curve' | 'levels';
    readonly label: string;
    readonly help: string;
    readonly schema: v.GenericSchema<Value | undefined, Value>;
    /** What a new node starts with, for a parameter that has no default. */
    readonly start?: Value;
    readonly range?: {
        readonly min?: number;
        readonly max?: number;
        readonly step?: number;
    };
}
declare const qualities: readonly ["fast", "standard", "best"];

/** What a node turns itself into steps with. Points and values alike are the numbers of the steps that give them. */
interface Builder {
    /** The points at which the node is wanted. */
    readonly points: number;
    /** The value of an input, at the node's own points unless others are given. */
    input(port: number, points?: number): number;
    step(op: Op, inputs: readonly number[], numbers?: readonly number[]): number;
}
type Family = 'Generate' | 'Shape' | 'Combine' | 'Warp';
interface NodeType<Params = Readonly<Record<string, ParamValue>>> {
    readonly label: string;
    readonly family: Family;
    readonly help: string;
    /** The names of its inputs, in order. */
    readonly ports: readonly string[];
    readonly params: {
        readonly [Name in keyof Params]: Param<Params[Name]>;
    };
    /** Why the parameters don't go together, if they don't. */
    fault?(params: Params): string | undefined;
    build(params: Params, builder: Builder): number;
}
declare const octaves: {
    frequency: Param<number>;
    octaveCount: Param<number>;
    lacunarity: Param<number>;
};
type Fractal = Record<keyof typeof octaves | 'seed', number> & {
    quality: (typeof qualities)[number];
    persistence?: number;
};
declare const table: {
    perlin: NodeType<Fractal>;
    billow: NodeType<Fractal>;
    ridgedMulti: NodeType<Fractal>;
    voronoi: NodeType<{
        frequency: number;
        displacement: number;
        enableDistance: boolean;
        seed: number;
    }>;
    const: NodeType<{
        value: number;
    }>;
    checkerboard: NodeType<Record<string, ParamValue>>;
    spheres: NodeType<{
        frequency: number;
    }>;
    cylinders: NodeType<{
        frequency: number;
    }>;
    abs: NodeType<Record<string, ParamValue>>;
    invert: NodeType<Record<string, ParamValue>>;
    clamp: NodeType<Record<"lowerBound" | "upperBound", number>>;
    scaleBias: NodeType<{
        scale: number;
        bias: number;
    }>;
    exponent: NodeType<{
        exponent: number;
    }>;
    curve: NodeType<{
        controlPoints: readonly (readonly [number, number])[];
    }>;
    terrace: NodeType<{
        controlPoints: readonly number[];
        invert: boolean;
    }>;
    cache: NodeType<Record<string, ParamValue>>;
    add: NodeType<Record<string, ParamValue>>;
    multiply: NodeType<Record<string, ParamValue>>;
    min: NodeType<Record<string, ParamValue>>;
    max: NodeType<Record<string, ParamValue>>;
    power: NodeType<Record<string, ParamValue>>;
    blend: NodeType<Record<string, ParamValue>>;
    select: NodeType<{
        lowerBound: number;
        upperBound: number;
        edgeFalloff: number;
    }>;
    translatePoint: NodeType<{
        xTranslation: number;
        yTranslation: number;
        zTranslation: number;
    }>;
    scalePoint: NodeType<{
        xScale: number;
        yScale: number;
        zScale: number;
    }>;
    rotatePoint: NodeType<{
        xAngle: number;
        yAngle: number;
        zAngle: number;
    }>;
    displace: NodeType<Record<string, ParamValue>>;
    turbulence: NodeType<{
        frequency: number;
        power: number;
        roughness: number;
        seed: number;
    }>;
};
type NodeTypeName = keyof typeof table;

interface NoiseNode {
    readonly type: NodeTypeName;
    readonly params: Readonly<Record<string, ParamValue>>;
    /** Ids in port order. A node with a null, missing or dangling input gives 0. */
    readonly inputs: readonly (string | null)[];
    readonly name?: string;
    /** Where the editor shows it. Nodes without one are laid out. */
    readonly position?: readonly [x: number, y: number];
}
interface NoiseGraph {
    readonly name: string;
    readonly nodes: Readonly<Record<string, NoiseNode>>;
    /** The id of the node whose value the graph gives. Without one, it gives 0. */
    readonly output: string;
}
interface NoiseNodeInput extends Partial<Omit<NoiseNode, 'params'>> {
    readonly type: NodeTypeName;
    readonly params?: Partial<NoiseNode['params']>;
}
/** A graph whose defaults may be left out. */
interface NoiseGraphInput {
    readonly name?: string;
    readonly nodes?: Readonly<Record<string, NoiseNodeInput>>;
    readonly output?: string;
}

/** A graph, ready to be asked. A result that isn't finite in binary32 comes out as 0. */
interface NoiseField {
    /** The value at one point, in binary64. */
    at(x: number, y: number, z: number): number;
    /** Writes a value to `out` for each xyz triple, on the calling thread. Returns how many weren't finite. */
    fill(points: Float64Array, out: Float32Array): number;
}

/** `graph` is undefined, and the field is 0 everywhere, while the graph is missing or set aside. */
type ShowNoise = (field: NoiseField, graph: NoiseGraph | undefined) => void;
interface BindOptions {
    /** The game does well without this graph, so its absence is no problem. */
    readonly optional?: boolean;
}

/** A graph's values over an area. */
interface NoiseSamples {
    readonly area: NoiseArea;
    /** One for each point, in the area's order. They are yours to keep. */
    readonly values: Float32Array;
    readonly min: number;
    readonly max: number;
    /** How many results weren't finite. They are 0 in `values`. */
    readonly faults: number;
}

interface SampleOptions {
    /** Aborting rejects the promise with the signal's reason. */
    readonly signal?: AbortSignal;
    /** From 0 to 1. */
    onProgress?(fraction: number): void;
}
/** Keeps one mesh or texture in step with a changing graph. */
interface NoiseSampler {
    /**
     * Samples in workers, and drops what is left of the last request. One grid gets a coarse pass first; a list of areas
     * is taken as the passes, in order. A request that passes the level's budget waits, and is listed as a problem.
     */
    request(graph: NoiseGraphInput, area: NoiseArea | readonly NoiseArea[]): void;
    /** Drops the request and frees its share of the budget. The sampler can be used again. */
    cancel(): void;
}
/** The level's noise graphs. */
interface Noise {
    /**
     * Calls `show` now, and inside `midplay.update` whenever the graph's values have changed. A missing graph is listed
     * among the problems while it is bound. Returns what ends the binding.
     */
    bind(id: string, show: ShowNoise, options?: BindOptions): () => void;
    /** Samples an area once, in workers. It rejects for an invalid graph or area, and when Midplay is disposed. */
    sample(graph: NoiseGraphInput, area: NoiseArea, options?: SampleOptions): Promise<NoiseSamples>;
    /** `show` gets each pass as it arrives. `isFinal` marks the last pass of the latest request. */
    sampler(show: (samples: NoiseSamples, isFinal: boolean) => void, options?: Pick<SampleOptions, 'onProgress'>): NoiseSampler;
}

/** Makes a graph ready to be asked, with no Midplay. Rejects, with the cause, a graph that isn't valid. */
declare function compileNoise(graph: NoiseGraphInput): Promise<NoiseField>;

/** A graph of nodes that gives a number for every point in space. Cycles and graphs past the limits are invalid. */
declare const noiseKind: Kind<NoiseGraph, NoiseGraphInput> & Pick<KindOptions<NoiseGraph, NoiseGraphInput>, "schema">;

type NoisePresetName = 'hills' | 'mountains' | 'islands' | 'craters' | 'continents' | 'bands';
/** Graphs to start from. Each stays about within −1 and 1, with features about a unit wide. */
declare const noisePresets: Record<NoisePresetName, NoiseGraphInput>;

/** Lets a game bind the level's noise graphs by id, and sample them in workers. */
declare const noise: (() => Feature<Noise>) & FeatureLink<Noise>;

export { compileNoise, noise, noiseKind, noisePoints, noisePresets };
export type { Noise, NoiseArea, NoiseField, NoiseGraph, NoiseGraphInput, NoiseNode, NoiseSampler, NoiseSamples };
