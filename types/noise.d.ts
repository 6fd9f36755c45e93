import { FeatureContext, Feature, FeatureLink } from './index.js';
import { Vec3, Kind, KindOptions } from './index.js';
import { NoiseGraph, NoiseGraphInput } from './shared/nodes.js';
export { NodeTypeName, NoiseNode, NoiseNodeInput, ParamValue } from './shared/nodes.js';
import './shared/midplay-events.js';
import 'valibot';
import './shared/json.js';

/** A graph, ready to be asked. A result that isn't finite in binary32 comes out as 0. */
interface NoiseField {
    /** The value at one point, in binary64. */
    at(x: number, y: number, z: number): number;
    /** Writes a value to `out` for each xyz triple, on the calling thread. Returns how many weren't finite. */
    fill(points: Float64Array, out: Float32Array): number;
    /** What one point costs, in octaves of Perlin noise. */
    readonly work?: number;
}

/** `graph` is undefined, and the field is 0 everywhere, while the graph is missing or set aside. */
type ShowNoise = (field: NoiseField, graph: NoiseGraph | undefined) => void;
interface BindOptions {
    /** The game does well without this graph, so its absence is no problem. */
    readonly optional?: boolean;
}

/** A grid on the plane y = 0, row by row. Its first point is at `from` and its last at `to`, each an x and a z. */
interface MapArea {
    readonly shape: 'map';
    readonly columns: number;
    readonly rows: number;
    readonly from: readonly [x: number, z: number];
    readonly to: readonly [x: number, z: number];
}
/** Where a sphere lies. */
interface SphereBounds {
    /** 1 unless given. */
    readonly radius?: number;
    /** The origin unless given. Another centre gives another world from the same graph. */
    readonly center?: Vec3;
}
/** A sphere by latitude and longitude: rows from the north pole (+y) to the south, columns from −180° to 180°. */
interface SphereArea extends SphereBounds {
    readonly shape: 'sphere';
    readonly columns: number;
    readonly rows: number;
}
/** A sphere as the six faces of a cube, each `size` × `size` points. `noisePoints` gives their order. */
interface CubeArea extends SphereBounds {
    readonly shape: 'cube';
    readonly size: number;
}
/** Any xyz triples. They are read while the request runs, so leave them as they are. */
interface PointsArea {
    readonly shape: 'points';
    readonly points: Float64Array;
    /** Gives just what a field's `at` does, rounded to binary32. It takes several times as long. */
    readonly isExact?: boolean;
}
type NoiseArea = MapArea | SphereArea | CubeArea | PointsArea;
/**
 * The xyz triples of an area, or of a run of its points. A cube's faces come in the order +x, −x, +y, −y, +z, −z. Seen
 * from outside, a face's columns run right and its rows run up, and faces share their edges' points to the last bit.
 */
declare function noisePoints(area: NoiseArea, start?: number, count?: number): Float64Array;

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
interface SamplerOptions extends Pick<SampleOptions, 'onProgress'> {
    /** The record that it samples for. If that is a mod's, it gives way when the budget is short. */
    readonly record?: {
        readonly kind: Kind;
        readonly id: string;
    };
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
    sampler(show: (samples: NoiseSamples, isFinal: boolean) => void, options?: SamplerOptions): NoiseSampler;
}

/**
 * A feature that builds on noise calls this with its own context, so the game needn't use `noise()` too. All who call
 * it share one pool of workers and one budget.
 */
declare const needNoise: (context: FeatureContext) => Noise;

/** Makes a graph ready to be asked, with no Midplay. Rejects, with the cause, a graph that isn't valid. */
declare function compileNoise(graph: NoiseGraphInput): Promise<NoiseField>;

type NoisePresetName = 'hills' | 'mountains' | 'islands' | 'craters' | 'continents' | 'bands';
/** Graphs to start from. Each stays about within −1 and 1, with features about a unit wide. */
declare const noisePresets: Record<NoisePresetName, NoiseGraphInput>;

/** A graph of nodes that gives a number for every point in space. Cycles and graphs past the limits are invalid. */
declare const noiseKind: Kind<NoiseGraph, NoiseGraphInput> & Pick<KindOptions<NoiseGraph, NoiseGraphInput>, "schema">;

/** Lets a game bind the level's noise graphs by id, and sample them in workers. */
declare const noise: (() => Feature<Noise>) & FeatureLink<Noise>;

export { NoiseGraph, NoiseGraphInput, compileNoise, needNoise, noise, noiseKind, noisePoints, noisePresets };
export type { BindOptions, CubeArea, MapArea, Noise, NoiseArea, NoiseField, NoisePresetName, NoiseSampler, NoiseSamples, PointsArea, SampleOptions, SamplerOptions, ShowNoise, SphereArea, SphereBounds };
