import { FeatureContext, Feature, FeatureLink } from './index.js';
import { Vec3, Kind, KindOptions } from './index.js';
import { ClaimOptions } from './budget.js';
import { NoiseGraph, NoiseGraphInput } from './shared/nodes.js';
export { NodeTypeName, NoiseFrame, NoiseNode, NoiseNodeInput, NoiseSetting, ParamValue } from './shared/nodes.js';
import './shared/midplay-events.js';
import 'valibot';
import './shared/json.js';
import './shared/resources.js';

/** A graph, ready to be asked. A result that isn't finite in binary32 comes out as 0. */
interface NoiseField {
    /** The value at one point, in binary64. */
    at(x: number, y: number, z: number): number;
    /** Writes a value to `out` for each xyz triple, on the calling thread. Returns how many weren't finite. */
    fill(points: Float64Array, out: Float32Array): number;
    /** What one point costs, in octaves of Perlin noise. */
    readonly work?: number;
}

/** A bound graph's values. */
interface BoundField extends NoiseField {
    /** Its record and those of its inner graphs, for a claim on the budget: a mod that sets any of them decides its work. */
    readonly restsOn?: ClaimOptions['restsOn'];
}
/**
 * `graph` stands on its own, with the nodes of any inner graphs in it. It is undefined, and the field is 0 everywhere,
 * while the graph is missing or set aside.
 */
type ShowNoise = (field: BoundField, graph: NoiseGraph | undefined) => void;
interface BindOptions {
    /** The game does well without this graph, so its absence is no problem. */
    readonly optional?: boolean;
}

/** A graph with those that its nodes stand for, by id, as the editor exports it. */
interface NoiseGraphFile extends NoiseGraphInput {
    readonly graphs?: Readonly<Record<string, NoiseGraphInput>>;
}

/** A grid on the plane y = 0, row by row. Its first point is at `from` and its last at `to`, each an x and a z. */
interface MapArea {
    readonly shape: 'map';
    readonly columns: number;
    readonly rows: number;
    readonly from: readonly [x: number, z: number];
    readonly to: readonly [x: number, z: number];
    /**
     * Makes the map repeat with no seam, every `to` − `from`. Its last column and row then stop one step short of `to`,
     * where the next copy starts, and the last quarter each way is blended into that copy. It takes 1.6 times the work.
     */
    readonly tile?: boolean;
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
/**
 * The xyz triples of an area, or of a run of its points. A cube's faces come in the order +x, −x, +y, −y, +z, −z. Seen
 * from outside, a face's columns run right and its rows run up, and faces share their edges' points to the last bit.
 */
declare function noisePoints(area: NoiseArea, start?: number, count?: number): Float64Array;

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
    request(graph: NoiseGraphFile, area: NoiseArea | readonly NoiseArea[]): void;
    /** Drops the request and frees its share of the budget. The sampler can be used again. */
    cancel(): void;
}
/** The level's noise graphs. A graph that is sampled may have nodes that stand for any of them. */
interface Noise {
    /**
     * Calls `show` now, and inside `midplay.update` whenever the graph's values have changed. A missing graph is listed
     * among the problems while it is bound. Returns what ends the binding.
     */
    bind(id: string, show: ShowNoise, options?: BindOptions): () => void;
    /** Samples an area once, in workers. It rejects for an invalid graph or area, and when Midplay is disposed. */
    sample(graph: NoiseGraphFile, area: NoiseArea, options?: SampleOptions): Promise<NoiseSamples>;
    /** `show` gets each pass as it arrives. `isFinal` marks the last pass of the latest request. */
    sampler(show: (samples: NoiseSamples, isFinal: boolean) => void, options?: SamplerOptions): NoiseSampler;
}

/**
 * A feature that builds on noise calls this with its own context, so the game needn't use `noise()` too. All who call
 * it share one pool of workers and one budget.
 */
declare const needNoise: (context: FeatureContext) => Noise;

/** Makes a graph ready to be asked, with no Midplay. Rejects, with the cause, a graph that isn't valid. */
declare function compileNoise(graph: NoiseGraphFile): Promise<NoiseField>;

type NoisePresetName = 'hills' | 'mountains' | 'islands' | 'craters' | 'continents' | 'bands';
/** Graphs to start from. Each stays about within −1 and 1, with features about a unit wide. */
declare const noisePresets: Record<NoisePresetName, NoiseGraphInput>;

/** A graph of nodes that gives a number for every point in space. Cycles and graphs past the limits are invalid. */
declare const noiseKind: Kind<NoiseGraph, NoiseGraphInput> & Pick<KindOptions<NoiseGraph, NoiseGraphInput>, "schema">;

/** What `sample` gives for a grid, tiling included, but at once and on the calling thread. Throws for an invalid area. */
declare function sampleField(field: NoiseField, area: MapArea | SphereArea | CubeArea): NoiseSamples;

/** Lets a game bind the level's noise graphs by id, and sample them in workers. */
declare const noise: (() => Feature<Noise>) & FeatureLink<Noise>;

export { NoiseGraph, NoiseGraphInput, compileNoise, needNoise, noise, noiseKind, noisePoints, noisePresets, sampleField };
export type { BindOptions, BoundField, CubeArea, MapArea, Noise, NoiseArea, NoiseField, NoiseGraphFile, NoisePresetName, NoiseSampler, NoiseSamples, PointsArea, SampleOptions, SamplerOptions, ShowNoise, SphereArea, SphereBounds };
