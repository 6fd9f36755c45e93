import { Feature, FeatureLink } from './index.js';
import { Object3D, Material } from 'three';
import { RecordOf, Kind, KindOptions } from './index.js';
import './shared/midplay-events.js';
import 'valibot';
import './shared/json.js';

/** A square of ground about the origin, with a grid point at every multiple of `cell`. */
declare const terrainKind: Kind<{
    name: string;
    size: number;
    cell: number;
    graph: string;
    featureSize: number;
    heightMap: string;
    height: number;
    heightGradient: string;
    heightRange?: [number, number] | undefined;
    slopeGradient: string;
    layers: {
        '1': {
            name: string;
            color: string;
            texture: string;
            textureSize: number;
        };
        '2': {
            name: string;
            color: string;
            texture: string;
            textureSize: number;
        };
        '3': {
            name: string;
            color: string;
            texture: string;
            textureSize: number;
        };
        '4': {
            name: string;
            color: string;
            texture: string;
            textureSize: number;
        };
    };
    water?: {
        level: number;
        gradient: string;
        depth: number;
    } | undefined;
    grain: number;
    castsShadow: boolean;
    sculpt: Record<string, string>;
    paint: {
        '1': Record<string, string>;
        '2': Record<string, string>;
        '3': Record<string, string>;
        '4': Record<string, string>;
    };
    holes: Record<string, string>;
}, {
    name?: string | undefined;
    size?: number | undefined;
    cell?: number | undefined;
    graph?: string | undefined;
    featureSize?: number | undefined;
    heightMap?: string | undefined;
    height?: number | undefined;
    heightGradient?: string | undefined;
    heightRange?: [number, number] | undefined;
    slopeGradient?: string | undefined;
    layers?: {
        '1'?: {
            name?: string | undefined;
            color?: string | undefined;
            texture?: string | undefined;
            textureSize?: number | undefined;
        } | undefined;
        '2'?: {
            name?: string | undefined;
            color?: string | undefined;
            texture?: string | undefined;
            textureSize?: number | undefined;
        } | undefined;
        '3'?: {
            name?: string | undefined;
            color?: string | undefined;
            texture?: string | undefined;
            textureSize?: number | undefined;
        } | undefined;
        '4'?: {
            name?: string | undefined;
            color?: string | undefined;
            texture?: string | undefined;
            textureSize?: number | undefined;
        } | undefined;
    } | undefined;
    water?: {
        level?: number | undefined;
        gradient?: string | undefined;
        depth?: number | undefined;
    } | undefined;
    grain?: number | undefined;
    castsShadow?: boolean | undefined;
    sculpt?: Record<string, string> | undefined;
    paint?: {
        '1'?: Record<string, string> | undefined;
        '2'?: Record<string, string> | undefined;
        '3'?: Record<string, string> | undefined;
        '4'?: Record<string, string> | undefined;
    } | undefined;
    holes?: Record<string, string> | undefined;
}> & Pick<KindOptions<{
    name: string;
    size: number;
    cell: number;
    graph: string;
    featureSize: number;
    heightMap: string;
    height: number;
    heightGradient: string;
    heightRange?: [number, number] | undefined;
    slopeGradient: string;
    layers: {
        '1': {
            name: string;
            color: string;
            texture: string;
            textureSize: number;
        };
        '2': {
            name: string;
            color: string;
            texture: string;
            textureSize: number;
        };
        '3': {
            name: string;
            color: string;
            texture: string;
            textureSize: number;
        };
        '4': {
            name: string;
            color: string;
            texture: string;
            textureSize: number;
        };
    };
    water?: {
        level: number;
        gradient: string;
        depth: number;
    } | undefined;
    grain: number;
    castsShadow: boolean;
    sculpt: Record<string, string>;
    paint: {
        '1': Record<string, string>;
        '2': Record<string, string>;
        '3': Record<string, string>;
        '4': Record<string, string>;
    };
    holes: Record<string, string>;
}, {
    name?: string | undefined;
    size?: number | undefined;
    cell?: number | undefined;
    graph?: string | undefined;
    featureSize?: number | undefined;
    heightMap?: string | undefined;
    height?: number | undefined;
    heightGradient?: string | undefined;
    heightRange?: [number, number] | undefined;
    slopeGradient?: string | undefined;
    layers?: {
        '1'?: {
            name?: string | undefined;
            color?: string | undefined;
            texture?: string | undefined;
            textureSize?: number | undefined;
        } | undefined;
        '2'?: {
            name?: string | undefined;
            color?: string | undefined;
            texture?: string | undefined;
            textureSize?: number | undefined;
        } | undefined;
        '3'?: {
            name?: string | undefined;
            color?: string | undefined;
            texture?: string | undefined;
            textureSize?: number | undefined;
        } | undefined;
        '4'?: {
            name?: string | undefined;
            color?: string | undefined;
            texture?: string | undefined;
            textureSize?: number | undefined;
        } | undefined;
    } | undefined;
    water?: {
        level?: number | undefined;
        gradient?: string | undefined;
        depth?: number | undefined;
    } | undefined;
    grain?: number | undefined;
    castsShadow?: boolean | undefined;
    sculpt?: Record<string, string> | undefined;
    paint?: {
        '1'?: Record<string, string> | undefined;
        '2'?: Record<string, string> | undefined;
        '3'?: Record<string, string> | undefined;
        '4'?: Record<string, string> | undefined;
    } | undefined;
    holes?: Record<string, string> | undefined;
}>, "schema">;
type Terrain = RecordOf<typeof terrainKind>;

interface TerrainOptions {
    /** What the terrain is added to. It is centred on this object's origin, with y up. */
    readonly scene: Object3D;
    /** How the ground takes light, if not as a rough `MeshStandardMaterial`. It is copied, and given vertex colours. */
    readonly material?: Material;
}
/** The level's ground, in the space of `scene`. Every answer is exact as of the last update, whatever is still being built. */
interface Terrains {
    /** On the triangle that is drawn at the finest detail. Undefined off the terrain, and in a hole. */
    heightAt(x: number, z: number): number | undefined;
    /** How much of a painted layer shows there, from 0 to 1. Layers are numbered from 1. */
    layerAt(layer: number, x: number, z: number): number;
    /** Undefined while there is no water. */
    readonly waterLevel: number | undefined;
    /** Holds all that is drawn, and gives that its `layers`. A raycast at it meets the finest triangles. */
    readonly root: Object3D;
    /** Resolves once every chunk that a camera has asked for is built and up to date. */
    ready(): Promise<void>;
    /**
     * `change` runs inside `midplay.update`, after the heights or the paint change. `ready` runs whenever what is drawn
     * has caught up. Returns what stops listening.
     */
    on(event: 'change' | 'ready', listener: () => void): () => void;
}
/** Shows the level's terrain, and makes it the ground of all that is placed. It brings noise and gradients with it. */
declare const terrain: ((options: TerrainOptions) => Feature<Terrains>) & FeatureLink<Terrains>;

export { terrain, terrainKind };
export type { Terrain, TerrainOptions, Terrains };
