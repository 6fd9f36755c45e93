import { Feature, FeatureLink } from './index.js';
import { Object3D, Vector3Like } from 'three';
import { RecordOf, Kind, KindOptions } from './index.js';
import './shared/midplay-events.js';
import 'valibot';
import './shared/json.js';

/** A terrestrial planet, which reads `terrain`, or a gas giant, which reads `gas`. */
declare const planetKind: Kind<{
    name: string;
    type: "gas" | "terrestrial";
    position: [number, number, number];
    radius: number;
    spin: number;
    tilt: number;
    heading: number;
    detail: number;
    seed: number;
    fog: boolean;
    ambient: number;
    terrain: {
        noise: string;
        relief: number;
        seaLevel: number;
        ocean: string;
        biomes: Record<string, {
            name: string;
            gradient: string;
            latitude: number;
        }>;
        borderBlend: number;
        borderNoise: number;
        cliffColor: string;
        cliffSlope: number;
        clouds: number;
        cloudHeight: number;
    };
    gas: {
        surface: string;
        swirl: number;
        drift: number;
    };
    atmosphere: {
        color: string;
        strength: number;
        height: number;
    };
    rings?: {
        gradient: string;
        inner: number;
        outer: number;
        tilt: number;
    } | undefined;
}, {
    name?: string | undefined;
    type?: "gas" | "terrestrial" | undefined;
    position?: [number, number, number] | undefined;
    radius?: number | undefined;
    spin?: number | undefined;
    tilt?: number | undefined;
    heading?: number | undefined;
    detail?: number | undefined;
    seed?: number | undefined;
    fog?: boolean | undefined;
    ambient?: number | undefined;
    terrain?: {
        noise?: string | undefined;
        relief?: number | undefined;
        seaLevel?: number | undefined;
        ocean?: string | undefined;
        biomes?: Record<string, {
            name?: string | undefined;
            gradient?: string | undefined;
            latitude?: number | undefined;
        }> | undefined;
        borderBlend?: number | undefined;
        borderNoise?: number | undefined;
        cliffColor?: string | undefined;
        cliffSlope?: number | undefined;
        clouds?: number | undefined;
        cloudHeight?: number | undefined;
    } | undefined;
    gas?: {
        surface?: string | undefined;
        swirl?: number | undefined;
        drift?: number | undefined;
    } | undefined;
    atmosphere?: {
        color?: string | undefined;
        strength?: number | undefined;
        height?: number | undefined;
    } | undefined;
    rings?: {
        gradient?: string | undefined;
        inner?: number | undefined;
        outer?: number | undefined;
        tilt?: number | undefined;
    } | undefined;
}> & Pick<KindOptions<{
    name: string;
    type: "gas" | "terrestrial";
    position: [number, number, number];
    radius: number;
    spin: number;
    tilt: number;
    heading: number;
    detail: number;
    seed: number;
    fog: boolean;
    ambient: number;
    terrain: {
        noise: string;
        relief: number;
        seaLevel: number;
        ocean: string;
        biomes: Record<string, {
            name: string;
            gradient: string;
            latitude: number;
        }>;
        borderBlend: number;
        borderNoise: number;
        cliffColor: string;
        cliffSlope: number;
        clouds: number;
        cloudHeight: number;
    };
    gas: {
        surface: string;
        swirl: number;
        drift: number;
    };
    atmosphere: {
        color: string;
        strength: number;
        height: number;
    };
    rings?: {
        gradient: string;
        inner: number;
        outer: number;
        tilt: number;
    } | undefined;
}, {
    name?: string | undefined;
    type?: "gas" | "terrestrial" | undefined;
    position?: [number, number, number] | undefined;
    radius?: number | undefined;
    spin?: number | undefined;
    tilt?: number | undefined;
    heading?: number | undefined;
    detail?: number | undefined;
    seed?: number | undefined;
    fog?: boolean | undefined;
    ambient?: number | undefined;
    terrain?: {
        noise?: string | undefined;
        relief?: number | undefined;
        seaLevel?: number | undefined;
        ocean?: string | undefined;
        biomes?: Record<string, {
            name?: string | undefined;
            gradient?: string | undefined;
            latitude?: number | undefined;
        }> | undefined;
        borderBlend?: number | undefined;
        borderNoise?: number | undefined;
        cliffColor?: string | undefined;
        cliffSlope?: number | undefined;
        clouds?: number | undefined;
        cloudHeight?: number | undefined;
    } | undefined;
    gas?: {
        surface?: string | undefined;
        swirl?: number | undefined;
        drift?: number | undefined;
    } | undefined;
    atmosphere?: {
        color?: string | undefined;
        strength?: number | undefined;
        height?: number | undefined;
    } | undefined;
    rings?: {
        gradient?: string | undefined;
        inner?: number | undefined;
        outer?: number | undefined;
        tilt?: number | undefined;
    } | undefined;
}>, "schema">;
type Planet = RecordOf<typeof planetKind>;

interface PlanetsOptions {
    /** What the planets are added to. */
    readonly scene: Object3D;
}
interface Planets {
    /** Holds every planet. Move it with the camera to keep them at the horizon. */
    readonly root: Object3D;
    /** A planet's spinning globe, whose own space has the sea at radius 1. What is added to it turns with it. */
    globeOf(id: string): Object3D | undefined;
    /**
     * The ground's height above the sea in world units, and negative under it, in a direction from the centre in the
     * globe's own space. It comes from the noise, so it doesn't wait for the meshes, which come to it as a camera nears.
     * Undefined if there is no such planet.
     */
    heightAt(id: string, direction: Vector3Like): number | undefined;
    /** Whether every planet has its final shape, in all the detail that the cameras ask for. */
    readonly isReady: boolean;
    /** Hears that a planet has new meshes, after an edit or as a camera comes or goes. Returns what stops listening. */
    on(event: 'change', listener: (change: {
        id: string;
    }) => void): () => void;
}
/** Shows the level's planets. It brings gradients and noise with it. */
declare const planets: ((options_0: PlanetsOptions) => Feature<Planets>) & FeatureLink<Planets>;

export { planetKind, planets };
export type { Planet, Planets, PlanetsOptions };
