import { Kind } from './index.js';
import { FeatureContext, WritableLink } from './index.js';
import { Object3D } from 'three';
import * as v from 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';

/** A noise graph, ready to be asked. */
interface Graph {
    at(x: number, y: number, z: number): number;
    /** What one point takes, in octaves. */
    readonly work: number;
    /** The records that decide that: its own, and those of its inner graphs. */
    readonly restsOn: readonly {
        readonly kind: Kind;
        readonly id: string;
    }[];
}
/** What the noise feature offers the others. */
interface GraphSource {
    /** Of the graphs' records. */
    readonly kind: Kind;
    /** Calls `show` now and whenever the graph's values change, with nothing while it is missing. Returns what ends that. */
    bind(id: string, show: (graph: Graph | undefined) => void): () => void;
}
/** Where noise graphs meet the features that can do without them, so that those carry none of their code. */
interface Graphs {
    /** Undefined while no feature runs noise. */
    readonly source: GraphSource | undefined;
    /** For the source to call as it starts, and with nothing as it ends. */
    setSource(source?: GraphSource): void;
    /** Hears that `source` has come or gone. Returns what stops it. */
    onSource(listener: () => void): () => void;
}
/** Lets a feature read noise graphs, whether the game starts noise before it, after it or never. */
declare function useGraphs(context: FeatureContext, onSource?: () => void): Graphs;

/** How many layers a terrain can be painted with. They are numbered from 1. */
declare const layerCount = 4;
/** A level rectangle. Its sides may be infinite. */
interface Patch {
    readonly minX: number;
    readonly minZ: number;
    readonly maxX: number;
    readonly maxZ: number;
}
/** The level's terrain, in the space of one object. Each answer is exact at once, whatever is still being drawn. */
interface Surface {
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
interface LandSource {
    /** Undefined while the level has no terrain. */
    surfaceIn(space: Object3D): Surface | undefined;
    /** Takes a change's patches into an object's space. */
    patchesIn(space: Object3D, change: LandChange): readonly Patch[];
    /** What a designer has called a layer, if anything. */
    nameOfLayer(layer: number): string | undefined;
}
/** A strip that shapes or paints the terrain under it, such as a stretch of road. */
interface Ribbon {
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
interface LandChange {
    /** `natural` changes every answer of a `Surface`, `height` all but `naturalHeightAt`, and `paint` only `layerAt`. */
    readonly what: 'natural' | 'height' | 'paint';
    /** In the terrain's own space. */
    readonly patches: readonly Patch[];
}
/** Where the terrain meets the features that stand on it or shape it, so that neither imports the other. */
interface Land {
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
declare const landLink: WritableLink<Land>;
/** Lets a feature stand on the terrain or shape it, whether the game starts `terrain` before it, after it or never. */
declare function useLand(context: FeatureContext, onChange?: (change: LandChange) => void): Land;

/** How many grid points a tile has along each side. */
declare const tileSide = 16;
/** Takes a tile's values, row by row. Gives undefined if all are 0, since such a tile isn't stored. */
declare function packTile(values: Int32Array): string | undefined;
/** Gives undefined for text that `packTile` didn't write. */
declare function unpackTile(text: string): Int32Array | undefined;

/** Packed tiles by their column and row, as "3,-2". Each has its own key, so that strokes in different places merge. */
type Tiles = Readonly<Record<string, string>>;
/** Grid points from a first column and row to a last, both included. */
interface GridBox {
    readonly minI: number;
    readonly minJ: number;
    readonly maxI: number;
    readonly maxJ: number;
}
/** A field that holds `Tiles`. Their number is checked first, so that a heap of them is refused at once. */
declare function tilesSchema(maxTiles?: number): v.GenericSchema<Record<string, string>>;
/** A whole number at each point of an endless grid, 0 wherever nothing is stored. Tiles are unpacked when first read. */
declare class TileGrid {
    #private;
    private readonly onDamage?;
    /** A damaged tile reads as 0, and `onDamage` hears its key. */
    constructor(tiles?: Tiles, onDamage?: ((key: string) => void) | undefined);
    get tiles(): Tiles;
    /** Where it has tiles. */
    get boxes(): GridBox[];
    /** Takes other tiles, and gives the places of those that differ. */
    replace(tiles: Tiles): GridBox[];
    /** At least the tiles that hold a box's points. */
    within({ minI, minJ, maxI, maxJ }: GridBox): Tiles;
    isDamaged(key: string): boolean;
    /** One tile's values, row by row, if it is stored. Don't change them. */
    tileAt(column: number, row: number): Int32Array | undefined;
    at(i: number, j: number): number;
    /** Blends the four grid points around a place between them. */
    between(i: number, j: number): number;
}

/** What one stroke has made of some tiles. */
declare class TileDraft {
    #private;
    /** The values as the stroke found them. */
    readonly before: TileGrid;
    constructor(tiles: Tiles);
    at(i: number, j: number): number;
    set(i: number, j: number, value: number): void;
    /** The tiles that now differ, to merge into the record: null for one that has become empty. */
    changes(): Record<string, string | null>;
}

export { TileDraft, TileGrid, landLink, layerCount, packTile, tileSide, tilesSchema, unpackTile, useGraphs, useLand };
export type { Graph, GraphSource, Graphs, GridBox, Land, LandChange, LandSource, Patch, Ribbon, Surface, Tiles };
