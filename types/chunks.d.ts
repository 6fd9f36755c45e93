import { DataTexture } from 'three';

interface ChunkBuilderOptions<Job, Built> {
    /** What the browser's tools call the worker. */
    readonly name: string;
    /** The whole of a worker that answers each list of jobs with a list of what `build` gives. */
    readonly workerSource: string;
    build(job: Job): Built;
    onWorkerFailed(): void;
}
/** Builds chunks in a worker, which starts with the first batch. Where there can be none, it builds them on this thread. */
declare class ChunkBuilder<Job, Built> {
    #private;
    constructor(options: ChunkBuilderOptions<Job, Built>);
    /** Resolves to nothing if it is disposed first. */
    build(jobs: readonly Job[]): Promise<readonly Built[]>;
    dispose(): void;
}

/** The texels along each side of a grain. */
declare const grainSide = 256;
/** Noise from 0 to 1 that repeats with a grain. It is the mean of layers with so many bumps across. */
declare const mottleAt: (texel: number, periods: readonly number[]) => number;
/** A texture of RGBA texels that repeats over the ground, whose colours alone blur between vertices. */
declare const createGrainTexture: (name: string, texels: Uint8Array) => DataTexture;

/** A surface in squares, each of which can split into four. */
interface Quadtree<Place> {
    readonly roots: readonly Place[];
    keyOf(place: Place): number;
    /** Undefined for a root. */
    parentOf(place: Place): Place | undefined;
    childrenOf(place: Place): readonly Place[];
    /** Those of its own size, by side. There is none past the surface's edge. */
    neighboursOf(place: Place): readonly (Place | undefined)[];
}
/**
 * By key, the places to draw by their children: those whose urgency is above 1, the most urgent first, and `most` at
 * most. No two that are then drawn side by side differ by more than a level.
 */
declare function splitsOf<Place>(tree: Quadtree<Place>, urgencyOf: (place: Place) => number, most?: number): Map<number, Place>;
/** A place that is drawn. Its sides are bits, in the order of `neighboursOf`. */
interface Leaf<Place> {
    readonly place: Place;
    readonly finerSides: number;
    readonly coarserSides: number;
}
/** What to draw: as near to the wanted splits as the chunks that are built allow, with neighbours still within a level. */
declare function leavesOf<Place>(tree: Quadtree<Place>, wanted: ReadonlyMap<number, unknown>, isBuilt: (place: Place) => boolean): Leaf<Place>[];

export { ChunkBuilder, createGrainTexture, grainSide, leavesOf, mottleAt, splitsOf };
export type { ChunkBuilderOptions, Leaf, Quadtree };
